import { NO_FACE } from './faces';
import type { Model } from './model';

/** Where the cards of a model lie. It is changed in place, and asks no rule. */
export class Board {
  readonly model: Model;
  readonly sizes: Uint8Array;
  /** How many cards at the bottom of each pile lie face down. */
  readonly hidden: Uint8Array;
  /** How many redeals are left. */
  redeals: number;
  /** The same room for each pile, with its cards from the bottom up. */
  private readonly cards: Uint8Array;
  private readonly room: number;
  private readonly faces: Uint8Array;
  /** The three lists lie in one, so that a board is copied at one stroke. */
  private readonly bytes: Uint8Array;

  constructor(model: Model) {
    const count = model.piles.length;
    this.model = model;
    this.faces = model.faces;
    this.room = model.cards.length;
    this.redeals = model.redeals;
    this.bytes = new Uint8Array(count * (2 + this.room));
    this.sizes = this.bytes.subarray(0, count);
    this.hidden = this.bytes.subarray(count, 2 * count);
    this.cards = this.bytes.subarray(2 * count);
    for (const { index, cards, hidden } of model.piles) {
      for (const card of cards) this.push(index, card);
      this.hidden[index] = hidden;
    }
  }

  copy(other: Board): void {
    this.bytes.set(other.bytes);
    this.redeals = other.redeals;
  }

  sizeOf(pile: number): number {
    return this.sizes[pile] ?? 0;
  }

  hiddenIn(pile: number): number {
    return this.hidden[pile] ?? 0;
  }

  cardAt(pile: number, row: number): number {
    return this.cards[pile * this.room + row] ?? 0;
  }

  faceAt(pile: number, row: number): number {
    return this.faces[this.cardAt(pile, row)] ?? NO_FACE;
  }

  /** The top card of a pile that is not empty. */
  topCard(pile: number): number {
    return this.cardAt(pile, this.sizeOf(pile) - 1);
  }

  topFace(pile: number): number {
    const size = this.sizeOf(pile);
    return size > 0 ? this.faceAt(pile, size - 1) : NO_FACE;
  }

  /** The card's row in that pile, or −1. */
  rowOf(pile: number, card: number): number {
    let row = this.sizeOf(pile) - 1;
    while (row >= 0 && this.cardAt(pile, row) !== card) row--;
    return row;
  }

  countEmpty(piles: readonly number[]): number {
    let count = 0;
    for (const pile of piles) if (this.sizeOf(pile) === 0) count++;
    return count;
  }

  push(pile: number, card: number): void {
    const size = this.sizeOf(pile);
    this.cards[pile * this.room + size] = card;
    this.sizes[pile] = size + 1;
  }

  /** Moves the top cards of a pile as they lie. They arrive face up. */
  transfer(from: number, to: number, count: number): void {
    const left = this.sizeOf(from) - count;
    for (let row = left; row < left + count; row++) this.push(to, this.cardAt(from, row));
    this.cut(from, left);
  }

  /** Moves them one by one, which reverses their order. */
  turnOver(from: number, to: number, count: number): void {
    const left = this.sizeOf(from) - count;
    for (let row = left + count - 1; row >= left; row--) this.push(to, this.cardAt(from, row));
    this.cut(from, left);
  }

  /** Leaves a pile that many of its cards. */
  cut(pile: number, size: number): void {
    this.sizes[pile] = size;
    if (this.hiddenIn(pile) > size) this.hidden[pile] = size;
  }
}
