import type { Move } from '../../solitaire/types';
import type { ReplayablePuzzle } from '../puzzle';
import { Board } from './board';
import { Deadlock, canDeadlock } from './deadlock';
import { canDraw, drawMove, makeDraw, willDeal } from './drawing';
import { NO_FACE, allows } from './faces';
import { foundationsOf } from './foundations';
import { cardsLeft } from './goal';
import { BoardKey } from './key';
import { canLand, liftable, takes } from './legality';
import type { Draw, Model, PileModel } from './model';
import { SafeMoves, hasSafeMoves } from './safeMoves';
import { settle } from './settle';
import { findSymmetry, type Symmetry } from './symmetry';
import { drawableCards, findTalon, type Talon } from './talon';
import { isIdleSplit, keepsRunsWhole } from './wholeRuns';

const DRAW = -1;

/**
 * Any other step names the card that leads the move and its target. Among piles that are alike,
 * the target is the card to go on. Otherwise it is a pile, numbered on from the cards.
 */
const stepOf = (card: number, target: number): number => (card << 8) | target;

/** A model as a puzzle, with every shortcut that its rules allow. */
export class CompiledPuzzle implements ReplayablePuzzle {
  readonly key: Int32Array;
  readonly board: Board;
  /** How many draws the last step took. */
  draws = 0;
  private readonly model: Model;
  private readonly loaded: Board;
  private readonly boardKey: BoardKey;
  private readonly symmetry: Symmetry;
  private readonly hasAlike: boolean[];
  private readonly talon: Talon | undefined;
  private readonly safeMoves: SafeMoves | undefined;
  private readonly deadlock: Deadlock | undefined;
  private readonly keepsRunsWhole: boolean;
  private readonly homes: PileModel[];
  /** While a line is being spelt out, the game's moves so far. */
  private moves: Move[] | undefined;

  constructor(model: Model) {
    this.model = model;
    this.board = new Board(model);
    this.loaded = new Board(model);
    this.symmetry = findSymmetry(model);
    const { late } = this.symmetry;
    this.hasAlike = late.map((first) => late.lastIndexOf(first) !== first);
    // In a last pass, the order of the search does better to see each draw as a step.
    this.talon = model.redeals > 0 ? findTalon(model) : undefined;
    this.safeMoves = hasSafeMoves(model, this.symmetry) ? new SafeMoves(model) : undefined;
    this.keepsRunsWhole = !!this.safeMoves && keepsRunsWhole(model);
    this.homes = foundationsOf(model);
    this.deadlock = canDeadlock(model) ? new Deadlock(model) : undefined;
    this.boardKey = new BoardKey(model, this.symmetry);
    this.key = this.boardKey.words;
    this.finishStep();
    this.load();
  }

  load(): void {
    this.boardKey.read(this.board);
    this.loaded.copy(this.board);
  }

  /** The key is left as it is, since every step writes all of it. */
  reset(): void {
    this.board.copy(this.loaded);
  }

  isWon(): boolean {
    return cardsLeft(this.board) === 0;
  }

  steps(): number[] {
    const { board, model, talon } = this;
    const steps: number[] = [];
    if (this.deadlock?.isIn(board)) return steps;
    const targets = this.openPiles();
    if (talon) {
      for (const card of drawableCards(board, talon)) {
        const face = model.faces[card] ?? 0;
        for (const to of targets) {
          if (takes(board, to, face)) steps.push(stepOf(card, this.targetOf(to)));
        }
      }
    } else if (model.draw && canDraw(board, model.draw)) steps.push(DRAW);

    const tops = targets.map(({ index }) => board.topFace(index));
    for (const from of model.piles) {
      const { index } = from;
      const size = board.sizeOf(index);
      for (let count = index === talon?.waste ? 0 : liftable(board, from); count > 0; count--) {
        const isIdle = this.keepsRunsWhole && isIdleSplit(board, from, count, this.homes);
        const face = board.faceAt(index, size - count);
        for (let at = 0; at < targets.length; at++) {
          const to = targets[at];
          if (!to || !allows(to.land.fits, face, tops[at] ?? 0)) continue;
          if (isIdle && to.role !== 'foundation') continue;
          const isSwap = count === size && tops[at] === NO_FACE && this.changesNothing(from, to);
          if (!isSwap && canLand(board, from, to, count)) {
            steps.push(stepOf(board.cardAt(index, size - count), this.targetOf(to)));
          }
        }
      }
    }
    return steps;
  }

