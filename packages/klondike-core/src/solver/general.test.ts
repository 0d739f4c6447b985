import { describe, expect, it, vi } from 'vitest';
import { RANKS } from '../cards/card';
import { laBelleLucie } from '../games/catalogue/laBelleLucie';
import { freeCell } from '../games/freeCell/freeCell';
import { klondike } from '../games/klondike/klondike';
import { pyramid } from '../games/pyramid/pyramid';
import { spider } from '../games/spider/spider';
import { CATALOGUE, openKlondike } from '../games/testing/catalogue';
import wins from '../games/testing/catalogueWins.json';
import { triPeaks } from '../games/triPeaks/triPeaks';
import { defineSolitaire } from '../solitaire/defineSolitaire';
import { Rules } from '../solitaire/rules';
import { solve } from '../solve';
import { plainSearch } from '../testing/plainSearch';
import { randomPlay, replay } from '../testing/randomPlay';
import { withPlainRule } from '../testing/withPlainRule';
import { createGeneralSearch } from './general';
import { generalGuess, isGeneralDeadEnd } from './generalAdvice';

/** One suit in two columns and a stock, which is small enough to search whole. */
const tiny = ({ land = [], passes = Infinity, ...more } = {}) =>
  defineSolitaire({
    name: 'tiny',
    deck: Rules.decks(
      1,
      RANKS.slice(0, 9).map((rank) => ({ suit: 'spades', rank })),
    ),
    piles: {
      stock: { role: 'stock' },
      waste: { role: 'waste' },
      foundation: { role: 'foundation', count: 1, land: [Rules.upInSuit, ...land] },
      tableau: {
        role: 'column',
        count: 2,
        lift: Rules.topCard,
        land: [Rules.downInAnySuit, Rules.kingsOnly],
      },
    },
    places: {
      stock: { x: 0, y: 0 },
      waste: { x: 1, y: 0 },
      foundation: { x: 2, y: 0 },
      tableau: { x: 0, y: 1 },
    },
    deal({ piles, faceDown, faceUp }) {
      faceDown(piles('tableau'));
      faceUp(piles('tableau'));
    },
    draw: Rules.drawToWaste({ passes }),
    ...more,
  });

const perDraw = Rules.score({ start: 0, points: ({ type }) => Number(type === 'drew') });
const deals = Array.from({ length: 40 }, (_, index) => index + 1);

function verdictOf(game, position) {
  const solution = solve(position, { game, maxNodes: 20_000 });
  if (solution.verdict === 'winnable') {
    expect(game.isWon(replay(game, position, solution.moves))).toBe(true);
  }
  return solution.verdict;
}

describe("a host's game", () => {
  it.each([1, 2, Infinity])('gets the verdicts of a plain search, with %d passes', (passes) => {
    const game = tiny({ passes });
    const verdicts = deals.map((deal) => verdictOf(game, game.deal(deal)));
    const asked = withPlainRule(game);
    expect(deals.map((deal) => verdictOf(asked, asked.deal(deal)))).toEqual(verdicts);
    const plain = deals.map((deal) => plainSearch(game, game.deal(deal), Infinity));
    expect(verdicts).toEqual(plain.map((won) => (won ? 'winnable' : 'unwinnable')));
    expect(new Set(verdicts).size).toBe(2);
  });

  it('is proved lost although its score and its passes can grow for ever', () => {
    const [plain, scored] = [tiny(), tiny({ scoring: perDraw, land: [() => true] })];
    expect(deals.map((deal) => verdictOf(scored, scored.deal(deal)))).toEqual(
      deals.map((deal) => verdictOf(plain, plain.deal(deal))),
    );
  });

  it.each([
    ['score', ({ position }) => position.score >= 12],
    ['redeals', ({ position }) => position.redeals >= 2],
  ])('is not called lost when a rule waits for its %s', (_, rule) => {
    const [plain, game] = [tiny(), tiny({ scoring: perDraw, land: [rule] })];
    const winnable = deals.filter((deal) => verdictOf(plain, plain.deal(deal)) === 'winnable');
    for (const deal of winnable.slice(0, 5)) {
      expect(verdictOf(game, game.deal(deal))).toBe('winnable');
      expect(isGeneralDeadEnd(game, game.deal(deal))).toBe(false);
    }
    expect(winnable.length).toBeGreaterThan(4);
  });

  it.each([
    ['asked', withPlainRule(triPeaks)],
    ['compiled', openKlondike],
    ['of discards', { ...triPeaks }],
  ])('gets the same answer however the work is sliced, %s', (_, game) => {
    const position = game.deal(1);
    const search = createGeneralSearch(game, position);
    let sliced;
    while (!sliced) sliced = search.advance(1);
    expect(sliced).toEqual({ ...solve(position, { game }), verdict: 'winnable' });
  });

  it.each([
    { game: withPlainRule(spider), nodes: 8 },
    { game: { ...spider }, nodes: 32 },
  ])('keeps asking shouldStop, twice in $nodes positions', ({ game, nodes }) => {
    const shouldStop = vi.fn(() => shouldStop.mock.calls.length === 3);
    const position = game.deal(1, { suits: 4 });
    expect(solve(position, { game, shouldStop })).toEqual({ verdict: 'unknown', nodes });
  });

  it('is refused without its definition, or with that of another', () => {
    const position = tiny().deal(1);
    expect(() => solve(position)).toThrow(/unless you pass the option game, but is "tiny"/);
    expect(() => solve(position, { game: klondike })).toThrow(/^position.game must be "klondike"/);
    expect(() => solve(position, { game: 'tiny' })).toThrow(/^game must be a game made by/);
  });
});

