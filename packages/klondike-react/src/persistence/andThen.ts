import { fieldOf } from './fieldOf';

type Awaitable<T> = T | PromiseLike<T>;

export const isPending = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof fieldOf(value, 'then') === 'function';

/** Like `then`, but it goes on at once after a plain value, so synchronous storage stays so. */
export const andThen = <T, U>(
  value: Awaitable<T>,
  next: (value: T) => Awaitable<U>,
): Awaitable<U> => (isPending(value) ? value.then(next) : next(value));

/** Runs `work` and calls one of the two when it ends, at once if it was synchronous. */
export function attempt(
  work: () => unknown,
  done: () => void,
  failed: (cause: unknown) => void,
): void {
  let result: unknown;
  try {
    result = work();
  } catch (cause) {
    return failed(cause);
  }
  if (isPending(result)) result.then(done, failed);
  else done();
}
