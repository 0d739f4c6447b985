import { cpuTimeMs } from '../shared/trial';

/** What the yardstick took on the machine that timed the peer. */
const PEER_YARDSTICK_MS = 435;

function xorshift(rounds: number): number {
  let state = 1;
  for (let round = 0; round < rounds; round++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return state;
}

/** Times 200 million rounds of xorshift32, best of three. `scale` turns the peer's times into ours. */
export function machineSpeed(): { yardstickMs: number; scale: number } {
  const times = [1, 2, 3].map(() => {
    const start = cpuTimeMs();
    // Reading the result keeps the compiler from dropping the loop.
    return xorshift(200_000_000) ? cpuTimeMs() - start : NaN;
  });
  const yardstickMs = Math.min(...times);
  return { yardstickMs, scale: yardstickMs / PEER_YARDSTICK_MS };
}
