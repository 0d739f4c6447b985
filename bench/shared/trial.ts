import type { Move, Position } from 'klondike-core';
import { solve, type Solution } from 'klondike-core/solver';
import type { Rules } from '#core/testing/randomPlay';

/** The process's CPU time, which takes in the compiler's and the collector's threads. */
export function cpuTimeMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function solveTimed(
  position: Position,
  budgetMs = Infinity,
  shorten = true,
): { solution: Solution; cpuMs: number } {
  const start = cpuTimeMs();
  const solution = solve(position, { shorten, shouldStop: () => cpuTimeMs() - start > budgetMs });
  return { solution, cpuMs: cpuTimeMs() - start };
}

/** Whether the rules accept every move and end in a win. */
export function wins<Options>(
  rules: Rules<Options>,
  start: Position<Options>,
  moves: Move[],
): boolean {
  let position = start;
  for (const move of moves) {
    const next = rules.play(position, move);
    if (!next.ok) return false;
    position = next.value;
  }
  return rules.isWon(position);
}
