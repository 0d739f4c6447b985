import { EVERY_FACE, NO_FACE, allows, orderTest, rankOf } from '../compiled/faces';
import type { Model, PileModel } from '../compiled/model';

/** What an empty discard pile shows. */
export const NO_RANK = 13;

/**
 * A game in which the only move takes one card to the one discard pile, whatever its suit, and all
 * must get there. Any stock is turned onto that pile, once.
 */
export interface DiscardRules {
  model: Model;
  /** The piles to clear. */
  sources: readonly PileModel[];
  discard: PileModel;
  /** For each rank on top of the discard pile, a bit for each rank that it takes. */
  takes: readonly number[];
  /** Whether a card only ever goes on a rank next to its own, and whether king and ace count. */
  neighbours: 'line' | 'ring' | undefined;
  /** Each draw that is left: how many cards it turns, and the rank that it leaves on top. */
  draws: readonly { count: number; rank: number }[];
}

function drawsOf({ draw, piles, faces }: Model): DiscardRules['draws'] {
  if (draw?.rule !== 'drawToWaste') return [];
  const draws = [];
  for (const stock = [...(piles[draw.stock]?.cards ?? [])]; stock.length > 0;) {
    const turned = stock.splice(-Math.min(draw.cards, stock.length));
    draws.push({ count: turned.length, rank: rankOf(faces[turned[0] ?? 0] ?? 0) });
  }
  return draws;
}

function hasPlainStock({ draw, redeals, piles, goal }: Model, discard: PileModel): boolean {
  if (!draw) return true;
  const stock = piles[draw.stock];
  if (draw.rule !== 'drawToWaste' || draw.waste !== discard.index || redeals > 0) return false;
  const isHidden = !!stock && !stock.turnsUp && stock.hidden === stock.cards.length;
  return isHidden && !goal.piles.includes(draw.stock);
}

/** The model as such a game, if it is one. */
export function asDiscardGame(model: Model): DiscardRules | undefined {
  const { piles, goal, draw, collect } = model;
  const [discard, another] = piles.filter(({ land }) => land.most > 0);
  if (goal.rule === 'inRuns' || goal.but !== undefined || collect || !discard || another) return;
  const { index, lift, land, covers } = discard;
  if (lift.most > 0 || land.fromBase || land.outrankers[0] || covers.length > 0) return;
  if (goal.piles.includes(index) || !hasPlainStock(model, discard)) return;

  const sources = piles.filter((pile) => pile !== discard && pile.index !== draw?.stock);
  const isPlain = (pile: PileModel): boolean =>
    goal.piles.includes(pile.index) &&
    pile.turnsUp &&
    Math.min(pile.lift.most, land.most) === 1 &&
    !pile.covers.includes(index);
  if (!sources.every(isPlain)) return;

  const isEvery = (test: (face: number, onto: number) => boolean): boolean =>
    [...EVERY_FACE, NO_FACE].every((onto) => EVERY_FACE.every((face) => test(face, onto)));
  const fits = (face: number, onto: number): boolean => allows(land.fits, face, onto);
  const spade = (face: number): number => (face === NO_FACE ? face : rankOf(face));
  if (!isEvery((face, onto) => fits(face, onto) === fits(spade(face), spade(onto)))) return;

  const ranks = EVERY_FACE.slice(0, 13);
  const takes = [...ranks, NO_FACE].map((onto) =>
    ranks.reduce((bits, rank) => bits | (Number(fits(rank, onto)) << rank), 0),
  );
  const neighbours = (['line', 'ring'] as const).find((shape) => {
    const isNext = orderTest({ rule: 'upOrDown', wraps: shape === 'ring' });
    return isEvery((face, onto) => !fits(face, onto) || isNext(face, onto));
  });
  return { model, sources, discard, takes, neighbours, draws: drawsOf(model) };
}
