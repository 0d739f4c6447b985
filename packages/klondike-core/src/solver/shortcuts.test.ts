import { describe, expect, it } from 'vitest';
import { CATALOGUE, openKlondike, strictCanfield } from '../games/testing/catalogue';
import wins from '../games/testing/catalogueWins.json';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { halfHomeGame, mixedGame } from '../testing/mixedGames';
import { exactSearch, plainSearch } from '../testing/plainSearch';
import { randomPlay, replay } from '../testing/randomPlay';
import { Board } from './compiled/board';
import { Deadlock, canDeadlock } from './compiled/deadlock';
import { compile } from './compiled/model';
import { hasSafeMoves } from './compiled/safeMoves';
import { isSink } from './compiled/sinks';
import { findSymmetry } from './compiled/symmetry';
import { findTalon } from './compiled/talon';
import { keepsRunsWhole } from './compiled/wholeRuns';
import { asDiscardGame } from './discard/rules';
import { createGeneralSearch } from './general';

const GAMES = [...CATALOGUE, openKlondike, strictCanfield];

/** Canfield's recorded win builds on no card of the base rank, so it serves both. */
const winOf = (game: SolitaireGame) => wins[game === strictCanfield ? 'canfield' : game.name];

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

/**
 * The verdict, if it could be confirmed: a win by playing its line, and a loss by a search that
 * prunes nothing. It fails the test if either shows the verdict to be wrong.
 */
function confirmed(game: SolitaireGame, position: Position, search: () => boolean | undefined) {
  const solution = createGeneralSearch(game, position).advance(3000);
  const where = `${game.name}: ${JSON.stringify(game.toLayout(position))}`;
  if (solution?.verdict === 'winnable') {
    expect(game.isWon(replay(game, position, solution.moves)), where).toBe(true);
    return 'won';
  }
  const plain = solution && search();
  expect(plain, where).not.toBe(true);
  return plain === false ? 'lost' : undefined;
}

function shortcutsIn(game: SolitaireGame, position: Position): string[] {
  const model = compile(game, position);
  if (!model) return [];
  const discard = asDiscardGame(model);
  if (discard) return [discard.neighbours ? 'counting ranks' : 'fewest draws'];
  const symmetry = findSymmetry(model);
  const used = {
    'piles alike': symmetry.late.some((first, pile) => first !== pile),
    'safe moves': hasSafeMoves(model, symmetry),
    'whole runs': hasSafeMoves(model, symmetry) && keepsRunsWhole(model),
    'drawable cards': findTalon(model),
    sinks: model.piles.some((pile) => isSink(model, pile)),
    deadlocks: canDeadlock(model),
    'deadlock at once': canDeadlock(model) && new Deadlock(model).isIn(new Board(model)),
  };
  return Object.keys(used).filter((name) => used[name]);
}

describe('the shortcuts agree with a plain search', () => {
  it.each(GAMES)('on late positions of $name', (game) => {
    const { deal, moves } = winOf(game);
    const line = upTo(moves.length - 1).map((at) => moves.slice(0, at));
    const verdicts = upTo(24).map((seed) => {
      // Random play from along a winning line, or from a deal, often throws the game away.
      const start =
        seed % 3
          ? replay(game, game.deal(deal), line[Math.floor((line.length * seed) / 25)])
          : game.deal(seed);
      const { positions } = randomPlay(game, start, seed, seed % 3 ? 4 + (seed % 12) : 200);
      const position = positions.at(-4) ?? start;
      const search = game.table.draw ? exactSearch : plainSearch;
      return confirmed(game, position, () => search(game, position, 250));
    });
    expect(verdicts).toContain('won');
    expect(verdicts).toContain('lost');
  });

  it('where cards are home already and may come back', () => {
    const verdicts = upTo(150).flatMap((seed) => {
      const game = halfHomeGame(seed);
      return upTo(6).map((deal) =>
        confirmed(game, game.deal(deal), () => exactSearch(game, game.deal(deal), 200)),
      );
    });
    for (const verdict of ['won', 'lost']) {
      expect(verdicts.filter((each) => each === verdict).length, verdict).toBeGreaterThan(100);
    }
  });

  it.each([0, 1, 2])('in mixes of named rules, part %d', (part) => {
    const counts: Record<string, number> = {};
    for (const seed of upTo(150).map((each) => each + 150 * part)) {
      const game = mixedGame(seed);
      for (const nth of upTo(3)) {
        const { last } = randomPlay(game, game.deal(seed * 3 + nth), nth, 2 * (nth - 1));
        const verdict = confirmed(game, last, () => exactSearch(game, last, 200));
        for (const name of verdict ? shortcutsIn(game, last) : []) {
          counts[`${name}: ${verdict}`] = (counts[`${name}: ${verdict}`] ?? 0) + 1;
        }
      }
    }
    const names = [
      'piles alike',
      'safe moves',
      'whole runs',
      'drawable cards',
      'sinks',
      'deadlocks',
    ];
    for (const name of [...names, 'counting ranks']) {
      expect(counts[`${name}: won`], name).toBeGreaterThan(1);
      expect(counts[`${name}: lost`], name).toBeGreaterThan(1);
    }
    expect(counts['deadlock at once: lost']).toBeGreaterThan(1);
  });
});

it.each([
  ['acesUp', ['piles alike', 'sinks']],
  ['bakersGame', ['piles alike', 'safe moves']],
  ['blackHole', ['counting ranks']],
  ['canfield', ['piles alike', 'safe moves', 'drawable cards']],
  ['strict-canfield', ['piles alike', 'safe moves', 'whole runs', 'drawable cards']],
  ['golf', ['counting ranks']],
  ['open-klondike', ['piles alike', 'safe moves', 'whole runs', 'drawable cards', 'deadlocks']],
])('%s gets its shortcuts', (name, shortcuts) => {
  const game = GAMES.find((each) => each.name === name);
  expect(shortcutsIn(game, game.deal(winOf(game).deal))).toEqual(shortcuts);
});
