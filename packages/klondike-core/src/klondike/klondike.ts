import type { Solitaire } from '../solitaire/types';
import { deal, fromLayout, type GivenKlondikeOptions, type KlondikeLayout } from './deal';
import { legalMoves } from './legalMoves';
import { isWon, play, type KlondikeOptions } from './rules';

/** Klondike, drawing one card or three, with unlimited passes through the stock. */
export const klondike: Solitaire<KlondikeOptions, KlondikeLayout, GivenKlondikeOptions> = {
  deal,
  fromLayout,
  legalMoves,
  play,
  isWon,
};
