import { SUITS, parseCard, standard52, type StandardCard } from '../cards/card';
import { fail, ok, type Result } from '../result';
import type { LayoutError, Pile, PileId } from './types';

/** Card ids from the bottom up. */
export type CardIds = readonly string[];

export const layoutError = (
  code: LayoutError['code'],
  message: string,
  card?: string,
): { ok: false; error: LayoutError } => fail({ code, message, ...(card && { card }) });

/** One field of a layout: its name, its lists of ids, and the pile that each list fills. */
type LayoutField = [name: string, lists: unknown, piles: readonly PileId[]];

/** Reads unchecked lists of ids into piles of face-up cards that hold each of the 52 once. */
export function readPiles(fields: LayoutField[]): Result<Record<PileId, Pile>, LayoutError> {
  const piles: Record<PileId, Pile> = {};
  const seen = new Set<string>();
  for (const [name, lists, ids] of fields) {
    if (!Array.isArray(lists) || lists.length !== ids.length) {
      return layoutError('bad-shape', `${name} must list ${ids.length} piles`);
    }
    for (const [index, id] of ids.entries()) {
      const list: unknown = lists[index];
      if (!Array.isArray(list)) return layoutError('bad-shape', `${id} must be a list of card ids`);
      const pile: StandardCard[] = [];
      for (const text of list) {
        const card = parseCard(text);
        if (!card) {
          return layoutError('unknown-card', `"${text}" in ${id} is not a card`, String(text));
        }
        if (seen.has(card.id)) {
          return layoutError('doubled-card', `${card.id} is in the layout twice`, card.id);
        }
        seen.add(card.id);
        pile.push({ ...card, faceUp: true });
      }
      piles[id] = pile;
    }
  }
  const missing = standard52().flatMap(({ id }) => (seen.has(id) ? [] : id));
  return missing.length
    ? layoutError('missing-card', `The layout lacks ${missing.join(', ')}`, missing[0])
    : ok(piles);
}

/** The lists of an optional field, or as many empty ones. */
export const orEmpty = (lists: unknown, piles: readonly PileId[]): unknown =>
  lists ?? piles.map(() => []);

export const misplaced = (card: StandardCard, pile: PileId): { ok: false; error: LayoutError } =>
  layoutError('impossible-pile', `${card.id} cannot lie where it does in ${pile}`, card.id);

/** Finds a card that breaks the suit or the order of four foundations. */
export function checkFoundations(
  piles: Record<PileId, Pile>,
  foundations: readonly PileId[],
  valueAt: (height: number) => number,
): { ok: false; error: LayoutError } | undefined {
  for (const [index, id] of foundations.entries()) {
    const stray = piles[id]?.find(
      (card, height) => card.suit !== SUITS[index] || card.value !== valueAt(height),
    );
    if (stray) return misplaced(stray, id);
  }
}
