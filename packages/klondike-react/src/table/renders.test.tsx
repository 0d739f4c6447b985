import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { Profiler } from 'react';
import { Klondike } from 'klondike-react';
import { expect, test, vi } from 'vitest';
import type { DeckCard } from '../cards/deck';
import { card, press, root, status } from '../games/testing/renderTable';

/** A deck is asked to draw at every render of a card, which is how these tests count them. */
function renderCounting(reducedMotion = true) {
  const draw = vi.fn((face: DeckCard | null) => face?.id);
  const onCommit = vi.fn();
  render(
    <Profiler id="table" onRender={onCommit}>
      <Klondike deal={1} persistence={null} deck={{ render: draw }} reducedMotion={reducedMotion} />
    </Profiler>,
  );
  /** Every card draws its back, so the backs count the renders. */
  const during = (change: () => void) => {
    draw.mockClear();
    onCommit.mockClear();
    change();
    const drawn = draw.mock.calls.map(([face]) => face?.id);
    const faces = drawn.filter(Boolean).sort();
    return { cards: drawn.length - faces.length, faces, commits: onCommit.mock.calls.length };
  };
  return during;
}

test('a move renders only the cards that changed, and the cursor renders none', () => {
  const during = renderCounting();
  expect(during(() => press('6')).cards).toBe(0);
  expect(during(() => press('Enter'))).toMatchObject({ cards: 1, faces: ['AH'] });
  expect(during(() => press('Enter'))).toMatchObject({ cards: 2, faces: ['AH', 'QD'] });
  expect(during(() => press('Space'))).toMatchObject({ cards: 1, faces: ['4H'] });
});

test('a move that glides renders no other card either', async () => {
  const during = renderCounting(false);
  await act(() => vi.dynamicImportSettled());
  await waitFor(() => expect(root()).toHaveAttribute('data-state', 'playing'), { timeout: 60_000 });
  press('6', 'Enter');
  // A moving card renders twice: at its new place, and then with its new look.
  expect(during(() => press('Enter'))).toMatchObject({ cards: 3, faces: ['AH', 'AH', 'QD'] });
  expect(during(() => press('Space'))).toMatchObject({ cards: 2, faces: ['4H'] });
});

test('a pointer move during a drag renders nothing at all', async () => {
  const during = renderCounting();
  const ace = card('AH');
  const moveTo = (clientX: number) => fireEvent.pointerMove(ace, { pointerId: 1, clientX });
  fireEvent.pointerDown(ace, { pointerId: 1 });
  moveTo(10);
  expect(status()).toBe('Moving A♥');
  expect(during(() => [20, 30, 40].forEach(moveTo))).toMatchObject({ cards: 0, commits: 0 });
  await new Promise(requestAnimationFrame);
  expect(ace.style.translate).toBe('40px 0px');
});
