import { expect, type Page } from '@playwright/test';
import type { Move, Position, SolitaireGame } from 'klondike-core';
import { Table } from '../table/driver';

/**
 * Wins a game with the mouse, and reloads the page half way. It has no store to ask, so it follows
 * the position by the rules. The table must reduce motion, and make no move unasked before the
 * finish.
 */
export async function winAcrossReload(
  page: Page,
  game: SolitaireGame,
  start: Position,
  moves: Move[],
): Promise<void> {
  const table = new Table(page);
  let position = start;
  const gripOf = (pile: string, count: number) => {
    const card = position.piles[pile]!.at(-count);
    return table.grip(card?.faceUp ? table.card(card.id) : table.slot(pile));
  };
  const faceUpCards = () =>
    table.root
      .locator('[data-card]')
      .evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card')).sort());

  await table.reaches('playing');
  await table.settled();
  for (const [index, move] of moves.entries()) {
    if (index === Math.floor(moves.length / 2)) {
      const before = await faceUpCards();
      await page.reload();
      await table.reaches('playing');
      await expect.poll(faceUpCards).toEqual(before);
      await table.settled();
    }
    if (move.from === 'stock' || move.to === 'stock') {
      const { x, y } = await table.grip(table.slot('stock'));
      await page.mouse.click(x, y);
    } else {
      await table.startDrag(await gripOf(move.from, move.count), await gripOf(move.to, 1));
      await page.mouse.up();
    }
    const played = game.play(position, move);
    if (!played.ok) throw new Error(`Move ${index} is refused: ${played.error.code}`);
    position = played.value;
    if (game.table.finishesItself(position)) break;
  }
  await table.reaches('won');
}
