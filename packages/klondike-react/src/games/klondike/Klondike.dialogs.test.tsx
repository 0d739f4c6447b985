import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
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

test('restart asks, and deals the same cards', async () => {
  const { game } = renderKlondike();
  const start = game().position;
  press('Space');
  await choose('restart');
  press('Enter');
  expect(game()).toMatchObject({ position: start, moveCount: 0, deal: 1 });
});

test('statistics are kept for each draw', async () => {
  renderKlondike({ layout: oneMoveFromTheFinish, draw: 3 }, { reducedMotion: true });
  press('l', 'Enter', 'Enter');
  await choose('stat');
  const cells = (name: RegExp) =>
    within(screen.getByRole('row', { name }))
      .getAllByRole('cell')
      .map((cell) => cell.textContent);
  expect(cells(/^Played/)).toEqual(['0', '1']);
  expect(cells(/^Best streak/)).toEqual(['0', '1']);
  // A layout sets no best.
  expect(cells(/^Fewest/)).toEqual(['–', '–']);
});
