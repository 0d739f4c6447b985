const BITS = 11;

/**
 * Moves that can be taken back make thousands of positions that are much alike. This gives a cost
 * that grows with how many of a kind the search has met, so that it looks elsewhere sooner. A kind
 * is a hash. Two that share a count change only the order of the search.
 */
export function crowding(weight: number): (kind: number) => number {
  const counts = new Int32Array(1 << BITS);
  return (kind) => {
    const at = Math.imul(kind, 0x9e3779b1) >>> (32 - BITS);
    const count = counts[at] ?? 0;
    counts[at] = count + 1;
    return Math.floor(weight * Math.sqrt(count));
  };
}
