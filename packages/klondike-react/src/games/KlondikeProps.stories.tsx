import type { Meta, StoryObj } from '@storybook/react-vite';
import { Klondike, createMemoryAdapter } from 'klondike-react';
import { expect, fn, userEvent } from 'storybook/test';
import { PATIENCE, dealtTable, eventually, tableIn } from './stories/drive';
import { frame, sourceOf, tableDocs } from './stories/frame';
import { lastCardInTheWaste, longestColumn } from './stories/layouts';
import { propControls } from './stories/propControls';
import { OwnStore } from './stories/recipes/OwnStore';
import ownStoreSource from './stories/recipes/OwnStore.tsx?raw';

/**
 * A story for each prop. `<Convergence/>` takes the same ones, with `freeCells` in place of `draw`.
 * Any other prop, such as `className`, `style` or `ref`, goes to the root `div`.
 */
const meta: Meta<typeof Klondike> = {
  title: 'Klondike/Props',
  component: Klondike,
  args: { persistence: null },
  argTypes: propControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs } },
};
export default meta;

type Story = StoryObj<typeof Klondike>;

/** Pins the table to a numbered deal, for a link or a test. `'daily'` is today's for everyone. */
export const Deal: Story = {
  name: 'deal',
  args: { deal: 24 },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(canvas.getByText('Deal #24 · Draw 1')).toBeInTheDocument();
  },
};

/** Pins the table to cards of your choosing, for a puzzle or a tutorial. The top card is last. */
export const Layout: Story = {
  name: 'layout',
  args: { layout: longestColumn },
  play: async ({ canvasElement }) => {
    await expect((await tableIn(canvasElement)).pile('tableau-1')).toHaveAccessibleName(
      /king of diamonds/,
    );
  },
};

/** Draws one card or three, and takes that choice out of the player's settings. */
export const Draw: Story = {
  name: 'draw',
  args: { draw: 3 },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await expect(table.pile('stock')).toHaveAccessibleName('Stock: 21 face down');
  },
};

/** Adds Hint, "Can I still win?" and the rewind. The solver loads when one is first used. */
export const Assist: Story = {
  name: 'assist',
  args: { deal: 24, assist: true },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.press('Hint');
    await eventually(() => expect(table.status()).toHaveTextContent(/^(Hint|Only a guess): /));
  },
};

/** Deals only games that the solver has proved winnable. */
export const WinnableOnly: Story = {
  name: 'winnableOnly',
  args: { winnableOnly: true, onDeal: fn() },
  play: ({ args }) => eventually(() => expect(args.onDeal).toHaveBeenCalledOnce()),
};

/** A store of your own lets the rest of your app read and drive the game. */
export const Store: Story = {
  name: 'store',
  render: () => <OwnStore />,
  parameters: sourceOf(ownStoreSource),
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await userEvent.click(canvas.getByRole('button', { name: 'Draw a card' }));
    await expect(canvas.getByText('Moves: 1')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Take it back' }));
    await expect(canvas.getByText('Moves: 0')).toBeVisible();
  },
};

/** Where the settings start. The player can change these, but not one that a prop sets. */
export const DefaultSettings: Story = {
  name: 'defaultSettings',
  args: { defaultSettings: { draw: 3, theme: 'wine' }, hand: 'right' },
  play: async ({ canvas, canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.press('Actions');
    await userEvent.click(await canvas.findByRole('option', { name: 'Settings' }, PATIENCE));
    await expect(canvas.getByRole('radio', { name: 'Wine' })).toBeChecked();
    await expect(canvas.getByRole('radio', { name: 'Paper' })).toBeEnabled();
    await expect(canvas.getByRole('radio', { name: 'Left' })).toBeDisabled();
  },
};

/** The colours of the table and the card backs. */
export const Theme: Story = {
  name: 'theme',
  args: { theme: 'midnight' },
  play: async ({ canvasElement }) =>
    expect((await tableIn(canvasElement)).root()).toHaveAttribute('data-theme', 'midnight'),
};

/** Gives each suit its own colour. For faces of your own, see Recipes. */
export const Deck: Story = { name: 'deck', args: { deal: 24, deck: 'four-colour' } };

/** `left` swaps the stock and the foundations. */
export const Hand: Story = {
  name: 'hand',
  args: { hand: 'left' },
  play: async ({ canvasElement }) => {
    const { pile } = await tableIn(canvasElement);
    await expect(pile('stock').offsetLeft).toBe(pile('tableau-7').offsetLeft);
  },
};

/** `false` hides the running time, for a calmer game. The win still shows it. */
export const Clock: Story = {
  name: 'clock',
  args: { clock: false },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(canvas.queryByText('Time')).toBeNull();
  },
};

