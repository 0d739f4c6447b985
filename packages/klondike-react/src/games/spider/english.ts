import { counted } from '../../messages/english';
import type { GameMessages } from '../../messages/types';

export const spiderEnglish: GameMessages = {
  game: 'spider',
  variant: (suits) => counted(suits, 'suit'),
  actions: { draw: 'Deal a row' },
  refusals: {
    'not-a-run': ({ card }) => `${card} is covered by cards that don't follow it in suit`,
  },
  rules: `[KS/QS/JS … 2S/AS] Build a run from king to ace in one suit, and it leaves the table. Clear all eight runs to win.
[#/9H/8S/7S] Columns build down in any suit, but only cards of one suit move together. An empty column takes anything.
[# > 4S JS] Tap the stock to deal a card to every column. No column may be empty.
You start with 500 points. A move costs 1, and a finished run earns 100.`,
};
