import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { Solution } from 'klondike-core/solver';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { solver } from './solver';
import { tableOf } from '../../store/publicStore';
import { klondikeModule } from './Klondike';
import { press, renderKlondike, status } from '../testing/renderTable';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const still = { reducedMotion: true };
const QUESTION = 'Give up this game?';

describe('the button that asks to give the game up', () => {
  function midGame() {
    const { game } = renderKlondike({}, still);
    press('Space');
    return { game, button: screen.getByRole('button', { name: 'New game' }) };
  }

  test("never takes its own second press for a yes, as the prompt's button and run do", async () => {
    const { game, button } = midGame();
    await userEvent.dblClick(button);
    expect([status(), game().moveCount]).toEqual([QUESTION, 1]);
    fireEvent.click(button, { detail: 1 });
    expect([status(), game().moveCount]).toEqual([QUESTION, 1]);
    fireEvent.click(within(screen.getByRole('group', { name: QUESTION })).getByText('New game'));
    expect(game().moveCount).toBe(0);
    press('Space');
    act(() => [1, 2].forEach(() => game().run('newGame')));
    expect(game().moveCount).toBe(0);
  });

  test.each([
    ['a held Enter', '{Enter>4/}', 1],
    ['Space', '{Enter} ', 1],
    ['a second Enter', '{Enter}{Enter}', 0],
  ])('with the focus, and %s', async (_, keys, moveCount) => {
    const { game, button } = midGame();
    button.focus();
    await userEvent.keyboard(keys);
    expect(game().moveCount).toBe(moveCount);
  });
});

test('a letter that opens the action list can be typed in it', async () => {
  renderKlondike({}, { keymap: { actions: 'a' } });
  press('a');
  await userEvent.type(await screen.findByRole('combobox', {}, { timeout: 30_000 }), 'daily');
  expect(screen.getByRole('combobox')).toHaveValue('daily');
});

test('a winnable deal comes from the verified ones if the solver never arrives', async () => {
  vi.useFakeTimers();
  vi.spyOn(klondikeModule, 'loadSolver').mockReturnValue(new Promise(() => {}));
  const persistence = { getItem: () => null, setItem() {} };
  const { game } = renderKlondike({ deal: undefined, winnableOnly: true, persistence }, still);
  expect(game().phase).toBe('loading');
  await act(() => vi.advanceTimersByTimeAsync(2000));
  expect(game().phase).toBe('playing');
});

describe('with a solver', () => {
  const moves = [{ from: 'tableau-6', to: 'foundation-2', count: 1 }];
  const solution: Solution = { verdict: 'winnable', moves, nodes: 1 };
  const soon = (check: () => void) => waitFor(check, { timeout: 30_000, interval: 5 });

  function assisted(solve = async () => solution, props = {}) {
    const runner = { run: solve, cancel() {}, dispose() {} };
    vi.spyOn(solver, 'createRunner').mockReturnValue(runner);
    const table = renderKlondike({ assist: true }, { ...still, ...props });
    const { views, commands } = tableOf(table.store, klondikeModule);
    return { ...table, view: views.getState, commands };
  }

  test('the hint comes back in place of a refusal', async () => {
    assisted();
    press('?');
    await soon(() => expect(status()).toMatch(/^Hint/));
    press('1', 'Enter', '2', 'Enter');
    expect(status()).toMatch(/can't go/);
    press('4', 'Enter');
    expect(status()).toMatch(/^Hint/);
  });

  test.each([false, true])('a restart at move 0 keeps the verdict (asked: %s)', async (asks) => {
    const { view, call } = assisted(undefined, { showVerdict: true });
    await soon(() => expect(view().verdict).toBe('winnable'));
    if (asks) await act(async () => void press('?'));
    call((game) => game.restart());
    await soon(() => expect(view().verdict).toBe('winnable'));
  });

  test.each(['question', 'drag'])('a late hint leaves a %s alone', async (busy) => {
    let answer: ((found: Solution) => void) | undefined;
    const { view, commands, game } = assisted(() => new Promise((resolve) => (answer = resolve)));
    press('Space');
    await act(() => vi.dynamicImportSettled());
    press('?');
    await soon(() => expect(answer).toBeDefined());
    if (busy === 'question') press('n');
    else act(() => void commands.startDrag({ pile: 'tableau-1', count: 1 }, { x: 0, y: 0 }));
    await act(async () => answer!(solution));
    expect(busy === 'drag' ? view().board.drag : view().overlay).toBeDefined();
    expect([view().verdict, view().record.helped]).toEqual([undefined, false]);
    expect(game().status).not.toMatch(/^Hint/);
  });
});
