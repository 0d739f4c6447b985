import { SUITS } from '../../../cards/card';
import { pileIds, pileOf } from '../../../solitaire/piles';
import type { Move } from '../../../solitaire/types';
import type { ReplayablePuzzle } from '../../../solver/puzzle';
import type { SpiderPosition } from '../spider';

const CARDS = 104;
const COLUMNS = 10;
// Cards are numbered from 0, the stock's first and in the order of dealing. They can also lie on:
/** The foot of the first column. The other nine follow. */
const FLOOR = CARDS;
const STOCK = FLOOR + COLUMNS;
const HOME = STOCK + 1;
const PLACE = 127;
const FACE_DOWN = 128;

/** A card, with the run that it leads, goes onto a card or a floor. The deal is the one other step. */
const stepOf = (card: number, onto: number): number => (card << 7) | onto;
export const DEAL = stepOf(0, STOCK);

// The words that follow the key and the columns' top cards.
const DEALT = 29;
const LEFT = 30;
const DISORDER = 31;
const SIGNATURE = 32;

/** What a card adds to the disorder by how it lies. Tuned on four-suit deals from 5,001. */
const COST = { offSuit: 7, stray: 10, strayOnLower: 11, onFloor: 7, kingOnFloor: 3, faceDown: 2 };

/** Spider as what each card lies on, and whether it is face down. */
export class Board implements ReplayablePuzzle {
  private readonly words = new Int32Array(33);
  private readonly loaded = new Int32Array(33);
  readonly key = this.words.subarray(0, CARDS / 4);
  private readonly beneath = new Uint8Array(this.words.buffer, 0, CARDS);
  /** The top card of each column, or its floor. */
  private readonly tops = new Uint8Array(this.words.buffer, CARDS, COLUMNS);
  /** The value, plus 16 for each suit before the card's own, so a run counts down by ones. */
  private readonly faces = new Uint8Array(FACE_DOWN);
  private readonly above = new Uint8Array(FACE_DOWN);
  private readonly stockSize: number;

  constructor(position: SpiderPosition) {
    const stock = [...pileOf(position, 'stock')].reverse();
    const columns = pileIds('tableau', COLUMNS).map((id) => pileOf(position, id));
    this.stockSize = stock.length;
    this.beneath.fill(HOME).fill(STOCK, 0, stock.length);
    [stock, ...columns].flat().forEach(({ suit, value }, card) => {
      this.faces[card] = SUITS.indexOf(suit) * 16 + value;
    });
    let card = stock.length;
    columns.forEach((pile, column) => {
      pile.forEach(({ faceUp }, row) => {
        this.beneath[card] = (row ? card - 1 : FLOOR + column) + (faceUp ? 0 : FACE_DOWN);
        card++;
      });
    });
    this.load();
  }

  get stockLeft(): number {
    return this.stockSize - (this.words[DEALT] ?? 0);
  }

  /** How far the columns look from being runs. It orders a search and never prunes one. */
  get disorder(): number {
    return this.words[DISORDER] ?? 0;
  }

  /** A hash that only moves which cannot be taken back will change. */
  get signature(): number {
    return this.words[SIGNATURE] ?? 0;
  }

  load(): void {
    const { words, above, tops } = this;
    above.fill(HOME);
    words[DISORDER] = words[SIGNATURE] = 0;
    let dealt = this.stockSize;
    let left = 0;
    for (let card = 0; card < CARDS; card++) {
      const place = this.placeOf(card);
      if (place === HOME) continue;
      left++;
      if (place === STOCK) dealt--;
      else {
        above[place] = card;
        this.account(card, 1);
      }
    }
    for (let column = 0; column < COLUMNS; column++) {
      let top = FLOOR + column;
      while (above[top] !== HOME) top = above[top] ?? HOME;
      tops[column] = top;
    }
    words[DEALT] = dealt;
    words[LEFT] = left;
    this.loaded.set(words);
  }

  reset(): void {
    this.words.set(this.loaded);
  }

  isWon(): boolean {
    return this.words[LEFT] === 0;
  }

  /**
   * Every legal move, apart from those that only renumber columns that will get no more cards.
   * With `isChoosy` it also leaves out moves that seldom help, and so proves nothing.
   */
  steps(isChoosy = false): number[] {
    const { tops, faces } = this;
    const steps = this.canDeal() ? [DEAL] : [];
    const floorsDiffer = this.stockLeft > 0 && !isChoosy;
    for (let from = 0; from < COLUMNS; from++) {
      for (let card = tops[from] ?? FLOOR; card < FLOOR; card = this.placeOf(card)) {
        const leadsRun = !this.extendsRun(card);
        const face = faces[card] ?? 0;
        // A deal needs every column filled, which can take splitting a run.
        const mayGoAlone = leadsRun || !isChoosy || this.stockLeft > 0;
        let triesFloor = floorsDiffer || (this.placeOf(card) < FLOOR && mayGoAlone);
        for (let to = 0; to < COLUMNS; to++) {
          const onto = tops[to] ?? FLOOR;
          if (onto < FLOOR) {
            if (this.buildsOn(card, onto) && (leadsRun || !isChoosy || faces[onto] === face + 1)) {
              steps.push(stepOf(card, onto));
            }
          } else if (triesFloor) {
            steps.push(stepOf(card, onto));
            triesFloor = floorsDiffer;
          }
        }
        if (leadsRun) break;
      }
    }
    return steps;
  }

