import type { StandardCard } from '../cards/card';
import { quote } from '../result';
import { fault } from './checkFieldTypes';
import type { Dealer } from './definition';
import { meaningOf } from './meaning';
import { unshuffledDeck } from './numberedDeal';
import { resolve } from './options';
import { createPileSet, holdsOneCard, type Definition } from './pileSet';
import type { PileId } from './types';

/** The engine's dealer trusts a definition. This one watches each card, and throws for a fault. */
export function checkedDeal(definition: Definition): Definition['deal'] {
  const { allIds, specOf } = createPileSet(definition);
  return (dealer) => {
    const ids = allIds(dealer.options);
    const topIsFaceUp = new Map<PileId, boolean>();
    let left = (resolve(definition.deck, dealer.options) ?? unshuffledDeck()).length;

    function give(id: PileId, faceUp: boolean, which: (card: StandardCard) => boolean): void {
      if (!ids.includes(id)) fault(`deal names ${quote(id)}, which is not a pile's id`);
      let isFound = false;
      dealer[faceUp ? 'faceUp' : 'faceDown']([id], (card) => (isFound = which(card)));
      if (!isFound) fault(`deal runs out of ${left ? 'matching ' : ''}cards at ${id}`);
      if (topIsFaceUp.has(id) && holdsOneCard(specOf(id).role)) fault(`deal gives ${id} two cards`);
      if (!faceUp && topIsFaceUp.get(id)) fault(`deal hides a card on a face-up one in ${id}`);
      topIsFaceUp.set(id, faceUp);
      left--;
    }
    const giveEach =
      (faceUp: boolean): Dealer['faceUp'] =>
      (piles, which = () => true) => {
        for (const id of [piles].flat()) give(id, faceUp, which);
      };

    definition.deal({ ...dealer, faceUp: giveEach(true), faceDown: giveEach(false) });
    if (left && !ids.includes('stock')) fault(`deal leaves ${left} cards, but there is no stock`);
    if (left && meaningOf(resolve(definition.draw, dealer.options))?.rule === 'reshuffle') {
      fault(`deal leaves ${left} cards, but Rules.reshuffle draws none from the stock`);
    }
  };
}
