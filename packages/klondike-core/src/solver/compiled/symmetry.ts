import { rankOf } from './faces';
import { isCollected, isDrawn, type Model, type PileModel } from './model';
import { isSink } from './sinks';

/** For each pile, the first of those that it could change places with. That may be itself. */
export interface Symmetry {
  /** While a deal to the columns or a reshuffle is still to come. */
  early: readonly number[];
  late: readonly number[];
}

/** `upFromBase` reads the base from the first pile that has a card, so all must agree on it. */
export function hasOneBase(model: Model, { index, kin }: PileModel): boolean {
  const bottoms = kin.flatMap((pile) => model.piles[pile]?.cards[0] ?? []);
  const ranks = new Set(bottoms.map((card) => rankOf(model.faces[card] ?? 0)));
  return ranks.size <= 1 && !isDrawn(model, index) && !isCollected(model, index);
}

/** Whether every run will find a pile, and it makes no difference which. */
function hasRoomForRuns(model: Model, targets: readonly number[]): boolean {
  const piles = model.piles.filter(({ index }) => targets.includes(index));
  const inPlay = model.cards.length - piles.flatMap(({ cards }) => cards).length;
  const isIdle = ({ index, lift, land, role }: PileModel): boolean =>
    lift.most === 0 && land.most === 0 && role !== 'single' && !isDrawn(model, index);
  return piles.every(isIdle) && piles.filter(({ cards }) => !cards.length).length >= inPlay / 13;
}

/** Whether a rule other than the draw tells this pile from the rest of its kind. */
function hasOwnPlace(model: Model, pile: PileModel): boolean {
  const { collect } = model;
  const { index, role, land } = pile;
  if (role === 'single' || isSink(model, pile)) return true;
  if (land.fromBase && !hasOneBase(model, pile)) return true;
  if (!collect || !isCollected(model, index)) return false;
  // Both rules take the first pile that will do, whichever suit it belongs to.
  if (land.suit !== undefined) return true;
  return collect.rule === 'fillSpaces'
    ? collect.sources.includes(index)
    : !hasRoomForRuns(model, collect.targets);
}

export function findSymmetry(model: Model): Symmetry {
  const { piles, draw } = model;
  const late = piles.map((pile) =>
    hasOwnPlace(model, pile)
      ? pile.index
      : (pile.kin.find((other) => piles[other]?.land.suit === pile.land.suit) ?? pile.index),
  );
  return { late, early: late.map((first, pile) => (draw?.targets.includes(pile) ? pile : first)) };
}
