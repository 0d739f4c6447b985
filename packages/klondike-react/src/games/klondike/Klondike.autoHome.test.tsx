import { act } from '@testing-library/react';
import { klondike } from 'klondike-core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { idsOf, move, sketchKlondike } from '#core/testing/sketch';
import { press, renderKlondike } from '../testing/renderTable';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(props) {
  const position = sketchKlondike({ tableau: ['2H | AH', '3S', 'KS'], stock: '9C 9D' });
  const table = renderKlondike(
    { layout: klondike.toLayout(position) },
    { reducedMotion: true, ...props },
  );
  function hearts() {
    for (let step = 0; step < 5; step++) act(() => void vi.advanceTimersByTime(200));
    return idsOf(table.game().position.piles['foundation-2']);
  }
  return { ...table, hearts };
}

test('no card goes home by itself until the setting is on', () => {
  const { game, call, hearts } = open();
  press('Space');
  expect([game().settings.autoHome, hearts()]).toEqual([false, '']);
  call((now) => now.setSettings({ autoHome: true }));
  press('Space');
  expect(hearts()).toBe('AH 2H');
});

test('one undo takes back the move and the cards that followed it', () => {
  const { game, hearts } = open({ autoHome: true });
  press('Space');
  expect([hearts(), game().moveCount]).toEqual(['AH 2H', 3]);
  press('u');
  expect([hearts(), game().moveCount]).toEqual(['', 0]);
});

test('a card that the player takes down stays down', () => {
  const { call, hearts } = open({ autoHome: true });
  press('Space');
  hearts();
  call((game) => game.play(move('foundation-2', 'tableau-2')));
  expect(hearts()).toBe('AH');
  press('Space');
  expect(hearts()).toBe('AH');
});
