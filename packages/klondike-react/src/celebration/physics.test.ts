import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '#core/cards/random';
import { defaultCardWidth, defaultLaunches } from './defaults';
import { cardHeight, planFlights, positionAt } from './physics';

const side = fc.integer({ min: 240, max: 3840 });

function forAnyCascade(check) {
  const property = fc.property(side, side, fc.nat(), (width, height, seed) => {
    const stage = { width, height, cardWidth: defaultCardWidth(width, height) };
    const launches = defaultLaunches(stage);
    check(planFlights(launches, stage, createRandom(seed)), stage, launches);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
}

it('takes 10 to 12 seconds on any screen', () => {
  forAnyCascade((flights) => {
    const end = Math.max(...flights.map((flight) => flight.end));
    expect(end).toBeGreaterThan(10);
    expect(end).toBeLessThan(12);
  });
});

it('takes each card from its place to beyond a side, never through the bottom', () => {
  forAnyCascade((flights, stage, launches) =>
    flights.forEach((flight, index) => {
      const at = (share) => positionAt(flight, flight.start + share * (flight.end - flight.start));
      expect(at(0)).toEqual({ x: launches[index].x, y: launches[index].y });
      expect(at(1).x).toBeCloseTo(flight.speedX < 0 ? -stage.cardWidth : stage.width);
      const lowest = Math.max(...Array.from({ length: 100 }, (_, step) => at(step / 100).y));
      expect(lowest + cardHeight(stage.cardWidth)).toBeLessThan(stage.height + 1e-6);
    }),
  );
});

it('bounces lower each time and comes to rest', () => {
  const flight = {
    x: 0,
    y: 0,
    start: 0,
    speedX: 10,
    speedY: 0,
    bounce: 0.5,
    gravity: 200,
    floor: 100,
  };
  const heights = [0.5, 1, 1.5, 2, 2.25, 60].map((time) => positionAt(flight, time).y);
  expect(heights).toEqual([25, 100, 75, 100, 93.75, 100]);
});

it('ends for a card outside the stage, or with no position', () => {
  const stage = { width: 300, height: 40, cardWidth: 50 };
  const from = [
    { x: -900, y: 900 },
    { x: 900, y: 0 },
    { x: 0, y: NaN },
  ];
  for (const flight of planFlights(from, stage, createRandom(1))) {
    expect(flight.end).toBeLessThan(4);
    expect(positionAt(flight, flight.end).x).not.toBeNaN();
  }
});
