import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Convergence, createConvergenceStore } from 'klondike-react';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { convergenceLayout } from '#core/testing/situations';
import { card, press, root, status } from '../testing/renderTable';

afterEach(() => void vi.useRealTimers());

function renderConvergence(options: Parameters<typeof createConvergenceStore>[0]) {
  const store = createConvergenceStore({ persistence: null, ...options });
  render(<Convergence store={store} />);
  const ids = (pile: string) => store.getState().position.piles[pile]!.map(({ id }) => id);
  return { game: store.getState, ids };
}

const layout = convergenceLayout({
  tableau: ['2C KS QS JS', '7H', '9D 8D 7D 6D 5D 4D', '10D', '3C', '4C', '5C', '9C'],
  up: [0, 6, 0, 0],
  down: [0, 6, 0, 0],
});

test('one tap sends a tie up, and a whole run down in one move', async () => {
  const { game, ids } = renderConvergence({ layout });
  await userEvent.click(card('7H'));
  await userEvent.click(card('QS'));
  expect(ids('up-2').at(-1)).toBe('7H');
  expect(ids('down-1')).toEqual(['KS', 'QS', 'JS']);
  expect(game().moveCount).toBe(2);
  expect(screen.getByRole('img', { name: /^Spades down/ })).toHaveAccessibleName(
    'Spades down: jack of spades, wants 10 of spades',
  );
});

test('a card on the wrong foundation is not told that it cannot go home', () => {
  const { game } = renderConvergence({ deal: 17 });
  const from = (id) =>
    Object.entries(game().position.piles).find(([, p]) => p.at(-1)?.id === id)![0];
  act(() => void game().play({ from: from('AD'), to: 'up-3', count: 1 }));
  act(() => void game().play({ from: from('2D'), to: 'down-3', count: 1 }));
  expect(status()).toBe('That foundation takes K♦ next, not 2♦');
});

test('a run that is too long is refused with the limit', async () => {
  renderConvergence({ layout });
  await userEvent.click(card('9D'));
  await userEvent.click(card('10D'));
  expect(status()).toBe('There is room to move only 5 at a time');
});

test('8 jumps to the last column, and Space does nothing', () => {
  const { game } = renderConvergence({ layout });
  press('8', 'Space');
  expect([root().dataset.game, status(), game().moveCount]).toEqual([
    'convergence',
    'Column 8 · 9♣',
    0,
  ]);
});

test('Auto plays a move at a time, stops at any key, and is undone move by move', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { game } = renderConvergence({ layout, assist: false });
  press('a');
  act(() => void vi.advanceTimersByTime(400));
  press('u');
  act(() => void vi.advanceTimersByTime(5000));
  expect(game().moveCount).toBe(1);
  press('a');
  act(() => void vi.advanceTimersByTime(5000));
  press('u', 'u');
  expect(game().moveCount).toBe(0);
});

test('the dial applies from the next deal, with statistics for each number of cells', () => {
  const { game } = renderConvergence({ deal: 1, assist: false });
  press('1', 'Enter', 'Enter');
  act(() => game().setSettings({ freeCells: 7 }));
  expect(root().querySelectorAll('[data-pile^=cell]')).toHaveLength(4);
  act(() => game().newGame());
  expect(root().querySelectorAll('[data-pile^=cell]')).toHaveLength(7);
  expect(game().stats).toMatchObject({ played: 0, byVariant: { 4: { played: 1 } } });
});

test('hints are on by default, and know a lost deal', async () => {
  // On a busy machine the search would run out of time, and only guess.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  renderConvergence({ deal: 6467 });
  press('?');
  await waitFor(() => expect(status()).toBe("This game can't be won from here"), {
    timeout: 60_000,
  });
});

test('a card that one foundation refuses is not said to be kept from home', () => {
  const { game } = renderConvergence({ deal: 17 });
  const topped = (id: string) =>
    Object.entries(game().position.piles).find(([, cards]) => cards.at(-1)?.id === id)![0];
  act(() => void game().play({ from: topped('AD'), to: 'up-3', count: 1 }));
  act(() => void game().play({ from: topped('2D'), to: 'down-3', count: 1 }));
  expect(status()).toBe('That foundation takes K♦ next, not 2♦');
});
