import type { Board } from './board';
import { EVERY_FACE, FACES, KING, NO_FACE, allows, faceAbove, faceBelow, rankOf } from './faces';
import { firstRank, foundationsOf, hasPlainFoundations, otherPilesOf } from './foundations';
import type { Model, PileModel } from './model';

const NO_CARD = -1;

/** Whether cards leave a place only by the player's moves, and the win says which of them must. */
export const canDeadlock = (model: Model): boolean =>
  !model.collect &&
  model.goal.rule !== 'cleared' &&
  model.goal.but === undefined &&
  hasPlainFoundations(model) &&
  // A cell frees any card, so the test would take its time and find nothing.
  !model.piles.some(({ role }) => role === 'cell');

/**
 * Finds cards that wait for each other for ever. It plays a far easier game, in which a card that
 * has once been uncovered stays so and a space is never used up. A card that must move and cannot
 * even there proves a loss.
 */
export class Deadlock {
  private readonly model: Model;
  private readonly homes: PileModel[];
  private readonly piles: PileModel[];
  /** For each face, the faces that can be built on it. */
  private readonly riders: number[][];
  /** For each pile, the faces that it takes when it is empty. */
  private readonly starters: number[][];
  /** Whether any pile lets a card be lifted with that face on it. */
  private readonly carries: (face: number, rider: number) => boolean;

  private base = 0;
  // These three are by face.
  private readonly isUncovered = new Uint8Array(FACES);
  private readonly hasPlace = new Uint8Array(FACES);
  private readonly reachesHome = new Uint8Array(FACES);
  // These are by card.
  private readonly isLiftable: Uint8Array;
  private readonly mustLeave: Uint8Array;
  private readonly beneath: Int16Array;
  private readonly pileOf: Uint8Array;

  constructor(model: Model) {
    this.model = model;
    this.homes = foundationsOf(model);
    const piles = (this.piles = otherPilesOf(model));
    const tables = [...new Set(piles.map(({ land }) => land.fits))];
    this.riders = EVERY_FACE.map((onto) =>
      EVERY_FACE.filter((face) => tables.some((table) => allows(table, face, onto))),
    );
    this.starters = model.piles.map(({ land }) =>
      EVERY_FACE.filter((face) => allows(land.fits, face, NO_FACE)),
    );
    const lifts = [...new Set(piles.map(({ lift }) => lift))].filter(({ most }) => most > 1);
    this.carries = (face, rider) => {
      for (const { run } of lifts) if (!run || allows(run, rider, face)) return true;
      return false;
    };
    const count = model.cards.length;
    this.isLiftable = new Uint8Array(count);
    this.mustLeave = new Uint8Array(count);
    this.beneath = new Int16Array(count);
    this.pileOf = new Uint8Array(count);
  }

  isIn(board: Board): boolean {
    const { faces, draw } = this.model;
    const base = firstRank(board, this.homes);
    if (base === undefined || (draw?.rule === 'reshuffle' && board.redeals > 0)) return false;
    this.base = base;
    let waiting = this.start(board);
    for (let before = Infinity; waiting.length < before;) {
      before = waiting.length;
      waiting = waiting.filter((card) => {
        const face = faces[card] ?? 0;
        const canLeave = this.isLiftable[card] && (this.hasPlace[face] || this.reachesHome[face]);
        if (canLeave) this.leave(card);
        return !canLeave;
      });
    }
    return waiting.some((card) => this.mustLeave[card]);
  }

  /** Notes what is free now, and gives the cards that have yet to leave, each pile from its top. */
  private start(board: Board): number[] {
    const { draw } = this.model;
    const waiting: number[] = [];
    this.isUncovered.fill(0);
    this.hasPlace.fill(0);
    this.reachesHome.fill(0);
    for (const { index, lift } of this.homes) {
      for (let row = 0; row < board.sizeOf(index); row++) {
        this.reachesHome[board.faceAt(index, row)] = 1;
        if (lift.most > 0) this.uncover(board.cardAt(index, row));
      }
    }
    for (const { index } of this.piles) {
      const size = board.sizeOf(index);
      const isDealt = index === draw?.stock || (board.redeals > 0 && draw?.targets[0] === index);
      if (size === 0 || isDealt) this.empty(index);
      for (let row = size - 1; row >= 0; row--) {
        const card = board.cardAt(index, row);
        if (isDealt || row === size - 1) this.uncover(card);
        else {
          const isUp = row >= board.hiddenIn(index);
          const carries = this.carries(board.faceAt(index, row), board.faceAt(index, row + 1));
          this.isLiftable[card] = Number(isUp && carries);
        }
        if (isDealt) continue;
        this.beneath[card] = row > 0 ? board.cardAt(index, row - 1) : NO_CARD;
        this.pileOf[card] = index;
        this.mustLeave[card] = Number(!this.mayStay(board, index, row));
        waiting.push(card);
      }
    }
    return waiting;
  }

  private mayStay(board: Board, pile: number, row: number): boolean {
    if (this.model.goal.rule !== 'inRuns') return false;
    const face = board.faceAt(pile, row);
    return row === 0 ? rankOf(face) === KING : board.faceAt(pile, row - 1) === face + 1;
  }

  private leave(card: number): void {
    const beneath = this.beneath[card] ?? NO_CARD;
    if (beneath === NO_CARD) this.empty(this.pileOf[card] ?? 0);
    else this.uncover(beneath);
  }

  private empty(pile: number): void {
    for (const face of this.starters[pile] ?? []) this.hasPlace[face] = 1;
  }

  private uncover(card: number): void {
    const { isUncovered, reachesHome } = this;
    let face = this.model.faces[card] ?? 0;
    this.isLiftable[card] = 1;
    isUncovered[face] = 1;
    for (const rider of this.riders[face] ?? []) this.hasPlace[rider] = 1;
    if (this.homes.length === 0) return;
    if (rankOf(face) !== this.base && !reachesHome[faceBelow(face)]) return;
    for (; isUncovered[face] && !reachesHome[face]; face = faceAbove(face)) reachesHome[face] = 1;
  }
}
