import type { Board } from './board';
import { ACE, NO_FACE, allows, faceBelow } from './faces';
import { baseRank } from './legality';
import { facesOf, isCollected, isDrawn, isWatched, type Model, type PileModel } from './model';
import { hasOneBase } from './symmetry';

export const foundationsOf = ({ piles }: Model): PileModel[] =>
  piles.filter(({ role }) => role === 'foundation');

export const otherPilesOf = ({ piles }: Model): PileModel[] =>
  piles.filter(({ role }) => role !== 'foundation');

/** Whether the foundations are of one kind, build up in suit, do nothing else and are in order. */
export const hasPlainFoundations = (model: Model): boolean =>
  foundationsOf(model).every((pile, _, all) => {
    const { index, kin, lift, land, cards } = pile;
    const isUsed = isDrawn(model, index) || isCollected(model, index) || isWatched(model, index);
    if (isUsed || kin.length < all.length || lift.most > 1 || !land.isOnlyUp) return false;
    // Taking every card back could change the base.
    if (land.fromBase && (lift.most > 0 || !hasOneBase(model, pile))) return false;
    return facesOf(model, cards).every(
      (face, row, faces) =>
        row < 13 && (row ? faceBelow(face) === faces[row - 1] : allows(land.fits, face, NO_FACE)),
    );
  });

/** The rank that starts these foundations, unless the first card to go home is yet to set it. */
export const firstRank = (board: Board, [first]: readonly PileModel[]): number | undefined =>
  first?.land.fromBase ? baseRank(board, first.kin) : ACE;
