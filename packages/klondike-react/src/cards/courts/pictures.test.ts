import { expect, it, vi } from 'vitest';
import { standard52 } from '#core/cards/card';
import { courtOf } from './loadCourt';

vi.stubGlobal('Path2D', class {});
vi.stubGlobal('ResizeObserver', class {});

it('has twelve figures, each with its colours under its lines', async () => {
  const courts = await Promise.all(standard52().flatMap((card) => courtOf(card)?.() ?? []));
  expect(new Set(courts.map(({ layers }) => JSON.stringify(layers))).size).toBe(12);
  for (const { layers } of courts) {
    const inks = layers.slice(0, 6).map(({ ink }) => ink);
    expect(inks.join(' ')).toBe('gold red blue black line line');
  }
});

it("leaves the pips on the clothes to the suit's colour", async () => {
  const { layers } = await courtOf({ rank: 'J', suit: 'diamonds' })();
  expect(layers.find(({ ink }) => ink === 'suit').d.match(/m/gi)).toHaveLength(9);
});
