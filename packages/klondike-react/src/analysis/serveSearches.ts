import type { Position } from '#core/solitaire/types';
import type { Search } from '#core/solver/types';
import type { Reply, Request } from './protocol';
import { timedSearch, type Slice } from './timedSearch';

/** How long a cancelled search may run on. */
const SLICE_MS = 10;

/** The worker's side. It searches in slices so that it hears of a new position in between. */
export function serveSearches<Options>(
  createSearch: (position: Position<Options>) => Search,
): void {
  const reply = (message: Reply): void => self.postMessage(message);
  // A message to itself comes back at once, where a chain of timers waits 4 ms each time.
  const { port1, port2 } = new MessageChannel();
  let job: { id: number; slice: Slice } | undefined;

  port1.onmessage = ({ data: id }: MessageEvent<number>): void => {
    if (job?.id !== id) return;
    const solution = job.slice(SLICE_MS);
    if (!solution) return port2.postMessage(id);
    job = undefined;
    reply({ id, solution });
  };

  self.onmessage = ({ data }: MessageEvent<Request<Options>>): void => {
    job = undefined;
    if (!data) return;
    reply({ id: data.id });
    job = { id: data.id, slice: timedSearch(createSearch(data.position), data.timeMs) };
    port2.postMessage(data.id);
  };
}
