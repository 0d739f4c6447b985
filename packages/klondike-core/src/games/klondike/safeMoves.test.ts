import { describe, expect, it } from 'vitest';
import { UndoStack } from '../../history/undoStack';
import type { Move } from '../../solitaire/types';
import { solve } from '../../solve';
import { latePosition } from '../../testing/latePositions';
import { plainSearch } from '../../testing/plainSearch';
import { randomPlay, replay, valueOf } from '../../testing/randomPlay';
import { move, sketchKlondike } from '../../testing/sketch';
import { klondike, type KlondikeOptions, type KlondikePosition } from './klondike';
import { nextSafeMove } from './safeMoves';

/** `SAFE_MOVES_SCALE=100` tries a hundred times as many positions. */
const SCALE = Number(process.env.SAFE_MOVES_SCALE ?? 1);

const safeMove = (position: KlondikePosition): Move | undefined =>
  nextSafeMove(UndoStack.start(position));

const played = (start: KlondikePosition, ...moves: Move[]): UndoStack<KlondikeOptions> =>
  moves.reduce(
    (history, next) =>
      UndoStack.push(history, next, valueOf(klondike.play(UndoStack.position(history), next))),
    UndoStack.start(start),
  );

const cardsOut = ({ piles }: KlondikePosition): number =>
  Object.entries(piles)
    .filter(([id]) => !id.startsWith('foundation'))
    .flatMap(([id, pile]) => pile.map((card) => (card.faceUp || id === 'stock' ? 1 : 2)))
    .reduce((sum, weight) => sum + weight, 0);

function bySolver(position: KlondikePosition): boolean | undefined {
  const { verdict } = solve(position, { shorten: false, maxNodes: 3000 });
  return verdict === 'unknown' ? undefined : verdict === 'winnable';
}

const byPlainSearch = (position: KlondikePosition): boolean | undefined =>
  plainSearch(klondike, position, 300, cardsOut);

describe('the cards that go', () => {
  // The foundations are in the order ♠ ♥ ♦ ♣.
  it.each([
    ['AH', [0, 0, 0, 0], true],
    ['2H', [0, 1, 0, 0], true],
    ['2H', [0, 0, 0, 0], false],
    ['3H', [1, 2, 0, 1], true],
    ['3H', [1, 2, 0, 0], false],
    ['7H', [5, 6, 4, 5], true],
    ['7H', [4, 6, 6, 6], false],
    ['7H', [6, 6, 3, 6], false],
  ])('%s with foundations of %j: %s', (card, home, goes) => {
    expect(safeMove(sketchKlondike({ tableau: [card, 'KS'], home }))).toEqual(
      goes ? move('tableau-1', 'foundation-2') : undefined,
    );
  });

  it.each([
    [{ draw: 1, stock: '9C' }, true],
    [{ draw: 1, stock: '9C', passes: 2 }, true],
    [{ draw: 3, stock: '9C' }, false],
    [{ draw: 3, stock: '9C', passes: 2 }, false],
    [{ draw: 3, stock: '9C', passes: 1 }, true],
    [{ draw: 3 }, true],
  ] as const)('an ace on the waste with %j: %s', (sketch, goes) => {
    expect(safeMove(sketchKlondike({ tableau: ['KS'], waste: '5D AS', ...sketch }))).toEqual(
      goes ? move('waste', 'foundation-1') : undefined,
    );
  });

  it('leaves a card that is face down or covered', () => {
    const position = sketchKlondike({ tableau: ['AS | KS'], stock: 'AH', waste: 'AD 5C' });
    expect(safeMove(position)).toBeUndefined();
  });
});

