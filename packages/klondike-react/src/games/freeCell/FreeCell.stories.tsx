import type { Meta, StoryObj } from '@storybook/react-vite';
import { FreeCell } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable, eventually, fitsAPhone } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { kingInTheWay } from '../stories/layouts';
import { oneOf, mainGameControls } from '../stories/propControls';

/**
 * Every card is face up, and deal numbers are the same as Microsoft's. It takes Klondike's props,
 * with `freeCells` and `autoHome` in place of Klondike's rules.
 */
const meta: Meta<typeof FreeCell> = {
  title: 'FreeCell',
  component: FreeCell,
  args: { persistence: null },
  argTypes: { ...mainGameControls, freeCells: oneOf(1, 2, 3, 4), autoHome: { control: 'boolean' } },
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof FreeCell>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(52);
    await expect(table.pile('tableau-1')).toHaveAccessibleName(/4 of spades, 2 of hearts$/);
  },
};

/** Fewer cells make a harder game. After a move, the A♠ goes home by itself, as `autoHome` is on. */
export const TwoCells: Story = {
  args: { deal: 24, freeCells: 2 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(canvasElement.querySelectorAll('[data-pile^="cell-"]')).toHaveLength(2);
    await table.tapCard('QD');
    await table.tapPile('cell-1');
    await eventually(() =>
      expect(table.pile('foundation-1')).toHaveAccessibleName(/ace of spades/),
    );
  },
};

/** With the K♠ parked in a cell, the last cards can go home. */
export const Won: Story = {
  args: { layout: kingInTheWay, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('KS');
    await table.tapPile('cell-1');
    await table.reaches('won');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const Phone: Story = { args: { deal: 24 }, parameters: phone, play: fitsAPhone };
