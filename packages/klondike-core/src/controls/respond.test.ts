import { describe, expect, test } from 'vitest';
import { beleagueredCastle } from '../games/catalogue/beleagueredCastle';
import { blackHole } from '../games/catalogue/blackHole';
import { golf } from '../games/catalogue/golf';
import { laBelleLucie } from '../games/catalogue/laBelleLucie';
import { convergence } from '../games/convergence/convergence';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import { triPeaks } from '../games/triPeaks/triPeaks';
import { standard52 } from '../cards/card';
import { computeLayout } from '../layout/layout';
import type { SolitaireGame } from '../solitaire/game';
import type { Move, Position } from '../solitaire/types';
import { valueOf } from '../testing/randomPlay';
import { sketchConvergence, sketchKlondike, sketchPiles } from '../testing/sketch';
import { targetsOf } from './carry';
import { initialControls } from './cursor';
import { respond } from './respond';
import { type Intent, type Reaction } from './types';

const KEYS: Record<string, Intent> = {
  '←': { type: 'left' },
  '→': { type: 'right' },
  '↑': { type: 'up' },
  '↓': { type: 'down' },
  '⏎': { type: 'select' },
};

/** Runs keys, digits and taps (`tableau-1*2`), and tells where the last of them left things. */
const player =
  (game: SolitaireGame, position: Position, sends = false, hint?: Move) =>
  (script: string) => {
    const places = computeLayout(game, position, { width: 600, height: 900 }, 'right').piles;
    let reaction: Reaction = { controls: initialControls(game, position) };
    for (const word of script.split(' ')) {
      const [pile, count] = word.split('*');
      const intent: Intent = count
        ? { type: 'tap', spot: { pile: pile!, count: Number(count) }, sends }
        : (KEYS[word] ?? { type: 'jump', column: Number(word) });
      reaction = respond({ game, position, places, hint }, reaction.controls, intent);
    }
    const { controls, move, refusal } = reaction;
    if (move)
      return `${move.from} ${move.with ? 'with' : 'to'} ${move.with ?? move.to} (${move.count})`;
    if (refusal) return refusal.code + (controls.held ? `, holding ${controls.held.pile}` : '');
    return `${controls.held ? 'holding at' : 'at'} ${controls.cursor.pile} (${controls.cursor.count})`;
  };

describe('Klondike', () => {
  const position = sketchKlondike({
    tableau: ['9C | 6C 5H', '7H', '6S', '7D', 'KS', '', '| KD'],
    stock: '2D',
    home: [0, 4, 0, 0],
  });

  test.each([
    ['→ →', 'at foundation-1 (1)'],
    ['←', 'at tableau-7 (1)'],
    ['7 →', 'at stock (1)'],
    ['1 ↑', 'at tableau-1 (2)'],
    ['1 ↑ ↓ ↓', 'at tableau-1 (1)'],
    ['1 ↑ ↑', 'at stock (1)'],
    ['3 ↑', 'at waste (1)'],
    ['6 ↑', 'at foundation-3 (1)'],
    ['→ → ↓', 'at tableau-4 (1)'],
    ['↑', 'at stock (1)'],
    ['8', 'at stock (1)'],
    ['⏎', 'stock to waste (1)'],
    ['6 ⏎', 'empty-pile'],
    ['1 ↑ ⏎ →', 'holding at tableau-2 (1)'],
    ['1 ↑ ⏎ → →', 'holding at tableau-4 (1)'],
    ['1 ↑ ⏎ → → →', 'holding at tableau-1 (2)'],
    ['1 ↑ ⏎ ← ⏎', 'tableau-1 to tableau-4 (2)'],
    ['1 ↑ ⏎ ↑', 'holding at tableau-1 (2)'],
    ['1 ⏎ → ↑', 'holding at foundation-2 (1)'],
    ['1 ⏎ → ↑ ↓', 'holding at tableau-3 (1)'],
    ['1 ⏎ 5', 'holding at tableau-5 (1)'],
    ['1 ⏎ ⏎', 'tableau-1 to foundation-2 (1)'],
    ['1 ↑ ⏎ ⏎', 'tableau-1 to tableau-2 (2)'],
    ['5 ⏎ ⏎', 'nowhere-to-go'],
    ['7 ⏎ ⏎', 'tableau-7 to tableau-6 (1)'],
    ['tableau-1*3', 'face-down'],
    ['tableau-1*1 tableau-1*2', 'holding at tableau-1 (2)'],
    ['tableau-1*2 tableau-1*2', 'tableau-1 to tableau-2 (2)'],
    ['tableau-1*2 tableau-4*0', 'tableau-1 to tableau-4 (2)'],
    ['tableau-1*1 foundation-4*0', 'tableau-1 to foundation-2 (1)'],
    ['tableau-1*1 tableau-1*0', 'at tableau-1 (1)'],
    ['tableau-1*1 stock*1', 'stock to waste (1)'],
    ['tableau-1*1 tableau-2*1', 'wrong-rank, holding tableau-2'],
    ['tableau-2*1 tableau-1*3', 'tableau-2 to tableau-1 (1)'],
    ['tableau-5*1 tableau-1*2 tableau-4*1', 'tableau-1 to tableau-4 (2)'],
  ])('%s: %s', (script, result) => {
    expect(player(klondike, position)(script)).toBe(result);
  });

  test('the last card of the waste cannot be carried to the empty stock', () => {
    const last = sketchKlondike({ tableau: ['| 9C'], waste: '2D' });
    const places = computeLayout(klondike, last, { width: 600, height: 900 }, 'right').piles;
    const board = { game: klondike, position: last, places };
    const held = { pile: 'waste', count: 1 };
    const { move, refusal } = respond(
      board,
      { cursor: held, held },
      { type: 'drop', pile: 'stock' },
    );
    expect([move, refusal?.code]).toEqual([undefined, 'closed-pile']);
    expect(targetsOf(board, held)).not.toContain('stock');
  });

  test('sending the cards of a hint makes the hinted move', () => {
    const play = player(klondike, position, false, {
      from: 'tableau-1',
      to: 'tableau-4',
      count: 2,
    });
    expect(play('tableau-1*2 tableau-1*2')).toBe('tableau-1 to tableau-4 (2)');
    expect(play('1 ↑ ⏎ ⏎')).toBe('tableau-1 to tableau-4 (2)');
    expect(play('1 ⏎ ⏎')).toBe('tableau-1 to foundation-2 (1)');
  });

  test('one tap sends when the setting is on', () => {
    expect(player(klondike, position, true)('tableau-1*2')).toBe('tableau-1 to tableau-2 (2)');
  });
});

