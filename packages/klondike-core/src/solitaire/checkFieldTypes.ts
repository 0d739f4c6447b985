// TypeScript finds these mistakes too, but a definition may be plain JavaScript or come from data.
import { badArgument } from '../result';
import type { Coordinates, PileDefinition, SolitaireDefinition } from './definition';
import { checkRecord, oneOf } from './options';

/** What `typeof` gives for each field. `varies` marks one that has a check of its own. */
type FieldTypes<Shape> = Record<
  keyof Shape,
  'function' | 'boolean' | 'number' | 'string' | 'varies'
>;

export const DEFINITION_FIELDS: FieldTypes<SolitaireDefinition> = {
  name: 'varies',
  title: 'string',
  piles: 'varies',
  places: 'varies',
  deal: 'function',
  options: 'varies',
  completeOptions: 'function',
  deck: 'varies',
  draw: 'varies',
  collect: 'varies',
  isWon: 'function',
  scoring: 'varies',
  misplaced: 'function',
  winnableDeal: 'function',
  tap: 'function',
  prefer: 'function',
  nextHome: 'function',
  nextSafe: 'function',
  wantedBy: 'function',
};

export const PILE_FIELDS: FieldTypes<PileDefinition> = {
  role: 'varies',
  count: 'varies',
  lift: 'varies',
  land: 'varies',
  overlap: 'varies',
  showsTop: 'boolean',
  fan: 'varies',
  mark: 'function',
  field: 'string',
};

export const PLACE_FIELDS: FieldTypes<Coordinates> = {
  x: 'number',
  y: 'number',
  room: 'number',
  fan: 'varies',
};

export function fault(words: string): never {
  throw new RangeError(`defineSolitaire: ${words}`);
}

/** Throws, naming the field of the definition, unless `isRight`. */
export function need(isRight: unknown, field: string, value: unknown, allowed: string): void {
  if (!isRight) badArgument(`defineSolitaire: ${field}`, value, allowed);
}

/** Throws for a misspelt field, or one of the wrong type. The definition itself has no `path`. */
export function checkFieldTypes(
  given: unknown,
  types: Readonly<Record<string, string>>,
  path?: string,
): void {
  const owner = path ?? 'the definition';
  checkRecord(`defineSolitaire: ${owner}`, given);
  for (const [field, value] of Object.entries(given)) {
    if (value === undefined) continue;
    need(Object.hasOwn(types, field), `a field of ${owner}`, field, oneOf(Object.keys(types)));
    const type = types[field];
    const isRight = type === 'varies' || (typeof value === type && !Number.isNaN(value));
    need(isRight, path ? `${path}.${field}` : field, value, `a ${type}`);
  }
}