  play(step: number): void {
    this.tryStep(step);
  }

  tryStep(step: number): boolean {
    this.draws = 0;
    const isMade = step === DRAW ? this.tryDraw() : this.tryMove(step >> 8, step & 0xff);
    if (isMade) this.finishStep();
    return isMade;
  }

  /** The game's own moves for these steps from the start, with the draws and the safe moves. */
  toMoves(steps: readonly number[]): Move[] {
    const moves: Move[] = (this.moves = []);
    this.board.copy(new Board(this.model));
    this.finishStep();
    for (const step of steps) this.play(step);
    this.moves = undefined;
    return moves;
  }

  private get firstAlike(): readonly number[] {
    return willDeal(this.board) ? this.symmetry.early : this.symmetry.late;
  }

  /** The piles that take cards. Of empty ones that are alike, one stands for all. */
  private openPiles(): PileModel[] {
    const { board, firstAlike } = this;
    const spaces: number[] = [];
    return this.model.piles.filter(({ index, land }) => {
      if (land.most === 0 || board.sizeOf(index) > 0) return land.most > 0;
      const first = firstAlike[index] ?? index;
      return !spaces.includes(first) && spaces.push(first) > 0;
    });
  }

  /** Whether a whole pile that went to this empty one would leave the same key. */
  private changesNothing(from: PileModel, to: PileModel): boolean {
    const { firstAlike } = this;
    return firstAlike[from.index] === firstAlike[to.index];
  }

  private targetOf({ index }: PileModel): number {
    const { board, model } = this;
    if (this.hasAlike[index] && board.sizeOf(index) > 0) return board.topCard(index);
    return model.cards.length + (this.firstAlike[index] ?? index);
  }

  private pileFor(target: number): PileModel | undefined {
    const { board, model, firstAlike } = this;
    const named = target - model.cards.length;
    if (named >= 0 && !this.hasAlike[named]) return model.piles[named];
    for (const pile of model.piles) {
      const { index } = pile;
      const isMeant =
        board.sizeOf(index) > 0
          ? board.topCard(index) === target && this.hasAlike[index]
          : named >= 0 && firstAlike[index] === firstAlike[named];
      if (isMeant) return pile;
    }
    return undefined;
  }

  private tryDraw(): boolean {
    const { draw } = this.model;
    if (!draw || !canDraw(this.board, draw)) return false;
    this.draw(draw);
    settle(this.board);
    return true;
  }

  private tryMove(card: number, target: number): boolean {
    const { board, model, talon } = this;
    const to = this.pileFor(target);
    if (!to) return false;
    for (const from of model.piles) {
      const row = board.rowOf(from.index, card);
      if (row < 0) continue;
      if (from.index === talon?.stock || from.index === talon?.waste) {
        return this.tryFromTalon(talon, card, to);
      }
      const count = board.sizeOf(from.index) - row;
      if (count > liftable(board, from) || !canLand(board, from, to, count)) return false;
      this.move(from.index, to.index, count);
      return true;
    }
    return false;
  }

  private tryFromTalon(talon: Talon, card: number, to: PileModel): boolean {
    const { board, model } = this;
    const { waste } = talon;
    if (!takes(board, to, model.faces[card] ?? 0)) return false;
    if (!drawableCards(board, talon).includes(card)) return false;
    while (board.sizeOf(waste) === 0 || board.topCard(waste) !== card) this.draw(talon);
    this.move(waste, to.index, 1);
    return true;
  }

  private draw(draw: Draw): void {
    if (this.moves) this.record(...drawMove(this.board, draw));
    makeDraw(this.board, draw);
    this.draws++;
  }

  private move(from: number, to: number, count: number): void {
    this.record(from, to, count);
    this.board.transfer(from, to, count);
    settle(this.board);
  }

  private record(from: number, to: number, count: number): void {
    const { piles } = this.model;
    this.moves?.push({ from: piles[from]?.id ?? '', to: piles[to]?.id ?? '', count });
  }

  private finishStep(): void {
    const { board, safeMoves } = this;
    for (let move; (move = safeMoves?.next(board));) this.move(...move);
    this.boardKey.write(board, this.firstAlike);
  }
}
