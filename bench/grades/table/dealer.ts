import type { Position } from 'klondike-core';
import { toCard, type Card, type Pile, type Sight } from './sight';

/** Keeps the face-down cards of one game. The rules are given the dealer, and a player never is. */
export class Dealer {
  private readonly faceDown = new Map<Pile, Card[]>();

  constructor(
    private readonly sight: Sight,
    position: Position,
  ) {
    for (const pile of sight.piles) {
      if (pile.hidden === 0) continue;
      this.faceDown.set(pile, (position.piles[pile.id] ?? []).slice(0, pile.hidden).map(toCard));
    }
  }

  /** Lays the top face-down card of one pile face up on another. */
  deal(from: Pile, to: Pile): void {
    const card = this.faceDown.get(from)?.pop();
    if (card === undefined) return;
    from.hidden--;
    to.cards.push(card);
  }

  /** Turns up the top card of a pile that shows none. */
  turnUp(pile: Pile): void {
    if (pile.cards.length === 0) this.deal(pile, pile);
  }

  /** Makes a new stock of the waste. */
  recycle(): void {
    const { stock, waste } = this.sight;
    stock.hidden = waste.cards.length;
    this.faceDown.set(stock, waste.cards.splice(0).reverse());
    this.sight.redeals++;
  }
}
