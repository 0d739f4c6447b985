import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { standardCard, SUITS } from '#core/cards/card';
import { PlayingCard } from '../cards/PlayingCard';
import { WinCascade, type CascadeLaunch, type WinCascadeProps } from './WinCascade';

const FELT: CSSProperties = { position: 'relative', height: 480, background: '#17663f' };

const meta: Meta<typeof WinCascade> = {
  title: 'Card kit/WinCascade',
  component: WinCascade,
  args: { onDone: fn() },
  parameters: { allControls: true },
  argTypes: {
    cardWidth: { control: { type: 'range', min: 24, max: 160 } },
    trails: { control: 'boolean' },
    reducedMotion: { control: 'boolean' },
    deck: { control: 'inline-radio', options: ['classic', 'four-colour'] },
  },
  // The key plays it again when a control changes.
  decorators: [
    (Story, { args }) => (
      <div key={JSON.stringify(args)} style={FELT}>
        <Story />
      </div>
    ),
  ],
};
export default meta;

type Story = StoryObj<typeof WinCascade>;

/** With no props, a whole deck leaps from the top of the positioned parent. */
export const Default: Story = {};

export const Trails: Story = { args: { trails: true } };

export const FourColour: Story = { args: { deck: 'four-colour' } };

const HAND: CascadeLaunch[] = SUITS.map((suit, index) => ({
  card: standardCard(suit, 'K', true),
  x: 24 + index * 70,
  y: 40,
}));

function WinningHand(props: WinCascadeProps): ReactElement {
  const [gone, setGone] = useState(0);
  return (
    <>
      {HAND.slice(gone).map(({ card, x, y }) => (
        <PlayingCard
          key={card.id}
          card={card}
          width={props.cardWidth}
          style={{ position: 'absolute', left: x, top: y }}
        />
      ))}
      <WinCascade {...props} launches={HAND} onLaunch={(index) => setGone(index + 1)} />
    </>
  );
}

/** Say where your cards lie, and hide each as it leaps. */
export const FromYourCards: Story = {
  args: { cardWidth: 64, trails: true },
  render: (args) => <WinningHand {...args} />,
  play: async ({ args, canvas }) => {
    await waitFor(() => expect(args.onDone).toHaveBeenCalledOnce(), { timeout: 30_000 });
    await expect(canvas.queryAllByRole('img')).toHaveLength(0);
  },
};

/** Nothing flies, and `onDone` is called at once. */
export const ReducedMotion: Story = { args: { reducedMotion: true } };
