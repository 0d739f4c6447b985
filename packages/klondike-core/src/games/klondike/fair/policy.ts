import { Arrangements } from '../search/arrangements';
import type { Board } from '../search/board';
import { has, lowest } from '../search/cardSets';
import { mightLeave, playForced } from '../search/relaxedGame';
import type { MoveScorer } from './moveScorer';

/** A move of the relaxed game. It frees `card`, after building the reserve's cards in `spares`. */
export interface RelaxedMove {
  card: number;
  sparesA: number;
  sparesB: number;
  /** The policy's liking for the move: the logarithm of its odds, in `SCORE_UNIT`s. */
  score: number;
}

/** In place of a card: the move that draws once, or turns the waste over. */
export const DRAW = 63;

/** More ways to free one card than this differ too little to matter. */
const MOST_WAYS = 4;

export function playMove(board: Board, { card, sparesA, sparesB }: RelaxedMove): void {
  if (card === DRAW) {
    const size = board.talon.size(board);
    if (board.waste === size && board.talon.isLimited) board.redealsLeft--;
    board.waste = board.waste === size ? 0 : Math.min(size, board.waste + board.talon.draw);
  } else {
    board.unmovedA &= ~sparesA;
    board.unmovedB &= ~sparesB;
    board.play(card);
  }
  playForced(board);
}

/** Lists the moves of the relaxed game, each with the score that the learned policy gives it. */
export class Policy {
  private readonly arrangements = new Arrangements();
  private readonly cards = new Int32Array(64);

  constructor(
    private readonly board: Board,
    readonly scorer: MoveScorer,
  ) {}

  /**
   * Fills `moves` with the moves of the board's position, and returns how many there are. If
   * `stepwise`, a draw is a move of its own, and only the waste's top card can be taken.
   */
  listMoves(moves: RelaxedMove[], stepwise: boolean): number {
    const { board, cards, arrangements, scorer } = this;
    const { talon } = board;
    let end = 0;
    for (let a = board.baseA; a; a &= a - 1) cards[end++] = lowest(a, 0);
    for (let b = board.baseB; b; b &= b - 1) cards[end++] = lowest(0, b);
    const talonSize = stepwise ? talon.listRemaining(board) : 0;
    if (!stepwise) end = talon.listReachable(board, cards, end);
    else if (talonSize && board.waste) cards[end++] = talon.remaining[board.waste] ?? 0;

    const likelyA = mightLeave(
      board.unmovedA & ~talon.spareA,
      board.unmovedB & ~talon.spareB,
      board.baseA,
    );
    const likelyB = mightLeave(
      board.unmovedB & ~talon.spareB,
      board.unmovedA & ~talon.spareA,
      board.baseB,
    );
    let size = 0;
    for (let index = 0; index < end; index++) {
      const card = cards[index] ?? 0;
      if (!has(likelyA, likelyB, card)) continue;
      const { ways } = arrangements;
      const found = arrangements.find(board, card, talon.isReserve ? MOST_WAYS : 1);
      for (let way = 0; way < found; way++)
        put(moves, size++, card, ways[way * 2], ways[way * 2 + 1]);
    }
    if (talonSize && (board.waste < talonSize || talon.canRedeal(board))) put(moves, size++, DRAW);

    if (size < 2) return size;
    scorer.readPosition();
    for (let index = 0; index < size; index++) {
      const move = moves[index];
      if (move) move.score = this.score(move);
    }
    return size;
  }

  /** Scores one of the moves that were last listed, if there were several. */
  score({ card, sparesA, sparesB }: RelaxedMove): number {
    return card === DRAW
      ? this.scorer.scoreDraw()
      : this.scorer.scoreFreeing(card, sparesA, sparesB);
  }
}

/** Writes over the list's old move if it has one, since playouts list millions. */
function put(moves: RelaxedMove[], index: number, card: number, sparesA = 0, sparesB = 0): void {
  const move = (moves[index] ??= { card, sparesA, sparesB, score: 0 });
  move.card = card;
  move.sparesA = sparesA;
  move.sparesB = sparesB;
  move.score = 0;
}
