import type { KlondikePosition } from '../klondike';
import { Arrangements } from './arrangements';
import { Board, HOME, SAVED_SIZE } from './board';
import { KINGS, NO_CARD, above, either, has, lowest, safeCards } from './cardSets';
import type { Budget } from './budget';
import { LOST, OutcomeTable, WON } from './outcomeTable';

/** The unmoved cards at each stage of a relaxed game's win. */
export type Plan = [a: number, b: number][];

/** Room for one depth's cards, which are all different. */
const CHOICES = 52;

/**
 * A quick filter on one family: to leave its place, a card needs its lower cards freed, or a card
 * to lie on. `fixed` holds the unmoved cards that are not spare.
 */
export const mightLeave = (fixed: number, otherFixed: number, base: number): number =>
  ~above(fixed, otherFixed) | (either(~fixed | base) >> 2) | KINGS;

/**
 * Sends home what is safe, on a board of a relaxed game. With no limit on passes the talon's last
 * card can go too, since it shifts no other.
 */
export function playForced(board: Board): void {
  const { talon } = board;
  for (;;) {
    const safeA = board.wantedA & safeCards(board.homeB);
    const safeB = board.wantedB & safeCards(board.homeA);
    const a = safeA & (~board.unmovedA | board.baseA | talon.spareA);
    const b = safeB & (~board.unmovedB | board.baseB | talon.spareB);
    if (a | b) {
      board.play(lowest(a, b) + HOME);
      continue;
    }
    const inTalon = (safeA & talon.orderedA) | (safeB & talon.orderedB);
    const last = inTalon && !talon.isLimited && !talon.offset(board) ? talon.last(board) : NO_CARD;
    if (last === NO_CARD || !has(safeA, safeB, last)) return;
    board.play(last + HOME);
  }
}

/**
 * Klondike without the moves that can be taken back. A position is only which cards are unmoved, and
 * a move frees one of them, wherever `Arrangements` sees a way. Whatever wins the real game wins
 * here, so a loss here is a real loss, and a win here is a plan that nearly always works.
 *
 * The board's foundations hold only the cards that no arrangement will ever need again.
 */
export class RelaxedGame {
  private readonly board: Board;
  private readonly outcomes = new OutcomeTable();
  private readonly arrangements = new Arrangements();
  private readonly saved = new Int32Array(53 * SAVED_SIZE);
  private readonly choices = new Int32Array(53 * CHOICES);
  private plan: Plan | undefined;

  /**
   * `inOrder` is as for `Talon`. A `coarser` game keeps fewer cards in order, so it has fewer
   * positions, and is asked about each position before this one searches it.
   */
  constructor(
    position: KlondikePosition,
    inOrder: number,
    private readonly budget: Budget,
    private readonly coarser?: RelaxedGame,
  ) {
    this.board = new Board(position, inOrder);
  }

  get isFull(): boolean {
    return this.outcomes.isFull || Boolean(this.coarser?.isFull);
  }

  /** Searches from a real position until the budget is spent. It remembers losses, and no wins. */
  findPlan(real: Board): Plan | undefined {
    this.plan = [];
    this.copy(real, 0, 0);
    return this.canWin(0) ? this.plan.reverse() : undefined;
  }

  /** Whether a real position is known to be lost, here or after a search of the coarser games. */
  isLost(real: Board): boolean {
    this.copy(real, 0, 0);
    return (
      this.outcomes.get(this.board) === LOST || (!this.coarserCanWin() && !this.budget.isSpent)
    );
  }

  private coarserCanWin(): boolean {
    const { board, coarser } = this;
    if (!coarser) return true;
    coarser.copy(board, board.homeA, board.homeB);
    return coarser.canWin(0);
  }

  private copy(from: Board, homeA: number, homeB: number): void {
    const { board } = this;
    // A game that makes no plan hands used spare cards back, so that it has fewer positions.
    board.unmovedA = from.unmovedA | (this.plan ? 0 : board.talon.spareA & ~homeA);
    board.unmovedB = from.unmovedB | (this.plan ? 0 : board.talon.spareB & ~homeB);
    board.homeA = homeA;
    board.homeB = homeB;
    board.baseA = from.baseA;
    board.baseB = from.baseB;
    board.waste = from.waste;
    board.redealsLeft = from.redealsLeft;
    playForced(board);
  }

  /** Lists the cards that might leave now, from `first` on in `choices`, and returns the end. */
  private listChoices(first: number): number {
    const { board, choices } = this;
    let end = first;
    for (let a = board.baseA; a; a &= a - 1) choices[end++] = lowest(a, 0);
    for (let b = board.baseB; b; b &= b - 1) choices[end++] = lowest(0, b);
    end = board.talon.listReachable(board, choices, end);

    const fixedA = board.unmovedA & ~board.talon.spareA;
    const fixedB = board.unmovedB & ~board.talon.spareB;
    const likelyA = mightLeave(fixedA, fixedB, board.baseA);
    const likelyB = mightLeave(fixedB, fixedA, board.baseB);
    let kept = first;
    for (let index = first; index < end; index++) {
      const card = choices[index] ?? 0;
      if (has(likelyA, likelyB, card)) choices[kept++] = card;
    }
    this.budget.shuffle(choices, first, kept);
    return kept;
  }

  /** False if the position is lost, or if the budget is spent. */
  private canWin(depth: number): boolean {
    const { board, budget, plan } = this;
    const known = this.outcomes.get(board);
    if (known) return known === WON;
    if (!this.coarserCanWin() || !budget.spend()) return false;

    const { unmovedA, unmovedB } = board;
    let won = !((unmovedA & ~board.talon.spareA) | (unmovedB & ~board.talon.spareB));
    board.save(this.saved, depth * SAVED_SIZE);
    const end = this.listChoices(depth * CHOICES);
    for (let index = depth * CHOICES; index < end && !won; index++) {
      won = this.winsBy(this.choices[index] ?? 0, depth);
      if (!won && budget.isSpent) return false;
    }
    if (won && plan) plan.push([unmovedA, unmovedB]);
    else this.outcomes.add(board, won ? WON : LOST);
    return won;
  }

  private winsBy(card: number, depth: number): boolean {
    const { board, arrangements, budget } = this;
    const found = arrangements.find(board, card, this.plan ? Infinity : 1);
    // Deeper calls write over the list, but only after its first way has been read.
    const ways = found > 1 ? arrangements.ways.slice(0, found * 2) : arrangements.ways;
    const first = budget.pick(found);
    for (let tried = 0; tried < found && !budget.isSpent; tried++) {
      if (this.plan) {
        const way = ((first + tried) % found) * 2;
        board.unmovedA &= ~(ways[way] ?? 0);
        board.unmovedB &= ~(ways[way + 1] ?? 0);
      }
      board.play(card);
      playForced(board);
      const won = this.canWin(depth + 1);
      board.load(this.saved, depth * SAVED_SIZE);
      if (won) return true;
    }
    return false;
  }
}
