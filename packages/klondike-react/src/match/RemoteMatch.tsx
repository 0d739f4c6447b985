import { formatMessage } from '#core/match/message';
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
  const [refused, setRefused] = useState<{ at: string; why: MatchRefusal } | null>(null);
  const at = `${seat.matchId} ${seat.step}`;
  if (refused && refused.at !== at) setRefused(null);

  function play(move: Move): void {
    const checked = checkMove(game, seat, move);
    setRefused(checked.ok ? null : { at, why: checked.error });
    if (checked.ok) send(formatMessage(seat, move));
  }

  return children({ ...seat, play, refusal: refused?.why ?? refusal });
}
