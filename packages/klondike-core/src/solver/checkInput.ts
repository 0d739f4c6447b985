import type { StandardCard } from '../cards/card';
import { badArgument, quote } from '../result';
import type { SolitaireGame } from '../solitaire/game';
import { checkFields, isRecord } from '../solitaire/options';
import type { Pile, PileId, Position } from '../solitaire/types';

const A_POSITION = 'a position from deal, fromLayout or play';

/** Throws unless `maxNodes` and `shouldStop` can be used, and any other option is in `others`. */
export function checkLimits(
  options: { maxNodes?: number; shouldStop?: () => boolean },
  others: readonly string[],
): void {
  checkFields('options', options, [...others, 'maxNodes', 'shouldStop']);
  const { maxNodes = Infinity, shouldStop } = options;
  if (maxNodes !== Infinity && !(Number.isInteger(maxNodes) && maxNodes >= 0)) {
    badArgument('maxNodes', maxNodes, 'a whole number, 0 or more');
  }
  if (shouldStop !== undefined && typeof shouldStop !== 'function') {
    badArgument('shouldStop', shouldStop, 'a function');
  }
}

/** Throws unless this has the outline of a position of some game. */
export function checkPosition(position: Position): void {
  if (typeof position !== 'object' || !position) badArgument('position', position, A_POSITION);
  if ('ok' in position) {
    throw new RangeError(`position must be ${A_POSITION}, but is a Result: pass its value`);
  }
  if (!isRecord(position.piles)) badArgument('position', position, A_POSITION);
}

/** What every position of a game has with one set of options. */
interface Outline {
  /** The piles of a deal. */
  piles: Position['piles'];
  deck: Map<string, StandardCard>;
  countsRedeals: boolean;
}

/** Dealing takes longer than an easy search, so it is done once for each game and variant. */
const outlines = /* @__PURE__ */ new WeakMap<object, Map<string, Outline>>();

function outlineOf<Options>(game: SolitaireGame<Options>, options: Options): Outline {
  const known = outlines.get(game) ?? new Map<string, Outline>();
  const variant = game.table.variantOf(options);
  let outline = known.get(variant);
  if (!outline) {
    const { piles, redeals } = game.deal(1, options);
    const cards = Object.values(piles).flat();
    const deck = new Map(cards.map((card) => [card.id, card]));
    outline = { piles, deck, countsRedeals: redeals !== undefined };
    outlines.set(game, known.set(variant, outline));
  }
  return outline;
}

function checkCards(piles: Record<PileId, Pile>, deck: Outline['deck']): void {
  const ids = new Set<string>();
  const count = Object.values(piles).reduce((sum, pile) => sum + pile.length, 0);
  if (count !== deck.size) badArgument("position's number of cards", count, `${deck.size}`);
  for (const [id, pile] of Object.entries(piles)) {
    for (const card of pile) {
      const real = deck.get(card?.id);
      const isWhole =
        real &&
        card.suit === real.suit &&
        card.rank === real.rank &&
        card.value === real.value &&
        typeof card.faceUp === 'boolean';
      if (!isWhole) {
        badArgument(`each card in ${id}`, card, 'a card with its id, suit, rank, value and faceUp');
      }
      ids.add(card.id);
    }
  }
  const missing = ids.size < count && [...deck.keys()].find((id) => !ids.has(id));
  if (missing) throw new RangeError(`position must hold every card, but lacks ${missing}`);
}

/**
 * The position as one of this game. Throws unless it has the game's piles, each card whole and
 * once, and all that its rules depend on, since a search of anything else could be wrong.
 */
export function readPosition<Options>(
  game: SolitaireGame<Options>,
  position: Position,
): Position<Options> {
  checkPosition(position);
  if (position.game !== game.name) badArgument('position.game', position.game, quote(game.name));
  const given = position.options;
  if (!isRecord(given)) badArgument('position.options', given, 'an object');
  const options = game.readOptions(given);
  const outline = outlineOf(game, options);

  const piles: Record<PileId, Pile> = {};
  for (const id of Object.keys(outline.piles)) {
    const pile: Pile | undefined = position.piles[id];
    if (!Array.isArray(pile)) throw new RangeError(`position of ${game.name} lacks the pile ${id}`);
    if (pile.length > 1 && ['cell', 'single'].includes(game.table.roleOf(id) ?? '')) {
      badArgument(`the number of cards in ${id}`, pile.length, '0 or 1');
    }
    piles[id] = pile;
  }
  checkCards(piles, outline.deck);

  for (const [name, value] of Object.entries(Object(options))) {
    if (value !== undefined && given[name] === undefined) {
      throw new RangeError(`position.options of ${game.name} lacks ${name}`);
    }
  }
  const read = { ...position, options, piles };
  const { redeals = NaN } = position;
  const isWithinLimit = (game.table.redealsLeft(read) ?? 0) >= 0;
  if (outline.countsRedeals && !(Number.isInteger(redeals) && redeals >= 0 && isWithinLimit)) {
    badArgument('position.redeals', position.redeals, 'a whole number below the number of passes');
  }
  return read;
}

/** The first pile in which two positions differ in size, or in which cards are face up. */
const findUnlike = (piles: Position['piles'], others: Position['piles']): PileId | undefined =>
  Object.keys(piles).find((id) => {
    const [pile = [], other = []] = [piles[id], others[id]];
    return (
      pile.length !== other.length || pile.some((card, at) => card.faceUp !== other[at]?.faceUp)
    );
  });

/**
 * Like `readPosition`, for a search that takes the game's rules for granted. It also throws for
 * cards that lie as no game could leave them, such as a king at the foot of a foundation.
 */
export function readPossiblePosition<Options>(
  game: SolitaireGame<Options>,
  position: Position,
): Position<Options> {
  const read = readPosition(game, position);
  // Any cards may lie as they were dealt, and the full check takes longer than an easy search.
  if (!findUnlike(read.piles, outlineOf(game, read.options).piles)) return read;
  const rebuilt = game.fromLayout(game.toLayout(read), read.options);
  if (!rebuilt.ok) throw new RangeError(`position is impossible: ${rebuilt.error.message}`);
  const pile = findUnlike(read.piles, rebuilt.value.piles);
  if (pile) throw new RangeError(`position is impossible: a card in ${pile} faces the wrong way`);
  return read;
}
