import type { Pile } from '../solitaire/types';
import { clamp, type Size } from './geometry';

/** Narrower cards have the large index, which needs a taller strip to be read. */
export const COMPACT_BELOW = 76;

export const isCompact = (card: Size): boolean => card.width < COMPACT_BELOW;

/** A card's size, and whether it is in large print, whose index grows with the strip that shows. */
export interface PrintedSize extends Size {
  isLarge: boolean;
}

/** The least and the most, in whole pixels, that a covered card shows of itself. */
type Steps = [tight: number, loose: number];

const steps = ({ height }: Size, tight: number, loose: number): Steps => [
  Math.ceil(height * tight),
  Math.ceil(height * loose),
];

/** Where there is room, the smallest cards are fanned wider, to give a finger this much to aim at. */
const FINGER_PX = 26;

/** In large print the cards shrink sooner than let a strip fall far beneath this. */
const LARGE_STRIP_PX = 30;

function faceUpSteps(card: PrintedSize): Steps {
  const finger = (least: number): number => clamp(FINGER_PX / card.height, least, 0.62);
  if (card.isLarge)
    return steps(card, clamp(LARGE_STRIP_PX / card.height, 0.21, 0.28), finger(0.5));
  return isCompact(card) ? steps(card, 0.235, finger(0.42)) : steps(card, 0.19, 0.29);
}

const faceDownSteps = (card: PrintedSize): Steps =>
  steps(card, card.isLarge ? 0.04 : 0.055, isCompact(card) ? 0.14 : 0.1);

function countCovered(pile: Pile): [faceDown: number, faceUp: number] {
  const covered = pile.slice(0, -1);
  const faceUp = covered.filter((card) => card.faceUp).length;
  return [covered.length - faceUp, faceUp];
}

/** The least height in which every face-up rank of a column can be read. */
export function tightHeight(pile: Pile, card: PrintedSize): number {
  const [faceDown, faceUp] = countCovered(pile);
  return card.height + faceDown * faceDownSteps(card)[0] + faceUp * faceUpSteps(card)[0];
}

/** Each card's distance from the top of its column. Face-down cards give up their room first. */
export function fanDown(pile: Pile, card: PrintedSize, height: number): number[] {
  const [faceDown, faceUp] = countCovered(pile);
  const room = Math.max(0, height - card.height);
  const share = (space: number, among: number, range: Steps): number =>
    clamp(Math.floor(space / (among || 1)), ...range);
  const downStep = share(room - faceUp * faceUpSteps(card)[1], faceDown, faceDownSteps(card));
  const upStep = share(room - faceDown * downStep, faceUp, faceUpSteps(card));
  // If even the smallest cards do not fit, it is better to hide ranks than to leave the table.
  const squeeze = Math.min(1, room / (faceDown * downStep + faceUp * upStep || 1));
  let next = 0;
  return pile.map((each) => {
    const offset = next;
    next += each.faceUp ? upStep : downStep;
    return Math.floor(offset * squeeze);
  });
}
