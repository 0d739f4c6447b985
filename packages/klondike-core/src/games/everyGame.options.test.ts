import { describe, expect, it } from 'vitest';
import { convergence, freeCell, klondike, layOut, pyramid, spider, triPeaks } from '../index';
import { advise, solve } from '../solve';

describe.each([klondike, freeCell, spider, pyramid, triPeaks, convergence])('$name', (game) => {
  const start = game.deal(1);
  const layout = game.toLayout(start);

  it('names a misspelt option wherever it takes options', () => {
    const options = { drow: 3 };
    const named = /A field of options must be .*, but is "drow"/;
    expect(() => game.deal(1, options)).toThrow(named);
    expect(() => game.fromLayout(layout, options)).toThrow(named);
    expect(() => game.dailyDeal('2026-12-27', options)).toThrow(named);
    expect(() => game.readOptions(options)).toThrow(named);
    expect(() => solve(start, options)).toThrow(named);
    expect(() => layOut(game, start, { width: 800, height: 600 }, options)).toThrow(named);
    expect(game.replay(1, options, []).error).toMatchObject({
      code: 'bad-deal',
      reason: expect.stringMatching(named),
    });
  });

  it('names a misspelt field of a layout', () => {
    expect(game.fromLayout({ ...layout, facedown: [0] }).error).toEqual({
      code: 'bad-shape',
      message: expect.stringMatching(/faceDown.*, but is "facedown"/),
    });
  });

  it("passes over a layout's fields that are the host's own", () => {
    expect(game.fromLayout({ ...layout, title: 'Puzzle 1' })).toEqual(game.fromLayout(layout));
  });

  it('reads each option as a URL or JSON writes it', () => {
    for (const [name, values] of Object.entries(game.optionValues)) {
      for (const value of values) {
        const written = ` ${value} `.toUpperCase();
        expect(game.readOptions({ [name]: written })).toEqual(game.readOptions({ [name]: value }));
      }
      for (const blank of [null, '', ' ']) expect(game.deal(1, { [name]: blank })).toEqual(start);
    }
    expect(game.fromLayout({ ...layout, score: null }).value).toEqual(start);
  });
});

it('names a misspelt option of advise', () => {
  expect(() => advise(klondike.deal(1), { sen: [] })).toThrow(/seen.*, but is "sen"/);
});
