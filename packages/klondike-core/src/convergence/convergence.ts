import type { Solitaire } from '../solitaire/types';
import { deal, fromLayout, type ConvergenceLayout, type GivenConvergenceOptions } from './deal';
import { isWon, legalMoves, play, type ConvergenceOptions } from './rules';

/** Cheery Chimp's Convergence: each suit has two foundations that build towards each other. */
export const convergence: Solitaire<
  ConvergenceOptions,
  ConvergenceLayout,
  GivenConvergenceOptions
> = { deal, fromLayout, legalMoves, play, isWon };
