import type { Card, PlayerId } from '../cards/card';
import { nextRandom, type RandomState } from '../cards/random';
import { shuffledId, withoutOwner } from '../cards/visibility';
import { shuffle } from '../cards/zones';
import type { Match, MatchContext } from './types';

type MatchRandom = Match<unknown, unknown>['luck'];

/** After this many outputs are skipped, seeds that differ in one bit give unrelated deals. */
const WARM_UP_ROUNDS: number = 20;

/** The seed is the generator's whole state, so none of its 128 bits is lost. */
export function seedRandom(seed: Readonly<RandomState>): MatchRandom {
  const random: RandomState = [...seed];
  for (let round = 0; round < WARM_UP_ROUNDS; round++) nextRandom(random);
  return { random, shuffles: 0 };
}

/** Runs one step of a game, and returns its new state with the generator's new state. */
export function withContext<State>(
  players: readonly PlayerId[],
  luck: MatchRandom,
  step: (ctx: MatchContext) => State,
): { state: State; luck: MatchRandom } {
  const words: RandomState = [...luck.random];
  let { shuffles } = luck;
  const random = (): number => nextRandom(words);
  const state = step({
    players,
    random,
    shuffle<C extends Card>(cards: readonly C[]): C[] {
      shuffles++;
      return shuffle(cards, random).map((card, index) => ({
        ...withoutOwner(card),
        id: shuffledId(shuffles, index),
        faceUp: false,
      }));
    },
  });
  return { state, luck: { random: [...words], shuffles } };
}
