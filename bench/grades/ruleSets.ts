import { convergence, freeCell, klondike, pyramid, spider, triPeaks } from 'klondike-core';
import { gradedDeals as convergenceDeals } from '#core/games/convergence/gradedDeals';
import { gradedDeals as freeCellDeals } from '#core/games/freeCell/gradedDeals';
import { gradedDeals as klondikeDeals } from '#core/games/klondike/gradedDeals';
import { gradedDeals as pyramidDeals } from '#core/games/pyramid/gradedDeals';
import { gradedDeals as spiderDeals } from '#core/games/spider/gradedDeals';
import { gradedDeals as triPeaksDeals } from '#core/games/triPeaks/gradedDeals';
import type { Grade } from '#core/solitaire/grades';
import { follower } from './checker/follower';
import * as thumbs from './checker/thumbs';
import * as judgements from './grader/judgements';
import { weigher, type Skill } from './grader/weigher';
import { CONVERGENCE, FREE_CELL, cellRules } from './table/cellGames';
import { klondikeRules } from './table/klondike';
import type { Player, Table } from './table/playGame';
import { pyramidRules } from './table/pyramid';
import { spiderRules } from './table/spider';
import { triPeaksRules } from './table/triPeaks';

/** How often the grading player plays each deal. */
export const PLAYS = 16;

/** The fewest and the most wins of each grade. A deal that falls between two is left out. */
export type Bands = Record<Grade, readonly [number, number]>;

const USUAL_BANDS: Bands = { easy: [14, PLAYS], medium: [6, 9], hard: [0, 0] };
/** For rules under which hardly any deal is won nearly every time. */
const LOW_BANDS: Bands = { easy: [10, PLAYS], medium: [3, 6], hard: [0, 0] };

/** One set of rules that has graded deals. */
export interface RuleSet extends Table {
  options: object;
  /** Its constant in the game's `gradedDeals.ts`. */
  name: string;
  /** The deals that are in that file now. */
  listed(grade: Grade): readonly number[];
  grader: Player;
  checker: Player;
  bands: Bands;
  /** A deal that takes the solver more is left out, so that a hint for a listed deal comes quickly. */
  maxNodes: number;
}

export const labelOf = ({ game, options }: RuleSet): string =>
  [game.name, ...Object.entries(options).map((option) => option.join(' '))].join(', ');

const klondikeSet = (
  name: string,
  options: { draw: 1 | 3; passes?: 3 },
  skill: Skill,
): RuleSet => ({
  game: klondike,
  options,
  name,
  listed: (grade) => klondikeDeals(grade, options),
  rules: klondikeRules(options.draw, options.passes ?? Infinity),
  grader: weigher(judgements.klondikeJudgement, skill),
  checker: follower(thumbs.klondikeThumbs()),
  bands: USUAL_BANDS,
  maxNodes: 5000,
});

const freeCellSet = (name: string, freeCells: 2 | 3 | 4, skill: Skill): RuleSet => ({
  game: freeCell,
  options: { freeCells },
  name,
  listed: (grade) => freeCellDeals(grade, { freeCells }),
  rules: cellRules(FREE_CELL),
  grader: weigher(judgements.freeCellJudgement, skill),
  checker: follower(thumbs.cellThumbs(FREE_CELL)),
  bands: USUAL_BANDS,
  maxNodes: 5000,
});

const spiderSet = (name: string, suits: 1 | 2, skill: Skill, bands: Bands): RuleSet => ({
  game: spider,
  options: { suits },
  name,
  listed: (grade) => spiderDeals(grade, { suits }),
  rules: spiderRules,
  grader: weigher(judgements.spiderJudgement, skill),
  checker: follower(thumbs.spiderThumbs()),
  bands,
  maxNodes: 8000,
});

const convergenceSet = (name: string, freeCells: 4 | 5 | 6, noise: number): RuleSet => ({
  game: convergence,
  options: { freeCells },
  name,
  listed: (grade) => convergenceDeals(grade, { freeCells }),
  rules: cellRules(CONVERGENCE),
  grader: weigher(judgements.convergenceJudgement, { depth: 1, noise }),
  checker: follower(thumbs.cellThumbs(CONVERGENCE)),
  bands: USUAL_BANDS,
  maxNodes: 2000,
});

export const RULE_SETS: RuleSet[] = [
  // These two skills are set so that the player wins about 33% and 11% of all deals.
  klondikeSet('DRAW_ONE', { draw: 1 }, { depth: 1, noise: 14, haste: 8 }),
  klondikeSet('DRAW_THREE', { draw: 3 }, { depth: 1, noise: 9, haste: 1 }),
  klondikeSet('THREE_PASSES', { draw: 3, passes: 3 }, { depth: 1, noise: 6 }),
  freeCellSet('FOUR_CELLS', 4, { depth: 1, noise: 8 }),
  freeCellSet('THREE_CELLS', 3, { depth: 2, noise: 8 }),
  freeCellSet('TWO_CELLS', 2, { depth: 2, noise: 6 }),
  spiderSet('ONE_SUIT', 1, { depth: 1, noise: 3 }, USUAL_BANDS),
  spiderSet('TWO_SUITS', 2, { depth: 2, noise: 2 }, LOW_BANDS),
  {
    game: pyramid,
    options: {},
    name: 'DEALS',
    listed: (grade) => pyramidDeals(grade, {}),
    rules: pyramidRules,
    grader: weigher(judgements.pyramidJudgement, { depth: 2, noise: 12 }),
    checker: follower(thumbs.pyramidThumbs()),
    bands: USUAL_BANDS,
    maxNodes: 5000,
  },
  {
    game: triPeaks,
    options: {},
    name: 'DEALS',
    listed: (grade) => triPeaksDeals(grade, {}),
    rules: triPeaksRules,
    grader: weigher(judgements.triPeaksJudgement, { depth: 3, noise: 12 }),
    checker: follower(thumbs.triPeaksThumbs()),
    bands: USUAL_BANDS,
    maxNodes: 5000,
  },
  convergenceSet('FOUR_CELLS', 4, 8),
  convergenceSet('FIVE_CELLS', 5, 10),
  convergenceSet('SIX_CELLS', 6, 12),
];