/** One tap sends a card to the best pile, as players on phones expect. */
export const OneTap: Story = {
  name: 'oneTap',
  args: { deal: 24, oneTap: true },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('tableau-3');
    await expect(table.pile('foundation-4')).toHaveAccessibleName(/ace of clubs/);
  },
};

/** With `assist`, keeps the answer to "Can I still win?" on show. */
export const ShowVerdict: Story = {
  name: 'showVerdict',
  args: { deal: 24, assist: true, showVerdict: true },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(await canvas.findByText('Yes', {}, PATIENCE)).toBeVisible();
  },
};

const memory = createMemoryAdapter();

/** Where saves go. This adapter keeps them in memory: leave the story, and the game waits. */
export const Persistence: Story = {
  name: 'persistence',
  args: { persistence: memory },
  parameters: sourceOf(
    'const memory = createMemoryAdapter();\n',
    '<Klondike persistence={memory} />',
  ),
};

/** Whose data it is. Change it in the controls, and that player's game loads. */
export const StorageKey: Story = {
  name: 'storageKey',
  args: { persistence: memory, storageKey: 'user-17' },
  parameters: sourceOf('<Klondike persistence={memory} storageKey="user-17" />'),
};

/** Gathers moves into one write, to spare a server. */
export const SaveDelayMs: Story = {
  name: 'saveDelayMs',
  args: { persistence: memory, storageKey: 'batched', saveDelayMs: 2000 },
  parameters: sourceOf('<Klondike persistence={memory} saveDelayMs={2000} />'),
};

/** Takes the focus on mount, so that keys work at once. For a page or a panel that is the game. */
export const AutoFocus: Story = {
  name: 'autoFocus',
  args: { autoFocus: true },
  // On the docs page it would take the reader's keys.
  render: (args, { viewMode }) => (
    <Klondike {...args} autoFocus={args.autoFocus && viewMode !== 'docs'} />
  ),
  parameters: sourceOf('<Klondike autoFocus />'),
  play: async ({ canvasElement }) => expect((await tableIn(canvasElement)).root()).toHaveFocus(),
};

/** Stops the clock and the player's input, as when your own dialog covers the table. */
export const Paused: Story = {
  name: 'paused',
  args: { paused: true },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await expect(table.pile('waste')).toHaveAccessibleName('Waste: empty');
    await expect(table.status()).toHaveTextContent('Paused');
  },
};

/** Nothing flies, as when the system asks for less motion. Play the 6♥ to win at once. */
export const ReducedMotion: Story = {
  name: 'reducedMotion',
  args: { reducedMotion: true, layout: lastCardInTheWaste },
  play: async ({ canvas, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapCard('6H');
    await table.tapPile('foundation-2');
    await expect(canvas.getByRole('group', { name: 'You won!' })).toBeVisible();
  },
};

/** Rebinds keys, or frees them for your app. Here X draws, and ⌘K or Ctrl+K is left to the host. */
export const Keymap: Story = {
  name: 'keymap',
  args: { keymap: { draw: 'x', actions: false } },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    table.root().focus();
    await userEvent.keyboard('dx');
    await expect(table.pile('stock')).toHaveAccessibleName('Stock: 23 face down');
  },
};

