import type { DrawRule, LandRule, LiftRule, OrderRule } from './solitaire/definition';
import { Rules as rules } from './solitaire/rules';

/** The type of `Rules`. */
export interface NamedRules {
  /** Lifts any face-up card with all that lie on it, in order or not. */
  anyFaceUp: LiftRule;
  /** Lifts the top card alone. */
  topCard: LiftRule;
  /** Lifts cards that follow one another by a rule, as in `Rules.run(Rules.downInSuit)`. */
  run: (order: OrderRule) => LiftRule;
  /** Lands one rank lower in the other colour. Any card starts an empty pile. */
  downInAlternatingColours: OrderRule;
  /** Lands one rank lower in the same suit. Any card starts an empty pile. */
  downInSuit: OrderRule;
  /** Lands one rank lower in any suit. Any card starts an empty pile. */
  downInAnySuit: OrderRule;
  /** Lands one rank higher or lower in any suit. The king and the ace are neighbours. */
  upOrDown: OrderRule;
  /** Builds from the ace upwards, one card at a time. The piles belong to ♠ ♥ ♦ ♣ in turn. */
  upInSuit: LandRule;
  /** Only a king starts an empty pile. */
  kingsOnly: LandRule;
  /** Refuses more than one card in a move. */
  oneAtATime: LandRule;
  /** Limits a run to what the empty columns and the empty piles of that kind could move singly. */
  roomToMove: (cells: string) => LandRule;
  /** Turns cards from `stock` onto `waste`: one at a time and without limit, unless you say so. */
  drawToWaste: (options?: { cards?: number; passes?: number }) => DrawRule;
  /** Deals one card from `stock` to each pile of that kind, as long as none of them is empty. */
  dealToColumns: (kind: string) => DrawRule;
}

// A rule that the interface does not list fails to compile here.
const listed: NamedRules & Record<Exclude<keyof typeof rules, keyof NamedRules>, never> = rules;

/**
 * Named rules for `defineSolitaire`. Each brings the words for its own refusals, and a plain
 * function can stand in for any of them.
 * @example land: [Rules.downInAlternatingColours, Rules.kingsOnly]
 */
export const Rules: NamedRules = listed;
