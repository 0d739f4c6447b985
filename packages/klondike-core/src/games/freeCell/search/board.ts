import { SUITS, type StandardCard } from '../../../cards/card';
import { kindOf } from '../../../solitaire/piles';
import type { ReplayablePuzzle } from '../../../solver/puzzle';
import type { FreeCellPosition } from '../freeCell';

// Cards are numbered rank by rank from the aces, 0 to 51. These are the other places to lie.
export const FLOOR = 52;
export const CELL = 53;
export const HOME = 54;
const NO_CARD = 55;

const COLUMNS = 8;

/** What each obstacle adds to the estimate. Tuned on deals from 50,001. */
const COST = {
  notHome: 5,
  inCell: 26,
  kingOnFloor: 8,
  /** A queen at the foot of a column. Each four ranks lower add one. */
  onFloor: 21,
  /** A card that lies on one that it does not build on. */
  stray: 6,
  strayOverLower: 8,
  /** Each card that lies over the next one for a foundation. */
  overWanted: 3,
};

export const numberOfCard = (card: StandardCard): number =>
  (card.value - 1) * 4 + SUITS.indexOf(card.suit);

/** Hearts and diamonds are suits 1 and 2, so adding one sets the same bit in both. */
const buildsOn = (card: number, beneath: number): boolean =>
  beneath < FLOOR && beneath >> 2 === (card >> 2) + 1 && (((card + 1) ^ (beneath + 1)) & 2) !== 0;

/** A card, with the run that it leads, goes onto another card, the `FLOOR`, a `CELL` or `HOME`. */
const stepOf = (card: number, onto: number): number => (card << 6) | onto;

/** No move brings a card back from home, or onto one that it does not build on. */
const isLasting = (card: number, place: number): boolean =>
  place === HOME || (place < FLOOR && !buildsOn(card, place));

const markOf = (card: number, place: number): number => {
  const step = stepOf(card, place);
  return Math.imul(step * step, 0x85ebca6b) >>> 3;
};

function costOfStray(card: number, under: readonly number[]): number {
  const lowestRank = Math.min(...under) >> 2;
  return (lowestRank < card >> 2 ? COST.strayOverLower : COST.stray) + Number(lowestRank < 5);
}

/**
 * FreeCell as what each card lies on. Which column or cell is which plays no part, so positions
 * that differ only in that have the same key. Every step ends with the safe foundation moves.
 */
export class Board implements ReplayablePuzzle {
  readonly key = new Int32Array(13);
  private readonly beneath = new Uint8Array(this.key.buffer);
  private readonly above = new Uint8Array(56).fill(NO_CARD);
  /** How many cards of each suit are home. */
  private readonly home = new Uint8Array(4);
  /** How many cards lie on the `FLOOR`, in a `CELL` and at `HOME`. */
  private readonly counts = new Uint8Array(3);
  /** What each card adds to the estimate by lying on each place, indexed like a step. */
  private readonly costs = new Uint8Array(52 << 6);
  private cost = 0;
  /** A hash that only moves which cannot be taken back will change. */
  signature = 0;
  /** The steps that take back every move since the last load, the latest last. */
  private readonly trail: number[] = [];
  private readonly freeCells: number;

  constructor({ piles, options }: FreeCellPosition) {
    const { beneath, costs } = this;
    this.freeCells = options.freeCells;
    beneath.fill(HOME);
    for (const [id, pile] of Object.entries(piles)) {
      if (kindOf(id) === 'foundation') continue;
      const cards = pile.map(numberOfCard);
      cards.forEach((card, row) => {
        const place = cards[row - 1] ?? (kindOf(id) === 'cell' ? CELL : FLOOR);
        beneath[card] = place;
        costs[stepOf(card, CELL)] = COST.inCell;
        costs[stepOf(card, FLOOR)] =
          card < 48 ? COST.onFloor + ((47 - card) >> 4) : COST.kingOnFloor;
        if (row === 0 || buildsOn(card, place)) return;
        // No move puts a card where it does not build, so this is worked out once.
        costs[stepOf(card, place)] = costOfStray(card, cards.slice(0, row));
      });
    }
    this.load();
  }

  load(): void {
    const { beneath, above, home, counts } = this;
    for (let card = 0; card < 52; card++) above[card] = NO_CARD;
    home[0] = home[1] = home[2] = home[3] = counts[0] = counts[1] = counts[2] = 0;
    this.cost = this.signature = this.trail.length = 0;
    for (let card = 0; card < 52; card++) this.put(card, beneath[card] ?? HOME);
  }

  reset(): void {
    while (this.trail.length > 0) this.relocate(this.trail.pop() ?? 0);
  }

  /** How far the board looks from a win. */
  estimate(): number {
    const { above, home } = this;
    let digging = 0;
    for (let suit = 0; suit < 4; suit++) {
      let card = above[(home[suit] ?? 0) * 4 + suit] ?? NO_CARD;
      for (; card !== NO_CARD; card = above[card] ?? NO_CARD) digging++;
    }
    return this.cost + COST.notHome * (52 - this.countOn(HOME)) + COST.overWanted * digging;
  }

  /** Falls for good when a card goes home, or leaves one that it does not build on. */
  remaining(): number {
    const strays = this.beneath.filter((place, card) => place < FLOOR && !buildsOn(card, place));
    return 52 - this.countOn(HOME) + strays.length;
  }

