import { pileIds, pileOf } from '../../solitaire/piles';
import type { Move, PileId } from '../../solitaire/types';
import { bestFirst } from '../../solver/bestFirst';
import type { Puzzle } from '../../solver/puzzle';
import { createSearch } from '../../solver/search';
import type { Search } from '../../solver/types';
import { placesOver, type PyramidPosition } from './pyramid';

const PLACES = 28;
const KING = 13;
const LAST_PASS = 2;
/** Slots below this are the pyramid's places. The talon's cards follow in the order of drawing. */
const TALON = 32;
/** The key's last word is the pass times this, plus the slot where the waste ends. */
const PASS = 128;
const TIME = 3;
/** How many draws it is worth to clear one card from the pyramid. */
const DRAWS_PER_CARD = 8;

/** Two slots whose cards leave together. If both are in the talon, the earlier comes first. */
const stepOf = (first: number, second: number): number => (first << 7) | second;

/**
 * Pyramid as the set of cards that are left. The talon, which is the waste and then the stock,
 * never changes its order, so drawing is no step: a pair is taken as soon as draws can reach it.
 * Removing a free king only ever helps, so the pyramid's go at once and the talon's are left out.
 */
export class Board implements Puzzle {
  readonly key = new Int32Array(4);
  readonly countsDraws = true;
  private readonly loaded = new Int32Array(4);
  /** Card values by slot. */
  private readonly values = new Uint8Array(TALON + 52);
  /** For each slot, the places that must be cleared before it is free. */
  private readonly blockers = new Int32Array(TALON + 52);
  private readonly slotsOf: number[][] = Array.from({ length: KING + 1 }, () => []);
  private readonly end: number;
  /** Some card in the pyramid can never have a partner. */
  private readonly isHopeless: boolean;

  constructor(position: PyramidPosition) {
    const put = (slot: number, value: number): void => {
      this.values[slot] = value;
      this.slotsOf[value]?.push(slot);
      this.toggle(slot);
    };
    for (let place = PLACES - 1; place >= 0; place--) {
      const [card] = pileOf(position, `pyramid-${place + 1}`);
      if (card) put(place, card.value);
      this.blockers[place] = placesOver(place)
        .filter((over) => this.has(over))
        .reduce((all, over) => all | (1 << over) | (this.blockers[over] ?? 0), 0);
    }
    const [waste = [], stock = []] = ['waste', 'stock'].map((pile) =>
      pileOf(position, pile).filter(({ value }) => value !== KING),
    );
    [...waste, ...stock.reverse()].forEach(({ value }, index) => put(TALON + index, value));
    this.end = TALON + waste.length + stock.length;
    this.key[TIME] = (position.redeals ?? 0) * PASS + this.after(TALON + waste.length);
    this.removeKings();
    this.isHopeless = [1, 2, 3, 4, 5, 6].some((value) => !this.canPair(value));
    this.load();
  }

  load(): void {
    this.loaded.set(this.key);
  }

  reset(): void {
    this.key.set(this.loaded);
  }

  isWon(): boolean {
    return this.key[0] === 0;
  }

  /** Every pair that can be taken now or after some draws. */
  pairs(): number[] {
    const pairs: number[] = [];
    const time = this.key[TIME] ?? 0;
    const firstInReach = time < LAST_PASS * PASS ? TALON : (time % PASS) - 1;
    for (let place = 0; place < PLACES; place++) {
      if (!this.isFree(place)) continue;
      for (const other of this.slotsOf[KING - (this.values[place] ?? 0)] ?? []) {
        const isInReach = other < TALON ? other > place : other >= firstInReach;
        if (isInReach && this.isFree(other)) pairs.push(stepOf(other, place));
      }
    }
    for (let slot = Math.max(TALON, firstInReach), before = 0; slot < this.end; slot++) {
      if (!this.has(slot)) continue;
      if (before && (this.values[before] ?? 0) + (this.values[slot] ?? 0) === KING) {
        pairs.push(stepOf(before, slot));
      }
      before = slot;
    }
    return pairs;
  }

  /** The pairs that leave a partner for every card of their two values in the pyramid. */
  steps(): number[] {
    if (this.isHopeless) return [];
    return this.pairs().filter((step) => {
      const [first, second] = [step >> 7, step & 127];
      this.toggle(first);
      this.toggle(second);
      const isHopeful = this.canPair(this.values[first] ?? 0);
      this.toggle(first);
      this.toggle(second);
      return isHopeful;
    });
  }

  play(step: number): void {
    const first = step >> 7;
    const time = this.key[TIME] ?? 0;
    this.toggle(first);
    this.toggle(step & 127);
    if (first >= TALON) {
      const pass = Math.floor(time / PASS) + Number(first < (time % PASS) - 1);
      this.key[TIME] = pass * PASS + this.after(first);
    }
    this.removeKings();
  }

