import * as v from 'valibot';
import { UNDO_DEPTH, type UndoStep } from '../history/undoStack';
import { MOST_MOVES } from '../solitaire/buildSolitaire';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import {
  check,
  damaged,
  duration,
  isoDate,
  jsonFormat,
  namedValues,
  optionsOf,
  wholeNumber,
  type Format,
} from './format';
import { readMoves, writeMoves } from './moveText';
import { withSeen } from './record';
import type { GameRecord } from './types';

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

/** Version 1 had one numeric option, and kept no moves from before the undo history. */
function fromVersion1(game: SolitaireGame, old: Record<string, unknown>): Record<string, unknown> {
  const { variant, moves } = check(v.object({ variant: v.number(), moves: v.string() }), old);
  const [option = ''] = Object.keys(game.optionValues);
  const options = { [option]: variant };
  return {
    ...old,
    options,
    date: null,
    dealtAt: null,
    winnable: false,
    earlier: old.moveCount === old.at ? '' : null,
    moves: withLongCounts(game, readLayout(game, 'checkpoint', old.checkpoint, options), moves),
    hints: 0,
    undos: 0,
    seen: [],
    generation: 0,
  };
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

export function gameFormat(game: SolitaireGame): Format<GameRecord> {
  const count = wholeNumber();
  const schema = v.object({
    game: v.string(),
    options: namedValues(),
    id: v.string(),
    deal: v.nullable(v.number()),
    date: v.nullable(isoDate()),
    dealtAt: v.nullable(v.string()),
    winnable: v.boolean(),
    // The game's own `fromLayout` checks these two.
    start: v.unknown(),
    checkpoint: v.unknown(),
    earlier: v.nullable(v.string()),
    moves: v.string(),
    at: count,
    moveCount: count,
    timeMs: duration(),
    started: v.boolean(),
    helped: v.boolean(),
    hints: count,
    undos: count,
    seen: v.pipe(v.array(v.string()), v.readonly()),
    changedAt: count,
    generation: count,
  });

  return jsonFormat({
    schema,
    migrations: [(old) => fromVersion1(game, old)],
    toFields: ({ start, history, ...plain }: GameRecord) => ({
      game: game.name,
      options: optionsOf(start),
      ...plain,
      start: plain.deal === null ? game.toLayout(start) : null,
      checkpoint: game.toLayout(history.checkpoint),
      moves: writeMoves(start, history.steps),
      at: history.at,
    }),
    fromFields({ game: name, options, start, checkpoint: layout, moves, at, ...plain }) {
      if (name !== game.name) damaged(`it is a game of "${name}"`);
      const { deal, earlier } = plain;
      const first =
        deal === null ? readLayout(game, 'start', start, options) : game.deal(deal, options);
      const reached = earlier === null ? undefined : reachedBy(game, first, earlier, layout);
      const checkpoint = reached ?? readLayout(game, 'checkpoint', layout, options);
      const steps = replay(game, checkpoint, moves, UNDO_DEPTH);
      if (at > steps.length) damaged(`it is at move ${at} of ${steps.length}`);
      if (at > plain.moveCount) damaged(`it is at move ${at}, but counts ${plain.moveCount}`);
      // Version 1 kept no list of the cards seen, but its history shows most of them.
      const seen = plain.seen.length
        ? plain.seen
        : steps.reduce((ids, step) => withSeen(ids, step.position), withSeen([], checkpoint));
      return {
        ...plain,
        seen,
        start: first,
        earlier: reached ? earlier : null,
        history: { checkpoint, steps, at },
      };
    },
  });
}
