import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { klondike } from 'klondike-core';
import { FreeCell, createFreeCellStore, createMemoryAdapter } from 'klondike-react';
import { de } from 'klondike-react/locales/de';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { valueOf } from '#core/testing/randomPlay';
import { move } from '#core/testing/sketch';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { solver as freeCellSolver } from '../games/freeCell/solver';
import { solver } from '../games/klondike/solver';
import { press, renderKlondike, status } from '../games/testing/renderTable';

afterEach(() => void vi.restoreAllMocks());

const DRAW = move('stock', 'waste');
const patience = { timeout: 30_000, interval: 5 };
const runnerOf = (run) => ({ run, cancel() {}, dispose: vi.fn() });
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const review = () => within(screen.getByRole('dialog'));
const spoken = () => screen.getByRole('dialog').querySelector('[aria-live]').textContent;
const offersReview = (game) => game().actions.some(({ id }) => id === 'review');

/** Has the solvers call a game lost once `lostAt` cards are drawn, and report these findings. */
function reviewWith(lostAt, findings, isEndless = false) {
  vi.spyOn(solver, 'createRunner').mockReturnValue(
    runnerOf(async (_, { piles }) =>
      piles.waste.length < lostAt
        ? { verdict: 'winnable', moves: [DRAW] }
        : { verdict: 'unwinnable' },
    ),
  );
  const fair = runnerOf(async (_job, _played, { onProgress }) => {
    findings.forEach((finding) => onProgress(finding));
    if (isEndless) await new Promise(() => {});
  });
  vi.spyOn(solver, 'createFairRunner').mockReturnValue(fair);
  return fair;
}

const steady = [{ first: 0, last: 3, chance: 0.5 }];

/** Deal 24 after three draws, given up for another game. */
function giveUp(props = {}, options = {}) {
  const table = renderKlondike(
    { deal: 24, assist: true, ...options },
    { reducedMotion: true, ...props },
  );
  press('Space', 'Space', 'Space');
  table.call((game) => game.newGame());
  return table;
}

async function open(summary, name = 'Review') {
  click(name);
  await waitFor(() => expect(review().getByRole('status').textContent).toBe(summary), patience);
}

describe('is offered', () => {
  test('for a game given up until the next move, and never in mid-game', () => {
    const { game } = giveUp();
    expect(offersReview(game)).toBe(true);
    press('Space');
    expect(offersReview(game)).toBe(false);
    expect(screen.getByRole('button', { name: 'Redo' })).toBeTruthy();
  });

  test('for a game given up by the toolbar alone, when the next deal is lost from the start', async () => {
    const { call } = giveUp({}, { draw: 3 });
    call((game) => game.newGame({ deal: 10 }));
    await waitFor(() => expect(status()).toBe('No useful moves are left'), patience);
    const prompt = within(screen.getByRole('group', { name: 'Can I still win?' }));
    expect(prompt.getAllByRole('button').map(({ textContent }) => textContent)).toEqual([
      'New game',
    ]);
    click('Review');
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent('Deal #24'), patience);
  });

  test.each([
    ['without assist', {}, { assist: false }],
    ['by a host that removes it', { actions: { review: false } }, {}],
  ])('not %s', (_, props, options) => {
    expect(offersReview(giveUp(props, options).game)).toBe(false);
  });

  test('to no other player than the one who gave the game up', async () => {
    const { game } = giveUp();
    await act(() => game().reset());
    expect(offersReview(game)).toBe(false);
  });

  test('after a win', async () => {
    const { call } = renderKlondike(
      { layout: oneMoveFromTheFinish, assist: true },
      { reducedMotion: true },
    );
    call((game) => game.play(move('waste', 'foundation-4')));
    await open('You made no mistake.');
    expect(review().getByRole('slider').ariaValueText).toMatch(/^Move 1 of \d+, .* 100%$/);
    fireEvent.keyDown(review().getByRole('slider'), { key: 'End' });
    expect(review().getByRole('slider').ariaValueText).toBe('Final position, Won');
    expect(review().getByRole('button', { name: 'Try from here' }).ariaDisabled).toBe('true');
  });
});

test('tells bad luck from a mistake, and blames nobody for it', async () => {
  reviewWith(2, [
    { first: 0, last: 1, chance: 0.6 },
    { first: 2, last: 3, chance: 0.1, badLuck: { move: 1, drop: 0.5 } },
  ]);
  giveUp();
  await open('This game was lost through no mistake of yours. In hindsight, move 2 lost the game.');
  expect(spoken()).toMatch(/^Bad luck −50%\. Lost in hindsight\. Played: draw from the stock\./);
});

test('opens at the first mistake, and words the better play with its draws named once', async () => {
  const legal = klondike.legalMoves(klondike.deal(24)).find(({ from }) => from !== 'stock');
  const better = [DRAW, DRAW, legal];
  reviewWith(9, [
    { first: 0, last: 1, chance: 0.6 },
    { first: 2, last: 3, chance: 0.48, mark: { move: 1, severity: 'mistake', drop: 0.12, better } },
  ]);
  giveUp();
  await open('1 move hurt your chances. The game could still have been won.');
  expect(review().getByRole('slider').ariaValueText).toBe('Move 2 of 3, Chance of winning: 60%');
  expect(spoken()).toMatch(
    /^Mistake −12%\. Played: draw from the stock\. Better: draw from the stock, then ace of clubs from Pile 3 to Clubs foundation\.$/,
  );
  press('Home');
  expect(spoken()).toBe('Played: draw from the stock.');
  click('Next mistake');
  expect(review().getByRole('slider').value).toBe('1');
});

