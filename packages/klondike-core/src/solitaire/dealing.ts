import type { StandardCard } from '../cards/card';
import { flip } from '../cards/zones';
import type { Dealer } from './definition';
import type { AnyPosition, MoveRules } from './moves';
import { numberedDeck, unshuffledDeck } from './numberedDeal';
import { resolve, type AnyOptions } from './options';
import type { Definition, PileSet } from './pileSet';
import type { PileId } from './types';

export type OpenPiles = Record<PileId, StandardCard[]>;

/** Makes a game's first position. */
export interface Dealing {
  /** The cards before the shuffle. */
  deckOf(options: AnyOptions): readonly StandardCard[];
  emptyPiles(options: AnyOptions): OpenPiles;
  /** A position of these piles with its free cards turned up, before any move has been scored. */
  startFrom(piles: OpenPiles, options: AnyOptions): AnyPosition;
  deal(number: number, options: AnyOptions): AnyPosition;
}

export function createDealing(definition: Definition, pileSet: PileSet, rules: MoveRules): Dealing {
  const { name } = definition;

  const deckOf: Dealing['deckOf'] = (options) =>
    resolve(definition.deck, options) ?? unshuffledDeck();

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
      ...scoring?.start,
      ...(countsRedeals && { redeals: 0 }),
    };
    return rules.uncover(position, position).position;
  }

  function deal(number: number, options: AnyOptions): AnyPosition {
    const deck = numberedDeck(number, deckOf(options));
    const piles = emptyPiles(options);
    const giveEach =
      (faceUp: boolean): Dealer['faceUp'] =>
      (ids, which = () => true) => {
        for (const id of ids) {
          const at = deck.findIndex(which);
          const card = deck[at];
          if (!card) continue;
          piles[id]?.push(flip(card, faceUp));
          deck.splice(at, 1);
        }
      };

    definition.deal({
      options,
      piles: (kind) => pileSet.idsOf(kind, options),
      faceUp: giveEach(true),
      faceDown: giveEach(false),
    });
    piles.stock?.push(...deck.reverse());
    return startFrom(piles, options);
  }

  return { deckOf, emptyPiles, startFrom, deal };
}
