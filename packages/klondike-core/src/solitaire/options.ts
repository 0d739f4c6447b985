import { badArgument } from '../result';
import type { ByOptions } from './definition';
import type { OptionValue } from './game';

/** The options of any game, as the engine sees them. */
export type AnyOptions = Readonly<Record<string, OptionValue | undefined>>;

const isFunction = <Value, Options>(
  given: ByOptions<Value, Options>,
): given is (options: Options) => Value => typeof given === 'function';

export const resolve = <Value, Options>(
  given: ByOptions<Value, Options>,
  options: Options,
): Value => (isFunction(given) ? given(options) : given);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Throws unless the argument of that name is an object. */
export function checkRecord(
  name: string,
  value: unknown,
): asserts value is Record<string, unknown> {
  if (!isRecord(value)) badArgument(name, value, 'an object');
}

/** `1, 2 or 3`. */
export const oneOf = (values: readonly unknown[]): string =>
  values.join(', ').replace(/, (?=[^,]*$)/, ' or ');

/** Throws for a field that is not one of `names`, since a misspelt one would count as left out. */
export function checkFields(
  name: string,
  value: unknown,
  names: readonly string[],
): asserts value is Record<string, unknown> {
  checkRecord(name, value);
  const stray = Object.keys(value).find((key) => !names.includes(key) && value[key] !== undefined);
  if (stray !== undefined) badArgument(`A field of ${name}`, stray, oneOf(names) || 'left out');
}

/** Text without the spaces and capitals that a URL or a form may add. A number is its digits. */
export const plainText = (value: unknown): string | undefined =>
  ['string', 'number', 'boolean'].includes(typeof value)
    ? `${value}`.trim().toLowerCase()
    : undefined;

/** JSON, a URL and a form have no `undefined`, so they leave a value out with `null` or no text. */
export const isBlank = (value: unknown): boolean => plainText(value ?? '') === '';

/** The choice that a value stands for, such as 3 for `" 3"` and `true` for `"on"`. */
export function findChoice<Choice>(value: unknown, choices: readonly Choice[]): Choice | undefined {
  const text = plainText(value) ?? '';
  const flag = /^(1|on|yes)$/.test(text) || (/^(0|off|no)$/.test(text) ? false : undefined);
  return (
    choices.find((choice) => choice === value) ??
    choices.find((choice) => plainText(choice) === text || choice === flag)
  );
}

/** Like `findChoice`, but it throws for a value that stands for none. */
export const readChoice = <Choice>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice => findChoice(value, choices) ?? badArgument(name, value, oneOf(choices));

type OptionValues = Readonly<Record<string, readonly OptionValue[]>>;

/** The options that `given` sets. Throws for a name or a value that the game does not have. */
export function chosenOptions(values: OptionValues, given: unknown = {}): AnyOptions {
  checkFields('options', given, Object.keys(values));
  const chosen: Record<string, OptionValue> = {};
  for (const [name, allowed] of Object.entries(values)) {
    if (!isBlank(given[name])) chosen[name] = readChoice(name, given[name], allowed);
  }
  return chosen;
}
