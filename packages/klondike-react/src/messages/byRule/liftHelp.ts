import { pileOf } from '#core/solitaire/piles';
import type { PileTerm } from '../ruleTypes';
import { buildingRuleCount } from './landHelp';
import { EXAMPLES, suitRuleOf } from './orders';
import { has, liftsOneCard, ordersIn, runsIn, type PileKind } from './pileKinds';
import { termFor, type Paragraph, type Sentence, type Subject } from './subject';

export const hasHiddenCards = ({ dealt }: Subject, { ids }: PileKind): boolean =>
  ids.some((id) => pileOf(dealt, id).some(({ faceUp }) => !faceUp));

/** The piles in which the cards of a run could wait, or `undefined` if a run needs no room. */
function roomOf(subject: Subject, { land, term }: PileKind): PileTerm[] | undefined {
  const limit = land?.named.find((meaning) => meaning.rule === 'roomToMove');
  if (!limit) return undefined;
  const cells = subject.kinds.some(({ kind }) => kind === limit.cells) && limit.cells;
  const spaces = has(land, 'kingsOnly', 'staysEmpty') ? [] : [term];
  return cells ? [termFor(subject, cells), ...spaces] : spaces;
}

function runSentences({ say }: Subject, { lift, land }: PileKind): Sentence[] {
  const [building, another] = ordersIn(land);
  return runsIn(lift).map((order) => {
    if (!another && order.rule === building?.rule && order.wraps === building.wraps) return say.run;
    return order.rule === 'upOrDown' ? say.runUpOrDown : say.runDown(suitRuleOf(order, false));
  });
}

/** Which cards of a column move, and which move together. */
export function liftHelp(subject: Subject, pile: PileKind): Paragraph {
  const { say } = subject;
  const { term, lift, land } = pile;
  if (has(lift, 'noCard')) return { sentences: [say.noCard(term)] };
  if (liftsOneCard(pile)) return { sentences: [say.topCard(term)] };

  const runs = runSentences(subject, pile);
  const room = roomOf(subject, pile);
  if (has(land, 'oneAtATime', 'oneCard') || room?.length === 0) {
    return { sentences: [say.oneAtATime(term)] };
  }
  // The sentences for runs only forbid, so they hold whatever else has a say.
  if (!lift.isKnown || land?.isKnown === false) return { sentences: runs };
  const [order] = buildingRuleCount(pile) === 1 ? ordersIn(land) : [];
  const [onto, card, next] = order ? EXAMPLES[order.rule] : [];
  if (room) {
    const isAnyRun = runs.every((run) => run === say.run);
    return {
      picture: isAnyRun && onto ? `${card}/${next} > ${onto}` : undefined,
      sentences: [...runs.filter((run) => run !== say.run), say.roomToMove(term, room)],
    };
  }
  if (runs.length > 0) return { sentences: runs };
  // Klondike leaves `lift` out, since its face-up cards are never out of order.
  if (!has(lift, 'anyFaceUp')) return { sentences: [say.anyFaceUp] };
  return { picture: onto && `${card}/2H/JS > ${onto}`, sentences: [say.anyFaceUp, say.inAnyOrder] };
}
