import type { Places } from './definition';
import type { Place, Plan, TableRules } from './game';
import { landingOf, type AnyPosition, type MoveRules } from './moves';
import { resolve, type AnyOptions } from './options';
import type { Definition, PileSet } from './pileSet';
import { kindOf, pileOf, pilesOfKind, topCards } from './piles';
import type { Move, PileId } from './types';

const USUAL_COLUMN_ROOM = 3.2;

/** The behaviour at the table that follows from a definition, where it does not say otherwise. */
export function createTableRules(
  definition: Definition,
  piles: PileSet,
  rules: MoveRules,
): TableRules<AnyOptions> & { isWon(position: AnyPosition): boolean } {
  const { clear, isSafe, prefer } = definition;
  const { specOf, withRole, drawOf } = piles;
  const draw = (position: AnyPosition): Move | undefined =>
    drawOf(position.options)?.next(position);
  const isEmpty = (position: AnyPosition, pile: PileId): boolean => !pileOf(position, pile)[0];

  function planOf(places: Places, options: AnyOptions): Plan {
    let columnRoom = 1;
    const placed = Object.entries(places).flatMap(([kind, at]) =>
      piles.idsOf(kind, options).map((pile, index): Place => {
        const { role, spread, mark, land } = specOf(pile);
        const { x, y, room } = typeof at === 'function' ? at(index) : { ...at, x: at.x + index };
        if (role === 'column') columnRoom = room ?? USUAL_COLUMN_ROOM;
        const markOf = mark ?? land?.find((rule) => rule.mark)?.mark;
        return { pile, x, y, role, spread: resolve(spread, options), mark: markOf?.(index) };
      }),
    );
    return { across: Math.max(...placed.map(({ x }) => x + 1)), columnRoom, places: placed };
  }

  function plans(options: AnyOptions): [Plan, ...Plan[]] {
    const [first = {}, ...others] = [resolve(definition.places, options)].flat();
    return [planOf(first, options), ...others.map((places) => planOf(places, options))];
  }

  function progress(position: AnyPosition): { done: number; total: number } {
    const countIn = (ids: PileId[]): number =>
      ids.reduce((sum, pile) => sum + pileOf(position, pile).length, 0);
    const cards = countIn(Object.keys(position.piles));
    if (!clear) return { done: countIn(withRole(position, 'foundation')), total: cards };
    const ids = pilesOfKind(position, clear);
    const total = ids.every((pile) => specOf(pile).role === 'single') ? ids.length : cards;
    return { done: total - countIn(ids), total };
  }

  function isWon(position: AnyPosition): boolean {
    if (definition.isWon) return definition.isWon(position);
    return Object.keys(position.piles).every((pile) => {
      const { kind, role } = specOf(pile);
      return isEmpty(position, pile) || (clear ? kind !== clear : role === 'foundation');
    });
  }

  function moveFor(position: AnyPosition, from: PileId, count: number, onto: PileId): Move {
    const ids = Object.keys(position.piles);
    const discard = ids.find((pile) => specOf(pile).pair);
    const plain = { from, to: onto, count };
    const meanings: Move[] = [plain];
    if (discard && ![discard, from].includes(onto) && !isEmpty(position, onto)) {
      meanings.unshift({ from, to: discard, count, with: onto });
    } else if (specOf(onto).role === 'foundation') {
      meanings.push(...pilesOfKind(position, kindOf(onto)).map((to) => ({ from, to, count })));
    }
    const codes = meanings.map((move) => rules.check(position, move)?.code);
    const legal = meanings[codes.indexOf(undefined)];
    return legal ?? meanings[codes.findIndex((code) => code !== 'wrong-foundation')] ?? plain;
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
    const moves = definition.tapPlaysOnlyMove ? rules.movesOf(position, pile, count) : [];
    const only = moves[1] ? undefined : moves[0];
    if (specOf(pile).role !== 'stock') return definition.tap?.(position, pile, count) ?? only;
    // Drawing is a use too, so the stock's card plays at a tap only if it needs no partner.
    return only && !only.with ? only : draw(position);
  }

  /** The single cards that can go home, the lowest first. */
  function movesHome(position: AnyPosition): Move[] {
    const homes = withRole(position, 'foundation');
    const valueOf = ({ from }: Move): number => pileOf(position, from).at(-1)?.value ?? 0;
    return Object.keys(position.piles)
      .filter((from) => !homes.includes(from) && !rules.checkLift(position, from, 1))
      .flatMap((from) => homes.map((to) => ({ from, to, count: 1 })))
      .filter((move) => !rules.checkLanding(position, topCards(position, move.from, 1), move))
      .sort((a, b) => valueOf(a) - valueOf(b));
  }

  const nextHome = definition.nextHome ?? ((position) => movesHome(position)[0]);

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
    variantOf: (options) =>
      Object.keys(definition.options ?? {})
        .flatMap((name) => options[name] ?? [])
        .join('-') || 'default',
    winnableDeal: (index, options) => definition.winnableDeal?.(index, options),
    plans,
    roleOf: (pile) =>
      Object.hasOwn(definition.piles, kindOf(pile)) ? specOf(pile).role : undefined,
    checkLift: rules.checkLift,
    isCovered: piles.isCovered,
    moveFor,
    tap,
    sendMoves,
    nextHome,
    finishesItself,
    nextSafe:
      isSafe &&
      ((position) =>
        movesHome(position).find(({ from }) =>
          topCards(position, from, 1).every((card) => isSafe(card, position)),
        )),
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
