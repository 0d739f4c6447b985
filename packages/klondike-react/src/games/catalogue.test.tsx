import { act, fireEvent, render, waitFor } from '@testing-library/react';
import type { Move } from 'klondike-core';
import { Solitaire, createMemoryAdapter, createSolitaireStore } from 'klondike-react';
import { afterEach, expect, test, vi } from 'vitest';
import { CATALOGUE, openKlondike } from '#core/games/testing/catalogue';
import wins from '#core/games/testing/catalogueWins.json';
import { replay } from '#core/testing/randomPlay';
import { press, root, spoken } from './testing/renderTable';

afterEach(() => void vi.restoreAllMocks());

const soon = (check: () => void) => waitFor(check, { timeout: 60_000, interval: 5 });

test.each([...CATALOGUE, openKlondike])(
  '$name is won across a reload, an undo and a hint, and is then reviewed',
  async (game) => {
    // A busy machine must not run a search out of time.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const { deal, moves }: { deal: number; moves: Move[] } = wins[game.name];
    const [persistence, onEvent, onError] = [createMemoryAdapter(), vi.fn(), vi.fn()];
    const events = (type: string) => onEvent.mock.calls.flat().filter((it) => it.type === type);
    function open() {
      const store = createSolitaireStore(game, {
        deal,
        assist: true,
        persistence,
        onEvent,
        onError,
      });
      // The line takes every card home itself.
      const props = game.table.nextSafe && { autoHome: false };
      const { unmount } = render(<Solitaire game={game} store={store} reducedMotion {...props} />);
      const play = (line: Move[]) => act(() => line.forEach((move) => store.getState().play(move)));
      return { state: store.getState, play, unmount };
    }
    const after = (count: number) => replay(game, game.deal(deal), moves.slice(0, count));
    const isOver = (count: number) =>
      game.isWon(after(count)) || game.table.finishesItself(after(count));
    const end = moves.findIndex((_, index) => isOver(index + 1)) + 1;
    // So near the end, the search has little to do.
    const late = end - 4;

    const first = open();
    first.play(moves.slice(0, late + 1));
    first.unmount();
    const { state, play } = open();
    expect(state().position).toEqual(after(late + 1));

    press('u');
    expect(state().position).toEqual(after(late));

    press('?');
    await soon(() => expect(events('hint')).toMatchObject([{ kind: 'proved' }]));
    expect(game.play(state().position, events('hint')[0].move).ok).toBe(true);
    clock.mockRestore();

    play(moves.slice(late, end));
    await soon(() => expect(spoken()).toContain('You won in'));
    expect(state().stats).toMatchObject({ played: 1, won: 1, helped: 1 });
    const [win, ...others] = events('win');
    expect([game.isWon(replay(game, game.deal(win.deal), win.moves)), others]).toEqual([true, []]);

    const button = () =>
      [...root().querySelectorAll('button')].find((it) => it.textContent === 'Review');
    await soon(() => expect(button()).toBeDefined());
    fireEvent.click(button()!);
    await soon(() =>
      expect(root().querySelector('input[type=range]')?.getAttribute('max')).toBe(
        `${win.moves.length}`,
      ),
    );
    expect(onError).not.toHaveBeenCalled();
  },
);
