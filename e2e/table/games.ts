import { convergence, type Move } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { klondikeWins } from '#core/testing/knownAnswers';

/** The shortest known win in that draw. */
export const knownWin = (draw: 1 | 3) =>
  klondikeWins()
    .filter((game) => game.draw === draw)
    .sort((a, b) => a.moves.length - b.moves.length)[0]!;

export function convergenceWin(deal: number): Move[] {
  const solution = solve(convergence.deal(deal));
  if (solution.verdict !== 'winnable') throw new Error(`Deal ${deal} is ${solution.verdict}`);
  return solution.moves;
}

/** Legal at the start of deal 1, where pile 6 ends in A♥. */
export const ACE_HOME: Move = { from: 'tableau-6', to: 'foundation-2', count: 1 };
