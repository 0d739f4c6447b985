import type { GameMessages } from './types';

const SUITS: string[] = ['Spades', 'Hearts', 'Diamonds', 'Clubs'];

export const convergenceEnglish: GameMessages = {
  title: 'Convergence',
  variant: (freeCells) => `${freeCells} cells`,
  pileName(kind, number) {
    if (kind === 'tableau') return `Column ${number}`;
    return kind === 'cell' ? `Cell ${number}` : `${SUITS[number - 1]} ${kind}`;
  },
  refusals: {
    'not-a-run': ({ card }) => `${card} is covered by cards that don't follow it in suit`,
    'stays-home': ({ card }) => `${card} is home, and only an undo brings it back`,
    'wrong-suit': ({ card, onto }) => `${card} can't go on ${onto}: columns build in suit`,
    'cell-taken': ({ onto }) => `That cell already holds ${onto}`,
    'run-too-long': ({ limit }) => `There is room to move only ${limit} at a time`,
  },
  rules:
    'Each suit has two foundations: one builds up from the ace, the other down from the king, until they meet. The label beneath each shows the card that it wants, and the down foundation takes a whole run at once. Columns build down in suit, an empty one takes anything, and a free cell holds one card. Tap a card to send it home, or drag it. Convergence was invented by Cheery Chimp.',
};
