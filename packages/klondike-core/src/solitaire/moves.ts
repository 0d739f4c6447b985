import { flip } from '../cards/zones';
import { fail, ok, type Result } from '../result';
import type { Landing, Ruling } from './definition';
import { isRecord, resolve, type AnyOptions } from './options';
import type { Definition, PileSet } from './pileSet';
import { pileOf, refusal, topCards, transfer } from './piles';
import type { Move, MoveEvent, MoveOutcome, Pile, PileId, Position, Refusal } from './types';

export type AnyPosition = Position<AnyOptions>;

/** A `collect` that gives more moves than this in a row is going round in a circle. */
const MOST_COLLECTED = 1000;

/** What a definition allows, and what follows from each move. */
export interface MoveRules {
  checkLift(position: AnyPosition, pile: PileId, count: number): Refusal | undefined;
  checkLanding(position: AnyPosition, cards: Pile, move: Move): Refusal | undefined;
  check(position: AnyPosition, move: Move): Refusal | undefined;
  /** The legal moves of the top `count` cards of a pile. A draw is not among them. */
  movesOf(position: AnyPosition, from: PileId, count: number): Move[];
  legalMoves(position: AnyPosition): Move[];
  perform(position: AnyPosition, move: Move): Result<MoveOutcome<AnyOptions>, Refusal>;
  /** Turns up every card that is free, and reports those that were not free `before`. */
  uncover(position: AnyPosition, before: AnyPosition): MoveOutcome<AnyOptions>;
}

/** The refusal of the first rule that does not allow the attempt. */
function firstRefusal<Attempt extends { cards: Pile }>(
  rules: readonly ((attempt: Attempt) => Ruling)[],
  attempt: Attempt,
): Refusal | undefined {
  for (const rule of rules) {
    const ruling = rule(attempt);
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
  const { collect } = definition;
  const { specOf, isCovered, drawOf } = piles;

  const checkLift: MoveRules['checkLift'] = (position, from, count) => {
    const cards = topCards(position, from, count);
    const [card] = cards;
    if (!card) return refusal('empty-pile');
    if (!card.faceUp) return refusal('face-down');
    if (isCovered(position, from)) return refusal('covered', cards);
    const refused = firstRefusal(specOf(from).lift, { cards, card, from, position });
    // Of a foundation the player sees only the top card, so that is the one to name.
    return refused?.code === 'stays-home' ? { ...refused, cards: cards.slice(-1) } : refused;
  };

  const checkLanding: MoveRules['checkLanding'] = (position, cards, move) => {
    const { land, pair } = specOf(move.to);
    const landing = landingOf(position, cards, move);
    if (land && landing && !isCovered(position, move.to)) return firstRefusal(land, landing);
    return refusal(pair ? 'needs-a-pair' : 'closed-pile', cards);
  };

  function checkPair(
    position: AnyPosition,
    cards: Pile,
    move: Move,
    other: PileId,
  ): Refusal | undefined {
    const [card] = cards;
    const onto = pileOf(position, other).at(-1);
    if (cards.length > 1) return refusal('one-at-a-time', cards);
    const refused = checkLift(position, other, 1);
    if (refused || !card || !onto) return refused;
    if (!specOf(move.to).pair?.(card, onto)) return refusal('not-a-pair', cards, { onto });
  }

  function check(position: AnyPosition, move: Move): Refusal | undefined {
    if (!isRecord(move)) return refusal('bad-move');
    const { from, to, count, with: other } = move;
    const named = other === undefined ? [from, to] : [from, to, other];
    if (!named.every((pile) => typeof pile === 'string' && Object.hasOwn(position.piles, pile))) {
      return refusal('unknown-pile');
    }
    if (other !== undefined && !specOf(to).pair) return refusal('bad-move');
    if (new Set(named).size < named.length) return refusal('same-pile');
    const draw = drawOf(position.options);
    if (draw?.isDraw(move)) return draw.check(position, move);
    const size = pileOf(position, from).length;
    if (size === 0) return refusal('empty-pile');
    if (!Number.isInteger(count) || count < 1 || count > size) {
      return refusal('bad-count', [], { limit: size });
    }
    const cards = topCards(position, from, count);
    return (
      checkLift(position, from, count) ??
      (other ? checkPair(position, cards, move, other) : checkLanding(position, cards, move))
    );
  }

  function movesOf(position: AnyPosition, from: PileId, count: number): Move[] {
    const moves: Move[] = [];
    const draw = drawOf(position.options);
    if (checkLift(position, from, count)) return moves;
    const cards = topCards(position, from, count);
    const ids = Object.keys(position.piles).filter((pile) => pile !== from);
    for (const to of ids) {
      const { land, pair } = specOf(to);
      const move = { from, to, count };
      const isOpen = land && !draw?.isDraw(move) && !isCovered(position, to);
      const landing = isOpen && landingOf(position, cards, move);
      // Wording a refusal for each move that is not legal would take most of a search's time.
      if (landing && land?.every((rule) => rule(landing) === true)) moves.push(move);
      if (!pair) continue;
      for (const other of ids) {
        if (other !== to && !checkPair(position, cards, move, other))
          moves.push({ ...move, with: other });
      }
    }
    return moves;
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

  function carry(position: AnyPosition, move: Move): MoveOutcome<AnyOptions> {
    const { from, to, count, with: other } = move;
    let after = transfer(position, move);
    if (other) after = transfer(after, { from: other, to, count });
    const cards = topCards(after, to, other ? 2 : count);
    return { position: after, events: [{ type: 'moved', from, to, cards }] };
  }

  function scored(position: AnyPosition, events: readonly MoveEvent[]): AnyPosition {
    const scoring = resolve(definition.scoring, position.options);
    if (!scoring) return position;
    const streak = events[0]?.type === 'moved' ? (position.streak ?? 0) + 1 : 0;
    const after = scoring.streaks ? { ...position, streak } : position;
    const score = events.reduce(
      (sum, event) => sum + scoring.points(event, after),
      position.score ?? scoring.start,
    );
    return { ...after, score: Math.max(scoring.floor ?? -Infinity, score) };
  }

  const perform: MoveRules['perform'] = (before, move) => {
    const refused = check(before, move);
    if (refused) return fail(refused);
    const draw = drawOf(before.options);
    const made = draw?.isDraw(move) ? draw.perform(before, move) : carry(before, move);
    const events = [...made.events];
    let { position } = made;
    for (let follows; (follows = collect?.(position)); position = transfer(position, follows)) {
      if (events.length > MOST_COLLECTED) throw new RangeError('collect never stops giving moves');
      const { from, to, count } = follows;
      // One card is no run, as when a reserve fills a space.
      const type = count > 1 ? 'completed' : 'moved';
      events.push({ type, from, to, cards: topCards(position, from, count) });
    }
    const uncovered = uncover(position, before);
    events.push(...uncovered.events);
    return ok({ position: scored(uncovered.position, events), events });
  };

  return { checkLift, checkLanding, check, movesOf, legalMoves, perform, uncover };
}
