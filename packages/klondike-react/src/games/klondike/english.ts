import { pileName, suitPileName } from '../../messages/english';
import { scoringHelp } from '../../messages/scoringHelp';
import type { GameMessages } from '../../messages/types';

export const klondikeEnglish: GameMessages = {
  game: 'klondike',
  variant: (draw) => `Draw ${draw}`,
  pileName: (kind, number) =>
    kind === 'foundation'
      ? suitPileName(kind, number)
      : pileName(kind === 'tableau' ? 'pile' : kind, number),
  scoringHelp,
  rules: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill all four to win.
[#/9H/8C/7D] Piles build down in alternating colours, and a run moves as one.
[KS > _] Only a king fills an empty pile.
[# > 4D] Tap the stock to draw. When it is empty, tap again to turn the waste over.
Drag cards, or tap them and then a pile. A second tap sends them.`,
};
