import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { TriPeaks, createTriPeaksStore } from 'klondike-react';
import { describe, expect, test } from 'vitest';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { press, renderKlondike, root } from '../testing/renderTable';

async function choose(typed: string) {
  press('Mod+k');
  await screen.findByRole('combobox', {}, { timeout: 60_000 });
  await userEvent.keyboard(`${typed}{Enter}`);
}

describe('the action list', () => {
  test('is filtered by typing, which plays no card, and runs the first match', async () => {
    const { game } = renderKlondike();
    press('Space', 'Space');
    await choose('und');
    expect(game().moveCount).toBe(1);
    expect(root()).toHaveFocus();
  });

  test('shows keys, skips what is disabled, and says when nothing matches', async () => {
    renderKlondike();
    await choose('zzz');
    expect(screen.getByText('No action matches')).toBeInTheDocument();
    await userEvent.clear(screen.getByRole('combobox'));
    await userEvent.keyboard('{ArrowDown}');
    expect(screen.getByRole('option', { selected: true })).toHaveTextContent('New game N');
  });
});

describe('the settings', () => {
  test('are seeded by defaults, locked by props, and saved', async () => {
    const options = {
      persistence: undefined,
      defaultSettings: { draw: 3, theme: 'wine' },
    } as const;
    const first = renderKlondike(options, { hand: 'left' });
    await choose('settings');
    expect(screen.getByRole('radio', { name: '3' })).toBeChecked();
    expect(screen.getByRole('radio', { name: 'Left' })).toBeDisabled();
    await userEvent.click(screen.getByRole('radio', { name: 'Paper' }));
    await userEvent.click(screen.getByRole('radio', { name: '1' }));
    await userEvent.click(screen.getByRole('switch', { name: 'One tap sends a card' }));
    expect(screen.getByText('From the next deal')).toBeInTheDocument();
    first.unmount();

    const { game, setProps } = renderKlondike(options);
    expect(game().settings).toMatchObject({ theme: 'paper', draw: 1, oneTap: true, hand: 'right' });
    setProps({ theme: 'midnight' });
    expect(root()).toHaveAttribute('data-theme', 'midnight');
  });
});

describe('choosing a deal', () => {
  test.each([
    ['24', 24],
    ['#1,234', 1234],
    [' 1 234 567 ', 1_234_567],
  ])('reads %j', async (typed, deal) => {
    const { game } = renderKlondike();
    await choose('choose');
    await userEvent.keyboard(`${typed}{Enter}`);
    expect(game().deal).toBe(deal);
    expect(root()).toHaveFocus();
  });

  test('explains what it cannot read, and keeps the game', async () => {
    const { game } = renderKlondike();
    await choose('choose');
    await userEvent.keyboard('1.5{Enter}');
    expect(screen.getByRole('textbox')).toHaveAccessibleDescription(/whole number from 1/);
    expect(game().deal).toBe(1);
  });
});

test('Settings has three groups, and leaves out what would change nothing', async () => {
  const rows = (name) =>
    [...screen.getByRole('group', { name }).querySelectorAll('.kl-setting > span:first-child')].map(
      ({ firstChild }) => firstChild.textContent,
    );
  const store = createTriPeaksStore({ persistence: null });
  const table = (props) => <TriPeaks store={store} reducedMotion {...props} />;
  const { rerender } = render(table({}));
  act(() => store.getState().run('settings'));
  await screen.findByRole('dialog', { name: 'Settings' });
  expect(['Game', 'Look', 'Play'].map(rows)).toEqual([
    ['Difficulty', 'Winnable deals only'],
    ['Theme', 'Deck', 'Card back', 'Large print'],
    ['Hand', 'Show the clock', 'Sound'],
  ]);

  rerender(
    table({
      actions: { newGame: false },
      deck: { face: ({ id }) => `/${id}.png`, back: '/back.png' },
    }),
  );
  expect(screen.queryByRole('group', { name: 'Game' })).toBeNull();
  expect(rows('Look')).toEqual(['Theme', 'Large print']);
});

test('restart asks, and deals the same cards', async () => {
  const { game } = renderKlondike();
  const start = game().position;
  press('Space');
  await choose('restart');
  press('Enter');
  expect(game()).toMatchObject({ position: start, moveCount: 0, deal: 1 });
});

test('statistics are kept for each draw, and give each figure once', async () => {
  const { call } = renderKlondike(
    { layout: oneMoveFromTheFinish, defaultSettings: { draw: 3 } },
    { reducedMotion: true },
  );
  const textsOf = (elements: Iterable<Element>) => [...elements].map((each) => each.textContent);
  const tables = () =>
    screen
      .getAllByRole('table')
      .map((table) =>
        [...table.querySelectorAll('tr')].map((row) => textsOf(row.children).join(' ').trim()),
      );
  const tiles = () => textsOf(screen.getByRole('dialog').querySelectorAll('.kl-tiles > *'));
  press('l', 'Enter', 'Enter');
  await choose('stat');
  expect(tiles()).toEqual(['Played1', 'Streak1', 'Best time–', 'Daily streak0']);
  // A layout sets no best.
  expect(tables()).toEqual([
    ['Draw 3', 'Won 1', 'Won with help 0', 'Best streak 1', 'Fewest moves –'],
  ]);

  press('Escape');
  call((game) => game.setSettings({ draw: 1 }));
  call((game) => game.newGame());
  await choose('stat');
  expect(tiles()).toContain('Played0');
  expect(tables()).toEqual([
    ['Draw 1', 'Won 0', 'Won with help 0', 'Best streak 0', 'Fewest moves –'],
    [
      'Draw 3',
      'Played 1',
      'Won 1',
      'Won with help 0',
      'Streak 1',
      'Best streak 1',
      'Best time –',
      'Fewest moves –',
    ],
  ]);
});
