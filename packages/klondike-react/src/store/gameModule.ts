import type { UndoStack } from '#core/history/undoStack';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Grade } from '#core/solitaire/grades';
import type { Move } from '#core/solitaire/types';
import type { GameSolver } from '../analysis/analyzer';
import type { GameMessages } from '../messages/types';
import type { Loader } from '../shared/onDemand';

/** What a game's `gradedDeals` module gives. */
interface Grades<Options = unknown> {
  gradedDeals(grade: Grade, options: Options): readonly number[];
}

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
  /** The game has the `autoHome` setting, off by default, though its rules move no card unasked. */
  nextSafe?(history: UndoStack<Options>): Move | undefined;
  /** The game has the `difficulty` setting. */
  grades?: {
    /** Whether the lists have deals for these rules. Settings must know before they load. */
    cover(options: Options): boolean;
    load: Loader<Grades<Options>>;
  };
  /** The cards of the celebration leave trails. */
  trails?: boolean;
  /** Without it, the table has no hints and no verdicts. */
  loadSolver?(): Promise<{ solver: GameSolver<Options> }>;
}
