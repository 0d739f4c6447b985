import type { Preview } from '@storybook/react-vite';

type ArgTypesEnhancer = NonNullable<Preview['argTypesEnhancers']>[number];

interface Documented {
  __docgenInfo: { props?: Record<string, { tags?: { defaultValue?: string } }> };
}

const isDocumented = (component: unknown): component is Documented =>
  '__docgenInfo' in Object(component);

/** Fills the Default column from TSDoc's `@defaultValue`. Storybook reads only `@default`. */
export const documentedDefaults: ArgTypesEnhancer = ({ component, argTypes }) => {
  const props = isDocumented(component) ? component.__docgenInfo.props : undefined;
  return Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => {
      const summary = props?.[name]?.tags?.defaultValue?.replaceAll('`', '');
      const table = { ...argType.table, defaultValue: { summary } };
      return [name, summary ? { ...argType, table } : argType];
    }),
  );
};

// After the pass that makes the rows.
documentedDefaults.secondPass = true;
