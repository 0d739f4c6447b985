import type { Pile } from '../solitaire/types';
import { clamp, type Size } from './geometry';

/** Narrower cards wear the large index, which needs a wider strip to be read. */
export const COMPACT_BELOW = 76;

export const isCompact = (card: Size): boolean => card.width < COMPACT_BELOW;

/** The least and the most, in whole pixels, that a covered card shows of itself. */
type Steps = [tight: number, loose: number];

const steps = ({ height }: Size, tight: number, loose: number): Steps => [
  Math.ceil(height * tight),
  Math.ceil(height * loose),
];

const faceUpSteps = (card: Size): Steps =>
  isCompact(card) ? steps(card, 0.235, 0.42) : steps(card, 0.19, 0.29);

const faceDownSteps = (card: Size): Steps => steps(card, 0.055, isCompact(card) ? 0.14 : 0.1);

function countCovered(pile: Pile): [faceDown: number, faceUp: number] {
  const faceDown = pile.filter((card) => !card.faceUp).length;
  return [faceDown, Math.max(0, pile.length - faceDown - 1)];
}

/** The least height in which every face-up rank of a column can be read. */
export function tightHeight(pile: Pile, card: Size): number {
  const [faceDown, faceUp] = countCovered(pile);
  return card.height + faceDown * faceDownSteps(card)[0] + faceUp * faceUpSteps(card)[0];
}

/** Each card's distance from the top of its column. Face-down cards give up their room first. */
export function fanDown(pile: Pile, card: Size, height: number): number[] {
  const [faceDown, faceUp] = countCovered(pile);
  const room = height - card.height;
  const share = (space: number, among: number, range: Steps): number =>
    clamp(Math.floor(space / (among || 1)), ...range);
  const downStep = share(room - faceUp * faceUpSteps(card)[1], faceDown, faceDownSteps(card));
  const upStep = share(room - faceDown * downStep, faceUp, faceUpSteps(card));
  return pile.map(
    (_, index) => Math.min(index, faceDown) * downStep + Math.max(0, index - faceDown) * upStep,
  );
}

/** Each card's sideways offset when the top `spread` are fanned. A fan always opens rightwards. */
export function fanSideways(pile: Pile, card: Size, spread: number, endsAtSlot: boolean): number[] {
  const step = Math.floor(card.width * (isCompact(card) ? 0.47 : 0.32));
  const fanned = Math.min(spread, pile.length);
  const start = endsAtSlot ? 1 - fanned : 0;
  return pile.map((_, index) => (start + Math.max(0, index - pile.length + fanned)) * step);
}
