import { RANKS, SUITS, standardCard, type StandardCard } from '../cards/card';
import { swap } from '../cards/zones';
import { badArgument } from '../result';

export const LAST_DEAL = 0x7fffffff;

export const isDealNumber = (number: number): boolean =>
  Number.isInteger(number) && number >= 1 && number <= LAST_DEAL;

function checkDeal(number: number): void {
  if (!isDealNumber(number)) badArgument('deal', number, `a whole number from 1 to ${LAST_DEAL}`);
}

/** The 52 cards in the order from which Microsoft FreeCell shuffles them. */
export const unshuffledDeck = (): StandardCard[] =>
  RANKS.flatMap((rank) => [...SUITS].reverse().map((suit) => standardCard(suit, rank, false)));

/** The deck of a numbered deal, in dealing order. It is Microsoft FreeCell's shuffle. */
export function numberedDeck(
  number: number,
  cards: readonly StandardCard[] = unshuffledDeck(),
): StandardCard[] {
  checkDeal(number);
  const deck = [...cards];
  let x = number;
  for (let i = deck.length - 1; i > 0; i--) {
    x = (Math.imul(214013, x) + 2531011) & LAST_DEAL;
    swap(deck, i, (x >> 16) % (i + 1));
  }
  return deck.reverse();
}

/** The number of days from 1 January 1970 to a date that is written `YYYY-MM-DD`. */
export function dayNumber(date: string): number {
  const parts = typeof date === 'string' && /^(\d{4})-(\d\d)-(\d\d)$/.exec(date);
  const [, year = 0, month = 0, day = 0] = parts ? parts.map(Number) : [];
  const firstOf = (nth: number): number => {
    // Years count from March here, so that a leap day is the last day of its year.
    const years = nth > 2 ? year : year - 1;
    const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
    return years * 365 + leapDays + Math.floor((153 * ((nth + 9) % 12) + 2) / 5) - 719_468;
  };
  if (month < 1 || month > 12 || day < 1 || day > firstOf(month + 1) - firstOf(month)) {
    badArgument('date', date, 'a real date written like "2026-12-27"');
  }
  return firstOf(month) + day - 1;
}
