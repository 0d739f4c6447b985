import { RANKS, SUITS } from '../cards/card';
import {
  DEFINITION_FIELDS,
  PILE_FIELDS,
  PLACE_FIELDS,
  checkFieldTypes,
  fault,
  need,
} from './checkFieldTypes';
import type { PileDefinition } from './definition';
import type { PileRole, Plan } from './plan';
import { meaningOf } from './meaning';
import { isRecord, oneOf, plainText, resolve, type AnyOptions } from './options';
import { createPileSet, holdsOneCard, type Definition } from './pileSet';
import { kindOf } from './piles';
import { Rules } from './rules';

const ROLES: PileRole[] = ['column', 'foundation', 'cell', 'stock', 'waste', 'reserve', 'single'];

/** A position with one of these names is given to that game's own solver, which knows no other rules. */
const MAIN_GAMES: string[] = [
  'klondike',
  'spider',
  'freeCell',
  'pyramid',
  'triPeaks',
  'convergence',
];

/** A layout has these fields beside those of the piles. */
const LAYOUT_FIELDS: string[] = ['faceDown', 'score', 'redeals', 'streak'];

const isWhole = (value: number): boolean => Number.isInteger(value) && value >= 0;

/** Uncalled, one of these would be taken for a rule, or for a function of the options. */
const isMaker = (value: unknown): boolean =>
  [
    Rules.run,
    Rules.wrapping,
    Rules.outranked,
    Rules.notOnBase,
    Rules.fanSideways,
    Rules.reshuffle,
    Rules.fillSpaces,
    Rules.inRuns,
    Rules.allHomeBut,
    Rules.roomToMove,
    Rules.pairs,
    Rules.fanTop,
    Rules.fanPackets,
    Rules.decks,
    Rules.drawToWaste,
    Rules.dealToColumns,
    Rules.cleared,
    Rules.score,
    Rules.scoreStreaks,
    Rules.homeIfSafe,
  ].some((maker) => maker === value);

/** The kinds of pile that a named rule was made with. */
function kindsIn(rule: unknown): unknown[] {
  const { kinds }: { kinds?: unknown } = Object(rule);
  return Array.isArray(kinds) ? kinds : [];
}

/** Finds the mistakes that can be made with a named rule in any field. */
function checkNamedRule(at: string, rule: unknown, { piles }: Definition): void {
  if (isMaker(rule)) fault(`${at} must be called to make a rule`);
  const kinds: unknown[] = Object.keys(piles);
  for (const kind of kindsIn(rule))
    need(kinds.includes(kind), `a kind in ${at}`, kind, oneOf(kinds));
}

/** Holds what can be checked before the default options are known. */
export function checkShape(definition: Definition): void {
  checkFieldTypes(definition, DEFINITION_FIELDS);
  const { name, piles, deal, options = {} } = definition;
  need(
    typeof name === 'string' && /^[\w-]+$/.test(name),
    'name',
    name,
    'letters, digits and hyphens',
  );
  need(!MAIN_GAMES.includes(name), 'name', name, 'one that none of the six main games has');
  need(isRecord(piles), 'piles', piles, 'an object');
  for (const [kind, pile] of Object.entries(piles)) {
    checkFieldTypes(pile, PILE_FIELDS, `piles.${kind}`);
    const { role, overlap } = pile;
    const isRule = typeof overlap?.cursor === 'function';
    const allowed = 'a rule such as Rules.coveredBy(() => [])';
    need(isRule || (!overlap && role !== 'single'), `piles.${kind}.overlap`, overlap, allowed);
  }
  need(deal, 'deal', deal, 'a function');
  for (const [field, rule] of Object.entries(definition)) {
    // A game may have an option or a pile that is called `kinds`.
    if (!['options', 'piles', 'places'].includes(field)) checkNamedRule(field, rule, definition);
  }
  need(isRecord(options), 'options', options, 'an object');
  for (const [option, values] of Object.entries(options)) {
    need(Array.isArray(values) && values.length, `options.${option}`, values, 'a list of values');
    const texts = values.filter((value) => value !== undefined).map(plainText);
    const areDistinct = texts.every((text, index) => text && texts.indexOf(text) === index);
    need(areDistinct, `options.${option}`, values, 'distinct words, numbers or booleans');
  }
}

