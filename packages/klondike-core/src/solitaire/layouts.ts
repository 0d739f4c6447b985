import { faceOf, parseCard, type StandardCard } from '../cards/card';
import { flip } from '../cards/zones';
import { fail, ok, quote, type Result } from '../result';
import type { Dealing, OpenPiles } from './dealing';
import type { PileDefinition, SolitaireLayout } from './definition';
import type { AnyPosition, MoveRules } from './moves';
import { isRecord, oneOf, type AnyOptions } from './options';
import { holdsOneCard, type Definition, type PileSet } from './pileSet';
import { pileOf } from './piles';
import type { LayoutError, PileId } from './types';

/** Turns a position into lists of card ids, and checks such lists on their way back. */
interface Layouts {
  toLayout(position: AnyPosition): SolitaireLayout;
  fromLayout(layout: unknown, options: AnyOptions): Result<AnyPosition, LayoutError>;
}

const COUNTERS = ['score', 'redeals', 'streak'] as const;

const badShape = (message: string): LayoutError => ({ code: 'bad-shape', message });

const isWholeBelow = (value: number, limit: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < limit;

const stemOf = (name: string): string => name.toLowerCase().replace(/[\s_-]|s$/g, '');

export function createLayouts(
  definition: Definition,
  { idsOf, specOf, drawOf }: PileSet,
  rules: MoveRules,
  { deckOf, emptyPiles, startFrom, deal }: Dealing,
): Layouts {
  const kinds = Object.entries(definition.piles);
  const fields = [...kinds.map(([kind, { field = kind }]) => field), 'faceDown', ...COUNTERS];

  /** The piles of each kind in which that deal hides a card. */
  function hidingPiles({ piles }: AnyPosition): PileId[] {
    const ids = Object.keys(piles);
    const hiding = ids.filter((pile) => piles[pile]?.[0]?.faceUp === false).map(specOf);
    return ids.filter((pile) => hiding.some(({ kind }) => kind === specOf(pile).kind));
  }

  /** A layout's `faceDown` leaves out stocks and singles, whose cards turn by the rules alone. */
  const isCounted = (pile: PileId): boolean => !['stock', 'single'].includes(specOf(pile).role);

  function toLayout(position: AnyPosition): SolitaireLayout {
    const { options } = position;
    const layout: Record<string, unknown> = {};
    for (const [kind, { role, count, field = kind }] of kinds) {
      const lists = idsOf(kind, options).map((pile) => pileOf(position, pile).map(({ id }) => id));
      if (holdsOneCard(role)) layout[field] = lists.map(([id = null]) => id);
      else layout[field] = count === undefined ? lists[0] : lists;
    }
    const faceDown = hidingPiles(deal(1, options))
      .filter(isCounted)
      .map((pile) => pileOf(position, pile).filter((card) => !card.faceUp).length);
    if (faceDown.length) layout.faceDown = faceDown;
    for (const counter of COUNTERS) if (counter in position) layout[counter] = position[counter];
    return layout;
  }

  /** The unchecked lists of ids for one kind of pile, from the field that holds them. */
  function listsOf(
    layout: SolitaireLayout,
    ids: PileId[],
    kind: string,
    { role, count, field = kind }: PileDefinition<AnyOptions>,
  ): unknown[] | LayoutError {
    const given = layout[field];
    if (given == null && ['foundation', 'cell', 'waste', 'reserve'].includes(role))
      return ids.map(() => []);
    if (holdsOneCard(role)) {
      return Array.isArray(given) && !given.slice(ids.length).some(Boolean)
        ? ids.map((_, index): unknown[] => (given[index] ? [given[index]] : []))
        : badShape(`${field} must list at most ${ids.length} cards`);
    }
    if (count === undefined) return [given];
    return Array.isArray(given) && given.length === ids.length
      ? given
      : badShape(`${field} must list ${ids.length} piles`);
  }

  /** Fills the piles with face-up cards, and finds any card that is unknown, doubled or missing. */
  function readCards(
    layout: SolitaireLayout,
    piles: OpenPiles,
    options: AnyOptions,
  ): LayoutError | undefined {
    const deck = deckOf(options);
    const unplaced = new Set(deck);

    function place(text: unknown, pile: PileId): LayoutError | undefined {
      const { rank, suit } = { ...parseCard(text) };
      const copies = deck.filter(
        (card) => card.id === text || (card.rank === rank && card.suit === suit),
      );
      const free = copies.find((copy) => unplaced.has(copy));
      if (!copies[0]) {
        const card = quote(text).replace(/^"|"$/g, '');
        return { code: 'unknown-card', message: `"${card}" in ${pile} is not a card`, card };
      }
      if (!free) {
        const card = copies[0].id;
        const often = copies[1] ? `more than ${copies.length} times` : 'twice';
        return { code: 'doubled-card', message: `${card} is in the layout ${often}`, card };
      }
      unplaced.delete(free);
      piles[pile]?.push(flip(free, true));
    }

    for (const [kind, pileDefinition] of kinds) {
      const ids = idsOf(kind, options);
      const lists = listsOf(layout, ids, kind, pileDefinition);
      if (!Array.isArray(lists)) return lists;
      for (const [index, pile] of ids.entries()) {
        const list = lists[index];
        if (!Array.isArray(list)) return badShape(`${pile} must be a list of card ids`);
        for (const text of list) {
          const error = place(text, pile);
          if (error) return error;
        }
      }
    }
    const missing = [...unplaced].map(faceOf);
    const [card] = missing;
    if (card)
      return { code: 'missing-card', message: `The layout lacks ${missing.join(', ')}`, card };
  }

  /** Turns down the cards that the layout hides. Any that is free turns up again afterwards. */
  function hideCards(
    { faceDown }: SolitaireLayout,
    piles: OpenPiles,
    hiding: PileId[],
  ): LayoutError | undefined {
    const counted = hiding.filter(isCounted);
    const counts = (counted[0] && faceDown) ?? counted.map(() => undefined);
    if (!Array.isArray(counts) || counts.length !== counted.length) {
      return badShape(`faceDown must list ${counted.length} numbers`);
    }
    for (const pile of hiding) {
      const cards = piles[pile] ?? [];
      const most = isCounted(pile) ? Math.max(0, cards.length - 1) : cards.length;
      const hidden: unknown = counts[counted.indexOf(pile)] ?? most;
      if (typeof hidden !== 'number' || !isWholeBelow(hidden, most + 1)) {
        const allowed = typeof hidden === 'number' ? `0 to ${most}` : 'a number';
        return badShape(`faceDown for ${pile} must be ${allowed}, but is ${quote(hidden)}`);
      }
      piles[pile] = cards.map((card, index) => flip(card, index >= hidden));
    }
  }

  function readCounters(
    layout: SolitaireLayout,
    start: AnyPosition,
  ): Result<AnyPosition, LayoutError> {
    const limits = { redeals: drawOf(start.options)?.passes ?? 1, streak: Infinity };
    let position = start;
    for (const counter of COUNTERS) {
      const value = layout[counter];
      if (value == null || !(counter in start)) continue;
      const isPossible =
        typeof value === 'number' &&
        (counter === 'score' ? Number.isFinite(value) : isWholeBelow(value, limits[counter]));
      if (!isPossible) return fail(badShape(`${counter} cannot be ${quote(value)}`));
      position = { ...position, [counter]: value };
    }
    return ok(position);
  }

  /** The first card of a pile that the pile's own rules would not take on the cards beneath it. */
  const firstRefused = (position: AnyPosition, to: PileId): StandardCard | undefined =>
    pileOf(position, to).find((card, height, cards) => {
      const before = { ...position, piles: { ...position.piles, [to]: cards.slice(0, height) } };
      return rules.checkLanding(before, [card], { from: to, to, count: 1 });
    });

  /** A foundation must be in order, unless its rules look at cards that have since moved on. */
  function findMisplaced(position: AnyPosition, dealt: AnyPosition): LayoutError | undefined {
    for (const [to, cards] of Object.entries(position.piles)) {
      const { role, land, pairing } = specOf(to);
      const looksElsewhere = pairing || land?.some((rule) => rule.anyOrder);
      const isBuilt = role === 'foundation' && land && !looksElsewhere && !firstRefused(dealt, to);
      const stray = (isBuilt && firstRefused(position, to)) || definition.misplaced?.(cards, to);
      if (stray) {
        const message = `${stray.id} cannot lie where it does in ${to}`;
        return { code: 'impossible-pile', message, card: stray.id };
      }
    }
  }

  function fromLayout(layout: unknown, options: AnyOptions): Result<AnyPosition, LayoutError> {
    if (!isRecord(layout))
      return fail(badShape(`A layout must be an object, but is ${quote(layout)}`));
    // A layout may carry fields of the host's own, such as a title, but none that is nearly ours.
    const stray = Object.keys(layout).find(
      (key) => !fields.includes(key) && fields.some((field) => stemOf(field) === stemOf(key)),
    );
    if (stray) {
      return fail(badShape(`A field of a layout must be ${oneOf(fields)}, but is ${quote(stray)}`));
    }
    const dealt = deal(1, options);
    const piles = emptyPiles(options);
    const unread =
      readCards(layout, piles, options) ?? hideCards(layout, piles, hidingPiles(dealt));
    if (unread) return fail(unread);
    const read = readCounters(layout, startFrom(piles, options));
    const misplaced = read.ok && findMisplaced(read.value, dealt);
    return misplaced ? fail(misplaced) : read;
  }

  return { toLayout, fromLayout };
}
