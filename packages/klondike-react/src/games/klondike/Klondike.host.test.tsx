import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { klondike } from 'klondike-core';
import { Klondike, createKlondikeStore, useSolitaire } from 'klondike-react';
import { StrictMode, createRef } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { klondikeWins } from '#core/testing/knownAnswers';
import { klondikeLayout } from '#core/testing/situations';
import { card, press, renderKlondike, root, status } from '../testing/renderTable';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('a store', () => {
  test('does no I/O and starts no timer until a table mounts', () => {
    vi.useFakeTimers();
    const persistence = { getItem: vi.fn(() => null), setItem: vi.fn() };
    const { getState } = createKlondikeStore({ persistence });
    expect(getState().play({ from: 'stock', to: 'waste', count: 1 })).toMatchObject({
      error: { code: 'not-in-play' },
    });
    expect(persistence.getItem).not.toHaveBeenCalled();
    expect([getState().phase, vi.getTimerCount()]).toEqual(['loading', 0]);
  });

  test('that keeps nothing plays a whole game with no table', () => {
    const { deal, draw, moves } = klondikeWins()[0]!;
    const onWin = vi.fn();
    const { getState } = createKlondikeStore({ deal, draw, persistence: null, onWin });
    for (const move of moves) expect(getState().play(move).ok).toBe(true);
    expect(getState()).toMatchObject({ phase: 'won', moveCount: moves.length });
    expect(onWin).toHaveBeenCalledOnce();
  });

  test('shows hosts no internals', () => {
    const store = createKlondikeStore();
    expect(Reflect.ownKeys(store)).toEqual(['getState', 'getInitialState', 'subscribe']);
    expect(Reflect.ownKeys(store.getState()).join(' ')).toBe(
      'phase position deal grade isDaily source today unfinishedDays unfinishedGames moveCount moves ' +
        'score timeMs stats settings status saveState actions ' +
        'play undo redo newGame restart finish run setSettings flush reset openGame ' +
        'resumeGame giveUpGame resetBalance',
    );
  });

  test('can be read whole by a host that passes new objects at every render', () => {
    const store = createKlondikeStore({ deal: 1 });
    function Host() {
      const game = useSolitaire(store, (whole) => whole);
      return (
        <>
          <h1>{game.status}</h1>
          <Klondike store={store} messages={{ title: 'Patience' }} keymap={{}} onWin={() => {}} />
        </>
      );
    }
    render(<Host />);
    press('Space');
    expect(screen.getByRole('heading')).toHaveTextContent('Stock · 23 cards');
  });

  test('goes on to the next event when a listener throws', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const onMove = vi.fn();
    renderKlondike({ onMove: () => JSON.parse('{') }, { onMove });
    press('Space');
    expect([onMove.mock.calls.length, logged.mock.calls.length]).toEqual([1, 1]);
  });

  test('forgets everything on reset', async () => {
    const { game } = renderKlondike({ persistence: undefined });
    press('Space', 't');
    await act(() => game().reset());
    expect(game()).toMatchObject({ moveCount: 0, stats: { played: 0 }, settings: { clock: true } });
  });
});

test('newGame can be the click handler of a button', () => {
  const game = createKlondikeStore({ deal: 1, persistence: null }).getState;
  render(<button onClick={game().newGame as never} />);
  fireEvent.click(screen.getByRole('button'));
  expect(game().source).toEqual({ type: 'own' });
});

test('null for chrome or defaultSettings is the same as leaving it out', () => {
  render(<Klondike chrome={null as never} defaultSettings={null as never} />);
  expect(screen.getByRole('button', { name: 'New game' })).toBeInTheDocument();
});

describe('a mistake in the props names its cause', () => {
  test('a bad layout is reported to the player and the host, and an ordinary game is played', () => {
    const onError = vi.fn();
    render(<Klondike layout={{ tableau: [], stock: ['<b>'] }} onError={onError} />);
    expect(status()).toBe("That deal couldn't be set out");
    expect(onError.mock.calls).toMatchObject([
      [{ code: 'bad-layout', message: '"<b>" in stock is not a card', cause: { card: '<b>' } }],
    ]);
    press('Space');
    expect(status()).toBe('Stock · 23 cards');
  });

  const nested = Array.from({ length: 10_000 }).reduce((inner) => [inner], []);
  test.each([{ toString: 1 }, nested, 7n].map((id) => ({ id })))(
    'so is a layout that cannot even be written as text (%#)',
    ({ id }) => {
      const onError = vi.fn();
      render(<Klondike layout={{ tableau: [], stock: [id as never] }} onError={onError} />);
      expect(status()).toBe("That deal couldn't be set out");
      expect(onError.mock.calls).toMatchObject([[{ code: 'bad-layout' }]]);
    },
  );
});

