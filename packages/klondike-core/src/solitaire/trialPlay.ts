// A function's mistakes show only in what it returns, so a definition is played a little.
import { RANKS, SUITS } from '../cards/card';
import { buildSolitaire } from './buildSolitaire';
import { need } from './checkFieldTypes';
import type { PileDefinition, Ruling } from './definition';
import type { SolitaireGame } from './game';
import { isDealNumber } from './numberedDeal';
import { isRecord, type AnyOptions } from './options';
import type { Definition } from './pileSet';
import type { Move, PileId, Position } from './types';

const TRIAL_MOVES = 12;

const REFUSAL_FIELDS: string[] = ['code', 'onto', 'wanted', 'limit', 'reason'];

/** The engine takes any answer but `true` for a refusal, so a wrong one would go unseen. */
function checkedRule<Given extends unknown[]>(
  field: string,
  rule: (...given: Given) => Ruling,
): (...given: Given) => Ruling {
  return (...given) => {
    const ruling = rule(...given);
    const isRefusal =
      isRecord(ruling) &&
      !(ruling instanceof Promise) &&
      Object.keys(ruling).every((name) => REFUSAL_FIELDS.includes(name));
    const allowed = 'true, false or a refusal such as { reason }';
    need(!ruling || ruling === true || isRefusal, `the answer of ${field}`, ruling, allowed);
    return ruling;
  };
}

function checkedPile(kind: string, pile: PileDefinition<AnyOptions>): PileDefinition<AnyOptions> {
  const { lift, land } = pile;
  return {
    ...pile,
    lift: lift && [lift].flat().map((rule) => checkedRule(`piles.${kind}.lift`, rule)),
    land:
      land &&
      [land].flat().map((rule) => Object.assign(checkedRule(`piles.${kind}.land`, rule), rule)),
  };
}

function checkMove(field: string, move: Move | undefined, { piles }: Position): void {
  if (!move) return;
  const isMove = move.from in piles && move.to in piles && Number.isInteger(move.count);
  need(isMove, `the answer of ${field}`, move, '{ from, to, count } with the ids of two piles');
}

function checkMark(pile: PileId, mark: unknown): void {
  const isKnown = ([field, value]: [string, unknown]): boolean =>
    value === undefined ||
    (field === 'rank' ? RANKS : field === 'suit' ? SUITS : []).some((each) => each === value);
  const isMark = !mark || (isRecord(mark) && Object.entries(mark).every(isKnown));
  need(isMark, `the mark of ${pile}`, mark, '{ rank, suit }');
}

/** Asks the definition all that a table would ask of it in this position. */
function checkAnswers(
  { table, isWon }: SolitaireGame,
  { wantedBy }: Definition,
  position: Position<AnyOptions>,
): void {
  const { score = 0, piles } = position;
  need(Number.isFinite(score), 'the score after scoring.points', score, 'a number');
  isWon(position);
  checkMove('nextSafe', table.nextSafe?.(position), position);
  checkMove('nextHome', table.nextHome(position), position);
  for (const [pile, cards] of Object.entries(piles)) {
    checkMark(pile, table.markOf(position, pile));
    const wanted = wantedBy?.(position, pile);
    need(!wanted || RANKS.includes(wanted.rank), 'the answer of wantedBy', wanted, 'a card');
    if (cards.at(-1)?.faceUp) checkMove('tap', table.tap(position, pile, 1), position);
  }
}

/** Plays the first moves of a deal with each set of options, and throws for a wrong answer. */
export function playTrials(definition: Definition, variants: readonly AnyOptions[]): void {
  const piles = Object.fromEntries(
    Object.entries(definition.piles).map(([kind, pile]) => [kind, checkedPile(kind, pile)]),
  );
  const game = buildSolitaire({ ...definition, piles });
  for (const options of variants) {
    const proved = definition.winnableDeal?.(0, options) ?? 1;
    need(isDealNumber(proved), 'the answer of winnableDeal', proved, 'a deal number');
    let position = game.deal(1, options);
    for (let made = 0; made < TRIAL_MOVES; made++) {
      checkAnswers(game, definition, position);
      const moves = game.legalMoves(position);
      const move = moves[made % moves.length];
      const played = move && game.play(position, move);
      if (!played?.ok) break;
      position = played.value;
    }
  }
}
