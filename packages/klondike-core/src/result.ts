/** The outcome of something that is expected to fail at times, such as a move. */
export type Result<T, E> = { ok: true; value: T } | { ok: false; error: E };

export const ok = <T>(value: T): { ok: true; value: T } => ({ ok: true, value });

export const fail = <E>(error: E): { ok: false; error: E } => ({ ok: false, error });

const LONGEST_QUOTE = 60;

/** A value as an error message quotes it: briefly, and without throwing, whatever it is. */
export function quote(value: unknown): string {
  let text: string;
  try {
    const isJson = typeof value === 'string' || typeof value === 'object';
    text = isJson ? JSON.stringify(value) : String(value);
  } catch {
    text = 'an object';
  }
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Throws for a programming error, naming the argument, its value and what is allowed. */
export function badArgument(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`${name} must be ${allowed}, but is ${quote(value)}`);
}
