import { expect, it } from 'vitest';
import { standard52 } from '../../cards/card';
import { replay, valueOf } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { move } from '../../testing/sketch';
import { pyramid } from './pyramid';

const pair = (from: string, other: string) => ({ from, to: 'discard', count: 1, with: other });

function sketch(tableau: (string | null)[], stock: string[] = [], waste: string[] = []) {
  const named = [...tableau, ...stock, ...waste];
  const discard = standard52()
    .map(({ id }) => id)
    .filter((id) => !named.includes(id));
  return valueOf(pyramid.fromLayout({ tableau, stock, waste, discard }));
}

const position = sketch(
  ['5S', '8H', 'QD', null, null, 'AC', null, null, null, null],
  ['2C', '5H'],
  ['KS', '8C'],
);

it.each([
  [pair('pyramid-2', 'stock'), 'accepted'],
  [pair('stock', 'pyramid-2'), 'accepted'],
  [pair('waste', 'stock'), 'accepted'],
  [pair('pyramid-2', 'pyramid-1'), 'covered 5S'],
  [pair('pyramid-3', 'pyramid-6'), 'covered QD'],
  [pair('pyramid-2', 'waste'), 'not-a-pair 8H onto 8C'],
  [pair('pyramid-2', 'pyramid-2'), 'same-pile'],
  [pair('pyramid-2', 'pyramid-4'), 'empty-pile'],
  [pair('pyramid-2', 'pyramid-29'), 'unknown-pile'],
  [move('pyramid-2', 'discard'), 'needs-a-pair 8H'],
  [move('pyramid-2', 'waste'), 'closed-pile 8H'],
  [move('stock', 'waste'), 'accepted'],
])('%j: %s', (made, expected) => expect(verdictOn(pyramid.play(position, made))).toBe(expected));

it('reports each card that a pair frees', () => {
  const { events } = valueOf(pyramid.perform(position, pair('waste', 'stock')));
  expect(events).toMatchObject([
    { type: 'moved', cards: [{ id: '8C' }, { id: '5H' }] },
    { type: 'uncovered', pile: 'stock', card: { id: '2C' }, turned: true },
    { type: 'uncovered', pile: 'waste', card: { id: 'KS' }, turned: false },
  ]);
});

it('plays at one tap a card with one use, and draws at a tap on the stock', () => {
  expect(pyramid.table.tap(position, 'pyramid-2', 1)).toEqual(pair('pyramid-2', 'stock'));
  expect(pyramid.table.tap(position, 'pyramid-6', 1)).toBeUndefined();
  expect(pyramid.table.tap(position, 'stock', 1)).toEqual(move('stock', 'waste'));
});

it('reads a drop on another card as a pair', () => {
  expect(pyramid.table.moveFor(position, 'stock', 1, 'waste')).toEqual(pair('stock', 'waste'));
});

it('is won when the pyramid is clear, whatever the stock holds', () => {
  expect(
    pyramid.isWon(replay(pyramid, sketch(['KH'], ['2C']), [move('pyramid-1', 'discard')])),
  ).toBe(true);
});

it('allows three passes', () => {
  let at = pyramid.deal(24);
  let draws = 0;
  for (let next; (next = pyramid.play(at, pyramid.table.draw(at))).ok; draws++) at = next.value;
  expect([draws, at.redeals]).toEqual([3 * 24 + 2, 2]);
});
