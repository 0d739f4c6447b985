import { RANKS, type StandardCard } from '../../cards/card';
import type { SolitaireGame } from '../../solitaire/game';
import { meaningOf } from '../../solitaire/meaning';
import type { AnyOptions } from '../../solitaire/options';
import { createPileSet, type Definition, type PileSet } from '../../solitaire/pileSet';
import { kindOf, numberOf, pileOf, pilesOfKind } from '../../solitaire/piles';
import type { PileRole } from '../../solitaire/plan';
import type { PileId, Position } from '../../solitaire/types';
import { faceNumber } from './faces';
import { MOST_CARDS, compileLand, compileLift, type LandRules, type LiftRules } from './pileRules';

export interface PileModel {
  index: number;
  id: PileId;
  role: PileRole;
  /** Every pile of its kind, itself included. */
  kin: readonly number[];
  lift: LiftRules;
  land: LandRules;
  /** The piles that overlap it. */
  covers: readonly number[];
  /** The piles to which a move from here would mean a draw. */
  drawsTo: readonly number[];
  /** Whether its top card turns up by itself. */
  turnsUp: boolean;
  /** The cards that it starts with, from the bottom up. */
  cards: readonly number[];
  /** How many of them lie face down. */
  hidden: number;
}

/** `targets` are the piles that a draw puts cards on. */
export type Draw = { stock: number; targets: readonly number[] } & (
  | { rule: 'drawToWaste'; waste: number; cards: number }
  | { rule: 'dealToColumns'; noSpaces: boolean }
  | { rule: 'reshuffle'; cards: number }
);

export interface Collect {
  rule: 'fillSpaces' | 'removeRuns';
  sources: readonly number[];
  targets: readonly number[];
}

/** `piles` are those that the rule looks at. With `allHome`, the rank `but` may stay behind. */
export interface Goal {
  rule: 'allHome' | 'cleared' | 'inRuns';
  piles: readonly number[];
  but?: number;
}

/** A game and a position of it in numbers. A card or a pile is an index into these lists. */
export interface Model {
  cards: readonly StandardCard[];
  faces: Uint8Array;
  piles: readonly PileModel[];
  draw: Draw | undefined;
  /** How many redeals are left at the start, which may be `Infinity`. */
  redeals: number;
  collect: Collect | undefined;
  goal: Goal;
}

type PilesOf = (kind: string | undefined) => readonly number[];

function compileDraw(rule: unknown, pilesOf: PilesOf): Draw | undefined {
  const meaning = meaningOf(rule);
  const [[stock], [waste]] = [pilesOf('stock'), pilesOf('waste')];
  if (stock === undefined) return undefined;
  switch (meaning?.rule) {
    case 'drawToWaste':
      return waste === undefined ? undefined : { ...meaning, stock, waste, targets: [waste] };
    case 'dealToColumns':
    case 'reshuffle':
      return { ...meaning, stock, targets: pilesOf(meaning.kind) };
  }
}

function compileCollect(rule: unknown, pilesOf: PilesOf): Collect | undefined {
  const meaning = meaningOf(rule);
  if (meaning?.rule !== 'fillSpaces' && meaning?.rule !== 'removeRuns') return undefined;
  const [from, to] =
    meaning.rule === 'fillSpaces'
      ? [meaning.reserve, meaning.columns]
      : [meaning.columns, meaning.foundations];
  // Within one kind, these rules would never come to rest.
  if (from === to) return undefined;
  return { rule: meaning.rule, sources: pilesOf(from), targets: pilesOf(to) };
}

function compileGoal(
  { isWon }: Definition,
  piles: readonly PileModel[],
  pilesOf: PilesOf,
): Goal | undefined {
  const meaning = meaningOf(isWon);
  const away = piles.filter(({ role }) => role !== 'foundation').map(({ index }) => index);
  if (!isWon) return { rule: 'allHome', piles: away };
  switch (meaning?.rule) {
    case 'allHomeBut':
      return { rule: 'allHome', piles: away, but: RANKS.indexOf(meaning.rank) };
    case 'cleared':
    case 'inRuns':
      return { rule: meaning.rule, piles: pilesOf(meaning.kind) };
  }
}

