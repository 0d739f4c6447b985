import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { standard52 } from '../cards/card';
import { convergence } from '../convergence/convergence';
import { convergenceTable } from '../convergence/table';
import { positionAt, record, startHistory, travel } from '../history/history';
import { klondike } from '../klondike/klondike';
import { klondikeTable } from '../klondike/table';
import { deepFreeze } from '../testing/deepFreeze';
import { convergenceGames, klondikeGames, replay, seeded } from '../testing/randomPlay';
import type { Move, Position } from './types';

const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
const spell = ({ from, to, count }: Move) => `${from} ${to} ${count}`;
const allIds = standard52()
  .map(({ id }) => id)
  .sort();

/** Every move between any two piles, with every count and a few that are none. */
const conceivableMoves = ({ piles }: Position): Move[] =>
  Object.entries(piles).flatMap(([from, { length }]) =>
    [-1, 1.5, ...Array(length + 2).keys()].flatMap((count) =>
      [...Object.keys(piles), 'constructor'].map((to) => ({ from, to, count })),
    ),
  );

describe.each([
  { rules: klondike, table: klondikeTable, games: klondikeGames(150) },
  { rules: convergence, table: convergenceTable, games: convergenceGames(100) },
])('random play of $table.name', ({ rules, table, games }) => {
  const always = (check) => fc.assert(fc.property(games, check), seeded(60));

  it('always has 52 different cards', () => {
    always(({ positions }) => {
      for (const { piles } of positions) {
        expect(
          Object.values(piles)
            .flat()
            .map(({ id }) => id)
            .sort(),
        ).toEqual(allIds);
      }
    });
  });

  it('accepts exactly the moves that legalMoves lists, and changes no input', () => {
    always(({ last }) => {
      deepFreeze(last);
      const accepted = conceivableMoves(last).filter(
        (move) => rules.play(last, deepFreeze(move)).ok,
      );
      expect(accepted.map(spell).sort()).toEqual(rules.legalMoves(last).map(spell).sort());
    });
  });

  it('never shows a face-down card in a refusal', () => {
    always(({ last }) => {
      const results = conceivableMoves(last).map((move) => rules.play(last, move));
      expect(JSON.stringify(results.filter(({ ok }) => !ok))).not.toContain('"faceUp":false');
    });
  });

  it('undoes and redoes to the very same positions', () => {
    always(({ positions, moves }) => {
      const snapshots = positions.map(throughJson);
      let history = startHistory(positions[0]);
      for (const move of moves) {
        history = record(deepFreeze(history), {
          move,
          position: replay(rules, positionAt(history), [move]),
        });
      }
      for (let at = moves.length; at >= 0; at -= 3) {
        history = travel(history, at);
        expect(positionAt(history)).toEqual(snapshots[at]);
      }
      expect(positionAt(travel(history, moves.length))).toEqual(snapshots.at(-1));
    });
  });

  it('survives JSON, as a position and as a layout', () => {
    always(({ positions, moves, last }) => {
      expect(throughJson(last)).toStrictEqual(last);
      expect(replay(rules, throughJson(positions[0]), throughJson(moves))).toEqual(last);
      const layout = throughJson(table.toLayout(last));
      expect(table.fromLayout(layout, table.variantOf(last))).toEqual({ ok: true, value: last });
    });
  });
});
