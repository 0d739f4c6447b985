import fc from 'fast-check';
import { createRandom } from '../cards/random';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import type { Result } from '../result';
import { LAST_DEAL } from '../solitaire/numberedDeal';
import type { Move, Position, Solitaire } from '../solitaire/types';

export type Rules<Options> = Pick<Solitaire<Options, never>, 'legalMoves' | 'play' | 'isWon'>;

/** A game as it was played: `positions[i + 1]` follows `moves[i]`. */
interface Playout<Options> {
  positions: Position<Options>[];
  moves: Move[];
  last: Position<Options>;
}

/** The value of a result that a test counts on. */
export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Expected success, but got ${JSON.stringify(result.error)}`);
  return result.value;
}

/** The position after the moves. Throws at one that is refused. */
export const replay = <Options>(
  rules: Pick<Rules<Options>, 'play'>,
  start: Position<Options>,
  moves: readonly Move[],
): Position<Options> => moves.reduce((at, move) => valueOf(rules.play(at, move)), start);

/**
 * Makes up to `length` random legal moves. Moves home are favoured, since play that is evenly
 * random mostly shuffles and never reaches a late game.
 */
export function randomPlay<Options>(
  rules: Rules<Options>,
  start: Position<Options>,
  seed: number,
  length: number,
): Playout<Options> {
  const random = createRandom(seed);
  const playout: Playout<Options> = { positions: [start], moves: [], last: start };
  while (playout.moves.length < length && !rules.isWon(playout.last)) {
    const legal = rules.legalMoves(playout.last);
    const home = legal.filter(({ to }) => /^(foundation|up|down)-/.test(to));
    const choices = home.length > 0 && random() < 0.7 ? home : legal;
    const move = choices[Math.floor(random() * choices.length)];
    if (!move) break;
    playout.last = valueOf(rules.play(playout.last, move));
    playout.moves.push(move);
    playout.positions.push(playout.last);
  }
  return playout;
}

const dealNumbers = fc.integer({ min: 1, max: LAST_DEAL });
const lengths = (most: number) => fc.noBias(fc.nat(most));

/** Random games of up to `mostMoves`, in either draw. */
export const klondikeGames = (mostMoves: number) =>
  fc
    .tuple(dealNumbers, fc.constantFrom(1, 3), fc.nat(), lengths(mostMoves))
    .map(([deal, draw, seed, length]) =>
      randomPlay(klondike, klondike.deal(deal, { draw }), seed, length),
    );

/** Random games of up to `mostMoves`, with any number of cells. */
export const convergenceGames = (mostMoves: number) =>
  fc
    .tuple(dealNumbers, fc.constantFrom(4, 5, 6, 7), fc.nat(), lengths(mostMoves))
    .map(([deal, freeCells, seed, length]) =>
      randomPlay(convergence, convergence.deal(deal, { freeCells }), seed, length),
    );

/** fast-check settings that make every run try the same cases. */
export const seeded = (numRuns: number) => ({ seed: 52, numRuns });
