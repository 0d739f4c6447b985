import type { KlondikePosition } from '../klondike';
import { redealsLeft, talonOf } from '../stock';
import { NO_CARD, bitA, bitB, codeOf, count, has } from './cardSets';

/** What changes about a talon: which cards are left, how many are in the waste, and the redeals. */
interface TalonState {
  unmovedA: number;
  unmovedB: number;
  waste: number;
  redealsLeft: number;
}

/**
 * The waste and the stock as one list. A step takes any card that drawing can reach, and includes
 * the draws. With a limit on passes it takes the card in this pass if it can, and otherwise uses up
 * a redeal. Drawing sooner or further than that never helps.
 *
 * Only the first `inOrder` cards wait for their turn. The rest are spare: always at hand. That is
 * exact for a reserve, and makes any other talon easier than it is.
 */
export class Talon {
  readonly draw: number;
  /** Whether the passes are limited. */
  readonly isLimited: boolean;
  /** Whether every card can be had at any time, as in draw one with no limit on passes. */
  readonly isReserve: boolean;
  allA = 0;
  allB = 0;
  orderedA = 0;
  orderedB = 0;
  spareA = 0;
  spareB = 0;
  /** The ordered cards that `listRemaining` last found, from index 1. */
  readonly remaining = new Int8Array(53);
  private order: number[] = [];
  /** The set of the ordered cards that come before each one. */
  readonly beforeA = new Int32Array(64);
  readonly beforeB = new Int32Array(64);

  constructor(
    position: KlondikePosition,
    private readonly inOrder: number,
  ) {
    this.draw = position.options.draw;
    this.isLimited = redealsLeft(position) !== undefined;
    this.isReserve = this.draw === 1 && !this.isLimited;
    this.setCards(talonOf(position).map(codeOf));
  }

  setCards(cards: readonly number[]): void {
    this.order = cards.slice(0, this.inOrder);
    this.allA = this.allB = this.orderedA = this.orderedB = 0;
    for (const card of cards) {
      this.allA |= bitA(card);
      this.allB |= bitB(card);
    }
    for (const card of this.order) {
      this.beforeA[card] = this.orderedA;
      this.beforeB[card] = this.orderedB;
      this.orderedA |= bitA(card);
      this.orderedB |= bitB(card);
    }
    this.spareA = this.allA & ~this.orderedA;
    this.spareB = this.allB & ~this.orderedB;
  }

  size({ unmovedA, unmovedB }: TalonState): number {
    return count(unmovedA & this.orderedA) + count(unmovedB & this.orderedB);
  }

  cardsBefore({ unmovedA, unmovedB }: TalonState, card: number): number {
    return (
      count(unmovedA & (this.beforeA[card] ?? 0)) + count(unmovedB & (this.beforeB[card] ?? 0))
    );
  }

  /**
   * The waste's size where it matters, and otherwise 0. With no limit on passes it matters only if
   * this pass reaches cards that the next will not.
   */
  offset(state: TalonState): number {
    if (this.isLimited) return Math.min(state.waste, this.size(state));
    return state.waste % this.draw && state.waste < this.size(state) ? state.waste : 0;
  }

  last({ unmovedA, unmovedB }: TalonState): number {
    for (let index = this.order.length - 1; index >= 0; index--) {
      const card = this.order[index] ?? 0;
      if (has(unmovedA, unmovedB, card)) return card;
    }
    return NO_CARD;
  }

  /** Whether drawing reaches the card in that place, counted from 1, with no redeal. */
  isInThisPass(state: TalonState, place: number): boolean {
    const ahead = place - state.waste;
    return (ahead >= 0 && ahead % this.draw === 0) || place === this.size(state);
  }

  canRedeal(state: TalonState): boolean {
    return !this.isLimited || state.redealsLeft > 0;
  }

  /** How many draws and redeals bring the card to the top of the waste, or `Infinity`. */
  drawsTo(state: TalonState, card: number): number {
    const { draw } = this;
    const place = this.cardsBefore(state, card) + 1;
    if (this.isInThisPass(state, place)) return Math.ceil((place - state.waste) / draw);
    if (place % draw || !this.canRedeal(state)) return Infinity;
    return Math.ceil((this.size(state) - state.waste) / draw) + 1 + place / draw;
  }

  /** Fills `remaining`, and returns how many cards it holds. */
  listRemaining({ unmovedA, unmovedB }: TalonState): number {
    const { remaining } = this;
    let size = 0;
    for (const card of this.order) if (has(unmovedA, unmovedB, card)) remaining[++size] = card;
    return size;
  }

  /** Writes the cards that drawing can reach into `list` from `end` on, the nearest first. Returns the new end. */
  listReachable(state: TalonState, list: Int32Array, end: number): number {
    const { draw, remaining } = this;
    const { waste } = state;
    const size = this.listRemaining(state);
    for (let place = waste || draw; place < size; place += draw)
      list[end++] = remaining[place] ?? 0;
    if (size) list[end++] = remaining[size] ?? 0;
    if (!this.canRedeal(state)) return end;
    const listedFrom = waste % draw ? size : Math.min(waste, size);
    for (let place = draw; place < listedFrom; place += draw) list[end++] = remaining[place] ?? 0;
    return end;
  }
}
