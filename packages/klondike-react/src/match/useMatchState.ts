import type { PlayerId } from '#core/cards/card';
import { replayMatch, startMatch } from '#core/match/matches';
import { seedWords } from '#core/match/seed';
import type { Match, MatchRecord, MatchRefusal } from '#core/match/types';
import { useEffect, useRef, useState, type Dispatch, type SetStateAction } from 'react';
import type { LocalProps } from './types';

interface MatchState<State, Move> {
  /** The match on show. */
  match: Match<State, Move>;
  /** The last match that was dealt or played here, which the host is told of. */
  latest: Match<State, Move> | null;
  /** The contents of the `match` prop when it was last read, or `null` if there was none. */
  given: string | null;
  /** Why the host's match is not the one on show. */
  error?: Error;
  /** Who has the device. It is `null` while the device is being passed. */
  holder: PlayerId | null;
  refusal: MatchRefusal | null;
}

const contentsOf = (record: MatchRecord | null | undefined): string | null =>
  record == null ? null : JSON.stringify([record.players, record.seed, record.moves]);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Rebuilds the record in that prop, unless it is damaged or is for other players or another seed. */
function resume<State, Move, View>(
  { game, players, seed }: LocalProps<State, Move, View>,
  record: MatchRecord,
  prop: 'match' | 'defaultMatch',
): Match<State, Move> | Error {
  try {
    const replayed = replayMatch(game, record);
    if (!replayed.ok) throw new Error(`Step ${replayed.error.step}: ${replayed.error.reason}`);
    const match = replayed.value;
    if (!isSame([match.players, match.seed], [players, seedWords(seed ?? match.seed)])) {
      throw new Error('It has other players or another seed.');
    }
    return match;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : 'The game threw.';
    return new Error(`${prop} cannot be resumed. ${reason}`, { cause });
  }
}

function dealt<State, Move, View>(props: LocalProps<State, Move, View>): MatchState<State, Move> {
  const seed = props.seed ?? crypto.getRandomValues(new Uint32Array(4));
  const match = startMatch(props.game, { players: props.players, seed });
  return { match, latest: match, given: null, holder: null, refusal: null };
}

/** The state after the `match` prop has changed. A damaged one leaves the table as it is. */
function follow<State, Move, View>(
  now: MatchState<State, Move>,
  props: LocalProps<State, Move, View>,
): MatchState<State, Move> {
  if (props.match == null) return dealt(props);
  const given = contentsOf(props.match);
  const isEcho = given === contentsOf(now.latest);
  const match = isEcho && now.latest ? now.latest : resume(props, props.match, 'match');
  if (match instanceof Error) return { ...now, given, error: match };
  const holder = isSame(match.seed, now.match.seed) ? now.holder : null;
  return { match, latest: now.latest, given, holder, refusal: null };
}

function opening<State, Move, View>(props: LocalProps<State, Move, View>): MatchState<State, Move> {
  const fresh = dealt(props);
  if (props.match != null) {
    const followed = follow(fresh, props);
    return followed.error ? followed : { ...followed, latest: null };
  }
  if (props.defaultMatch == null) return fresh;
  const match = resume(props, props.defaultMatch, 'defaultMatch');
  return match instanceof Error ? { ...fresh, error: match } : { ...fresh, match, latest: match };
}

/** The state after a move. A host that holds the match decides whether it is shown. */
export function withMove<State, Move>(
  now: MatchState<State, Move>,
  latest: Match<State, Move>,
): MatchState<State, Move> {
  const isHeldByHost = now.given !== null && !now.error;
  return { ...now, match: isHeldByHost ? now.match : latest, latest, refusal: null };
}

/** Tells the host of each match and error once. A callback that throws must not unmount its tree. */
function useReports<State, Move, View>(
  { latest, error }: MatchState<State, Move>,
  { onMatchChange, onError = console.error }: LocalProps<State, Move, View>,
): void {
  const reported = useRef<{ latest?: unknown; error?: Error }>({});
  useEffect(() => {
    const before = reported.current;
    reported.current = { latest, error };
    function report(problem: Error): void {
      try {
        onError(problem);
      } catch (thrown) {
        console.error(thrown);
      }
    }
    if (error && error !== before.error) report(error);
    try {
      if (latest && latest !== before.latest) onMatchChange?.(latest);
    } catch (cause) {
      report(new Error('onMatchChange threw.', { cause }));
    }
  });
}

/** Holds a match, and keeps it in step with the host's `match`, `defaultMatch` and `onMatchChange`. */
export function useMatchState<State, Move, View>(
  props: LocalProps<State, Move, View>,
): [MatchState<State, Move>, Dispatch<SetStateAction<MatchState<State, Move>>>] {
  const [state, setState] = useState(() => opening(props));
  if (contentsOf(props.match) !== state.given) setState(follow(state, props));
  useReports(state, props);
  return [state, setState];
}
