// What every reader of a save needs: parsing, the checks of fields, and saying what is wrong.
import * as v from 'valibot';
import { dayNumber } from '../solitaire/numberedDeal';
import type { SaveError, SavedSettings } from './types';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** What could be read of a save, and the first fault in it if there is one. */
export interface Reading<T> {
  value: T;
  error?: SaveError;
}

/** Hears of a fault that the reading goes on after. */
export type Report = (cause: string) => void;

export const wholeNumber = (): Schema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const finiteNumber = (): Schema<number> => v.pipe(v.number(), v.finite());

export const duration = (): Schema<number> => v.pipe(finiteNumber(), v.minValue(0));

export function isDate(date: string): boolean {
  try {
    return Number.isFinite(dayNumber(date));
  } catch {
    return false;
  }
}

export const plainValue = (): Schema<SavedSettings[string]> =>
  v.union([v.string(), finiteNumber(), v.boolean()]);

export const namedValues = (): Schema<SavedSettings> => v.record(v.string(), plainValue());

export function damaged(cause: string): never {
  throw new Error(cause);
}

/** Returns the fields, or throws with the path of the first one that does not fit. */
export function check<Fields>(schema: Schema<Fields>, json: unknown): Fields {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  return success ? output : damaged(`${v.getDotPath(issues[0]) ?? 'JSON'}: ${issues[0].message}`);
}

/** A message may quote a field, and a damaged field may be of any length. */
export const causeOf = (error: unknown): string =>
  (
    (error instanceof SyntaxError ? 'it is cut short or not JSON: ' : '') +
    (error instanceof Error ? error.message : '')
  ).slice(0, 300);

/** Reads each item by itself, so that a damaged one costs no other. */
export function readEach<Item, T>(
  name: string,
  items: Iterable<Item>,
  read: (item: Item) => T,
  report: Report,
): T[] {
  return [...items].flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      report(`${name}: ${causeOf(error)}`);
      return [];
    }
  });
}

/** Reads a JSON object of one format version. It never throws, and gives `nothing` at worst. */
export function readJson<T>(
  text: string,
  { version, megabytes, nothing }: { version: number; megabytes: number; nothing: T },
  read: (json: Record<string, unknown>, report: Report) => T,
): Reading<T> {
  let error: SaveError | undefined;
  const report: Report = (message) => void (error ??= { code: 'save-damaged', message });
  let value = nothing;
  try {
    if (text.length > megabytes * 1_000_000) damaged(`it is larger than ${megabytes} MB`);
    // A byte order mark counts as white space to `trim`, but not to `JSON.parse`.
    const json = check(v.looseObject({ version: wholeNumber() }), JSON.parse(text.trim()));
    const found = `it is version ${json.version}, where version ${version} belongs`;
    if (json.version === version) value = read(json, report);
    else error = { code: json.version > version ? 'save-too-new' : 'save-damaged', message: found };
  } catch (cause) {
    report(causeOf(cause));
  }
  return { value, error };
}

/** The same text for equal values, in whatever order their fields were written. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, field: unknown) =>
    field && typeof field === 'object' && !Array.isArray(field)
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)))
      : field,
  );
