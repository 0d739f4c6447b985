import { act, render, screen } from '@testing-library/react';
import * as core from 'klondike-core';
import * as react from 'klondike-react';
import { StrictMode, useEffect, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { card, press, root, status } from './testing/renderTable';

const { Klondike, Solitaire, createKlondikeStore, useSolitaire } = react;
const plain = { reducedMotion: true, persistence: null };
const GAMES = ['Klondike', 'FreeCell', 'Spider', 'Pyramid', 'TriPeaks', 'Convergence'];

// prettier-ignore
const STORE_OPTIONS = [
  'deal', 'daily', 'layout', 'assist', 'winnableOnly', 'defaultSettings', 'persistence',
  'storageKey', 'adoptFrom', 'saveDelayMs', 'onEvent', 'onWin', 'onMove', 'onDeal',
];
// prettier-ignore
const TABLE_PROPS = [
  'theme', 'deck', 'back', 'hand', 'clock', 'sound', 'oneTap', 'showVerdict', 'hints', 'autoHome',
  'store', 'autoFocus', 'paused', 'reducedMotion', 'keymap', 'chrome', 'actions', 'slots',
  'messages', 'unstyled', 'onExit', 'style', 'dangerouslySetInnerHTML',
];

const messagesOf = (onError) => onError.mock.calls.map(([{ message }]) => message);
const every = (names: string[], value: unknown) =>
  Object.fromEntries(names.map((name) => [name, value]));

afterEach(() => void vi.restoreAllMocks());

describe.each(GAMES)('%s', (title) => {
  const Table = react[title];
  const game = core[title[0].toLowerCase() + title.slice(1)];
  const options = [...STORE_OPTIONS, ...Object.keys(game.optionValues)];
  const names = [...options, ...TABLE_PROPS];

  test('names each prop that it cannot read, on a server, on mount and on change', async () => {
    const onError = vi.fn();
    const table = (value) => (
      <StrictMode>
        <Table {...every(names, value)} layout={null} onError={onError} />
      </StrictMode>
    );
    const named = names.filter((name) => name !== 'layout').sort();
    expect(renderToString(table(NaN))).toContain('data-state="loading"');
    const { rerender } = render(table(NaN));
    for (const value of [NaN, ['x'], -1.5]) {
      rerender(table(value));
      const fields = messagesOf(onError).map((message) => message.split(' must be ')[0]);
      expect(fields.sort()).toEqual(named);
      onError.mockClear();
    }
    await vi.waitFor(() => expect(root()).toHaveAttribute('data-state', 'playing'), 60_000);
  });

  test('stays up for every other value that JSON can hold, and takes a blank for none', () => {
    const onError = vi.fn();
    const table = (value) => <Table {...every(names, value)} onError={onError} />;
    const { rerender } = render(table(undefined));
    for (const blank of [null, '', ' ']) rerender(table(blank));
    expect(onError).not.toHaveBeenCalled();
    for (const value of ['junk', 'true', '0', 0, 1, 2 ** 53, true, false, {}, [], { a: null }]) {
      expect(renderToString(table(value))).toContain('data-game');
      rerender(table(value));
      expect(root()).toBeInTheDocument();
    }
  });

  test("makes a store from any options, and tells the table's onError of each", () => {
    const onError = vi.fn();
    const store = react[`create${title}Store`]({ ...every(options, ['x']), drow: 3 });
    vi.spyOn(console, 'error').mockImplementation(() => {});
    render(<Table store={store} reducedMotion onError={onError} />);
    const told = messagesOf(onError).join('\n').replace('A layout', 'layout');
    for (const name of options) expect(told).toMatch(new RegExp(`^${name} must be`, 'm'));
    expect(told).toContain('but is "drow"');
    expect(store.getState().phase).toBe('playing');
  });

  test.each(['24', ' 24 ', '#24'])('plays deal 24 for %j', (deal) => {
    const onDeal = vi.fn();
    render(<Table {...plain} deal={deal} onDeal={onDeal} />);
    expect(onDeal.mock.calls).toMatchObject([[{ deal: 24 }]]);
  });
});

test.each([NaN, 0, 9999999999, '24abc', 1.234])('deal %j is reported, and a game plays', (deal) => {
  const onError = vi.fn();
  render(<Klondike {...plain} deal={deal} onError={onError} />);
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'bad-value', cause: expect.any(RangeError) }],
  ]);
  expect(messagesOf(onError)[0]).toContain('deal must be a whole number from 1 to 2147483647');
  expect(status()).toBe("That deal couldn't be set out");
  press('Space');
  expect(status()).toBe('Stock · 23 cards');
});

