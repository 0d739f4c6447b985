import { SAVED_SIZE, type Board } from '../search/board';
import { count } from '../search/cardSets';
import { playForced } from '../search/relaxedGame';
import { MoveScorer } from './moveScorer';
import type { PlayerView } from './playerView';
import { DRAW, Policy, playMove, type RelaxedMove } from './policy';
import { Sampler } from './sampler';

/** A playout gives up after this many positions, or after going back over more cards than this. */
const MOST_NODES = 150;
const MOST_RETRACTIONS = 8;
/** What is left of a win's worth after each retraction. */
const DECAY = 0.8;

/** A move for every card, and a draw for every card in each of three passes. */
const MOST_DEPTH = 52 * 4 + 4;

/** A playout from a position wins, tries every move in vain, or gives up. */
const WON = 0;
const LOST = 1;
const GAVE_UP = 2;

/** A memo is a position's hash, its playout's number, its outcome, and the retractions and nodes that took. */
const MEMO_SIZE = 5;
const MEMO_BITS = 11;

export const isWon = ({ unmovedA, unmovedB, talon }: Board): boolean =>
  !((unmovedA & ~talon.spareA) | (unmovedB & ~talon.spareB));

/**
 * Scores a plan by playing on from it in one sample of the unknown cards. The policy's moves are
 * tried depth first. Going back over a move that showed nothing is free, since a player could have
 * thought ahead instead. Going back over a card that was turned is hindsight, and each time that
 * happens a win counts for less.
 */
export class Playouts {
  /** Positions visited so far. */
  nodes = 0;
  readonly sampler: Sampler;
  readonly policy: Policy;

  private readonly board: Board;
  private readonly saved = new Int32Array(MOST_DEPTH * SAVED_SIZE);
  private readonly moves: RelaxedMove[][] = [];
  /**
   * How play went on from each position in this sample. Plans are often the same moves in another
   * order, so most playouts soon meet an earlier one. A clash only costs a little accuracy.
   */
  private readonly memos = new Int32Array(MEMO_SIZE << MEMO_BITS);
  private readonly startRedeals: number;
  private playouts = 0;
  /** What the current playout has used, counting what the memos spared it. */
  private spent = 0;
  private retractions = 0;

  constructor(
    readonly view: PlayerView,
    weights: Int32Array,
    seed: number,
  ) {
    this.sampler = new Sampler(view, seed);
    this.board = this.sampler.board;
    this.policy = new Policy(this.board, new MoveScorer(this.board, this.sampler.depth, weights));
    this.startRedeals = this.board.redealsLeft;
  }

  /** Puts the board where a plan leads, in the current sample. */
  follow(plan: readonly RelaxedMove[]): void {
    this.sampler.reset();
    playForced(this.board);
    for (const move of plan) playMove(this.board, move);
  }

  /** 1 for a win with no hindsight, less for one with some, and 0 if no win is found. */
  score(plan: readonly RelaxedMove[]): number {
    this.follow(plan);
    this.playouts++;
    this.nodes++;
    this.spent = this.retractions = 0;
    return this.search(0) === WON ? DECAY ** this.retractions : 0;
  }

  /** How many unknown cards of the tableau are still face down. */
  countFaceDown(): number {
    const { unmovedA, unmovedB, baseA, baseB, talon } = this.board;
    const { unknownA, unknownB } = this.view;
    return (
      count(unmovedA & unknownA & ~baseA & ~talon.allA) +
      count(unmovedB & unknownB & ~baseB & ~talon.allB)
    );
  }

  private get isSpent(): boolean {
    return this.spent >= MOST_NODES || this.retractions > MOST_RETRACTIONS;
  }

  private search(depth: number): number {
    const { board, memos, retractions, spent } = this;
    if (isWon(board)) return WON;
    const hash = (board.hash() + this.sampler.samples) | 0;
    const at = (hash >>> (32 - MEMO_BITS)) * MEMO_SIZE;
    if (memos[at] === hash) {
      if (memos[at + 1] === this.playouts) return LOST;
      memos[at + 1] = this.playouts;
      this.retractions += memos[at + 3] ?? 0;
      this.spent += memos[at + 4] ?? 0;
      return memos[at + 2] ?? LOST;
    }
    const outcome = this.tryMoves(depth);
    memos[at] = hash;
    memos[at + 1] = this.playouts;
    memos[at + 2] = outcome;
    memos[at + 3] = this.retractions - retractions;
    memos[at + 4] = this.spent - spent;
    return outcome;
  }

  private tryMoves(depth: number): number {
    const { board } = this;
    this.nodes++;
    this.spent++;
    const moves = (this.moves[depth] ??= []);
    const faceDown = this.countFaceDown();
    const drawsUnknown = this.sampler.isStockUnknown && board.redealsLeft === this.startRedeals;
    board.save(this.saved, depth * SAVED_SIZE);
    for (let left = this.policy.listMoves(moves, board.talon.isLimited); left; left--) {
      const move = takeBest(moves, left);
      if (!move) break;
      playMove(board, move);
      const showedCard = this.countFaceDown() < faceDown || (move.card === DRAW && drawsUnknown);
      const outcome = this.search(depth + 1);
      if (outcome !== LOST) return outcome;
      if (showedCard) this.retractions++;
      if (this.isSpent) return GAVE_UP;
      board.load(this.saved, depth * SAVED_SIZE);
    }
    return LOST;
  }
}

/** Swaps the best of the first `size` moves with the last of them, and returns it. */
function takeBest(moves: RelaxedMove[], size: number): RelaxedMove | undefined {
  let at = 0;
  for (let index = 1; index < size; index++) {
    if ((moves[index]?.score ?? 0) > (moves[at]?.score ?? 0)) at = index;
  }
  const best = moves[at];
  const last = moves[size - 1];
  if (best && last) {
    moves[at] = last;
    moves[size - 1] = best;
  }
  return best;
}
