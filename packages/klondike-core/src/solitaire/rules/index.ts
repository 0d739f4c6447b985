// The named rules as hosts get them, with their arguments checked. Our own games import each rule
// from its module, so that their bundles hold neither these checks nor the other rules.
import { RANKS, SUITS, type Rank, type StandardCard } from '../../cards/card';
import { badArgument } from '../../result';
import type {
  CollectRule,
  DrawRule,
  HomeRule,
  LandRule,
  LiftRule,
  OrderRule,
  OverlapRule,
  ScoreRule,
  Scoring,
  WinRule,
} from '../definition';
import type { FanRule } from '../plan';
import { checkFields, oneOf } from '../options';
import { meaningOf, orderOf } from '../meaning';
import { pileOf } from '../piles';
import type { Move, Position } from '../types';
import {
  anyFaceUp,
  downInAlternatingColours,
  downInAnySuit,
  downInSuit,
  kingsOnly,
  noBuilding,
  noCard,
  oneAtATime,
  run,
  staysEmpty,
  topCard,
  upInSuit,
  upOrDown,
  wrapping,
} from './building';
import { oneCard, roomToMove } from './cells';
import { cleared } from './cleared';
import { forcedMoves, removeRuns } from './collect';
import { dealToColumns } from './dealToColumns';
import { decks } from './decks';
import { drawToWaste } from './drawToWaste';
import { fanPackets, fanSideways, fanTop } from './fans';
import { fillSpaces } from './fillSpaces';
import { allHomeBut, inRuns } from './goals';
import { homeIfSafe } from './homeIfSafe';
import { homeIfUnneeded } from './homeIfUnneeded';
import type { NamedRules } from './namedRules';
import { outranked } from './outranked';
import { coveredBy } from './overlaps';
import { pairs } from './pairs';
import { reshuffle } from './reshuffle';
import { score, scoreStreaks } from './scoring';
import { moveHome, onlyMove } from './taps';
import { notOnBase, upFromBase } from './upFromBase';

function checkFunction(name: string, value: unknown, allowed = 'a function'): void {
  if (typeof value !== 'function') badArgument(name, value, allowed);
}

function checkCount(name: string, value: unknown): void {
  if (!(Number.isInteger(value) && Number(value) >= 1))
    badArgument(name, value, 'a whole number from 1');
}

/** The rule carries the kinds that it names, for `defineSolitaire` to look for among the piles. */
function withKinds<Rule extends object>(maker: string, rule: Rule, ...kinds: string[]): Rule {
  for (const kind of kinds) {
    if (typeof kind !== 'string') badArgument(`A kind of pile in ${maker}`, kind, 'a name');
  }
  return Object.assign(rule, { kinds });
}

function checkScoring(maker: string, scoring: Scoring): void {
  checkFields(`the scoring of ${maker}`, scoring, ['start', 'floor', 'points']);
  const { start, floor = 0, points } = scoring;
  if (!Number.isFinite(start)) badArgument(`start of ${maker}`, start, 'a number');
  if (!Number.isFinite(floor)) badArgument(`floor of ${maker}`, floor, 'a number');
  checkFunction(`points of ${maker}`, points);
}

/**
 * Named rules for `defineSolitaire`. Each brings its own code and the words for its refusals.
 * @example land: [Rules.downInAlternatingColours, Rules.kingsOnly]
 */
