import { act, fireEvent, render, screen } from '@testing-library/react';
import * as core from 'klondike-core';
import * as react from 'klondike-react';
import { useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { installFakeWorker } from '../analysis/testing/fakeWorker';
import { klondikeEnglish } from '../games/klondike/english';
import { klondikeModule } from '../games/klondike/Klondike';
import { press, renderKlondike, root, status } from '../games/testing/renderTable';
import { vocabularyOf } from '../messages/vocabulary';

// React logs every error that a boundary catches.
beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const PageUrl = URL;
const still = { reducedMotion: true };
const settle = () => act(() => vi.dynamicImportSettled());
const THROWN = [new Error('boom'), 'boom', undefined, null, Object.create(null)];
const CALLBACKS = ['onEvent', 'onWin', 'onMove', 'onDeal', 'onError'];
const HANDLERS = ['onExit', 'onKeyDown', 'onKeyUp', 'onPointerDownCapture'];
const ADAPTER = ['getItem', 'setItem', 'removeItem', 'update', 'subscribe', 'listKeys', 'backUp'];
const DIALOGS = ['settings', 'statistics', 'help', 'calendar', 'chooseDeal', 'actions'];

/** A copy in which `spoil` has replaced every function, at any depth. */
const spoiled = (value: object, spoil: (name: string, original) => unknown, path = '') =>
  Object.fromEntries(
    Object.entries(value).map(([name, each]) => [
      name,
      typeof each === 'function'
        ? spoil(path + name, each)
        : typeof each === 'object'
          ? spoiled(each, spoil, `${path}${name}.`)
          : each,
    ]),
  );

const layout = { ...oneMoveFromTheFinish, waste: [], stock: ['10C'] };

test.each([
  ['Klondike', 1, 'render', { layout }],
  ['Klondike', 2, 'face', { layout }],
  ['Spider', 3, 'face', { deal: 'daily', daily: { date: '2026-12-27' } }],
  ['Pyramid', 4, 'render', { deal: 24 }],
])('%s goes on whatever the host throws (seed %i)', async (title, seed, deckPart, options) => {
  const random = core.createRandom(seed);
  const name = title.toLowerCase();
  const thrown = new Set<string>();
  let share = 0.35;
  /** It fails at its first call, and from then on at random. */
  const spoil =
    (label: string, original: (...details) => unknown = () => {}) =>
    (...details) => {
      if (thrown.has(label) && random() >= share) return original(...details);
      thrown.add(label);
      const cause = THROWN[Math.floor(random() * THROWN.length)];
      const mayReject = [...ADAPTER, ...CALLBACKS].includes(label.replace('store.', ''));
      if (mayReject && random() < 0.5) return Promise.reject(cause);
      throw cause;
    };
  const functions = (names: string[], prefix = '') =>
    Object.fromEntries(names.map((each) => [each, spoil(prefix + each)]));

  const memory = react.createMemoryAdapter();
  // Setting a damaged save aside is the one use of `setItem` by an adapter that has `update`.
  memory.setItem(`${name}:default:v2-settings`, 'junk');
  const subscribe = (key, onChange) => spoil('unsubscribe', memory.subscribe(key, onChange));
  const persistence = spoiled({ ...memory, subscribe, backUp() {} }, spoil);
  const createStore = react[`create${title}Store`];
  const store = createStore({ ...options, persistence, ...functions(CALLBACKS, 'store.') });
  const game = store.getState;
  store.subscribe(spoil('subscriber'));
  const Table = react[title];
  const broken = (label: string) => () => {
    thrown.add(label);
    throw THROWN[seed];
  };
  const Logo = broken('panel');
  const codes = new Set<string>();

  // It renders for each error, with new props every time, and must not be sent round and round.
  function Host() {
    const [errors, setErrors] = useState(0);
    const onError = ({ code }: react.SolitaireError) => {
      codes.add(code);
      setErrors((count) => count + 1);
      return spoil('onError')();
    };
    return (
      <main title={`${errors} errors`}>
        <Table
          {...{ store, ...still, ...functions([...CALLBACKS, ...HANDLERS]), onError }}
          messages={spoiled(vocabularyOf(klondikeEnglish), spoil, 'messages.')}
          deck={{ [deckPart]: spoil('deck', () => 'card') }}
          slots={{ result: broken('result'), panel: <Logo /> }}
        />
      </main>
    );
  }
  // React tries a render again when it throws, and logs it if the second try works.
  const { unmount } = render(<Host />, { onRecoverableError() {} });
  await settle();
  while (game().phase === 'loading') await act(async () => game().run('retryLoad'));
  for (const dialog of DIALOGS) {
    act(() => game().run(dialog));
    await settle();
    expect(screen.getByRole('dialog')).toBeInTheDocument();
    press('Escape');
  }
  fireEvent.pointerDown(root());
  fireEvent.keyUp(root(), { key: 'Tab' });
  press('Escape', 'Space', 'u');
  share = 1;
  press('r');
  fireEvent(window, new Event('pagehide'));
  share = 0.35;
  expect(game().moveCount).toBe(1);
  const winningMove = { from: 'waste', to: 'foundation-4', count: 1 };
  const wins = 'layout' in options;
  act(() => void game().play(wins ? winningMove : core[name].legalMoves(game().position)[0]));
  await settle();
  expect(game()).toMatchObject(wins ? { phase: 'won', moveCount: 14 } : { moveCount: 2 });

  // Once the adapter behaves, nothing turns out to have been lost.
  while (game().saveState !== 'saved') await act(() => game().flush());
  const reloaded = createStore({ ...options, persistence: memory });
  render(<Table store={reloaded} chrome={false} {...still} />).unmount();
  const { position, stats } = game();
  expect(reloaded.getState()).toMatchObject({ position, stats });
  while (!(await act(() => game().reset())).ok);
  expect(screen.getByRole('main')).toContainElement(root());
  share = 1;
  unmount();

  const callbacks = CALLBACKS.filter((each) => wins || each !== 'onWin');
  const supplied = [
    ...callbacks.flatMap((each) => [each, `store.${each}`]),
    ...[...HANDLERS, ...ADAPTER, 'unsubscribe', 'subscriber', 'deck', 'panel'],
    ...(wins ? ['result'] : []),
  ];
  expect(supplied.filter((label) => !thrown.has(label))).toEqual([]);
  expect([...codes].sort()).toEqual(
    ['callback', 'deck', 'load', 'message', 'save', 'slot']
      .map((part) => `${part}-failed`)
      .concat('save-damaged')
      .sort(),
  );
});

test('every message that is a function is guarded, including those that no game above showed', () => {
  const fail = (path: string) => () => {
    throw path;
  };
  const faults: unknown[] = [];
  const paths: string[] = [];
  const messages = spoiled(vocabularyOf(klondikeEnglish), fail);
  const words = vocabularyOf(klondikeEnglish, messages, (cause) => faults.push(cause));
  spoiled(words, (path, message) => {
    paths.push(path);
    try {
      message({}, [], []);
    } catch (cause) {
      // The English one has taken over, and wanted other details than these.
      expect(cause).toBeInstanceOf(Error);
    }
  });
  expect(paths.length).toBeGreaterThan(60);
  expect(faults.filter((cause) => typeof cause === 'string')).toEqual(paths);
});

test('a slot or a deck that suspends for ever hides nothing else', async () => {
  const never = new Promise(() => {});
  const Waiting = () => {
    throw never;
  };
  const props = { slots: { panel: <Waiting /> }, deck: { render: () => <Waiting /> } };
  const { game } = renderKlondike({}, { ...still, ...props });
  await settle();
  press('Space');
  expect(root()).toBeVisible();
  expect(game().moveCount).toBe(1);
});

test('without an internal of the animation library, the cards jump and the host is told once, until the next game', async () => {
  const projection = await import('../table/motion/projection');
  const cause = new TypeError('willUpdate is not a function');
  const prepare = vi.spyOn(projection, 'prepareGlide').mockImplementation(() => {
    throw cause;
  });
  const onError = vi.fn();
  const { call } = renderKlondike({}, { onError });
  await settle();
  press('Space', 'Space');
  await vi.waitFor(() => expect(status()).toBe('Stock · 22 cards'), { timeout: 60_000 });
  await settle();
  expect(onError.mock.calls).toMatchObject([[{ code: 'motion-failed', cause }]]);

  prepare.mockReset().mockReturnValue(false);
  call((game) => game.newGame({ deal: 24 }));
  await vi.waitFor(() => expect(prepare).toHaveBeenCalled(), { timeout: 60_000 });
  expect(onError).toHaveBeenCalledOnce();
});

test('a message that throws gives way to English, and is reported once', async () => {
  const cause = new Error('no such word');
  const onError = vi.fn();
  const cursor = () => {
    throw cause;
  };
  renderKlondike({}, { ...still, onError, messages: { cursor } });
  press('Space', 'Space');
  await settle();
  expect(status()).toBe('Stock · 22 cards');
  expect(onError.mock.calls).toMatchObject([[{ code: 'message-failed', cause }]]);
});

test('a message whose getter throws gives way to English', async () => {
  const onError = vi.fn();
  const messages = {
    get paused(): string {
      throw 'no such key';
    },
  };
  renderKlondike({}, { ...still, onError, messages, paused: true });
  await settle();
  expect(status()).toBe('Paused');
  expect(onError.mock.calls).toMatchObject([[{ code: 'message-failed', cause: 'no such key' }]]);
});

test('an async callback that rejects is reported', async () => {
  const onError = vi.fn();
  renderKlondike({}, { ...still, onError, onMove: () => Promise.reject('offline') });
  press('Space');
  await settle();
  expect(onError.mock.calls).toMatchObject([[{ code: 'callback-failed', cause: 'offline' }]]);
});

test('a solver that cannot be fetched is reported when a hint is asked for, and tried again', async () => {
  const onError = vi.fn();
  const load = vi.spyOn(klondikeModule, 'loadSolver').mockRejectedValue('offline');
  renderKlondike({ assist: true }, { ...still, onError });
  for (const [tries, notice] of [
    [1, "That couldn't be loaded. Try again"],
    [2, "That still won't load. Reload the page"],
  ]) {
    press('?');
    await settle();
    expect([load.mock.calls.length, onError.mock.calls.length]).toEqual([tries, tries]);
    expect([status(), onError.mock.lastCall![0].code]).toEqual([notice, 'chunk-failed']);
  }
});

test('a solver that verdicts need and cannot fetch is reported once, to the host alone', async () => {
  const onError = vi.fn();
  vi.spyOn(klondikeModule, 'loadSolver').mockRejectedValue('offline');
  renderKlondike({ assist: true, defaultSettings: { showVerdict: true } }, { ...still, onError });
  for (let draws = 0; draws < 2; draws++) {
    press('Space');
    await settle();
  }
  expect(onError.mock.calls).toMatchObject([[{ code: 'chunk-failed', cause: 'offline' }]]);
  expect(status()).not.toContain('load');
});

test("a deck's image that fails is reported, and is fetched again when the network returns", async () => {
  const onError = vi.fn();
  const backs = () => root().querySelectorAll('img[src="/back.png"]');
  renderKlondike({}, { ...still, onError, deck: { back: '/back.png' } });
  const count = backs().length;
  for (const image of backs()) fireEvent.error(image);
  await settle();
  expect(backs()).toHaveLength(0);
  expect(onError.mock.calls).toMatchObject([[{ code: 'deck-failed' }]]);
  fireEvent.online(window);
  expect(backs()).toHaveLength(count);
});

test.each([
  [
    'throws',
    () => ({
      render: vi
        .fn(() => <img alt="" />)
        .mockImplementation(() => {
          throw 'busy';
        }),
    }),
  ],
  ['has a failed image', () => ({ back: '/back.png' })],
])('a deck that %s is tried again at the next deal', async (_, deckOf) => {
  const deck = deckOf();
  const images = () => root().querySelectorAll('img');
  const { call } = renderKlondike({}, { ...still, onError() {}, deck });
  for (const image of images()) fireEvent.error(image);
  expect(images()).toHaveLength(0);
  deck.render?.mockReset();
  call((game) => game.newGame({ deal: 2 }));
  await settle();
  expect(images().length).toBeGreaterThanOrEqual(52);
});

test('a worker that crashes is reported, and the hint still comes', async () => {
  const workers = installFakeWorker();
  vi.stubGlobal('URL', Object.assign(class extends PageUrl {}, URL));
  const onError = vi.fn();
  renderKlondike({ assist: true }, { ...still, onError });
  press('?');
  await vi.waitUntil(() => workers[0], { timeout: 60_000 });
  workers[0].onerror(new ErrorEvent('error', { message: 'Out of memory' }));
  await vi.waitFor(() => expect(status()).toContain('Hint'), { timeout: 60_000 });
  expect(onError.mock.calls).toMatchObject([[{ code: 'worker-failed' }]]);
});

test('audio that cannot start is reported once, and starts at a later key', async () => {
  const cause = new DOMException('No device', 'NotSupportedError');
  const resume = vi.fn(async () => {});
  let hasDevice = false;
  vi.stubGlobal('AudioContext', function open() {
    if (!hasDevice) throw cause;
    return { state: 'suspended', resume, close() {} };
  });
  const onError = vi.fn();
  renderKlondike({}, { ...still, onError, sound: true });
  await settle();
  press('h', 'h');
  await settle();
  hasDevice = true;
  press('h');
  expect(resume).toHaveBeenCalledOnce();
  expect(onError.mock.calls).toMatchObject([[{ code: 'sound-failed', cause }]]);
});
