import type { KlondikePosition } from '../klondike';
import { Board, HOME, SAVED_SIZE } from './board';
import { NO_CARD, bitA, bitB, either, has, lowest, safeCards } from './cardSets';
import { playSafeSteps } from './steps';

/** Past this many positions the exact search is the quicker way to a win. */
const MOST_POSITIONS = 512;
/** Trying only the best two steps of a position finds more wins in that many than trying all. */
const MOST_BRANCHES = 2;
/** No card moves more than twice. */
const MOST_DEPTH = 105;
const HASH_BITS = 9;

/** How promising each kind of step is. A card of the talon also gains 1 for each card before it. */
const MERIT = {
  turnCard: 200,
  perFaceDownCard: 4,
  emptyPile: 130,
  tableauToHome: 90,
  /** Added when the next card of the suit is a base or in the talon. */
  nextIsWaiting: 10,
  talonToTableau: 130,
  talonSupportsBase: 150,
  talonToHome: 110,
  /** The card is safe at home, or the next card of its suit is a base. */
  talonToHomeUsefully: 160,
};

/** The talon's cards that one of these bases could be built on, directly or through others of them. */
function supportsOf(bases: number, talon: number): number {
  let supports = 0;
  for (let next = bases; next; supports |= next) next = (either(next) << 2) & talon;
  return supports;
}

/**
 * A short depth-first search that wins most easy deals at a fraction of the exact search's cost. It
 * never takes a card back and leaves out steps that seldom help, so a failure proves nothing.
 */
export class QuickWin {
  /** Positions visited. */
  nodes = 0;

  private readonly board: Board;
  private readonly line: number[] = [];
  private readonly saved = new Int32Array(MOST_DEPTH * SAVED_SIZE);
  /** Only hashes are kept, since a clash can lose a win but cannot make one up. */
  private readonly visited = new Int32Array(1 << HASH_BITS);
  private readonly reachable = new Int32Array(52);
  /** The best two steps that were last offered, each with its merit in the higher bits, or 0. */
  private best = 0;
  private second = 0;

  constructor(position: KlondikePosition) {
    this.board = new Board(position);
  }

  /** The steps of a win, if it finds one. */
  run(): number[] | undefined {
    return this.search(0) ? this.line : undefined;
  }

  private search(depth: number): boolean {
    const { board, line, visited } = this;
    playSafeSteps(board, line);
    if (board.isWon) return true;
    const hash = Math.imul(board.hash() + board.homeA + board.homeB * 7, 0xc2b2ae35);
    const slot = hash >>> (32 - HASH_BITS);
    if (visited[slot] === hash) return false;
    visited[slot] = hash;
    this.nodes++;

    const { length } = line;
    this.offerSteps();
    const { best, second } = this;
    board.save(this.saved, depth * SAVED_SIZE);
    for (let branch = 0; branch < MOST_BRANCHES && this.nodes < MOST_POSITIONS; branch++) {
      const offered = branch ? second : best;
      if (!offered) break;
      board.play(offered & 127);
      line.push(offered & 127);
      if (this.search(depth + 1)) return true;
      while (line.length > length) line.pop();
      board.load(this.saved, depth * SAVED_SIZE);
    }
    return false;
  }

  private offer(step: number, merit: number): void {
    const offered = merit * 128 + step;
    this.second = Math.max(this.second, Math.min(this.best, offered));
    this.best = Math.max(this.best, offered);
  }

  private offerSteps(): void {
    const { board, reachable } = this;
    const { talon, baseA, baseB, fitsA, fitsB, wantedA, wantedB } = board;
    const talonA = board.unmovedA & talon.allA;
    const talonB = board.unmovedB & talon.allB;
    let reachA = talon.isReserve ? talonA : 0;
    let reachB = talon.isReserve ? talonB : 0;
    for (let index = talon.isReserve ? 0 : talon.listReachable(board, reachable, 0); index--;) {
      reachA |= bitA(reachable[index] ?? 0);
      reachB |= bitB(reachable[index] ?? 0);
    }
    const supportA = supportsOf(baseA & ~fitsA, talonA);
    const supportB = supportsOf(baseB & ~fitsB, talonB);
    const usefulA = safeCards(board.homeB) | (baseB >> 2);
    const usefulB = safeCards(board.homeA) | (baseA >> 2);
    const homeA = wantedA & (board.topA | reachA);
    const homeB = wantedB & (board.topB | reachB);
    // A card of the talon that supports no base is built only for the order that its leaving makes.
    const buildA = fitsA & (baseA | (reachA & (talon.isReserve ? supportA : supportA | ~wantedA)));
    const buildB = fitsB & (baseB | (reachB & (talon.isReserve ? supportB : supportB | ~wantedB)));

    this.best = this.second = 0;
    for (let a = homeA | buildA, b = homeB | buildB; a | b;) {
      const card = lowest(a, b);
      a &= ~bitA(card);
      b &= ~bitB(card);
      const builds = has(buildA, buildB, card);
      if (has(baseA, baseB, card)) {
        const faceDown = this.cardsBeneath(card);
        const merit = faceDown
          ? MERIT.turnCard + faceDown * MERIT.perFaceDownCard
          : MERIT.emptyPile;
        this.offer(builds ? card : card + HOME, merit);
      } else if (has(talonA, talonB, card)) {
        const place = talon.isReserve ? 0 : talon.cardsBefore(board, card);
        const toTableau = has(supportA, supportB, card)
          ? MERIT.talonSupportsBase
          : MERIT.talonToTableau;
        const toHome = has(usefulA, usefulB, card) ? MERIT.talonToHomeUsefully : MERIT.talonToHome;
        if (builds) this.offer(card, toTableau + place);
        if (has(homeA, homeB, card)) this.offer(card + HOME, toHome + place);
      } else {
        const isNextWaiting = has((baseB | talonB) >> 2, (baseA | talonA) >> 2, card);
        this.offer(card + HOME, MERIT.tableauToHome + (isNextWaiting ? MERIT.nextIsWaiting : 0));
      }
    }
  }

  private cardsBeneath(base: number): number {
    const { beneath } = this.board;
    let cards = 0;
    for (let card = beneath[base] ?? NO_CARD; card !== NO_CARD; card = beneath[card] ?? NO_CARD)
      cards++;
    return cards;
  }
}
