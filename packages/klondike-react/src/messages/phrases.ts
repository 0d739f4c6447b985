import type { StandardCard } from '#core/cards/card';
import type { Spot } from '#core/controls/types';
import { kindOf, numberOf, pileOf, topCards } from '#core/solitaire/piles';
import type { SolitaireGame } from '#core/solitaire/game';
import type {
  Move,
  MoveEvent,
  MoveOutcome,
  Pile,
  PileId,
  Position,
  Refusal,
} from '#core/solitaire/types';
import { formatNumber, formatPercent } from './formats';
import type { TableWords, Vocabulary } from './types';

type NameCard = (card: StandardCard) => string;

/** Something to say, worded once with short card names for the eye and once in full for the ear. */
export type Phrase = (words: Vocabulary, name: NameCard) => string;

export const pileName = (words: TableWords, pile: PileId): string =>
  words.pileName(kindOf(pile), numberOf(pile));

const faceUpNames = (cards: Pile, name: NameCard): string[] =>
  cards.filter((card) => card.faceUp).map((card) => name(card));

const faceDownCount = (cards: Pile): number => cards.filter((card) => !card.faceUp).length;

/** The first card of a spot, which stands for the run that it leads. */
export const leadName = (position: Position, { pile, count }: Spot, name: NameCard): string =>
  faceUpNames(topCards(position, pile, count), name)[0] ?? '';

/** The names of those face-up cards, or else what the empty pile shows. */
function contents(words: Vocabulary, position: Position, pile: PileId, names: string[]): string[] {
  const note = words.narration?.whenEmpty(position, pile);
  return note ? [note] : names;
}

export const cursorPhrase =
  (position: Position, { pile, count }: Spot): Phrase =>
  (words, name) =>
    words.cursor(
      pileName(words, pile),
      contents(words, position, pile, faceUpNames(topCards(position, pile, count), name)),
      faceDownCount(pileOf(position, pile)),
    );

export const carryingPhrase =
  (position: Position, held: Spot): Phrase =>
  (words, name) =>
    words.carrying(leadName(position, held, name), held.count - 1);

/** All that a sighted player can see of a pile. */
export const pilePhrase =
  (
    { table }: SolitaireGame,
    position: Position,
    { pile, role, spread = 1 }: { pile: PileId; role: string; spread?: number },
  ): Phrase =>
  (words, name) => {
    const cards = pileOf(position, pile);
    const shown = faceUpNames(role === 'column' ? cards : cards.slice(-spread), name);
    const wanted = table.wantedBy?.(position, pile);
    const said = contents(words, position, pile, shown);
    const redeals = role === 'stock' && said === shown ? table.redealsLeft(position) : undefined;
    return [
      words.pileContents(pileName(words, pile), said, faceDownCount(cards)),
      wanted && words.wants(name(wanted)),
      cards.length > 0 && table.isCovered(position, pile) && words.covered,
      // A stock of one pass never had any.
      redeals !== undefined && (redeals || position.redeals) && words.redealsLeft(redeals),
    ]
      .filter(Boolean)
      .join(', ');
  };

const NAMES_ONTO = /^(wrong-(rank|colour|suit)|cell-taken|on-base-rank|not-a-pair)$/;

export const refusalPhrase =
  ({ code, cards, onto, wanted, limit = 0, reason }: Refusal): Phrase =>
  (words, name) => {
    const named = (card: StandardCard | undefined): string => (card ? name(card) : '');
    const details = { card: named(cards[0]), onto: named(onto), wanted: named(wanted), limit };
    // A host's rule may give a code without the card that its sentence names.
    const lacksCard = code === 'out-of-order' ? !wanted : NAMES_ONTO.test(code) && !onto;
    const say = words.refusals[lacksCard ? 'closed-pile' : code] ?? words.refusals['not-allowed'];
    return reason ?? say(details);
  };

const eventPhrase =
  (event: MoveEvent, move: Move, { position: after, events }: MoveOutcome): Phrase =>
  (words, name) => {
    const retold = words.narration?.retell(event, events, words, name);
    if (retold !== undefined) return retold;
    if (event.type === 'recycled') return words.turnedOver;
    if (event.type === 'reshuffled') return words.reshuffled;
    if (event.type === 'uncovered') {
      return event.pile === move.from && !move.with
        ? words.revealed(name(event.card))
        : words.revealedAt(name(event.card), pileName(words, event.pile));
    }
    const cards = event.cards.map((card) => name(card));
    const [first = '', second = ''] = cards;
    const left = pileOf(after, event.from).length;
    if (event.type === 'drew') return words.drew(cards, left);
    if (event.type === 'dealt') return words.dealtRow(cards, left);
    if (event.type === 'completed') return words.completedRun(first);
    return move.with && second
      ? words.paired(first, second)
      : words.moved(first, cards.length - 1, pileName(words, event.to));
  };

/** A sentence for each thing that a move did. The first is the move itself, which an undo names. */
export function movePhrases(
  game: SolitaireGame,
  before: Position,
  move: Move,
  outcome: MoveOutcome,
): Phrase[] {
  const { position, events } = outcome;
  const phrases = events.map((event) => eventPhrase(event, move, outcome));
  const { score } = position;
  const redeals = game.table.redealsLeft(position);
  if (
    redeals !== undefined &&
    events.some(({ type }) => type === 'recycled' || type === 'reshuffled')
  ) {
    phrases.push((words) => words.redealsLeft(redeals));
  }
  if (score !== undefined && score !== before.score) {
    phrases.push((words) => words.scored(formatNumber(words, score)));
  }
  return phrases;
}

/** The same, for a move of a history or a line. There are none if there is no such move. */
export function stepPhrases(game: SolitaireGame, before: Position, move?: Move): Phrase[] {
  const outcome = move && game.perform(before, move);
  return move && outcome?.ok ? movePhrases(game, before, move, outcome.value) : [];
}

/** Words a move that is yet to be made. `isDraw` says that a tap on the stock makes it. */
export const suggestionPhrase =
  (position: Position, move: Move, isDraw: boolean): Phrase =>
  (words, name) => {
    const { from, to, count } = move;
    if (isDraw) return kindOf(from) === 'waste' ? words.adviceToTurnOver : words.adviceToDraw;
    const card = leadName(position, { pile: from, count }, name);
    const target = move.with ?? to;
    const other = leadName(position, { pile: target, count: 1 }, name);
    const [source, place] = [pileName(words, from), pileName(words, target)];
    if (![from, target].some((pile) => words.singles?.includes(kindOf(pile)))) {
      return move.with
        ? words.adviceToPair(card, source, other, place)
        : words.advice(card, count - 1, source, place);
    }
    if (move.with) return words.adviceToMatch(card, other);
    return kindOf(to) === 'discard'
      ? words.adviceToRemove(card)
      : words.adviceToPlay(card, other || place);
  };

/** `kind` is `hint` for a proved move, `guess` for another, or a fair hint's chance from 0 to 1. */
export const advicePhrase =
  (position: Position, move: Move, isDraw: boolean, kind: 'hint' | 'guess' | number): Phrase =>
  (words, name) => {
    const advice = suggestionPhrase(position, move, isDraw)(words, name);
    return typeof kind === 'number'
      ? words.fairHint(advice, formatPercent(words, kind))
      : words[kind](advice);
  };