describe.each([
  { game: klondike, options: { draw: 3, scoring: 'vegas' } },
  { game: freeCell, options: { freeCells: 2 } },
  { game: spider, options: { suits: 4 } },
  { game: pyramid, options: {} },
  { game: triPeaks, options: {} },
])('$game.name, taken as any game', ({ game, options }) => {
  it('never disagrees with its own search', () => {
    let decided = 0;
    for (const deal of deals.slice(0, 8)) {
      const { last } = randomPlay(game, game.deal(deal, options), deal, 80);
      const general = createGeneralSearch(game, last, { shorten: false }).advance(100);
      if (!general && !isGeneralDeadEnd(game, last)) continue;
      expect(solve(last, { shorten: false }).verdict).toBe(general?.verdict ?? 'unwinnable');
      decided++;
    }
    expect(decided).toBeGreaterThan(0);
  });

  it('gets legal guesses that never circle', () => {
    let position = game.deal(3, options);
    const seen = new Set<string>();
    for (let move; (move = generalGuess(game, position));) {
      const key = JSON.stringify([position.piles, position.redeals]);
      expect(seen.has(key)).toBe(false);
      seen.add(key);
      position = replay(game, position, [move]);
    }
    expect(seen.size).toBeGreaterThan(2);
  });
});

/** Follows the guesses from a deal until there is none. */
function guessedPositions(game, deal: number) {
  const positions = [game.deal(deal)];
  for (let move; (move = generalGuess(game, positions.at(-1)));) {
    positions.push(replay(game, positions.at(-1), [move]));
    expect(positions.length).toBeLessThan(500);
  }
  return positions;
}

describe.each([...CATALOGUE, openKlondike])('advice in $name', (game) => {
  it('has guesses, and calls only a lost game a dead end', () => {
    const positions = guessedPositions(game, wins[game.name].deal);
    const last = positions.at(-1);
    expect(positions.length).toBeGreaterThan(3);
    expect(positions.slice(0, -1).some((each) => isGeneralDeadEnd(game, each))).toBe(false);
    if (isGeneralDeadEnd(game, last)) expect(verdictOf(game, last)).toBe('unwinnable');
  });
});

it('guesses a reshuffle when nothing else helps, and sees no dead end while one is left', () => {
  const game = laBelleLucie;
  const positions = guessedPositions(game, 1);
  expect(positions.at(-1).redeals).toBe(2);
  for (const [at, position] of positions.entries()) {
    if (position.redeals < 2) expect(isGeneralDeadEnd(game, position)).toBe(false);
    if (positions[at + 1]?.redeals > position.redeals) {
      expect(game.table.nextHome(position)).toBeUndefined();
    }
  }
});
