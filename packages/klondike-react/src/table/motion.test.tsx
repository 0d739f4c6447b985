import { act, render } from '@testing-library/react';
import { Klondike } from 'klondike-react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { card, press } from '../games/testing/renderTable';

const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms));
const cards = (selector = '') => [...document.querySelectorAll<HTMLElement>(`.kl-card${selector}`)];
const delayOf = (id: string) =>
  parseInt(card(id).querySelector<HTMLElement>('.kl-sides')!.style.animationDelay);

beforeEach(() => {
  vi.useFakeTimers();
  render(<Klondike deal={1} persistence={null} />);
});
afterEach(() => vi.useRealTimers());

test('the deal starts from one stack, and turns the piles up from left to right', () => {
  expect(new Set(cards().map(({ style }) => style.left + style.top)).size).toBe(1);
  wait(300);
  const faceUp = cards('[data-card]').sort(
    (a, b) => parseInt(a.style.left) - parseInt(b.style.left),
  );
  // Row by row, the last cards of the seven piles are these of the 28 to be dealt.
  const turns = [0, 7, 13, 18, 22, 25, 27];
  expect(faceUp.map(({ dataset }) => delayOf(dataset.card!))).toEqual(
    turns.map((turn) => Math.round((turn * 620) / 28)),
  );
});

test('a card that moves passes over all others, and the one it uncovers flips at once', () => {
  wait(300);
  press('6', 'Enter', 'Enter');
  const highest = Math.max(...cards().map(({ style }) => Number(style.zIndex)));
  expect(Number(card('AH').style.zIndex)).toBe(highest);
  expect(card('QD')).toHaveClass('kl-turns-up');
  expect(delayOf('QD')).toBe(0);
});

test('turning the waste over flips its outer cards and not the 22 between them', () => {
  wait(300);
  for (let draws = 0; draws < 25; draws++) press('Space');
  expect(cards('[data-card]')).toHaveLength(7);
  expect(cards('.kl-turns-down')).toHaveLength(2);
});