/** `completeOptions` may leave an option out, but its answer must be readable as options again. */
function checkCompleted({ options: listed = {} }: Definition, options: AnyOptions): void {
  for (const [name, value] of Object.entries(options)) {
    const isListed = value === undefined || listed[name]?.includes(value);
    need(isListed, `${name} from completeOptions`, value, `listed in options.${name}`);
  }
}

function checkDraw(definition: Definition, options: AnyOptions): void {
  const draw = resolve(definition.draw, options);
  if (!draw && !definition.piles.stock) return;
  need(draw?.needs, 'draw', draw, 'a rule such as Rules.drawToWaste() in a game with a stock');
  const { allIds, specOf } = createPileSet(definition);
  for (const pile of draw?.needs ?? []) {
    const kind = kindOf(pile);
    const count = kind === pile ? 'no count' : 'a count';
    if (!allIds(options).includes(pile)) fault(`draw needs a pile called ${kind}, with ${count}`);
    if (holdsOneCard(specOf(pile).role)) fault(`draw deals to ${kind}, which holds one card`);
  }
}

function checkGoal({ piles, isWon, collect }: Definition): void {
  const allowed = 'a rule such as Rules.forcedMoves(next)';
  need(collect === undefined || collect?.perform, 'collect', collect, allowed);
  if (meaningOf(isWon)?.rule === 'inRuns' && meaningOf(collect)?.rule === 'removeRuns') {
    fault('isWon cannot be Rules.inRuns, since collect takes those runs away');
  }
  if (isWon) return;
  const homes = Object.entries(piles).filter(([, { role }]) => role === 'foundation');
  const [first] = homes;
  if (!first) fault('a game with no foundation needs isWon');
  const isOpen = collect || homes.some(([, { land }]) => land);
  need(isOpen, `piles.${first[0]}.land`, first[1].land, 'a rule, or no card can go home');
}

const LIFT_RULES: unknown[] = [undefined, 'anyFaceUp', 'topCard', 'noCard', 'run', 'oneAtATime'];

/** The other named rules read `onto`, which a lift does not have, and so would allow or refuse every card. */
const isForLanding = (rule: unknown): boolean =>
  !LIFT_RULES.includes(meaningOf(rule)?.rule) || 'pairing' in Object(rule);

function checkRules(kind: string, pile: PileDefinition<AnyOptions>, definition: Definition): void {
  // A misspelt member of `Rules` is `undefined`, so a field that is present must hold a rule.
  for (const field of (['lift', 'land'] as const).filter((each) => each in pile)) {
    const rules = pile[field];
    for (const [index, rule] of [rules].flat().entries()) {
      const at = `piles.${kind}.${field}${Array.isArray(rules) ? `[${index}]` : ''}`;
      need(typeof rule === 'function', at, rule, 'a rule');
      checkNamedRule(at, rule, definition);
      if (field === 'lift' && isForLanding(rule)) fault(`${at} is a rule for land`);
    }
  }
  const land = [pile.land ?? []].flat();
  // The other rules would be asked about single cards only, and never about a pair.
  if (land.length > 1 && land.some((rule) => rule.pairing)) {
    fault(`piles.${kind}.land must hold no other rule beside Rules.pairs`);
  }
  if (holdsOneCard(pile.role) && land[0]?.pairing) {
    fault(`piles.${kind}.land cannot take pairs, since a ${pile.role} holds one card`);
  }
}

function checkOverlap(
  at: string,
  { role, overlap }: PileDefinition<AnyOptions>,
  size: number,
): void {
  if (role !== 'single') return need(!overlap, at, overlap, 'left out of any pile but a single');
  for (let index = 0; index < size; index++) {
    const covers = overlap?.indexesOver(index);
    const isOther = (other: number): boolean => isWhole(other) && other < size && other !== index;
    const allowed = `a list of other indexes from 0 to ${size - 1}`;
    need(
      Array.isArray(covers) && covers.every(isOther),
      `${at} for index ${index}`,
      covers,
      allowed,
    );
  }
}

