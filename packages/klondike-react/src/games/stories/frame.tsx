import type { Decorator } from '@storybook/react-vite';

/** A table reads these props when it mounts or deals, so a control that changes one remounts it. */
const READ_AT_START =
  'draw scoring passes freeCells suits winnableOnly defaultSettings autoFocus'.split(' ');

/** A table fills its parent: the whole canvas, or a band of a docs page, or `parameters.frame`. */
export const frame: Decorator = (Story, { args, viewMode, parameters }) => (
  <div
    key={JSON.stringify(READ_AT_START.map((name) => args[name]))}
    style={{ height: viewMode === 'docs' ? 540 : '100vh', ...parameters.frame }}
  >
    <Story />
  </div>
);

/** Parameters for a table as large as a small phone's screen. */
export const phone = {
  frame: { width: 320, height: 568, margin: '16px auto', borderRadius: 16, overflow: 'hidden' },
};

/** Parameters that show these files as the story's code. */
export const sourceOf = (...files: string[]) => ({
  docs: { source: { code: files.join('\n'), language: 'tsx' } },
});

/** Storybook would give every card of a layout a line of its own, and print a spy's innards. */
const tidy = (code: string): string =>
  code
    .replace(/\[\s+([^[\]{}]+?)\s+\]/g, (_, items: string) => `[${items.replace(/\s+/g, ' ')}]`)
    .replace(/(on[A-Z]\w+)=\{.*?\{\}\}/g, '$1={console.log}');

/** Spread these into a literal `docs`: Storybook would put a page's description over any other. */
export const tableDocs = { codePanel: true, source: { excludeDecorators: true, transform: tidy } };
