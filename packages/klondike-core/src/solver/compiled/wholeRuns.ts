import type { Board } from './board';
import { willDeal } from './drawing';
import { EVERY_FACE, NO_FACE, allows, rankOf, type PairTable } from './faces';
import { otherPilesOf } from './foundations';
import { takes } from './legality';
import { facesOf, type Model, type PileModel } from './model';
import { MOST_CARDS } from './pileRules';

const ridersOf = (table: PairTable, onto: number): number[] =>
  EVERY_FACE.filter((face) => allows(table, face, onto));

/**
 * Whether cards go down by rank without coming full circle, and two that fit on one card fit in
 * all the same places.
 */
function buildsEvenly(fits: PairTable): boolean {
  const places = EVERY_FACE.map((face) =>
    [...EVERY_FACE, NO_FACE].filter((onto) => allows(fits, face, onto)).join(),
  );
  const ranks = new Set<number>();
  const isEven = EVERY_FACE.every((onto) =>
    ridersOf(fits, onto).every((face, _, [first = face]) => {
      ranks.add(rankOf(face));
      return rankOf(face + 1) === rankOf(onto) && places[face] === places[first];
    }),
  );
  return isEven && ranks.size < 13;
}

/** Whether the cards that can be lifted together are just those that are built on each other. */
function liftsWhatIsBuilt(model: Model, { lift, land, cards, hidden }: PileModel): boolean {
  const { run } = lift;
  return facesOf(model, cards.slice(hidden)).every((face, row, faces) => {
    const beneath = faces[row - 1];
    if (beneath === undefined || allows(land.fits, face, beneath)) return true;
    return !!run && !allows(run, face, beneath);
  });
}

/**
 * Whether a run need only be split to send home the card that this frees, in a game for which
 * `hasSafeMoves` holds. Any other use of that card is to build on it, and what would be built there
 * can go where the rest of the run would have gone. The proof is Blake and Gent's, in "Winnability
 * of Solitaire and Patience Games".
 */
export function keepsRunsWhole(model: Model): boolean {
  const inPlay = otherPilesOf(model);
  const columns = inPlay.filter(({ lift, land }) => land.most > 0 || lift.most > 1);
  const [first] = columns;
  if (!first || first.kin.length < columns.length || first.role !== 'column') return false;
  const { index, lift, land } = first;
  const { run } = lift;
  return (
    lift.most === MOST_CARDS &&
    land.most === MOST_CARDS &&
    land.rooms.length === 0 &&
    // A deal would put cards out of order.
    !model.draw?.targets.includes(index) &&
    columns.every((column) => liftsWhatIsBuilt(model, column)) &&
    buildsEvenly(land.fits) &&
    (!run ||
      EVERY_FACE.every((onto) =>
        ridersOf(land.fits, onto).every((face) => allows(run, face, onto)),
      ))
  );
}

/** Whether lifting that many cards would split a run above a card that cannot go home. */
export function isIdleSplit(
  board: Board,
  { index, role, land }: PileModel,
  count: number,
  homes: readonly PileModel[],
): boolean {
  // A foundation's cards fit on each other too, but taking one back splits no run.
  if (role !== 'column') return false;
  const row = board.sizeOf(index) - count;
  if (row <= board.hiddenIn(index) || willDeal(board)) return false;
  const beneath = board.faceAt(index, row - 1);
  if (!allows(land.fits, board.faceAt(index, row), beneath)) return false;
  return !homes.some((home) => takes(board, home, beneath));
}
