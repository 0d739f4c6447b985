import { formatMessage } from '#core/match/matches';
import { checkMove } from '#core/match/seat';
import type { MatchRefusal } from '#core/match/types';
import { useState, type ReactNode } from 'react';
import type { RemoteProps } from './types';

/** One seat of a match that is held elsewhere. A move that its own view rules out is not sent. */
export function RemoteMatch<State, Move, View>({
  game,
  seat,
  send,
  refusal = null,
  children,
}: RemoteProps<State, Move, View>): ReactNode {
  const [refused, setRefused] = useState<{ step: number; why: MatchRefusal } | null>(null);
  if (refused && refused.step !== seat.step) setRefused(null);

  function play(move: Move): void {
    const checked = checkMove(game, seat, move);
    setRefused(checked.ok ? null : { step: seat.step, why: checked.error });
    if (checked.ok) send(formatMessage(seat.step, move));
  }

  return children({ ...seat, play, refusal: refused?.why ?? refusal });
}
