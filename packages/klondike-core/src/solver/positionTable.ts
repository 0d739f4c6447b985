import type { Puzzle } from './puzzle';

// A record is these fields and then the key.
const HASH = 0;
const NEXT_IN_BUCKET = 1;
const BUCKET_HEAD = 2;
const PARENT = 3;
const STEP = 4;
/** Twice the number of steps from the start, plus one once the position has been visited. */
const STATE = 5;
const KEY = 6;

const PAGE_BITS = 9;
const IN_PAGE = (1 << PAGE_BITS) - 1;
const NO_PAGE = new Int32Array(0);

/**
 * Every position that a search has met, numbered from 1, with the step that led to it. It grows a
 * page at a time and uses linear hashing, which splits one bucket for each position added, so it
 * never pauses to copy or rehash.
 */
export class PositionTable {
  size = 0;
  private readonly puzzle: Puzzle;
  private readonly pages: Int32Array[] = [];
  private readonly recordWords: number;
  private readonly comparedWords: number;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.recordWords = KEY + puzzle.key.length;
    this.comparedWords = puzzle.key.length - Number(!!puzzle.countsDraws);
    this.addPage();
  }

  get bytesPerPosition(): number {
    return this.recordWords * 4;
  }

  /**
   * Records the puzzle's board as reached from `parent`, which is 0 for the start. Returns its
   * number, or 0 if it was already reached with no more draws.
   */
  add(parent: number, step: number): number {
    const { key } = this.puzzle;
    const last = key.length - 1;
    let hash = 0;
    for (let word = 0; word < this.comparedWords; word++) {
      hash = Math.imul(hash ^ (key[word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let position = this.find(hash);
    if (position && this.read(position, KEY + last) <= (key[last] ?? 0)) return 0;
    position ||= this.append(hash);

    const page = this.pages[position >> PAGE_BITS] ?? NO_PAGE;
    const at = (position & IN_PAGE) * this.recordWords;
    page[at + PARENT] = parent;
    page[at + STEP] = step;
    page[at + STATE] = parent && 2 * (this.depthOf(parent) + 1);
    for (let word = 0; word <= last; word++) page[at + KEY + word] = key[word] ?? 0;
    return position;
  }

  /** Puts the puzzle at that position. */
  load(position: number): void {
    const { key } = this.puzzle;
    const page = this.pages[position >> PAGE_BITS] ?? NO_PAGE;
    const at = (position & IN_PAGE) * this.recordWords + KEY;
    for (let word = 0; word < key.length; word++) key[word] = page[at + word] ?? 0;
    this.puzzle.load();
  }

  /** Marks the position as visited, and says whether that is new. */
  visit(position: number): boolean {
    const state = this.read(position, STATE);
    this.write(position, STATE, state | 1);
    return !(state & 1);
  }

  depthOf(position: number): number {
    return this.read(position, STATE) >> 1;
  }

  /** The steps that led from the start to this position. */
  stepsTo(position: number): number[] {
    const steps: number[] = [];
    for (let at = position; this.read(at, PARENT); at = this.read(at, PARENT)) {
      steps.push(this.read(at, STEP));
    }
    return steps.reverse();
  }

  private read(position: number, field: number): number {
    const page = this.pages[position >> PAGE_BITS] ?? NO_PAGE;
    return page[(position & IN_PAGE) * this.recordWords + field] ?? 0;
  }

  private write(position: number, field: number, value: number): void {
    const page = this.pages[position >> PAGE_BITS] ?? NO_PAGE;
    page[(position & IN_PAGE) * this.recordWords + field] = value;
  }

  private addPage(): void {
    this.pages.push(new Int32Array(this.recordWords << PAGE_BITS));
  }

  private find(hash: number): number {
    const { key } = this.puzzle;
    let position = this.read(this.bucketOf(hash), BUCKET_HEAD);
    while (position) {
      const page = this.pages[position >> PAGE_BITS] ?? NO_PAGE;
      const at = (position & IN_PAGE) * this.recordWords;
      if (page[at + HASH] === hash) {
        let word = 0;
        while (word < this.comparedWords && page[at + KEY + word] === key[word]) word++;
        if (word === this.comparedWords) return position;
      }
      position = page[at + NEXT_IN_BUCKET] ?? 0;
    }
    return 0;
  }

  /** Adds a record, and with it a bucket that takes its share of an older one. */
  private append(hash: number): number {
    const position = ++this.size;
    if (!(position & IN_PAGE)) this.addPage();
    const split = position ^ (1 << (31 - Math.clz32(position)));
    let moving = this.read(split, BUCKET_HEAD);
    this.write(split, BUCKET_HEAD, 0);
    while (moving) {
      const next = this.read(moving, NEXT_IN_BUCKET);
      this.link(moving, this.read(moving, HASH));
      moving = next;
    }
    this.write(position, HASH, hash);
    this.link(position, hash);
    return position;
  }

  /** There are `size + 1` buckets, and record n holds the head of bucket n. */
  private bucketOf(hash: number): number {
    const mask = -1 >>> Math.clz32(this.size | 1);
    const bucket = hash & mask;
    return bucket > this.size ? bucket & (mask >> 1) : bucket;
  }

  private link(position: number, hash: number): void {
    const bucket = this.bucketOf(hash);
    this.write(position, NEXT_IN_BUCKET, this.read(bucket, BUCKET_HEAD));
    this.write(bucket, BUCKET_HEAD, position);
  }
}
