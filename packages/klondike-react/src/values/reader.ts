import { isBlank, checkFields, checkRecord } from '#core/solitaire/options';

/** Gives the value that was meant, or throws an error that names the field. */
export type Parse<T> = (name: string, value: unknown) => T;

/** Reads a host's values, which may come from a URL, a CMS or JSON whatever their types say. */
export interface Reader {
  /** The error of each value that could not be read. */
  mistakes: Error[];
  /** Gives `undefined`, and notes the mistake, if `read` refuses a value. */
  attempt<T>(read: () => T): T | undefined;
  /** Gives `undefined` for a value that is blank, or that `parse` refuses. */
  value<T>(name: string, value: unknown, parse: Parse<T>): T | undefined;
  /** Those of an object's fields that can be read, each by the `Parse` that its name calls for. */
  fields<T>(
    name: string,
    given: unknown,
    names: readonly string[],
    parserOf: (field: string) => Parse<T>,
  ): Record<string, T>;
  /** Notes a mistake for each field that is not one of `names`. */
  strays(name: string, given: object, names: readonly string[]): void;
}

export const parseRecord: Parse<Record<string, unknown>> = (name, value) => {
  checkRecord(name, value);
  return value;
};

export function createReader(): Reader {
  const mistakes: Error[] = [];

  const attempt: Reader['attempt'] = (read) => {
    try {
      return read();
    } catch (mistake) {
      if (!(mistake instanceof RangeError)) throw mistake;
      mistakes.push(mistake);
    }
  };

  const value: Reader['value'] = (name, given, parse) =>
    isBlank(given) ? undefined : attempt(() => parse(name, given));

  const strays: Reader['strays'] = (name, given, names) => {
    for (const [field, each] of Object.entries(given)) {
      value(field, each, () => checkFields(name, { [field]: each }, names));
    }
  };

  return {
    mistakes,
    attempt,
    value,
    strays,
    fields(name, given, names, parserOf) {
      const record = value(name, given, parseRecord) ?? {};
      strays(name, record, names);
      return Object.fromEntries(
        names.flatMap((field) => {
          const read = value(`${name}.${field}`, record[field], parserOf(field));
          return read === undefined ? [] : [[field, read]];
        }),
      );
    },
  };
}
