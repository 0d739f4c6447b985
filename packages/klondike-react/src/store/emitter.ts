import type { SolitaireError, SolitaireEvents } from './events';

type Listener = SolitaireEvents<unknown>;

/** Calls one callback on one listener. */
type Delivery = (listener: Listener) => unknown;

const FAULTS = {
  'chunk-failed': 'A part of the game that loads on demand could not be fetched',
  'callback-failed': 'One of your callbacks threw',
  'message-failed': 'One of your messages failed, so the English one is used',
  'deck-failed': 'Your deck failed to draw a card',
  'slot-failed': 'One of your slots failed to render',
  'motion-failed': 'The animation failed, so the cards jump to their places',
  'worker-failed': 'The worker failed, so this search runs on the main thread',
  'paint-failed': 'A canvas could not be painted',
  'sound-failed': 'A sound could not be played',
} satisfies Partial<Record<SolitaireError['code'], string>>;

/** A failure that needs no more explanation than its code and its cause. */
export type FaultCode = keyof typeof FAULTS;

/** Holds calls to the host until a change is complete, and keeps the host's errors from the table. */
export interface Emitter {
  queue(delivery: Delivery): void;
  /** Queues a call to `onError`. */
  fault(code: FaultCode, cause: unknown): void;
  /** Queues a call to `onError` for a value of the host's, with the error's own message. */
  mistake(cause: Error): void;
  /** Runs the host's code, and reports a throw or a rejection. */
  guard(call: () => unknown): void;
  subscribe(listener: Listener): () => void;
  flush(): void;
}

function attempt(call: () => unknown, onFailure: (cause: unknown) => void): void {
  try {
    const result = call();
    if (result instanceof Promise) result.catch(onFailure);
  } catch (cause) {
    onFailure(cause);
  }
}

export function createEmitter(hostListeners: () => Listener[]): Emitter {
  const waiting: Delivery[] = [];
  const subscribers = new Set<Listener>();
  let isFlushing = false;

  function tell(error: SolitaireError): void {
    // With nobody to tell, a bug in the host's own code would go unseen.
    if (!/chunk|worker/.test(error.code) && !hostListeners().some(({ onError }) => onError)) {
      console.error(error.cause);
    }
    waiting.push((listener) => tellError(listener, error));
  }

  const fault: Emitter['fault'] = (code, cause) => tell({ code, message: FAULTS[code], cause });

  const guard = (call: () => unknown): void =>
    attempt(call, (cause) => {
      fault('callback-failed', cause);
      queueMicrotask(flush);
    });

  function flush(): void {
    // A listener may call the store. What that causes waits until all have had the earlier events.
    if (isFlushing) return;
    isFlushing = true;
    for (const delivery of waiting) {
      for (const listener of [...hostListeners(), ...subscribers]) guard(() => delivery(listener));
    }
    waiting.length = 0;
    isFlushing = false;
  }

  return {
    queue: (delivery) => void waiting.push(delivery),
    fault,
    mistake: (cause) => tell({ code: 'bad-value', message: cause.message, cause }),
    guard,
    subscribe(listener) {
      subscribers.add(listener);
      return () => void subscribers.delete(listener);
    },
    flush,
  };
}

/** A failure of `onError` itself goes to the console, since reporting it there would never end. */
export const tellError = (listener: Listener, error: SolitaireError): void =>
  attempt(() => listener.onError?.(error), console.error);
