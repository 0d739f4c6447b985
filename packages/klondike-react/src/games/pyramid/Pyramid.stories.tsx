import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pyramid } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable, fitsAPhone } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { lastPair } from '../stories/layouts';
import { mainGameControls } from '../stories/propControls';

/** Cards leave in pairs that add up to 13. It takes Klondike's props, apart from Klondike's rules. */
const meta: Meta<typeof Pyramid> = {
  title: 'Pyramid',
  component: Pyramid,
  args: { persistence: null },
  argTypes: mainGameControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof Pyramid>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('pyramid-1')).toHaveAccessibleName(/4 of clubs, covered$/);
  },
};

/** The 6♠ and the 7♦ make 13, so they leave together. */
export const APair: Story = {
  args: { deal: 24, onMove: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('6S');
    await table.tapCard('7D');
    const move = { from: 'pyramid-23', to: 'discard', count: 1, with: 'pyramid-24' };
    await expect(args.onMove).toHaveBeenCalledWith(expect.objectContaining({ move }));
  },
};

/** A king is worth 13 and leaves alone. The game is won when the pyramid has gone. */
export const Won: Story = {
  args: { layout: lastPair, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('AS');
    await table.tapCard('QS');
    await table.reaches('won');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const Phone: Story = { args: { deal: 24 }, parameters: phone, play: fitsAPhone };
