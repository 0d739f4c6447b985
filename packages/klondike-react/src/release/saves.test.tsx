// What the first release saved must open whole in every later one. Never edit the data to pass.
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import { Convergence, Klondike, createConvergenceStore, createKlondikeStore } from 'klondike-react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { savedAt, saves } from '../../../../test-data/release-saves.json';

type Save = (typeof saves)[number];

const GAMES = {
  klondike: { Table: Klondike, createStore: createKlondikeStore },
  convergence: { Table: Convergence, createStore: createConvergenceStore },
};

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(savedAt) + 3_600_000 }));
afterEach(() => void vi.useRealTimers());

async function open({ game, options }: Save) {
  const { Table, createStore } = GAMES[game];
  const onError = vi.fn();
  const store = createStore(options);
  render(<Table store={store} onError={onError} reducedMotion />);
  await waitFor(() => expect(store.getState().phase).toMatch(/playing|won/));
  expect(onError).not.toHaveBeenCalled();

  const cards = () =>
    Object.fromEntries(
      Object.entries(store.getState().position.piles).map(([id, pile]) => [
        id,
        pile.map((card) => (card.faceUp ? card.id : `(${card.id})`)).join(' '),
      ]),
    );
  const repeat = (action: 'undo' | 'redo') => {
    const isEnabled = () => store.getState().actions.find(({ id }) => id === action)?.enabled;
    let steps = 0;
    act(() => {
      for (; isEnabled(); steps++) store.getState()[action]();
    });
    return { steps, cards: cards() };
  };
  return { state: store.getState, cards, repeat };
}

describe.each(saves)("$game's $name", (save) => {
  const { storage, opens } = save;
  beforeEach(() => Object.entries(storage).forEach((entry) => localStorage.setItem(...entry)));

  test('opens with its cards, time, history, statistics and settings', async () => {
    const { state, cards, repeat } = await open(save);
    expect(state()).toMatchObject(opens.state);
    expect(state().position.options).toEqual(opens.options);
    // The clock was running when the release was read, and is running now.
    expect(state().timeMs).toBeGreaterThan(opens.timeMs - 2000);
    expect(state().timeMs).toBeLessThan(opens.timeMs + 20_000);
    expect(cards()).toEqual(opens.cards);
    expect(screen.getByRole('application')).toHaveAttribute(
      'data-theme',
      opens.state.settings.theme,
    );
    expect(repeat('redo')).toEqual(opens.redone);
    expect(repeat('undo')).toEqual(opens.undone);
  });

  test('is still whole once it has been saved again', async () => {
    const first = await open(save);
    first.repeat('redo');
    await act(() => first.state().flush());
    cleanup();

    const { state, cards, repeat } = await open(save);
    const { moveCount, ...unchanged } = opens.state;
    expect(state()).toMatchObject({ ...unchanged, moveCount: moveCount + opens.redone.steps });
    expect(cards()).toEqual(opens.redone.cards);
    expect(repeat('undo')).toEqual(opens.undone);
  });
});
