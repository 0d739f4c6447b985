import { act, fireEvent, render, waitFor } from '@testing-library/react';
import * as core from 'klondike-core';
import { solve } from 'klondike-core/solver';
import * as library from 'klondike-react';
import type { ActionId, Messages } from 'klondike-react';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { GAMES } from '../games/testing/everyTable';
import { de } from './de';
import { es } from './es';
import { fr } from './fr';

const PATIENCE = { timeout: 60_000, interval: 10 };

const DIALOGS = ['settings', 'statistics', 'help', 'chooseDeal', 'actions'] as const;

const todaysWin = solve(core.klondike.deal(core.klondike.dailyDeal('2026-12-27'))).moves;

const LABELS = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];

/** Every text and label on the page, the live region's included. */
function textsOnPage() {
  const texts: string[] = [];
  const walker = document.createTreeWalker(document.body);
  for (let node; (node = walker.nextNode());) {
    if (node instanceof Text && node.parentElement.localName !== 'style') texts.push(node.data);
    else if (node instanceof Element)
      texts.push(...LABELS.map((name) => node.getAttribute(name) ?? ''));
  }
  return texts;
}

/** Visits every part of the table, and returns all that it showed or said. */
async function tour(messages?: Messages) {
  const texts = new Set<string>();
  const look = () => textsOnPage().forEach((text) => texts.add(text));

  function open(options: object, name: keyof typeof GAMES = 'klondike') {
    const [Game, createStore] = GAMES[name];
    const store = createStore({ persistence: null, assist: true, ...options });
    const table = (paused: boolean) => (
      <Game store={store} messages={messages} paused={paused} hand="right" reducedMotion />
    );
    const { rerender, unmount } = render(table(false));
    const step = (action: () => unknown) => {
      act(() => void action());
      look();
    };
    const until = async (check: () => unknown) => {
      await waitFor(check, PATIENCE);
      look();
    };
    const run = (id: ActionId) => step(() => store.getState().run(id));
    look();
    return {
      game: store.getState,
      step,
      until,
      run,
      close: unmount,
      pause: () => step(() => rerender(table(true))),
      keys(keys: string) {
        for (const key of keys.split(' ')) {
          step(() => fireEvent.keyDown(document.querySelector('[data-game]')!, { key }));
        }
      },
      async ask(id: ActionId) {
        run(id);
        await until(() => expect(store.getState().status).toMatch(/…$/));
        await until(() => expect(store.getState().status).not.toMatch(/…$/));
      },
      async dialog(id: ActionId) {
        run(id);
        await until(() => expect(document.querySelector('[role=dialog]')).not.toBeNull());
      },
      type: (value: string) =>
        step(() => fireEvent.change(document.querySelector('input')!, { target: { value } })),
    };
  }

  // The daily deal shows its date, and most months have a short name that two languages share.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-12-26T23:59Z') });
  const play = open({ deal: 24 });
  play.keys('ArrowRight ArrowRight 5 Enter 4 Enter ArrowUp Enter Escape u r 7 Enter Enter t t n x');
  play.step(() => Array.from({ length: 22 }, () => play.game().run('draw')));
  for (let draws = 0; draws < 3; draws++) play.run('draw');
  const piles = [...Object.keys(play.game().position.piles), 'nowhere'];
  play.step(() => {
    for (const from of piles) {
      for (const to of piles) {
        for (const count of [1, 2]) {
          if (play.game().play({ from, to, count }).ok) play.game().undo();
          texts.add(play.game().status);
        }
      }
    }
  });
  play.step(() => play.game().setSettings({ draw: 3 }));
  for (const id of ['settings', 'statistics', 'help', 'actions'] as const) await play.dialog(id);
  play.type('###');
  await play.dialog('chooseDeal');
  play.type('0');
  play.step(() => fireEvent.keyDown(document.querySelector('input')!, { key: 'Enter' }));
  play.keys('Escape n Enter');
  play.run('draw');
  play.run('daily');
  play.pause();
  play.close();

  const win = open({ layout: oneMoveFromTheFinish, defaultSettings: { showVerdict: true } });
  await win.ask('verdict');
  await win.ask('hint');
  win.step(() => win.game().play({ from: 'waste', to: 'foundation-4', count: 1 }));
  expect(win.game().phase).toBe('won');
  await win.until(() => expect(document.querySelector('.kl-result')).not.toBeNull());
  await win.dialog('statistics');
  win.close();

  const fair = open({ deal: 24, scoring: 'standard', defaultSettings: { hints: 'fair' } });
  await fair.ask('hint');
  await fair.dialog('help');
  fair.close();

  // A daily game is left at midnight, offered the next day, and won.
  const saves = new Map<string, string>();
  const persistence = {
    getItem: (key: string) => saves.get(key) ?? null,
    setItem: (key: string, value: string) => void saves.set(key, value),
  };
  const evening = open({ deal: 'daily', persistence });
  evening.run('draw');
  await evening.game().flush();
  evening.close();
  vi.setSystemTime('2026-12-27T00:01Z');
  const morning = open({ deal: 'daily', persistence });
  act(() => todaysWin.forEach((move) => morning.game().play(move)));
  await morning.until(() => expect(document.querySelector('.kl-next')).not.toBeNull());
  await morning.dialog('calendar');
  await morning.dialog('statistics');
  morning.close();
  vi.useRealTimers();

  // A backup brings in a second game, which is offered, passed over and then listed.
  const [here, away] = [library.createMemoryAdapter(), library.createMemoryAdapter()];
  const elsewhere = open({ deal: 24, persistence: away });
  elsewhere.run('draw');
  elsewhere.close();
  const choice = open({ deal: 24, persistence: here });
  choice.run('draw');
  await act(async () =>
    library.importData(await library.exportData({ persistence: away }), { persistence: here }),
  );
  choice.run('draw');
  choice.run('keepCopy');
  await choice.dialog('unfinished');
  for (const button of ['last', 'first']) {
    choice.step(() =>
      fireEvent.click(document.querySelector(`.kl-unfinished button:${button}-child`)!),
    );
  }
  choice.close();

  // This one move throws a winnable deal away.
  const loss = open({ deal: 365, draw: 3 });
  loss.step(() => loss.game().play({ from: 'tableau-4', to: 'tableau-5', count: 1 }));
  await loss.ask('verdict');
  await loss.dialog('review');
  await loss.until(() => expect(document.querySelector('.kl-review-progress')).toBeNull());
  await loss.ask('rewind');
  expect(loss.game().moveCount).toBe(0);
  loss.close();

  const fail = () => Promise.reject(new Error());
  const unloaded = open({ persistence: { getItem: fail, setItem: fail } });
  await unloaded.until(() => expect(unloaded.game().saveState).toBe('load-failed'));
  unloaded.run('playUnsaved');
  unloaded.close();

  const damaged = open({ persistence: { getItem: () => '{', setItem: () => {} } });
  await damaged.until(() => expect(damaged.game().phase).toBe('playing'));
  damaged.close();

  for (const name of Object.keys(GAMES)) {
    const table = open({ deal: 24, ...(name === 'klondike' && { scoring: 'vegas' }) }, name);
    table.keys('Enter ArrowRight Enter Escape 1 Enter 2 Enter Escape');
    // Each kind of pile is refused once by the last pile of each other kind.
    const ids = Object.keys(table.game().position.piles);
    const lasts = Object.values(Object.fromEntries(ids.map((id) => [id.split('-')[0], id])));
    for (const from of lasts) {
      for (const to of lasts) table.step(() => table.game().play({ from, to, count: 2 }));
    }
    for (let moves = 0; moves < 6; moves++) {
      const legal = core[name].legalMoves(table.game().position);
      const move = legal.find((each) => each.with) ?? legal.at(moves % 2 ? -1 : 0);
      if (move) table.step(() => table.game().play(move));
    }
    table.run('draw');
    table.step(() => table.game().newGame({ deal: 1 }));
    for (const id of DIALOGS) await table.dialog(id);
    table.close();
  }

  return [...texts];
}

