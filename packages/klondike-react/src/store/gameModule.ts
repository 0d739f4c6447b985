import type { SolitaireGame } from '#core/solitaire/game';
import type { GameSolver } from '../analysis/analyzer';
import type { GameMessages } from '../messages/types';

/** A game's definition, together with the few things about it that only React needs. */
export interface GameModule<Options = unknown> {
  game: SolitaireGame<Options>;
  messages: GameMessages;
  /** Styles for parts of the table that only this game shows. */
  css?: string;
  /** The default of the `assist` option. */
  assist?: boolean;
  /** The table has the Auto action, which sends home every card that can go. */
  offersAuto?: boolean;
  /** The game has the `hints` setting, since its solver can advise without peeking. */
  hasFairHints?: boolean;
  /** The cards of the celebration leave trails. */
  trails?: boolean;
  /** Without it, the table has no hints and no verdicts. */
  loadSolver?(): Promise<{ solver: GameSolver<Options> }>;
}
