// A move is written as three numbers: its two piles, by their alphabetical places, and its count.
// A pair adds `+` and its other pile, and a move that the table made by itself ends in `!`.
// A number is one base-36 digit, or is written in decimal between brackets: `4c1`, `c4(36)`.
import type { Move, Position } from '../solitaire/types';
import { damaged } from './json';

/** A move, and whether the table made it by itself. */
interface WrittenMove {
  move: Move;
  automatic?: boolean;
}

const NUMBER = '([0-9a-z]|\\(\\d+\\))';

const sortedPiles = (position: Position): string[] => Object.keys(position.piles).sort();

const writeNumber = (number: number): string => (number < 36 ? number.toString(36) : `(${number})`);

const readNumber = (text = ''): number =>
  text.length > 1 ? parseInt(text.slice(1)) : parseInt(text, 36);

/** Any position of the game will do, since it only supplies the names of the piles. */
export function writeMoves(position: Position, moves: readonly WrittenMove[]): string {
  const numbers = new Map(sortedPiles(position).map((pile, at) => [pile, writeNumber(at)]));
  return moves
    .map(({ move: { from, to, count, with: other }, automatic }) => {
      const pair = other ? `+${numbers.get(other)}` : '';
      return `${numbers.get(from)}${numbers.get(to)}${writeNumber(count)}${pair}${automatic ? '!' : ''}`;
    })
    .join('');
}

/** Throws unless the text is whole moves between piles that exist. It does not check the rules. */
export function readMoves(position: Position, text: string): WrittenMove[] {
  const piles = sortedPiles(position);
  const pattern = new RegExp(`${NUMBER}${NUMBER}${NUMBER}(?:\\+${NUMBER})?(!)?`, 'y');
  const moves: WrittenMove[] = [];
  const unreadable = (): never => damaged(`move ${moves.length + 1} cannot be read`);
  const pile = (number?: string): string => piles[readNumber(number)] ?? unreadable();
  while (pattern.lastIndex < text.length) {
    const [, from, to, count, other, automatic] = pattern.exec(text) ?? unreadable();
    const move: Move = { from: pile(from), to: pile(to), count: readNumber(count) };
    if (other) move.with = pile(other);
    moves.push({ move, automatic: !!automatic });
  }
  return moves;
}
