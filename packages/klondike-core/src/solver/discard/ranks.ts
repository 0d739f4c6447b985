// Two tests by the ranks alone, for a game in which each card goes on a rank next to its own.

/** Whether steps from one rank to the next lead from `starts` to all of `ranks`. Both are bit sets. */
export function areConnected(ranks: number, starts: number, isRing: boolean): boolean {
  let reached = starts;
  for (let before = 0; reached !== before;) {
    before = reached;
    const round = isRing ? (reached >> 12) | (reached << 12) : 0;
    reached |= ((reached << 1) | (reached >> 1) | round) & ranks;
  }
  return (ranks & ~reached) === 0;
}

/**
 * Each card needs a card of its own to go on. The fives and sevens, say, need as many fours, sixes
 * and eights. This is the least number to spare in any such series, so below 0 the game is lost.
 * `wanted` counts the cards to play by rank, and `offered` those that can still be on top.
 */
export function leastSpare(wanted: Int32Array, offered: Int32Array, isRing: boolean): number {
  let least = Infinity;
  // On a ring, steps of two pass every rank in one round, and a series may begin anywhere in it.
  for (let first = 0; first < (isRing ? 1 : 2); first++) {
    let spare = Infinity;
    for (let at = first; at < (isRing ? 52 : 13); at += 2) {
      const rank = at % 13;
      const below = rank > 0 || isRing ? (offered[(rank + 12) % 13] ?? 0) : 0;
      const above = rank < 12 || isRing ? (offered[(rank + 1) % 13] ?? 0) : 0;
      spare = Math.min(spare, below) + above - (wanted[rank] ?? 0);
      least = Math.min(least, spare);
    }
  }
  return least;
}