describe('a card that was taken down', () => {
  const start = sketchKlondike({
    tableau: ['4S', '2C | 9D', '10S', 'AD | 9H', '10C', '3C', 'KS'],
    home: [2, 3, 0, 1],
  });
  const down = move('foundation-2', 'tableau-1');

  it('stays, through later moves, while other cards go', () => {
    expect(safeMove(UndoStack.position(played(start, down)))).toBeDefined();
    expect(nextSafeMove(played(start, down))).toBeUndefined();
    const later = [down, move('tableau-4', 'tableau-5')];
    const ace = move('tableau-4', 'foundation-3');
    expect(nextSafeMove(played(start, ...later))).toEqual(ace);
    expect(nextSafeMove(played(start, ...later, ace))).toBeUndefined();
  });

  it('keeps down a card that can be built on it, until it is home again', () => {
    const moves = [down, move('tableau-2', 'tableau-3')];
    expect(nextSafeMove(played(start, ...moves))).toBeUndefined();
    expect(nextSafeMove(played(start, ...moves, move('tableau-2', 'tableau-1')))).toBeUndefined();
    expect(nextSafeMove(played(start, ...moves, move('tableau-1', 'foundation-2')))).toEqual(
      move('tableau-2', 'foundation-4'),
    );
  });

  it('keeps no ace down', () => {
    const position = sketchKlondike({ tableau: ['3S', 'AC', 'KS'], home: [0, 2] });
    expect(nextSafeMove(played(position, down))).toEqual(move('tableau-2', 'foundation-4'));
  });

  it('counts for nothing once that move is undone', () => {
    const position = sketchKlondike({ tableau: ['3S', '2H', 'KS'], home: [0, 1] });
    const home = move('tableau-2', 'foundation-2');
    const history = played(position, home, down);
    expect(nextSafeMove(history)).toBeUndefined();
    expect(nextSafeMove(UndoStack.goTo(history, 0))).toEqual(home);
  });
});

describe('a bolder rule would lose', () => {
  it.each([
    {
      rule: 'both cards that it could hold are home',
      tableau: ['7S 10S QH KC QD | 9S', 'KH', 'JC', 'KD QC'],
      waste: 'QS 8S JS KS',
      home: [6, 11, 11, 10],
      bold: move('tableau-3', 'foundation-4'),
    },
    {
      rule: 'no foundation is more than three lower',
      tableau: ['KS 10C QC 10S JS | JC', 'QD', 'KD'],
      stock: 'QS KC KH',
      home: [9, 12, 11, 9],
      bold: move('tableau-2', 'foundation-3'),
    },
    {
      rule: 'the waste is like any pile in draw three',
      tableau: ['JS QS KS JD JH | QD', 'KH'],
      stock: '10S QH KD KC',
      waste: 'QC',
      home: [9, 10, 10, 11],
      bold: move('waste', 'foundation-4'),
    },
  ])('$rule', ({ bold, ...sketch }) => {
    const before = sketchKlondike({ ...sketch, draw: 3 });
    const after = replay(klondike, before, [bold]);
    expect(plainSearch(klondike, before, 50_000, cardsOut)).toBe(true);
    expect(plainSearch(klondike, after, 50_000, cardsOut)).toBe(false);
    expect(safeMove(before)).not.toEqual(bold);
  });
});

describe.each([1, 3] as const)('in draw %i', (draw) => {
  describe.each(['unlimited', 1, 2, 3] as const)('with %s passes', (passes) => {
    /** Some way into an endgame, in any of the passes. Many such positions are won only narrowly. */
    function endgame(seed: number, left: number): KlondikePosition {
      const { piles } = latePosition(seed, draw, left);
      const start = { ...klondike.deal(1, { draw, passes }), piles };
      return passes === 'unlimited' ? start : { ...start, redeals: seed % passes };
    }

    /** Checks the safe moves in these positions, until `wanted` have been shown to keep a win. */
    function check(
      positionsOf: (seed: number) => KlondikePosition[],
      canWin: (position: KlondikePosition) => boolean | undefined,
      wanted: number,
    ): Move[] {
      const kept: Move[] = [];
      for (let seed = 1; kept.length < wanted && seed < wanted * 1000; seed++) {
        const before = positionsOf(seed).find(safeMove);
        const safe = before && safeMove(before);
        if (!before || !safe) continue;
        const after = canWin(replay(klondike, before, [safe]));
        if (after === false) expect(canWin(before), `seed ${seed}`).not.toBe(true);
        if (after) kept.push(safe);
      }
      expect(kept).toHaveLength(wanted);
      return kept;
    }

    it('the solver finds no deal lost to a safe move', () => {
      const opening = (seed: number): KlondikePosition[] =>
        randomPlay(klondike, klondike.deal(seed, { draw, passes }), seed, seed % 12).positions;
      // Hardly any deal can be won in one pass of draw three.
      check(opening, bySolver, (draw === 3 && passes === 1 ? 1 : 5) * SCALE);
    });

    it('the solver finds no endgame lost to a safe move', () => {
      const kept = check((seed) => [endgame(seed, 12 + (seed % 16))], bySolver, 300 * SCALE);
      expect(kept.filter(({ from }) => from === 'waste').length).toBeGreaterThan(5);
    });

    // The solver takes the same cards for safe, so it could share a mistake.
    it('nor does a search that assumes nothing', () => {
      check((seed) => [endgame(seed, 8 + (seed % 12))], byPlainSearch, 40 * SCALE);
    });
  });
});
