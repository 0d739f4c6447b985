/** The outcome of something that is expected to fail at times, such as a move. */
export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

export const ok = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const fail = <E>(error: E): { ok: false; error: E } => ({ ok: false, error });

/** Throws for a programming error, naming the argument, its value and what is allowed. */
export function badArgument(name: string, value: unknown, allowed: string): never {
  const shown = typeof value === 'number' ? value : JSON.stringify(value);
  throw new RangeError(`${name} must be ${allowed}, but is ${shown}`);
}
