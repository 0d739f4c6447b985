import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { Klondike, createKlondikeStore, type ActionId, type Messages } from 'klondike-react';
import type { KlondikeStoreOptions } from 'klondike-react';
import { beforeAll, expect, test } from 'vitest';
import { lastCardInTheWaste } from '../layouts';
import { french } from './french';

const PATIENCE = { timeout: 60_000 };

/** Every text and label on the page, the live region's included. */
function textsOnPage() {
  return [...document.body.querySelectorAll(':not(style)')].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
    ...['aria-label', 'title', 'placeholder', 'alt'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  ]);
}

/** Visits every part of the table, and returns all that it showed or said. */
async function tour(messages?: Messages) {
  const texts = new Set<string>();
  const look = () => textsOnPage().forEach((text) => texts.add(text));

  function open(options: KlondikeStoreOptions) {
    const store = createKlondikeStore({ persistence: null, assist: true, ...options });
    const table = (paused: boolean) => (
      <Klondike store={store} messages={messages} paused={paused} hand="right" reducedMotion />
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
          step(() => fireEvent.keyDown(screen.getByRole('application'), { key }));
        }
      },
      async ask(id: ActionId) {
        run(id);
        await until(() => expect(store.getState().status).toMatch(/…$/));
        await until(() => expect(store.getState().status).not.toMatch(/…$/));
      },
      async dialog(id: ActionId) {
        run(id);
        await until(() => screen.getByRole('dialog'));
      },
      type: (role: string, value: string) =>
        step(() => fireEvent.change(screen.getByRole(role), { target: { value } })),
    };
  }

  const play = open({ deal: 24 });
  play.keys('ArrowRight ArrowRight 5 Enter 4 Enter ArrowUp Enter Escape u r 7 Enter Enter t t n x');
  for (let draws = 0; draws < 25; draws++) play.run('draw');
  const piles = [...Object.keys(play.game().position.piles), 'nowhere'];
  for (const from of piles) {
    for (const to of piles) {
      for (const count of [1, 2]) {
        act(() => void (play.game().play({ from, to, count }).ok && play.game().undo()));
        texts.add(play.game().status);
      }
    }
  }
  play.step(() => play.game().setSettings({ draw: 3 }));
  for (const id of ['settings', 'statistics', 'help', 'actions'] as const) await play.dialog(id);
  play.type('combobox', '###');
  await play.dialog('chooseDeal');
  play.type('textbox', '0');
  play.step(() => fireEvent.keyDown(screen.getByRole('textbox'), { key: 'Enter' }));
  play.keys('Escape n Enter');
  play.run('daily');
  play.pause();
  play.close();

  const win = open({ layout: lastCardInTheWaste, defaultSettings: { showVerdict: true } });
  await win.ask('verdict');
  await win.ask('hint');
  win.step(() => win.game().play({ from: 'waste', to: 'foundation-2', count: 1 }));
  expect(win.game().phase).toBe('won');
  win.close();

  // This one move throws a winnable deal away.
  const loss = open({ deal: 365, draw: 3 });
  loss.step(() => loss.game().play({ from: 'tableau-4', to: 'tableau-5', count: 1 }));
  await loss.ask('verdict');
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
let inFrench: string[];

beforeAll(async () => {
  inEnglish = await tour();
  inFrench = await tour(french);
}, 120_000);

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
])('the tour comes across "%s"', (text) => {
  expect(inEnglish).toContainEqual(expect.stringContaining(text));
});

test('no English word is shown or spoken', () => {
  const english = wordsOf(inEnglish);
  // "Ctrl" is on French keyboards too, and "as" is the ace.
  expect([...wordsOf(inFrench)].filter((word) => english.has(word)).sort()).toEqual(['as', 'ctrl']);
});

test('plurals follow French, in which zero is singular', () => {
  for (const left of ['2 cartes.', '1 carte.', '0 carte.']) {
    expect(inFrench).toContainEqual(expect.stringContaining(`Il reste ${left}`));
  }
});
