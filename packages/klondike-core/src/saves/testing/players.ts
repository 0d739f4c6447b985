import { NO_DATA } from '../merge';
import { nextTime, tidy, withGame, withGivenUp } from '../playerData';
import { withinLimits } from '../statistics';
import type { PlayerData, SavedGame } from '../types';
import { drawn, saved } from './records';

const PLAIN = saved(drawn(1, { moveCount: 100, timeMs: 60_000, version: { one: 1 } }));

/** A game in progress. Only its entry is real, since statistics never look at its moves. */
export const copy = (id: string, fields: Partial<SavedGame> = {}): SavedGame => ({
  ...PLAIN,
  id,
  ...fields,
});

type Step = [
  id: string,
  outcome: 'played' | 'won' | 'lost',
  fields?: Partial<SavedGame> & { today?: string },
];

/** The data after the player has done these things, one after another, as a table would save them. */
export const after = (steps: Step[], from: PlayerData = NO_DATA, now = 0): PlayerData =>
  steps.reduce((data, [id, outcome, { today, ...fields } = {}]) => {
    const playedAt = nextTime(data, now);
    const won = outcome === 'won';
    const game = copy(id, { playedAt, won, ...(won && { version: { one: 2 } }), ...fields });
    const played = withGame(data, game, today ?? game.date ?? '');
    return tidy(withinLimits(outcome === 'lost' ? withGivenUp(played, [game], now) : played, now));
  }, from);

export const wins = (count: number, prefix = '', fields: Step[2] = {}): Step[] =>
  Array.from({ length: count }, (_, at) => [`${prefix}${at}`, 'won', fields]);
