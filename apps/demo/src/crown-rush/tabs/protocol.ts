import type { MatchRefusal, PlayerId, SeatView } from 'klondike-core';
import type { View } from '../rules';

/** All that one tab is told. The host sends a guest nothing else. */
export type RoomView =
  | { status: 'connecting' }
  | { status: 'missing' | 'closed' | 'ended' }
  | { status: 'lobby'; you: PlayerId; players: readonly PlayerId[]; awaited: number }
  /** For a tab with no seat. It may ask for the seat of a player who is `away`. */
  | { status: 'full'; away: PlayerId[]; asked: PlayerId | null; refused: boolean }
  | {
      status: 'playing';
      /** Counts rematches, so that a late move cannot land in the next match. */
      round: number;
      seat: SeatView<View>;
      away: PlayerId[];
      refusal: MatchRefusal | null;
      /** For the host alone: a tab that asks for a seat, and waits for the answer. */
      applicant?: { token: string; seat: PlayerId };
    };

export type RoomRequest =
  // From a tab with a seat.
  | { type: 'move'; round: number; message: string }
  | { type: 'rematch'; round: number }
  // From a tab without one.
  | { type: 'apply'; seat: PlayerId }
  // From the host's own tab.
  | { type: 'decide'; token: string; isAllowed: boolean }
  | { type: 'end' };

/** Heard by the whole room. A guest's token names the channel for everything else. */
export type Announcement =
  { type: 'opened' | 'ended' | 'ping' | 'pong' } | { type: 'join'; token: string };

/** A tab's side of a room, the same for the host and for a guest. */
export interface Tab {
  code: string;
  /** Aborts when the tab leaves the room. */
  signal: AbortSignal;
  show(view: RoomView): void;
  /** Says whether the host's tab is open but has stopped answering. */
  setSilent(isSilent: boolean): void;
}

export type Send = (request: RoomRequest) => void;

/** Names a channel, and the lock that its owner holds. */
export const roomName = (code: string): string => `crown-rush:${code}`;
export const guestName = (code: string, token: string): string => `${roomName(code)}:${token}`;

/** A channel that closes with the signal. */
export function openChannel(name: string, signal: AbortSignal): BroadcastChannel {
  const channel = new BroadcastChannel(name);
  signal.addEventListener('abort', () => channel.close());
  return channel;
}