describe('Convergence', () => {
  const position = sketchConvergence({
    tableau: ['2C KS QS JS', '7H', '9D', '10D', '3C 5C', '4C'],
    up: [0, 6, 0, 0],
    down: [0, 6, 0, 0],
  });

  test.each([
    ['→ →', 'at up-2 (1)'],
    ['↓', 'at cell-1 (1)'],
    ['↓ ↓', 'at tableau-3 (1)'],
    ['8 →', 'at up-1 (1)'],
    ['2 ⏎', 'holding at tableau-2 (1)'],
    ['2 ⏎ ↑', 'holding at up-2 (1)'],
    ['2 ⏎ ↑ → ⏎', 'tableau-2 to down-2 (1)'],
    ['1 ↑ ↑ ⏎ ⏎', 'tableau-1 to down-1 (3)'],
    ['tableau-2*1', 'tableau-2 to up-2 (1)'],
    ['tableau-1*1', 'tableau-1 to down-1 (3)'],
    ['tableau-1*0', 'at tableau-1 (1)'],
    ['tableau-3*1 tableau-1*0', 'tableau-3 to tableau-1 (1)'],
    ['tableau-1*4', 'not-a-run'],
    ['tableau-3*1 tableau-3*1', 'tableau-3 to tableau-4 (1)'],
    ['tableau-4*1 tableau-4*1', 'tableau-4 to cell-1 (1)'],
    ['up-2*1', 'stays-home'],
  ])('%s: %s', (script, result) => {
    expect(player(convergence, position)(script)).toBe(result);
  });
});

test.each([
  ['10', 'at tableau-10 (1)'],
  ['⏎', 'stock to tableau-1 (10)'],
  ['tableau-1*1 stock*1', 'stock to tableau-1 (10)'],
])('Spider: %s: %s', (script, result) => {
  expect(player(spider, spider.deal(24))(script)).toBe(result);
});

/** The 28 places with only these filled, by their numbers, and the cards that are left over. */
function peaks(filled: Record<number, string>, ...elsewhere: string[]) {
  const used = [...Object.values(filled), ...elsewhere];
  const tableau = Array.from({ length: 28 }, (_, index) => filled[index + 1] ?? null);
  return {
    tableau,
    rest: standard52()
      .map(({ id }) => id)
      .filter((id) => !used.includes(id)),
  };
}

