import type { Pairing } from '#core/solitaire/definition';
import { isOrder, meaningOf, type Meaning, type OrderMeaning } from '#core/solitaire/meaning';
import type { AnyOptions } from '#core/solitaire/options';
import { createPileSet, type Definition, type PileSpec } from '#core/solitaire/pileSet';
import type { PileRole } from '#core/solitaire/plan';
import type { PileId } from '#core/solitaire/types';
import type { PileTerm } from '../ruleTypes';

/** A list of rules that must all agree. */
export interface RuleList {
  named: Meaning[];
  /** No plain function is among them, so a move that the named rules allow is legal. */
  isKnown: boolean;
}

/** What can be told of one kind of pile without playing. */
export interface PileKind {
  kind: string;
  role: PileRole;
  term: PileTerm;
  ids: PileId[];
  lift: RuleList;
  /** Absent on a pile that takes no cards. */
  land: RuleList | undefined;
  pairing: Pairing | undefined;
  spec: PileSpec;
}

export const has = (rules: RuleList | undefined, ...names: Meaning['rule'][]): boolean =>
  !!rules?.named.some(({ rule }) => names.includes(rule));

export const ordersIn = (rules: RuleList | undefined): OrderMeaning[] =>
  rules?.named.filter(isOrder) ?? [];

export const runsIn = ({ named }: RuleList): OrderMeaning[] =>
  named.flatMap((meaning) => (meaning.rule === 'run' ? meaning.order : []));

export const liftsOneCard = ({ lift }: PileKind): boolean =>
  has(lift, 'topCard', 'oneAtATime', 'noCard');

/** The kinds of pile that the player can put a card on. */
export const targetsIn = (kinds: PileKind[]): PileKind[] => kinds.filter(({ land }) => land);

/** Whether cards that reach a foundation are thrown away there, and not built up. */
export function discards(kinds: PileKind[]): boolean {
  const homes = kinds.filter(({ role }) => role === 'foundation');
  return homes.length > 0 && homes.every(({ term }) => term === 'discard');
}

function listOf(rules: readonly unknown[]): RuleList {
  const named = rules.flatMap((rule) => meaningOf(rule) ?? []);
  return { named, isKnown: named.length === rules.length };
}

function termOf({ kind, role, pairing }: PileSpec, land: RuleList | undefined): PileTerm {
  if (role === 'column') return kind === 'fan' ? 'fan' : 'column';
  if (role === 'single') return 'layout';
  if (kind === 'hole' || kind === 'reserve' || kind === 'discard') return kind;
  return role === 'foundation' && (pairing || has(land, 'outranked')) ? 'discard' : role;
}

/** Every kind of pile that is on the table with these options. */
export function pileKinds(definition: Definition, options: AnyOptions): PileKind[] {
  const { idsOf, specOf } = createPileSet(definition);
  return Object.keys(definition.piles)
    .map((kind): PileKind => {
      const spec = specOf(kind);
      const { role, pairing } = spec;
      const land = spec.land && listOf(spec.land);
      const [term, ids, lift] = [termOf(spec, land), idsOf(kind, options), listOf(spec.lift)];
      return { kind, role, term, ids, lift, land, pairing, spec };
    })
    .filter(({ ids }) => ids.length > 0);
}
