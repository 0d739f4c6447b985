import { Matches, type MatchRefusal, type PlayerId } from 'klondike-core';
import { crownRush } from '../rules';
import { writeSaved } from '../tabStorage';
import { dealMatch, saveRoom, type HostedRoom } from './hostedRoom';
import { whenGone } from './presence';
import { guestName, openChannel, roomName } from './protocol';
import type { Announcement, RoomView, Send, Tab } from './protocol';

const TOKEN: RegExp = /^[0-9a-f-]{36}$/;

/** Another tab that is in the room now, with or without a seat. */
interface Client {
  channel: BroadcastChannel;
  /** The seat that it has asked the host for. */
  asked: PlayerId | null;
  refused: boolean;
}

/**
 * Does a server's work: seats guests, checks their moves, and sends each only its own view. Once
 * the cards are dealt, a seat belongs to its token, and only the host can give it to another.
 */
export function hostRoom({ code, signal, show }: Tab, opening: HostedRoom): Send {
  let { round, match } = opening;
  const tokens = [...opening.tokens];
  const [host = '', ...guests] = match.players;
  const clients = new Map<string, Client>();

  const seatOf = (token: string): PlayerId | undefined => guests[tokens.indexOf(token)];
  const awaySeats = (): PlayerId[] => guests.filter((_, at) => !clients.has(tokens[at] ?? ''));

  function viewFor(player: PlayerId, refusal: MatchRefusal | null = null): RoomView {
    const { players } = match;
    const away = awaySeats();
    if (round === 0) return { status: 'lobby', you: player, players, awaited: away.length };
    const applicants = [...clients].flatMap(([token, { asked }]) =>
      asked && player === host ? [{ token, seat: asked }] : [],
    );
    const seat = Matches.view(crownRush, match, player);
    return { status: 'playing', round, seat, away, refusal, applicant: applicants[0] };
  }

  function publish(): void {
    const away = awaySeats();
    if (round === 0 && away.length === 0) round = 1;
    saveRoom(code, { round, tokens, match });
    for (const [token, client] of clients) {
      // A request lapses when the seat's owner comes back.
      if (client.asked && !away.includes(client.asked)) client.asked = null;
      const { channel, asked, refused } = client;
      const player = seatOf(token);
      const view: RoomView = player ? viewFor(player) : { status: 'full', away, asked, refused };
      channel.postMessage(view);
    }
    show(viewFor(host));
  }

  /** Plays a seated tab's move or rematch, or says why not. */
  function play(player: PlayerId, request: unknown): MatchRefusal | undefined {
    const { type, round: askedIn, message }: Record<string, unknown> = Object(request);
    if (round === 0 || askedIn !== round) {
      return { code: 'malformed', reason: 'That message is not for this match.' };
    }
    if (type === 'rematch' && crownRush.winners(match.state)) {
      round++;
      match = dealMatch(match.players.length);
    } else {
      const played = Matches.receive(crownRush, match, player, message);
      if (!played.ok) return played.error;
      match = played.value;
    }
    publish();
    return undefined;
  }

  function receive(token: string, client: Client, request: unknown): void {
    const player = seatOf(token);
    if (player) {
      const refusal = play(player, request);
      if (refusal) client.channel.postMessage(viewFor(player, refusal));
    } else if (Object(request).type === 'apply') {
      client.asked = awaySeats().find((seat) => seat === Object(request).seat) ?? null;
      client.refused = false;
      publish();
    }
  }

  function connect(token: string): void {
    if (clients.has(token)) return;
    const channel = openChannel(guestName(code, token), signal);
    const client: Client = { channel, asked: null, refused: false };
    clients.set(token, client);
    channel.onmessage = ({ data }) => receive(token, client, data);
    whenGone(channel.name, signal, () => {
      channel.close();
      clients.delete(token);
      publish();
    });
  }

  function admit(token: string): void {
    // Nobody has seen a card in the lobby, so there a seat whose tab has gone is free again.
    if (round === 0 && !seatOf(token)) {
      const away = awaySeats().map((seat) => guests.indexOf(seat));
      const free = away.find((at) => tokens[at] === '') ?? away[0];
      if (free !== undefined) tokens[free] = token;
    }
    connect(token);
    publish();
  }

  function decide(token: string, isAllowed: boolean): void {
    const client = clients.get(token);
    if (!client?.asked) return;
    if (isAllowed) tokens[guests.indexOf(client.asked)] = token;
    client.asked = null;
    client.refused = !isAllowed;
    publish();
  }

  const room = openChannel(roomName(code), signal);
  room.onmessage = ({ data }) => {
    const { type, token }: Record<string, unknown> = Object(data);
    if (type === 'ping') room.postMessage({ type: 'pong' } satisfies Announcement);
    if (type === 'join' && typeof token === 'string' && TOKEN.test(token)) admit(token);
  };
  room.postMessage({ type: 'opened' } satisfies Announcement);
  publish();

  return (request) => {
    if (request.type === 'decide') return decide(request.token, request.isAllowed);
    if (request.type === 'end') {
      writeSaved(`host:${code}`, null);
      return room.postMessage({ type: 'ended' } satisfies Announcement);
    }
    const refusal = play(host, request);
    if (refusal) show(viewFor(host, refusal));
  };
}
