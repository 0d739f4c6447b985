// An adapter is the host's code. It may answer at once or later, and return or throw anything.
import { ERASED } from './keys';
import type { PersistenceAdapter, SaveProblem } from './types';

export type Awaitable<T> = T | PromiseLike<T>;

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

/** Like `catch`, in the same way. */
export function orElse<T>(
  work: () => Awaitable<T>,
  recover: (cause: unknown) => Awaitable<T>,
): Awaitable<T> {
  try {
    const result = work();
    return isPending(result) ? Promise.resolve(result).catch(recover) : result;
  } catch (cause) {
    return recover(cause);
  }
}

/** Like `Promise.all`, but it gives plain values at once. */
export function mapAll<T, U>(items: readonly T[], call: (item: T) => Awaitable<U>): Awaitable<U[]> {
  const ready: U[] = [];
  const answers = items.map((item) => {
    const answer = call(item);
    // If a later call throws, nobody is left to hear this one reject.
    if (isPending(answer)) answer.then(undefined, () => {});
    else ready.push(answer);
    return answer;
  });
  return ready.length < answers.length ? Promise.all(answers) : ready;
}

/** Fails if the answer takes too long. */
export function inTime<T>(answer: Awaitable<T>, ms: number = TIMEOUT_MS): Awaitable<T> {
  if (!isPending(answer)) return answer;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(timeoutError()), ms);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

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

/** The server says that the session is not this user's, so asking again will not help. */
export const NOT_ALLOWED = 'NotAllowedError';

// A `Map` and idb-keyval answer `undefined` for a missing key.
function textOf(key: string, found: string | null = null): string | null {
  if (found !== null && typeof found !== 'string') {
    throw new TypeError(`${key} must be a string or null, but is of type ${typeof found}`);
  }
  return found === ERASED ? null : found;
}

export const readItem = (adapter: PersistenceAdapter, key: string): Awaitable<string | null> =>
  andThen(adapter.getItem(key), (found) => textOf(key, found));

export const removeItem = (adapter: PersistenceAdapter, key: string): unknown =>
  hasMethod(adapter, 'removeItem')
    ? adapter.removeItem(key)
    : andThen(readItem(adapter, key), (found) => found !== null && adapter.setItem(key, ERASED));

/** Stores what `change` makes of the text, atomically if the adapter can. `undefined` leaves it. */
export function updateItem(
  adapter: PersistenceAdapter,
  key: string,
  change: (old: string | null) => string | undefined,
): unknown {
  if (!hasMethod(adapter, 'update')) {
    return andThen(readItem(adapter, key), (old) => {
      const text = change(old);
      return text !== undefined && text !== old && adapter.setItem(key, text);
    });
  }
  let outcome: 'changed' | 'left' | undefined;
  const required = (old: string | null): string => {
    const text = change(textOf(key, old)) ?? old;
    outcome = text ? 'changed' : 'left';
    // `update` has no other way to leave a key absent.
    if (!text) throw new Error(`Nothing is to be stored under ${key}`);
    return text;
  };
  const done = (): void => {
    if (!outcome) throw new Error(`update did not call its change function for ${key}`);
  };
  const failed = (cause: unknown): void => {
    if (outcome !== 'left') throw cause;
  };
  return orElse(() => andThen(adapter.update(key, required), done), failed);
}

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
