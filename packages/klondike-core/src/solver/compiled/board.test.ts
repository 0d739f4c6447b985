import { describe, expect, it } from 'vitest';
import { freeCell } from '../../games/freeCell/freeCell';
import { spider } from '../../games/spider/spider';
import { CATALOGUE, openKlondike } from '../../games/testing/catalogue';
import { triPeaks } from '../../games/triPeaks/triPeaks';
import type { SolitaireGame } from '../../solitaire/game';
import type { Move } from '../../solitaire/types';
import { mixedGame } from '../../testing/mixedGames';
import { randomPlay } from '../../testing/randomPlay';
import { Board } from './board';
import { canDraw, drawMove, makeDraw } from './drawing';
import { cardsLeft } from './goal';
import { canLand, liftable } from './legality';
import { compile } from './model';
import { settle } from './settle';

const spell = ({ from, to, count }: Move) => `${from} ${to} ${count}`;

/** Each legal move by its spelling, with the way to make it. */
function movesOn(board: Board): Map<string, () => void> {
  const { piles, draw } = board.model;
  const moves = new Map<string, () => void>();
  const add = ([from, to, count]: number[], make: () => void) =>
    moves.set(spell({ from: piles[from].id, to: piles[to].id, count }), make);
  if (draw && canDraw(board, draw)) add(drawMove(board, draw), () => makeDraw(board, draw));
  for (const from of piles) {
    for (let count = liftable(board, from); count > 0; count--) {
      for (const to of piles.filter((pile) => canLand(board, from, pile, count))) {
        add([from.index, to.index, count], () => board.transfer(from.index, to.index, count));
      }
    }
  }
  return moves;
}

const cardsOn = (board: Board) =>
  board.model.piles.map(({ index }) =>
    Array.from({ length: board.sizeOf(index) }, (_, row) => [
      board.model.cards[board.cardAt(index, row)].id,
      row >= board.hiddenIn(index),
    ]),
  );

/** Says whether the game could be compiled. */
function expectSameRules(game: SolitaireGame, deal: number, length: number): boolean {
  const { positions, moves } = randomPlay(game, game.deal(deal), deal, length);
  const model = compile(game, positions[0]);
  if (!model) return false;
  const board = new Board(model);
  positions.forEach((position, at) => {
    const legal = movesOn(board);
    const cards = Object.values(position.piles).map((pile) => pile.map((c) => [c.id, c.faceUp]));
    const ours = [cardsOn(board), [...legal.keys()].sort(), cardsLeft(board) === 0];
    const real = [cards, game.legalMoves(position).map(spell).sort(), game.isWon(position)];
    expect(JSON.stringify(ours), `${game.name}, move ${at}`).toBe(JSON.stringify(real));
    if (!moves[at]) return;
    legal.get(spell(moves[at]))();
    settle(board);
  });
  return true;
}

describe('a compiled board has the moves, the cards and the win of the real game', () => {
  it.each([...CATALOGUE, openKlondike, freeCell, spider, triPeaks])('in $name', (game) => {
    for (const deal of [1, 2, 3]) expect(expectSameRules(game, deal, 100)).toBe(true);
  });

  it('in mixes of named rules', () => {
    const seeds = Array.from({ length: 400 }, (_, index) => index + 1);
    const compiled = seeds.filter((seed) => expectSameRules(mixedGame(seed), seed, 25));
    expect(compiled.length).toBeGreaterThan(350);
  });
});
