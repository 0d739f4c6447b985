import { UndoStack } from '../history/undoStack';
import { MOST_MOVES } from '../solitaire/buildSolitaire';
import type { SolitaireGame } from '../solitaire/game';
import type { Move, Position } from '../solitaire/types';
import { readMoves, writeMoves } from './moveText';
import type { GameRecord } from './types';

/** Adds the position's face-up cards. It returns `seen` itself if none of them is new. */
export function withSeen(seen: readonly string[], position: Position): readonly string[] {
  const ids = new Set(seen);
  for (const pile of Object.values(position.piles)) {
    for (const card of pile) if (card.faceUp) ids.add(card.id);
  }
  return ids.size > seen.length ? [...ids] : seen;
}

export const newRecord = (id: string, start: Position, deal: number | null): GameRecord => ({
  id,
  origin: '',
  deal,
  date: null,
  dealtAt: null,
  winnable: false,
  grade: null,
  start,
  earlier: '',
  history: UndoStack.start(start),
  moveCount: 0,
  timeMs: 0,
  started: false,
  helped: false,
  hints: 0,
  undos: 0,
  seen: withSeen([], start),
  version: {},
  playedAt: 0,
});

/** The same cards as a new game. The player still knows what they saw and were told of them. */
export const restartRecord = (record: GameRecord, id: string): GameRecord => ({
  ...record,
  id,
  origin: '',
  earlier: '',
  history: UndoStack.start(record.start),
  moveCount: 0,
  timeMs: 0,
  started: false,
  undos: 0,
  version: {},
  playedAt: 0,
});

/** The game after a legal move that led to `position`. */
export function recordMove(
  record: GameRecord,
  move: Move,
  position: Position,
  how?: { automatic?: boolean },
): GameRecord {
  const history = UndoStack.push(record.history, move, position, how);
  const moveCount = record.moveCount + 1;
  let { earlier } = record;
  // A full undo stack lets go of its oldest steps, which still belong to the moves from the deal.
  const dropped = record.history.steps.slice(0, record.history.at + 1 - history.at);
  if (earlier !== null && dropped.length) {
    earlier = moveCount - history.at > MOST_MOVES ? null : earlier + writeMoves(position, dropped);
  }
  const seen = withSeen(record.seen, position);
  return { ...record, earlier, history, moveCount, seen, started: true };
}

/** The game after an undo, a redo or a rewind has left its undo stack as `history`. */
export function recordTravel(record: GameRecord, history: UndoStack): GameRecord {
  const moves = history.at - record.history.at;
  const undos = record.undos + (moves < 0 ? 1 : 0);
  return { ...record, history, moveCount: record.moveCount + moves, undos };
}

export const recordHint = (record: GameRecord): GameRecord => ({
  ...record,
  helped: true,
  hints: record.hints + 1,
});

/** The moves from the deal to the current position, or `null` if they are not all kept. */
export function movesFromDeal({ start, earlier, history, moveCount }: GameRecord): Move[] | null {
  if (earlier === null || moveCount > MOST_MOVES) return null;
  const steps = [...readMoves(start, earlier), ...history.steps.slice(0, history.at)];
  return steps.map(({ move }) => move);
}

/** The game as it stood after `moveCount` of its moves, or as far back as it has been kept. */
export function recordAt(game: SolitaireGame, record: GameRecord, moveCount: number): GameRecord {
  const at = record.history.at - (record.moveCount - moveCount);
  const moves = at < 0 && movesFromDeal(record);
  if (!moves) return recordTravel(record, UndoStack.goTo(record.history, at));
  // The undo stack has let go of that position, so the game is played again from its deal.
  return moves.slice(0, moveCount).reduce(
    (past, move) => {
      const played = game.play(UndoStack.position(past.history), move);
      return played.ok ? recordMove(past, move, played.value) : past;
    },
    restartRecord(record, record.id),
  );
}

/** Marks a change by `writer`, so that this copy replaces the one that it was played on from. */
export function recordChange(record: GameRecord, writer: string, playedAt: number): GameRecord {
  const change = Math.max(0, ...Object.values(record.version)) + 1;
  return { ...record, version: { ...record.version, [writer]: change }, writer, playedAt };
}
