import { act, render, screen } from '@testing-library/react';
import * as library from 'klondike-react';
import { Rules, Solitaire, createSolitaireStore, withHouseRules } from 'klondike-react';
import { describe, expect, test } from 'vitest';
import { klondike, pyramid } from 'klondike-core';
import { cardName } from '../cards/cardName';
import { de } from '../locales/de';
import { es } from '../locales/es';
import { fr } from '../locales/fr';
import { press, root, spoken, status } from './testing/renderTable';

const { acesUp, blackHole, canfield, fortyThieves, golf, laBelleLucie, scorpion } = library;

function open(game, messages?: library.Messages, options = {}) {
  const store = createSolitaireStore(game, { persistence: null, deal: 1, ...options });
  render(<Solitaire game={game} store={store} messages={messages} reducedMotion />);
  const play = (from: string, to: string, count = 1) =>
    act(() => void store.getState().play({ from, to, count }));
  const run = (id: library.ActionId) => act(() => void store.getState().run(id));
  return { play, run, state: store.getState };
}

const labelOf = (pile: string) =>
  root().querySelector(`[data-pile="${pile}"]`).getAttribute('aria-label');
// The first one waits for two modules to be compiled.
const dialog = () => screen.findByRole('dialog', {}, { timeout: 15_000 });
const progress = () => root().querySelector('progress').getAttribute('aria-label');
const drawLabel = (state) => state().actions.find(({ id }) => id === 'draw').label;

describe.each([
  ['English', undefined, 0],
  ['German', de, 1],
  ['Spanish', es, 2],
  ['French', fr, 3],
])('in %s', (_, locale, language) => {
  test.each([
    [
      library.yukon,
      'foundation-2',
      ['Hearts foundation', 'Zielstapel Herz', 'Base de corazones', 'Fondation cœur'],
    ],
    [
      fortyThieves,
      'foundation-5',
      ['Spades foundation 2', 'Zielstapel Pik 2', 'Base de picas 2', 'Fondation pique 2'],
    ],
    [blackHole, 'fan-17', ['Fan 17', 'Fächer 17', 'Abanico 17', 'Éventail 17']],
    [blackHole, 'hole', ['Hole', 'Loch', 'Agujero', 'Trou']],
    [laBelleLucie, 'stock', ['Redeal', 'Mischen', 'Barajar', 'Redistribuer']],
  ])('a pile is named by its rules (%#)', (game, pile, names) => {
    open(game, locale);
    expect(labelOf(pile).split(/\s?:/)[0]).toBe(names[language]);
  });
});

test('a title is not translated, and How to play is', async () => {
  open(library.bakersGame, de).run('help');
  expect(root()).toHaveAccessibleName("Baker's Game");
  expect(await dialog()).toHaveTextContent('Baue die Spalten abwärts');
});

