import { SAVED_SIZE, type Board } from './board';

// A record is a saved board and then these.
const ORIGIN = SAVED_SIZE - 1;
const NEXT_IN_BUCKET = ORIGIN + 1;
const BUCKET_HEAD = ORIGIN + 2;
const RECORD = ORIGIN + 3;

/** Three growths hold this many, in 42 MB. */
export const MOST_POSITIONS = 1_000_000;

const hash = (a: number, b: number, c: number, d: number): number => {
  let mixed = Math.imul(a, 0x9e3779b1) + b;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + c;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) + d;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f);
  return mixed ^ (mixed >>> 15);
};

/**
 * Every position met, numbered from 1, with the step that led to it. It uses linear hashing, which
 * splits one bucket for each position added, so that it never pauses to rehash.
 */
export class PositionTable {
  size = 0;
  private records = new Int32Array(600 * RECORD);

  /** Adds the board's position and returns its number, or 0 if it is already here. */
  add(board: Board, parent: number, step: number): number {
    const { homeA, homeB, unmovedA, unmovedB, talon } = board;
    // With no limit on passes, any other waste reaches all that a waste with no offset does.
    const anyWaste = !talon.isLimited && !talon.offset(board);
    const waste = board.waste | (board.redealsLeft << 6);
    if ((this.size + 2) * RECORD > this.records.length) this.grow();
    const { records } = this;
    const head = this.bucketOf(hash(homeA, homeB, unmovedA, unmovedB));
    for (let at = records[head] ?? 0; at; at = records[at + NEXT_IN_BUCKET] ?? 0) {
      if (
        records[at + 2] === unmovedA &&
        records[at + 3] === unmovedB &&
        records[at] === homeA &&
        records[at + 1] === homeB &&
        (anyWaste || records[at + 6] === waste)
      ) {
        return 0;
      }
    }
    const at = ++this.size * RECORD;
    board.save(records, at);
    records[at + ORIGIN] = parent * 128 + step;
    this.link(at, head);
    this.splitBucket();
    return this.size;
  }

  load(board: Board, position: number): void {
    board.load(this.records, position * RECORD);
  }

  /** The steps that led from the first position to this one. */
  stepsTo(position: number): number[] {
    const steps: number[] = [];
    while (position > 1) {
      const origin = this.records[position * RECORD + ORIGIN] ?? 0;
      steps.push(origin & 127);
      position = origin >> 7;
    }
    return steps.reverse();
  }

  /** There are `size + 1` buckets, and record n holds the head of bucket n. */
  private bucketOf(hashed: number): number {
    const mask = -1 >>> Math.clz32(this.size | 1);
    const bucket = hashed & mask;
    return (bucket > this.size ? bucket & (mask >> 1) : bucket) * RECORD + BUCKET_HEAD;
  }

  private link(at: number, head: number): void {
    this.records[at + NEXT_IN_BUCKET] = this.records[head] ?? 0;
    this.records[head] = at;
  }

  private splitBucket(): void {
    const { records, size } = this;
    const head = (size ^ (1 << (31 - Math.clz32(size)))) * RECORD + BUCKET_HEAD;
    let at = records[head] ?? 0;
    records[head] = 0;
    while (at) {
      const next = records[at + NEXT_IN_BUCKET] ?? 0;
      const hashed = hash(
        records[at] ?? 0,
        records[at + 1] ?? 0,
        records[at + 2] ?? 0,
        records[at + 3] ?? 0,
      );
      this.link(at, this.bucketOf(hashed));
      at = next;
    }
  }

  private grow(): void {
    const larger = new Int32Array(this.records.length * 12);
    larger.set(this.records);
    this.records = larger;
  }
}
