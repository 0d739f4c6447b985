import fc from 'fast-check';
import { expect } from 'vitest';
import { overlap, type Size } from '../layout/geometry';
import { spotAt } from '../layout/hitTest';
import { computeLayout, type Hand } from '../layout/layout';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { seeded } from './randomPlay';

// The chrome can leave the felt a little less than the table's 320 px.
const sizes = fc.record({
  width: fc.oneof(fc.integer({ min: 266, max: 900 }), fc.integer({ min: 320, max: 3840 })),
  height: fc.oneof(fc.integer({ min: 234, max: 700 }), fc.integer({ min: 320, max: 2160 })),
});
const hands = fc.constantFrom<Hand>('right', 'left');

function expectSound(
  game: SolitaireGame,
  position: Position,
  size: Size,
  hand: Hand,
  isLarge: boolean,
): void {
  const layout = computeLayout(game, position, size, hand, isLarge);
  const { width, height } = layout.card;
  // The strip at the top of a face that holds its rank and suit.
  const index = height * (width < 76 ? 0.235 : isLarge ? 0.21 : 0.19);
  const faults: string[] = [];
  for (const { pile, cards, slot, area, role, across } of layout.piles) {
    for (const { x, y } of [slot, ...cards]) {
      if (!(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height)) {
        faults.push(`${pile} is outside`);
      }
    }
    const mayOverlap = role === 'single' || (game.name === 'spider' && role === 'foundation');
    const others = layout.piles.filter((other) =>
      mayOverlap ? other.role !== role : other.pile !== pile,
    );
    if (others.some((other) => overlap(other.area, area) > 0)) faults.push(`${pile} overlaps`);
    for (const [at, card] of position.piles[pile]!.entries()) {
      if ((role !== 'column' && role !== 'single') || !card.faceUp) continue;
      const corner = across ? { x: width * 0.19, y: height / 2 } : { x: 1, y: index - 0.01 };
      const found = spotAt(layout, { x: cards[at]!.x + corner.x, y: cards[at]!.y + corner.y });
      if (found?.pile !== pile || found.count !== cards.length - at) {
        faults.push(`${card.id} is covered`);
      }
    }
  }
  expect(faults).toEqual([]);
  expect(layout.piles.flatMap(({ cards }) => cards)).toHaveLength(
    Object.values(position.piles).flat().length,
  );
}

/** Checks at many sizes that every card is inside the table, and that no rank in a fan is covered. */
export function expectSoundLayouts(game: SolitaireGame, positions: Position[]): void {
  fc.assert(
    fc.property(
      fc.constantFrom(...positions),
      fc.array(sizes, { minLength: 10 }),
      hands,
      (position, all, hand) => {
        for (const size of [...all, { width: 320, height: 320 }, { width: 3840, height: 2160 }]) {
          expectSound(game, position, size, hand, false);
        }
        for (const size of [...all.slice(0, 3), { width: 320, height: 320 }]) {
          expectSound(game, position, size, hand, true);
        }
      },
    ),
    seeded(30),
  );
}
