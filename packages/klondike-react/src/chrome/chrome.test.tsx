import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import * as library from 'klondike-react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { oneMoveFromTheFinish } from '#core/testing/situations';
import { press, renderKlondike, root, status } from '../games/testing/renderTable';

const PATIENCE = { timeout: 60_000 };
const still = { reducedMotion: true };
const LAST_MOVE = { from: 'waste', to: 'foundation-4', count: 1 };

afterEach(() => vi.restoreAllMocks());

async function openMenu() {
  await userEvent.click(screen.getByRole('button', { name: 'Actions' }));
  return screen.findByRole('listbox', {}, PATIENCE);
}
const labelsIn = (menu: HTMLElement) => [...menu.children].map((row) => row.textContent.trim());

describe('the menu', () => {
  test('holds what can be done and has no button, with no search box and no keys', async () => {
    renderKlondike({}, { actions: { chooseDeal: false, daily: false } });
    expect(labelsIn(await openMenu())).toEqual([
      'Statistics',
      'Settings',
      'How to play',
      'Restart this deal',
      'Hide the clock',
    ]);
    expect(root().querySelector('input, kbd')).toBeNull();
  });

  test('is walked by arrows, and becomes the full list when the player types', async () => {
    renderKlondike();
    await openMenu();
    await userEvent.keyboard('{ArrowRight}');
    expect(screen.getByRole('option', { selected: true })).toHaveTextContent('Calendar');
    await userEvent.keyboard('ne');
    expect(screen.getByRole('combobox')).toHaveValue('ne');
    expect(screen.getByRole('option', { selected: true })).toHaveTextContent('New game N');
  });
});

test('key hints appear at the first key, and stay when the mouse is used', async () => {
  renderKlondike();
  const undo = screen.getByRole('button', { name: 'Undo' });
  expect(undo.querySelector('kbd')).toBeNull();
  press('Space');
  await userEvent.click(undo);
  expect(undo.querySelector('kbd')).toHaveTextContent('U');
});

test('the panel counts wins only once there is one, and shows a score only where one is kept', () => {
  const { call, unmount } = renderKlondike({ layout: oneMoveFromTheFinish }, still);
  const panel = () => root().querySelector('.kl-panel dl');
  expect(panel()).toHaveTextContent(/^Moves0Time0:00$/);
  call((game) => game.play(LAST_MOVE));
  expect(panel()).toHaveTextContent('Won1 of 1');
  unmount();
  renderKlondike({ scoring: 'vegas' });
  expect(panel()).toHaveTextContent(/^Score-52Moves0/);
  expect(screen.getByText('Deal #1 · Draw 1 · Vegas · Passes 1')).toBeInTheDocument();
});

