import { SAVED_SIZE } from '../search/board';
import { isWon, type Playouts } from './playout';
import { SCORE_UNIT } from './moveScorer';
import { playMove, type RelaxedMove } from './policy';

/** Moves that a player could decide on now, since none but the last shows an unknown card. */
export interface Plan {
  moves: RelaxedMove[];
  /** The logarithm of the probability that the policy would make these moves. */
  prior: number;
}

/** Listing stops after this many positions for each plan wanted, or after the second if it has none. */
const POSITIONS_PER_PLAN = 6;
const MOST_POSITIONS = 1500;

/** Each move of the board's position, as a plan that continues `before`. */
export function listOneMove(
  playouts: Playouts,
  stepwise: boolean,
  before: Plan = { moves: [], prior: 0 },
): Plan[] {
  const moves: RelaxedMove[] = [];
  playouts.nodes++;
  playouts.policy.listMoves(moves, stepwise);
  const total = Math.log(moves.reduce((sum, { score }) => sum + Math.exp(score / SCORE_UNIT), 0));
  return moves.map((move) => ({
    moves: [...before.moves, move],
    prior: before.prior + move.score / SCORE_UNIT - total,
  }));
}

/**
 * The likeliest ways to turn the next unknown card that begin with one of `firsts`. The talon must
 * be known. Orders of the same moves that end in the same position count once.
 */
export function* listPlans(
  playouts: Playouts,
  firsts: Plan[],
  most: number,
): Generator<undefined, Plan[]> {
  const { board } = playouts.sampler;
  playouts.follow([]);
  const faceDown = playouts.countFaceDown();
  const start = new Int32Array(SAVED_SIZE);
  board.save(start, 0);

  const waiting = firsts.map((plan) => ({ plan, from: start }));
  const met = new Set<number>();
  const plans: Plan[] = [];
  while (
    plans.length < most &&
    met.size < (plans.length ? most * POSITIONS_PER_PLAN : MOST_POSITIONS)
  ) {
    const next = waiting.sort((one, other) => one.plan.prior - other.plan.prior).pop();
    const move = next?.plan.moves.at(-1);
    if (!next || !move) break;
    board.load(next.from, 0);
    playMove(board, move);
    if (met.has(board.hash())) continue;
    met.add(board.hash());
    if (isWon(board) || playouts.countFaceDown() < faceDown) {
      plans.push(next.plan);
      continue;
    }
    const from = new Int32Array(SAVED_SIZE);
    board.save(from, 0);
    for (const plan of listOneMove(playouts, false, next.plan)) waiting.push({ plan, from });
    yield;
  }
  return plans;
}
