import type { Advice } from '../../../review/types';
import { pileOf } from '../../../solitaire/piles';
import type { Move } from '../../../solitaire/types';
import type { KlondikePosition } from '../klondike';
import { drawMove, redealsLeft } from '../stock';
import { Board, HOME, cardOf } from '../search/board';
import { bitA, bitB, codeOf, count, has } from '../search/cardSets';
import { findShortWin } from '../search/search';
import { toMoves } from '../search/toMoves';
import { decodeWeights, modelFor, shareUnknown } from './model';
import { listOneMove, listPlans, type Plan } from './plans';
import { viewOf, type PlayerView } from './playerView';
import { Playouts } from './playout';
import { DRAW, type RelaxedMove } from './policy';
import { newEntry, race, type Entry } from './race';
import { findRoute, upToFirstCommitment, type StepUse } from './route';

/** Advice, with what the review needs to know of how it was reached. */
export interface Analysis extends Advice {
  /** The best plan. There is none if the chance is exact. */
  plan?: Plan;
  nodes: number;
}

/** When to stop. Whichever comes first counts. */
interface Limits {
  maxNodes: number;
  shouldStop: () => boolean;
  /** Whether to go on to find the best plan when the next moves are already clear. */
  thorough?: boolean;
}

/** The samples that a chance needs, for each node allowed, and their bounds. */
const SAMPLES_PER_NODE = 1 / 200;
const LEAST_SAMPLES = 32;
const MOST_SAMPLES = 400;

/** The same for the plans to compare. Where every card of the talon is at hand, few differ much. */
const PLANS_PER_NODE = 1 / 500;
const LEAST_PLANS = 6;
const MOST_PLANS = 96;
const MOST_RESERVE_PLANS = 20;

/** The exact search gets this many whatever the limits, which is enough for any easy ending. */
const LEAST_EXACT_NODES = 3000;

const NO_PLAN: Plan = { moves: [], prior: 0 };

export const countUnknown = ({ unknownA, unknownB }: PlayerView): number =>
  count(unknownA) + count(unknownB);

/** The same `seed` deals the same samples. */
export const createPlayouts = (view: PlayerView, seed: number): Playouts =>
  new Playouts(view, decodeWeights(modelFor(view.position).weights), seed);

/** The share of games that are really won from a plan whose scores in these samples add up to `sum`. */
export function chanceOf(view: PlayerView, sum: number, samples: number): number {
  const [intercept, slope, perUnknown] = modelFor(view.position).calibration;
  // The added quarters keep a few samples that all agree from claiming certainty.
  const logOdds = Math.log((sum + 0.25) / (samples - sum + 0.25));
  return (
    1 / (1 + Math.exp(-intercept - slope * logOdds - perUnknown * shareUnknown(countUnknown(view))))
  );
}

/** Cuts moves short after the first draw that shows an unknown card, or that cannot be taken back. */
function upToFirstCostlyDraw({ position, unknownA, unknownB }: PlayerView, moves: Move[]): Move[] {
  const isLimited = redealsLeft(position) !== undefined;
  const stock = pileOf(position, 'stock').map(codeOf);
  const last = moves.findIndex((move) => {
    const drawn = move.from === 'stock' ? stock.splice(-move.count) : [];
    return (
      (isLimited && [move.from, move.to].includes('stock')) ||
      drawn.some((card) => has(unknownA, unknownB, card))
    );
  });
  return last < 0 ? moves : moves.slice(0, last + 1);
}

/** The draws that lead through the rest of the stock. */
function drawsThroughStock(position: KlondikePosition): Move[] {
  const draws: Move[] = [];
  for (let left = pileOf(position, 'stock').length; left > 0; left -= position.options.draw) {
    draws.push({ ...drawMove(position), count: Math.min(left, position.options.draw) });
  }
  return draws;
}

/** The real moves that head for a goal, as far as advice goes, or `undefined` if none do. */
function* movesToward(
  view: PlayerView,
  useOf: (step: number) => StepUse,
): Generator<undefined, Move[] | undefined> {
  const { position } = view;
  const steps = yield* findRoute(position, useOf);
  return (
    steps && upToFirstCostlyDraw(view, toMoves(position, upToFirstCommitment(position, steps)))
  );
}

/** The real moves that begin a move of the relaxed game. */
function* movesFor(
  view: PlayerView,
  { card, sparesA, sparesB }: RelaxedMove,
): Generator<undefined, Move[] | undefined> {
  if (card === DRAW) return [drawMove(view.position)];
  const { isReserve, allA, allB } = new Board(view.position).talon;
  return yield* movesToward(view, (step) => {
    if (cardOf(step) === card) return 'goal';
    if (!isReserve || !has(allA, allB, cardOf(step))) return 'forbidden';
    return step & HOME || has(sparesA, sparesB, step) ? 'allowed' : 'forbidden';
  });
}

