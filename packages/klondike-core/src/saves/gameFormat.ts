import * as v from 'valibot';
import type { TableGame } from '../solitaire/tableGame';
import type { Position } from '../solitaire/types';
import { damaged, duration, jsonFormat, wholeNumber, type Format } from './document';
import { replayMoves, writeMoves } from './moveText';
import type { GameRecord } from './types';

export function gameFormat(game: TableGame): Format<GameRecord> {
  const schema = v.object({
    game: v.string(),
    variant: v.number(),
    id: v.string(),
    deal: v.nullable(v.number()),
    // The game's own `fromLayout` checks these two.
    start: v.unknown(),
    checkpoint: v.unknown(),
    moves: v.string(),
    at: wholeNumber(),
    moveCount: wholeNumber(),
    timeMs: duration(),
    started: v.boolean(),
    helped: v.boolean(),
    changedAt: wholeNumber(),
  });

  function readLayout(field: string, layout: unknown, variant: number): Position {
    const read = game.fromLayout(layout, variant);
    return read.ok ? read.value : damaged(`${field}: ${read.error.message}`);
  }

  return jsonFormat(
    schema,
    ({ start, history, ...plain }: GameRecord) => ({
      game: game.name,
      variant: game.variantOf(start),
      ...plain,
      start: plain.deal === null ? game.toLayout(start) : null,
      checkpoint: game.toLayout(history.checkpoint),
      moves: writeMoves(history),
      at: history.at,
    }),
    ({ game: name, variant, start, checkpoint: layout, moves, at, ...plain }) => {
      if (name !== game.name) damaged(`it is a game of "${name}"`);
      const checkpoint = readLayout('checkpoint', layout, variant);
      const steps = replayMoves(game, checkpoint, moves);
      if (at > steps.length) damaged(`it is at move ${at} of ${steps.length}`);
      const { deal } = plain;
      return {
        ...plain,
        start: deal === null ? readLayout('start', start, variant) : game.deal(deal, variant),
        history: { checkpoint, steps, at },
      };
    },
  );
}

/** Whether `game` should replace `other`: it changed later, or only its clock has run on. */
export const isNewer = (game: GameRecord, other: GameRecord): boolean =>
  game.changedAt === other.changedAt
    ? game.id === other.id && game.timeMs > other.timeMs
    : game.changedAt > other.changedAt;
