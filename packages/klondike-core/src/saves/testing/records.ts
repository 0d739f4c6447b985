import { readFileSync } from 'node:fs';
import { positionAt, record } from '../../history/history';
import { klondikeTable } from '../../klondike/table';
import type { TableGame } from '../../solitaire/tableGame';
import type { Move, Position } from '../../solitaire/types';
import { valueOf } from '../../testing/randomPlay';
import { newRecord } from '../newRecord';
import type { GameRecord } from '../types';

export const untouched = (start: Position, fields: Partial<GameRecord> = {}): GameRecord => ({
  ...newRecord('game', start, null),
  ...fields,
});

/** The game after the moves, each a second after the last. */
export const afterMoves = (table: TableGame, game: GameRecord, moves: Move[]): GameRecord =>
  moves.reduce((before, move) => {
    const position = valueOf(table.play(positionAt(before.history), move));
    return {
      ...before,
      history: record(before.history, { move, position }),
      moveCount: before.moveCount + 1,
      timeMs: before.timeMs + 1000,
      started: true,
      changedAt: before.changedAt + 1000,
    };
  }, game);

/** Klondike's deal 24 after that many draws. */
export function drawn(draws: number, fields: Partial<GameRecord> = {}): GameRecord {
  const table: TableGame = klondikeTable;
  let game = untouched(table.deal(24, 1), { deal: 24 });
  while (game.moveCount < draws) {
    game = afterMoves(table, game, [table.draw!(positionAt(game.history))]);
  }
  return { ...game, ...fields };
}

export function winningLine(): { deal: number; draw: number; moves: Move[] } {
  // By path, because under jsdom Vite turns a file's URL into a web address.
  const wins = readFileSync(`${import.meta.dirname}/../../../../../test-data/klondike-wins.jsonl`);
  return JSON.parse(wins.toString().split('\n')[0]!);
}

/** A game of Klondike, draw one, played to its end. */
export function won(fields: Partial<GameRecord> = {}): GameRecord {
  const { deal, draw, moves } = winningLine();
  const start = untouched(klondikeTable.deal(deal, draw), { deal });
  return { ...afterMoves(klondikeTable, start, moves), ...fields };
}
