import { act, fireEvent, render, screen } from '@testing-library/react';
import {
  Rules,
  Solitaire,
  acesUp,
  blackHole,
  createMemoryAdapter,
  createSolitaireStore,
  golf,
  klondike,
  laBelleLucie,
  withHouseRules,
  type SolitaireGame,
} from 'klondike-react';
import { expect, test } from 'vitest';
import { press, root } from './testing/renderTable';

const openKlondike = withHouseRules(klondike, {
  name: 'open-klondike',
  options: { draw: [3] },
  piles: { tableau: { land: Rules.downInAlternatingColours } },
});

function open(game: SolitaireGame, persistence = createMemoryAdapter()) {
  const store = createSolitaireStore(game, { deal: 7, persistence });
  const { unmount } = render(<Solitaire game={game} store={store} reducedMotion />);
  return { state: store.getState, unmount };
}

test('a house rule is saved apart from the game that it changes', () => {
  const persistence = createMemoryAdapter();
  const first = open(openKlondike, persistence);
  press('Space');
  first.unmount();

  const original = open(klondike, persistence);
  expect(original.state().position.piles.waste).toHaveLength(0);
  original.unmount();
  expect(open(openKlondike, persistence).state().position.piles.waste).toHaveLength(3);
});

test('an option with one value is left out of Settings', async () => {
  const { state } = open(openKlondike);
  act(() => state().run('settings'));
  await screen.findByRole('radiogroup', { name: 'Scoring' });
  expect(screen.queryByRole('radiogroup', { name: /draw/i })).toBeNull();
});

test.each([
  [golf, 3],
  [acesUp, 1],
  [laBelleLucie, 1],
])('a held key on the stock of $0.name makes $1 of three draws', (game, draws) => {
  for (const key of [' ', 'Enter']) {
    const { state, unmount } = open(game);
    for (const repeat of [false, true, true]) fireEvent.keyDown(root(), { key, repeat });
    expect(state().moveCount).toBe(draws);
    unmount();
  }
});

test('a game whose progress cannot be told shows none', () => {
  const { unmount } = open(golf);
  expect(screen.getByRole('progressbar')).toHaveProperty('max', 35);
  unmount();
  open(withHouseRules(golf, { name: 'ours', isWon: ({ piles }) => piles.waste!.length > 40 }));
  expect(screen.queryByRole('progressbar')).toBeNull();
});

test('the keys for more than ten columns are listed as far as the digits go', async () => {
  open(blackHole);
  press('?');
  expect(await screen.findAllByText('1–0')).not.toHaveLength(0);
});
