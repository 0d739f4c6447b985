import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Matches } from './matches';
import { highCard } from './testing/highCard';

const players = ['north', 'south'];
const start = (seed = [1, 2, 3, 4]) => Matches.start(highCard, { players, seed });
const seeds = fc.array(fc.nat(2 ** 32 - 1), { minLength: 4, maxLength: 4 });
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const faces = (cards) => cards.map(({ rank, suit }) => rank + suit[0]).join(' ');
const redraw = { type: 'redraw' };
const show = (match, player) => ({ type: 'show', id: match.state.hands[player][0].id });
const play = (match, player, move = show(match, player)) =>
  Matches.play(highCard, match, player, move).value;

function deepFreeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('starting', () => {
  it('gives a seed the same deal in every release', () => {
    expect(faces(start().state.hands.north)).toMatchInlineSnapshot(`"Qc 4s 5s"`);
  });

  it('uses every one of the 128 bits', () => {
    const deals = Array.from({ length: 128 }, (_, bit) => {
      const seed = [0, 0, 0, 0];
      seed[bit >> 5] = 2 ** (bit % 32);
      return faces(start(seed).state.stock);
    });
    expect(new Set([...deals, faces(start([0, 0, 0, 0]).state.stock)]).size).toBe(129);
  });

  it('takes a number or a string, as createRandom does', () => {
    expect(start(42)).toEqual(start('42'));
    expect(start(42)).toEqual(start(start(42).seed));
    expect(new Set([0, 42, 43, 'day'].map((seed) => faces(start(seed).state.stock))).size).toBe(4);
    expect(Matches.replay(highCard, { players, seed: 42, moves: [] }).value).toEqual(start(42));
  });

  it('shuffles away every owner, and keeps a game’s own fields', () => {
    const setup = (ctx) => ctx.shuffle([{ id: 'a', owner: 'north', cost: 3, faceUp: true }]);
    expect(Matches.start({ ...highCard, setup }, { players, seed: 1 }).state).toStrictEqual([
      { id: 'card-1-1', cost: 3, faceUp: false },
    ]);
  });

  it('takes a typed array and still survives JSON', () => {
    expect(throughJson(start(Uint32Array.of(1, 2, 3, 4)))).toEqual(start());
  });

  it.each([
    [NaN],
    [true],
    [undefined],
    [null],
    [[1, 2, 3]],
    [[1, 2, 3, -1]],
    [[1, 2, 3, 0.5]],
    [[1, 2, 3, 2 ** 32]],
  ])('throws for the seed %j', (seed) =>
    expect(() => Matches.start(highCard, { players, seed })).toThrow(
      /seed must be four 32-bit words/,
    ),
  );

  it.each([[['a']], [[...'abcde']], [['a', 'a']], [['a', '']], [['a', 2]], ['ab'], [undefined]])(
    'throws for the players %j',
    (bad) => {
      expect(() => Matches.start(highCard, { players: bad, seed: [1, 2, 3, 4] })).toThrow(
        /players must be 2 to 4 different/,
      );
    },
  );
});

describe('a seat', () => {
  it('gets the listed fields and nothing else', () => {
    const match = start();
    expect(Matches.view(highCard, match, 'south')).toEqual({
      matchId: expect.any(String),
      viewerId: 'south',
      players,
      step: 0,
      turn: 'north',
      winners: null,
      view: {
        hand: match.state.hands.south.map((card, at) => ({
          ...card,
          id: `seat-0-${at + 1}`,
          faceUp: true,
        })),
        others: [
          { player: 'north', cards: [4, 5, 6].map((n) => ({ id: `seat-0-${n}`, faceUp: false })) },
        ],
        shown: [],
      },
    });
  });

  it('learns the winners, and that it is nobody’s turn', () => {
    const over = play(play(start(), 'north'), 'south');
    expect(Matches.view(highCard, over, 'north')).toMatchObject({
      turn: null,
      winners: highCard.winners(over.state),
    });
  });

  it('must be in the match, and so must the player whose turn it is', () => {
    expect(() => Matches.view(highCard, start(), 'west')).toThrow(/one of north, south/);
    const broken = { ...highCard, turn: () => 'west' };
    expect(() => Matches.view(broken, start(), 'north')).toThrow(/game.turn\(state\) must be/);
  });

  it('never meets an id again after a shuffle', () => {
    const ids = ({ state }) => [...state.stock, ...state.hands.north].map(({ id }) => id);
    const first = start();
    const second = play(first, 'north', redraw);
    const third = play(second, 'north', redraw);
    const kept = first.state.hands.south.map(({ id }) => id);
    expect(new Set([...kept, ...[first, second, third].flatMap(ids)]).size).toBe(3 + 3 * 49);
  });
});

