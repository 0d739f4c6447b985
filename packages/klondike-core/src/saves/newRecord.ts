import { startHistory } from '../history/history';
import type { Position } from '../solitaire/types';
import type { GameRecord } from './types';

export const newRecord = (id: string, start: Position, deal: number | null): GameRecord => ({
  id,
  deal,
  start,
  history: startHistory(start),
  moveCount: 0,
  timeMs: 0,
  started: false,
  helped: false,
  changedAt: 0,
});
