import type { Board } from './board';
import { willDeal, type BoardMove } from './drawing';
import { EVERY_FACE, FACES, NO_FACE, allows, faceBelow, rankOf } from './faces';
import { firstRank, foundationsOf, hasPlainFoundations, otherPilesOf } from './foundations';
import { liftable, takes } from './legality';
import { facesOf, isDrawn, type Model, type PileModel } from './model';
import type { Symmetry } from './symmetry';
import { findTalon } from './talon';

/**
 * A card that leaves early may draw the reserve's top card into its column. That does no harm if
 * the card can do there whatever it could have done on the reserve.
 */
function isHarmlessCollect({ collect, piles }: Model, { late }: Symmetry): boolean {
  if (!collect) return true;
  const { rule, sources, targets } = collect;
  const [reserve, column] = [piles[sources[0] ?? -1], piles[targets[0] ?? -1]];
  if (rule !== 'fillSpaces' || !reserve || !column || sources.length > 1) return false;
  const areAlike = targets.every((pile) => late[pile] === column.index);
  const isPlainReserve = reserve.lift.most <= 1 && !reserve.land.most;
  return areAlike && isPlainReserve && column.lift.most > 0 && column.role !== 'single';
}

/** Whether a card in play can help only by being built on. */
export function hasSafeMoves(model: Model, symmetry: Symmetry): boolean {
  const { goal, piles, draw } = model;
  const looksElsewhere = ({ role, land }: PileModel): boolean =>
    land.outrankers.length > 0 || (land.fromBase && role !== 'foundation');
  return (
    goal.rule === 'allHome' &&
    goal.but === undefined &&
    !piles.some(looksElsewhere) &&
    (draw?.rule !== 'drawToWaste' || !!findTalon(model)) &&
    hasPlainFoundations(model) &&
    isHarmlessCollect(model, symmetry)
  );
}

/** For each face, those of the deck that can be built on it or lifted with it. */
function findRiders(model: Model, piles: readonly PileModel[]): number[][] {
  const deck = [...new Set(model.faces)];
  const tables = [
    ...new Set(piles.flatMap(({ land, lift }) => [land.fits, lift.run ?? land.fits])),
  ];
  return EVERY_FACE.map((onto) =>
    deck.filter((face) => tables.some((table) => allows(table, face, onto))),
  );
}

/**
 * Finds the moves home that never throw away a win, in a game for which `hasSafeMoves` holds. Such
 * a card is not needed to build on: whatever could ride on it is home to stay, or could go home
 * instead and is not needed either. A win then stays a win with that card's other moves left out.
 */
export class SafeMoves {
  private readonly homes: PileModel[];
  private readonly sources: PileModel[];
  private readonly riders: number[][];
  private readonly givesBack: boolean;
  /** Whether a card only ever carries its riders. If not, it cannot simply go home instead. */
  private readonly carriesOnlyRiders: boolean;
  private readonly copies = new Uint8Array(FACES);
  private readonly atHome = new Uint8Array(FACES);
  private readonly isChecked = new Uint8Array(FACES);

  constructor(model: Model) {
    const { draw, redeals } = model;
    const inPlay = otherPilesOf(model);
    this.homes = foundationsOf(model);
    this.givesBack = this.homes.some(({ lift }) => lift.most > 0);
    this.riders = findRiders(model, inPlay);
    for (const face of model.faces) this.copies[face] = (this.copies[face] ?? 0) + 1;

    // Taking a card from the waste changes what a later pass turns up, unless it turns up all.
    const keepsWaste = draw?.rule === 'drawToWaste' && redeals > 0 && draw.cards > 1;
    this.sources = inPlay.filter(({ index }) => !(keepsWaste && index === draw.waste));

    const isInOrder = ({ cards, hidden }: PileModel): boolean =>
      facesOf(model, cards.slice(hidden)).every(
        (face, row, all) => row === 0 || this.riders[all[row - 1] ?? 0]?.includes(face),
      );
    this.carriesOnlyRiders = inPlay.every(
      (pile) =>
        pile.lift.most <= 1 || !!pile.lift.run || (isInOrder(pile) && !isDrawn(model, pile.index)),
    );
  }

  /** The lowest such move. Ties go by the cards, so the order of the piles plays no part. */
  next(board: Board): BoardMove | undefined {
    if (willDeal(board)) return undefined;
    const base = firstRank(board, this.homes);
    if (base === undefined) return undefined;
    let best: BoardMove | undefined;
    let lowest = Infinity;
    // This runs after every step, and most cards fail a quick test of their rank.
    let ranks = 0;
    for (const { index } of this.homes) {
      ranks |= 1 << (board.sizeOf(index) > 0 ? rankOf(board.topFace(index) + 1) : base);
    }
    for (const pile of this.sources) {
      const face = board.topFace(pile.index);
      if (face === NO_FACE || !(ranks & (1 << rankOf(face)))) continue;
      const home = this.homeFor(board, face);
      if (home === undefined || liftable(board, pile) === 0) continue;
      const order = ((rankOf(face) + 13 - base) % 13) * 256 + board.topCard(pile.index);
      if (order < lowest && this.isSafe(board, face, base)) {
        best = [pile.index, home, 1];
        lowest = order;
      }
    }
    return best;
  }

  private homeFor(board: Board, face: number): number | undefined {
    let found: number | undefined;
    for (const pile of this.homes) {
      const { index } = pile;
      if (!takes(board, pile, face)) continue;
      if (board.sizeOf(index) === 0) return index;
      if (found === undefined || board.topCard(index) < board.topCard(found)) found = index;
    }
    return found;
  }

  private isSafe(board: Board, face: number, base: number): boolean {
    const { atHome } = this;
    atHome.fill(0);
    this.isChecked.fill(0);
    for (const { index } of this.homes) {
      for (let row = 0; row < board.sizeOf(index); row++) {
        const each = board.faceAt(index, row);
        atHome[each] = (atHome[each] ?? 0) + 1;
      }
    }
    return this.isReady(face, base) && this.isUnneeded(face, base);
  }

  /** Whether every copy has a foundation waiting, so that none can take another's place. */
  private isReady(face: number, base: number): boolean {
    return rankOf(face) === base || (this.atHome[faceBelow(face)] ?? 0) >= (this.copies[face] ?? 0);
  }

  private isUnneeded(face: number, base: number): boolean {
    for (const rider of this.riders[face] ?? []) if (!this.canStayHome(rider, base)) return false;
    // Keeping this card at home also pins down the one beneath it.
    return !this.givesBack || rankOf(face) === base || this.canStayHome(faceBelow(face), base);
  }

  private canStayHome(face: number, base: number): boolean {
    if (this.isChecked[face]) return true;
    this.isChecked[face] = 1;
    if (this.atHome[face] === this.copies[face]) {
      return !this.givesBack || this.isUnneeded(face, base);
    }
    return this.carriesOnlyRiders && this.isReady(face, base) && this.isUnneeded(face, base);
  }
}
