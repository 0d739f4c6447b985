import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { klondikeLayout } from '#core/testing/situations';
import { press, renderKlondike, root, spoken, status } from '../testing/renderTable';

const layout = klondikeLayout({
  tableau: ['2C | 9C 8H', '7H 6S 5D', '9S', '10D', '8S', '', '| KD'],
  stock: '2D 3D 4D',
});

describe('the status line and speech', () => {
  test.each([
    ['ArrowRight', 'Waste · empty', 'Waste: empty.'],
    ['l h', 'Stock · 3 cards', 'Stock: 3 face down.'],
    ['1', 'Pile 1 · 8♥', 'Pile 1: 1 face down, 9 of clubs, 8 of hearts.'],
    ['1 K', 'Pile 1 · 9♣ 8♥', '9 of clubs and 1 more selected.'],
    ['2 k k Enter', 'Moving 7♥ and 2 more', 'Moving 7 of hearts and 2 more. Fits on Pile 5.'],
    ['2 k k Enter 3 Enter', "7♥ can't go on 9♠", "7 of hearts can't go on 9 of spades."],
    ['1 Enter Escape', 'Pile 1 · 8♥', 'Put back.'],
    [
      '1 k Enter Enter',
      'Pile 1 · 2♣',
      'Moved 9 of clubs and 1 more to Pile 4. Uncovered 2 of clubs.',
    ],
    ['Space', 'Stock · 2 cards', 'Drew 4 of diamonds. 2 left.'],
    ['d d d d', 'Stock · 3 cards', 'Turned the waste over.'],
    ['1 Enter Enter u', 'Pile 1 · 8♥', 'Undone: Moved 8 of hearts to Pile 3.'],
  ])('%s', (keys, shown, said) => {
    renderKlondike({ layout });
    press(...keys.split(' '));
    expect([status(), spoken()]).toEqual([shown, said]);
  });

  test('each kind of refusal has its own words', () => {
    const { call } = renderKlondike({ layout });
    const words = [
      ['tableau-1', 'tableau-9', 1],
      ['tableau-1', 'tableau-1', 1],
      ['tableau-6', 'tableau-1', 1],
      ['tableau-1', 'tableau-2', 9],
      ['tableau-1', 'tableau-2', 3],
      ['tableau-1', 'waste', 1],
      ['tableau-1', 'foundation-2', 2],
      ['tableau-1', 'foundation-1', 1],
      ['tableau-1', 'foundation-2', 1],
      ['tableau-1', 'tableau-4', 1],
      ['tableau-5', 'tableau-3', 1],
      ['tableau-1', 'tableau-6', 1],
      ['waste', 'stock', 1],
    ].map(([from, to, count]) => {
      call((game) => game.play({ from: `${from}`, to: `${to}`, count: Number(count) }));
      return status()!.replace(/\w+[♠♥♦♣]/g, 'X');
    });
    expect(new Set(words).size).toBe(words.length);
    expect(words.filter((text) => !text.includes(' '))).toEqual([]);
  });

  test('there is one live region, which is made to repeat the same words', () => {
    renderKlondike({ layout });
    const regions = root().querySelectorAll('[aria-live]:not([aria-live=off])');
    expect(regions).toHaveLength(1);
    press('6', 'Enter');
    const first = regions[0]!.firstChild;
    press('Enter');
    expect(regions[0]!.firstChild).not.toBe(first);
    expect(spoken()).toBe('That pile is empty.');
  });
});

