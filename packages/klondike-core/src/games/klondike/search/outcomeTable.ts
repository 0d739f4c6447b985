import type { Board } from './board';

export const LOST = 1;
export const WON = 2;
type Outcome = typeof LOST | typeof WON;

/** Shards grow one at a time, so that no step of the search has to copy the whole table. */
const SHARDS = 32;
/** Two growths reach this many slots a shard, which is 17 MB in all. */
const MOST_SLOTS = 65_536;
/** Later outcomes are not kept. */
const MOST_IN_A_SHARD = 50_000;
const OFFSET_SHIFT = 26;
const REDEALS_SHIFT = 26;
const OUTCOME_SHIFT = 28;
const KEY_MASK = (1 << OUTCOME_SHIFT) - 1;

interface Shard {
  size: number;
  entries: Int32Array;
}

const newShard = (): Shard => ({ size: 0, entries: new Int32Array(2 * 256) });

function hashOf(a: number, b: number): number {
  let mixed = Math.imul(a, 0x9e3779b1);
  mixed = Math.imul((mixed ^ (mixed >>> 15)) + b, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8;
}

function find(entries: Int32Array, hash: number, a: number, b: number): number {
  for (let at = hash >> 4; ; at += 2) {
    at &= entries.length - 2;
    const second = entries[at + 1];
    if (!second || (entries[at] === a && (second & KEY_MASK) === b)) return at;
  }
}

function put(entries: Int32Array, a: number, second: number): void {
  const b = second & KEY_MASK;
  const at = find(entries, hashOf(a, b), a, b);
  entries[at] = a;
  entries[at + 1] = second;
}

function grown(old: Int32Array): Int32Array {
  const entries = new Int32Array(old.length * 16);
  for (let at = 0; at < old.length; at += 2) {
    const second = old[at + 1];
    if (second) put(entries, old[at] ?? 0, second);
  }
  return entries;
}

const firstWord = (board: Board): number =>
  board.unmovedA | (board.talon.offset(board) << OFFSET_SHIFT);

const secondWord = (board: Board): number => board.unmovedB | (board.redealsLeft << REDEALS_SHIFT);

/**
 * What is known of positions in a relaxed game, in open-addressed tables. An entry is the two
 * words of unmoved cards, with the talon's offset above the first, and the redeals left and the
 * outcome above the second.
 */
export class OutcomeTable {
  isFull = false;
  private readonly shards: Shard[] = [];

  /** `LOST`, `WON`, or 0 if nothing is known. */
  get(board: Board): number {
    const a = firstWord(board);
    const b = secondWord(board);
    const hash = hashOf(a, b);
    const { entries } = this.shardOf(hash);
    return (entries[find(entries, hash, a, b) + 1] ?? 0) >> OUTCOME_SHIFT;
  }

  /** The position must not be here yet. */
  add(board: Board, outcome: Outcome): void {
    if (this.isFull) return;
    const a = firstWord(board);
    const b = secondWord(board);
    const shard = this.shardOf(hashOf(a, b));
    put(shard.entries, a, b | (outcome << OUTCOME_SHIFT));
    const slots = shard.entries.length / 2;
    if (++shard.size > slots * 0.6 && slots < MOST_SLOTS) shard.entries = grown(shard.entries);
    this.isFull = shard.size >= MOST_IN_A_SHARD;
  }

  private shardOf(hash: number): Shard {
    return (this.shards[hash % SHARDS] ??= newShard());
  }
}
