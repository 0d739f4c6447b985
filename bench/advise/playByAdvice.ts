import { klondike, type Move } from 'klondike-core';
import { advise, updateSeen } from 'klondike-core/solver';
import type { KlondikePosition } from '#core/games/klondike/klondike';
import { cpuTimeMs } from '../shared/trial';
import type { Forecast } from './calibration';

export interface Game {
  won: boolean;
  moves: Move[];
  hints: number;
  forecasts: Forecast[];
}

/** Follows `advise` to the end of a game. It knows nothing at the start, not even the stock. */
export function playByAdvice(
  start: KlondikePosition,
  { ms, maxNodes }: { ms?: number; maxNodes?: number },
): Game {
  let position = start;
  let seen = updateSeen([], start);
  const made: Move[] = [];
  const stated: Omit<Forecast, 'won'>[] = [];
  for (let hints = 1; ; hints++) {
    const deadline = cpuTimeMs() + (ms ?? 0);
    const shouldStop = ms ? (): boolean => cpuTimeMs() > deadline : undefined;
    const { moves, chance } = advise(position, { seen, maxNodes, shouldStop });
    // Chances that are exact would flatter the first and the last fifth.
    if (chance > 0 && chance < 1) stated.push({ chance, unknown: 52 - seen.length });
    if (!moves.length) {
      const won = klondike.isWon(position);
      return { won, moves: made, hints, forecasts: stated.map((each) => ({ ...each, won })) };
    }
    for (const move of moves) {
      const played = klondike.play(position, move);
      if (!played.ok) throw new Error(`The advice was refused: ${played.error.code}`);
      position = played.value;
      seen = updateSeen(seen, position);
      made.push(move);
    }
  }
}
