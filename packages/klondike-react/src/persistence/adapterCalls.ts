// An adapter is the host's code. It may answer at once or later, and return or throw anything.
import type { PersistenceAdapter, SaveProblem } from './types';

type Awaitable<T> = T | PromiseLike<T>;

/** How long an adapter may take to answer. */
export const TIMEOUT_MS = 8000;

export const timeoutError = (): Error => new Error('the adapter did not answer');

export const isPending = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof Reflect.get(Object(value), 'then') === 'function';

/** Like `then`, but it goes on at once after a plain value, so synchronous storage stays so. */
export const andThen = <T, U>(
  value: Awaitable<T>,
  next: (value: T) => Awaitable<U>,
): Awaitable<U> => (isPending(value) ? Promise.resolve(value).then(next) : next(value));

/** Runs `work` and calls one of the two when it ends, at once if it was synchronous. */
export function attempt(
  work: () => unknown,
  failed: (cause: unknown) => void,
  done?: () => void,
): void {
  try {
    const result = work();
    if (isPending(result)) return void Promise.resolve(result).then(done, failed);
  } catch (cause) {
    return failed(cause);
  }
  done?.();
}

/** A raw `Storage` shows each of its keys as a field, so a field by that name may be a string. */
export function hasMethod<Name extends keyof PersistenceAdapter>(
  adapter: PersistenceAdapter,
  name: Name,
): adapter is PersistenceAdapter & Required<Pick<PersistenceAdapter, Name>> {
  try {
    return typeof adapter[name] === 'function';
  } catch {
    // A strict proxy throws for a field that it lacks.
    return false;
  }
}

/** A field of whatever was thrown, or else the thing itself, as text. It never throws. */
export function describe(cause: unknown, field: 'name' | 'message'): string {
  try {
    return String(Reflect.get(Object(cause), field) ?? cause);
  } catch {
    return 'the adapter gave no reason';
  }
}

export const adapterProblem = (verb: 'load' | 'save', cause: unknown): SaveProblem => ({
  code: `${verb}-failed`,
  message: `Could not ${verb}: ${describe(cause, 'message')}`,
  cause,
});

/** Subscribes to a key and returns the way to stop. Neither step throws, whatever the adapter does. */
export function subscribeTo(
  adapter: PersistenceAdapter,
  key: string,
  onChange: () => void,
  failed: (cause: unknown) => void,
): () => void {
  let isStopped = false;
  let unsubscribe: (() => unknown) | undefined;
  const stop = (): void => {
    isStopped = true;
    attempt(() => unsubscribe?.(), failed);
  };
  const keep = (result: (() => void) | undefined): void => {
    if (result && typeof result !== 'function') {
      throw new TypeError(
        `subscribe must return a function, but gave a value of type ${typeof result}`,
      );
    }
    unsubscribe = result || undefined;
    if (isStopped) stop();
  };
  const listener = (): void => void (isStopped || onChange());
  attempt(
    () => hasMethod(adapter, 'subscribe') && andThen(adapter.subscribe(key, listener), keep),
    failed,
  );
  return stop;
}
