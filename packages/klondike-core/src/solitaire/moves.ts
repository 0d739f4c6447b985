import { flip } from '../cards/zones';
import { fail, ok, type Result } from '../result';
import type { Landing, Referee, Ruling } from './definition';
import { isRecord, resolve, type AnyOptions } from './options';
import type { Definition, PileSet } from './pileSet';
import { kindOf, pileOf, refusal, topCards, transfer } from './piles';
import type { Move, MoveEvent, MoveOutcome, Pile, PileId, Position, Refusal } from './types';

export type AnyPosition = Position<AnyOptions>;

/** What a definition allows, and what follows from each move. */
export interface MoveRules extends Referee<AnyOptions> {
  check(position: AnyPosition, move: Move): Refusal | undefined;
  legalMoves(position: AnyPosition): Move[];
  perform(position: AnyPosition, move: Move): Result<MoveOutcome<AnyOptions>, Refusal>;
  /** Turns up every card that is free, and reports those that were not free `before`. */
  uncover(position: AnyPosition, before: AnyPosition): MoveOutcome<AnyOptions>;
}

/** The refusal of the first rule that does not allow the attempt. */
function firstRefusal<Attempt extends { cards: Pile }>(
  rules: readonly ((attempt: Attempt, referee: MoveRules) => Ruling)[],
  attempt: Attempt,
  referee: MoveRules,
): Refusal | undefined {
  for (const rule of rules) {
    const ruling = rule(attempt, referee);
    if (ruling !== true) return { code: 'not-allowed', ...(ruling || {}), cards: attempt.cards };
  }
}

export function landingOf(
  position: AnyPosition,
  cards: Pile,
  { from, to }: Move,
): Landing<AnyOptions> | undefined {
  const [card] = cards;
  return card && { cards, card, from, to, onto: pileOf(position, to).at(-1), position };
}

