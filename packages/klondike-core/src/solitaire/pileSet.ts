import type {
  DrawRule,
  LandRule,
  LiftRule,
  PileDefinition,
  SolitaireDefinition,
} from './definition';
import type { PileRole } from './game';
import { resolve, type AnyOptions } from './options';
import { kindOf, numberOf, pileIds, pileOf } from './piles';
import { oneAtATime, topCard } from './rules';
import type { PileId, Position } from './types';

export type Definition = SolitaireDefinition<AnyOptions>;

/** One pile's definition, with the defaults of its role filled in. */
export interface PileSpec extends PileDefinition<AnyOptions> {
  kind: string;
  index: number;
  lift: readonly LiftRule<AnyOptions>[];
  /** Absent on a pile that takes no cards. */
  land: readonly LandRule<AnyOptions>[] | undefined;
  /** The piles that overlap this one. */
  covers: readonly PileId[];
}

/** A definition's piles, by id. */
export interface PileSet {
  idsOf(kind: string, options: AnyOptions): PileId[];
  allIds(options: AnyOptions): PileId[];
  /** Throws for an id of no kind in the game. */
  specOf(pile: PileId): PileSpec;
  withRole(position: Position, role: PileRole): PileId[];
  isCovered(position: Position, pile: PileId): boolean;
  /** How cards leave the stock, in a game that has one. */
  drawOf(options: AnyOptions): DrawRule | undefined;
}

const staysHome: LiftRule = () => ({ code: 'stays-home' });

const hasRoom: LandRule = ({ onto }) => !onto || { code: 'cell-taken', onto };

export const holdsOneCard = (role: PileRole): boolean => role === 'cell' || role === 'single';

function specFor(pile: PileId, definition: PileDefinition<AnyOptions>): PileSpec {
  const { role, lift, land, coveredBy } = definition;
  const kind = kindOf(pile);
  const index = (numberOf(pile) || 1) - 1;
  const usualLift = role === 'column' ? [] : role === 'foundation' ? staysHome : topCard;
  const landing = land ?? (role === 'cell' ? [] : undefined);
  return {
    ...definition,
    kind,
    index,
    lift: [lift ?? usualLift].flat(),
    land: landing && [holdsOneCard(role) ? [oneAtATime, hasRoom] : [], landing].flat(),
    covers: coveredBy?.(index).map((other) => `${kind}-${other + 1}`) ?? [],
  };
}

export function createPileSet({ name, piles, draw }: Definition): PileSet {
  // A search asks about each pile millions of times.
  const specs = new Map<PileId, PileSpec>();
  const draws = new WeakMap<AnyOptions, DrawRule | undefined>();

  function definitionOf(kind: string): PileDefinition<AnyOptions> {
    const found = Object.hasOwn(piles, kind) && piles[kind];
    if (!found) throw new RangeError(`${name} has no pile called ${kind}`);
    return found;
  }

  function specOf(pile: PileId): PileSpec {
    let spec = specs.get(pile);
    if (!spec) specs.set(pile, (spec = specFor(pile, definitionOf(kindOf(pile)))));
    return spec;
  }

  function idsOf(kind: string, options: AnyOptions): PileId[] {
    const { count } = definitionOf(kind);
    return count === undefined ? [kind] : pileIds(kind, resolve(count, options));
  }

  return {
    idsOf,
    allIds: (options) => Object.keys(piles).flatMap((kind) => idsOf(kind, options)),
    specOf,
    drawOf(options) {
      if (!draws.has(options)) draws.set(options, resolve(draw, options));
      return draws.get(options);
    },
    withRole: (position, role) =>
      Object.keys(position.piles).filter((pile) => specOf(pile).role === role),
    isCovered: (position, pile) =>
      specOf(pile).covers.some((other) => pileOf(position, other).length > 0),
  };
}
