import { standard52 } from './card';
import { conceal, publicView } from './visibility';
import { addCard, deal, drawN, flip, removeCard, shuffle, topOf } from './zones';

/** Helpers for decks, hands and piles. A zone's top card is its last, and no input is changed. */
export const Cards = {
  standard52,
  shuffle,
  deal,
  topOf,
  drawN,
  removeCard,
  addCard,
  flip,
  publicView,
  conceal,
};