describe('replay', () => {
  it('is exact, whether or not the match was stored between moves', () => {
    fc.assert(
      fc.property(seeds, fc.nat(6), (seed, redraws) => {
        let match = start(seed);
        for (let i = 0; i < redraws; i++) {
          match = play(deepFreeze(throughJson(match)), 'north', redraw);
        }
        match = play(play(match, 'north'), 'south');
        const record = throughJson({ players, seed, moves: match.moves });
        expect(Matches.replay(highCard, record)).toEqual({ ok: true, value: match });
      }),
      { seed: 1 },
    );
  });

  it('names the move that breaks a record', () => {
    const over = play(play(start(), 'north'), 'south');
    const refusal = (moves) => Matches.replay(highCard, { ...over, moves }).error;
    expect(refusal([redraw, { type: 'show', id: 'x' }])).toMatchObject({
      code: 'illegal',
      step: 1,
    });
    expect(refusal([null])).toMatchObject({ code: 'malformed', step: 0 });
    expect(refusal([...over.moves, redraw])).toMatchObject({ code: 'over', step: 2 });
    for (const notAList of [undefined, null, 'ab', { length: 1 }]) {
      expect(refusal(notAList)).toMatchObject({ code: 'malformed', step: 0 });
    }
  });

  const counting = {
    ...highCard,
    setup: () => 0,
    turn: () => 'north',
    view: (count) => count,
    whyIllegal: () => undefined,
    play: (count) => count + 1,
    winners: () => undefined,
  };
  const recordOf = (length) => ({ players, seed: [1, 2, 3, 4], moves: Array(length).fill(redraw) });

  it('takes 100,000 moves, and never copies the list of those before', () => {
    const iterate = Array.prototype[Symbol.iterator];
    let copied = 0;
    Array.prototype[Symbol.iterator] = function () {
      copied += this.length;
      if (copied > 100 * 100_000) throw new Error('The work is not linear.');
      return iterate.call(this);
    };
    let replayed;
    try {
      replayed = Matches.replay(counting, recordOf(100_000));
    } finally {
      Array.prototype[Symbol.iterator] = iterate;
    }
    expect(replayed.value.state).toBe(100_000);
    expect(replayed.value.moves).toHaveLength(100_000);
  });

  it('refuses a longer record before it plays a move', () => {
    const unplayable = { ...counting, play: () => expect.unreachable() };
    expect(Matches.replay(unplayable, recordOf(100_001)).error).toEqual({
      code: 'oversized',
      reason: 'A record may have at most 100000 moves.',
      step: 100_000,
    });
  });
});

describe('a message', () => {
  const match = deepFreeze(play(start(), 'north', redraw));
  const text = (step, move) => JSON.stringify({ step, move });

  it('is played once, keeping only what the game parsed', () => {
    const message = text(1, { ...redraw, junk: 1 });
    const { value } = Matches.receive(highCard, match, 'north', message);
    expect(value).toEqual(play(match, 'north', redraw));
    expect(Matches.receive(highCard, value, 'north', message).error.code).toBe('repeated');
  });

  it.each([
    ['illegal', 'north', text(1, show(match, 'south')), /do not hold/],
    ['out-of-turn', 'south', text(1, redraw), /not your turn/],
    ['not-seated', '__proto__', text(1, redraw), /no seat/],
    ['repeated', 'north', text(0, redraw), /already/],
    ['malformed', 'north', text(2, redraw), /not reached/],
    ['malformed', 'north', text('1', redraw), /whole number/],
    ['malformed', 'north', text(-1, redraw), /whole number/],
    ['malformed', 'north', text(1, { type: 'constructor' }), /not a move/],
    ['malformed', 'north', text(1, undefined), /a step and a move/],
    ['malformed', 'north', 'null', /a step and a move/],
    ['malformed', 'north', '{"step":1,', /not JSON/],
    ['malformed', 'north', { step: 1, move: redraw }, /a string/],
    ['oversized', 'north', text(1, redraw).padEnd(4097), /at most 4096/],
  ])('is refused as %s, changing nothing (%#)', (code, player, message, reason) => {
    const before = throughJson(match);
    expect(Matches.receive(highCard, match, player, message)).toEqual({
      ok: false,
      error: { code, reason: expect.stringMatching(reason) },
    });
    expect(match).toEqual(before);
  });

  it('is refused by any other match', () => {
    const tables = [
      { players, seed: 1 },
      { players, seed: 2 },
      { players: ['north', 'west'], seed: 1 },
      { players, seed: 1, id: 'table 2' },
    ].map((options) => Matches.start(highCard, options));
    for (const meant of tables) {
      const message = Matches.message(Matches.view(highCard, meant, 'north'), redraw);
      for (const table of tables) {
        const restored = Matches.replay(highCard, throughJson(table)).value;
        expect(Matches.receive(highCard, restored, 'north', message).error).toEqual(
          table === meant
            ? undefined
            : { code: 'malformed', reason: 'That message is for another match.' },
        );
      }
    }
  });

  it('is refused with the game’s own code, if it has one', () => {
    const strict = { ...highCard, whyIllegal: () => ({ rule: 'no-redraw', reason: 'Not now.' }) };
    expect(Matches.receive(strict, match, 'north', text(1, redraw)).error).toEqual({
      code: 'illegal',
      rule: 'no-redraw',
      reason: 'Not now.',
    });
  });

  it('may be as long as the limit', () => {
    expect(Matches.receive(highCard, match, 'north', text(1, redraw).padEnd(4096)).ok).toBe(true);
  });

  it('is refused after the end', () => {
    const over = play(play(start(), 'north'), 'south');
    expect(Matches.receive(highCard, over, 'north', text(2, redraw)).error.code).toBe('over');
  });

  it('is malformed if the game’s parser throws', () => {
    const strict = { ...highCard, parseMove: (input) => input.move.type };
    expect(Matches.receive(strict, match, 'north', text(1, null)).error.code).toBe('malformed');
  });

  it('never throws, whatever it holds', () => {
    const noise = fc.oneof(
      fc.anything(),
      fc.json(),
      fc.jsonValue().map((move) => text(1, move)),
    );
    fc.assert(
      fc.property(noise, (message) => !Matches.receive(highCard, match, 'north', message).ok),
      { seed: 1, numRuns: 1000 },
    );
  });
});
