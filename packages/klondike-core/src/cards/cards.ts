import { standard52 } from './card';
import { conceal, publicView, shuffleUnmarked } from './visibility';
import { addCard, deal, drawN, flip, removeCard, topOf } from './zones';

/** Helpers for decks, hands and piles. A zone's top card is its last, and no input is changed. */
export const Cards = {
  standard52,
  shuffle: shuffleUnmarked,
  deal,
  topOf,
  drawN,
  removeCard,
  addCard,
  flip,
  publicView,
  conceal,
};
