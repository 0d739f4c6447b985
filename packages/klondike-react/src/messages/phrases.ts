import type { StandardCard } from '#core/cards/card';
import type { Spot } from '#core/controls/types';
import { kindOf, numberOf, pileOf, topCards } from '#core/solitaire/piles';
import type { Place, TableGame } from '#core/solitaire/tableGame';
import type { Move, Pile, PileId, Position, Refusal } from '#core/solitaire/types';
import type { Vocabulary } from './types';

type NameCard = (card: StandardCard) => string;

/** Something to say, worded once with short card names for the eye and once in full for the ear. */
export type Phrase = (words: Vocabulary, name: NameCard) => string;

export const pileName = (words: Vocabulary, pile: PileId): string =>
  words.pileName(kindOf(pile), numberOf(pile));

const faceUpNames = (cards: Pile, name: NameCard): string[] =>
  cards.filter((card) => card.faceUp).map((card) => name(card));

const faceDownCount = (cards: Pile): number => cards.filter((card) => !card.faceUp).length;

/** The first card of a spot, which stands for the run that it leads. */
export const leadName = (position: Position, { pile, count }: Spot, name: NameCard): string =>
  faceUpNames(topCards(position, pile, count), name)[0] ?? '';

export const cursorPhrase =
  (position: Position, { pile, count }: Spot): Phrase =>
  (words, name) =>
    words.cursor(
      pileName(words, pile),
      faceUpNames(topCards(position, pile, count), name),
      faceDownCount(pileOf(position, pile)),
    );

export const carryingPhrase =
  (position: Position, held: Spot): Phrase =>
  (words, name) =>
    words.carrying(leadName(position, held, name), held.count - 1);

/** All that a sighted player can see of a pile. */
export const pilePhrase =
  (game: TableGame, position: Position, { pile, role, spread = 1 }: Place): Phrase =>
  (words, name) => {
    const cards = pileOf(position, pile);
    const shown = faceUpNames(role === 'column' ? cards : cards.slice(-spread), name);
    const contents = words.pileContents(pileName(words, pile), shown, faceDownCount(cards));
    const wanted = game.wantedBy?.(position, pile);
    return wanted ? `${contents}, ${words.wants(name(wanted))}` : contents;
  };

export const refusalPhrase =
  ({ code, cards, onto, wanted, limit = 0 }: Refusal): Phrase =>
  (words, name) => {
    const named = (card: StandardCard | undefined): string => (card ? name(card) : '');
    const details = { card: named(cards[0]), onto: named(onto), wanted: named(wanted), limit };
    return words.refusals[code]?.(details) ?? code;
  };

export const movePhrase =
  (before: Position, { from, to, count }: Move, after: Position): Phrase =>
  (words, name) => {
    const arrived = faceUpNames(topCards(after, to, count), name);
    if (!arrived[0]) return words.turnedOver;
    if (!pileOf(before, from).at(-1)?.faceUp)
      return words.drew(arrived, pileOf(after, from).length);
    return words.moved(arrived[0], count - 1, pileName(words, to));
  };

export const revealedPhrase =
  (position: Position, pile: PileId): Phrase =>
  (words, name) =>
    faceUpNames(topCards(position, pile, 1), name)
      .map(words.revealed)
      .join('');
