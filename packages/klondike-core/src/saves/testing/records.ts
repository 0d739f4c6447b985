import { readFileSync } from 'node:fs';
import { klondike } from '../../games/klondike/klondike';
import { UndoStack } from '../../history/undoStack';
import type { SolitaireGame } from '../../solitaire/game';
import type { Move, Position } from '../../solitaire/types';
import { valueOf } from '../../testing/randomPlay';
import { readData, writeData } from '../format';
import { NO_DATA, mergeData } from '../merge';
import { newRecord, recordChange, recordMove } from '../record';
import { fromSavedGame, toSavedGame } from '../savedGame';
import type { GameRecord, PlayerData, SavedGame } from '../types';

export const untouched = (start: Position, fields: Partial<GameRecord> = {}): GameRecord => ({
  ...newRecord('game', start, null),
  origin: 'home',
  ...fields,
});

/** The game after the moves, each a second after the last. */
export const afterMoves = (game: SolitaireGame, record: GameRecord, moves: Move[]): GameRecord =>
  moves.reduce((before, move) => {
    const position = valueOf(game.play(UndoStack.position(before.history), move));
    return {
      ...recordChange(
        recordMove(before, move, position),
        before.writer ?? 'one',
        before.playedAt + 1000,
      ),
      timeMs: before.timeMs + 1000,
    };
  }, record);

/** A game of Klondike after that many more draws. */
export function afterDraws(record: GameRecord, draws: number): GameRecord {
  const game: SolitaireGame = klondike;
  for (let made = 0; made < draws; made++) {
    record = afterMoves(game, record, [game.table.draw!(UndoStack.position(record.history))]);
  }
  return record;
}

/** Klondike's deal 24 after that many draws. */
export const drawn = (draws: number, fields: Partial<GameRecord> = {}): GameRecord => ({
  ...afterDraws(untouched(klondike.deal(24), { deal: 24 }), draws),
  ...fields,
});

export function winningLine(): { deal: number; draw: 1 | 3; moves: Move[] } {
  // By path, because under jsdom Vite turns a file's URL into a web address.
  const wins = readFileSync(`${import.meta.dirname}/../../../../../test-data/klondike-wins.jsonl`);
  return JSON.parse(wins.toString().split('\n')[0]!);
}

/** A game of Klondike, draw one, played to its end. */
export function won(fields: Partial<GameRecord> = {}): GameRecord {
  const { deal, draw, moves } = winningLine();
  const start = untouched(klondike.deal(deal, { draw }), { deal });
  return { ...afterMoves(klondike, start, moves), ...fields };
}

export const saved = (record: GameRecord, slot = 'game'): SavedGame =>
  toSavedGame(klondike, record, slot);

export const dataOf = (lists: Partial<PlayerData>): PlayerData => mergeData(NO_DATA, lists);

/** The game after it has been written as text and read again. */
export function reopened(game: SolitaireGame, record: GameRecord): GameRecord {
  const { value, error } = readData(
    writeData(dataOf({ games: [toSavedGame(game, record, 'game')] })),
  );
  if (error) throw new Error(error.message);
  return fromSavedGame(game, value.games[0]!);
}

/** What a save keeps of a record. */
export const asSaved = ({ writer: _, seen, ...rest }: GameRecord): GameRecord => ({
  ...rest,
  seen: [...seen].sort(),
});
