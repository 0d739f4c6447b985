import type { Meta, StoryObj } from '@storybook/react-vite';
import { Spider } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable, fitsAPhone } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { lastRun } from '../stories/layouts';
import { oneOf, mainGameControls } from '../stories/propControls';

/** Two decks in ten columns. It takes Klondike's props, with `suits` in place of Klondike's rules. */
const meta: Meta<typeof Spider> = {
  title: 'Spider',
  component: Spider,
  args: { persistence: null },
  argTypes: {
    ...mainGameControls,
    suits: { ...oneOf(1, 2, 4), if: { arg: 'layout', exists: false } },
  },
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof Spider>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('tableau-1')).toHaveAccessibleName(/5 face down, queen of spades$/);
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(10);
  },
};

/** A tap on the stock deals a card to every column. */
export const FourSuits: Story = {
  args: { deal: 24, suits: 4 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapPile('stock');
    await expect(table.pile('stock')).toHaveAccessibleName(/40 face down/);
  },
};

/** The ace completes the eighth run, which leaves the table by itself. */
export const Won: Story = {
  args: { layout: lastRun, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapPile('tableau-2');
    await table.tapPile('tableau-1');
    await table.reaches('won');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const Phone: Story = { args: { deal: 24, suits: 2 }, parameters: phone, play: fitsAPhone };
