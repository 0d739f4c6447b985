// Learns the weights of the playouts' policy by self-play, and prints them for `fair/model.ts`.
// It is REINFORCE: each deal is played several times, and moves from its better games gain weight.
import { parseArgs } from 'node:util';
import { klondike } from 'klondike-core';
import { createRandom } from '#core/cards/random';
import { MODELS, decodeWeights, encodeWeights } from '#core/games/klondike/fair/model';
import { viewOf } from '#core/games/klondike/fair/playerView';
import { Playouts, isWon } from '#core/games/klondike/fair/playout';
import { SCORE_UNIT, WEIGHT_COUNT } from '#core/games/klondike/fair/moveScorer';
import { playMove, type RelaxedMove } from '#core/games/klondike/fair/policy';

/** Far from the deals that the benchmarks report. */
const FIRST_DEAL = 1_000_000;
const SAMPLES_PER_DEAL = 4;
const GAMES_PER_SAMPLE = 4;
const DEALS_PER_UPDATE = 16;
/** Turning cards earns a little, so that there is something to learn from where wins are rare. */
const PROGRESS_REWARD = 0.1;

const { values } = parseArgs({
  options: {
    draw: { type: 'string', default: '3' },
    limited: { type: 'boolean', default: false },
    updates: { type: 'string', default: '4000' },
    rate: { type: 'string', default: '0.03' },
    resume: { type: 'boolean', default: false },
  },
});
const draw = values.draw === '1' ? 1 : 3;
const updates = Number(values.updates);
const model = MODELS[values.limited ? 'limited' : 'unlimited'][draw];
const weights = decodeWeights(values.resume ? model.weights : '');
const random = createRandom(1);
const moves: RelaxedMove[] = [];

/** The gradient of the log-likelihood of one game's moves, as weights' indexes and their slopes. */
interface Gradient {
  features: number[];
  slopes: number[];
}

/** Plays one game by the policy's odds, fills in its gradient, and returns its reward. */
function playGame(playouts: Playouts, { features, slopes }: Gradient): number {
  const { policy } = playouts;
  const { board } = playouts.sampler;
  playouts.follow([]);
  while (!isWon(board)) {
    const choices = moves.slice(0, policy.listMoves(moves, board.talon.isLimited));
    const odds = choices.map(({ score }) => Math.exp(score / SCORE_UNIT));
    const total = odds.reduce((sum, one) => sum + one, 0);
    let ticket = random() * total;
    const chosen = choices.find((_, index) => (ticket -= odds[index] ?? 0) <= 0) ?? choices.at(-1);
    if (!chosen) return PROGRESS_REWARD * (1 - playouts.countFaceDown() / 21);
    for (const [index, move] of choices.entries()) {
      const surprise = Number(move === chosen) - (odds[index] ?? 0) / total;
      if (Math.abs(surprise) < 0.01) continue;
      policy.scorer.trace = features;
      policy.score(move);
      policy.scorer.trace = undefined;
      while (slopes.length < features.length) slopes.push(surprise);
    }
    playMove(board, chosen);
  }
  return 1;
}

/** Adds one deal's policy gradient to `total`, and returns the share of its games that were won. */
function learnFrom(deal: number, total: Float32Array): number {
  // One pass is common in draw one, and hardly ever won in draw three.
  const passes = draw === 1 ? ([1, 1, 2, 3] as const) : ([3, 3, 2, 1] as const);
  const options = { draw, passes: values.limited ? passes[deal % 4] : 'unlimited' } as const;
  const playouts = new Playouts(viewOf(klondike.deal(deal, options), []), weights, deal);
  let wins = 0;
  for (let sample = 0; sample < SAMPLES_PER_DEAL; sample++) {
    playouts.sampler.deal();
    const games = Array.from({ length: GAMES_PER_SAMPLE }, (): Gradient => ({
      features: [],
      slopes: [],
    }));
    const rewards = games.map((gradient) => playGame(playouts, gradient));
    const mean = rewards.reduce((sum, reward) => sum + reward) / rewards.length;
    for (const [game, { features, slopes }] of games.entries()) {
      const advantage = (rewards[game] ?? 0) - mean;
      for (let at = 0; advantage && at < features.length; at++) {
        const feature = features[at] ?? 0;
        total[feature] = (total[feature] ?? 0) + advantage * (slopes[at] ?? 0);
      }
    }
    wins += rewards.filter((reward) => reward === 1).length;
  }
  return wins / (SAMPLES_PER_DEAL * GAMES_PER_SAMPLE);
}

// RMSProp, with a rate that falls to nothing.
const squares = new Float32Array(WEIGHT_COUNT).fill(1);
const every = Math.ceil(updates / 10);
let won = 0;
for (let update = 0; update < updates; update++) {
  const total = new Float32Array(WEIGHT_COUNT);
  for (let index = 0; index < DEALS_PER_UPDATE; index++) {
    won += learnFrom(FIRST_DEAL + update * DEALS_PER_UPDATE + index, total) / DEALS_PER_UPDATE;
  }
  const rate = Number(values.rate) * (1 - update / updates);
  for (const [at, slope] of total.entries()) {
    const square = (squares[at] = 0.99 * (squares[at] ?? 0) + 0.01 * slope ** 2);
    weights[at] =
      (weights[at] ?? 0) + Math.round((SCORE_UNIT * rate * slope) / (Math.sqrt(square) + 0.1));
  }
  if ((update + 1) % every) continue;
  console.error(`${update + 1}/${updates}: the policy won ${((100 * won) / every).toFixed(1)}%`);
  won = 0;
}
console.log(JSON.stringify(encodeWeights(weights)));
