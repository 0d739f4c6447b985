import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { Klondike, type KlondikeProps } from 'klondike-react';
import { expect, fireEvent } from 'storybook/test';
import { PATIENCE, dealtTable, eventually, tableIn } from './stories/drive';
import { frame, tableDocs } from './stories/frame';
import { lastCardInTheWaste } from './stories/layouts';
import { klondikeControls } from './stories/propControls';

/** What a table shows over its cards. Every game has these screens, and each loads on demand. */
const meta: Meta<typeof Klondike> = {
  title: 'Screens',
  component: Klondike,
  args: { persistence: null, theme: 'felt' },
  argTypes: klondikeControls,
  decorators: [frame],
  // They do not play on the docs page, where an open dialog would take the reader's keys.
  parameters: { layout: 'fullscreen', docs: { ...tableDocs } },
};
export default meta;

type Story = StoryObj<typeof Klondike>;
type Context = StoryContext<KlondikeProps>;

/** A play function that opens a dialog from the action list. */
const opens =
  (name: string) =>
  async ({ canvas, canvasElement }: Context): Promise<void> => {
    await (await tableIn(canvasElement)).press('Actions');
    await fireEvent.click(
      await canvas.findByRole('option', { name: new RegExp(`^${name}`) }, PATIENCE),
    );
    await eventually(() => expect(canvas.getByRole('dialog', { name })).toBeVisible());
  };

async function win({ canvas, canvasElement }: Context): Promise<void> {
  const table = await dealtTable(canvasElement);
  await table.tapCard('6H');
  await table.tapPile('foundation-2');
  await eventually(() => expect(canvas.getByRole('group', { name: 'You won!' })).toBeVisible());
}

export const HowToPlay: Story = { name: 'How to play', play: opens('How to play') };

export const Settings: Story = { play: opens('Settings') };

/** The days whose daily deal was won. A past day can be played from here. */
export const Calendar: Story = { play: opens('Calendar') };

export const UnfinishedGames: Story = {
  name: 'Unfinished games',
  async play(context) {
    const table = await dealtTable(context.canvasElement);
    await table.tapPile('stock');
    await table.press('Actions');
    await fireEvent.click(
      await context.canvas.findByRole('option', { name: /^Daily deal/ }, PATIENCE),
    );
    await opens('Unfinished games')(context);
  },
};

export const Result: Story = {
  args: { layout: lastCardInTheWaste, reducedMotion: true },
  play: win,
};

export const Statistics: Story = {
  args: Result.args,
  play: async (context) => {
    await win(context);
    await opens('Statistics')(context);
  },
};

/** With `assist`, a winning line plays from the player's position. */
export const ShowMe: Story = {
  name: 'Show me',
  args: { deal: 24, assist: true },
  play: opens('Show me'),
};

/** With `assist`, a finished game can be stepped through, beside a graph of the chance of winning. */
export const Review: Story = {
  args: { layout: lastCardInTheWaste, reducedMotion: true, assist: true },
  play: async (context) => {
    const { canvas } = context;
    await win(context);
    await fireEvent.click(await canvas.findByRole('button', { name: 'Review' }, PATIENCE));
    await eventually(() => expect(canvas.getByRole('dialog', { name: /^Review/ })).toBeVisible());
  },
};
