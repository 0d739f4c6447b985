import { composeStories } from '@storybook/react-vite';
import { act, render } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import preview from '../../../../../.storybook/preview';

const files = import.meta.glob('../../**/*.stories.tsx', { eager: true });
const stories = Object.values(files).flatMap((file) =>
  Object.values(composeStories(file, preview)),
);

/** Every value that a control can send, or the ends of its range. Reset sends `undefined`. */
function valuesOf({ control, options, mapping }) {
  switch (control.type) {
    case 'boolean':
      return [true, false];
    case 'text':
      return ['', '<b>text</b>'];
    case 'range':
      return [control.min, control.max];
    case 'select':
    case 'inline-radio':
      return options.map((option) => (mapping ? mapping[option] : option));
    default:
      throw new Error(`A control of type ${control.type} can send values that no test covers.`);
  }
}

function controlsOf({ argTypes, args, parameters }) {
  if (parameters.controls?.disable) return [];
  return Object.values(argTypes)
    .filter(({ control, if: only }) => !control.disable && !(only && args[only.arg]))
    .map((argType) => ({ name: argType.name, values: valuesOf(argType) }));
}

afterEach(() => vi.restoreAllMocks());

// Each round moves all of a story's controls at once, which takes far fewer renders than one by one.
it.each(stories.filter((story) => controlsOf(story).length).map((story) => [story.id, story]))(
  '%s takes every value of every control',
  async (_, Story) => {
    const logged = vi.spyOn(console, 'error');
    const controls = controlsOf(Story);
    const rounds = Math.max(...controls.map(({ values }) => values.length));
    const { container, rerender } = render(<></>);
    for (let round = 0; round < rounds; round++) {
      const args = controls.map(({ name, values }) => [name, values[round]]);
      const given = args.filter(([name, value]) => value !== undefined || !(name in Story.args));
      await act(async () => rerender(<Story {...Object.fromEntries(given)} />));
      expect(container.querySelector('[data-game], [role=img], canvas')).not.toBeNull();
    }
    expect(logged.mock.calls.filter(([text]) => !/not wrapped in act/.test(text))).toEqual([]);
  },
);

describe('a control for the rules acts at once', () => {
  it.each([
    ['klondike-props--draw', { draw: 1 }, /Draw 1/],
    ['klondike-game-states--fresh-deal', { deal: 'daily' }, /Daily deal/],
    ['klondike-game-states--fresh-deal', { scoring: 'vegas' }, /Vegas/],
    ['convergence-game-states--fresh-deal', { freeCells: 6 }, /6 cells/],
    ['freecell--fresh-deal', { freeCells: 2 }, /2 cells/],
    ['spider--fresh-deal', { suits: 4 }, /4 suits/],
  ])('%s with %j', async (id, args, shown) => {
    const Story = stories.find((story) => story.id === id);
    const { container, rerender } = render(<Story />);
    await act(async () => {});
    const table = () => container.querySelector('[data-game]');
    expect(table()).not.toHaveTextContent(shown);
    await act(async () => rerender(<Story {...args} />));
    expect(table()).toHaveTextContent(shown);
  });
});
