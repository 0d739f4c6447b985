// Turns the game on a table into the plain entry that is saved, and back.
import { UNDO_DEPTH, UndoStack, type UndoStep } from '../history/undoStack';
import { MOST_MOVES } from '../solitaire/buildSolitaire';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { check, damaged, namedValues } from './json';
import { readMoves, writeMoves } from './moveText';
import { withSeen } from './record';
import type { GameRecord, SavedGame } from './types';

function readLayout(
  game: SolitaireGame,
  field: string,
  layout: unknown,
  options: object,
): Position {
  const read = game.fromLayout(layout, options);
  return read.ok ? read.value : damaged(`${field}: ${read.error.message}`);
}

/**
 * Version 1 wrote a count from 36 up as two digits. Only the rules can tell `1` from the start of
 * `10`, so a move that is illegal as it stands is tried the other way.
 */
function withLongCounts(game: SolitaireGame, checkpoint: Position, text: string): string {
  let position = checkpoint;
  let mended = '';
  let at = 0;
  for (let made = 0; made < UNDO_DEPTH && at + 3 <= text.length; made++) {
    const short = text.slice(at, at + 3);
    const long = `${short.slice(0, 2)}(${parseInt(text.slice(at + 2, at + 4), 36)})`;
    const play = (written: string): Position | undefined => {
      const [step] = readMoves(position, written);
      const played = step && game.play(position, step.move);
      return played?.ok ? played.value : undefined;
    };
    const afterShort = play(short);
    const next = afterShort ?? play(long);
    if (!next) break;
    position = next;
    mended += afterShort ? short : long;
    at += afterShort ? 3 : 4;
  }
  return mended + text.slice(at);
}

/** Plays the moves by the rules, so that no save can hold a position that they forbid. */
function replay(game: SolitaireGame, from: Position, text: string, limit: number): UndoStep[] {
  const moves = readMoves(from, text);
  if (moves.length > limit) damaged(`it has more than ${limit} moves`);
  let position = from;
  return moves.map(({ move, automatic }, index) => {
    const played = game.play(position, move);
    if (!played.ok) {
      damaged(`move ${index + 1}, ${move.from} to ${move.to}, is illegal (${played.error.code})`);
    }
    position = played.value;
    return automatic ? { move, position, automatic } : { move, position };
  });
}

/**
 * The position that the earlier moves lead to, if the saved layout agrees with it. It is preferred
 * to the layout, since a host's rules may reach a position that no layout can describe.
 */
function reachedBy(
  game: SolitaireGame,
  start: Position,
  earlier: string,
  layout: unknown,
): Position | undefined {
  const reached = replay(game, start, earlier, MOST_MOVES).at(-1)?.position ?? start;
  const agrees = (other: unknown): boolean =>
    JSON.stringify(game.toLayout(reached)) === JSON.stringify(other);
  if (agrees(layout)) return reached;
  const read = game.fromLayout(layout, start.options);
  return read.ok && agrees(game.toLayout(read.value)) ? reached : undefined;
}

/** A game that begins with a negative score, as in Vegas, goes into a running balance. */
export const hasStake = (start: Position): boolean => (start.score ?? 0) < 0;

const cardIds = ({ piles }: Position): string[] =>
  Object.values(piles)
    .flatMap((pile) => pile.map(({ id }) => id))
    .sort();

function writeSeen(start: Position, seen: readonly string[]): string {
  const ids = new Set(seen);
  const bits = cardIds(start).map((id) => Number(ids.has(id)));
  return BigInt(`0b0${bits.reverse().join('')}`).toString(16);
}

function readSeen(start: Position, text: string): string[] {
  const bits = BigInt(`0x${text}`);
  return cardIds(start).filter((_, at) => (bits >> BigInt(at)) & BigInt(1));
}

export function toSavedGame(game: SolitaireGame, record: GameRecord, slot: string): SavedGame {
  const { start, history, seen, writer: _writer, ...plain } = record;
  const position = UndoStack.position(history);
  return {
    ...plain,
    slot,
    options: check(namedValues(), start.options),
    variant: game.table.variantOf(start.options),
    start: plain.deal === null ? game.toLayout(start) : null,
    checkpoint: plain.earlier === '' ? null : game.toLayout(history.checkpoint),
    moves: writeMoves(start, history.steps),
    at: history.at,
    seen: writeSeen(start, seen),
    won: game.isWon(position),
    score: position.score ?? null,
    hasStake: hasStake(start),
    shelved: 0,
  };
}

/** Throws, naming the cause, for a game that the rules do not allow. */
export function fromSavedGame(game: SolitaireGame, saved: SavedGame): GameRecord {
  // prettier-ignore
  const {
    options, start: firstLayout, checkpoint: layout, moves, at, seen,
    slot: _slot, variant: _variant, won: _won, score: _score, hasStake: _stake, shelved: _shelved,
    ...plain
  } = saved;
  const { deal, earlier, moveCount } = plain;
  const start =
    deal === null ? readLayout(game, 'start', firstLayout, options) : game.deal(deal, options);
  const isAtStart = earlier === '' && layout === null;
  const reached = isAtStart ? start : earlier !== null && reachedBy(game, start, earlier, layout);
  const checkpoint = reached || readLayout(game, 'checkpoint', layout, options);
  const isVersion1 = !seen;
  const text = isVersion1 ? withLongCounts(game, checkpoint, moves) : moves;
  const steps = replay(game, checkpoint, text, UNDO_DEPTH);
  if (at > steps.length) damaged(`it is at move ${at} of ${steps.length}`);
  if (at > moveCount) damaged(`it is at move ${at}, but counts ${moveCount}`);
  return {
    ...plain,
    // Version 1 kept no list of the cards seen, but its history shows most of them.
    seen: isVersion1
      ? steps.reduce((ids, step) => withSeen(ids, step.position), withSeen([], checkpoint))
      : readSeen(start, seen),
    start,
    earlier: reached ? earlier : null,
    history: { checkpoint, steps, at },
  };
}
