import { standardCard, type StandardCard } from '../cards/card';
import { flip } from '../cards/zones';
import { quote } from '../result';
import type { AnyPosition, MoveRules } from './moves';
import { numberedDeck, unshuffledDeck } from './numberedDeal';
import { resolve, type AnyOptions } from './options';
import { holdsOneCard, type Definition, type PileSet } from './pileSet';
import type { PileId } from './types';

export type OpenPiles = Record<PileId, StandardCard[]>;

/** Makes a game's first position. */
export interface Dealing {
  /** The cards before the shuffle. The second card with a face has an id like `7S-2`. */
  deckOf(options: AnyOptions): StandardCard[];
  emptyPiles(options: AnyOptions): OpenPiles;
  /** A position of these piles with its free cards turned up, before any move has been scored. */
  startFrom(piles: OpenPiles, options: AnyOptions): AnyPosition;
  deal(number: number, options: AnyOptions): AnyPosition;
}

export function createDealing(definition: Definition, pileSet: PileSet, rules: MoveRules): Dealing {
  const { name } = definition;

  function deckOf(options: AnyOptions): StandardCard[] {
    const copies: Record<string, number> = {};
    return (resolve(definition.deck, options) ?? unshuffledDeck()).map(({ suit, rank }) => {
      const card = standardCard(suit, rank, false);
      const copy = (copies[card.id] = (copies[card.id] ?? 0) + 1);
      return copy > 1 ? { ...card, id: `${card.id}-${copy}` } : card;
    });
  }

  const emptyPiles = (options: AnyOptions): OpenPiles =>
    Object.fromEntries(pileSet.allIds(options).map((pile) => [pile, []]));

  function startFrom(piles: OpenPiles, options: AnyOptions): AnyPosition {
    const scoring = resolve(definition.scoring, options);
    const passes = pileSet.drawOf(options)?.passes;
    const countsRedeals = passes !== undefined && (!!scoring || passes < Infinity);
    const position = {
      game: name,
      options,
      piles,
      ...(scoring && { score: scoring.start }),
      ...(countsRedeals && { redeals: 0 }),
      ...(scoring?.streaks && { streak: 0 }),
    };
    return rules.uncover(position, position).position;
  }

  function faultyDeal(fault: string): never {
    throw new RangeError(`defineSolitaire: deal ${fault}`);
  }

  function deal(number: number, options: AnyOptions): AnyPosition {
    const deck = numberedDeck(number, deckOf(options));
    const piles = emptyPiles(options);

    function give(id: PileId, at: number, faceUp: boolean): void {
      const pile = piles[id] ?? faultyDeal(`names ${quote(id)}, which is not a pile's id`);
      const card =
        deck[at] ?? faultyDeal(`runs out of ${deck[0] ? 'matching ' : ''}cards at ${id}`);
      if (pile[0] && holdsOneCard(pileSet.specOf(id).role)) faultyDeal(`gives ${id} two cards`);
      if (!faceUp && pile.at(-1)?.faceUp) faultyDeal(`hides a card on a face-up one in ${id}`);
      pile.push(flip(card, faceUp));
      deck.splice(at, 1);
    }
    const giveEach =
      (faceUp: boolean) =>
      (ids: readonly PileId[], which: (card: StandardCard) => boolean = () => true): void => {
        for (const id of [ids].flat()) give(id, deck.findIndex(which), faceUp);
      };

    definition.deal({
      options,
      piles: (kind) => pileSet.idsOf(kind, options),
      faceUp: giveEach(true),
      faceDown: giveEach(false),
    });
    if (deck[0] && !piles.stock) faultyDeal(`leaves ${deck.length} cards, but there is no stock`);
    piles.stock?.push(...deck.reverse());
    return startFrom(piles, options);
  }

  return { deckOf, emptyPiles, startFrom, deal };
}
