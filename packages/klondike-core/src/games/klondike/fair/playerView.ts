import { standard52 } from '../../../cards/card';
import type { Pile, PileId, Position } from '../../../solitaire/types';
import { pileOf } from '../../../solitaire/piles';
import { FOUNDATIONS, TABLEAU } from '../piles';
import type { KlondikePosition } from '../klondike';
import { bitA, bitB, codeOf } from '../search/cardSets';

/** All that a player can know of a position. Fair play is worked out from this and nothing else. */
export interface PlayerView {
  /** The position, with the unknown cards put in a fixed order that says nothing of the real one. */
  position: KlondikePosition;
  /** The set of the unknown cards. */
  unknownA: number;
  unknownB: number;
}

/** Hides the face-down cards that are not in `seen`. It reads nothing of them but their places. */
export function viewOf(real: KlondikePosition, seen: readonly string[]): PlayerView {
  const ids = ['stock', 'waste', ...FOUNDATIONS, ...TABLEAU];
  const known = new Set(updateSeen(seen, real));

  const standIns = standard52().filter(({ id }) => !known.has(id));
  let unknownA = 0;
  let unknownB = 0;
  for (const card of standIns.map(codeOf)) {
    unknownA |= bitA(card);
    unknownB |= bitB(card);
  }
  const piles: Record<PileId, Pile> = {};
  for (const id of ids) {
    piles[id] = pileOf(real, id).flatMap((card) =>
      known.has(card.id) ? card : standIns.splice(0, 1),
    );
  }
  return { position: { ...real, piles }, unknownA, unknownB };
}

/** `seen` with the cards that lie face up in a position. */
export function updateSeen(seen: readonly string[], position: Position): string[] {
  const faceUp = Object.values(position.piles).flatMap((pile) =>
    pile.filter((card) => card.faceUp),
  );
  return [...new Set([...seen, ...faceUp.map(({ id }) => id)])];
}