describe('undo and redo', () => {
  test.each(['u', 'U', 'Backspace', 'Mod+z'])('%s undoes', (key) => {
    const { game } = renderKlondike();
    const start = game().position;
    press('Space', key);
    expect(game()).toMatchObject({ position: start, moveCount: 0 });
  });

  test.each(['r', 'Shift+Mod+Z'])('%s redoes', (key) => {
    const { game } = renderKlondike();
    press('Space', 'u', key);
    expect(game().moveCount).toBe(1);
  });

  test('undo while holding only puts the cards down, and a draw puts them down too', () => {
    const { game } = renderKlondike();
    press('Space', '6', 'Enter', 'u');
    expect([game().moveCount, status()]).toEqual([1, 'Pile 6 · A♥']);
    press('Enter', 'Space');
    expect([game().moveCount, status()]).toEqual([2, 'Pile 6 · A♥']);
  });

  test('draw three keeps its order and its fan through undo and a short last draw', () => {
    const short = klondikeLayout({
      tableau: ['| KD'],
      stock: '9C 3S 2S AS AH 2H 3H'.split(' ').reverse().join(' '),
    });
    renderKlondike({ layout: short, draw: 3 });
    const fan = () => screen.getByRole('img', { name: /^Waste/ }).getAttribute('aria-label');
    press('Space', 'Space', 'u', 'Space');
    expect(fan()).toBe('Waste: ace of spades, ace of hearts, 2 of hearts');
    press('Space');
    expect(fan()).toBe('Waste: ace of hearts, 2 of hearts, 3 of hearts');
    press('u', 'u', 'u');
    expect(root().querySelectorAll('[data-card]')).toHaveLength(1);
  });

  test('playing off the whole fan shows the next card, and undo restores the fan', () => {
    const aces = klondikeLayout({ tableau: ['| KD'], stock: 'AS AH AD', waste: '9C', draw: 3 });
    renderKlondike({ layout: aces, draw: 3 });
    press('Space', 'l', ...Array(6).fill('Enter'));
    expect(screen.getByRole('img', { name: '9 of clubs' })).toBeInTheDocument();
    expect(status()).toBe('Waste · 9♣');
    press('u', 'u', 'u');
    expect(screen.getByRole('img', { name: /^Waste/ })).toHaveAccessibleName(
      'Waste: ace of diamonds, ace of hearts, ace of spades',
    );
  });
});

describe('a new game', () => {
  test('is dealt at once before the first move', () => {
    const { game } = renderKlondike();
    press('n');
    expect(game().deal).not.toBe(1);
    expect(game().stats.played).toBe(0);
  });

  test('is asked about mid-game: Enter says yes, and the game left is a loss', () => {
    const { game } = renderKlondike();
    press('Space', 'n', 'Shift', 'Tab');
    expect(status()).toBe('Give up this game?');
    press('Enter');
    expect(game()).toMatchObject({ moveCount: 0, stats: { played: 1, won: 0 } });
  });

  test.each([
    ['Enter', undefined],
    ['Y', { select: ['y'] }],
  ])('offers Keep playing first, and shows %s on the button that it presses', (key, keymap) => {
    renderKlondike({}, { keymap });
    press('Space', 'n');
    const [main, other] = root().querySelectorAll('.kl-prompt button');
    expect(main).toHaveTextContent(/^Keep playing$/);
    expect([...root().querySelectorAll('.kl-prompt .kl-primary')]).toEqual([main]);
    expect(other).toHaveAccessibleName('New game');
    expect(other.querySelector('kbd')).toHaveTextContent(key);
  });

  test.each(['Space', 'n', 'x', 'Escape'])('%s keeps playing and does nothing else', (key) => {
    const onExit = vi.fn();
    const { game } = renderKlondike({}, { onExit });
    press('Space', 'n', key);
    expect(game()).toMatchObject({ deal: 1, moveCount: 1, status: 'Stock · 23 cards' });
    expect(onExit).not.toHaveBeenCalled();
  });

  test('keeps the focus when the button that had it goes', async () => {
    renderKlondike();
    press('Space', 'n');
    screen.getByRole('button', { name: 'Keep playing' }).focus();
    await userEvent.keyboard('{Enter}');
    expect(root()).toHaveFocus();
  });
});

