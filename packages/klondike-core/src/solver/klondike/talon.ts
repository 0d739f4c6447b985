import type { KlondikePosition } from '../../klondike/rules';
import { pileOf } from '../../solitaire/piles';
import { NO_CARD, bitA, bitB, codeOf, count, has } from './cardSets';

/** What changes about a talon: which of its cards are left, and how many of those are in the waste. */
interface TalonState {
  unmovedA: number;
  unmovedB: number;
  waste: number;
}

/**
 * The waste and then the stock, in the order that a pass turns them. Drawing is not a move to the
 * search, which plays any card that drawing can reach.
 *
 * Only the first `inOrder` cards wait for their turn. The rest are spare: always at hand. That is
 * exact in draw one, and makes draw three easier than it is.
 */
export class Talon {
  readonly draw: number;
  readonly allA: number = 0;
  readonly allB: number = 0;
  readonly orderedA: number = 0;
  readonly orderedB: number = 0;
  readonly spareA: number;
  readonly spareB: number;
  private readonly order: number[];
  private readonly beforeA = new Int32Array(64);
  private readonly beforeB = new Int32Array(64);
  private readonly scratch = new Int8Array(53);

  constructor(position: KlondikePosition, inOrder: number) {
    const stock = [...pileOf(position, 'stock')].reverse();
    const cards = [...pileOf(position, 'waste'), ...stock].map(codeOf);
    this.draw = position.options.draw;
    this.order = cards.slice(0, inOrder);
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

  /** The waste's size if this pass reaches cards that the next will not, and otherwise 0. */
  offset(state: TalonState): number {
    return state.waste % this.draw && state.waste < this.size(state) ? state.waste : 0;
  }

  last({ unmovedA, unmovedB }: TalonState): number {
    for (let index = this.order.length - 1; index >= 0; index--) {
      const card = this.order[index] ?? 0;
      if (has(unmovedA, unmovedB, card)) return card;
    }
    return NO_CARD;
  }

  /** How many draws and turnings-over bring the card to the top of the waste, or `Infinity`. */
  drawsTo(state: TalonState, card: number): number {
    const { draw } = this;
    const size = this.size(state);
    const place = this.cardsBefore(state, card) + 1;
    const ahead = place - state.waste;
    if (ahead >= 0 && (ahead % draw === 0 || place === size)) return Math.ceil(ahead / draw);
    return place % draw ? Infinity : Math.ceil((size - state.waste) / draw) + 1 + place / draw;
  }

  /** Writes the cards that drawing can reach into `list` from `end` on, the nearest first. Returns the new end. */
  listReachable({ unmovedA, unmovedB, waste }: TalonState, list: Int32Array, end: number): number {
    const { draw, scratch } = this;
    let size = 0;
    for (const card of this.order) if (has(unmovedA, unmovedB, card)) scratch[++size] = card;
    for (let place = waste || draw; place < size; place += draw) list[end++] = scratch[place] ?? 0;
    if (size) list[end++] = scratch[size] ?? 0;
    const seenFrom = waste % draw ? size : Math.min(waste, size);
    for (let place = draw; place < seenFrom; place += draw) list[end++] = scratch[place] ?? 0;
    return end;
  }
}
