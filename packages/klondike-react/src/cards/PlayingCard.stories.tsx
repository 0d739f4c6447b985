import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties, ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { isRed, standard52, standardCard, suitSymbol, type Card } from '#core/cards/card';
import { CARD_BACKS } from './deck';
import { PlayingCard, type PlayingCardProps } from './PlayingCard';

const FELT: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  gap: 8,
  padding: 16,
  background: '#17663f',
};

const CARDS = Object.fromEntries(
  [
    standardCard('spades', 'A', true),
    standardCard('clubs', '7', true),
    standardCard('diamonds', '10', true),
    standardCard('hearts', 'Q', true),
  ].map((card) => [card.id, card]),
);

const meta: Meta<typeof PlayingCard> = {
  title: 'Card kit/PlayingCard',
  component: PlayingCard,
  args: { card: standardCard('hearts', 'Q', true), width: 140 },
  argTypes: {
    card: { control: 'inline-radio', options: Object.keys(CARDS), mapping: CARDS },
    forceBack: { control: 'boolean' },
    deck: { control: 'inline-radio', options: ['classic', 'four-colour'] },
    back: { control: 'inline-radio', options: CARD_BACKS },
    width: { control: { type: 'range', min: 24, max: 320 } },
    label: { control: 'text' },
  },
  decorators: [
    (Story) => (
      <div style={FELT}>
        <Story />
      </div>
    ),
  ],
};
export default meta;

type Story = StoryObj<typeof PlayingCard>;

const wholeDeck = (args: PlayingCardProps): ReactElement => (
  <>
    {standard52().map((card) => (
      <PlayingCard key={card.id} {...args} card={{ ...card, faceUp: true }} />
    ))}
  </>
);

const bothSides = (args: PlayingCardProps): ReactElement => (
  <>
    <PlayingCard {...args} />
    <PlayingCard {...args} forceBack />
  </>
);

export const FaceUp: Story = { parameters: { allControls: true } };

/** Nothing of the face reaches the DOM. */
export const FaceDown: Story = { args: { forceBack: true } };

/** Under 76 px, the rank and suit grow to be read in a tight fan. */
export const Sizes: Story = {
  argTypes: { width: { control: false } },
  render: (args) => (
    <>
      {[36, 44, 60, 90, 140, 240].map((width) => (
        <PlayingCard key={width} {...args} width={width} />
      ))}
    </>
  ),
};

const JOKER: Card = { id: 'joker', name: 'Joker', faceUp: true };

const HAND: Card[] = [
  ...standard52()
    .filter((_, index) => index % 5 === 1 || index === 22)
    .map((card) => ({ ...card, faceUp: true })),
  JOKER,
];

/** At any size, the left 30% of a card tells its rank and its suit. */
export const FannedHand: Story = {
  argTypes: { card: { control: false }, width: { control: false } },
  render: (args) => (
    <>
      {[44, 70, 90].map((width) => (
        <div key={width} style={{ display: 'flex', paddingRight: 0.7 * width }}>
          {HAND.map((card) => (
            <PlayingCard
              key={card.id}
              {...args}
              {...{ card, width }}
              style={{ marginRight: -0.7 * width }}
            />
          ))}
        </div>
      ))}
    </>
  ),
  play: async ({ canvas }) => {
    for (const card of canvas.getAllByRole('img', { name: 'queen of spades' }).slice(0, 2)) {
      const { left, width } = card.getBoundingClientRect();
      const pips = card.querySelector('.kl-pips')?.getBoundingClientRect();
      const court = card.querySelector('canvas')?.getBoundingClientRect();
      await expect(pips?.left).toBeLessThan(left + 0.1 * width);
      await expect(court?.left ?? Infinity).toBeGreaterThan(left + 0.3 * width);
    }
  },
};

/** A face-up card that is not one of the 52 shows its `name`. A `deck` can draw it instead. */
export const OwnCards: Story = {
  argTypes: { card: { control: false } },
  render: (args) => (
    <>
      <PlayingCard {...args} card={JOKER} />
      <PlayingCard {...args} card={{ id: 'a', name: 'Knight', suit: 'hearts', faceUp: true }} />
      <PlayingCard {...args} card={{ id: 'b', name: 'Draw two cards', faceUp: true }} />
    </>
  ),
};

/** The court pictures load on demand. Until then, courts show a crown. */
export const WholeDeck: Story = {
  args: { width: 90 },
  argTypes: { card: { control: false } },
  render: wholeDeck,
  play: async ({ canvasElement }) => {
    const painted = (): number => canvasElement.querySelectorAll('canvas[data-painted]').length;
    await waitFor(() => expect(painted()).toBe(12), { timeout: 30_000 });
  },
};

export const FourColour: Story = {
  args: { width: 60, deck: 'four-colour' },
  argTypes: WholeDeck.argTypes,
  render: wholeDeck,
};

/** Four patterns for the back. */
export const Backs: Story = {
  argTypes: { card: { control: false } },
  render: (args) => (
    <>
      {CARD_BACKS.map((back) => (
        <PlayingCard key={back} {...args} back={back} forceBack />
      ))}
    </>
  ),
};

const THEME: CSSProperties & Record<`--kl-${string}`, string> = {
  '--kl-card-face': '#fff6e0',
  '--kl-card-radius': '4px',
  '--kl-hearts': '#a3162b',
  '--kl-back': '#7a1626',
  '--kl-back-ink': '#e2b86b',
};

/** Set the custom properties on the card or on any ancestor. */
export const Themed: Story = { args: { style: THEME }, render: bothSides };

const picture = (colour: string, text: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70"><path d="M0 0h50v70H0z" fill="${colour}"/><text x="25" y="41" text-anchor="middle" font-family="sans-serif" fill="#fff">${text}</text></svg>`,
  )}`;

const shortName = ({ rank, suit }: Card): string => (rank && suit ? rank + suitSymbol(suit) : '★');

/** `face` gives each card's URL. A picture that fails to load is replaced by ours. */
export const OwnImages: Story = {
  args: {
    deck: {
      face: (card) =>
        picture(card.suit && isRed({ suit: card.suit }) ? '#b3263a' : '#222', shortName(card)),
      back: picture('#345', '?'),
    },
  },
  render: bothSides,
};

/** `render` gets the card with its own fields, or `null` for the back. */
export const OwnMarkup: Story = {
  args: {
    deck: {
      render: (card) => (
        <span style={{ display: 'grid', placeItems: 'center', height: '100%', fontSize: 40 }}>
          {card ? shortName(card) : '?'}
        </span>
      ),
    },
  },
  render: bothSides,
};
