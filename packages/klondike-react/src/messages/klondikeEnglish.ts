import type { GameMessages } from './types';

const SUITS: string[] = ['Spades', 'Hearts', 'Diamonds', 'Clubs'];

export const klondikeEnglish: GameMessages = {
  title: 'Klondike',
  variant: (draw) => `Draw ${draw}`,
  pileName(kind, number) {
    if (kind === 'tableau') return `Pile ${number}`;
    if (kind === 'foundation') return `${SUITS[number - 1]} foundation`;
    return kind === 'stock' ? 'Stock' : 'Waste';
  },
  refusals: {
    'face-down': () => "A face-down card can't be moved",
    'top-card-only': () => 'Only the top card plays from there',
    'wrong-colour': ({ card, onto }) => `${card} can't go on ${onto}: the colours must alternate`,
    'king-only': () => 'Only a king can fill an empty pile',
    'stock-not-empty': () => 'The waste turns over only when the stock is empty',
    'nothing-to-draw': () => 'No cards are left to draw',
  },
  rules:
    'Build each foundation up in suit, from ace to king. Piles build down in alternating colours, and only a king fills an empty one. Draw from the stock as often as you like. Drag cards, or tap them and then a pile; a second tap sends them.',
};
