// An input that has won one game whole needs only a move of each kind in the others.
import { expect } from '@playwright/test';
import type { Move, Position, SolitaireGame } from 'klondike-core';
import { valueOf } from '#core/testing/randomPlay';
import type { Listener } from './byEar';
import type { Table } from './driver';
import { winFrom } from './games';

/** The same for moves that a player makes, sees and hears in the same way. */
function kindOf(game: SolitaireGame, before: Position, move: Move): string {
  const after = valueOf(game.play(before, move));
  const hidden = ({ piles }: Position) =>
    Object.values(piles).flatMap((cards) => cards.filter(({ faceUp }) => !faceUp)).length;
  const changed = Object.keys(before.piles).filter(
    (pile) => before.piles[pile]!.length !== after.piles[pile]!.length,
  );
  return JSON.stringify({
    ends: [move.from, move.to, move.with].map((pile) => pile?.split('-')[0]),
    changed: changed.map((pile) => pile.split('-')[0]),
    isRun: move.count > 1,
    isToEmptyPile: before.piles[move.to]!.length === 0,
    turnsCards: hidden(after) !== hidden(before),
    ending: game.isWon(after) || game.table.finishesItself(after),
  });
}

/** Plays through the store up to the first move of a kind that is not in `met`, and gives the rest. */
async function skipToNewKind(table: Table, game: SolitaireGame, line: Move[], met: Set<string>) {
  let position = await table.read('position');
  let at = 0;
  while (met.has(kindOf(game, position, line[at]!))) {
    position = valueOf(game.play(position, line[at++]!));
  }
  await table.skipThrough(line.slice(0, at));
  return { position, rest: line.slice(at) };
}

/** Wins along a line. `make` gets the first move of each kind, the winning one included. */
export async function makeEachKind(
  table: Table,
  game: SolitaireGame,
  line: Move[],
  make: (move: Move) => Promise<void>,
) {
  const met = new Set<string>();
  while ((await table.read('phase')) === 'playing') {
    const { position, rest } = await skipToNewKind(table, game, line, met);
    const move = rest[0]!;
    const before = await table.read('moveCount');
    await make(move);
    if ((await table.read('phase')) !== 'playing') break;
    expect(await table.read('moveCount'), JSON.stringify(move)).toBe(before + 1);
    met.add(kindOf(game, position, move));
    line = rest.slice(1);
  }
  await table.reaches('won');
}

/** The same by following spoken hints, which may leave the line, so it is found afresh after each. */
export async function followEachKind(table: Table, game: SolitaireGame, listener: Listener) {
  const met = new Set<string>();
  for (let hints = 0; hints < 100 && (await table.read('phase')) === 'playing'; hints++) {
    const line = winFrom(await table.read('position'));
    const { position } = await skipToNewKind(table, game, line, met);
    const before = await table.read('moveCount');
    await listener.followHint();
    met.add(kindOf(game, position, (await table.read('moves'))![before]!));
  }
  await table.reaches('won');
  await expect(table.spoken()).toContainText('You won in');
}
