import type { StandardCard } from '../cards/card';
import { quote } from '../result';
import { fault } from './checkFieldTypes';
import type { Dealer } from './definition';
import { meaningOf } from './meaning';
import { unshuffledDeck } from './numberedDeal';
import { resolve } from './options';
import { createPileSet, holdsOneCard, type Definition } from './pileSet';
import { ownSuit } from './rules/building';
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
      const found: StandardCard[] = [];
      dealer[faceUp ? 'faceUp' : 'faceDown']([id], (card) => which(card) && found.push(card) > 0);
      const [card] = found;
      if (!card) fault(`deal runs out of ${left ? 'matching ' : ''}cards at ${id}`);
      const hasSuit = specOf(id).land?.some((rule) => meaningOf(rule)?.rule === 'upInSuit');
      if (hasSuit && ownSuit({ card, to: id }) !== true) {
        fault(`deal puts ${card.id} on ${id}, which Rules.upInSuit keeps for another suit`);
      }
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