  /** Whether the pyramid's cards of this value and of its partner can each have a mate of their own. */
  private canPair(value: number, next = 0, taken = 0): boolean {
    const slot = this.slotsOf[value]?.[next];
    const mates = this.slotsOf[KING - value] ?? [];
    if (slot === undefined) {
      return mates.every((mate, index) => mate >= TALON || !this.has(mate) || taken & (1 << index));
    }
    if (!this.has(slot)) return this.canPair(value, next + 1, taken);
    for (let index = 0; index < mates.length; index++) {
      const mate = mates[index] ?? 0;
      if (taken & (1 << index) || !this.has(mate)) continue;
      if (this.blocks(slot, mate) || this.blocks(mate, slot)) continue;
      if (this.canPair(value, next + 1, taken | (1 << index))) return true;
    }
    return slot >= TALON && this.canPair(value, next + 1, taken);
  }

  /** Weighs the cards left in the pyramid against the draws used up. */
  estimate(): number {
    const time = this.key[TIME] ?? 0;
    let cards = 0;
    for (let left = this.key[0] ?? 0; left; left &= left - 1) cards++;
    return (
      cards * DRAWS_PER_CARD + Math.floor(time / PASS) * (this.end - TALON) + (time % PASS) - TALON
    );
  }

  private has(slot: number): boolean {
    return ((this.key[slot >> 5] ?? 0) & (1 << slot)) !== 0;
  }

  private toggle(slot: number): void {
    this.key[slot >> 5] = (this.key[slot >> 5] ?? 0) ^ (1 << slot);
  }

  private isFree(slot: number): boolean {
    return this.has(slot) && !((this.key[0] ?? 0) & (this.blockers[slot] ?? 0));
  }

  private blocks(slot: number, other: number): boolean {
    return slot < TALON && ((this.blockers[other] ?? 0) & (1 << slot)) !== 0;
  }

  /** The slot that follows the last talon card before `slot`, so that each split has one number. */
  private after(slot: number): number {
    while (slot > TALON && !this.has(slot - 1)) slot--;
    return slot;
  }

  /** Kings are listed from the bottom row up, so one pass finds those that free each other. */
  private removeKings(): void {
    for (const place of this.slotsOf[KING] ?? []) if (this.isFree(place)) this.toggle(place);
  }
}

/** The steps as moves, with the draws and the kings put in. */
export function toMoves(position: PyramidPosition, steps: readonly number[]): Move[] {
  const places = pileIds('pyramid', PLACES).map((id) => pileOf(position, id)[0]);
  const waste = [...pileOf(position, 'waste')];
  const stock = [...pileOf(position, 'stock')];
  const talon = [...waste, ...[...stock].reverse()].filter(({ value }) => value !== KING);
  const moves: Move[] = [];

  function discardKings(): void {
    for (let place = PLACES - 1; place >= 0; place--) {
      if (places[place]?.value !== KING || placesOver(place).some((over) => places[over])) continue;
      moves.push({ from: take(place), to: 'discard', count: 1 });
    }
    if (!places.some(Boolean)) return;
    for (const [from, pile] of Object.entries({ waste, stock })) {
      for (; pile.at(-1)?.value === KING; pile.pop()) moves.push({ from, to: 'discard', count: 1 });
    }
  }

  const isShowing = (slot: number): boolean =>
    slot < TALON || [waste.at(-1), stock.at(-1)].includes(talon[slot - TALON]);

  function take(slot: number): PileId {
    if (slot < TALON) {
      places[slot] = undefined;
      return `pyramid-${slot + 1}`;
    }
    const isInWaste = waste.at(-1) === talon[slot - TALON];
    (isInWaste ? waste : stock).pop();
    return isInWaste ? 'waste' : 'stock';
  }

  function draw(): void {
    const card = stock.pop();
    if (card) {
      moves.push({ from: 'stock', to: 'waste', count: 1 });
      waste.push(card);
    } else {
      moves.push({ from: 'waste', to: 'stock', count: waste.length });
      stock.push(...waste.splice(0).reverse());
    }
  }

  discardKings();
  for (const step of steps) {
    const [first, second] = [step >> 7, step & 127];
    for (; !isShowing(first) || !isShowing(second); discardKings()) draw();
    moves.push({ from: take(first), to: 'discard', count: 1, with: take(second) });
    discardKings();
  }
  return moves;
}

/** A resumable, exact search of any Pyramid position. It sees the whole stock. */
export function createPyramidSearch(position: PyramidPosition): Search {
  const board = new Board(position);
  return createSearch({
    find: bestFirst(board, [{ estimate: () => board.estimate(), stepCost: 0 }]),
    toMoves: (steps) => toMoves(position, steps),
  });
}
