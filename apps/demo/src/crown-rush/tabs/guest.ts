import { claim, whenGone } from './presence';
import { guestName, openChannel, roomName } from './protocol';
import type { Announcement, Ask, RoomView, Tab } from './protocol';
import { recall, remember } from './tabMemory';

/** The token from before a reload, which gets the seat back, or else a new one. */
async function claimToken({ code, signal }: Tab): Promise<string | undefined> {
  for (const token of [recall(code, 'guest'), crypto.randomUUID()]) {
    if (token !== null && (await claim(guestName(code, token), signal))) return token;
  }
  return undefined;
}

/** Asks the host for a seat, and again whenever the host comes back from a reload. */
export async function joinRoom(tab: Tab): Promise<Ask | undefined> {
  const { code, signal, show } = tab;
  let hasMetHost = recall(code, 'guest') !== null;
  const token = await claimToken(tab);
  if (token === undefined || signal.aborted) return undefined;

  let isHostGone = false;
  const line = openChannel(guestName(code, token), signal);
  line.onmessage = ({ data }: MessageEvent<RoomView>) => {
    // The host's last view can arrive after the news that it has gone, and the line carries
    // requests too.
    if (isHostGone || Object(data).status === undefined) return;
    remember(code, 'guest', token);
    hasMetHost = true;
    show(data);
  };

  const room = openChannel(roomName(code), signal);
  const knock = (): void => {
    isHostGone = false;
    room.postMessage({ type: 'join', token } satisfies Announcement);
    whenGone(room.name, signal, () => {
      isHostGone = true;
      show({ status: hasMetHost ? 'closed' : 'missing' });
    });
  };
  room.onmessage = ({ data }) => Object(data).type === 'opened' && knock();
  knock();
  return (request) => line.postMessage(request);
}
