import type { Board } from './board';
import { ALL, above, bitA, bitB, count, countKings, either, outnumbers } from './cardSets';

/**
 * Asks whether an unmoved card could leave its place, if the cards that have moved were first
 * arranged at will between the tableau and the foundations. It does not ask whether play can reach
 * that arrangement, so it may wrongly say yes, but never wrongly no.
 */
export class Arrangements {
  /** For each way that was found, the spare cards that it builds on the tableau: words A and B. */
  readonly ways: number[] = [];
  private found = 0;
  private most = 0;
  private room = 0;
  private cardA = 0;
  private cardB = 0;
  private fixedA = 0;
  private fixedB = 0;
  private baseA = 0;
  private baseB = 0;
  private spareA = 0;
  private spareB = 0;

  /** Finds up to `most` ways for the card to leave, and returns how many. */
  find(board: Board, card: number, most: number): number {
    this.cardA = bitA(card);
    this.cardB = bitB(card);
    this.spareA = board.unmovedA & board.talon.spareA;
    this.spareB = board.unmovedB & board.talon.spareB;
    this.fixedA = board.unmovedA & ~this.spareA & ~this.cardA;
    this.fixedB = board.unmovedB & ~this.spareB & ~this.cardB;
    this.baseA = board.baseA & ~this.cardA;
    this.baseB = board.baseB & ~this.cardB;
    this.room = 7 - count(board.baseA) - count(board.baseB);
    this.most = most;
    this.found = 0;
    this.complete(0, 0);
    return this.found;
  }

  /**
   * Given some cards that are built on the tableau, adds those that cannot be home and those that
   * must hold others up. Returns true when no more ways are wanted.
   */
  private complete(givenA: number, givenB: number): boolean {
    const { fixedA, fixedB, spareA, spareB } = this;
    const outA = fixedA | givenA | this.cardA;
    const outB = fixedB | givenB | this.cardB;
    const builtA = givenA | (above(outA, outB) & ~fixedA & ~spareA);
    const builtB = givenB | (above(outB, outA) & ~fixedB & ~spareB);
    if (countKings(builtA, builtB) > this.room) return false;

    // Pairs of twins that offer fewer places than there are cards built on them.
    const shortA = outnumbers((builtA << 2) & ALL, builtA | this.baseA);
    const shortB = outnumbers((builtB << 2) & ALL, builtB | this.baseB);
    const short = shortA | shortB;
    if (!short) {
      this.ways[this.found * 2] = builtA & spareA;
      this.ways[this.found * 2 + 1] = builtB & spareB;
      // No way is better than one that uses no spare card.
      return ++this.found === this.most || !((builtA & spareA) | (builtB & spareB));
    }
    const freeA = ALL & ~(fixedA | builtA);
    const freeB = ALL & ~(fixedB | builtB);
    if ((shortA & ~either(freeA)) | (shortB & ~either(freeB))) return false;

    // Lowest first, since a choice only ever affects higher ranks.
    const pair = (short & -short) * 3;
    const inA = (shortA & pair) !== 0;
    for (let twins = pair & (inA ? freeA : freeB); twins; twins &= twins - 1) {
      const twin = twins & -twins;
      if (inA ? this.complete(builtA | twin, builtB) : this.complete(builtA, builtB | twin)) {
        return true;
      }
    }
    return false;
  }
}
