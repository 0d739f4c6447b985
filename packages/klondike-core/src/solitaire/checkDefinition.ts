import { RANKS, SUITS } from '../cards/card';
import {
  DEFINITION_FIELDS,
  PILE_FIELDS,
  PLACE_FIELDS,
  SCORING_FIELDS,
  checkFieldTypes,
  need,
} from './checkFieldTypes';
import type { PileDefinition } from './definition';
import type { PileRole, Plan } from './game';
import { isRecord, oneOf, plainText, resolve, type AnyOptions } from './options';
import { createPileSet, type Definition } from './pileSet';
import { kindOf, pileOf } from './piles';
import { Rules } from './rules';

const ROLES: PileRole[] = ['column', 'foundation', 'cell', 'stock', 'waste', 'single'];

/** A layout has these fields beside those of the piles. */
const LAYOUT_FIELDS: string[] = ['faceDown', 'score', 'redeals', 'streak'];

function fault(words: string): never {
  throw new RangeError(`defineSolitaire: ${words}`);
}

const isWhole = (value: number): boolean => Number.isInteger(value) && value >= 0;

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
  need(isRecord(piles), 'piles', piles, 'an object');
  need(deal, 'deal', deal, 'a function');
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
  // Uncalled, it would be taken for a function of the options.
  if (Object.is(definition.draw, Rules.dealToColumns)) {
    fault("draw must name the columns, as in Rules.dealToColumns('tableau')");
  }
  const draw = resolve(definition.draw, options);
  if (!draw && !definition.piles.stock) return;
  need(draw?.needs, 'draw', draw, 'a rule such as Rules.drawToWaste() in a game with a stock');
  const ids = createPileSet(definition).allIds(options);
  const missing = draw?.needs.find((pile) => !ids.includes(pile));
  if (!missing) return;
  const kind = kindOf(missing);
  const count = kind === missing ? 'no count' : 'a count';
  fault(`draw needs a pile called ${kind}, with ${count}`);
}

function checkGoal({ piles, clear, isWon, collect }: Definition): void {
  const kinds = Object.keys(piles);
  if (clear !== undefined) need(kinds.includes(clear), 'clear', clear, oneOf(kinds));
  if (clear || isWon) return;
  const homes = Object.entries(piles).filter(([, { role }]) => role === 'foundation');
  const [first] = homes;
  if (!first) fault('a game with no foundation needs clear or isWon');
  const isOpen = collect || homes.some(([, { land, pair }]) => land || pair);
  need(isOpen, `piles.${first[0]}.land`, first[1].land, 'a rule, or no card can go home');
}

/** These read `onto`, which a lift does not have, and so would allow or refuse every card. */
const isForLanding = (rule: unknown): boolean =>
  [
    Rules.downInAlternatingColours,
    Rules.downInSuit,
    Rules.downInAnySuit,
    Rules.upOrDown,
    Rules.upInSuit,
  ].some((each) => each === rule);

function checkRules(kind: string, pile: PileDefinition<AnyOptions>, kinds: string[]): void {
  // A misspelt member of `Rules` is `undefined`, so a field that is present must hold a rule.
  for (const field of (['lift', 'land'] as const).filter((each) => each in pile)) {
    const rules = pile[field];
    for (const [index, rule] of [rules].flat().entries()) {
      const at = `piles.${kind}.${field}${Array.isArray(rules) ? `[${index}]` : ''}`;
      need(typeof rule === 'function', at, rule, 'a rule');
      if ([Rules.run, Rules.roomToMove].some((maker) => Object.is(maker, rule))) {
        fault(`${at} must be called with its argument to make a rule`);
      }
      const cells = rule && 'cells' in rule ? `${rule.cells}` : undefined;
      if (field === 'lift' && (cells || isForLanding(rule))) fault(`${at} is a rule for land`);
      need(cells === undefined || kinds.includes(cells), `the cells of ${at}`, cells, oneOf(kinds));
    }
  }
}

