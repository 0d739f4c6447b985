import { describe, expect, test } from 'vitest';
import { convergenceTable } from '../convergence/table';
import { klondikeTable } from '../klondike/table';
import { layOut } from '../layout/layout';
import type { TableGame } from '../solitaire/tableGame';
import type { Position } from '../solitaire/types';
import { sketchConvergence, sketchKlondike } from '../testing/sketch';
import { targetsOf } from './carry';
import { respond } from './respond';
import { restingOn, type Intent, type Reaction } from './types';

const KEYS: Record<string, Intent> = {
  '←': { type: 'left' },
  '→': { type: 'right' },
  '↑': { type: 'up' },
  '↓': { type: 'down' },
  '⏎': { type: 'select' },
};

/** Runs keys, digits and taps (`tableau-1*2`), and tells where the last of them left things. */
const player =
  (game: TableGame, position: Position, sends = false) =>
  (script: string) => {
    const places = layOut(game, position, { width: 600, height: 900 }, 'right').piles;
    let reaction: Reaction = { controls: restingOn(places[0]!.pile) };
    for (const word of script.split(' ')) {
      const [pile, count] = word.split('*');
      const intent: Intent = count
        ? { type: 'tap', spot: { pile: pile!, count: Number(count) }, sends }
        : (KEYS[word] ?? { type: 'jump', column: Number(word) });
      reaction = respond({ game, position, places }, reaction.controls, intent);
    }
    const { controls, move, refusal } = reaction;
    if (move) return `${move.from} to ${move.to} (${move.count})`;
    if (refusal) return refusal.code;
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
  ])('%s: %s', (script, result) => {
    expect(player(klondikeTable, position)(script)).toBe(result);
  });

  test('the last card of the waste cannot be carried to the empty stock', () => {
    const last = sketchKlondike({ tableau: ['| 9C'], waste: '2D' });
    const places = layOut(klondikeTable, last, { width: 600, height: 900 }, 'right').piles;
    const board = { game: klondikeTable, position: last, places };
    const held = { pile: 'waste', count: 1 };
    const { move, refusal } = respond(
      board,
      { cursor: held, held },
      { type: 'drop', pile: 'stock' },
    );
    expect([move, refusal?.code]).toEqual([undefined, 'closed-pile']);
    expect(targetsOf(board, held)).not.toContain('stock');
  });

  test('one tap sends when the setting is on', () => {
    expect(player(klondikeTable, position, true)('tableau-1*2')).toBe('tableau-1 to tableau-2 (2)');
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
    expect(player(convergenceTable, position)(script)).toBe(result);
  });
});
