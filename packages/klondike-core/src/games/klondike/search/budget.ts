import { createRandom } from '../../../cards/random';

/** About a millisecond of work. */
const ATTEMPT = 512;
/** Attempts grow to that by this much, since code that has not been compiled yet is far slower. */
const WARM_UP = 24;
/** The first attempts try bases and then the nearest cards of the talon, which makes short lines. */
const NATURAL_ATTEMPTS = 26;

/**
 * The positions that the relaxed games may visit in one attempt, and the order in which they try
 * moves. Each attempt starts again from the top in a new order, so that none is stuck under one bad
 * move. Little is done twice, because what was decided is remembered.
 */
export class Budget {
  private allowed = 0;
  private left = 0;
  private attempts = 0;
  private readonly random = createRandom(1);

  begin(): void {
    this.left = this.allowed = Math.min(ATTEMPT, ++this.attempts * WARM_UP);
  }

  /** Positions visited in this attempt. */
  get spent(): number {
    return this.allowed - Math.max(0, this.left);
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Pays for one position, if it can. */
  spend(): boolean {
    return --this.left >= 0;
  }

  /** Which of `count` choices to try first. */
  pick(count: number): number {
    return count > 1 && this.attempts > NATURAL_ATTEMPTS ? Math.floor(this.random() * count) : 0;
  }

  shuffle(list: Int32Array, first: number, end: number): void {
    for (let index = first; index < end - 1; index++) {
      const other = index + this.pick(end - index);
      const held = list[index] ?? 0;
      list[index] = list[other] ?? 0;
      list[other] = held;
    }
  }
}
