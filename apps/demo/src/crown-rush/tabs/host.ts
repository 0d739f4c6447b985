import { Matches, type MatchRefusal, type PlayerId } from 'klondike-core';
import { crownRush } from '../rules';
import { dealMatch, saveRoom, type HostedRoom } from './hostedRoom';
import { whenGone } from './presence';
import { guestName, openChannel, roomName } from './protocol';
import type { Announcement, Ask, RoomView, Tab } from './protocol';

const TOKEN: RegExp = /^[0-9a-f-]{36}$/;

/** Does a server's work: seats guests, checks their moves, and sends each only its own view. */
export function hostRoom({ code, signal, show }: Tab, opening: HostedRoom): Ask {
  let { round, match } = opening;
  const tokens = [...opening.tokens];
  const [host = '', ...guests] = match.players;
  const lines = new Map<PlayerId, BroadcastChannel>();

  function tell(player: PlayerId, refusal: MatchRefusal | null = null): void {
    const away = guests.filter((guest) => !lines.has(guest));
    const view: RoomView =
      round === 0
        ? { status: 'lobby', you: player, awaited: away.length }
        : { status: 'playing', round, seat: Matches.view(crownRush, match, player), away, refusal };
    if (player === host) show(view);
    else lines.get(player)?.postMessage(view);
  }

  function publish(): void {
    saveRoom(code, { round, tokens, match });
    for (const player of match.players) tell(player);
  }

  function answer(player: PlayerId, request: unknown): void {
    const { type, round: askedIn, message }: Record<string, unknown> = Object(request);
    if (round === 0 || askedIn !== round) {
      return tell(player, { code: 'malformed', reason: 'That message is not for this match.' });
    }
    if (type === 'rematch' && crownRush.winners(match.state)) {
      round++;
      match = dealMatch(match.players.length);
    } else {
      const played = Matches.receive(crownRush, match, player, message);
      if (!played.ok) return tell(player, played.error);
      match = played.value;
    }
    publish();
  }

  function admit(token: string): void {
    // A newcomer may take over from a tab that has gone, or the match could never go on.
    const player = guests[tokens.indexOf(token)] ?? guests.find((guest) => !lines.has(guest));
    if (player && lines.has(player)) return tell(player);
    const line = openChannel(guestName(code, token), signal);
    if (!player) {
      line.postMessage({ status: 'full' } satisfies RoomView);
      return line.close();
    }
    tokens[guests.indexOf(player)] = token;
    lines.set(player, line);
    line.onmessage = ({ data }) => answer(player, data);
    whenGone(line.name, signal, () => {
      line.close();
      lines.delete(player);
      publish();
    });
    if (round === 0 && lines.size === guests.length) round = 1;
    publish();
  }

  const room = openChannel(roomName(code), signal);
  room.onmessage = ({ data }) => {
    const { type, token }: Record<string, unknown> = Object(data);
    if (type === 'join' && typeof token === 'string' && TOKEN.test(token)) admit(token);
  };
  room.postMessage({ type: 'opened' } satisfies Announcement);
  publish();
  return (request) => answer(host, request);
}
