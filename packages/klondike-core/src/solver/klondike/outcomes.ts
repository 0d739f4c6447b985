import type { Board } from './board';
import { ALL } from './cardSets';

export const LOST = 1;
export const WON = 2;
export type Outcome = typeof LOST | typeof WON;

/** Three growths hold this many, in 17 MB. Later outcomes are not kept. */
const MOST_OUTCOMES = 1_600_000;
const OUTCOME_SHIFT = 26;

/**
 * What is known of positions in a relaxed game, in an open-addressed table. An entry is the two
 * words of unmoved cards, with the talon's offset above the first and the outcome above the second.
 */
export class Outcomes {
  private size = 0;
  private entries = new Int32Array(2 * 512);

  get isFull(): boolean {
    return this.size >= MOST_OUTCOMES;
  }

  /** `LOST`, `WON`, or 0 if nothing is known. */
  get(board: Board): number {
    const at = this.find(this.firstWord(board), board.unmovedB);
    return (this.entries[at + 1] ?? 0) >> OUTCOME_SHIFT;
  }

  /** The position must not be here yet. */
  add(board: Board, outcome: Outcome): void {
    if (this.isFull) return;
    this.put(this.firstWord(board), board.unmovedB | (outcome << OUTCOME_SHIFT));
    const slots = this.entries.length / 2;
    if (++this.size > slots * 0.6 && slots < MOST_OUTCOMES) this.grow();
  }

  private firstWord(board: Board): number {
    return board.unmovedA | (board.talon.offset(board) << OUTCOME_SHIFT);
  }

  private put(a: number, b: number): void {
    const at = this.find(a, b & ALL);
    this.entries[at] = a;
    this.entries[at + 1] = b;
  }

  private find(a: number, b: number): number {
    const { entries } = this;
    let mixed = Math.imul(a, 0x9e3779b1);
    mixed = Math.imul((mixed ^ (mixed >>> 15)) + b, 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
    for (let at = mixed >>> 8; ; at += 2) {
      at &= entries.length - 2;
      const second = entries[at + 1];
      if (!second || (entries[at] === a && (second & ALL) === b)) return at;
    }
  }

  private grow(): void {
    const old = this.entries;
    this.entries = new Int32Array(old.length * 16);
    for (let at = 0; at < old.length; at += 2) {
      const second = old[at + 1];
      if (second) this.put(old[at] ?? 0, second);
    }
  }
}