describe('changing props', () => {
  const still = { reducedMotion: true };

  test('a new deal starts that game, and a new draw waits for the next deal', () => {
    const { rerender } = render(<Klondike deal={1} {...still} />);
    rerender(<Klondike deal={24} {...still} />);
    expect(card('KH')).toBeInTheDocument();
    rerender(<Klondike deal={24} draw="3" {...still} />);
    press('Space');
    expect(status()).toBe('Stock · 23 cards');
    press('n', 'Enter', 'Space');
    expect(status()).toBe('Stock · 21 cards');
  });

  test('a layout restarts only when its value changes', () => {
    const layoutWith = (stock: string) => klondikeLayout({ tableau: ['| KD'], stock });
    const { rerender } = render(<Klondike layout={layoutWith('2C 3C')} {...still} />);
    press('Space');
    rerender(<Klondike layout={layoutWith('2C 3C')} {...still} />);
    expect(status()).toBe('Stock · 1 card');
    rerender(<Klondike layout={layoutWith('2C 3C 4C')} {...still} />);
    expect(status()).toBe('Stock · 3 cards');
  });

  test('chrome turns off a part, or all, and speech stays', () => {
    const { setProps, game } = renderKlondike({}, { chrome: { status: false } });
    expect(screen.queryByRole('status')).toBeNull();
    expect(screen.getByRole('button', { name: 'Undo' })).toBeInTheDocument();
    setProps({ chrome: false });
    press('Space');
    expect(screen.queryAllByRole('button')).toEqual([]);
    expect(game().actions.map(({ id }) => id)).not.toContain('settings');
    expect(screen.getByText('Drew 4 of hearts. 23 left.')).toBeInTheDocument();
  });
});

describe('the daily deal', () => {
  const dailyAt = (time: string) => {
    vi.setSystemTime(time);
    return createKlondikeStore({ deal: 'daily', persistence: null }).getState().deal;
  };

  test('changes at midnight UTC', () => {
    expect(dailyAt('2027-03-01T00:00:00Z')).toBe(dailyAt('2027-03-01T23:59:59Z'));
    expect(dailyAt('2027-03-02T00:00:00Z')).not.toBe(dailyAt('2027-03-01T23:59:59Z'));
  });

  test('costs the game in progress nothing', () => {
    vi.setSystemTime('2026-12-27T12:00Z');
    const { game, call } = renderKlondike({ deal: undefined });
    press('Space');
    const { position } = game();
    call((state) => state.run('daily'));
    press('Space', 'Space');
    expect(screen.getByText('Daily deal · Draw 1')).toBeInTheDocument();
    fireEvent.click(screen.getByRole('button', { name: 'Back to my game' }));
    expect(game().position).toEqual(position);
    call((state) => state.run('daily'));
    expect(game().moveCount).toBe(2);
  });
});

describe('the DOM', () => {
  test('calls a callback ref once, however often it renders', () => {
    const ref = vi.fn();
    const { rerender } = render(<Klondike ref={ref} persistence={null} />);
    rerender(<Klondike ref={ref} persistence={null} theme="wine" />);
    expect(ref.mock.calls).toEqual([[root()]]);
  });

  test('names the progress bar itself, since narrow chrome hides its caption', () => {
    renderKlondike();
    expect(screen.getByRole('progressbar')).toHaveAttribute('aria-label', 'Cards home');
  });

  test('takes div props and a ref, and focus when asked', () => {
    const ref = createRef<HTMLDivElement>();
    render(<Klondike ref={ref} className="mine" id="game" style={{ height: 400 }} autoFocus />);
    expect(ref.current).toBe(root());
    expect(root()).toHaveFocus();
    expect(root()).toHaveClass('mine');
    expect(root()).toHaveStyle({ height: '400px' });
    expect(root().dataset).toMatchObject({ game: 'klondike', state: 'dealing' });
  });

  test('is the same whichever cards lie face down', () => {
    const markupOf = (hidden: string, stock: string) => {
      const layout = klondikeLayout({ tableau: [`${hidden} | 9C`, '| KD'], stock });
      const { unmount } = renderKlondike({ layout });
      const markup = root().querySelector('.kl-main')!.innerHTML;
      unmount();
      // React's ids count the tables that were mounted.
      return markup.replaceAll(/_r_\w+?_/g, '');
    };
    expect(markupOf('AS 2H', 'QC 7D')).toBe(markupOf('7D QC', '2H AS'));
  });

  test("can be played by a host's own jsdom tests, and by a click with no pointer", async () => {
    const { game } = renderKlondike();
    await userEvent.dblClick(card('AH'));
    fireEvent.click(root().querySelector('[data-pile=stock]')!);
    expect(game().position.piles).toMatchObject({
      'foundation-2': [{ id: 'AH' }],
      waste: [{ id: '4H' }],
    });
  });

  test('hydrates in StrictMode with no deal and no warning', async () => {
    const logged = vi.spyOn(console, 'error');
    const onRecoverableError = vi.fn();
    const app = (
      <StrictMode>
        <Klondike theme="wine" messages={{ loading: 'Chargement' }} />
      </StrictMode>
    );
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(app);
    expect([root().dataset.theme, status()]).toEqual(['wine', 'Chargement']);
    const served = root();
    const hydrated = await act(async () => hydrateRoot(container, app, { onRecoverableError }));
    press('Space');
    expect([root(), status()]).toEqual([served, 'Stock · 23 cards']);
    expect([...logged.mock.calls, ...onRecoverableError.mock.calls]).toEqual([]);
    act(() => hydrated.unmount());
    container.remove();
  });

  test('holds the position that core dealt', () => {
    expect(renderKlondike({ deal: 24, draw: 3 }).game().position).toEqual(
      klondike.deal(24, { draw: 3 }),
    );
  });
});
