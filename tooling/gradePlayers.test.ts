import { describe, expect, it } from 'vitest';
import type { Move, Position } from 'klondike-core';
import { createRandom } from '#core/cards/random';
import { shuffle } from '#core/cards/zones';
import { valueOf } from '#core/testing/randomPlay';
import { RULE_SETS, labelOf, type RuleSet } from '../bench/grades/ruleSets';
import { playGame, type Player } from '../bench/grades/table/playGame';
import { sightOf, toMove } from '../bench/grades/table/sight';

function movesOf(set: RuleSet, start: Position, player: Player): Move[] {
  const moves: Move[] = [];
  playGame(set, start, player, createRandom(1), (step) => moves.push(toMove(step)));
  return moves;
}

/** The same position to look at, with its face-down cards in other places. */
function withUnseenShuffled(position: Position, seed: number): Position {
  const all = Object.values(position.piles).flat();
  const unseen = shuffle(
    all.filter(({ faceUp }) => !faceUp),
    createRandom(seed),
  );
  const piles = Object.entries(position.piles).map(([id, pile]) => [
    id,
    pile.map((card) => (card.faceUp ? card : (unseen.pop() ?? card))),
  ]);
  return { ...position, piles: Object.fromEntries(piles) };
}

describe.each(RULE_SETS.map((set) => [labelOf(set), set] as const))('%s', (_, set) => {
  const { game, options } = set;

  describe.each(['grader', 'checker'] as const)('the %s', (name) => {
    it('plays by the real rules, and sees only the cards that they leave face up', () => {
      for (const deal of [1, 2, 3]) {
        let position = game.deal(deal, options);
        const won = playGame(set, position, set[name], createRandom(deal), (step, sight) => {
          position = valueOf(game.play(position, toMove(step)));
          expect(JSON.stringify(sight.piles)).toBe(JSON.stringify(sightOf(game, position).piles));
        });
        expect(won).toBe(game.isWon(position));
      }
    });

    it('chooses the same move wherever the unseen cards lie', () => {
      let position = game.deal(4, options);
      const firstMove = (start: Position): Move | undefined => {
        const sight = sightOf(game, start);
        const step = set[name](sight, set.rules.steps, createRandom(2))();
        return step && toMove(step);
      };
      movesOf(set, position, set[name]).forEach((move, turn) => {
        expect(firstMove(withUnseenShuffled(position, turn))).toEqual(firstMove(position));
        position = valueOf(game.play(position, move));
      });
    });
  });
});
