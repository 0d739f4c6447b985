import type { Dealing } from './dealing';
import type { Places } from './definition';
import type { TableRules } from './game';
import type { Place, Plan } from './plan';
import { landingOf, type AnyPosition, type MoveRules } from './moves';
import { resolve, type AnyOptions } from './options';
import type { Definition, PileSet } from './pileSet';
import { countCards, kindOf, numberOf, pileOf, pilesOfKind, topCards } from './piles';
import type { Move, PileId } from './types';

/** The behaviour at the table that follows from a definition, where it does not say otherwise. */
export function createTableRules(
  definition: Definition,
  piles: PileSet,
  rules: MoveRules,
  dealing: Dealing,
): TableRules<AnyOptions> & { isWon(position: AnyPosition): boolean } {
  const { nextSafe, prefer } = definition;
  const { specOf, withRole, drawOf } = piles;
  const overlap = Object.values(definition.piles).find((pile) => pile.overlap)?.overlap;
  const draw = (position: AnyPosition): Move | undefined =>
    drawOf(position.options)?.next(position);
  const isEmpty = (position: AnyPosition, pile: PileId): boolean => !pileOf(position, pile)[0];

  function planOf(places: Places, options: AnyOptions): Plan {
    const placed = Object.entries(places).flatMap(([kind, at]) =>
      piles.idsOf(kind, options).map((pile, index): Place => {
        const { role, land, fan: ownFan } = specOf(pile);
        const {
          x,
          y,
          room,
          fan = resolve(ownFan, options),
        } = typeof at === 'function' ? at(index) : { ...at, x: at.x + index };
        const staysEmpty = !land || land.some((rule) => rule.refusesEmpty);
        const isBare = role === 'single' || (role === 'column' && staysEmpty);
        return { pile, x, y, role, room, isBare, ...fan };
      }),
    );
    return {
      across: Math.max(...placed.map(({ x, across = 1 }) => x + across)),

      places: placed,
    };
  }

  function plans(options: AnyOptions): [Plan, ...Plan[]] {
    const [first = {}, ...others] = [resolve(definition.places, options)].flat();
    return [planOf(first, options), ...others.map((places) => planOf(places, options))];
  }

  // A search asks for the progress of every position.
  const deals = new WeakMap<AnyOptions, AnyPosition>();
  function dealtWith(options: AnyOptions): AnyPosition {
    const dealt = deals.get(options) ?? dealing.deal(1, options);
    deals.set(options, dealt);
    return dealt;
  }

  const progress: TableRules<AnyOptions>['progress'] = (position) =>
    definition.isWon?.progress?.(position, dealtWith(position.options), rules) ?? {
      done: countCards(position, withRole(position, 'foundation')),
      total: withRole(position, 'foundation')[0] ? countCards(position) : 0,
    };

  function isWon(position: AnyPosition): boolean {
    if (definition.isWon) return definition.isWon(position, rules);
    return Object.keys(position.piles).every(
      (pile) => isEmpty(position, pile) || specOf(pile).role === 'foundation',
    );
  }

  function moveFor(position: AnyPosition, from: PileId, count: number, onto: PileId): Move {
    const moveTo = (to: PileId): Move => ({ from, to, count });
    const pairs = Object.keys(position.piles).flatMap(
      (to) => specOf(to).pairing?.moveFor(position, moveTo(to), onto) ?? [],
    );
    const alike = specOf(onto).role === 'foundation' ? pilesOfKind(position, kindOf(onto)) : [];
    const meanings = [...pairs, ...[onto, ...alike].map(moveTo)];
    const codes = meanings.map((move) => rules.check(position, move)?.code);
    const legal = meanings[codes.indexOf(undefined)];
    return (
      legal ?? meanings[codes.findIndex((code) => code !== 'wrong-foundation')] ?? moveTo(onto)
    );
  }

  function sendMoves(position: AnyPosition, from: PileId, count: number): Move[] {
    const cards = topCards(position, from, count);
    const source = specOf(from).role;
    const isWholePile = pileOf(position, from).length === count;
    /** Home is best, then onto a card, then an empty pile, and last a cell. */
    const tier = ({ to }: Move): number => {
      const { role } = specOf(to);
      return role === 'foundation' ? 0 : role === 'cell' ? 3 : isEmpty(position, to) ? 2 : 1;
    };
    const preference = (move: Move): number => {
      const landing = landingOf(position, cards, move);
      return (landing && prefer?.(landing)) ?? 0;
    };
    const changesNothing = ({ to }: Move): boolean =>
      specOf(to).role === source && isWholePile && isEmpty(position, to);
    return rules
      .movesOf(position, from, count)
      .filter((move) => !changesNothing(move))
      .sort((a, b) => tier(a) - tier(b) || preference(b) - preference(a));
  }

  function tap(position: AnyPosition, pile: PileId, count: number): Move | undefined {
    const { role, showsTop } = specOf(pile);
    const own =
      role === 'stock' && !showsTop ? undefined : definition.tap?.(position, pile, count, rules);
    return own ?? (role === 'stock' ? draw(position) : undefined);
  }

  const nextHome = (position: AnyPosition): Move | undefined =>
    definition.nextHome ? definition.nextHome(position, rules) : rules.movesHome(position)[0];

  function finishesItself(start: AnyPosition): boolean {
    const isSettled = Object.entries(start.piles).every(
      ([pile, [bottom]]) => !bottom || (bottom.faceUp && !['stock', 'waste'].includes(pile)),
    );
    let position = start;
    for (let move; isSettled && (move = nextHome(position));) {
      const made = rules.perform(position, move);
      if (!made.ok) break;
      position = made.value.position;
    }
    return isWon(position);
  }

  return {
    definition,
    variantOf: (options) =>
      Object.keys(definition.options ?? {})
        .flatMap((name) => options[name] ?? [])
        .join('-') || 'default',
    winnableDeal: (index, options) => definition.winnableDeal?.(index, options),
    plans,
    roleOf: rules.roleOf,
    markOf(position, pile) {
      const { land, mark = land?.find((rule) => rule.mark)?.mark } = specOf(pile);
      return mark?.((numberOf(pile) || 1) - 1, position, pile);
    },
    checkLift: rules.checkLift,
    isCovered: piles.isCovered,
    cursor: overlap?.cursor(piles.isCovered),
    moveFor,
    tap,
    sendMoves,
    nextHome,
    finishesItself,
    nextSafe: nextSafe && ((position) => nextSafe(position, rules)),
    draw: definition.draw && draw,
    redealsLeft({ options, redeals = 0 }) {
      const passes = drawOf(options)?.passes ?? Infinity;
      return passes < Infinity ? passes - 1 - redeals : undefined;
    },
    wantedBy: definition.wantedBy,
    progress,
    isWon,
  };
}
