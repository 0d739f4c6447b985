import { flip } from '#core/cards/zones';
import { meaningOf } from '#core/solitaire/meaning';
import { chosenOptions, resolve } from '#core/solitaire/options';
import type { PileRole } from '#core/solitaire/plan';
import type { HelpRequest } from '../types';
import { englishHelp } from './englishHelp';
import { goalHelp } from './goalHelp';
import { buildingRuleCount } from './landHelp';
import { pileHelp } from './pileHelp';
import { pileKinds, type PileKind } from './pileKinds';
import { stockHelp } from './stockHelp';
import type { Paragraph, Subject } from './subject';
import { tapHelp } from './tapHelp';

/** The order in which the piles are explained, after those that cards are played to. */
const ROLES: PileRole[] = ['single', 'column', 'cell', 'reserve', 'waste', 'foundation', 'stock'];

const textOf = ({ sentences }: Paragraph): string =>
  [...new Set(sentences)].filter(Boolean).join(' ');

function subjectOf({ game, options: given, reword }: HelpRequest): Subject {
  const { definition } = game.table;
  const options = chosenOptions(game.optionValues, given);
  const dealt = game.deal(1, options);
  return {
    say: reword(englishHelp),
    definition,
    kinds: pileKinds(definition, options),
    dealt,
    deck: Object.values(dealt.piles).flatMap((pile) => pile.map((card) => flip(card, true))),
    draw: meaningOf(resolve(definition.draw, options)),
    collect: meaningOf(definition.collect),
  };
}

const isLandUntold = (pile: PileKind): boolean =>
  pile.land?.isKnown === false && !pile.pairing && buildingRuleCount(pile) === 0;

/** Whether a plain function decides something that the paragraphs could not even hint at. */
function hasOwnRules({ definition, kinds, draw, collect, dealt }: Subject): boolean {
  const hasStock = 'stock' in dealt.piles;
  return (
    (hasStock && !draw) ||
    (!!definition.collect && !collect) ||
    (!!definition.isWon && !meaningOf(definition.isWon)) ||
    kinds.some((pile) => !pile.lift.isKnown || isLandUntold(pile))
  );
}

/** A pile's paragraphs, under its name if another kind of that term has other rules. */
function namedPileHelp(subject: Subject, request: HelpRequest, pile: PileKind): Paragraph[] {
  const paragraphs = pileHelp(subject, pile).filter(textOf);
  const isAlike = (other: PileKind): boolean =>
    pileHelp(subject, other).filter(textOf).map(textOf).join() === paragraphs.map(textOf).join();
  const namesakes = subject.kinds.filter((other) => other !== pile && other.term === pile.term);
  if (namesakes.every(isAlike)) return paragraphs;
  const name = request.pileName(pile.kind, NaN);
  return paragraphs.map((each) => ({
    ...each,
    sentences: [subject.say.about(name, textOf(each))],
  }));
}

/** How to play a game with these options, in the form of `messages.rules`. */
export function composeHelp(request: HelpRequest): string {
  const subject = subjectOf(request);
  const { say, kinds, definition } = subject;
  const { oneTap, autoHome } = request.settings;
  const helpFor = (role: PileRole, isTarget: boolean): Paragraph[] =>
    kinds
      .filter((pile) => pile.role === role)
      .filter(({ land }) => isTarget === (!!land && (role === 'foundation' || role === 'waste')))
      .flatMap((pile) => namedPileHelp(subject, request, pile));
  // With a stock or a waste the rule leaves some cards alone, which would make its sentence untrue.
  const sendsHome =
    autoHome &&
    meaningOf(definition.nextSafe)?.rule === 'homeIfUnneeded' &&
    kinds.every(({ role }) => role !== 'waste' && role !== 'stock');

  const lines = [
    ...goalHelp(subject, [...helpFor('foundation', true), ...helpFor('waste', true)]),
    ...ROLES.flatMap((role) => helpFor(role, false)),
    stockHelp(subject),
    { sentences: [hasOwnRules(subject) && say.ownRules] },
    { sentences: [...tapHelp(subject, oneTap), sendsHome && say.homeIfUnneeded] },
  ]
    .filter(textOf)
    .map(
      (paragraph: Paragraph) =>
        (paragraph.picture ? `[${paragraph.picture}] ` : '') + textOf(paragraph),
    );
  return [...new Set(lines)].join('\n');
}
