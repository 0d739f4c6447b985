import type { MatchRefusal, PlayerId, SeatView } from 'klondike-core';
import type { View } from '../rules';

/** All that one tab is told. The host sends a guest nothing else. */
export type RoomView =
  | { status: 'connecting' }
  | { status: 'missing' | 'full' | 'closed' }
  | { status: 'lobby'; you: PlayerId; awaited: number }
  | {
      status: 'playing';
      /** Counts rematches, so that a late move cannot land in the next match. */
      round: number;
      seat: SeatView<View>;
      away: PlayerId[];
      refusal: MatchRefusal | null;
    };

/** What a seated tab may ask for. */
type SeatRequest =
  { type: 'move'; round: number; message: string } | { type: 'rematch'; round: number };

/** Heard by the whole room. A guest's token names the channel for everything else. */
export type Announcement = { type: 'opened' } | { type: 'join'; token: string };

/** A tab's side of a room, the same for the host and for a guest. */
export interface Tab {
  code: string;
  /** Aborts when the tab leaves the room. */
  signal: AbortSignal;
  show(view: RoomView): void;
}

export type Ask = (request: SeatRequest) => void;

/** Names a channel, and the lock that its owner holds. */
export const roomName = (code: string): string => `crown-rush:${code}`;
export const guestName = (code: string, token: string): string => `${roomName(code)}:${token}`;

/** A channel that closes with the signal. */
export function openChannel(name: string, signal: AbortSignal): BroadcastChannel {
  const channel = new BroadcastChannel(name);
  signal.addEventListener('abort', () => channel.close());
  return channel;
}
