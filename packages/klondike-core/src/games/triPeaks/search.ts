import { pileOf } from '../../solitaire/piles';
import type { Move } from '../../solitaire/types';
import { bestFirst } from '../../solver/bestFirst';
import type { Puzzle } from '../../solver/puzzle';
import { createSearch } from '../../solver/search';
import type { Search } from '../../solver/types';
import { placesOver, type TriPeaksPosition } from './triPeaks';

const PLACES = 28;
// The words of the key.
const LEFT = 0;
const WASTE = 1;
const DRAWN = 2;

/** The king and the ace are neighbours too. An empty waste, with value 0, takes any card. */
const fits = (value: number, onto: number): boolean =>
  onto === 0 || Math.abs(value - onto) % 11 === 1;

/**
 * TriPeaks as the places that are left and the value on the waste. A step is a place, and takes in
 * the fewest draws that let its card be played, since more would only use up the stock.
 */
export class Board implements Puzzle {
  readonly key = new Int32Array(3);
  readonly countsDraws = true;
  private readonly loaded = new Int32Array(3);
  private readonly values: number[] = [];
  private readonly blockers: number[] = [];
  /** The values of the stock, in the order of drawing. */
  private readonly stock: number[];

  constructor(position: TriPeaksPosition) {
    let left = 0;
    for (let place = 0; place < PLACES; place++) {
      const [card] = pileOf(position, `peak-${place + 1}`);
      if (card) left |= 1 << place;
      this.values.push(card?.value ?? 0);
      this.blockers.push(placesOver(place).reduce((all, over) => all | (1 << over), 0));
    }
    this.stock = pileOf(position, 'stock')
      .map(({ value }) => value)
      .reverse();
    this.key.set([left, pileOf(position, 'waste').at(-1)?.value ?? 0, 0]);
    this.load();
  }

  load(): void {
    this.loaded.set(this.key);
  }

  reset(): void {
    this.key.set(this.loaded);
  }

  isWon(): boolean {
    return this.key[LEFT] === 0;
  }

  steps(): number[] {
    const left = this.key[LEFT] ?? 0;
    const steps: number[] = [];
    for (let place = 0; place < PLACES; place++) {
      const isFree = left & (1 << place) && !(left & (this.blockers[place] ?? 0));
      if (isFree && this.drawsBefore(place) >= 0) steps.push(place);
    }
    return steps;
  }

  play(place: number): void {
    const { key } = this;
    key[DRAWN] = (key[DRAWN] ?? 0) + this.drawsBefore(place);
    key[LEFT] = (key[LEFT] ?? 0) ^ (1 << place);
    key[WASTE] = this.values[place] ?? 0;
  }

  /** How many cards must be drawn before this one fits, or -1 if it never will. */
  drawsBefore(place: number): number {
    const value = this.values[place] ?? 0;
    if (fits(value, this.key[WASTE] ?? 0)) return 0;
    const drawn = this.key[DRAWN] ?? 0;
    for (let next = drawn; next < this.stock.length; next++) {
      if (fits(value, this.stock[next] ?? 0)) return next - drawn + 1;
    }
    return -1;
  }

  /** Counting draws as well as cards favours long streaks, which also score best. */
  estimate(): number {
    let cards = 0;
    for (let left = this.key[LEFT] ?? 0; left; left &= left - 1) cards++;
    return cards + (this.key[DRAWN] ?? 0);
  }
}

export function toMoves(position: TriPeaksPosition, places: readonly number[]): Move[] {
  const board = new Board(position);
  return places.flatMap((place) => {
    const draws = Array.from({ length: board.drawsBefore(place) }, () => 'stock');
    board.play(place);
    return [...draws, `peak-${place + 1}`].map((from) => ({ from, to: 'waste', count: 1 }));
  });
}

/** A resumable, exact search of any TriPeaks position. It sees the face-down cards. */
export function createTriPeaksSearch(position: TriPeaksPosition): Search {
  const board = new Board(position);
  return createSearch({
    find: bestFirst(board, [{ estimate: () => board.estimate(), stepCost: 0 }]),
    toMoves: (places) => toMoves(position, places),
  });
}
