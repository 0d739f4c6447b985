import type { PlayerId } from '#core/cards/card';
import { playFromSeat } from '#core/match/matches';
import { seatView } from '#core/match/seat';
import { badArgument } from '#core/result';
import { useEffect, useRef } from 'react';
import type { GameViewProps, LocalProps } from './types';
import { useMatchState, withMove } from './useMatchState';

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

/** Runs a match, moves its bots, and says whose view is on show or who gets the device next. */
export function useLocalMatch<State, Move, View>(
  props: LocalProps<State, Move, View>,
): Screen<Move, View> {
  const { game, players, bots = {}, botDelayMs = 700, passDelayMs = 0 } = props;
  const [{ match, latest, holder, refusal }, setState] = useMatchState(props);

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
    const played = playFromSeat(game, match, turn, move);
    setState((now) => {
      // An error thrown in a state updater reaches the host's error boundary. One in a timer does not.
      if (!played.ok) badArgument(`${turn}'s move`, move, `legal (${played.error.reason})`);
      return withMove(now, played.value);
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
      // A second move in one event builds on the first, which the host has yet to pass back.
      const from = now.latest && now.latest !== latest ? now.latest : now.match;
      const played = playFromSeat(game, from, viewerId, move);
      return played.ok ? withMove(now, played.value) : { ...now, refusal: played.error };
    });
  return { seat: { ...seatView(game, match, viewerId), play, refusal } };
}
