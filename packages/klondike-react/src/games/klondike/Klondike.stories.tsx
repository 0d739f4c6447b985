import type { Meta, StoryObj } from '@storybook/react-vite';
import { Klondike } from 'klondike-react';
import { expect, fn } from 'storybook/test';
import { dealtTable } from '../stories/drive';
import { frame, phone, tableDocs } from '../stories/frame';
import { lastCardInTheWaste, longestColumn } from '../stories/layouts';
import { klondikeControls } from '../stories/propControls';

const meta: Meta<typeof Klondike> = {
  title: 'Klondike/Game states',
  component: Klondike,
  args: { persistence: null },
  argTypes: klondikeControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof Klondike>;

export const FreshDeal: Story = {
  parameters: { allControls: true },
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.status()).toHaveTextContent('Stock · 24 cards');
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(7);
  },
};

/** The waste fans its top three cards, and only the last plays. */
export const DrawThree: Story = {
  args: { deal: 24, draw: 3 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapPile('stock');
    await expect(table.pile('waste')).toHaveAccessibleName(
      'Waste: 10 of clubs, 10 of spades, ace of diamonds',
    );
  },
};

/** A tap lifts a card with those on top of it, and the piles that would take them light up. */
export const HoldingCards: Story = {
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('7D');
    await table.tapCard('8C');
    await table.tapCard('8C');
    await expect(table.status()).toHaveTextContent('Moving 8♣ and 1 more');
  },
};

/** The cards go back, and the status line says why. */
export const Refusal: Story = {
  args: { deal: 24 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('7D');
    await table.tapCard('9H');
    await expect(table.status()).toHaveTextContent("7♦ can't go on 9♥");
  },
};

/** Nineteen cards. The fan tightens, but never so far that a rank is hidden. */
export const LongestColumn: Story = {
  args: { layout: longestColumn },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('tableau-7')).toHaveAccessibleName(
      /^Pile 7: 6 face down, king of spades(, [^,]+){11}, ace of spades$/,
    );
    await expect(table.card('AS').getBoundingClientRect().bottom).toBeLessThanOrEqual(
      table.root().getBoundingClientRect().bottom,
    );
  },
};

/** The next tap on the stock turns the waste over. */
export const EmptyStock: Story = {
  args: { deal: 24, draw: 3 },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    const cardWidth = table.card('KH').offsetWidth;
    for (let draws = 0; draws < 8; draws++) await table.tapPile('stock');
    await expect(table.pile('stock')).toHaveAccessibleName('Stock: empty');
    // The waste is a stack, and needs no more room as it grows.
    await expect(table.card('KH').offsetWidth).toBe(cardWidth);
  },
};

/** Play the 6♥, and the rest fly home by themselves. */
export const AboutToFinish: Story = {
  args: { layout: lastCardInTheWaste },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.pile('stock')).toHaveAccessibleName('Stock: empty');
    await expect(table.pile('waste')).toHaveAccessibleName('Waste: 6 of hearts');
  },
};

/** The cards leap from the foundations. Any key or click stops them and shows the result. */
export const Won: Story = {
  args: { layout: lastCardInTheWaste, onWin: fn() },
  play: async ({ canvasElement, args }) => {
    const table = await dealtTable(canvasElement);
    await table.tapCard('6H');
    await table.tapPile('foundation-2');
    await table.press('Finish');
    await table.reaches('won');
    await expect(table.status()).toHaveTextContent('You won in 32 moves');
    await expect(args.onWin).toHaveBeenCalledOnce();
  },
};

/** At 320 × 568 the chrome folds into one bar and the cards take large indexes. */
export const Phone: Story = {
  args: { deal: 24, draw: 3 },
  parameters: phone,
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.tapPile('stock');
    await expect(table.root().offsetWidth).toBe(320);
    await expect(table.overflowing()).toEqual([]);
  },
};
