import type { Preview } from '@storybook/react-vite';

type ArgTypesEnhancer = NonNullable<Preview['argTypesEnhancers']>[number];

const NO_CONTROL = { control: { disable: true } };

/**
 * Gives a prop a control only where the stories declare one. Storybook would otherwise guess from
 * the type, and offer values such as `0` and `{}` that the prop refuses. A story has the controls of
 * the props that it sets, or all of them if its `allControls` parameter is true.
 */
export const declaredControls: ArgTypesEnhancer = ({ argTypes, initialArgs, parameters }) =>
  Object.fromEntries(
    Object.keys({ ...argTypes, ...initialArgs }).map((name) => {
      const row = { name, ...NO_CONTROL, ...argTypes[name] };
      const isShown = parameters.allControls || name in initialArgs;
      // A story that turns its controls off keeps every row, for its docs page.
      const table = { ...row.table, disable: !parameters.controls?.disable };
      return [name, isShown ? row : { ...row, ...NO_CONTROL, table }];
    }),
  );
