import type { CellGame } from '../table/cellGames';
import { cardAt, followsSuit, isDraw, isEmpty, isHome, isNextDown } from '../table/sight';
import { rankOf, sizeOf, topOf, type Card, type Pile, type Sight, type Step } from '../table/sight';
import { areNeighbours } from '../table/triPeaks';
import type { Thumb } from './follower';

const leadOf = ({ from, count }: Step): Card => cardAt(from, count);
const leftOnTop = ({ from, count }: Step): Card => cardAt(from, count + 1);
const turnsUp = ({ from, count }: Step): boolean =>
  from.role === 'column' && from.hidden > 0 && count === from.cards.length;
const goesHome = ({ to }: Step): boolean => isHome(to);
const goesOnCard = (step: Step): boolean =>
  step.to.role === 'column' && !isEmpty(step.to) && !isDraw(step);

export const klondikeThumbs = (): Thumb[] => [
  (step) => goesHome(step) && rankOf(leadOf(step)) <= 2,
  (step) => turnsUp(step) && step.from.hidden,
  goesHome,
  (step) => step.from.role === 'waste' && !isDraw(step),
  (step) => !isDraw(step),
  isDraw,
];

/** It digs for whichever card that a foundation wants is nearest to the top of its column. */
export function cellThumbs({ builds, wait }: CellGame): Thumb[] {
  const depthOfWanted = ({ cards }: Pile, sight: Sight): number => {
    const row = cards.findLastIndex((card) => wait(card, sight) === 0);
    return row < 0 ? 99 : cards.length - row;
  };
  const tidies = (step: Step): boolean =>
    goesOnCard(step) && !builds(leadOf(step), leftOnTop(step));
  return [
    goesHome,
    (step, sight) => tidies(step) && depthOfWanted(step.to, sight) > 3 && rankOf(leadOf(step)),
    (step) => step.from.role === 'cell' && isEmpty(step.to) && rankOf(leadOf(step)) === 13,
    (step, sight) =>
      step.from.role === 'column' &&
      step.count - depthOfWanted(step.from, sight) + (goesOnCard(step) ? 0.5 : 0),
    () => true,
  ];
}

const isOutOfOrder = (step: Step): boolean => !isNextDown(leadOf(step), leftOnTop(step));

export const spiderThumbs = (): Thumb[] => [
  (step) => goesOnCard(step) && followsSuit(leadOf(step), topOf(step.to)) && rankOf(leadOf(step)),
  (step) => goesOnCard(step) && isOutOfOrder(step) && rankOf(leadOf(step)),
  (step) => isEmpty(step.to) && turnsUp(step) && -step.from.hidden,
  (step) => isEmpty(step.to) && isOutOfOrder(step) && -sizeOf(step.from),
  isDraw,
  () => true,
];

const countInPyramid = (step: Step): number =>
  Number(step.from.role === 'single') + Number(step.with?.role === 'single');

export const pyramidThumbs = (): Thumb[] => [
  (step) => goesHome(step) && !step.with,
  (step) => countInPyramid(step) > 0 && countInPyramid(step),
  isDraw,
];

/** It takes a card that another could follow, and otherwise the one that is highest in the peaks. */
export const triPeaksThumbs = (): Thumb[] => [
  (step, { tableau }) =>
    !isDraw(step) &&
    tableau.some((place) => place.cards.some((card) => areNeighbours(card, leadOf(step)))),
  (step) => !isDraw(step) && -step.from.index,
  isDraw,
];
