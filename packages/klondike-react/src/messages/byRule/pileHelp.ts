import { buildingRuleCount, landHelp } from './landHelp';
import { hasHiddenCards, liftHelp } from './liftHelp';
import { pairHelp } from './pairHelp';
import { has, ordersIn, type PileKind } from './pileKinds';
import { joined, termFor, type Paragraph, type Subject } from './subject';

/** Whether the player can take the top card of a pile whenever it is free. */
export const givesTopCard = ({ lift }: PileKind): boolean => lift.isKnown && !has(lift, 'noCard');

/** What may go on an empty pile. */
function spaceHelp(subject: Subject, pile: PileKind): Paragraph {
  const { say, collect, definition } = subject;
  const { kind, term, role, land } = pile;
  const reserve =
    collect?.rule === 'fillSpaces' && collect.columns === kind && termFor(subject, collect.reserve);
  const fills = reserve && say.fillSpaces(term, reserve);
  if (has(land, 'staysEmpty')) return { sentences: [fills, say.staysEmpty(term)] };
  if (has(land, 'kingsOnly')) return { picture: 'KS > _', sentences: [fills, say.kingsOnly(term)] };

  // A plain `collect` may fill a space before the player can.
  const takesAnyCard =
    role === 'column' &&
    land?.isKnown &&
    buildingRuleCount(pile) === ordersIn(land).length &&
    (collect || !definition.collect);
  const any = takesAnyCard && (reserve ? say.thenAnyCardFills(reserve) : say.anyCardFills(term));
  return { picture: reserve ? '5D > _' : undefined, sentences: [fills, any] };
}

function columnHelp(subject: Subject, pile: PileKind): Paragraph[] {
  const { say } = subject;
  const [building, ...more] = landHelp(subject, pile);
  const closed: Paragraph = { sentences: [!pile.land && say.takesNothing(pile.term)] };
  const lift = joined(liftHelp(subject, pile), closed);
  const turnsUp: Paragraph = { sentences: [hasHiddenCards(subject, pile) && say.turnsUp] };
  const space = spaceHelp(subject, pile);

  // What is said of runs leans on the order, while a rule for single cards comes before their use.
  const moving = ordersIn(pile.land)[0] ? [building, lift] : [lift, building];
  const first = [
    ...(lift.picture ? [building] : moving),
    space.picture ? undefined : space,
    turnsUp,
  ];
  const pictured = [lift, space].filter(({ picture }) => picture);
  return [joined(...first), ...more, ...pictured];
}

/** All that there is to say of one kind of pile, apart from drawing. */
export function pileHelp(subject: Subject, pile: PileKind): Paragraph[] {
  const { say } = subject;
  const { role, term, land, pairing, spec } = pile;
  if (pairing) return pairHelp(subject, pile, pairing);
  if (role === 'column') return columnHelp(subject, pile);
  const isFreeCell = land?.isKnown && land.named.every(({ rule }) => rule === 'oneCard');
  if (term === 'cell' && isFreeCell && givesTopCard(pile)) {
    return [{ picture: '5D > _', sentences: [say.freeCell] }];
  }

  const isOverlapped = pile.ids.some((_, index) => spec.overlap?.indexesOver(index).length);
  // The paragraph about drawing tells of the stock's card and the waste's.
  const isDrawn =
    role === 'stock' || (pile.kind === 'waste' && subject.draw?.rule === 'drawToWaste');
  const [first, ...more] = landHelp(subject, pile);
  const taking: Paragraph = {
    picture: role === 'reserve' && hasHiddenCards(subject, pile) ? '#/JH' : undefined,
    sentences: [
      has(land, 'oneAtATime') && say.oneAtATime(term),
      isOverlapped && say.covered,
      role !== 'single' && !isDrawn && givesTopCard(pile) && say.topCardPlays(term),
      role === 'reserve' && has(pile.lift, 'noCard') && say.noCard(term),
    ],
  };
  return [joined(first, taking, spaceHelp(subject, pile)), ...more];
}
