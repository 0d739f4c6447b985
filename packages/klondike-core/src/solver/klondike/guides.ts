import type { Board } from './board';
import { count } from './cardSets';
import type { Guide } from './explore';
import { MOST_POSITIONS } from './positionTable';
import type { Plan } from './relaxedGame';

/** Frees the cards in the plan's order, and leaves the search to find the moves between. */
export const following = (plan: Plan): Guide => ({
  oldestFirst: true,
  mostPositions: 20_000,
  rank({ unmovedA, unmovedB, homeA, homeB, talon }: Board): number | undefined {
    // A plan for draw one names a card of the talon only if it goes to the tableau.
    const spareA = talon.draw === 1 ? talon.allA : 0;
    const spareB = talon.draw === 1 ? talon.allB : 0;
    const stage = plan.findIndex(([a, b]) => (unmovedA & ~spareA & ~a) | (unmovedB & ~spareB & ~b));
    const next = plan[stage];
    if (!next) return 52 - count(homeA) - count(homeB);
    const [a, b] = next;
    const outOfTurn = (a & ~unmovedA & ~(homeA & spareA)) | (b & ~unmovedB & ~(homeB & spareB));
    if (outOfTurn) return undefined;
    return 52 + 3 * (plan.length - stage) + count(unmovedA & ~a) + count(unmovedB & ~b);
  },
});

/** Leaves out only lost positions. It digs, but turns away from piles that it has seen often. */
export function everywhere(isLost: (board: Board) => boolean): Guide {
  const visits = new Int32Array(4096);
  return {
    oldestFirst: false,
    mostPositions: MOST_POSITIONS,
    rank(board: Board): number | undefined {
      if (isLost(board)) return undefined;
      const { baseA, baseB, unmovedA, unmovedB, talon } = board;
      const piles = (Math.imul(baseA, 0x9e3779b1) + Math.imul(baseB, 0x85ebca6b)) >>> 20;
      const seen = (visits[piles] = (visits[piles] ?? 0) + 1);
      const buried = count(unmovedA & ~talon.allA) + count(unmovedB & ~talon.allB);
      return buried + 2 * (32 - Math.clz32(seen));
    },
  };
}