describe('Pyramid', () => {
  const { tableau, rest } = peaks(
    { 1: 'AS', 2: '2S', 3: '3S', 4: '4S', 5: '9S', 6: 'KS', 7: '5S', 8: '8S', 9: '8H' },
    ...['5H', '7C', 'JC'],
  );
  const layout = { tableau, stock: ['JC', '5H'], waste: ['7C'], discard: rest };
  const position = { ...pyramid.deal(1), piles: pilesOf(layout) };

  function pilesOf({ tableau, ...others }: typeof layout) {
    const card = (id: string) => ({
      ...standard52().find((each) => each.id === id)!,
      faceUp: true,
    });
    const places = tableau.map((id, index) => [`pyramid-${index + 1}`, id ? [id] : []] as const);
    return Object.fromEntries(
      [...Object.entries(others), ...places].map(([pile, ids]) => [pile, ids.map(card)]),
    );
  }

  test.each([
    ['1', 'at pyramid-7 (1)'],
    ['1 → →', 'at pyramid-9 (1)'],
    ['3 →', 'at stock (1)'],
    ['→ →', 'at pyramid-7 (1)'],
    ['4', 'at stock (1)'],
    ['↑', 'at pyramid-8 (1)'],
    ['1 ⏎ → →', 'holding at pyramid-9 (1)'],
    ['1 ⏎ → ⏎', 'pyramid-7 with pyramid-8 (1)'],
    ['⏎ → ⏎', 'stock with pyramid-8 (1)'],
    ['⏎ 2 ⏎', 'stock with pyramid-8 (1)'],
    ['stock*1', 'stock to waste (1)'],
    ['pyramid-8*1 stock*1', 'pyramid-8 with stock (1)'],
    ['pyramid-8*1 pyramid-7*1', 'pyramid-8 with pyramid-7 (1)'],
    ['pyramid-8*1 pyramid-9*1', 'not-a-pair, holding pyramid-9'],
    ['pyramid-4*1', 'covered'],
  ])('%s: %s', (script, result) => {
    expect(player(pyramid, position)(script)).toBe(result);
  });

  test("the stock's card is drawn by dropping it on the waste", () => {
    const places = computeLayout(pyramid, position, { width: 600, height: 900 }, 'right').piles;
    const held = { pile: 'stock', count: 1 };
    const drop = { type: 'drop', pile: 'waste' } as const;
    const { move } = respond({ game: pyramid, position, places }, { cursor: held, held }, drop);
    expect(move).toEqual({ from: 'stock', to: 'waste', count: 1 });
  });

  test('after a pair the cursor is on the nearest free card', () => {
    const places = computeLayout(pyramid, position, { width: 600, height: 900 }, 'right').piles;
    const held = { pile: 'pyramid-8', count: 1 };
    const drop = { type: 'drop', pile: 'pyramid-7' } as const;
    const { controls } = respond({ game: pyramid, position, places }, { cursor: held, held }, drop);
    expect(controls).toEqual({ cursor: { pile: 'pyramid-4', count: 1 }, held: null });
  });
});

describe('TriPeaks', () => {
  const { tableau, rest } = peaks({ 1: 'KS', 2: '9S', 4: '5S', 5: '2S' }, '6H', 'JC');
  const position = valueOf(triPeaks.fromLayout({ tableau, stock: ['JC'], waste: [...rest, '6H'] }));

  test.each([
    ['1 → →', 'at peak-2 (1)'],
    ['1 ⏎', 'peak-4 to waste (1)'],
    ['peak-4*1', 'peak-4 to waste (1)'],
    ['⏎', 'stock to waste (1)'],
  ])('%s: %s', (script, result) => {
    expect(player(triPeaks, position)(script)).toBe(result);
  });
});

describe('columns in several rows', () => {
  test.each([
    ['2 ↓', 'at fan-8 (1)'],
    ['2 ↓ ↓ ↓', 'at fan-14 (1)'],
    ['9 ↑', 'at fan-3 (1)'],
    ['3 ↑', 'at foundation-1 (1)'],
  ])('%s leaves the cursor %s', (script, expected) => {
    expect(player(laBelleLucie, laBelleLucie.deal(7))(script)).toBe(expected);
  });

  test('down leads to a pile beneath the columns, and nowhere if there is none', () => {
    expect(player(blackHole, blackHole.deal(7))('3 ↓ ↓ ↓')).toBe('at hole (1)');
    expect(player(beleagueredCastle, beleagueredCastle.deal(7))('3 ↓')).toBe('at tableau-3 (1)');
  });

  test('Enter plays a card at once where columns are only cleared', () => {
    expect(player(golf, golf.deal(7))('5 ⏎')).toBe('holding at tableau-5 (1)');
    expect(player(blackHole, blackHole.deal(7))('6 ⏎')).toBe('fan-6 to hole (1)');
  });
});

test('a tap plays a card although the last one picked up a card that fits nowhere', () => {
  const position = sketchPiles(golf, { 'tableau-1': '6S', 'tableau-2': 'AC', waste: '2H' });
  expect(player(golf, position)('tableau-1*1 tableau-2*1')).toBe('tableau-2 to waste (1)');
});
