import { expect, it } from 'vitest';
import { faceOf } from '../../cards/card';
import { replay, valueOf } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { move } from '../../testing/sketch';
import { sentTo } from '../../testing/tableMoves';
import { spider } from './spider';

/** Two suits. The cards that are not named lie face down in the last column, but for ten in the stock. */
function sketch(...columns: string[]) {
  const rest = Object.values(spider.deal(1, { suits: 2 }).piles)
    .flat()
    .map(faceOf);
  const tableau = Array.from({ length: 9 }, (_, index) => columns[index]?.match(/\w+/g) ?? []);
  for (const face of tableau.flat()) rest.splice(rest.indexOf(face), 1);
  const faceDown = [
    ...tableau.map((_, index) => Number(!!columns[index]?.includes('|'))),
    rest.length - 11,
  ];
  const layout = { stock: rest.splice(0, 10), tableau: [...tableau, rest], faceDown };
  return valueOf(spider.fromLayout(layout, { suits: 2 }));
}

const position = sketch('9H 8S 7S', '9H', '9S', '2H | KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S', '2S AS');

it.each([
  ['tableau-1', 'tableau-2', 2, 'accepted'],
  ['tableau-1', 'tableau-6', 1, 'accepted'],
  ['tableau-1', 'tableau-6', 3, 'not-a-run 9H 8S 7S'],
  ['tableau-1', 'tableau-2', 1, 'wrong-rank 7S onto 9H-2'],
  ['tableau-5', 'foundation-1', 1, 'closed-pile AS'],
  ['stock', 'tableau-1', 10, 'empty-column'],
])('%s to %s with %j: %s', (from, to, count, expected) => {
  expect(verdictOn(spider.play(position, move(from, to, count)))).toBe(expected);
});

it('sends a run onto its own suit before any other', () => {
  expect(sentTo(spider, position, 'tableau-1', 2)).toBe('tableau-3');
});

it('takes a finished run away within the move, and scores it', () => {
  const { position: after, events } = valueOf(
    spider.perform(position, move('tableau-5', 'tableau-4', 2)),
  );
  expect(events.map(({ type }) => type)).toEqual(['moved', 'completed', 'uncovered']);
  expect(after.piles['foundation-1']).toHaveLength(13);
  expect(after.piles['tableau-4']).toMatchObject([{ rank: '2', faceUp: true }]);
  expect(after.score).toBe(599);
});

it("deals the stock's top card to the first column and one to each other, five times", () => {
  const start = spider.deal(24, { suits: 4 });
  const deal = move('stock', 'tableau-1', 10);
  const after = replay(spider, start, [deal]);
  const tops = Array.from({ length: 10 }, (_, index) => after.piles[`tableau-${index + 1}`].at(-1));
  expect(tops).toEqual(
    start.piles.stock
      .slice(-10)
      .reverse()
      .map((card) => ({ ...card, faceUp: true })),
  );
  expect([start.score, after.score]).toEqual([500, 499]);
  expect(verdictOn(spider.play(replay(spider, start, Array(5).fill(deal)), deal))).toBe(
    'nothing-to-draw',
  );
});

it('refuses a layout with a face too many, or one that its deck lacks', () => {
  const layout = spider.toLayout(spider.deal(1));
  const withCard = (card: string) =>
    spider.fromLayout({ ...layout, stock: [...layout.stock, card] }).error;
  expect(withCard('7S').code).toBe('doubled-card');
  expect(withCard('7H').code).toBe('unknown-card');
});
