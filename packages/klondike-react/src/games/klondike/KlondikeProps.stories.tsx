import type { Meta, StoryObj } from '@storybook/react-vite';
import { Klondike, createMemoryAdapter } from 'klondike-react';
import { de } from 'klondike-react/locales/de';
import { expect, fn, userEvent } from 'storybook/test';
import { PATIENCE, dealtTable, eventually, tableIn } from '../stories/drive';
import { frame, sourceOf, tableDocs } from '../stories/frame';
import { lastCardInTheWaste, longestColumn } from '../stories/layouts';
import { klondikeControls } from '../stories/propControls';
import { OwnStore } from '../stories/recipes/OwnStore';
import ownStoreSource from '../stories/recipes/OwnStore.tsx?raw';
import { Stylesheet } from '../stories/Stylesheet';

/**
 * A story for each prop. The first has the controls of them all. The other games take the same
 * props, apart from `draw`, `scoring`, `passes` and `hints`.
 * Any other prop, such as `className`, `style` or `ref`, goes to the root `div`.
 */
const meta: Meta<typeof Klondike> = {
  title: 'Klondike/Props',
  component: Klondike,
  args: { persistence: null },
  argTypes: klondikeControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs } },
};
export default meta;

type Story = StoryObj<typeof Klondike>;

/** Pins the table to a numbered deal, for a link or a test. `'daily'` is today's for everyone. */
export const Deal: Story = {
  name: 'deal',
  parameters: { allControls: true },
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

/** Scores the game by the standard rules or as in Vegas, where it starts at −52. */
export const Scoring: Story = {
  name: 'scoring',
  args: { deal: 24, scoring: 'standard' },
  play: async ({ canvas, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('tableau-3');
    await table.tapPile('foundation-4');
    await expect(canvas.getByText('Score').nextElementSibling).toHaveTextContent('15');
  },
};

/** Limits the passes through the stock. After the last, the waste cannot be turned over. */
export const Passes: Story = {
  name: 'passes',
  args: { deal: 24, draw: 3, passes: 1 },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    for (let draws = 0; draws < 9; draws++) await table.tapPile('stock');
    await expect(table.pile('stock')).toHaveAccessibleName(/^Stock: empty/);
  },
};

/** Says which day `deal="daily"` means: today in a time zone, or a date from your archive. */
export const Daily: Story = {
  name: 'daily',
  args: { deal: 'daily', daily: { date: '2026-12-27' }, onDeal: fn() },
  play: ({ args }) =>
    eventually(() =>
      expect(args.onDeal).toHaveBeenCalledWith(expect.objectContaining({ deal: 102621 })),
    ),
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

/** A fair hint uses only the cards that the player has seen, and gives the chance of winning. */
export const Hints: Story = {
  name: 'hints',
  args: { deal: 24, assist: true, hints: 'fair' },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.press('Hint');
    await eventually(() => expect(table.status()).toHaveTextContent(/\d+%/));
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
  // The store has the options here, so the table takes none from the controls.
  parameters: { ...sourceOf(ownStoreSource), controls: { disable: true } },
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

/** A deck may change one part and keep the rest. This one has the German letters for its courts. */
export const PartialDeck: Story = {
  name: 'deck (a part)',
  args: { deal: 7, deck: { ranks: { J: 'B', Q: 'D' } } },
};

/** The pattern on the backs of the cards. The theme gives it its colours. */
export const Back: Story = { name: 'back', args: { deal: 24, back: 'waves' } };

/** The largest ranks and suits that fit, and larger text. */
export const LargePrint: Story = {
  name: 'largePrint',
  args: { deal: 24, draw: 3, largePrint: true },
};

/** Plays soft sounds for the deal, moves and the win, once the player has acted. Try a move. */
export const Sound: Story = { name: 'sound', args: { deal: 24, sound: true } };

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
  args: { persistence: memory, storageKey: 'user-18', saveDelayMs: 2000 },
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

/** `'clock'` stops the clock alone, as under a menu of your own that leaves the cards in reach. */
export const PausedClock: Story = {
  name: 'paused (the clock)',
  args: { paused: 'clock' },
  play: async ({ canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await expect(table.pile('stock')).toHaveAccessibleName('Stock: 23 face down');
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

/** Takes actions away from the buttons, the menu, the keys and the store's `run`. */
export const Actions: Story = {
  name: 'actions',
  args: { deal: 24, actions: { newGame: false, chooseDeal: false } },
  play: async ({ canvas, canvasElement }) => {
    await tableIn(canvasElement);
    await expect(canvas.getByRole('button', { name: 'Undo' })).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'New game' })).toBeNull();
  },
};

/** Puts your own content in the result, and in the side panel of a wide table. */
export const Slots: Story = {
  name: 'slots',
  args: {
    layout: lastCardInTheWaste,
    reducedMotion: true,
    slots: { panel: <b>The Daily Bugle</b>, result: (win) => <p>Beat {win.moveCount} moves!</p> },
  },
  parameters: sourceOf(
    '<Klondike',
    '  slots={{ panel: <b>The Daily Bugle</b>, result: (win) => <p>Beat {win.moveCount} moves!</p> }}',
    '/>',
  ),
  play: async ({ canvas, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapCard('6H');
    await table.tapPile('foundation-2');
    await expect(await canvas.findByText('Beat 32 moves!', {}, PATIENCE)).toBeInTheDocument();
  },
};

/** German, Spanish and French come ready made, and each serves every game. */
export const Locale: Story = {
  name: 'messages (a locale)',
  args: { deal: 24, messages: de, lang: 'de' },
  parameters: sourceOf(
    "import { de } from 'klondike-react/locales/de';\n",
    '<Klondike messages={de} lang="de" />',
  ),
  play: async ({ canvasElement }) =>
    expect((await tableIn(canvasElement)).pile('tableau-7')).toHaveAccessibleName(/König/),
};

/** Replaces any words, seen or spoken. */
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
 */
export const Unstyled: Story = {
  name: 'unstyled',
  args: { unstyled: true },
  argTypes: { unstyled: { control: 'boolean' } },
  render: (args) => (
    <>
      <Stylesheet />
      <Klondike {...args} />
    </>
  ),
  parameters: sourceOf("import 'klondike-react/styles.css';\n", '<Klondike unstyled />'),
  play: async ({ canvas, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await expect(table.root().querySelector('style')).toBeNull();
    // The table, the cards and the dialogs each have a sheet, and all of them must apply.
    await expect(table.root().querySelector('.kl-paper')).toHaveStyle({ position: 'absolute' });
    await expect(table.pile('stock')).toHaveStyle({ position: 'absolute' });
    await table.press('Actions');
    const dialog = await canvas.findByRole('dialog', {}, PATIENCE);
    await expect(dialog.parentElement).toHaveStyle({ position: 'absolute' });
    await table.press('Close');
  },
};

/** Reports everything that happens, once and in order, for analytics. See the Actions panel. */
export const OnEvent: Story = {
  name: 'onEvent',
  args: { deal: 24, onEvent: fn() },
  play: async ({ args, canvasElement }) => {
    const table = await tableIn(canvasElement);
    await table.tapPile('stock');
    await table.press('Undo');
    for (const [index, type] of ['deal', 'start', 'move', 'undo'].entries()) {
      await expect(args.onEvent).toHaveBeenNthCalledWith(
        index + 1,
        expect.objectContaining({ type }),
      );
    }
  },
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