test("the figures go on changing after a browser's translation has replaced their text", () => {
  renderKlondike({}, still);
  const walker = document.createTreeWalker(root().querySelector('.kl-main')!, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
  press('Space', 'Space');
  expect(screen.getByText('Moves').closest('div')).toHaveTextContent('Moves2');
  expect(status()).toBe('Stock · 22 cards');
});

test('Escape closes a dialog after Tab has left it', async () => {
  renderKlondike();
  render(<input aria-label="after" />);
  await openMenu();
  await userEvent.tab();
  expect(screen.getByLabelText('after')).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(screen.getByLabelText('after')).toHaveFocus();
});

test("Enter on the lost game's prompt rewinds, and picks no card up", async () => {
  const { call, game } = renderKlondike({ deal: 365, draw: 3, assist: true }, still);
  call((state) => state.play({ from: 'tableau-4', to: 'tableau-5', count: 1 }));
  call((state) => state.run('verdict'));
  await screen.findByText('Back to the last winnable position', {}, PATIENCE);
  press('Enter');
  await waitFor(() => expect(status()).toMatch(/^Back 1 move/), PATIENCE);
  expect(game().moveCount).toBe(0);
});

describe('slots', () => {
  test('show the panel and the win, and typing in them plays nothing', async () => {
    const slots = {
      panel: <img alt="Logo" />,
      result: ({ moveCount }) => <input aria-label={`Name for ${moveCount} moves`} />,
    };
    const { call, game } = renderKlondike({ layout: oneMoveFromTheFinish }, { ...still, slots });
    expect(screen.getByAltText('Logo')).toBeInTheDocument();
    call((state) => state.play(LAST_MOVE));
    await userEvent.type(screen.getByLabelText('Name for 13 moves'), 'Ann t{Enter}');
    expect(screen.getByLabelText('Name for 13 moves')).toHaveValue('Ann t');
    expect(game()).toMatchObject({ phase: 'won', settings: { clock: true } });
  });

  test('that throw are reported, and the result still shows', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const onError = vi.fn();
    const Broken = () => {
      throw new Error('broken');
    };
    const props = { ...still, onError, slots: { panel: <Broken />, result: Broken } };
    const { call } = renderKlondike({ layout: oneMoveFromTheFinish }, props);
    call((state) => state.play(LAST_MOVE));
    await waitFor(() => expect(onError).toHaveBeenCalledTimes(2));
    expect(onError.mock.calls.map(([{ code }]) => code)).toEqual(['slot-failed', 'slot-failed']);
    const result = screen.getByRole('group', { name: 'You won!' });
    fireEvent.click(within(result).getByRole('button', { name: 'New game' }));
    expect(root()).not.toHaveAttribute('data-state', 'won');
  });

  test('that threw are tried again in the next game', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    let isBroken = true;
    const Logo = () => {
      if (isBroken) throw new Error('broken');
      return <img alt="Logo" />;
    };
    const { call } = renderKlondike({}, { ...still, onError() {}, slots: { panel: <Logo /> } });
    isBroken = false;
    expect(screen.queryByAltText('Logo')).toBeNull();
    call((state) => state.run('newGame'));
    expect(screen.getByAltText('Logo')).toBeInTheDocument();
  });
});

describe('How to play', () => {
  async function helpOf(Game, createStore, messages?: library.Messages) {
    const store = createStore({ persistence: null });
    render(<Game store={store} messages={messages} />);
    act(() => store.getState().run('help'));
    return screen.findByRole('document', { name: 'How to play' }, PATIENCE);
  }

  test("gives Convergence's win, tie and run limit, and speaks of no face-down card", async () => {
    const help = await helpOf(library.Convergence, library.createConvergenceStore);
    expect(help).toHaveTextContent(/You win when.*fits both, and goes up.*one card more than/);
    expect(help).not.toHaveTextContent(/face.down|\[/);
    expect(help.querySelectorAll('.kl-picture')).toHaveLength(4);
  });

  test("draws a host's pictures, and keeps the rest of its rules as text", async () => {
    const rules = '[#/7H > _] <b>Move</b>\n\nThe end';
    const help = await helpOf(library.Klondike, library.createKlondikeStore, { rules });
    expect([...help.querySelectorAll('p')].map((p) => p.textContent)).toEqual([
      '<b>Move</b>',
      'The end',
    ]);
    expect(help.querySelectorAll('.kl-mini')).toHaveLength(3);
    expect(help.querySelectorAll('.kl-hearts')).toHaveLength(1);
  });
});

test('the toolbar has Draw only where a tap on the stock may pick its card up', async () => {
  const store = library.createPyramidStore({ deal: 24, persistence: null });
  const { unmount } = render(<library.Pyramid store={store} {...still} />);
  await userEvent.click(screen.getByRole('button', { name: 'Draw' }));
  expect(store.getState().moves).toEqual([{ from: 'stock', to: 'waste', count: 1 }]);
  unmount();
  renderKlondike();
  expect(screen.queryByRole('button', { name: 'Draw' })).toBeNull();
});
