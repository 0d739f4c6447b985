import { suitSymbol } from '#core/cards/card';
import { english, labelFromId } from '../messages/english';
import type { SharedWords } from '../messages/types';

/** Looks an id up. One that only a host's own game has is shown as it is spelt. */
export const lookUp =
  (labels: Record<string, string>) =>
  (id: string): string =>
    (Object.hasOwn(labels, id) && labels[id]) || labelFromId(id);

/** Counts a noun by the language's own rules, in which zero may be singular. */
export const counter =
  (locale: string) =>
  (count: number, one: string, many: string): string =>
    `${count.toLocaleString(locale)} ${new Intl.PluralRules(locale).select(count) === 'one' ? one : many}`;

/** Writes a small number in letters. `words` lists them from one, with spaces between. */
export const speller =
  (words: string) =>
  (count: number): string =>
    words.split(' ')[count - 1] ?? `${count}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (locale: string, items: string[]): string =>
  new Intl.ListFormat(locale).format(items);

/** The letters of a country's cards, which the status line uses too. */
export function lettered(
  rankLetters: SharedWords['rankLetters'],
): Pick<SharedWords, 'rankLetters' | 'cardShort'> {
  const letters: Partial<Record<string, string>> = rankLetters;
  return { rankLetters, cardShort: ({ rank, suit }) => (letters[rank] ?? rank) + suitSymbol(suit) };
}

/** Names keys as that country's keyboards do. */
export const keyNamer =
  (names: Record<string, string>): SharedWords['keyName'] =>
  (key, isApple) =>
    english.keyName(key, isApple).replace(/[A-Z][a-z]+/g, (name) => names[name] ?? name);

export const pileNamer =
  (kinds: Record<string, string>): SharedWords['pileName'] =>
  (kind, number) =>
    lookUp(kinds)(kind) + (number ? ` ${number}` : '');

/** Each paragraph's picture, so that a translation supplies only the sentences. */
const PICTURES = {
  klondike: ['AS 2S 3S', '#/9H/8C/7D', 'KS > _', '# > 4D'],
  convergence: ['AH/2H KH/QH', '6C > 7C < 8C', '9S/8S/7S', '5D > _'],
  freeCell: ['AS 2S 3S', '9H/8C/7D', '5D > _'],
  spider: ['KS/QS/JS … 2S/AS', '#/9H/8S/7S', '# > 4S JS'],
  pyramid: ['6H + 7C', 'QD + AS', 'KS', '4D > 9S'],
  triPeaks: ['6H > 7C < 8D', 'KS > AD', '# > 4D'],
};

export const illustrated = (game: keyof typeof PICTURES, paragraphs: string[]): string =>
  paragraphs
    .map((text, index) => (PICTURES[game][index] ? `[${PICTURES[game][index]}] ${text}` : text))
    .join('\n');
