import type { Grade } from '#core/solitaire/grades';

/** The grade that deals are picked for. `any` leaves them to chance. */
export type Difficulty = 'any' | Grade;

export type Theme = 'felt' | 'midnight' | 'wine' | 'paper';

/**
 * What a player can choose in every game. A prop of the same name locks the choice. Settings newer
 * than the first release are optional, so that a host's own object of this type still compiles.
 */
export interface Settings {
  /**
   * Shows the running time.
   * @defaultValue true
   */
  clock: boolean;
  /**
   * One tap sends a card, where it would otherwise lift it.
   * @defaultValue false
   */
  oneTap: boolean;
  /**
   * `left` mirrors the piles round the columns.
   * @defaultValue 'right'
   */
  hand: 'right' | 'left';
  /**
   * The colours of the table and the card backs.
   * @defaultValue 'felt'
   */
  theme: Theme;
  /**
   * The card faces.
   * @defaultValue 'classic'
   */
  deck: 'classic' | 'four-colour';
  /**
   * The pattern on the back of the cards.
   * @defaultValue 'rings'
   */
  back?: 'rings' | 'lattice' | 'waves' | 'plain';
  /**
   * Draws the biggest ranks and suits that fit, and makes the text round the cards larger.
   * @defaultValue false
   */
  largePrint?: boolean;
  /**
   * Plays short sounds for the deal, a move, a refusal and the win.
   * @defaultValue false
   */
  sound?: boolean;
  /**
   * Deals only games that the solver has proved winnable.
   * @defaultValue false
   */
  winnableOnly: boolean;
  /**
   * In the six main games, deals only games of that grade, from the next deal on. Each can be won.
   * @defaultValue 'any'
   */
  difficulty?: Difficulty;
  /**
   * Keeps the answer to "Can I still win?" on show. It needs `assist`.
   * @defaultValue false
   */
  showVerdict: boolean;
  /**
   * In Klondike, FreeCell and some others, cards that are no longer needed go home by themselves.
   * @defaultValue false in Klondike, and otherwise true
   */
  autoHome?: boolean;
  /**
   * In Klondike, a `perfect` hint sees the face-down cards. A `fair` one uses only what the player
   * has seen, and gives its chance of winning. It needs `assist`.
   * @defaultValue 'perfect'
   */
  hints?: 'perfect' | 'fair';
}
