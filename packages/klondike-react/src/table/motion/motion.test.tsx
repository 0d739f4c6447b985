import { act, render } from '@testing-library/react';
import { Klondike } from 'klondike-react';
import { Profiler, useState } from 'react';
import { flushSync } from 'react-dom';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { card, press, root, spoken, status } from '../../games/testing/renderTable';

const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms));
const cards = (selector = '') => [...document.querySelectorAll<HTMLElement>(`.kl-card${selector}`)];
const idsOf = (selector: string) => cards(selector).map(({ dataset }) => dataset.card);
const facesDrawn = () => idsOf(':has(.kl-art)');

/** Inside `act`, this commits only what a browser would before its next task. */
const pressAtOnce = (key: string) =>
  flushSync(() => root().dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })));

const onCommit = vi.fn();
const table = (props = {}) => (
  <Profiler id="table" onRender={onCommit}>
    <Klondike deal={1} persistence={null} {...props} />
  </Profiler>
);
let rendered: ReturnType<typeof render>;

/** Each different reading that `look` gives, from one commit to the next. */
function stagesOf(change: () => void, look: () => string) {
  const seen = new Set<string>();
  onCommit.mockImplementation(() => seen.add(look()));
  change();
  onCommit.mockReset();
  return [...seen];
}

beforeEach(async () => {
  // Not `performance`, which a host's tests may leave alone too.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  rendered = render(table());
  await act(() => vi.dynamicImportSettled());
});
afterEach(() => vi.useRealTimers());

