import type { StandardCard } from '#core/cards/card';
import type { Pairing, Referee } from '#core/solitaire/definition';
import type { PileKind } from './pileKinds';
import type { Paragraph, Sentence, Subject } from './subject';

type Pair = [StandardCard, StandardCard];

/** It finds every card free, so that only the host's test of two cards decides. */
const LENIENT: Referee = {
  roleOf: () => undefined,
  checkLift: () => undefined,
  checkLanding: () => undefined,
  movesOf: () => [],
  movesHome: () => [],
};

const sumOf = ([card, other]: Pair): number => card.value + other.value;
const idOf = ({ rank, suit }: StandardCard): string => rank + suit.charAt(0).toUpperCase();

function aloneSentence({ say, deck, dealt }: Subject, { spec, kind }: PileKind): Sentence {
  const place = { from: kind, to: kind, onto: undefined, position: { ...dealt, options: {} } };
  const alone = deck.filter(
    (card) => spec.land?.[0]?.({ ...place, card, cards: [card] }, LENIENT) === true,
  );
  const rank = alone[0]?.rank;
  const isOneRank = deck.every((card) => alone.includes(card) === (card.rank === rank));
  return rank && (isOneRank ? say.leavesAlone(rank) : say.someLeaveAlone);
}

/** `Rules.pairs` is made of plain functions, but they see only cards, so every pair can be tried. */
export function pairHelp(subject: Subject, pile: PileKind, pairing: Pairing): Paragraph[] {
  const { say, deck, dealt } = subject;
  const move = { from: 'one', to: pile.kind, count: 1 };
  const matches = ([card, other]: Pair): boolean =>
    !pairing.check({ ...dealt, piles: { one: [card], other: [other] } }, move, 'other', LENIENT);
  const pairs = deck.flatMap((card) =>
    deck.filter((other) => other !== card).map((other): Pair => [card, other]),
  );
  const matching = new Set(pairs.filter(matches));
  const areJust = (test: (pair: Pair) => boolean): boolean =>
    pairs.every((pair) => matching.has(pair) === test(pair));

  const [example] = matching;
  const picture = example?.map(idOf).join(' + ');
  const alone = aloneSentence(subject, pile);
  if (example && areJust((pair) => sumOf(pair) === sumOf(example))) {
    return [
      { picture, sentences: [say.pairsAddUp(sumOf(example))] },
      { sentences: [say.cardValues, alone] },
    ];
  }
  const isByRank = areJust(([card, other]) => card.rank === other.rank);
  return [{ picture, sentences: [isByRank ? say.pairsOfRank : say.pairsMatch, alone] }];
}
