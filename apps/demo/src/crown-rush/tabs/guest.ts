import { readSaved, writeSaved } from '../tabStorage';
import { claim, whenGone } from './presence';
import { guestName, openChannel, roomName } from './protocol';
import type { Announcement, RoomView, Send, Tab } from './protocol';

/** The token from before a reload, which gets the seat back, or else a new one. */
async function claimToken({ code, signal }: Tab): Promise<string | undefined> {
  for (const token of [readSaved(`guest:${code}`), crypto.randomUUID()]) {
    if (token !== null && (await claim(guestName(code, token), signal))) return token;
  }
  return undefined;
}

/** Asks the host for a seat, and again whenever the host comes back from a reload. */
export async function joinRoom(tab: Tab): Promise<Send | undefined> {
  const { code, signal, show } = tab;
  let hasMetHost = readSaved(`guest:${code}`) !== null;
  const token = await claimToken(tab);
  if (token === undefined || signal.aborted) return undefined;

  let host: 'present' | 'gone' | 'ended' = 'present';
  const channel = openChannel(guestName(code, token), signal);
  channel.onmessage = ({ data }: MessageEvent<RoomView>) => {
    // The host's last view can arrive after the news that it has gone, and the channel carries
    // requests too.
    if (host !== 'present' || Object(data).status === undefined) return;
    writeSaved(`guest:${code}`, token);
    // A duplicate of the host's tab starts with a copy of the whole match, which is not its to keep.
    writeSaved(`host:${code}`, null);
    hasMetHost = true;
    show(data);
  };

  const room = openChannel(roomName(code), signal);
  const join = (): void => {
    host = 'present';
    room.postMessage({ type: 'join', token } satisfies Announcement);
    whenGone(room.name, signal, () => {
      if (host === 'ended') return;
      host = 'gone';
      show({ status: hasMetHost ? 'closed' : 'missing' });
    });
  };
  room.onmessage = ({ data }) => {
    const { type }: Record<string, unknown> = Object(data);
    if (type === 'opened') join();
    if (type !== 'ended') return;
    host = 'ended';
    writeSaved(`guest:${code}`, null);
    show({ status: 'ended' });
  };
  join();
  return (request) => channel.postMessage(request);
}
