import { buildSolitaire } from '../solitaire/buildSolitaire';
import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';

/** The same game with its win behind a plain function, so that a search can take no shortcut. */
export function withPlainRule(game: SolitaireGame): SolitaireGame {
  const { definition } = game.table;
  const isWon = Object.assign((position: Position) => game.isWon(position), {
    progress: definition.isWon?.progress,
  });
  return buildSolitaire({ ...definition, isWon });
}
