import { EVERY_FACE, allows } from './faces';
import { isCollected, isWatched, type Model, type PileModel } from './model';

/**
 * A sink is a pile that no card ever leaves, and of which the rules see only the top card. The
 * order of the rest is forgotten. Piles that are built in suit have only one order anyway.
 */
export function isSink(model: Model, { index, lift, land }: PileModel): boolean {
  const { draw, redeals, goal } = model;
  const isRedealt = index === draw?.stock || (redeals > 0 && !!draw?.targets.includes(index));
  if (lift.most > 0 || isRedealt || isCollected(model, index)) return false;
  return land.most > 0 && land.suit === undefined && !land.fromBase && goal.rule !== 'inRuns';
}

/** For each face on top of a sink, the first face that takes the same cards, such as any five. */
export function topsAlike(model: Model, { index, land }: PileModel): readonly number[] {
  if (isWatched(model, index)) return EVERY_FACE;
  const taken = EVERY_FACE.map((onto) =>
    EVERY_FACE.filter((face) => allows(land.fits, face, onto)).join(),
  );
  return taken.map((faces) => taken.indexOf(faces));
}
