import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { Solitaire, createSolitaireStore, golf, klondike } from 'klondike-react';
import { afterEach, expect, test, vi } from 'vitest';
import { thrownAwayKlondike } from '#core/testing/situations';
import { solver } from '../games/klondike/solver';
import { GAMES } from '../games/testing/everyTable';
import { press, renderKlondike, status } from '../games/testing/renderTable';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const patience = { timeout: 30_000, interval: 5 };
const dialog = () => document.querySelector('[role=dialog]');
const slider = () => dialog().querySelector('input');
const at = () => slider().valueAsNumber;
const button = (name) => within(dialog()).getByRole('button', { name });
const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

function tap(element) {
  fireEvent.pointerDown(element);
  fireEvent.click(element);
}

/** Opens Show me, and leaves it paused at its start. */
async function open(store) {
  act(() => store.getState().run('showMe'));
  await waitFor(() => expect(dialog()).not.toBeNull(), patience);
  press('Home');
}

async function watch(props = {}) {
  const table = renderKlondike({ deal: 24, assist: true }, { reducedMotion: true, ...props });
  press('Space', 'Space', 'u');
  await open(table.store);
  return table;
}

test('plays at the chosen speed until any touch or key, and tells where it stopped', async () => {
  await watch();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  tap(button('Play'));
  wait(1199);
  expect(at()).toBe(0);
  wait(1);
  expect(at()).toBe(1);
  expect(dialog().querySelector('[aria-live]').textContent).toBe('');
  tap(button('Speed 1×'));
  wait(425);
  expect(at()).toBe(2);

  fireEvent.pointerDown(dialog().querySelector('.kl-felt'));
  wait(5000);
  expect(at()).toBe(2);
  expect(dialog().querySelector('[aria-live]').textContent).toMatch(/^(Moved|Drew) \w+ of \w+/);

  tap(button('Play'));
  press('x');
  wait(5000);
  expect(at()).toBe(2);
  tap(button('Next move'));
  press('ArrowLeft', 'ArrowLeft');
  tap(button('Previous move'));
  expect(slider().getAttribute('aria-valuetext')).toBe('Your position');
});

test('going back leaves the game as it was, but helped', async () => {
  const onEvent = vi.fn();
  const { game, call } = await watch({ onEvent });
  const { position, moves } = game();
  expect(onEvent.mock.lastCall[0]).toMatchObject({ type: 'hint', kind: 'solution' });
  onEvent.mockClear();
  press('End');
  expect(within(dialog()).getByRole('status').textContent).toBe('That wins the game.');
  tap(button('Back to my position'));
  expect(dialog()).toBeNull();
  expect(onEvent).not.toHaveBeenCalled();
  expect(game().position).toBe(position);
  expect(game().moves).toEqual(moves);
  call((now) => now.redo());
  expect(game().moveCount).toBe(2);
});

test('playing on makes the moves that were shown, and each can be undone', async () => {
  const { game, call } = await watch();
  const before = game().position;
  expect(button('Play on from here').getAttribute('aria-disabled')).toBe('true');
  press('ArrowRight', 'ArrowRight', 'ArrowRight');
  tap(button('Play on from here'));
  expect([game().moveCount, status()]).toEqual([4, 'Playing on from move 5, with help']);
  expect(klondike.replay(24, {}, game().moves).value).toEqual(game().position);
  call((now) => [now.undo(), now.undo(), now.undo()]);
  expect(game().position).toEqual(before);
});

const TABLES = {
  ...GAMES,
  golf: [
    (props) => <Solitaire game={golf} {...props} />,
    (given) => createSolitaireStore(golf, given),
  ],
};

test.each(Object.keys(TABLES))('the line ends in a helped win of %s', async (name) => {
  const [Game, createStore] = TABLES[name];
  const onWin = vi.fn();
  const deals = name === 'golf' ? { deal: 139 } : { difficulty: 'easy' };
  const store = createStore({ persistence: null, assist: true, onWin, ...deals });
  render(<Game store={store} reducedMotion />);
  await waitFor(() => expect(store.getState().phase).toBe('playing'));
  await open(store);
  press('End');
  const moveCount = at();
  tap(button('Play on from here'));
  expect(onWin.mock.calls).toEqual([
    [expect.objectContaining({ helped: true, hints: 1, moveCount })],
  ]);
  expect(store.getState().stats).toMatchObject({ won: 1, helped: 1, fewestMoves: null });
});

test('a lost game gets the verdict and the way back instead', async () => {
  const { call } = renderKlondike({ deal: 52, draw: 3, assist: true }, { reducedMotion: true });
  call((game) => thrownAwayKlondike.forEach((move) => game.play(move)));
  call((game) => game.run('showMe'));
  await screen.findByRole('button', { name: 'Back to the last winnable position' }, patience);
  expect([dialog(), status()]).toEqual([null, "This game can't be won from here"]);
});

test.each([
  ['a pause', ({ setProps }) => setProps({ paused: true })],
  ['another dialog', ({ call }) => call((game) => game.run('settings'))],
])('an answer that comes after %s is dropped, and is no help', async (_, interrupt) => {
  const [onEvent, run] = [vi.fn(), vi.fn()];
  let answer;
  run.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  vi.spyOn(solver, 'createRunner').mockReturnValue({ run, cancel() {}, dispose() {} });
  const table = renderKlondike({ deal: 24, assist: true }, { reducedMotion: true, onEvent });
  table.call((game) => game.run('showMe'));
  await waitFor(() => expect(run).toHaveBeenCalled(), patience);
  interrupt(table);
  await act(async () =>
    answer({ verdict: 'winnable', moves: [{ from: 'stock', to: 'waste', count: 1 }] }),
  );
  table.setProps({});
  await waitFor(() => expect(status()).not.toBe('Thinking…'));
  expect(onEvent.mock.calls.filter(([{ type }]) => type === 'hint')).toEqual([]);
  expect(document.querySelector('.kl-solution')).toBeNull();
});

test('it closes if the host moves the game on beneath it', async () => {
  const { call } = await watch();
  call((game) => game.undo());
  expect(dialog()).toBeNull();
});

test.each([
  [false, {}, false],
  [true, {}, true],
  [true, { actions: { hint: false } }, false],
  [true, { actions: { hint: false, showMe: true } }, true],
  [true, { chrome: { dialogs: false } }, false],
])('with assist %s and %j, its being offered is %s', (assist, props, isOffered) => {
  const { game } = renderKlondike({ assist }, props);
  expect(game().actions.some(({ id }) => id === 'showMe')).toBe(isOffered);
});
