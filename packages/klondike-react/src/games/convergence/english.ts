import { pileName, suitPileName } from '../../messages/english';
import type { GameMessages } from '../../messages/types';

export const convergenceEnglish: GameMessages = {
  game: 'convergence',
  variant: (freeCells) => `${freeCells} cells`,
  pileName: (kind, number) =>
    kind === 'tableau' || kind === 'cell' ? pileName(kind, number) : suitPileName(kind, number),
  refusals: {
    // The card may well fit the suit's other foundation.
    'out-of-order': ({ card, wanted }) => `That foundation takes ${wanted} next, not ${card}`,
    'not-a-run': ({ card }) => `${card} is covered by cards that don't follow it in suit`,
  },
  rules: `[AH/2H KH/QH] Each suit has two foundations. One builds up from the ace and the other down from the king. You win when they meet in every suit.
[6C > 7C < 8C] The label under a foundation shows the card that it wants. The last card of a suit fits both, and goes up unless you choose.
[9S/8S/7S] Columns build down in suit, and an empty one takes anything. The down foundation takes a whole run at once.
[5D > _] A free cell holds one card. Between columns you can move one card more than you have empty cells, doubled for each other empty column.
Tap a card to send it home, or drag it. Convergence was invented by Cheery Chimp.`,
};
