import svgpath from 'svgpath';
import { describe, expect, it } from 'vitest';
import { standard52 } from '#core/cards/card';
import { faceDrawing } from './faceDrawing';
import { fittedDrawing } from './fittedDrawing';
import { handDrawing } from './handDrawing';
import { LETTER_SHAPES, RANK_SHAPES } from './shapes';

/** The box of a path's ink, in percent of the card, from points sampled along its curves. */
function inkOf(d, weight = 0) {
  const points = [];
  const between = (controls, t) =>
    controls.length === 1
      ? controls[0]
      : between(
          controls.slice(1).map((p, i) => p.map((n, axis) => n * t + controls[i][axis] * (1 - t))),
          t,
        );
  svgpath(d)
    .unshort()
    .iterate(([command, ...numbers], _, x, y) => {
      const controls = command === 'M' ? [] : [[x, y]];
      while (numbers.length) controls.push(numbers.splice(0, 2));
      for (let step = 0; step <= 40; step++) points.push(between(controls, step / 40));
    });
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {
    left: Math.min(...xs) - weight / 2,
    right: Math.max(...xs) + weight / 2,
    top: (Math.min(...ys) - weight / 2) / 1.4,
    bottom: (Math.max(...ys) + weight / 2) / 1.4,
  };
}

const pipsOf = (drawing) => drawing.pips.split(/(?=M)/).map((pip) => inkOf(pip));

describe.each(standard52())('$id', (card) => {
  it('reads in a tight fan when compact', () => {
    const drawing = faceDrawing(card, true);
    const rank = inkOf(drawing.rank, drawing.weight);
    expect(rank.bottom - rank.top).toBeGreaterThanOrEqual(18.5);
    expect(rank.bottom).toBeLessThanOrEqual(23.5);
    expect(rank.left).toBeGreaterThan(3);
    expect(rank.right).toBeLessThanOrEqual(45);
    expect(pipsOf(drawing).filter((pip) => pip.bottom <= 23.5)).toHaveLength(1);
  });

  it.each([true, false])('reads from the left 30% in a hand (compact: %s)', (compact) => {
    const drawing = handDrawing(card, compact);
    const rank = inkOf(drawing.rank, drawing.weight);
    expect(rank.left).toBeGreaterThan(3);
    expect(rank.right).toBeLessThanOrEqual(30);
    const pip = pipsOf(drawing).find(({ right, bottom }) => right <= 30 && bottom < 50);
    expect(pip.top).toBeGreaterThan(rank.bottom);
    expect(pipsOf(drawing).some(({ bottom }) => bottom <= 23.5)).toBe(true);
  });

  it('shows rank and suit in the top 19% and the left 30% when large', () => {
    const drawing = faceDrawing(card, false);
    const rank = inkOf(drawing.rank, drawing.weight);
    expect(rank.bottom).toBeLessThanOrEqual(19);
    expect(rank.right).toBeLessThanOrEqual(30);
    expect(pipsOf(drawing).some((pip) => pip.bottom <= 19)).toBe(true);
    expect(pipsOf(drawing).some((pip) => pip.right <= 30 && pip.bottom < 50)).toBe(true);
  });
});

it.each([
  [100, 140],
  [100, 45],
  [100, 29],
  [47, 140],
  [19, 140],
])('fits a rank and a suit, apart, into a strip of %i by %i', (stripWidth, stripHeight) => {
  for (const card of standard52()) {
    const letters = card.rank === 'Q' ? Object.values(LETTER_SHAPES) : [];
    for (const glyph of [RANK_SHAPES[card.rank], ...letters]) {
      const drawing = fittedDrawing(card, glyph, { band: 70, stripWidth, stripHeight });
      const rank = inkOf(drawing.rank, drawing.weight);
      const [suit] = pipsOf(drawing);
      for (const { left, top, right, bottom } of [rank, suit]) {
        expect(Math.min(left, top), card.id).toBeGreaterThan(0.5);
        expect(right, card.id).toBeLessThan(stripWidth);
        expect(bottom * 1.4, card.id).toBeLessThan(stripHeight);
      }
      expect(suit.left > rank.right || suit.top > rank.bottom, card.id).toBe(true);
    }
  }
});

it('gives a large number card as many pips as it is worth', () => {
  for (const card of standard52().filter(({ value }) => value <= 10)) {
    const central = pipsOf(faceDrawing(card, false)).filter(
      (pip) => pip.left > 20 && pip.right < 80,
    );
    expect(central, card.id).toHaveLength(card.value);
  }
});