  isWon(): boolean {
    return this.countOn(HOME) === 52;
  }

  /**
   * A run moves only as its cards could move singly, so the single moves alone are complete. Runs
   * are listed to shorten the search, but only whole ones go to an empty column.
   */
  steps(): number[] {
    const { beneath, above, home } = this;
    const limit = this.runLimit();
    const hasCell = this.countOn(CELL) < this.freeCells;
    const hasColumn = this.countOn(FLOOR) < COLUMNS;
    const steps: number[] = [];
    for (let top = 0; top < 52; top++) {
      if (beneath[top] === HOME || above[top] !== NO_CARD) continue;
      if (hasCell && beneath[top] !== CELL) steps.push(stepOf(top, CELL));
      for (let card = top, length = 1; length <= limit; length++) {
        const place = beneath[card] ?? HOME;
        const leadsRun = !buildsOn(card, place);
        if (hasColumn && place !== FLOOR && (length === 1 || leadsRun) && length * 2 <= limit) {
          steps.push(stepOf(card, FLOOR));
        }
        for (let onto = (card | 3) + 1, last = onto + 3; onto <= last; onto++) {
          if (this.takes(onto, card)) steps.push(stepOf(card, onto));
        }
        if (leadsRun) break;
        card = place;
      }
      if (home[top & 3] === top >> 2) steps.push(stepOf(top, HOME));
    }
    return steps;
  }

  play(step: number): void {
    this.move(step);
    this.settle();
  }

  tryStep(step: number): boolean {
    const [card, onto] = [step >> 6, step & 63];
    const length = this.runLedBy(card);
    if (length === 0 || this.beneath[card] === onto) return false;
    let isLegal: boolean;
    if (onto === HOME) isLegal = length === 1 && this.home[card & 3] === card >> 2;
    else if (onto === CELL) isLegal = length === 1 && this.countOn(CELL) < this.freeCells;
    else if (onto === FLOOR)
      isLegal = this.countOn(FLOOR) < COLUMNS && length * 2 <= this.runLimit();
    else isLegal = this.takes(onto, card) && length <= this.runLimit();
    if (isLegal) this.play(step);
    return isLegal;
  }

  /** Makes every safe foundation move. */
  settle(): void {
    for (let step = this.safeStep(); step >= 0; step = this.safeStep()) this.move(step);
  }

  /**
   * A foundation move that cannot lose the game, or -1. A card is only ever needed as a place for
   * the two below it of the other colour. It is safe once those are home, and those moves come
   * first because the table makes them by itself. It is also safe if they could go home whenever
   * they could move, and so could any card that might be put on them.
   */
  safeStep(): number {
    const { home, above } = this;
    let step = -1;
    for (let suit = 0; suit < 4; suit++) {
      const rank = home[suit] ?? 0;
      const card = rank * 4 + suit;
      if (rank === 13 || above[card] !== NO_CARD) continue;
      const otherColour = Math.min(home[suit ^ 1] ?? 0, home[suit ^ 2] ?? 0);
      if (rank < 2 || otherColour >= rank) return stepOf(card, HOME);
      if (otherColour >= rank - 1 && (home[suit ^ 3] ?? 0) >= rank - 2) step = stepOf(card, HOME);
    }
    return step;
  }

  /** Makes one move and nothing after it. */
  move(step: number): void {
    this.trail.push(stepOf(step >> 6, this.beneath[step >> 6] ?? HOME));
    this.relocate(step);
  }

  private relocate(step: number): void {
    const card = step >> 6;
    const from = this.beneath[card] ?? HOME;
    if (from < FLOOR) this.above[from] = NO_CARD;
    else this.counts[from - FLOOR] = this.countOn(from) - 1;
    if (from === HOME) this.home[card & 3] = card >> 2;
    if (isLasting(card, from)) this.signature ^= markOf(card, from);
    this.cost -= this.costs[stepOf(card, from)] ?? 0;
    this.put(card, step & 63);
  }

  private put(card: number, onto: number): void {
    if (onto < FLOOR) this.above[onto] = card;
    else this.counts[onto - FLOOR] = this.countOn(onto) + 1;
    if (onto === HOME) this.home[card & 3] = (card >> 2) + 1;
    this.cost += this.costs[stepOf(card, onto)] ?? 0;
    if (isLasting(card, onto)) this.signature ^= markOf(card, onto);
    this.beneath[card] = onto;
  }

  private countOn(place: number): number {
    return this.counts[place - FLOOR] ?? 0;
  }

  private runLimit(): number {
    return (this.freeCells - this.countOn(CELL) + 1) << (COLUMNS - this.countOn(FLOOR));
  }

  private takes(onto: number, card: number): boolean {
    return (
      buildsOn(card, onto) && this.above[onto] === NO_CARD && (this.beneath[onto] ?? HOME) <= FLOOR
    );
  }

  /** The length of the run that the card leads, or 0 if it cannot be lifted. */
  private runLedBy(card: number): number {
    if (this.beneath[card] === HOME) return 0;
    for (let length = 1, top = card; ; length++) {
      const next = this.above[top] ?? NO_CARD;
      if (next === NO_CARD) return length;
      if (!buildsOn(next, top)) return 0;
      top = next;
    }
  }
}
