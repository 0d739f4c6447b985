import type { Meta, StoryObj } from '@storybook/react-vite';
import { Solitaire, yukon } from 'klondike-react';
import { expect } from 'storybook/test';
import yukonSource from '#core/games/catalogue/yukon.ts?raw';
import { dealtTable, eventually, fitsAPhone } from './stories/drive';
import { frame, phone, sourceOf, tableDocs } from './stories/frame';
import { propControls } from './stories/propControls';

/**
 * Plays any game made with `defineSolitaire`, with the same props as the built-in games. The game
 * here is Yukon, which is written as you would write your own.
 */
const meta: Meta<typeof Solitaire> = {
  title: 'Your own solitaire',
  component: Solitaire,
  args: { game: yukon, deal: 24, persistence: null },
  argTypes: propControls,
  decorators: [frame],
  parameters: { layout: 'fullscreen', docs: { ...tableDocs, story: { autoplay: true } } },
};
export default meta;

type Story = StoryObj<typeof Solitaire>;

/** This definition is all there is. Dragging, keys, speech, undo and saves follow from it. */
export const Yukon: Story = {
  parameters: {
    allControls: true,
    ...sourceOf(yukonSource.replace('./api', 'klondike-react'), '<Solitaire game={yukon} />'),
  },
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await expect(table.root()).toHaveAttribute('data-game', 'yukon');
    await expect(canvasElement.querySelectorAll('[data-card]')).toHaveLength(31);
  },
};

/** A general search gives your game hints and "Can I still win?" with no more code. */
export const WithHints: Story = {
  args: { assist: true },
  parameters: sourceOf('<Solitaire game={yukon} assist />'),
  play: async ({ canvasElement }) => {
    const table = await dealtTable(canvasElement);
    await table.press('Hint');
    await eventually(() => expect(table.status()).toHaveTextContent(/^(Hint|Only a guess): /));
  },
};

export const Phone: Story = {
  parameters: { ...phone, ...sourceOf('<Solitaire game={yukon} />') },
  play: fitsAPhone,
};
