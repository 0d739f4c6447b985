import type { ScoreRule, Scoring } from '../definition';

export const score = <Options = unknown>({
  start,
  floor = -Infinity,
  points,
}: Scoring<Options>): ScoreRule<Options> => ({
  start: { score: start },
  after({ position, events }) {
    const sum = events.reduce(
      (all, event) => all + points(event, position),
      position.score ?? start,
    );
    return { score: Math.max(floor, sum) };
  },
});

export function scoreStreaks<Options = unknown>(scoring: Scoring<Options>): ScoreRule<Options> {
  const { start, after } = score(scoring);
  return {
    start: { ...start, streak: 0 },
    after({ position, events }) {
      const streak = events[0]?.type === 'moved' ? (position.streak ?? 0) + 1 : 0;
      return { ...after({ position: { ...position, streak }, events }), streak };
    },
  };
}
