import { RANKS, SUITS } from '../cards/card';
import { badArgument } from '../result';
import type { PileRole, Plan } from './game';
import { isRecord, oneOf, resolve, type AnyOptions } from './options';
import { createPileSet, type Definition } from './pileSet';
import { kindOf, pileOf } from './piles';

const ROLES: PileRole[] = ['column', 'foundation', 'cell', 'stock', 'waste', 'single'];

function fault(words: string): never {
  throw new RangeError(`defineSolitaire: ${words}`);
}

function need(isRight: unknown, field: string, value: unknown, allowed: string): void {
  if (!isRight) badArgument(`defineSolitaire: ${field}`, value, allowed);
}

/** Holds what can be checked before the default options are known. */
export function checkShape(definition: Definition): void {
  need(isRecord(definition), 'the definition', definition, 'an object');
  const { name, piles, deal, options = {} } = definition;
  need(
    typeof name === 'string' && /^[\w-]+$/.test(name),
    'name',
    name,
    'letters, digits and hyphens',
  );
  need(isRecord(piles), 'piles', piles, 'an object');
  need(typeof deal === 'function', 'deal', deal, 'a function');
  for (const [option, values] of Object.entries(options)) {
    need(Array.isArray(values) && values.length, `options.${option}`, values, 'a list of values');
  }
}

function checkDraw(definition: Definition, options: AnyOptions): void {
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
  if (clear) need(kinds.includes(clear), 'clear', clear, oneOf(kinds));
  if (clear || isWon) return;
  const homes = Object.entries(piles).filter(([, { role }]) => role === 'foundation');
  const [first] = homes;
  if (!first) fault('a game with no foundation needs clear or isWon');
  const isOpen = collect || homes.some(([, { land, pair }]) => land || pair);
  need(isOpen, `piles.${first[0]}.land`, first[1].land, 'a rule, or no card can go home');
}

/** Throws for a faulty definition, naming the field. A trial deal finds the faults of `deal`. */
export function checkDefinition(definition: Definition, options: AnyOptions): void {
  const { piles } = definition;
  const arrangements = [resolve(definition.places, options)].flat();
  for (const [kind, pile] of Object.entries(piles)) {
    const { role, count = 1, lift = [], land = [] } = { ...pile };
    const size = resolve(count, options);
    need(/^[a-z]+$/i.test(kind), 'a key of piles', kind, 'letters');
    need(ROLES.includes(role), `piles.${kind}.role`, role, oneOf(ROLES));
    need(Number.isInteger(size) && size >= 0, `piles.${kind}.count`, size, 'a whole number');
    if (role === 'stock') {
      need(kind === 'stock', 'the key of a pile with the role stock', kind, '"stock"');
      need(pile.count === undefined, 'piles.stock.count', size, 'left out');
    }
    for (const [field, rules] of Object.entries({ lift, land })) {
      for (const [index, rule] of [rules].flat().entries()) {
        const at = `piles.${kind}.${field}${Array.isArray(rules) ? `[${index}]` : ''}`;
        need(typeof rule === 'function', at, rule, 'a rule');
      }
    }
    for (const places of arrangements.length ? arrangements : [undefined]) {
      const at = resolve(places?.[kind], 0);
      need(at && at.x >= 0 && at.y >= 0, `places.${kind}`, at, '{ x, y }, both from 0');
    }
  }
  checkDraw(definition, options);
  checkGoal(definition);
  const deck = resolve(definition.deck, options) ?? [];
  need(Array.isArray(deck), 'deck', deck, 'a list of cards');
  for (const card of deck) {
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
  for (const { pile, x, y } of places) {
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
