import { pileName, suitPileName } from '../../messages/english';
import type { GameMessages } from '../../messages/types';

export const klondikeEnglish: GameMessages = {
  game: 'klondike',
  variant: (draw) => `Draw ${draw}`,
  pileName: (kind, number) =>
    kind === 'foundation'
      ? suitPileName(kind, number)
      : pileName(kind === 'tableau' ? 'pile' : kind, number),
  scoringHelp: (scoring) =>
    scoring === 'vegas'
      ? 'A deal costs 52, and each card home pays 5. Your balance runs from game to game.'
      : 'A card home earns 10. A card uncovered, or played from the waste to a pile, earns 5. Taking one back or turning the waste over can cost points.',
  rules: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill all four to win.
[#/9H/8C/7D] Piles build down in alternating colours, and a run moves as one.
[KS > _] Only a king fills an empty pile.
[# > 4D] Tap the stock to draw. When it is empty, tap again to turn the waste over.
Drag cards, or tap them and then a pile. A second tap sends them.`,
};