export const Rules: NamedRules = {
  anyFaceUp,
  topCard,
  noCard,
  run(order: OrderRule): LiftRule {
    checkFunction('The order of Rules.run', order, 'a rule');
    return run(order);
  },

  downInAlternatingColours,
  downInSuit,
  downInAnySuit,
  upOrDown,
  wrapping(order: OrderRule): OrderRule {
    checkFunction('The order of Rules.wrapping', order, 'a rule');
    if (meaningOf(order) && !orderOf(order)) {
      badArgument(
        'The order of Rules.wrapping',
        meaningOf(order)?.rule,
        'a rule for columns, such as downInSuit',
      );
    }
    return wrapping(order);
  },
  upInSuit,
  upFromBase,
  notOnBase: (kind: string): LandRule => withKinds('Rules.notOnBase', notOnBase(kind), kind),
  outranked: (kind: string): LandRule => withKinds('Rules.outranked', outranked(kind), kind),
  kingsOnly,
  staysEmpty,
  noBuilding,
  oneAtATime,
  oneCard,
  roomToMove: (cells?: string): LandRule =>
    withKinds('Rules.roomToMove', roomToMove(cells), ...(cells === undefined ? [] : [cells])),
  pairs(
    match: (card: StandardCard, other: StandardCard) => boolean,
    leavesAlone?: (card: StandardCard) => boolean,
  ): LandRule {
    checkFunction('match of Rules.pairs', match);
    if (leavesAlone !== undefined) checkFunction('leavesAlone of Rules.pairs', leavesAlone);
    return pairs(match, leavesAlone);
  },

  coveredBy(indexesOver: (index: number) => readonly number[]): OverlapRule {
    checkFunction('The argument of Rules.coveredBy', indexesOver);
    return coveredBy(indexesOver);
  },
  fanTop(count: number): FanRule {
    checkCount('The count of Rules.fanTop', count);
    return fanTop(count);
  },
  fanPackets(size: number): FanRule {
    checkCount('The size of Rules.fanPackets', size);
    return fanPackets(size);
  },
  fanSideways(across: number): FanRule {
    if (!(Number.isFinite(across) && across > 1))
      badArgument('The width of Rules.fanSideways', across, 'a number above 1');
    return fanSideways(across);
  },

  decks(count: number, faces?: readonly Pick<StandardCard, 'rank' | 'suit'>[]): StandardCard[] {
    checkCount('The count of Rules.decks', count);
    const isList =
      Array.isArray(faces) &&
      faces.every((face) => RANKS.includes(face?.rank) && SUITS.includes(face.suit));
    if (faces !== undefined && !isList) {
      badArgument('The faces of Rules.decks', faces, 'a list of { rank, suit }');
    }
    return decks(count, faces);
  },

  drawToWaste(options: { cards?: number; passes?: number } = {}): DrawRule {
    checkFields('the options of Rules.drawToWaste', options, ['cards', 'passes']);
    for (const [name, value = 1] of Object.entries(options)) {
      if (value !== Infinity) checkCount(`${name} of Rules.drawToWaste`, value);
    }
    return drawToWaste(options);
  },
  dealToColumns(kind: string, options: { noSpaces?: boolean } = {}): DrawRule {
    checkFields('the options of Rules.dealToColumns', options, ['noSpaces']);
    const { noSpaces = false } = options;
    if (typeof noSpaces !== 'boolean')
      badArgument('noSpaces of Rules.dealToColumns', noSpaces, 'true or false');
    return dealToColumns(kind, options);
  },
  reshuffle(kind: string, options: { cards?: number; times?: number } = {}): DrawRule {
    checkFields('the options of Rules.reshuffle', options, ['cards', 'times']);
    for (const [name, value = 1] of Object.entries(options))
      checkCount(`${name} of Rules.reshuffle`, value);
    return reshuffle(kind, options);
  },

  fillSpaces: (columns: string, reserve: string): CollectRule =>
    withKinds('Rules.fillSpaces', fillSpaces(columns, reserve), columns, reserve),
  removeRuns: (columns: string, foundations: string): CollectRule =>
    withKinds('Rules.removeRuns', removeRuns(columns, foundations), columns, foundations),
  forcedMoves<Options = unknown>(
    next: (position: Position<Options>) => Move | undefined,
  ): CollectRule<Options> {
    checkFunction('The argument of Rules.forcedMoves', next);
    return forcedMoves((position) => {
      const move = next(position);
      if (!move) return undefined;
      // No `lift` or `land` is asked, so nothing else would stop a move that loses cards.
      const hasCards = move.count >= 1 && move.count <= pileOf(position, move.from).length;
      const isPossible = hasCards && move.to in position.piles;
      return isPossible ? move : badArgument('The move of collect', move, 'possible');
    });
  },

  cleared: (kind: string): WinRule => withKinds('Rules.cleared', cleared(kind), kind),
  inRuns: (kind: string): WinRule => withKinds('Rules.inRuns', inRuns(kind), kind),
  allHomeBut: (rank: Rank): WinRule =>
    RANKS.includes(rank)
      ? allHomeBut(rank)
      : badArgument('The rank of Rules.allHomeBut', rank, oneOf(RANKS)),
  score<Options = unknown>(scoring: Scoring<Options>): ScoreRule<Options> {
    checkScoring('Rules.score', scoring);
    return score(scoring);
  },
  scoreStreaks<Options = unknown>(scoring: Scoring<Options>): ScoreRule<Options> {
    checkScoring('Rules.scoreStreaks', scoring);
    return scoreStreaks(scoring);
  },

  onlyMove,
  moveHome,
  homeIfUnneeded,
  homeIfSafe<Options = unknown>(
    isSafe: (card: StandardCard, position: Position<Options>) => boolean,
  ): HomeRule<Options> {
    checkFunction('The argument of Rules.homeIfSafe', isSafe);
    return homeIfSafe(isSafe);
  },
};