function checkPile(kind: string, pile: PileDefinition<AnyOptions>, options: AnyOptions): void {
  const at = `piles.${kind}`;
  const { role, count = 1, showsTop } = pile;
  if (isMaker(pile.fan)) fault(`${at}.fan must be called to make a rule`);
  const size = resolve(count, options);
  const fan = resolve(pile.fan, options);
  need(/^[a-z]+$/i.test(kind), 'a key of piles', kind, 'letters');
  need(ROLES.includes(role), `${at}.role`, role, oneOf(ROLES));
  need(isWhole(size), `${at}.count`, size, 'a whole number');
  need(pile.fan === undefined || fan?.offsets, `${at}.fan`, fan, 'a rule such as Rules.fanTop(3)');
  if (role === 'stock') {
    need(kind === 'stock', 'the key of a pile with the role stock', kind, '"stock"');
    need(pile.count === undefined, 'piles.stock.count', size, 'left out');
  } else need(!showsTop, `${at}.showsTop`, showsTop, 'left out of any pile but the stock');
  checkOverlap(`${at}.overlap`, pile, size);
}

function checkPlaces(definition: Definition, options: AnyOptions): void {
  const kinds = Object.keys(definition.piles);
  const { idsOf } = createPileSet(definition);
  const arrangements = [resolve(definition.places, options)].flat();
  for (const places of arrangements.length ? arrangements : [undefined]) {
    for (const kind of kinds) {
      for (let index = 0; index < Math.max(1, idsOf(kind, options).length); index++) {
        const at = resolve(places?.[kind], index);
        const isOnTable = at && [at.x, at.y].every((each) => each >= 0 && each < Infinity);
        need(isOnTable, `places.${kind}`, at, '{ x, y }, both from 0');
        checkFieldTypes(at, PLACE_FIELDS, `places.${kind}`);
        need((at?.room ?? 1) >= 1, `places.${kind}.room`, at?.room, '1 or more');
        const allowed = 'a rule such as Rules.fanSideways(4)';
        need(at?.fan === undefined || at.fan?.offsets, `places.${kind}.fan`, at?.fan, allowed);
      }
    }
    const stray = Object.keys(places ?? {}).find((kind) => !kinds.includes(kind));
    need(stray === undefined, 'a key of places', stray, oneOf(kinds));
  }
}

function checkScoring(definition: Definition, options: AnyOptions): void {
  const scoring = resolve(definition.scoring, options);
  const allowed = 'a rule such as Rules.score({ start, points })';
  need(scoring === undefined || scoring?.after, 'scoring', scoring, allowed);
}

function checkDeck(definition: Definition, options: AnyOptions): void {
  if (definition.deck === undefined) return;
  const deck = resolve(definition.deck, options);
  need(Array.isArray(deck) && deck.length, 'deck', deck, 'a list of cards, as from Rules.decks');
  const ids = new Set<string>();
  for (const card of deck) {
    const isCard = SUITS.includes(card?.suit) && RANKS[card.value - 1] === card.rank && card.id;
    const allowed = 'face down with an id of its own, as from Rules.decks';
    need(isCard && !card.faceUp && !ids.has(card.id), 'a card of deck', card, allowed);
    ids.add(card.id);
  }
}

/** Throws for a faulty definition, naming the field. A trial deal finds the faults of `deal`. */
export function checkDefinition(definition: Definition, options: AnyOptions): void {
  const fields = [...LAYOUT_FIELDS];
  checkCompleted(definition, options);
  for (const [kind, pile] of Object.entries(definition.piles)) {
    checkPile(kind, pile, options);
    checkRules(kind, pile, definition);
    // Two lists under one name would lose cards from every save.
    const { field = kind } = pile;
    need(!fields.includes(field), `piles.${kind}.field`, field, 'a name of its own in a layout');
    fields.push(field);
  }
  checkDraw(definition, options);
  checkGoal(definition);
  checkPlaces(definition, options);
  checkScoring(definition, options);
  checkDeck(definition, options);
}

/** A row is as wide as its count, so it easily runs into the next kind of pile. */
export function checkPlan({ places }: Plan): void {
  for (const { pile, role, x, y } of places) {
    const other = places.find((at) => {
      // Singles overlap by design, and other piles may be tucked in among them.
      const least = role === 'single' || at.role === 'single' ? 0.01 : 0.8;
      const isClose = Math.abs(at.x - x) < least && Math.abs(at.y - y) < least;
      return isClose && kindOf(at.pile) !== kindOf(pile);
    });
    if (other) fault(`places puts both ${pile} and ${other.pile} at x ${x}, y ${y}`);
  }
}
