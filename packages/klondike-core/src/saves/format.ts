import * as v from 'valibot';
import { fail, ok, type Result } from '../result';
import { dayNumber } from '../solitaire/numberedDeal';
import type { Position } from '../solitaire/types';
import type { SaveError, SavedSettings } from './types';

const MAX_LENGTH = 1_000_000;

/** How one kind of save turns into text and back. `read` never throws. */
export interface Format<T> {
  read(text: string): Result<T, SaveError>;
  write(value: T): string;
}

interface FormatDefinition<T, Fields> {
  schema: v.GenericSchema<unknown, Fields>;
  /** The first turns version 1 into version 2, and so on. The version written is the last. */
  migrations?: readonly ((old: Record<string, unknown>) => Record<string, unknown>)[];
  toFields(value: T): Fields;
  /** Gets fields that fit the schema, and calls `damaged` if they make no sense together. */
  fromFields(fields: Fields): T;
}

export const wholeNumber = (): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const finiteNumber = (): v.GenericSchema<number> => v.pipe(v.number(), v.finite());

export const duration = (): v.GenericSchema<number> => v.pipe(finiteNumber(), v.minValue(0));

/** `dayNumber` throws for a date that has the right shape but does not exist, such as 30 February. */
export const isoDate = (): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.isoDate(),
    v.check((date) => Number.isFinite(dayNumber(date))),
  );

export const namedValues = (): v.GenericSchema<SavedSettings> =>
  v.record(v.string(), v.union([v.string(), finiteNumber(), v.boolean()]));

export function damaged(cause: string): never {
  throw new Error(cause);
}

/** Returns the fields, or throws with the path of the first one that does not fit. */
export function check<Fields>(schema: v.GenericSchema<unknown, Fields>, json: unknown): Fields {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  return success ? output : damaged(`${v.getDotPath(issues[0]) ?? 'JSON'}: ${issues[0].message}`);
}

/** A position's options, which are plain values in every game. */
export const optionsOf = (position: Position): SavedSettings =>
  check(namedValues(), position.options);

/** JSON with a version number, which reads every earlier version too. */
export function jsonFormat<T, Fields extends object>({
  schema,
  migrations = [],
  toFields,
  fromFields,
}: FormatDefinition<T, Fields>): Format<T> {
  const latest = migrations.length + 1;
  return {
    write: (value) => JSON.stringify({ version: latest, ...toFields(value) }),
    read(text) {
      try {
        if (text.length > MAX_LENGTH) damaged('it is larger than 1 MB');
        // A byte order mark counts as white space to `trim`, but not to `JSON.parse`.
        const json = check(v.looseObject({ version: wholeNumber() }), JSON.parse(text.trim()));
        const { version } = json;
        if (version > latest) {
          const message = `it is version ${version}, and this release reads up to ${latest}`;
          return fail({ code: 'save-too-new', message });
        }
        if (version < 1) damaged(`there is no version ${version}`);
        const migrated = migrations
          .slice(version - 1)
          .reduce<Record<string, unknown>>((old, migrate) => migrate(old), json);
        return ok(fromFields(check(schema, migrated)));
      } catch (error) {
        const cause = error instanceof SyntaxError ? 'it is cut short or not JSON: ' : '';
        // A message may quote a field, and a damaged field may be of any length.
        const message = (cause + (error instanceof Error ? error.message : '')).slice(0, 300);
        return fail({ code: 'save-damaged', message });
      }
    },
  };
}

/** Unknown names are kept, so that an older release passes on the settings of a newer one. */
export const settingsFormat = (): Format<SavedSettings> =>
  jsonFormat({
    schema: v.object({ settings: namedValues() }),
    toFields: (settings: SavedSettings) => ({ settings }),
    fromFields: ({ settings }) => settings,
  });

/** The names of a player's keys, for an adapter that cannot list them. */
export const keyListFormat = (): Format<string[]> =>
  jsonFormat({
    schema: v.object({ names: v.array(v.string()) }),
    toFields: (names: string[]) => ({ names }),
    fromFields: ({ names }) => names,
  });
