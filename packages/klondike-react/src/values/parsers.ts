import { badArgument } from '#core/result';
import { LAST_DEAL, dayNumber } from '#core/solitaire/numberedDeal';
import { plainText, readChoice } from '#core/solitaire/options';
import { parseDealNumber } from '#core/solitaire/parseDealNumber';
import { english } from '../messages/english';
import { dateAt } from '../persistence/dates';
import type { Parse } from './reader';

export const choiceOf =
  <const Choice>(choices: readonly Choice[]): Parse<Choice> =>
  (name, value) =>
    readChoice(name, value, choices);

/** For a value that has no place here. `allowed` says what it should be instead. */
export const refuse =
  (allowed: string): Parse<undefined> =>
  (name, value) =>
    badArgument(name, value, allowed);

export const parseFlag: Parse<boolean> = (name, value) => readChoice(name, value, [true, false]);

/** The point in the number 1.234 groups no thousands, as it may in the same text. */
export const parseDeal: Parse<number> = (name, value) =>
  ((typeof value === 'string' || Number.isInteger(value)) && parseDealNumber(`${value}`)) ||
  badArgument(name, value, `a whole number from 1 to ${LAST_DEAL}`);

export const parseDelay: Parse<number> = (name, value) => {
  const ms = typeof value === 'number' ? value : Number(plainText(value));
  return ms >= 0 ? ms : badArgument(name, value, '0 or more');
};

/** A player's id is often a number. Text is kept as it is, since saves already lie under it. */
export const parseStorageKey: Parse<string> = (name, value) =>
  typeof value === 'string' || Number.isSafeInteger(value)
    ? `${value}`
    : badArgument(name, value, 'a string');

/** Text that `check` takes without throwing. */
const textThat =
  (check: (text: string) => unknown, allowed: string): Parse<string> =>
  (name, value) => {
    try {
      const text = typeof value === 'string' ? value.trim() : '';
      check(text);
      return text;
    } catch {
      return badArgument(name, value, allowed);
    }
  };

export const parseDate: Parse<string> = /* @__PURE__ */ textThat(
  dayNumber,
  'a real date written like "2026-12-27"',
);

export const parseTimeZone: Parse<string> = /* @__PURE__ */ textThat(
  (zone) => dateAt(0, zone),
  'a time zone such as "Europe/Berlin"',
);

/** Every action has a label, so the labels list the ids. */
export const actionIds = (): string[] => Object.keys(english.actions);
