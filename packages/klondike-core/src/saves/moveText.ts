import { UNDO_DEPTH, type History, type Step } from '../history/history';
import type { TableGame } from '../solitaire/tableGame';
import type { Position } from '../solitaire/types';
import { damaged } from './document';

// A move is three base-36 digits: its two piles, by their alphabetical places, and its count.
const sortedPiles = (position: Position): string[] => Object.keys(position.piles).sort();

export function writeMoves({ checkpoint, steps }: History): string {
  const digitOf = new Map(sortedPiles(checkpoint).map((pile, at) => [pile, at.toString(36)]));
  return steps
    .map(({ move }) => `${digitOf.get(move.from)}${digitOf.get(move.to)}${move.count.toString(36)}`)
    .join('');
}

/** Plays the moves by the rules, so that no save can hold a position that they forbid. */
export function replayMoves(game: TableGame, checkpoint: Position, text: string): Step[] {
  if (text.length > UNDO_DEPTH * 3) damaged(`it has more than ${UNDO_DEPTH} moves`);
  const piles = sortedPiles(checkpoint);
  const digit = (at: number): number => parseInt(text.charAt(at), 36);
  const steps: Step[] = [];
  for (let at = 0, position = checkpoint; at < text.length; at += 3) {
    const [from = '?', to = '?'] = [piles[digit(at)], piles[digit(at + 1)]];
    const move = { from, to, count: digit(at + 2) };
    const played = game.play(position, move);
    if (!played.ok) {
      damaged(`move ${steps.length + 1}, ${from} to ${to}, is illegal (${played.error.code})`);
    }
    position = played.value;
    steps.push({ move, position });
  }
  return steps;
}
