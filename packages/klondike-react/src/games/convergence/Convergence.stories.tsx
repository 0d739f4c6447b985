import type { Meta, StoryObj } from '@storybook/react-vite';
import { Convergence } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable, eventually, fitsAPhone } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { lastSpade, oneCardInTheWay, readyForAuto, runOfHearts } from '../stories/layouts';
import { oneOf, mainGameControls } from '../stories/propControls';

/**
 * Cheery Chimp's patience, in which each suit is built from both ends. It takes Klondike's props,
 * with `freeCells` in place of `draw`.
 */
const meta: Meta<typeof Convergence> = {
  title: 'Convergence/Game states',
  component: Convergence,
  args: { persistence: null },
  argTypes: { ...mainGameControls, freeCells: oneOf(4, 5, 6, 7) },
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof Convergence>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 617 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(52);
    await expect(table.pile('up-1')).toHaveAccessibleName('Spades up: empty, wants ace of spades');
  },
};

/** `freeCells` is the difficulty dial, from 4 to 7. */
export const SevenCells: Story = {
  args: { deal: 617, freeCells: 7 },
  play: async ({ canvasElement }) => {
    await dealtTable(canvasElement);
    await expect(canvasElement.querySelectorAll('[data-pile^="cell-"]')).toHaveLength(7);
  },
};

/** Tap anywhere on the first column's hearts: their down foundation takes all five in one move. */
export const RunAboutToBeSwallowed: Story = {
  args: { layout: runOfHearts },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('down-2')).toHaveAccessibleName(/wants king of hearts$/);
    await expect(table.pile('tableau-1')).toHaveAccessibleName(
      /king of hearts, queen of hearts, jack of hearts, 10 of hearts, 9 of hearts$/,
    );
  },
};

/** Both foundations want the 7♠. A tap sends it up, and a drag chooses either. */
export const Tie: Story = {
  args: { layout: lastSpade },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('up-1')).toHaveAccessibleName(/wants 7 of spades$/);
    await expect(table.pile('down-1')).toHaveAccessibleName(/wants 7 of spades$/);
    await expect(table.pile('tableau-1')).toHaveAccessibleName(/7 of spades$/);
  },
};

/** Auto plays cards home one at a time, and stops at any touch or key. */
export const AutoRunning: Story = {
  args: { layout: readyForAuto, onMove: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.press('Auto');
    await eventually(() => expect(args.onMove).toHaveBeenNthCalledWith(3, expect.anything()));
    await expect(table.root()).toHaveAttribute('data-state', 'playing');
  },
};

/** The cards fall from all eight foundations, without trails. */
export const Won: Story = {
  args: { layout: oneCardInTheWay, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('6S');
    await table.tapPile('cell-1');
    await table.reaches('won');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

/** Seven cells and eight foundations at 320 × 568, each foundation showing the card it wants. */
export const Phone: Story = {
  args: { deal: 617, freeCells: 7 },
  parameters: phone,
  play: fitsAPhone,
};