describe('the deal', () => {
  test('starts from one stack, and each card has its face before it leaves, with no flip', () => {
    expect(new Set(cards().map(({ style }) => style.left + style.top)).size).toBe(1);
    wait(280);
    const faceUp = cards('[data-card]')
      .sort((a, b) => parseInt(a.style.left) - parseInt(b.style.left))
      .map(({ dataset }) => dataset.card);
    expect(faceUp).toHaveLength(7);
    // These leave the stack after 0, 155, 288, 399, 487, 554 and 598 ms.
    for (const turned of [1, 2, 3, 4, 5, 6, 7]) {
      expect(facesDrawn().sort()).toEqual(faceUp.slice(0, turned).sort());
      expect(idsOf('.kl-turns-up')).toEqual([]);
      wait(90);
    }
    wait(1300);
    expect(idsOf('.kl-turns-up')).toEqual([]);
  });

  test('gives no shadow to the cards that wait, where the shadows would add up to black', () => {
    wait(280);
    expect(cards(':not(.kl-stacked)')).toHaveLength(2);
    wait(630);
    expect(cards(':not(.kl-stacked)')).toHaveLength(29);
  });

  test('shows every face at once when motion is reduced halfway', () => {
    wait(400);
    rendered.rerender(table({ reducedMotion: true }));
    expect(facesDrawn()).toHaveLength(7);
  });

  test('flips no card, even one that flipped in the last game, as it gathers or deals', () => {
    wait(1300);
    press('6', 'Enter', 'Enter');
    expect(idsOf('.kl-turns-up')).toEqual(['QD']);
    const flipping = () => `${cards('[class*=kl-turns]').length}`;
    rendered.rerender(table({ deal: 2 }));
    expect([flipping(), facesDrawn()]).toEqual(['0', []]);
    expect(stagesOf(() => [280, ...Array(12).fill(90)].forEach(wait), flipping)).toEqual(['0']);
  });

  test('catches up with its cards after a stall', () => {
    wait(280);
    vi.setSystemTime(Date.now() + 1000);
    wait(90);
    expect(facesDrawn()).toHaveLength(7);
  });

  test('shows a card that is lifted before its turn', () => {
    wait(280);
    press('7', 'Enter');
    expect(idsOf('.kl-lifted:has(.kl-art)')).toHaveLength(1);
  });

  test('leaves no timer behind when the table goes halfway', () => {
    wait(400);
    rendered.unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('shows a card that is played before its turn, and the others in theirs', () => {
    wait(280);
    press('6', 'Enter', 'Enter');
    expect(facesDrawn()).toEqual(['QH', 'AH']);
    expect(idsOf('.kl-turns-up:not(:has(.kl-art))')).toEqual([]);
    wait(630);
    expect(facesDrawn()).toEqual(idsOf('[data-card]'));
    expect(facesDrawn()).toContain('QD');
  });
});

describe('a move', () => {
  beforeEach(() => void wait(1300));

  test('passes over all other cards, and the one it uncovers flips', () => {
    press('6', 'Enter', 'Enter');
    const highest = Math.max(...cards().map(({ style }) => Number(style.zIndex)));
    expect(Number(card('AH').style.zIndex)).toBe(highest);
    expect(card('QD')).toHaveClass('kl-turns-up');
  });

  test('draws the card that moves first, and then the flip and the words', () => {
    press('6', 'Enter');
    const { top } = card('AH').style;
    const look = () =>
      `moved ${card('AH').style.top !== top}, flipped ${!!card('QD')}, ${status()}`;
    expect(stagesOf(() => press('Enter'), look)).toEqual([
      'moved true, flipped false, Moving A♥',
      'moved true, flipped true, Pile 6 · Q♦',
    ]);
  });

  test('draws the card that is taken first, and then the piles that would take it', () => {
    press('6');
    const look = () => `${idsOf('.kl-lifted')}, marked ${!!root().querySelector('.kl-target')}`;
    expect(stagesOf(() => press('Enter'), look)).toEqual(['AH, marked false', 'AH, marked true']);
  });

  test('is announced with its first frame, so that a quick undo cannot swallow the words', () => {
    const said = stagesOf(() => act(() => [' ', 'u'].forEach(pressAtOnce)), spoken);
    expect(said).toEqual([expect.stringMatching(/^Drew/), expect.stringMatching(/^Undone/)]);
  });

  test('keeps its two stages in a host that renders for it', async () => {
    function Host() {
      const [moves, setMoves] = useState(0);
      return table({ onMove: () => setMoves(moves + 1) });
    }
    rendered.rerender(<Host />);
    await act(() => vi.dynamicImportSettled());
    wait(1300);
    press('6', 'Enter');
    const { top } = card('AH').style;
    act(() => {
      pressAtOnce('Enter');
      expect(card('AH').style.top).not.toBe(top);
      expect(card('QD')).toBeNull();
    });
    expect(card('QD')).toHaveClass('kl-turns-up');
  });

  test('that turns the waste over brings no buried face to the top', () => {
    for (let draws = 0; draws < 24; draws++) press('Space');
    const zOf = ({ style }: HTMLElement) => Number(style.zIndex);
    const topmost = () => cards().sort((a, b) => zOf(b) - zOf(a))[0]!.dataset.card ?? 'a back';
    expect(stagesOf(() => press('Space'), topmost)).toEqual(['6H', 'a back']);
  });

  test('is drawn whole when motion is reduced', () => {
    rendered.rerender(table({ reducedMotion: true }));
    press('6', 'Enter');
    const look = () => `flipped ${!!card('QD')}`;
    expect(stagesOf(() => press('Enter'), look)).toEqual(['flipped true']);
  });

  test('does not flip its card again when motion is no longer reduced', () => {
    press('6', 'Enter', 'Enter');
    rendered.rerender(table({ reducedMotion: true }));
    rendered.rerender(table({ reducedMotion: false }));
    expect(idsOf('.kl-turns-up')).toEqual([]);
  });

  test('that turns the waste over flips its outer cards and not the 22 between them', () => {
    for (let draws = 0; draws < 25; draws++) press('Space');
    expect(cards('[data-card]')).toHaveLength(7);
    expect(cards('.kl-turns-down')).toHaveLength(2);
  });
});

describe('the stock', () => {
  beforeEach(() => void wait(1300));

  test('draws its bottom card, which has the shadow, and the top four', () => {
    const zOf = ({ style }: HTMLElement) => Number(style.zIndex);
    const { left, top } = cards('.kl-buried')[0]!.style;
    const drawn = cards()
      .filter(({ style }) => style.left === left && style.top === top)
      .sort((a, b) => zOf(a) - zOf(b))
      .map(({ classList }) => (classList.contains('kl-buried') ? '.' : '#'));
    expect(drawn.join('')).toBe(`#${'.'.repeat(19)}####`);
  });

  test.each([1, 3])('shows each card as it leaves, drawing %i', (draw) => {
    rendered.rerender(table({ draw, deal: 2 }));
    wait(280);
    wait(1300);
    const { left } = cards('.kl-buried')[0]!.style;
    const hidden = () =>
      `${cards(`.kl-buried:not([style*="left: ${left}"]), .kl-buried[data-card]`).length}`;
    const roundAndBack = () => {
      for (const key of ['Space', 'u'])
        for (let turn = 0; turn <= 24 / draw + 5; turn++) press(key);
    };
    expect(stagesOf(roundAndBack, hidden)).toEqual(['0']);
    expect(cards('.kl-buried').length).toBeGreaterThanOrEqual(19);
  });
});

test("another player's game replaces the last one's in a single step", () => {
  const as = (storageKey: string) =>
    rendered.rerender(table({ storageKey, persistence: undefined }));
  as('one');
  wait(1300);
  press('6', 'Enter', 'Enter');
  as('two');
  wait(1300);
  press('Space');
  const look = () =>
    cards()
      .map(({ style, dataset }) => style.cssText + dataset.card)
      .join();
  const before = look();
  expect(stagesOf(() => as('one'), look).filter((stage) => stage !== before)).toEqual([look()]);
});
