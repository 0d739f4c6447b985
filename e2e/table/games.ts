import { convergence, type Move, type Position } from 'klondike-core';
import { solve } from 'klondike-core/solver';
import { klondikeWins } from '#core/testing/knownAnswers';

/** The shortest known win in that draw. */
export const knownWin = (draw: 1 | 3) =>
  klondikeWins()
    .filter((game) => game.draw === draw)
    .sort((a, b) => a.moves.length - b.moves.length)[0]!;

export function winFrom(position: Position): Move[] {
  const solution = solve(position);
  if (solution.verdict !== 'winnable') throw new Error(`The position is ${solution.verdict}`);
  return solution.moves;
}

export const convergenceWin = (deal: number): Move[] => winFrom(convergence.deal(deal));

/** Legal at the start of deal 1, where pile 6 ends in A♥. */
export const ACE_HOME: Move = { from: 'tableau-6', to: 'foundation-2', count: 1 };
