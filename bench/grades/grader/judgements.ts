import { CONVERGENCE, FREE_CELL, type CellGame } from '../table/cellGames';
import { PYRAMID } from '../table/pyramid';
import { NO_CARD, followsSuit, isEmpty, isHome, isNextDown, rankOf } from '../table/sight';
import type { Pile } from '../table/sight';
import { PEAKS } from '../table/triPeaks';
import type { Judgement } from './weigher';

/** Whether an imagined move has left a face-down card on top, to be turned up. */
const isUncovered = (pile: Pile): boolean => pile.cards.length === 0 && pile.hidden > 0;

/** Turning a card up is best, most of all in a deep pile. Low cards are the keenest to go home. */
export const klondikeJudgement: Judgement = (pile) => {
  const { length } = pile.cards;
  if (isHome(pile)) return length * (8 - 0.3 * length);
  if (pile.role === 'waste') return -6 * length;
  return isUncovered(pile) ? 10 + pile.hidden : isEmpty(pile) ? 2 : 0;
};

/** What each obstacle costs in a game with free cells, and what a card at home is worth. */
interface CellWeights {
  home: number;
  inCell: number;
  /** A column that is in use, less `footRank` for each rank of the card at its foot. */
  column: number;
  footRank: number;
  /** A card that lies on one that it does not build on. */
  stray: number;
  /** More for such a card if a lower one is beneath it. */
  overLower: number;
  /** Each card over one that can go home, and over one that is next after that. */
  overWanted: number;
  overNext: number;
}

const cellJudgement =
  ({ builds, wait }: CellGame, weights: CellWeights): Judgement =>
  (pile, sight) => {
    const { cards } = pile;
    if (isHome(pile)) return weights.home * cards.length;
    if (pile.role === 'cell') return -weights.inCell * cards.length;
    let cost = 0;
    let beneath = NO_CARD;
    let lowest = 13;
    let above = cards.length;
    for (const card of cards) {
      const rank = rankOf(card);
      if (beneath === NO_CARD) cost += weights.column - weights.footRank * rank;
      else if (!builds(card, beneath))
        cost += weights.stray + (lowest < rank ? weights.overLower : 0);
      const turn = wait(card, sight);
      above--;
      if (turn < 2) cost += above * (turn === 0 ? weights.overWanted : weights.overNext);
      lowest = Math.min(lowest, rank);
      beneath = card;
    }
    return -cost;
  };

export const freeCellJudgement = cellJudgement(FREE_CELL, {
  home: 12,
  inCell: 26,
  column: 32,
  footRank: 1,
  stray: 15,
  overLower: 3,
  overWanted: 4,
  overNext: 1,
});

export const convergenceJudgement = cellJudgement(CONVERGENCE, {
  home: 10,
  inCell: 32,
  column: 24,
  footRank: 0,
  stray: 11,
  overLower: 0,
  overWanted: 5,
  overNext: 1,
});

/** An empty column is best. Each break in a run costs something, and more under a high card. */
export const spiderJudgement: Judgement = (pile) => {
  if (isEmpty(pile)) return 40;
  if (isUncovered(pile)) return 8.4 - 0.7 * pile.hidden;
  let cost = 0;
  let beneath = NO_CARD;
  for (const card of pile.cards) {
    if (beneath === NO_CARD) cost += pile.hidden > 0 ? 15.2 + 0.3 * rankOf(card) : 0;
    else if (!isNextDown(card, beneath))
      cost += (pile.hidden > 0 ? 12.5 : 10.8) + 0.3 * rankOf(card);
    else if (!followsSuit(card, beneath)) cost += 15;
    beneath = card;
  }
  return -cost;
};

/** A card of the pyramid counts for far more than one of the stock or the waste. */
export const pyramidJudgement: Judgement = (pile, sight) => {
  if (isHome(pile)) return 0;
  if (pile.role !== 'single') return -pile.cards.length;
  return isEmpty(pile) ? 10 + 2 * PYRAMID.placesUnder(pile, sight).length : 0;
};

/** Every card that is taken counts, and more if it frees another. */
export const triPeaksJudgement: Judgement = (pile, sight) => {
  if (pile.role !== 'single' || !isEmpty(pile)) return 0;
  let worth = 20;
  for (const place of PEAKS.placesUnder(pile, sight)) {
    worth += PEAKS.isFree(place, sight) ? 8 : 2;
  }
  return worth;
};
