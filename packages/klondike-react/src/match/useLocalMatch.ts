import type { PlayerId } from '#core/cards/card';
import { playMove, replayMatch, startMatch } from '#core/match/matches';
import { seatView } from '#core/match/seat';
import type { Match, MatchRecord, MatchRefusal, TurnGame } from '#core/match/types';
import { badArgument } from '#core/result';
import { useEffect, useRef, useState } from 'react';
import type { GameViewProps, LocalProps } from './types';

interface LocalState<State, Move> {
  match: Match<State, Move>;
  /** Who has the device. It is `null` while the device is being passed. */
  holder: PlayerId | null;
  refusal: MatchRefusal | null;
}

type Screen<Move, View> =
  { seat: GameViewProps<Move, View> } | { pass: { player: PlayerId; reveal(): void } };

/**
 * Calls the latest `callback` after `delayMs`, or never if that is `null`. The wait starts again
 * when `resetKey` changes, but not when a host re-renders with new inline props.
 */
function useTimeout(callback: () => void, delayMs: number | null, resetKey: unknown): void {
  const latest = useRef(callback);
  useEffect(() => {
    latest.current = callback;
  });
  useEffect(() => {
    if (delayMs === null) return;
    const timer = setTimeout(() => latest.current(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, resetKey]);
}

/** Throws if the record is damaged or was made for other players or another seed. */
function resume<State, Move, View>(
  game: TurnGame<State, Move, View>,
  record: MatchRecord,
  { players, seed = record.seed }: Pick<LocalProps<State, Move, View>, 'players' | 'seed'>,
): Match<State, Move> {
  const replayed = replayMatch(game, record);
  if (!replayed.ok) throw new Error(`Step ${replayed.error.step}: ${replayed.error.reason}`);
  const match = replayed.value;
  if (JSON.stringify([match.players, match.seed]) !== JSON.stringify([players, Array.from(seed)])) {
    throw new Error('It has other players or another seed.');
  }
  return match;
}

/** The saved match if there is one that can be resumed, and otherwise a new deal. */
function openMatch<State, Move, View>(
  props: LocalProps<State, Move, View>,
): { match: Match<State, Move>; error?: Error } {
  const { game, players, seed = crypto.getRandomValues(new Uint32Array(4)), defaultMatch } = props;
  const match = startMatch(game, { players, seed });
  try {
    return { match: defaultMatch == null ? match : resume(game, defaultMatch, props) };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : 'The game threw.';
    return { match, error: new Error(`defaultMatch cannot be resumed. ${reason}`, { cause }) };
  }
}

/** Tells the host of each new match once. A callback that throws must not unmount the host's tree. */
function useReports<State, Move, View>(
  match: Match<State, Move>,
  openingError: Error | undefined,
  { onMatchChange, onError = console.error }: LocalProps<State, Move, View>,
): void {
  const reported = useRef<Match<State, Move>>(null);
  useEffect(() => {
    if (reported.current === match) return;
    function report(error: Error): void {
      try {
        onError(error);
      } catch (thrown) {
        console.error(thrown);
      }
    }
    if (openingError && !reported.current) report(openingError);
    reported.current = match;
    try {
      onMatchChange?.({ players: match.players, seed: match.seed, moves: match.moves });
    } catch (cause) {
      report(new Error('onMatchChange threw.', { cause }));
    }
  });
}

/** Holds a match, moves its bots, and says whose view is on show or who gets the device next. */
export function useLocalMatch<State, Move, View>(
  props: LocalProps<State, Move, View>,
): Screen<Move, View> {
  const { game, players, bots = {}, botDelayMs = 700, passDelayMs = 0 } = props;
  const [opening] = useState(() => openMatch(props));
  const [{ match, holder, refusal }, setState] = useState<LocalState<State, Move>>({
    match: opening.match,
    holder: null,
    refusal: null,
  });
  useReports(match, opening.error, props);

  const botOf = new Map(Object.entries(bots));
  const people = players.filter((player) => !botOf.has(player));
  const [firstPerson] = people;
  if (firstPerson === undefined || people.length + botOf.size !== players.length) {
    badArgument('bots', [...botOf.keys()], `some, but not all, of ${players.join(', ')}`);
  }

  const { turn, winners } = seatView(game, match, firstPerson);
  const nextPerson = people.find((person) => person === turn);
  const isPassDue = holder !== null && nextPerson !== undefined && nextPerson !== holder;
  // A match that is resumed after its end has nobody to pass the device to.
  const lastViewer = winners && (people.find((person) => winners.includes(person)) ?? firstPerson);
  const hotSeatViewer = isPassDue && passDelayMs <= 0 ? null : (holder ?? lastViewer);
  const viewerId = people.length > 1 ? hotSeatViewer : firstPerson;

  const handTo = (player: PlayerId | null): void =>
    setState((now) => ({ ...now, holder: player, refusal: null }));

  function moveBot(): void {
    const bot = turn !== null && botOf.get(turn);
    if (!bot) return;
    const move = bot(seatView(game, match, turn).view);
    const played = playMove(game, match, turn, move);
    setState((now) => {
      // An error thrown in a state updater reaches the host's error boundary. One in a timer does not.
      if (!played.ok) badArgument(`${turn}'s move`, move, `legal (${played.error.reason})`);
      return { ...now, match: played.value, refusal: null };
    });
  }

  const isBotDue = viewerId !== null && turn !== null && botOf.has(turn);
  useTimeout(moveBot, isBotDue ? botDelayMs : null, match);
  useTimeout(() => handTo(null), isPassDue && viewerId !== null ? passDelayMs : null, match);

  if (viewerId === null) {
    const player = nextPerson ?? firstPerson;
    return { pass: { player, reveal: () => handTo(player) } };
  }
  const play = (move: Move): void =>
    setState((now) => {
      const played = playMove(game, now.match, viewerId, move);
      return played.ok
        ? { ...now, match: played.value, refusal: null }
        : { ...now, refusal: played.error };
    });
  return { seat: { ...seatView(game, match, viewerId), play, refusal } };
}
