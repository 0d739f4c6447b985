import type { StandardCard } from '../../../cards/card';
import { FOUNDATIONS, TABLEAU } from '../piles';
import { klondike, type KlondikePosition } from '../klondike';
import { drawableCards } from '../stock';
import { pileOf } from '../../../solitaire/piles';
import { buildsOn, goesHome } from './guess';

/**
 * True if no shuffling of runs and no taking back from the foundations can ever turn a card, play
 * one from the stock or send a new one home. It gathers every card that such moves could leave open
 * and treats them as open all at once, which can only overrate the position.
 */
export function isStuck(position: KlondikePosition): boolean {
  const columns = TABLEAU.map((id) => pileOf(position, id));
  // `undefined` stands for an empty column.
  const open = new Set<StandardCard | undefined>(columns.map((column) => column.at(-1)));
  const hasPlace = (card: StandardCard): boolean =>
    [...open].some((onto) => (onto ? buildsOn(card, onto) : card.value === 13));

  for (let known = 0; known < open.size;) {
    known = open.size;
    for (const column of columns) {
      for (const [index, card] of column.entries()) {
        if (card.faceUp && hasPlace(card)) open.add(column[index - 1]);
      }
    }
    for (const id of FOUNDATIONS) {
      for (const card of [...pileOf(position, id)].reverse()) {
        if (!hasPlace(card)) break;
        open.add(card);
      }
    }
  }
  return !(
    klondike.isWon(position) ||
    [...open].some((card) => card && (!card.faceUp || goesHome(position, card))) ||
    drawableCards(position).some((card) => hasPlace(card) || goesHome(position, card))
  );
}
