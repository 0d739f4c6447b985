import { isDealNumber } from './numberedDeal';

/** Unicode keeps each script's digits in order from zero, in a run that may adjoin another's. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

const LONGEST_TYPED = 100;

/** Reads a deal number as people type it, in the digits of any script: `24`, `#1,234`, `1 234`. */
export function parseDealNumber(text: string): number | undefined {
  if (typeof text !== 'string' || text.trim().length > LONGEST_TYPED) return undefined;
  // Normalising would make a plain 2 of a raised or a circled one.
  if (/\p{No}/u.test(text)) return undefined;
  const typed = text
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replace(/\p{Nd}/gu, digitValue)
    .trim()
    .replace(/^#\s*/, '');
  // A comma or point only ever groups digits, in threes or as in India, so `1.5` is not read as 15.
  const readable = /^(\d[\d\s]*|[1-9]\d{0,2}([,.'’_٬]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})$/.test(typed);
  const number = Number(typed.replace(/\D/g, ''));
  return readable && isDealNumber(number) ? number : undefined;
}