test('can be stopped, which ends its workers and keeps what is known', async () => {
  const fair = reviewWith(9, [{ first: 0, last: 1, chance: 0.6 }], true);
  giveUp();
  await open('Reviewing…');
  press('Home');
  await waitFor(
    () => expect(review().getByRole('slider').ariaValueText).toContain('60%'),
    patience,
  );
  fair.dispose.mockClear();
  click('Stop');
  expect(fair.dispose).toHaveBeenCalled();
  expect(review().getByRole('status').textContent).toBe('The review was stopped before its end.');
  expect(review().getByRole('slider').ariaValueText).toContain('60%');
});

test('plays on from a game given up as a new helped game, which is saved and replays', async () => {
  reviewWith(9, steady);
  const options = { deal: undefined, assist: true, persistence: createMemoryAdapter() };
  const { game, call, unmount } = renderKlondike(options, { reducedMotion: true });
  await waitFor(() => expect(game().phase).toBe('playing'), patience);
  call((table) => table.newGame({ deal: 24 }));
  press('Space', 'Space', 'Space');
  call((table) => table.newGame());
  await open('You made no mistake. The game could still have been won.');
  click('Previous move');
  click('Try from here');
  expect(status()).toBe('Playing on from move 3, with help');
  const expected = {
    deal: 24,
    moves: [DRAW, DRAW],
    position: valueOf(klondike.replay(24, {}, [DRAW, DRAW])),
    stats: { played: 2, won: 0 },
  };
  expect(game()).toMatchObject(expected);
  unmount();
  expect(
    JSON.parse(await options.persistence.getItem('klondike:default:v2-games')).games[0].helped,
  ).toBe(true);
  const reloaded = renderKlondike(options, { reducedMotion: true });
  await waitFor(() => expect(reloaded.game()).toMatchObject(expected), patience);
});

test.each(['before', 'after'])(
  'makes the same cards a helped game, when they are dealt %s it',
  async (when) => {
    reviewWith(99, steady);
    const persistence = createMemoryAdapter();
    const { game, call } = renderKlondike(
      { deal: undefined, assist: true, persistence },
      { reducedMotion: true },
    );
    call((state) => state.newGame({ deal: 24 }));
    press('Space');
    call((state) => state.newGame({ deal: when === 'before' ? 24 : 25 }));
    call((state) => state.run('review'));
    press('Escape');
    const isHelped = async () => {
      await act(() => game().flush());
      const { games } = JSON.parse(await persistence.getItem('klondike:default:v2-games'));
      return !!games.find(({ deal }) => deal === game().deal).helped;
    };
    expect(await isHelped()).toBe(when === 'before');
    if (when === 'after') call((state) => state.newGame({ deal: 24 }));
    expect(await isHelped()).toBe(true);
  },
);

test('closes when the host moves on from the game', async () => {
  reviewWith(9, steady);
  const { call, game } = giveUp();
  await open('You made no mistake. The game could still have been won.');
  call((table) => table.run('draw'));
  expect(screen.queryByRole('dialog')).toBeNull();
  press('Space');
  expect(game().moveCount).toBe(2);
});

test('reports a solver that fails, and leaves the table as it was', async () => {
  const onError = vi.fn();
  reviewWith(9, steady).run = () => Promise.reject(new Error('offline'));
  giveUp({ onError });
  click('Review');
  await waitFor(() => expect(onError).toHaveBeenCalled(), patience);
  expect(onError.mock.calls[0][0].code).toBe('chunk-failed');
  expect(status()).toBe("That couldn't be loaded. Try again");
});

test('speaks the language of the table', async () => {
  reviewWith(0, steady);
  giveUp({ messages: de });
  await open(
    'Dieses Spiel ging ohne eigenen Fehler verloren. Es war von Anfang an nicht zu gewinnen.',
    'Analyse',
  );
});

test('in another game, names the move that lost it and one that would have kept it', async () => {
  const kept = move('tableau-3', 'cell-2');
  vi.spyOn(freeCellSolver, 'createRunner').mockReturnValue(
    runnerOf(async (_, { piles }) =>
      piles['cell-2'].length ? { verdict: 'unwinnable' } : { verdict: 'winnable', moves: [kept] },
    ),
  );
  const store = createFreeCellStore({ persistence: null, deal: 1, assist: true });
  render(<FreeCell store={store} reducedMotion />);
  act(() => {
    store.getState().play(move('tableau-1', 'cell-1'));
    store.getState().play(move('tableau-2', 'cell-2'));
    store.getState().newGame();
  });
  await open('Move 2 lost the game.');
  expect(review().getByRole('slider').ariaValueText).toBe('Move 2 of 2, Winnable: Yes');
  expect(spoken()).toBe(
    'Losing move. Played: 9 of clubs from Column 2 to Cell 2. Still winnable with: 2 of hearts from Column 3 to Cell 2.',
  );
});