test('a game that plays to the waste speaks of no home and no redeals', () => {
  const { play, run, state } = open(golf);
  expect([labelOf('stock'), progress()]).toEqual(['Stock: 16 face down', 'Cards cleared']);
  expect(root()).toHaveAccessibleDescription(/picks up and drops a card/);
  play('tableau-1', 'tableau-2');
  expect(status()).toBe('Cards go only onto the waste');
  play('waste', 'tableau-2');
  expect(status()).toMatch(/can't be taken from there$/);
  const legal = golf.legalMoves(state().position).map(({ from }) => from);
  play(
    ['tableau-1', 'tableau-2', 'tableau-3'].find((pile) => !legal.includes(pile)),
    'waste',
  );
  expect(spoken()).toMatch(/isn't one rank above or below \w+ of \w+\.$/);
  for (let draws = 0; draws <= 16; draws++) run('draw');
  expect(spoken()).toContain('You go through the stock only once');
});

test('a reshuffle is spoken once, with the redeals that are left', () => {
  const { run, state } = open(laBelleLucie);
  expect([drawLabel(state), labelOf('stock')]).toEqual(['Redeal', 'Redeal: 2 left']);
  const home = (move) => move.to.startsWith('f');
  act(
    () =>
      void state().play(
        laBelleLucie
          .legalMoves(state().position)
          .find((move) => home(move) && move.from !== 'stock'),
      ),
  );
  run('draw');
  expect(spoken()).toBe('Shuffled and dealt again. 1 redeal left.');
  run('draw');
  run('draw');
  expect(labelOf('stock')).toBe('Redeal: none left');
  expect(spoken()).toBe('No redeals are left.');
});

test("the status line calls the redeal's place what it is", () => {
  open(laBelleLucie);
  for (let steps = 0; steps < 24 && !status().startsWith('Redeal'); steps++) press('ArrowLeft');
  expect(status()).toBe('Redeal · 2 left');
});

test('a base rank and a reserve are spoken', () => {
  const leavesSpace = ({ from }) => from.startsWith('tableau');
  const deal = [1, 2, 3, 4, 5, 6].find((each) =>
    canfield.legalMoves(canfield.deal(each)).some(leavesSpace),
  );
  const { play, state } = open(canfield, undefined, { deal });
  const { piles } = state().position;
  const base = cardName(piles['foundation-1'][0]).split(' ')[0];
  expect(labelOf('foundation-4')).toMatch(
    new RegExp(`^Foundation 4: empty, starts with an? ${base}$`),
  );
  const { from, to } = canfield.legalMoves(state().position).find(leavesSpace);
  play(from, to);
  const filler = cardName(piles.reserve.at(-1));
  expect(spoken()).toContain(`. Moved ${filler} from Reserve to Column ${from.at(-1)}. Uncovered `);
});

test('a stock that deals says so', () => {
  const { run, state } = open(scorpion);
  expect([drawLabel(state), progress()]).toEqual(['Deal cards', 'Cards in order']);
  run('draw');
  run('draw');
  expect(status()).toBe('No cards are left to deal');
});

test('a discard pile is no home', () => {
  open(acesUp);
  expect(progress()).toBe('Cards discarded');
});

test('a run that is out of suit is refused as such', () => {
  open(library.bakersGame).play('tableau-1', 'tableau-2', 5);
  expect(status()).toMatch(/don't follow it in suit$/);
});

test('French gives the fan and the hole their own articles', () => {
  expect(fr.advice('roi', 0, 'Éventail 2', 'Trou')).toBe('roi, de l’éventail 2 au trou');
});

test('overlapping cards are named by their rows', () => {
  open(withHouseRules(pyramid, { name: 'my-pyramid' }), de);
  expect(labelOf('pyramid-23')).toMatch(/^Reihe 7 Karte 2:/);
});

test.each([
  [{}, undefined, 'Draw 3 · Standard', /A card home earns 10/],
  [{}, de, '3 ziehen · Normal', /bringt 10 Punkte/],
  [{ scoring: Rules.score({ start: 0, points: () => 1 }) }, undefined, 'Draw 3', /^(?!.*earns)/],
])(
  'a house rule keeps the words of the options that it keeps (%#)',
  async (changes, locale, variant, help) => {
    const game = withHouseRules(klondike, { name: 'mine', ...changes });
    open(game, locale, { options: { draw: 3, scoring: 'standard' } }).run('help');
    expect(root().querySelector('.kl-heading')).toHaveTextContent(variant);
    expect(await dialog()).toHaveTextContent(help);
  },
);

test.each([
  [{ actions: { draw: 'More' } }, 'More'],
  [{ byRule: { deal: 'Give' } }, 'Give'],
  [de, 'Austeilen'],
  [{ ...de, games: { scorpion: { actions: { draw: 'Geben' } } } }, 'Geben'],
])("a host's words win over those of the rules (%#)", (messages, label) => {
  expect(drawLabel(open(scorpion, messages).state)).toBe(label);
});
