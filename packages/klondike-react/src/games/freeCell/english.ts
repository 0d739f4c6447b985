import { counted, pileName, suitPileName } from '../../messages/english';
import type { GameMessages } from '../../messages/types';

export const freeCellEnglish: GameMessages = {
  game: 'freeCell',
  title: 'FreeCell',
  variant: (freeCells) => counted(freeCells, 'cell'),
  pileName: (kind, number) => (kind === 'foundation' ? suitPileName : pileName)(kind, number),
  rules: `[AS 2S 3S] Build each foundation up in suit, from ace to king. Fill all four to win.
[9H/8C/7D] Columns build down in alternating colours, and an empty one takes anything.
[5D > _] A free cell holds one card. You can move one card more than you have empty cells, doubled for each other empty column.
Drag cards, or tap them and then a pile. A second tap sends them.`,
};