/** Moves that need no thought: a safe card goes home, or the stock is looked through for free. */
function* obviousMoves(playouts: Playouts): Generator<undefined, Move[] | undefined> {
  const { view, sampler } = playouts;
  const { board, isStockUnknown } = sampler;
  sampler.reset();
  const { unmovedA, unmovedB, baseA, baseB } = board;
  const isLookFree = isStockUnknown && !board.talon.isLimited && !board.talon.offset(board);
  playouts.follow([]);
  // While there is more to see, the waste's top card is the only one of the talon that is at hand.
  const top = pileOf(view.position, 'waste').slice(-1).map(codeOf);
  const safeA =
    unmovedA & ~board.unmovedA & (isStockUnknown ? baseA | Number(top.map(bitA)[0] ?? 0) : -1);
  const safeB =
    unmovedB & ~board.unmovedB & (isStockUnknown ? baseB | Number(top.map(bitB)[0] ?? 0) : -1);
  const isGoal = (step: number): boolean => step >= HOME && has(safeA, safeB, cardOf(step));
  const home =
    safeA | safeB
      ? yield* movesToward(view, (step) => (isGoal(step) ? 'goal' : 'forbidden'))
      : undefined;
  return (
    home ?? (isLookFree ? upToFirstCostlyDraw(view, drawsThroughStock(view.position)) : undefined)
  );
}

/** The plans worth comparing. While the talon's order is not all known or free, each is one move. */
function* candidatePlans(playouts: Playouts, maxNodes: number): Generator<undefined, Plan[]> {
  const { sampler } = playouts;
  const stepwise = sampler.board.talon.isLimited || sampler.isStockUnknown;
  sampler.reset();
  const faceDown = playouts.countFaceDown();
  playouts.follow([]);
  // Nothing can be planned past a safe move that turns a card.
  if (playouts.countFaceDown() < faceDown) return [];
  const firsts = listOneMove(playouts, stepwise);
  const most = Math.min(
    sampler.board.talon.isReserve ? MOST_RESERVE_PLANS : MOST_PLANS,
    Math.max(LEAST_PLANS, maxNodes * PLANS_PER_NODE),
  );
  const plans =
    stepwise || countUnknown(playouts.view) < 2 ? [] : yield* listPlans(playouts, firsts, most);
  return plans.length ? plans : firsts;
}

/** Plans agree if the advice would be the same for both. */
function beginAlike({ moves: [one] }: Plan, { moves: [other] }: Plan): boolean {
  return (
    one?.card === other?.card && one?.sparesA === other?.sparesA && one?.sparesB === other?.sparesB
  );
}

/** With at most one unknown card the player knows everything, and the exact search is fair. */
function* solveKnown(
  view: PlayerView,
  { maxNodes, shouldStop }: Limits,
): Generator<undefined, Analysis | undefined> {
  const { position } = view;
  const search = findShortWin(position);
  for (let nodes = 0; nodes <= LEAST_EXACT_NODES || (nodes <= maxNodes && !shouldStop()); yield) {
    const { done, value } = search.next();
    if (!done) nodes += value;
    else if (value === 'unknown') break;
    else if (value === 'unwinnable') {
      return { moves: (yield* movesToward(view, () => 'goal')) ?? [], chance: 0, nodes };
    } else {
      const moves = toMoves(position, upToFirstCommitment(position, value));
      return { moves: upToFirstCostlyDraw(view, moves), chance: 1, nodes };
    }
  }
}

/** Works out the advice for a view. It yields every millisecond or so, to let its caller pause. */
export function* analyse(view: PlayerView, limits: Limits): Generator<undefined, Analysis> {
  const { maxNodes, shouldStop, thorough } = limits;
  const solved = countUnknown(view) < 2 ? yield* solveKnown(view, limits) : undefined;
  if (solved) return solved;

  const playouts = createPlayouts(view, 1);
  const anyProgress = yield* movesToward(view, () => 'goal');
  if (!anyProgress && !playouts.sampler.isStockUnknown) return { moves: [], chance: 0, nodes: 0 };

  const obvious = yield* obviousMoves(playouts);
  const isClear = obvious && (!thorough || playouts.sampler.isStockUnknown);
  const plans = isClear ? [] : yield* candidatePlans(playouts, maxNodes);
  const samples = Math.max(LEAST_SAMPLES, Math.min(MOST_SAMPLES, maxNodes * SAMPLES_PER_NODE));
  const entries = yield* race(
    playouts,
    plans.length ? plans : [NO_PLAN],
    samples,
    thorough ? (one, other) => one === other : beginAlike,
    () => playouts.nodes >= maxNodes || shouldStop(),
  );
  const analysisOf = ({ plan, sum, scores }: Entry, moves: Move[]): Analysis => ({
    moves,
    chance: chanceOf(view, sum, scores.length),
    plan,
    nodes: playouts.nodes,
  });
  // Now and then the real game has no way to make a move of the relaxed one.
  for (const entry of entries) {
    const [first] = entry.plan.moves;
    const moves = obvious ?? (first && (yield* movesFor(view, first)));
    if (moves) return analysisOf(entry, moves);
  }
  return analysisOf(entries[0] ?? newEntry(NO_PLAN), anyProgress ?? [drawMove(view.position)]);
}

/** About a tenth of a second. */
export const DEFAULT_NODES = 50_000;
/** With only a clock to stop it, the work still ends, after about half a minute. */
export const MOST_NODES = 30_000_000;

/** `advise` as a job that can be paused at each `yield`. It does not check its input. */
export function* adviceJob(
  {
    position,
    seen,
    maxNodes = MOST_NODES,
  }: { position: KlondikePosition; seen: readonly string[]; maxNodes?: number },
  shouldStop: () => boolean,
): Generator<undefined, Advice> {
  const { moves, chance } = yield* analyse(viewOf(position, seen), { maxNodes, shouldStop });
  return { moves, chance };
}
