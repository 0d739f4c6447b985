import type { SolitaireGame } from '../solitaire/game';
import type { Position } from '../solitaire/types';
import { createAskingSearch } from './asking/search';
import { compile } from './compiled/model';
import { createCompiledSearch } from './compiled/search';
import { asDiscardGame } from './discard/rules';
import { createDiscardSearch } from './discard/search';
import type { SearchOptions } from './search';
import type { Search } from './types';

/**
 * A resumable, exact search that needs nothing but a game's definition. It sees every card. Named
 * rules are compiled, and a game with a plain function is asked about every move.
 */
export function createGeneralSearch<Options>(
  game: SolitaireGame<Options>,
  position: Position<Options>,
  { shorten = true }: SearchOptions = {},
): Search {
  const model = compile(game, position);
  if (!model) return createAskingSearch(game, position, shorten);
  const discardRules = asDiscardGame(model);
  return discardRules ? createDiscardSearch(discardRules) : createCompiledSearch(model, shorten);
}