const wordsOf = (texts: string[]) =>
  new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}{2,}/gu),
  );

let inEnglish: string[];

beforeAll(async () => {
  inEnglish = await tour();
}, 240_000);

test.each([
  'Fits on Pile 4',
  'Undone:',
  'Turned the waste over',
  'the colours must alternate',
  'Give up this game?',
  'Set by this app',
  'From the next deal',
  'Fewest moves',
  'Hints come from a solver',
  'No action matches',
  'Type a whole number',
  'Back to my game',
  'Paused',
  'Hint:',
  'can still be won',
  "can't be won from here",
  'Back 1 move',
  'With help',
  'Play without saving',
  'Not saved',
  'A damaged save',
  'Dealt ',
  'Removed ',
  'Row 7 card 7',
  'Score 499',
  'two foundations',
  'Chance of winning',
  'A card home earns',
  "haven't finished the daily deal",
  'Next daily deal in',
  'December 26, 2026, unfinished',
  'Reset the balance',
  'Recent games',
  'Try from here',
  'on this device',
  'The other is kept',
  '1\u00a0move\u00a0in',
  'No other game is unfinished',
])('the tour comes across "%s"', (text) => {
  expect(inEnglish.some((each) => each.includes(text))).toBe(true);
});

const NAMES = 'cheery chimp convergence klondike spider tripeaks vegas';

// Beside names, these are words of that language too, or are printed on its keyboards.
describe.each([
  ['German', de, `${NAMES} freecell an esc hand in so`],
  ['Spanish', es, `${NAMES} as ctrl esc has no`],
  ['French', fr, `${NAMES} freecell as ctrl points second suit`],
])('%s', (_, locale, shared) => {
  let translated: string[];
  beforeAll(async () => void (translated = await tour(locale)), 240_000);

  test('shows and speaks no English word, in any game', () => {
    const english = wordsOf(inEnglish);
    const inBoth = [...wordsOf(translated)].filter((word) => english.has(word));
    expect(inBoth.filter((word) => !shared.split(' ').includes(word))).toEqual([]);
  });

  test("sets the table's language, for a screen reader's voice", () => {
    const { container } = render(<library.Pyramid messages={locale} persistence={null} />);
    expect(container.firstChild).toHaveAttribute('lang', locale.locale);
  });
});

test('plurals follow the language, and in French zero is singular', () => {
  expect([2, 1, 0].map((left) => fr.drew(['as de pique'], left).split('. ')[1])).toEqual([
    'Il reste 2 cartes',
    'Il reste 1 carte',
    'Il reste 0 carte',
  ]);
  expect([de.won(1, '0:05'), de.won(1200, '0:05')]).toEqual([
    'In 1 Zug gewonnen, Zeit 0:05',
    'In 1.200 Zügen gewonnen, Zeit 0:05',
  ]);
});
