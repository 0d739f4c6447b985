import { FOUNDATIONS, TABLEAU } from '../piles';
import type { KlondikePosition } from '../klondike';
import { pileOf } from '../../../solitaire/piles';
import { ACES, ALL, KINGS, NO_CARD } from './cardSets';
import { bitA, bitB, codeOf, count, countKings, has, isKing, outnumbers } from './cardSets';
import { redealsLeft } from '../stock';
import { Talon } from './talon';

/** A step is a card's code, which sends it to the tableau, or that plus `HOME`. */
export const HOME = 64;
export const cardOf = (step: number): number => step & 63;

/** How many numbers `save` writes. */
export const SAVED_SIZE = 8;

/**
 * A position with all that cannot matter left out: which pile a run is in, and which twin it lies
 * on. Each set of cards is two words, A and B, one for each family.
 */
export class Board {
  /** Cards on the foundations. */
  homeA = 0;
  homeB = 0;
  /** Cards still in the talon, face down, or bases. The rest are home or built on the tableau. */
  unmovedA = 0;
  unmovedB = 0;
  /** The lowest face-up card of each pile, unless it is a king with nothing beneath. */
  baseA = 0;
  baseB = 0;
  /** The size of the waste. */
  waste: number;
  /** How often the waste can still be turned over. It stays 0 where there is no limit. */
  redealsLeft: number;

  readonly talon: Talon;
  /** The card that each unmoved card of the tableau lies on. */
  readonly beneath = new Int8Array(64).fill(NO_CARD);

  /** `inOrder` is how many of the talon's cards must be drawn in their turn. */
  constructor(position: KlondikePosition, inOrder = 52) {
    this.talon = new Talon(position, inOrder);
    this.waste = pileOf(position, 'waste').length;
    this.redealsLeft = redealsLeft(position) ?? 0;
    this.unmovedA = this.talon.allA;
    this.unmovedB = this.talon.allB;
    for (const id of FOUNDATIONS) {
      for (const card of pileOf(position, id)) {
        this.homeA |= bitA(codeOf(card));
        this.homeB |= bitB(codeOf(card));
      }
    }
    for (const id of TABLEAU) {
      let top = NO_CARD;
      for (const card of pileOf(position, id)) {
        const code = codeOf(card);
        this.beneath[code] = top;
        this.unmovedA |= bitA(code);
        this.unmovedB |= bitB(code);
        top = code;
        if (card.faceUp) break;
      }
      this.turnUp(top);
    }
  }

  get isWon(): boolean {
    return (this.homeA & this.homeB) === ALL;
  }

  /** Face-up cards of the tableau that are not bases. */
  private get builtA(): number {
    return ALL & ~(this.homeA | this.unmovedA);
  }
  private get builtB(): number {
    return ALL & ~(this.homeB | this.unmovedB);
  }

  /** Pairs of twins of which one is on top of a pile. Moving a run across bares the other. */
  private get openA(): number {
    return outnumbers(this.builtA | this.baseA, this.builtA << 2);
  }
  private get openB(): number {
    return outnumbers(this.builtB | this.baseB, this.builtB << 2);
  }

  /** The cards that are on top of a pile, or can be by such a move. */
  get topA(): number {
    return this.openA & (this.builtA | this.baseA);
  }
  get topB(): number {
    return this.openB & (this.builtB | this.baseB);
  }

  /** The cards that the tableau has a place for. */
  get fitsA(): number {
    return (this.openA >> 2) | this.kingsWithRoom;
  }
  get fitsB(): number {
    return (this.openB >> 2) | this.kingsWithRoom;
  }

  /** The cards that the foundations want next. */
  get wantedA(): number {
    return ((this.homeB << 2) | ACES) & ~this.homeA & ALL;
  }
  get wantedB(): number {
    return ((this.homeA << 2) | ACES) & ~this.homeB & ALL;
  }

  /** The kings if a pile is empty, and otherwise no cards. */
  private get kingsWithRoom(): number {
    const kings = countKings(this.builtA, this.builtB);
    return count(this.baseA) + count(this.baseB) + kings < 7 ? KINGS : 0;
  }

  /** A hash of all that cannot be taken back: the unmoved cards and the state of the talon. */
  hash(): number {
    const mixed = Math.imul(this.unmovedA + (this.talon.offset(this) << 26), 0x9e3779b1);
    const second = this.unmovedB + (this.redealsLeft << 26);
    const hash = Math.imul((mixed ^ (mixed >>> 15)) + second, 0x85ebca6b);
    return hash ^ (hash >>> 15);
  }

  inTalon(card: number): boolean {
    return has(this.unmovedA & this.talon.orderedA, this.unmovedB & this.talon.orderedB, card);
  }

  /** Takes a step, which must be legal. */
  play(step: number): void {
    const card = cardOf(step);
    const a = bitA(card);
    const b = bitB(card);
    if (this.inTalon(card)) this.takeFromTalon(card);
    else if ((this.baseA & a) | (this.baseB & b)) this.turnUp(this.beneath[card] ?? NO_CARD);
    this.baseA &= ~a;
    this.baseB &= ~b;
    this.unmovedA &= ~a;
    this.unmovedB &= ~b;
    this.homeA = step & HOME ? this.homeA | a : this.homeA & ~a;
    this.homeB = step & HOME ? this.homeB | b : this.homeB & ~b;
  }

  save(to: Int32Array, at: number): void {
    to[at] = this.homeA;
    to[at + 1] = this.homeB;
    to[at + 2] = this.unmovedA;
    to[at + 3] = this.unmovedB;
    to[at + 4] = this.baseA;
    to[at + 5] = this.baseB;
    to[at + 6] = this.waste | (this.redealsLeft << 6);
  }

  load(from: Int32Array, at: number): void {
    this.homeA = from[at] ?? 0;
    this.homeB = from[at + 1] ?? 0;
    this.unmovedA = from[at + 2] ?? 0;
    this.unmovedB = from[at + 3] ?? 0;
    this.baseA = from[at + 4] ?? 0;
    this.baseB = from[at + 5] ?? 0;
    this.waste = (from[at + 6] ?? 0) & 63;
    this.redealsLeft = (from[at + 6] ?? 0) >> 6;
  }

  private takeFromTalon(card: number): void {
    const { talon } = this;
    const before = talon.cardsBefore(this, card);
    if (talon.isLimited && !talon.isInThisPass(this, before + 1)) this.redealsLeft--;
    this.waste = before;
  }

  private turnUp(card: number): void {
    if (card === NO_CARD) return;
    if (isKing(card) && this.beneath[card] === NO_CARD) {
      this.unmovedA &= ~bitA(card);
      this.unmovedB &= ~bitB(card);
    } else {
      this.baseA |= bitA(card);
      this.baseB |= bitB(card);
    }
  }
}