describe('the host', () => {
  test('gets Escape only when the table has no use for it', () => {
    const onExit = vi.fn();
    renderKlondike({}, { onExit });
    expect(press('6', 'Enter', 'Escape')).toBe(true);
    expect(onExit).not.toHaveBeenCalled();
    expect(press('Escape')).toBe(false);
    expect(onExit).toHaveBeenCalledOnce();
  });

  test.each(['Tab', 'x', 'Mod+r', 'Mod+1', '?', 'a'])('keeps %s', (key) => {
    renderKlondike();
    expect(press(key)).toBe(false);
  });

  test('can rebind a key, take one from another command, and turn one off', () => {
    const { game } = renderKlondike({}, { keymap: { draw: ['x', 'U'], actions: false } });
    expect([press('Space'), press('Mod+k')]).toEqual([false, false]);
    press('X', 'u');
    expect(game().moveCount).toBe(2);
    expect(
      game()
        .actions.slice(0, 2)
        .map(({ key }) => key),
    ).toEqual(['X', 'Backspace']);
  });

  test('can cancel a key from its own handler', () => {
    const { game } = renderKlondike({}, { onKeyDown: (event) => event.preventDefault() });
    press('Space');
    expect(game().moveCount).toBe(0);
  });
});

test.each([
  ['Russian', 'd', { key: 'в', code: 'KeyD' }],
  ['Russian', '?', { key: ',', code: 'Slash', shiftKey: true }],
  ['Russian', '[', { key: 'х', code: 'BracketLeft' }],
  ['Russian', 'Mod+.', { key: 'ю', code: 'Period', ctrlKey: true }],
  ['Arabic', '?', { key: '؟', code: 'Slash', shiftKey: true }],
  ['Arabic', 'b', { key: 'لا', code: 'KeyB' }],
  ['Arabic', 'Shift+Mod+Z', { key: '~', code: 'KeyZ', keyCode: 90, shiftKey: true, ctrlKey: true }],
  ['Greek', 'q', { key: ';', code: 'KeyQ' }],
  ['Hebrew', 'w', { key: "'", code: 'KeyW' }],
  ['Thai', '?', { key: 'ฦ', code: 'Slash', shiftKey: true }],
  ['Hindi', 'a', { key: 'ो', code: 'KeyA' }],
  ['Mac', 'Alt+N', { key: 'Dead', code: 'KeyN', altKey: true }],
])('on a %s keyboard, %s works by its place', (_, draw, pressed) => {
  const { game } = renderKlondike({}, { keymap: { draw } });
  fireEvent.keyDown(root(), pressed);
  expect(game().moveCount).toBe(1);
});

test.each([
  ['German', '?', { key: '_', code: 'Slash', shiftKey: true }],
  ['German', '[', { key: 'ü', code: 'BracketLeft' }],
  ['Turkish F', 'r', { key: 'ı', code: 'KeyR' }],
  ['Dvorak', 'Mod+Z', { key: ';', code: 'KeyZ', keyCode: 186, ctrlKey: true }],
])('on a %s keyboard, the place of %s does not stand in for it', (_, draw, pressed) => {
  const { game } = renderKlondike({}, { keymap: { draw } });
  fireEvent.keyDown(root(), pressed);
  expect(game().moveCount).toBe(0);
});

describe.each([
  ['Chromium', { isComposing: true, keyCode: 229 }],
  ['Safari', { keyCode: 229 }],
])("an input method's keys in %s", (_, composing) => {
  test('neither deal nor close Choose a deal', async () => {
    const { game, call } = renderKlondike();
    call((state) => state.run('chooseDeal'));
    const field = await screen.findByRole('textbox', {}, { timeout: 30_000 });
    fireEvent.change(field, { target: { value: '２４' } });
    for (const key of ['Enter', 'Escape']) fireEvent.keyDown(field, { key, ...composing });
    expect([game().deal, field.isConnected]).toEqual([1, true]);
    press('Enter');
    expect(game().deal).toBe(24);
  });

  test('run nothing in the action list', async () => {
    const { game } = renderKlondike();
    press('Mod+k');
    const field = await screen.findByRole('combobox', {}, { timeout: 30_000 });
    fireEvent.change(field, { target: { value: 'draw' } });
    fireEvent.keyDown(field, { key: 'Enter', ...composing });
    expect([game().moveCount, field.isConnected]).toEqual([0, true]);
  });
});

test('t hides and shows the clock, unless a prop locks it', () => {
  const { setProps } = renderKlondike();
  press('t');
  expect(screen.queryByText('Time')).toBeNull();
  press('t');
  expect(screen.getByText('Time')).toBeInTheDocument();
  setProps({ clock: false });
  press('t');
  expect(screen.queryByText('Time')).toBeNull();
});