/** Gives up at a plain function, and at face-down cards that a count cannot describe. */
function compilePiles(
  { specOf, drawOf, isCovered }: PileSet,
  position: Position,
  options: AnyOptions,
  pilesOf: PilesOf,
): PileModel[] | undefined {
  const ids = Object.keys(position.piles);
  const piles: PileModel[] = [];
  const baseOf = (kind: string): number | undefined => {
    const bottoms = pilesOfKind(position, kind).flatMap((id) => pileOf(position, id)[0] ?? []);
    const [rank, other] = new Set(bottoms.map(({ value }) => value - 1));
    return other === undefined ? rank : undefined;
  };
  let dealt = 0;
  for (const [index, id] of ids.entries()) {
    const spec = specOf(id);
    const kin = pilesOf(spec.kind);
    const nth = (numberOf(id) || 1) - 1;
    // The tables are most of the set-up, so a kind shares them where it can.
    const first = piles[kin[0] ?? index];
    const lift = first?.lift ?? compileLift(spec);
    const land =
      first && first.land.suit === undefined
        ? first.land
        : compileLand(spec, nth % 4, pilesOf, baseOf);
    if (!lift || !land || (spec.overlap && !meaningOf(spec.overlap))) return undefined;

    const cards = pileOf(position, id);
    const hidden = cards.filter(({ faceUp }) => !faceUp).length;
    const turnsUp = spec.role !== 'stock' || !!spec.showsTop;
    const isUnturned = turnsUp && cards.at(-1)?.faceUp === false && !isCovered(position, id);
    if (isUnturned || cards.slice(hidden).some(({ faceUp }) => !faceUp)) return undefined;

    const isDraw = (to: PileId): boolean => !!drawOf(options)?.isDraw({ from: id, to, count: 1 });
    piles.push({
      index,
      id,
      role: spec.role,
      kin,
      lift,
      land,
      covers: spec.overlap?.indexesOver(nth).flatMap((over) => kin[over] ?? []) ?? [],
      drawsTo: ids.flatMap((to, at) => (isDraw(to) ? at : [])),
      turnsUp,
      cards: cards.map(() => dealt++),
      hidden,
    });
  }
  return piles;
}

/**
 * The model of a position, if every rule that bears on a move or on the win is a named one. No
 * named rule reads the score, so the rest of the definition plays no part.
 */
export function compile<Options>(
  { table }: SolitaireGame<Options>,
  position: Position<Options>,
): Model | undefined {
  const { definition } = table;
  const options: AnyOptions = Object(position.options);
  const pileSet = createPileSet(definition);
  const kinds = Object.keys(position.piles).map(kindOf);
  const pilesOf: PilesOf = (kind) => kinds.flatMap((each, index) => (each === kind ? index : []));
  const cards = Object.values(position.piles).flat();
  if (cards.length + kinds.length > MOST_CARDS) return undefined;

  const piles = compilePiles(pileSet, position, options, pilesOf);
  const goal = piles && compileGoal(definition, piles, pilesOf);
  const drawRule = pileSet.drawOf(options);
  const draw = compileDraw(drawRule, pilesOf);
  const collect = compileCollect(definition.collect, pilesOf);
  if (!goal || (drawRule && !draw) || (definition.collect && !collect)) return undefined;

  // The shortcuts take it that nothing is waiting to be collected, and that only a redeal adds to the stock.
  if (definition.collect?.perform({ ...position, options }).events[0]) return undefined;
  if (draw && (piles[draw.stock]?.land.most || collect?.targets.includes(draw.stock))) {
    return undefined;
  }
  const redeals = table.redealsLeft(position) ?? (draw?.rule === 'drawToWaste' ? Infinity : 0);
  const faces = Uint8Array.from(cards, faceNumber);
  const model = { cards, faces, piles, draw, redeals, collect, goal };
  const keepsBase = (pile: number): boolean =>
    !!piles[pile]?.land.fromBase &&
    piles[pile].lift.most === 0 &&
    !isDrawn(model, pile) &&
    !isCollected(model, pile);
  return piles.every(({ land }) => land.bases.every(keepsBase)) ? model : undefined;
}

export const facesOf = ({ faces }: Model, cards: readonly number[]): number[] =>
  cards.map((card) => faces[card] ?? 0);

/** Whether `collect` takes cards from that pile or puts cards on it. */
export const isCollected = ({ collect }: Model, pile: number): boolean =>
  !!collect && (collect.sources.includes(pile) || collect.targets.includes(pile));

/** Whether a draw takes cards from that pile or puts cards on it. */
export const isDrawn = ({ draw }: Model, pile: number): boolean =>
  !!draw && (draw.stock === pile || draw.targets.includes(pile));

/** Whether the `land` of some pile counts or compares the cards of that pile. */
export const isWatched = ({ piles }: Model, pile: number): boolean =>
  piles.some(({ land }) => [...land.rooms, ...land.outrankers].flat().includes(pile));