/** Turns off the parts that your app draws itself, or all of them with `false`. */
export const Chrome: Story = {
  name: 'chrome',
  args: { chrome: { panel: false, toolbar: false } },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(canvas.queryByRole('button')).toBeNull();
    await expect(canvas.getByRole('status')).toBeVisible();
  },
};

/** Replaces any words, seen or spoken. For a whole translation, see Recipes. */
export const Messages: Story = {
  name: 'messages',
  args: { messages: { title: 'Patience', actions: { newGame: 'Shuffle and deal' } } },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(canvas.getByRole('application')).toHaveAccessibleName('Patience');
    await expect(canvas.getByRole('button', { name: 'Shuffle and deal' })).toBeVisible();
  },
};

/** Lets the table's `<style>` elements through a content security policy. */
export const Nonce: Story = {
  name: 'nonce',
  args: { nonce: 'from-your-server' },
  play: async ({ canvasElement }) =>
    expect((await tableIn(canvasElement)).root().querySelector('style')?.nonce).toBe(
      'from-your-server',
    ),
};

/**
 * Renders no `<style>`, for a policy that allows only files. Import `klondike-react/styles.css`.
 * Here a hidden second table stands in for that file.
 */
export const Unstyled: Story = {
  name: 'unstyled',
  args: { unstyled: true },
  render: (args) => (
    <>
      <Klondike {...args} />
      <Klondike persistence={null} hidden />
    </>
  ),
  parameters: sourceOf("import 'klondike-react/styles.css';\n", '<Klondike unstyled />'),
  play: async ({ canvasElement }) =>
    expect((await tableIn(canvasElement)).root().querySelector('style')).toBeNull(),
};

/** Reports each win once, for a leaderboard or a reward. Play the 6♥ and see the Actions panel. */
export const OnWin: Story = {
  name: 'onWin',
  args: { layout: lastCardInTheWaste, onWin: fn() },
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('waste');
    await table.tapPile('foundation-2');
    await table.press('Finish');
    await expect(args.onWin).toHaveBeenCalledWith(
      expect.objectContaining({ deal: null, moveCount: 32, helped: false }),
    );
  },
};

/** Reports each move with the position that it led to, for a sound or for analytics. */
export const OnMove: Story = {
  name: 'onMove',
  args: { onMove: fn() },
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await expect(args.onMove).toHaveBeenCalledWith(
      expect.objectContaining({ move: { from: 'stock', to: 'waste', count: 1 } }),
    );
  },
};

/** Reports each new deal, to keep its number in the address bar, say. */
export const OnDeal: Story = {
  name: 'onDeal',
  args: { deal: 24, onDeal: fn() },
  play: ({ args }) =>
    eventually(() => expect(args.onDeal).toHaveBeenCalledWith({ deal: 24, options: { draw: 1 } })),
};

/** Reports a save, a layout or a download that failed. Play goes on. This storage is full. */
export const OnError: Story = {
  name: 'onError',
  args: {
    persistence: { getItem: () => null, setItem: () => Promise.reject(new Error('Full')) },
    onError: fn(),
  },
  parameters: sourceOf('<Klondike onError={({ code, cause }) => console.warn(code, cause)} />'),
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await eventually(() =>
      expect(args.onError).toHaveBeenCalledWith(expect.objectContaining({ code: 'save-failed' })),
    );
  },
};

/** Called for an Escape that the game has no use for, so that you can close its panel. */
export const OnExit: Story = {
  name: 'onExit',
  args: { onExit: fn() },
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    table.root().focus();
    await userEvent.keyboard('1{Enter}{Escape}');
    await expect(args.onExit).not.toHaveBeenCalled();
    await userEvent.keyboard('{Escape}');
    await expect(args.onExit).toHaveBeenCalledOnce();
  },
};
