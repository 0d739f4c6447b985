import { homeFor } from './klondike';
import type { QuickRules } from './playGame';
import { alternates, cardAt, followsSuit, isEmpty, rankOf, runOf } from './sight';
import { shift, suitOf, topOf, type Card, type Pile, type Sight, type Step } from './sight';

/** What tells FreeCell and Convergence apart. */
export interface CellGame {
  builds(card: Card, onto: Card): boolean;
  /** The move home from the top of a pile, which ends in a run of that length. */
  homeStep(from: Pile, run: number, sight: Sight): Step | undefined;
  /** How many cards must go home before this one can. */
  wait(card: Card, sight: Sight): number;
}

const countHome = ({ homes }: Sight, index: number): number => homes[index]?.cards.length ?? 0;
const waitToGoUp = (card: Card, sight: Sight): number =>
  rankOf(card) - 1 - countHome(sight, suitOf(card));
const waitToGoDown = (card: Card, sight: Sight): number =>
  13 - rankOf(card) - countHome(sight, 4 + suitOf(card));

function stepUp(from: Pile, sight: Sight): Step | undefined {
  const to = homeFor(topOf(from), sight);
  return to && { from, to, count: 1 };
}

export const FREE_CELL: CellGame = {
  builds: alternates,
  homeStep: (from, _, sight) => stepUp(from, sight),
  wait: waitToGoUp,
};

export const CONVERGENCE: CellGame = {
  builds: followsSuit,
  homeStep(from, count, sight) {
    const card = cardAt(from, count);
    const to = sight.homes[4 + suitOf(card)];
    return to && waitToGoDown(card, sight) === 0 ? { from, to, count } : stepUp(from, sight);
  },
  wait: (card, sight) => Math.min(waitToGoUp(card, sight), waitToGoDown(card, sight)),
};

/** Only a whole run goes to an empty column, and only the first empty cell or column is offered. */
function stepsOf({ builds, homeStep }: CellGame, sight: Sight): Step[] {
  const cells = sight.cells.filter(isEmpty);
  const spaces = sight.tableau.filter(isEmpty);
  const [cell, space] = [cells[0], spaces[0]];
  const room = (cells.length + 1) << spaces.length;
  const steps: Step[] = [];
  for (const from of [...sight.cells, ...sight.tableau]) {
    const run = runOf(from, builds);
    if (run === 0) continue;
    const home = homeStep(from, run, sight);
    if (home) steps.push(home);
    for (const to of sight.tableau) {
      const count = rankOf(topOf(to)) - rankOf(topOf(from));
      if (count < 1 || count > run || count > room) continue;
      if (builds(cardAt(from, count), topOf(to))) steps.push({ from, to, count });
    }
    const isInCell = from.role === 'cell';
    if (space && run * 2 <= room && (isInCell || run < from.cards.length)) {
      steps.push({ from, to: space, count: run });
    }
    if (cell && !isInCell) steps.push({ from, to: cell, count: 1 });
  }
  return steps;
}

export const cellRules = (game: CellGame): QuickRules => ({
  patience: 40,
  steps: (sight) => stepsOf(game, sight),
  play: shift,
});
