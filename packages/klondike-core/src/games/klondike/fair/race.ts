import type { Plan } from './plans';
import type { Playouts } from './playout';

/** A plan, and its score in each sample that it has been tried in. */
export interface Entry {
  plan: Plan;
  scores: number[];
  sum: number;
}

/** Plans are first compared after this many samples, and then each time there are a quarter more. */
const FIRST_COMPARISON = 6;
/** The field is thinned as samples grow. A smaller one than this is thinned as if it were this size. */
const LEAST_ROOM = 32;
/** A plan is dropped when it is this many standard errors behind. */
const DROP_ERRORS = 2;
/** The wins that a plan is credited with for being e times as likely to be the policy's choice. */
const PRIOR_WEIGHT = 0.07;
/** A plan that is unlikely to lead by more than this is not worth more samples. */
const NEGLIGIBLE = 0.002;

export const newEntry = (plan: Plan): Entry => ({ plan, scores: [], sum: 0 });

const meanOf = ({ scores, sum }: Entry): number => sum / (scores.length || 1);

/** How far one entry leads another that was tried in the same samples, and the standard error. */
export function leadOf(one: Entry, other: Entry): { lead: number; error: number } {
  const { length } = other.scores;
  const lead = meanOf(one) - meanOf(other);
  // It starts above 0 because plans that have always scored alike may yet differ.
  let squares = 0.25;
  for (let index = 0; index < length; index++) {
    squares += ((one.scores[index] ?? 0) - (other.scores[index] ?? 0) - lead) ** 2;
  }
  return { lead, error: Math.sqrt(squares) / length };
}

/** Tries each entry in one more sample. All get the same cards, so that luck cancels between them. */
export function addSample(playouts: Playouts, entries: Entry[]): void {
  playouts.sampler.deal();
  for (const entry of entries) {
    const score = playouts.score(entry.plan.moves);
    entry.scores.push(score);
    entry.sum += score;
  }
}

/** The policy's opinion decides while there are few samples, and between plans that score alike. */
const meritOf = ({ plan, scores, sum }: Entry): number =>
  (sum + PRIOR_WEIGHT * plan.prior) / (scores.length || 1);

/**
 * Finds the best plan by playouts, and drops each as soon as it is clearly behind. It ends at
 * `shouldStop`, or when it has `leastSamples` and the plans that are left `agree`. Returns every
 * entry, the best first.
 */
export function* race(
  playouts: Playouts,
  plans: Plan[],
  leastSamples: number,
  agree: (one: Plan, other: Plan) => boolean,
  shouldStop: () => boolean,
): Generator<undefined, Entry[]> {
  let running = plans.map(newEntry);
  let dropped: Entry[] = [];
  const rank = (): Entry[] => running.sort((one, other) => meritOf(other) - meritOf(one));

  for (let samples = 1, compareAt = FIRST_COMPARISON; running.length; samples++) {
    addSample(playouts, running);
    yield;
    if (shouldStop()) break;
    if (samples < compareAt) continue;
    compareAt = Math.ceil(samples * 1.25);

    const [leader] = rank();
    if (!leader) break;
    const room = Math.max(
      2,
      Math.max(plans.length, LEAST_ROOM) * Math.sqrt(FIRST_COMPARISON / samples),
    );
    const stays = running.map((entry, place) => {
      const { error } = leadOf(leader, entry);
      const behind = meritOf(leader) - meritOf(entry);
      return !place || (place < room && behind < DROP_ERRORS * error - NEGLIGIBLE);
    });
    dropped = [...running.filter((_, place) => !stays[place]), ...dropped];
    running = running.filter((_, place) => stays[place]);
    if (samples >= leastSamples && running.every(({ plan }) => agree(plan, leader.plan))) break;
  }
  return [...rank(), ...dropped];
}
