import type { PlayerId } from '#core/cards/card';
import { playMove, startMatch } from '#core/match/match';
import { seatView } from '#core/match/seat';
import type { Match, MatchRefusal } from '#core/match/types';
import { badArgument } from '#core/result';
import { useState } from 'react';
import type { GameViewProps, LocalProps } from './types';
import { useTimeout } from './useTimeout';

interface Table<State, Move> {
  match: Match<State, Move>;
  /** Who has the device. Nobody does while it is being passed. */
  holder: PlayerId | null;
  refusal: MatchRefusal | null;
}

type Screen<Move, View> =
  { seat: GameViewProps<Move, View> } | { pass: { player: PlayerId; reveal(): void } };

/** Holds a match, moves its bots, and says whose view is on show or who gets the device next. */
export function useLocalMatch<State, Move, View>({
  game,
  players,
  bots = {},
  seed,
  botDelayMs = 700,
  passDelayMs = 0,
}: LocalProps<State, Move, View>): Screen<Move, View> {
  const [table, setTable] = useState<Table<State, Move>>(() => ({
    match: startMatch(game, { players, seed: seed ?? crypto.getRandomValues(new Uint32Array(4)) }),
    holder: null,
    refusal: null,
  }));
  const { match, holder, refusal } = table;

  const botOf = new Map(Object.entries(bots));
  const people = players.filter((player) => !botOf.has(player));
  const [firstPerson] = people;
  if (firstPerson === undefined || people.length + botOf.size !== players.length) {
    badArgument('bots', [...botOf.keys()], `some, but not all, of ${players.join(', ')}`);
  }

  const { turn } = seatView(game, match, firstPerson);
  const nextPerson = people.find((person) => person === turn);
  const isPassDue = holder !== null && nextPerson !== undefined && nextPerson !== holder;
  const hotSeatViewer = isPassDue && passDelayMs <= 0 ? null : holder;
  const viewerId = people.length > 1 ? hotSeatViewer : firstPerson;

  const handTo = (player: PlayerId | null): void =>
    setTable((now) => ({ ...now, holder: player, refusal: null }));

  function moveBot(): void {
    const bot = turn !== null && botOf.get(turn);
    if (!bot) return;
    const move = bot(seatView(game, match, turn).view);
    const played = playMove(game, match, turn, move);
    setTable((now) => {
      // Thrown in here, a faulty bot reaches the host's error boundary.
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
    setTable((now) => {
      const played = playMove(game, now.match, viewerId, move);
      return played.ok
        ? { ...now, match: played.value, refusal: null }
        : { ...now, refusal: played.error };
    });
  return { seat: { ...seatView(game, match, viewerId), play, refusal } };
}
