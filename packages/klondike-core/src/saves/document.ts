import * as v from 'valibot';
import { fail, ok, type Result } from '../result';
import type { SaveError } from './types';

const VERSION = 1;
const MAX_LENGTH = 1_000_000;

/** How one kind of save turns into text and back. `read` never throws. */
export interface Format<T> {
  read(text: string): Result<T, SaveError>;
  write(value: T): string;
}

/** One custom check weighs less in a host's bundle than valibot's pipe and its actions. */
const atLeastZero = (
  kind: string,
  isOfKind: (value: unknown) => boolean,
): v.GenericSchema<number> =>
  v.custom(
    (value) => isOfKind(value) && Number(value) >= 0,
    ({ received }) => `Expected ${kind} from 0 but received ${received}`,
  );

export const wholeNumber = (): v.GenericSchema<number> =>
  atLeastZero('a whole number', Number.isSafeInteger);

export const duration = (): v.GenericSchema<number> => atLeastZero('a number', Number.isFinite);

export function damaged(cause: string): never {
  throw new Error(cause);
}

function check<Fields>(schema: v.GenericSchema<unknown, Fields>, json: unknown): Fields {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  return success ? output : damaged(`${v.getDotPath(issues[0]) ?? 'JSON'}: ${issues[0].message}`);
}

/** Versioned JSON. `fromFields` gets checked fields, and calls `damaged` if they make no sense. */
export function jsonFormat<T, Fields extends object>(
  schema: v.GenericSchema<unknown, Fields>,
  toFields: (value: T) => Fields,
  fromFields: (fields: Fields) => T,
): Format<T> {
  return {
    write: (value) => JSON.stringify({ version: VERSION, ...toFields(value) }),
    read(text) {
      try {
        if (text.length > MAX_LENGTH) damaged('it is larger than 1 MB');
        // A byte order mark counts as white space to `trim`, but not to `JSON.parse`.
        const json: unknown = JSON.parse(text.trim());
        const { version } = check(v.object({ version: wholeNumber() }), json);
        if (version > VERSION) {
          const message = `it is version ${version}, and this release reads up to ${VERSION}`;
          return fail({ code: 'save-too-new', message });
        }
        if (version < VERSION) damaged(`there is no version ${version}`);
        return ok(fromFields(check(schema, json)));
      } catch (error) {
        const cause = error instanceof SyntaxError ? 'it is cut short or not JSON: ' : '';
        // A message may quote a field, and a damaged field may be of any length.
        const message = (cause + (error instanceof Error ? error.message : '')).slice(0, 300);
        return fail({ code: 'save-damaged', message });
      }
    },
  };
}
