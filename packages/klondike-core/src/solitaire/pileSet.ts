import type {
  DrawRule,
  LandRule,
  LiftRule,
  Pairing,
  PileDefinition,
  SolitaireDefinition,
} from './definition';
import type { PileRole } from './plan';
import { resolve, type AnyOptions } from './options';
import { kindOf, pileIds } from './piles';
import { noCard, topCard } from './rules/building';
import type { PileId, Position } from './types';

export type Definition = SolitaireDefinition<AnyOptions>;

/** One pile's definition, with the defaults of its role filled in. */
export interface PileSpec extends PileDefinition<AnyOptions> {
  kind: string;
  lift: readonly LiftRule<AnyOptions>[];
  /** Absent on a pile that takes no cards. */
  land: readonly LandRule<AnyOptions>[] | undefined;
  pairing: Pairing | undefined;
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

export const holdsOneCard = (role: PileRole): boolean => role === 'cell' || role === 'single';

function specFor(pile: PileId, definition: PileDefinition<AnyOptions>): PileSpec {
  const { role, lift } = definition;
  const usualLift = role === 'column' ? [] : role === 'foundation' ? noCard : topCard;
  const land = definition.land && [definition.land].flat();
  return {
    ...definition,
    kind: kindOf(pile),
    lift: [lift ?? usualLift].flat(),
    land,
    pairing: land?.[0]?.pairing,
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
    isCovered: (position, pile) => !!specOf(pile).overlap?.isCovered(position, pile),
  };
}
