import type { Vocabulary } from './types';

type Language = Pick<Vocabulary, 'locale'>;

export const formatNumber = ({ locale }: Language, value: number): string =>
  value.toLocaleString(locale);

/** `share` runs from 0 to 1. */
export const formatPercent = ({ locale }: Language, share: number): string =>
  share.toLocaleString(locale, { style: 'percent' });

/** `date` is a calendar day such as `2026-12-27`, which reads the same in every time zone. */
export const formatDate = (
  { locale }: Language,
  date: string,
  parts: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string =>
  new Date(date).toLocaleDateString(locale, { ...parts, calendar: 'gregory', timeZone: 'UTC' });

/** Names a set of options: `Draw 3 · Vegas · Passes 3`. It is empty for a game that has none. */
export function variantName(words: Vocabulary, options: unknown): string {
  return Object.entries(options ?? {})
    .flatMap(([name, value], index) => {
      if (value === false || value === 'none' || value === 'unlimited') return [];
      if (value === true) return words.settingName(name);
      if (typeof value !== 'number') return words.choiceName(`${value}`);
      return (index === 0 && words.variant?.(value)) || `${words.settingName(name)} ${value}`;
    })
    .join(' · ');
}
