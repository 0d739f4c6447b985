import type { Position, SolitaireGame } from 'klondike-core';
import { Dealer } from './dealer';
import { isEmpty, isHome, sightOf, sizeOf, type Sight, type Step } from './sight';

/** A game's rules on numbers, since grading plays millions of games. Tests hold them to the real ones. */
export interface QuickRules {
  /** The legal moves, less some that nobody would think of. */
  steps(sight: Sight): Step[];
  play(step: Step, sight: Sight, dealer: Dealer): void;
  /** How many moves in a row may bring no progress before a player gives up. */
  patience: number;
}

/** Sits down to one game. The result names each move in turn, or none to give up. */
export type Player = (
  sight: Sight,
  steps: QuickRules['steps'],
  random: () => number,
) => () => Step | undefined;

export interface Table {
  game: SolitaireGame;
  rules: QuickRules;
}

/** Falls whenever a card goes home, leaves the stock for good or is turned up in the tableau. */
function workLeft({ piles, tableau, stock, waste }: Sight): number {
  let work = sizeOf(stock) + sizeOf(waste);
  for (const pile of piles) if (!isHome(pile)) work += sizeOf(pile);
  for (const pile of tableau) work += pile.hidden;
  return work;
}

/** Plays a game out with no undo, and says whether it was won. */
export function playGame(
  { game, rules }: Table,
  start: Position,
  player: Player,
  random: () => number,
  watch?: (step: Step, sight: Sight) => void,
): boolean {
  const sight = sightOf(game, start);
  const dealer = new Dealer(sight, start);
  const choose = player(sight, rules.steps, random);
  const mustClear =
    sight.tableau[0]?.role === 'single'
      ? sight.tableau
      : sight.piles.filter((pile) => !isHome(pile));
  for (let idle = 0, least = Infinity; idle < rules.patience; idle++) {
    const step = choose();
    if (!step) break;
    rules.play(step, sight, dealer);
    watch?.(step, sight);
    if (mustClear.every(isEmpty)) return true;
    const work = workLeft(sight);
    if (work < least) [least, idle] = [work, 0];
  }
  return false;
}
