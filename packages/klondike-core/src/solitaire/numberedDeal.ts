import { RANKS, SUITS, standardCard, type StandardCard } from '../cards/card';
import { swap } from '../cards/zones';
import { badArgument } from '../result';

export const LAST_DEAL = 0x7fffffff;

const isDealNumber = (number: number): boolean =>
  Number.isInteger(number) && number >= 1 && number <= LAST_DEAL;

export function checkDeal(number: number): void {
  if (!isDealNumber(number)) badArgument('deal', number, `a whole number from 1 to ${LAST_DEAL}`);
}

/** The face-down deck of a numbered deal, in dealing order. It is Microsoft FreeCell's shuffle. */
export function numberedDeck(number: number): StandardCard[] {
  checkDeal(number);
  const suits = [...SUITS].reverse();
  const deck = RANKS.flatMap((rank) => suits.map((suit) => standardCard(suit, rank, false)));
  let x = number;
  for (let i = 51; i > 0; i--) {
    x = (Math.imul(214013, x) + 2531011) & LAST_DEAL;
    swap(deck, i, (x >> 16) % (i + 1));
  }
  return deck.reverse();
}

/** Reads a deal number as people type it: `24`, `#1,234`, `1 234`. */
export function parseDealNumber(text: string): number | undefined {
  const typed = text.normalize('NFKC').trim().replace(/^#\s*/, '');
  // A comma or point only ever groups thousands, so `1.5` is refused and not read as 15.
  const readable = /^(\d[\d\s]*|\d{1,3}([,.'’_]\d{3})+)$/.test(typed);
  const number = Number(typed.replace(/\D/g, ''));
  return readable && isDealNumber(number) ? number : undefined;
}
