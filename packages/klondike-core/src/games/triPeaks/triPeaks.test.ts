import { expect, it } from 'vitest';
import { standard52 } from '../../cards/card';
import { replay, valueOf } from '../../testing/randomPlay';
import { verdictOn } from '../../testing/refusals';
import { move } from '../../testing/sketch';
import { placesOver, triPeaks } from './triPeaks';

const take = (place: number) => move(`peak-${place}`, 'waste');

function sketch(tableau: (string | null)[], top: string, stock: string[] = []) {
  const named = [...tableau, ...stock, top];
  const waste = standard52()
    .map(({ id }) => id)
    .filter((id) => !named.includes(id));
  return valueOf(triPeaks.fromLayout({ tableau, stock, waste: [...waste, top] }));
}

it.each([0, 1])('overlaps each place by the two that are drawn over it (plan %i)', (plan) => {
  const peaks = triPeaks.table.plans({})[plan].places.filter(({ role }) => role === 'single');
  for (const [index, { x, y }] of peaks.entries()) {
    const over = peaks.flatMap((other, at) =>
      other.y > y && other.y < y + 1 && Math.abs(other.x - x) < 1 ? at : [],
    );
    expect(placesOver(index)).toEqual(over);
  }
});

it('shows the last row alone, and turns a card when nothing overlaps it', () => {
  const shown = ({ piles }) =>
    Object.keys(piles).filter((id) => /peak/.test(id) && piles[id][0]?.faceUp);
  expect(shown(triPeaks.deal(24))).toHaveLength(10);
  const start = sketch(['9C', null, null, '5S', '6H'], '4D');
  expect(shown(replay(triPeaks, start, [take(4)]))).toEqual(['peak-5']);
  expect(shown(replay(triPeaks, start, [take(4), take(5)]))).toEqual(['peak-1']);
});

it.each([
  ['KD', 'accepted'],
  ['2D', 'accepted'],
  ['AD', 'wrong-rank AS onto AD'],
  ['QD', 'wrong-rank AS onto QD'],
])('plays an ace on %s: %s', (top, expected) => {
  expect(verdictOn(triPeaks.play(sketch(['AS'], top), take(1)))).toBe(expected);
});

it('scores a streak until a draw, and the peaks in the order cleared', () => {
  let position = sketch(['8C', '7C', '10C', '5S', '6H'], '4D', ['9D']);
  const moves = [take(4), take(5), take(2), move('stock', 'waste'), take(1)];
  const scores = moves.map((made) => (position = replay(triPeaks, position, [made])).score);
  expect(scores).toEqual([100, 400, 1400, 1400, 2500]);
  const last = replay(triPeaks, sketch(['AS'], 'KD'), [take(1)]);
  expect([last.score, triPeaks.isWon(last)]).toEqual([5100, true]);
});

it('has one pass', () => {
  const spent = sketch(['AS'], '7D');
  expect(triPeaks.legalMoves(spent)).toEqual([]);
});
