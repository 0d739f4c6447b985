import type { KlondikePosition } from '../klondike';
import type { Search, Solution } from '../../../solver/types';
import { bestFirst, exhaustiveGuide, planGuide, type SearchResult } from './bestFirst';
import { Board } from './board';
import { Budget } from './budget';
import { QuickWin } from './quickWin';
import { RelaxedGame } from './relaxedGame';
import { shorten } from './shorten';
import { toMoves } from './toMoves';

/** A search, which yields the number of positions visited since it last did. */
type Work = Generator<number, SearchResult>;

/** How many cards of the talon each relaxed game keeps in order, from the coarsest up. */
const IN_ORDER = [0, 8, 14];

/**
 * Finds a plan in the relaxed game, or proves that there is none, and then follows the plan in the
 * real game. Once a plan has failed, a full search of the real game takes turns with them, since
 * only it can show that every plan will.
 */
function* decide(position: KlondikePosition): Work {
  const start = new Board(position);
  const { isReserve } = start.talon;
  const budget = new Budget();
  let coarser: RelaxedGame | undefined;
  for (const inOrder of isReserve ? [0] : IN_ORDER)
    coarser = new RelaxedGame(position, inOrder, budget, coarser);
  const planner = new RelaxedGame(position, isReserve ? 0 : 52, budget, coarser);
  const fullSearch = bestFirst(
    position,
    exhaustiveGuide((board) => planner.isLost(board)),
  );
  // Laying out the boards is a step of its own.
  yield 0;

  let aPlanFailed = false;
  while (!planner.isFull) {
    budget.begin();
    const plan = planner.findPlan(start);
    let turn = budget.spent;
    yield turn;
    if (!plan && !budget.isSpent) return 'unwinnable';

    if (plan) {
      const search = bestFirst(position, planGuide(plan));
      let next = search.next();
      for (; !next.done; next = search.next(), turn++) yield 1;
      if (typeof next.value !== 'string') return next.value;
      aPlanFailed = true;
    }
    while (aPlanFailed && turn > 0) {
      budget.begin();
      const next = fullSearch.next();
      if (next.done) return next.value;
      turn -= 1 + budget.spent;
      yield 1 + budget.spent;
    }
  }
  return 'unknown';
}

/** Finds the steps of a short win, or why there are none. */
export function* findShortWin(position: KlondikePosition): Work {
  const result = yield* decide(position);
  return typeof result === 'string' ? result : yield* shorten(position, result);
}

/** Finds the steps of any win, or why there are none. */
function* findAnyWin(position: KlondikePosition): Work {
  const quick = new QuickWin(position);
  yield 0;
  const steps = quick.run();
  yield quick.nodes;
  return steps ?? (yield* decide(position));
}

/** A resumable, exact search of any Klondike position. It sees the face-down cards. */
export const createKlondikeSearch = (position: KlondikePosition): Search =>
  searchBy(findShortWin(position), position);

/** The same with longer lines. It is a function apart so that a table, which never asks, leaves it out. */
export const createQuickKlondikeSearch = (position: KlondikePosition): Search =>
  searchBy(findAnyWin(position), position);

function searchBy(work: Work, position: KlondikePosition): Search {
  // Sets up now, so that a caller can pause before the first attempt, which is the slowest.
  work.next();
  // The work stops only between attempts, so it can be a little ahead of what has been paid for.
  let visited = 0;
  let nodes = 0;
  let result: SearchResult | undefined;
  let solution: Solution | undefined;
  return {
    get nodes(): number {
      return nodes;
    },
    advance(budget: number): Solution | undefined {
      const limit = nodes + Math.floor(budget);
      while (!result && visited < limit) {
        const { done, value } = work.next();
        if (done) result = value;
        else visited += value;
      }
      nodes = Math.min(visited, limit);
      if (!result) return undefined;
      return (solution ??=
        typeof result === 'string'
          ? { verdict: result, nodes }
          : { verdict: 'winnable', moves: toMoves(position, result), nodes });
    },
  };
}
