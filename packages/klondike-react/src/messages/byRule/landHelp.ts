import type { Meaning, OrderMeaning } from '#core/solitaire/meaning';
import { EXAMPLES, suitRuleOf } from './orders';
import { has, ordersIn, type PileKind } from './pileKinds';
import { joined, termFor, type Paragraph, type Subject } from './subject';

/** The rules that say which card may lie on which. */
const BUILDING: Meaning['rule'][] = [
  'upInSuit',
  'upFromBase',
  'outranked',
  'noBuilding',
  'oneCard',
];

/** How many rules decide which card a pile takes. */
export const buildingRuleCount = ({ land }: PileKind): number =>
  ordersIn(land).length + BUILDING.filter((rule) => has(land, rule)).length;

function orderHelp({ say }: Subject, pile: PileKind, order: OrderMeaning): Paragraph[] {
  const { term, role, land } = pile;
  const isAlone = !!land?.isKnown && buildingRuleCount(pile) === 1;
  const isColumn = role === 'column';
  const example = EXAMPLES[order.rule];
  if (order.rule !== 'upOrDown') {
    const sentence = (isColumn ? say.buildDown : say.playDown)(term, suitRuleOf(order, isAlone));
    const picture = isColumn ? example.join('/') : `${example[1]} > ${example[0]}`;
    return [{ picture, sentences: [sentence, isAlone && order.wraps && say.kingOnAce] }];
  }
  const sentence = (isColumn ? say.buildUpOrDown : say.playUpOrDown)(term);
  const picture = isColumn ? example.join('/') : '6H > 7C < 8D';
  return [
    { picture, sentences: [sentence, isAlone && say.anySuit, !order.wraps && say.doesNotWrap] },
    { picture: 'KS > AD', sentences: [isAlone && order.wraps && say.wraps] },
  ];
}

function ruleHelp(subject: Subject, pile: PileKind, meaning: Meaning): Paragraph[] {
  const { say } = subject;
  const { term } = pile;
  switch (meaning.rule) {
    case 'downInSuit':
    case 'downInAlternatingColours':
    case 'downInAnySuit':
    case 'upOrDown':
      return orderHelp(subject, pile, meaning);
    case 'upInSuit':
      return [{ picture: 'AS 2S 3S', sentences: [say.upInSuit(term)] }];
    case 'upFromBase':
      return [
        { picture: 'QS KS AS', sentences: [say.upFromBase(term)] },
        { picture: '7S 7H 7D', sentences: [say.baseRank(term)] },
      ];
    case 'notOnBase':
      return [{ sentences: [say.notOnBase] }];
    case 'outranked':
      return [{ picture: '5H 9H', sentences: [say.outranked(termFor(subject, meaning.kind))] }];
    case 'noBuilding':
      return [{ picture: '5D > _', sentences: [say.noBuilding(term)] }];
    case 'oneCard':
      return [{ picture: '5D > _', sentences: [say.oneCard(term)] }];
    default:
      return [];
  }
}

/** Which cards go on a pile. A picture could show a move that a plain function forbids. */
export function landHelp(subject: Subject, pile: PileKind): Paragraph[] {
  const { land } = pile;
  const named = [...new Set(land?.named)];
  const paragraphs = named.flatMap((meaning) => ruleHelp(subject, pile, meaning));
  if (!paragraphs[0] || (land?.isKnown && buildingRuleCount(pile) === 1)) return paragraphs;
  const limits: Paragraph = { sentences: [!land?.isKnown && subject.say.furtherLimits] };
  return [{ sentences: joined(...paragraphs, limits).sentences }];
}
