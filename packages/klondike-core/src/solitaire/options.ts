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

/** The options that `given` sets, each checked against its values. Other fields are ignored. */
export function chosenOptions(
  values: Readonly<Record<string, readonly OptionValue[]>>,
  given: unknown = {},
): AnyOptions {
  checkRecord('options', given);
  const chosen: Record<string, OptionValue> = {};
  for (const [name, allowed] of Object.entries(values)) {
    const value = given[name];
    if (value === undefined) continue;
    chosen[name] =
      allowed.find((each) => each === value || `${each}` === value) ??
      badArgument(name, value, oneOf(allowed));
  }
  return chosen;
}