  play(step: number): void {
    const { tops, words } = this;
    if (step === DEAL) {
      const count = Math.min(COLUMNS, this.stockLeft);
      const first = words[DEALT] ?? 0;
      words[DEALT] = first + count;
      for (let column = 0; column < count; column++) {
        this.beneath[first + column] = tops[column] ?? FLOOR;
        this.account(first + column, 1);
        tops[column] = first + column;
        this.finish(column);
      }
      return;
    }
    const card = step >> 7;
    const onto = step & PLACE;
    const from = this.columnLedBy(card);
    const to = this.columnEndingIn(onto);
    tops[to] = tops[from] ?? FLOOR;
    tops[from] = this.placeOf(card);
    this.account(card, -1);
    this.beneath[card] = onto;
    this.account(card, 1);
    this.finish(to);
    this.finish(from);
  }

  tryStep(step: number): boolean {
    const [card, onto] = [step >> 7, step & PLACE];
    const isLegal =
      step === DEAL
        ? this.canDeal()
        : this.columnEndingIn(onto) >= 0 &&
          (onto >= FLOOR || this.buildsOn(card, onto)) &&
          this.columnLedBy(card) >= 0;
    if (isLegal) this.play(step);
    return isLegal;
  }

  /** The move that a legal step means here. */
  moveOf(step: number): Move {
    if (step === DEAL) {
      return { from: 'stock', to: 'tableau-1', count: Math.min(COLUMNS, this.stockLeft) };
    }
    const from = this.columnLedBy(step >> 7);
    const count = (this.faces[step >> 7] ?? 0) - (this.faces[this.tops[from] ?? 0] ?? 0) + 1;
    const to = this.columnEndingIn(step & PLACE);
    return { from: `tableau-${from + 1}`, to: `tableau-${to + 1}`, count };
  }

  /**
   * `lasting` counts the cards left, and again each that is face down or on a card that it does not
   * build on. Only a deal can raise it.
   */
  count(): { lasting: number; runs: number; emptyColumns: number } {
    let lasting = this.words[LEFT] ?? 0;
    let runs = 0;
    for (let card = 0; card < CARDS; card++) {
      const place = this.placeOf(card);
      if (place >= STOCK) continue;
      if (!this.extendsRun(card)) runs++;
      if (!this.isFaceUp(card)) lasting++;
      if (place < FLOOR && !this.buildsOn(card, place)) lasting++;
    }
    return { lasting, runs, emptyColumns: this.tops.filter((top) => top >= FLOOR).length };
  }

  private placeOf(card: number): number {
    return (this.beneath[card] ?? HOME) & PLACE;
  }

  private isFaceUp(card: number): boolean {
    return (this.beneath[card] ?? FACE_DOWN) < FACE_DOWN;
  }

  private buildsOn(card: number, onto: number): boolean {
    return (((this.faces[onto] ?? 0) - (this.faces[card] ?? 0)) & 15) === 1;
  }

  private extendsRun(card: number): boolean {
    const place = this.placeOf(card);
    return this.faces[place] === (this.faces[card] ?? 0) + 1 && this.isFaceUp(place);
  }

  private canDeal(): boolean {
    return this.stockLeft > 0 && this.tops.every((top) => top < FLOOR);
  }

  private columnEndingIn(place: number): number {
    for (let column = 0; column < COLUMNS; column++) if (this.tops[column] === place) return column;
    return -1;
  }

  /** The column whose top run holds the card, or -1 if it cannot be lifted. */
  private columnLedBy(card: number): number {
    const face = this.faces[card] ?? 0;
    for (let column = 0; column < COLUMNS; column++) {
      let top = this.tops[column] ?? FLOOR;
      if (top >= FLOOR || ((this.faces[top] ?? 0) ^ face) > 15) continue;
      while ((this.faces[top] ?? 0) < face && this.extendsRun(top)) top = this.placeOf(top);
      if (top === card) return column;
    }
    return -1;
  }

  /** Takes away a whole run at the end of the column, and turns up the card that is then on top. */
  private finish(column: number): void {
    const { tops, beneath, words } = this;
    for (let top = tops[column] ?? FLOOR; top < FLOOR; top = tops[column] ?? FLOOR) {
      if (!this.isFaceUp(top)) {
        this.account(top, -1);
        beneath[top] = this.placeOf(top);
        this.account(top, 1);
        return;
      }
      if (((this.faces[top] ?? 0) & 15) !== 1) return;
      let length = 1;
      for (let card = top; this.extendsRun(card); card = this.placeOf(card)) length++;
      if (length < 13) return;
      for (; length > 0; length--) {
        const card = top;
        top = this.placeOf(card);
        this.account(card, -1);
        beneath[card] = HOME;
      }
      tops[column] = top;
      words[LEFT] = (words[LEFT] ?? 0) - 13;
    }
  }

  /** Adds a card's share of the disorder and the signature, or with a `sign` of -1 removes it. */
  private account(card: number, sign: number): void {
    const { words } = this;
    const place = this.placeOf(card);
    const face = this.faces[card] ?? 0;
    const under = this.faces[place] ?? 0;
    const isStray = place < FLOOR && !this.buildsOn(card, place);
    const isDown = !this.isFaceUp(card);
    let cost = isDown ? COST.faceDown : 0;
    if (place >= FLOOR) cost += (face & 15) === 13 ? COST.kingOnFloor : COST.onFloor;
    else if (isStray) cost += (face & 15) > (under & 15) ? COST.strayOnLower : COST.stray;
    else if (under !== face + 1) cost += COST.offSuit;
    words[DISORDER] = (words[DISORDER] ?? 0) + sign * cost;
    const mark = Math.imul(card * 2 + 1 + (isDown ? 256 : 0), 0x9e3779b1);
    if (isStray || isDown)
      words[SIGNATURE] = (words[SIGNATURE] ?? 0) ^ Math.imul(mark, mark >>> 13);
  }
}