function checkPile(kind: string, pile: PileDefinition<AnyOptions>, options: AnyOptions): void {
  const at = `piles.${kind}`;
  checkFieldTypes(pile, PILE_FIELDS, at);
  const { role, count = 1, spread = 1, showsTop, coveredBy } = pile;
  const size = resolve(count, options);
  const fanned = resolve(spread, options);
  need(/^[a-z]+$/i.test(kind), 'a key of piles', kind, 'letters');
  need(ROLES.includes(role), `${at}.role`, role, oneOf(ROLES));
  need(isWhole(size), `${at}.count`, size, 'a whole number');
  need(isWhole(fanned), `${at}.spread`, fanned, 'a whole number');
  if (role === 'stock') {
    need(kind === 'stock', 'the key of a pile with the role stock', kind, '"stock"');
    need(pile.count === undefined, 'piles.stock.count', size, 'left out');
  } else need(!showsTop, `${at}.showsTop`, showsTop, 'left out of any pile but the stock');
  for (let index = 0; coveredBy && index < size; index++) {
    const covers = coveredBy(index);
    const isOther = (other: number): boolean => isWhole(other) && other < size && other !== index;
    const allowed = `a list of other indexes from 0 to ${size - 1}`;
    const isRight = Array.isArray(covers) && covers.every(isOther);
    need(isRight, `${at}.coveredBy(${index})`, covers, allowed);
  }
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
      }
    }
    const stray = Object.keys(places ?? {}).find((kind) => !kinds.includes(kind));
    need(stray === undefined, 'a key of places', stray, oneOf(kinds));
  }
}

function checkScoring(definition: Definition, options: AnyOptions): void {
  const scoring = resolve(definition.scoring, options);
  if (scoring === undefined) return;
  checkFieldTypes(scoring, SCORING_FIELDS, 'scoring');
  need(Number.isFinite(scoring.start), 'scoring.start', scoring.start, 'a number');
  need(scoring.points, 'scoring.points', scoring.points, 'a function');
}

/** Throws for a faulty definition, naming the field. A trial deal finds the faults of `deal`. */
export function checkDefinition(definition: Definition, options: AnyOptions): void {
  const fields = [...LAYOUT_FIELDS];
  checkCompleted(definition, options);
  for (const [kind, pile] of Object.entries(definition.piles)) {
    checkPile(kind, pile, options);
    checkRules(kind, pile, Object.keys(definition.piles));
    // Two lists under one name would lose cards from every save.
    const { field = kind } = pile;
    need(!fields.includes(field), `piles.${kind}.field`, field, 'a name of its own in a layout');
    fields.push(field);
  }
  checkDraw(definition, options);
  checkGoal(definition);
  checkPlaces(definition, options);
  checkScoring(definition, options);
  const deck = resolve(definition.deck, options);
  if (definition.deck === undefined) return;
  need(Array.isArray(deck) && deck.length, 'deck', deck, 'a list of cards');
  for (const card of deck ?? []) {
    need(
      RANKS.includes(card?.rank) && SUITS.includes(card.suit),
      'a card of deck',
      card,
      '{ rank, suit }',
    );
  }
}

/** A row is as wide as its count, so it easily runs into the next kind of pile. */
export function checkPlan({ places }: Plan): void {
  for (const { pile, x, y, mark } of places) {
    const isKnown = ([field, value]: [string, unknown]): boolean =>
      value === undefined ||
      (field === 'rank' ? RANKS : field === 'suit' ? SUITS : []).some((each) => each === value);
    const isMark = !mark || (isRecord(mark) && Object.entries(mark).every(isKnown));
    need(isMark, `the mark of ${pile}`, mark, '{ rank, suit }');
    const other = places.find((at) => at.x === x && at.y === y && kindOf(at.pile) !== kindOf(pile));
    if (other) fault(`places puts both ${pile} and ${other.pile} at x ${x}, y ${y}`);
  }
}

/** `collect` is asked until it gives no move, so a move of no cards would hang the page. */
export function checkedCollect({ collect }: Definition): Definition['collect'] {
  if (!collect) return undefined;
  return (position) => {
    const move = collect(position);
    if (move) {
      const hasCards = move.count >= 1 && move.count <= pileOf(position, move.from).length;
      need(hasCards && move.to in position.piles, 'the move of collect', move, 'possible');
    }
    return move;
  };
}