test('text is read as it was meant, and hydrates as the server rendered it', () => {
  const onError = vi.fn();
  const onRecoverableError = vi.fn();
  const store = createKlondikeStore({
    ...{ deal: ' Daily', daily: { date: '2026-12-27 ', timeZone: '' }, draw: '3 ' },
    ...{ assist: 'false', persistence: 'false', defaultSettings: { hand: 'LEFT', back: null } },
  } as never);
  const props = {
    ...{ theme: ' Wine', deck: 'Four-Colour', clock: 'FALSE', oneTap: '1', paused: 'false' },
    ...{ chrome: { toolbar: 'false' }, actions: { undo: 'false' }, autoFocus: 'false' },
    ...{ keymap: { draw: ' ', redo: 'false', newGame: null }, reducedMotion: 'true' },
  } as object;
  const table = <Klondike {...props} store={store} onError={onError} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(table);
  let unmount;
  act(() => {
    const hydrated = hydrateRoot(container, table, { onRecoverableError });
    unmount = () => hydrated.unmount();
  });
  press('Space');
  const { actions, ...game } = store.getState();
  expect(game).toMatchObject({
    source: { type: 'daily', date: '2026-12-27' },
    settings: { draw: 3, hand: 'left', theme: 'wine', deck: 'four-colour', clock: false },
    moveCount: 1,
    saveState: 'off',
  });
  const keys = Object.fromEntries(actions.map(({ id, key }) => [id, key]));
  expect([keys.undo, keys.hint, keys.redo, keys.newGame]).toEqual([
    undefined,
    undefined,
    null,
    null,
  ]);
  expect([game.settings.oneTap, root().matches(':focus')]).toEqual([true, false]);
  expect(screen.queryByRole('button', { name: 'New game' })).toBeNull();
  expect([onError.mock.calls, onRecoverableError.mock.calls]).toEqual([[], []]);
  act(unmount);
  container.remove();
});

