import { readSaved, writeSaved } from '../tabStorage';
import { claim, whenGone } from './presence';
import { guestName, openChannel, roomName } from './protocol';
import type { Announcement, RoomRequest, RoomView, Send, Tab } from './protocol';

const PING_INTERVAL_MS: number = 1000;
const PINGS_UNTIL_SILENT: number = 3;

/** The token from before a reload, which gets the seat back, or else a new one. */
async function claimToken({ code, signal }: Tab): Promise<string | undefined> {
  for (const token of [readSaved(`guest:${code}`), crypto.randomUUID()]) {
    if (token !== null && (await claim(guestName(code, token), signal))) return token;
  }
  return undefined;
}

/** Asks the host for a seat, and again whenever the host comes back from a reload. */
export async function joinRoom(tab: Tab): Promise<Send | undefined> {
  const { code, signal, show, setSilent } = tab;
  let hasMetHost = readSaved(`guest:${code}`) !== null;
  const token = await claimToken(tab);
  if (token === undefined || signal.aborted) return undefined;

  let host: 'present' | 'gone' | 'ended' = 'present';
  let awaitingAnswer: RoomRequest | undefined;
  let progress = '';
  const channel = openChannel(guestName(code, token), signal);
  channel.onmessage = ({ data }: MessageEvent<RoomView>) => {
    // The host's last view can arrive after the news that it has gone, and the channel carries
    // requests too.
    if (host !== 'present' || Object(data).status === undefined) return;
    writeSaved(`guest:${code}`, token);
    // A duplicate of the host's tab starts with a copy of the whole match, which is not its to keep.
    writeSaved(`host:${code}`, null);
    hasMetHost = true;
    // A view that only tells of another tab's coming or going is no answer to a move.
    const now = data.status === 'playing' ? `${data.round} ${data.seat.step}` : '';
    if (data.status !== 'playing' || data.refusal || now !== progress) awaitingAnswer = undefined;
    progress = now;
    show(data);
  };

  const room = openChannel(roomName(code), signal);
  const askForView = (): void => room.postMessage({ type: 'join', token } satisfies Announcement);

  // A suspended tab keeps its lock, so only its silence shows. Pings are counted, not seconds, so
  // that this tab's own sleep is not blamed on the host.
  let unanswered = 0;
  const pinging = setInterval(() => {
    if (host !== 'present') return;
    if (++unanswered > PINGS_UNTIL_SILENT) setSilent(true);
    room.postMessage({ type: 'ping' } satisfies Announcement);
  }, PING_INTERVAL_MS);
  signal.addEventListener('abort', () => clearInterval(pinging));
  const endSilence = (): void => {
    unanswered = 0;
    setSilent(false);
  };

  const join = (): void => {
    host = 'present';
    endSilence();
    askForView();
    whenGone(room.name, signal, () => {
      if (host === 'ended') return;
      host = 'gone';
      show({ status: hasMetHost ? 'closed' : 'missing' });
    });
  };
  room.onmessage = ({ data }) => {
    const { type }: Record<string, unknown> = Object(data);
    if (type === 'opened') join();
    if (type === 'pong') {
      // What was sent to a sleeping tab may have been dropped.
      if (unanswered > PINGS_UNTIL_SILENT) {
        if (awaitingAnswer) channel.postMessage(awaitingAnswer);
        askForView();
      }
      endSilence();
    }
    if (type !== 'ended') return;
    host = 'ended';
    writeSaved(`guest:${code}`, null);
    show({ status: 'ended' });
  };
  join();
  return (request) => {
    awaitingAnswer = request;
    channel.postMessage(request);
  };
}