export function createMoveRules(definition: Definition, piles: PileSet): MoveRules {
  const { specOf, isCovered, drawOf, withRole } = piles;

  const checkLift: MoveRules['checkLift'] = (position, from, count) => {
    const cards = topCards(position, from, count);
    const [card] = cards;
    if (!card) return refusal('empty-pile');
    if (!card.faceUp) return refusal('face-down');
    if (isCovered(position, from)) return refusal('covered', cards);
    const refused = firstRefusal(specOf(from).lift, { cards, card, from, position }, rules);
    // Of a foundation the player sees only the top card, so that is the one to name.
    return refused?.code === 'stays-home' ? { ...refused, cards: cards.slice(-1) } : refused;
  };

  const checkLanding: MoveRules['checkLanding'] = (position, cards, move) => {
    const { land } = specOf(move.to);
    const landing = landingOf(position, cards, move);
    if (land && landing && !isCovered(position, move.to)) return firstRefusal(land, landing, rules);
    return refusal('closed-pile', cards);
  };

  function check(position: AnyPosition, move: Move): Refusal | undefined {
    if (!isRecord(move)) return refusal('bad-move');
    const { from, to, count, with: other } = move;
    const named = other === undefined ? [from, to] : [from, to, other];
    if (!named.every((pile) => typeof pile === 'string' && Object.hasOwn(position.piles, pile))) {
      return refusal('unknown-pile');
    }
    const { pairing } = specOf(to);
    if (other !== undefined && !pairing) return refusal('bad-move');
    if (new Set(named).size < named.length) return refusal('same-pile');
    const draw = drawOf(position.options);
    if (draw?.isDraw(move)) return draw.check(position, move);
    const size = pileOf(position, from).length;
    if (size === 0) return refusal('empty-pile');
    if (!Number.isInteger(count) || count < 1 || count > size) {
      return refusal('bad-count', [], { limit: size });
    }
    return (
      checkLift(position, from, count) ??
      (other
        ? pairing?.check(position, move, other, rules)
        : checkLanding(position, topCards(position, from, count), move))
    );
  }

  function movesOf(position: AnyPosition, from: PileId, count: number): Move[] {
    const moves: Move[] = [];
    const draw = drawOf(position.options);
    if (checkLift(position, from, count)) return moves;
    const cards = topCards(position, from, count);
    const ids = Object.keys(position.piles).filter((pile) => pile !== from);
    for (const to of ids) {
      const { land, pairing } = specOf(to);
      const move = { from, to, count };
      const isOpen = land && !draw?.isDraw(move) && !isCovered(position, to);
      const landing = isOpen && landingOf(position, cards, move);
      // Wording a refusal for each move that is not legal would take most of a search's time.
      if (landing && land?.every((rule) => rule(landing, rules) === true)) moves.push(move);
      if (pairing) moves.push(...pairing.movesOf(position, move, rules));
    }
    return moves;
  }

  function movesHome(position: AnyPosition): Move[] {
    const homes = withRole(position, 'foundation');
    const valueOf = ({ from }: Move): number => pileOf(position, from).at(-1)?.value ?? 0;
    return Object.keys(position.piles)
      .filter((from) => !homes.includes(from) && !checkLift(position, from, 1))
      .flatMap((from) => homes.map((to) => ({ from, to, count: 1 })))
      .filter((move) => !checkLanding(position, topCards(position, move.from, 1), move))
      .sort((a, b) => valueOf(a) - valueOf(b));
  }

  function legalMoves(position: AnyPosition): Move[] {
    const next = drawOf(position.options)?.next(position);
    const moves = next && !check(position, next) ? [next] : [];
    for (const [from, pile] of Object.entries(position.piles)) {
      for (let count = 1; pile.at(-count)?.faceUp; count++) {
        moves.push(...movesOf(position, from, count));
      }
    }
    return moves;
  }

  const uncover: MoveRules['uncover'] = (position, before) => {
    const events: MoveEvent[] = [];
    const turnedUp: Record<PileId, Pile> = {};
    for (const [pile, cards] of Object.entries(position.piles)) {
      const top = cards.at(-1);
      const { role, showsTop } = specOf(pile);
      if (!top || (role === 'stock' && !showsTop) || isCovered(position, pile)) continue;
      const turned = !top.faceUp;
      const card = turned ? flip(top, true) : top;
      if (turned) turnedUp[pile] = [...cards.slice(0, -1), card];
      if (turned || cards.length < pileOf(before, pile).length || isCovered(before, pile)) {
        events.push({ type: 'uncovered', pile, card, turned });
      }
    }
    return { position: { ...position, piles: { ...position.piles, ...turnedUp } }, events };
  };

  /** The move itself, before anything follows from it. */
  function make(position: AnyPosition, move: Move): MoveOutcome<AnyOptions> {
    const { from, to, count, with: other } = move;
    const draw = drawOf(position.options);
    const { pairing } = specOf(to);
    if (draw?.isDraw(move)) return draw.perform(position, move);
    if (pairing && other) return pairing.perform(position, move, other);
    const cards = topCards(position, from, count);
    return { position: transfer(position, move), events: [{ type: 'moved', from, to, cards }] };
  }

  const perform: MoveRules['perform'] = (before, move) => {
    const refused = check(before, move);
    if (refused) return fail(refused);
    const made = make(before, move);
    const collected = definition.collect?.perform(made.position);
    const settled = collected ? { ...made.position, piles: collected.piles } : made.position;
    const { position, events: turned } = uncover(settled, before);
    const events = [...made.events, ...(collected?.events ?? []), ...turned];
    const counters = resolve(definition.scoring, position.options)?.after({ position, events });
    return ok({ position: counters ? { ...position, ...counters } : position, events });
  };

  const rules: MoveRules = {
    roleOf: (pile) =>
      Object.hasOwn(definition.piles, kindOf(pile)) ? specOf(pile).role : undefined,
    checkLift,
    checkLanding,
    check,
    movesOf,
    movesHome,
    legalMoves,
    perform,
    uncover,
  };
  return rules;
}
