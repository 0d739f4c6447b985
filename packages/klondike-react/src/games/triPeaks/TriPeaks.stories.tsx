import type { Meta, StoryObj } from '@storybook/react-vite';
import { TriPeaks } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable, fitsAPhone } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { lastPeak } from '../stories/layouts';
import { mainGameControls } from '../stories/propControls';

/**
 * A card goes on the waste if it is one rank higher or lower. It takes Klondike's props, apart from
 * Klondike's rules.
 */
const meta: Meta<typeof TriPeaks> = {
  title: 'TriPeaks',
  component: TriPeaks,
  args: { persistence: null },
  argTypes: mainGameControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof TriPeaks>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('waste')).toHaveAccessibleName(/10 of clubs$/);
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(11);
  },
};

/** Each card that follows another without a draw scores more than the one before. */
export const AStreak: Story = {
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    for (const card of ['9H', '8C', '7D', '6S', '5C']) await table.tapCard(card);
    await expect(table.pile('waste')).toHaveAccessibleName(/5 of clubs$/);
  },
};

export const Won: Story = {
  args: { layout: lastPeak, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('KS');
    await table.reaches('won');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

export const Phone: Story = { args: { deal: 24 }, parameters: phone, play: fitsAPhone };