test.each([
  [{ defaultSettings: { colour: 1 } }, /field of defaultSettings .* "colour"/],
  [{ defaultSettings: { draw: 2 } }, /^defaultSettings.draw must be 1 or 3, but is 2/],
  [{ actions: { newgame: false } }, /field of actions .* "newgame"/],
  [{ chrome: { statusLine: false } }, /field of chrome .* "statusLine"/],
  [{ keymap: { udno: 'z' } }, /field of keymap .* "udno"/],
  [{ keymap: { undo: 5 } }, /^keymap.undo must be/],
  [{ slots: { pannel: 'Logo' } }, /field of slots .* "pannel"/],
  [{ deck: { bak: '/back.png' } }, /field of deck .* "bak"/],
  [{ daily: { date: '27/12/2026' } }, /^daily.date must be/],
  [{ daily: { timeZone: 'Mars/Olympus' } }, /^daily.timeZone must be/],
  [{ daily: { timezone: 'UTC' } }, /field of daily .* "timezone"/],
  [{ store: createKlondikeStore(), draw: 3 }, /^draw must be given to the store/],
  [{ store: react.createSpiderStore() }, /^store must be from this game's own create function/],
])('a mistake within a prop is named (%#)', (props, message) => {
  const onError = vi.fn();
  render(<Klondike {...(props as object)} reducedMotion onError={onError} />);
  expect(messagesOf(onError)).toEqual([expect.stringMatching(message)]);
  press('Space');
  expect(status()).toBe('Stock · 23 cards');
});

test("a numeric storageKey is that player's, and an unreadable one saves under nobody's", () => {
  for (const storageKey of [42, NaN]) {
    const props = { storageKey, reducedMotion: true, onError() {} } as object;
    const { unmount } = render(<Klondike {...props} />);
    press('Space');
    unmount();
  }
  expect(new Set(Object.keys(localStorage).map((key) => key.split(':')[1]))).toEqual(
    new Set(['42']),
  );
});

test.each([
  ['a key beside a store', () => ({ store: createKlondikeStore(), storageKey: 'ann' })],
  ['no adapter beside a store', () => ({ store: createKlondikeStore(), persistence: null })],
  ["another game's store", () => ({ store: react.createSpiderStore({ persistence: null }) })],
  ['a misspelt key', () => ({ storagekey: 'ann' })],
  ["a store's misspelt key", () => ({ store: createKlondikeStore({ storagekey: 'ann' }) })],
])("%s is reported, and no move goes into the default player's saves", (_, propsOf) => {
  const onError = vi.fn();
  const { unmount } = render(<Klondike reducedMotion onError={onError} {...propsOf()} />);
  press('Space');
  expect(status()).toBe('Stock · 23 cards');
  unmount();
  expect(onError.mock.calls[0][0].code).toBe('bad-value');
  expect(Object.values(localStorage).join()).not.toContain('"started":true');
});

test.each([
  ['the same mistake', () => 0, 1],
  ['a new mistake', (errors) => -errors, 40],
])('a host that renders %s for each report comes to rest', (_, dealAfter, reports) => {
  function Host() {
    const [errors, setErrors] = useState(0);
    const onError = () => setErrors((count) => count + 1);
    return <Klondike {...plain} title={`${errors}`} deal={dealAfter(errors)} onError={onError} />;
  }
  render(<Host />);
  expect(root().title).toBe(`${reports}`);
});

test('a store with no table reports at once, and a later table hears of it too', () => {
  const [onError, later] = [vi.fn(), vi.fn()];
  const store = createKlondikeStore({
    ...({ draw: 2, layout: {} } as object),
    persistence: null,
    onError,
  });
  expect(onError.mock.calls).toMatchObject([[{ code: 'bad-layout' }], [{ code: 'bad-value' }]]);
  render(<Klondike store={store} reducedMotion onError={later} />);
  expect(later.mock.calls).toEqual(onError.mock.calls);
  expect(onError).toHaveBeenCalledTimes(2);
});

test('without onError, a mistake goes to the console', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  render(<Klondike {...plain} deal={0} />);
  expect(logged.mock.calls).toEqual([[expect.any(RangeError)]]);
});

describe("a store's calls", () => {
  test.each([
    ['newGame', 24, /^options must be an object, but is 24/],
    ['newGame', { deal: NaN }, /^deal must be/],
    ['newGame', { dael: 24 }, /"dael"/],
    ['setSettings', 3, /^settings must be an object/],
    ['setSettings', { theme: 'pink' }, /^settings.theme must be/],
    ['run', 'shuffle', /^action must be the id of an action, but is "shuffle"/],
    ['run', null, /^action must be/],
    ['run', { toString: 1 }, /^action must be/],
    ['openGame', { type: 'deal', deal: 0 }, /^deal must be/],
    ['openGame', { type: 'deal', deal: 2, draw: 3 }, /"draw"/],
    ['openGame', { type: 'deal', deal: 2, options: { drow: 3 } }, /"drow"/],
    ['openGame', { type: 'daily', date: '2026-02-30' }, /2026-02-30/],
    ['openGame', null, /own, deal or daily/],
    ['resumeGame', 'gone', /one of unfinishedGames/],
    ['giveUpGame', undefined, /one of unfinishedGames/],
  ])('%s(%j) in an effect is reported, and the game stays', (name, argument, message) => {
    const onError = vi.fn();
    const store = createKlondikeStore({ deal: 1, persistence: null });
    store.getState().run('draw');
    function Host() {
      useEffect(() => store.getState()[name](argument), []);
      return <Klondike store={store} reducedMotion onError={onError} />;
    }
    render(<Host />);
    expect(messagesOf(onError)).toEqual([expect.stringMatching(message)]);
    expect(store.getState()).toMatchObject({ deal: 1, moveCount: 1 });
  });

  test('read text as it was meant', () => {
    const onError = vi.fn();
    const game = createKlondikeStore({ persistence: null, onError }).getState;
    game().setSettings({ draw: '3', clock: 'false' } as never);
    game().newGame({ deal: '24' });
    game().run(' Draw' as never);
    expect(game()).toMatchObject({ deal: 24, moveCount: 1, settings: { draw: 3, clock: false } });
    game().openGame({ type: 'Deal', deal: ' 7', options: null } as never);
    expect(game().source).toEqual({ type: 'deal', deal: 7 });
    expect(onError).not.toHaveBeenCalled();
  });
});

