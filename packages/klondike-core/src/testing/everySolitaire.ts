import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { UndoStack } from '../history/undoStack';
import { recordTravel } from '../saves/record';
import { afterMoves, asSaved, reopened, untouched } from '../saves/testing/records';
import type { SolitaireGame } from '../solitaire/game';
import { LAST_DEAL } from '../solitaire/numberedDeal';
import type { Move, Position } from '../solitaire/types';
import { deepFreeze } from './deepFreeze';
import { randomPlay, replay, seeded } from './randomPlay';
import { expectSoundLayouts } from './soundLayout';

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const spell = (move: Move) => [move.from, move.to, move.count, move.with].join(' ');
const idsIn = ({ piles }: Position) =>
  Object.values(piles)
    .flat()
    .map(({ id }) => id)
    .sort();

/** Every move between any two piles, with every count and a few that are none, and every pair. */
function conceivableMoves(game: SolitaireGame, { piles }: Position): Move[] {
  const ids = [...Object.keys(piles), 'constructor'];
  const homes = ids.filter((pile) => game.table.roleOf(pile) === 'foundation');
  return Object.entries(piles).flatMap(([from, { length }]) => [
    ...[-1, 1.5, ...Array(length + 2).keys()].flatMap((count) =>
      ids.map((to) => ({ from, to, count })),
    ),
    ...homes.slice(0, 1).flatMap((to) => ids.map((other) => ({ from, to, count: 1, with: other }))),
  ]);
}

/** Random games of up to `mostMoves`, with any of the game's options. */
function randomGames(game: SolitaireGame, mostMoves: number) {
  const choices = Object.entries(game.optionValues).map(([name, values]) => [
    name,
    fc.constantFrom(...values),
  ]);
  return fc
    .tuple(
      fc.integer({ min: 1, max: LAST_DEAL }),
      fc.record(Object.fromEntries(choices)),
      fc.nat(),
      fc.noBias(fc.nat(mostMoves)),
    )
    .map(([deal, options, seed, length]) => ({
      deal,
      ...randomPlay(game, game.deal(deal, options), seed, length),
    }));
}

/** The properties that hold of every game which `defineSolitaire` makes. */
export function describeSolitaire(game: SolitaireGame, mostMoves = 150): void {
  describe(`random play of ${game.name}`, () => {
    let played: ReturnType<typeof sample> | undefined;
    const sample = () => fc.sample(randomGames(game, mostMoves), seeded(60));
    const games = () => (played ??= deepFreeze(sample()));

    it('never loses or doubles a card', () => {
      for (const { positions } of games()) {
        const dealt = idsIn(positions[0]!);
        expect(new Set(dealt).size).toBe(dealt.length);
        expect(dealt.length % 52).toBe(0);
        for (const position of positions) expect(idsIn(position).join()).toBe(dealt.join());
      }
    });

    it('accepts exactly the moves that legalMoves lists, and shows no face-down card', () => {
      for (const { last } of games()) {
        const results = conceivableMoves(game, last).map((move) => ({
          move,
          result: game.perform(last, Object.freeze(move)),
        }));
        const accepted = results.filter(({ result }) => result.ok).map(({ move }) => spell(move));
        expect(accepted.sort()).toEqual(game.legalMoves(last).map(spell).sort());
        const told = results.map(({ result }) => (result.ok ? result.value.events : result.error));
        expect(JSON.stringify(told).includes('"faceUp":false')).toBe(false);
      }
    });

    it('undoes and redoes to the very same positions', () => {
      for (const { positions, moves } of games()) {
        let stack = UndoStack.start(positions[0]!);
        for (const [index, move] of moves.entries()) {
          stack = UndoStack.push(Object.freeze(stack), move, positions[index + 1]!);
        }
        for (const position of positions.toReversed()) {
          expect(UndoStack.position(stack)).toBe(position);
          stack = UndoStack.undo(stack);
        }
        for (const position of positions) {
          expect(UndoStack.position(stack)).toBe(position);
          stack = UndoStack.redo(stack);
        }
      }
    });

    it('opens from a save as it was, with the moves that can be redone', () => {
      for (const { deal, positions, moves } of games()) {
        const played = afterMoves(game, untouched(positions[0]!, { deal }), moves);
        const saved = recordTravel(played, UndoStack.goTo(played.history, deal % positions.length));
        expect(reopened(game, saved)).toEqual(asSaved(saved));
      }
    });

    it('fits any table from 320×320 up', () => {
      expectSoundLayouts(
        game,
        games().map(({ last }) => last),
      );
    });

    it('survives JSON, as a position, as a layout and as a list of moves', () => {
      for (const { deal, positions, moves, last } of games()) {
        const options = throughJson(last.options);
        expect(throughJson(last)).toStrictEqual(last);
        expect(replay(game, throughJson(positions[0]), throughJson(moves))).toEqual(last);
        expect(game.replay(deal, options, throughJson(moves))).toEqual({ ok: true, value: last });
        const layout = throughJson(game.toLayout(last));
        expect(game.fromLayout(layout, options)).toEqual({ ok: true, value: last });
      }
    });
  });
}
