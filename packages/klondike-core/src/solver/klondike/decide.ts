import type { KlondikePosition } from '../../klondike/rules';
import { Board } from './board';
import { Effort } from './effort';
import { explore, type Finding } from './explore';
import { everywhere, following } from './guides';
import { RelaxedGame } from './relaxedGame';

/** How many cards of the talon each relaxed game keeps in order, from the coarsest up. */
const IN_ORDER: Record<1 | 3, number[]> = { 1: [0], 3: [0, 8, 14] };

/**
 * Finds a plan in the relaxed game, or proves that there is none, and then follows the plan in the
 * real game. Once a plan has failed, a full search of the real game takes turns with them, since
 * only it can show that every plan will. Yields the number of positions visited since it last did.
 */
export function* decide(position: KlondikePosition): Generator<number, Finding> {
  const { draw } = position.options;
  const effort = new Effort();
  let coarser: RelaxedGame | undefined;
  for (const inOrder of IN_ORDER[draw])
    coarser = new RelaxedGame(position, inOrder, effort, coarser);
  const planner = new RelaxedGame(position, draw === 1 ? 0 : 52, effort, coarser);
  const start = new Board(position);
  const fullSearch = explore(
    position,
    everywhere((board) => planner.isLost(board)),
  );
  // Laying out the boards is a step of its own.
  yield 0;

  let aPlanFailed = false;
  while (!planner.isFull) {
    effort.begin();
    const plan = planner.findPlan(start);
    let turn = effort.spent;
    yield turn;
    if (!plan && !effort.isSpent) return 'unwinnable';

    if (plan) {
      const search = explore(position, following(plan));
      let next = search.next();
      for (; !next.done; next = search.next(), turn++) yield 1;
      if (typeof next.value !== 'string') return next.value;
      aPlanFailed = true;
    }
    while (aPlanFailed && turn > 0) {
      effort.begin();
      const next = fullSearch.next();
      if (next.done) return next.value;
      turn -= 1 + effort.spent;
      yield 1 + effort.spent;
    }
  }
  return 'unknown';
}