describe('<Solitaire>', () => {
  test.each([
    [{ options: { suits: 3 } }, 'options.suits must be 1, 2 or 4, but is 3'],
    [{ options: { siuts: 2 } }, 'A field of options must be suits, but is "siuts"'],
  ])('names a mistake in its options, and plays (%#)', (props, message) => {
    const onError = vi.fn();
    render(<Solitaire game={core.spider} {...plain} {...(props as object)} onError={onError} />);
    expect([messagesOf(onError), root().dataset.state]).toEqual([[message], 'playing']);
  });

  test('is empty without a game, and plays once it has one', () => {
    const onError = vi.fn();
    const table = (game) => <Solitaire game={game} {...plain} deal={24} onError={onError} />;
    expect(renderToString(table(undefined))).toBe('');
    const { rerender } = render(table(undefined));
    rerender(table('yukon'));
    rerender(table(core.klondike));
    expect(messagesOf(onError)).toEqual([
      'game must be made by defineSolitaire, but is undefined',
      'game must be made by defineSolitaire, but is "yukon"',
    ]);
    expect(card('KH')).toBeInTheDocument();
  });

  test('keeps the page up while a rule throws, and comes back when it stops', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onError = vi.fn();
    const wantedBy = vi.fn(() => JSON.parse('{'));
    const game = { ...core.convergence, table: { ...core.convergence.table, wantedBy } };
    const page = () => (
      <main>
        <Solitaire game={game} {...plain} assist={false} onError={onError} />
      </main>
    );
    const { rerender } = render(page());
    rerender(page());
    expect(screen.getByRole('main')).toBeEmptyDOMElement();
    expect(onError.mock.calls).toMatchObject([[{ code: 'game-failed' }]]);
    wantedBy.mockImplementation(() => undefined);
    rerender(page());
    expect(root()).toBeInTheDocument();
  });
});

describe('a selector that builds its answer', () => {
  test.each([
    ['a filtered list', (game) => game.actions.filter(({ enabled }) => enabled)],
    ['an object', ({ moveCount, phase }) => ({ moveCount, phase })],
    ['new objects in a list', (game) => game.actions.map(({ enabled }) => ({ enabled }))],
    ['a date', (game) => new Date(game.moveCount)],
  ])('follows the game with %s', (_, select) => {
    const store = createKlondikeStore({ deal: 1, persistence: null });
    function Host() {
      const selected = useSolitaire(store, (game) => select(game));
      return <Klondike store={store} reducedMotion keymap={{}} title={JSON.stringify(selected)} />;
    }
    expect(renderToString(<Host />)).toContain('title=');
    render(<Host />, { wrapper: StrictMode });
    const before = root().title;
    press('Space');
    expect(root().title).toBe(JSON.stringify(select(store.getState())));
    expect(root().title).not.toBe(before);
  });

  test('renders only when an entry changes, and follows a new selector', () => {
    const store = createKlondikeStore({ deal: 1, persistence: null });
    const seen = [];
    function Reader({ field }) {
      seen.push(useSolitaire(store, (game) => ({ [field]: game[field] })));
      return null;
    }
    const { rerender } = render(<Reader field="deal" />);
    act(() => store.getState().run('draw'));
    rerender(<Reader field="moveCount" />);
    expect(seen).toEqual([{ deal: 1 }, { moveCount: 1 }]);
  });
});
