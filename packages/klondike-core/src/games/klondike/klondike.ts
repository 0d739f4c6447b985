import { buildSolitaire } from '../../solitaire/buildSolitaire';
import type { GivenOptions, ScoreRule } from '../../solitaire/definition';
import type { SolitaireGame } from '../../solitaire/game';
import { named } from '../../solitaire/meaning';
import { kindOf } from '../../solitaire/piles';
import {
  downInAlternatingColours,
  kingsOnly,
  lengthOfRun,
  topCard,
  upInSuit,
} from '../../solitaire/rules/building';
import { drawToWaste } from '../../solitaire/rules/drawToWaste';
import { fanTop } from '../../solitaire/rules/fans';
import { score } from '../../solitaire/rules/scoring';
import type { CardIds, MoveEvent, Position } from '../../solitaire/types';
import { winnableDeal } from './winnableDeals';

/** A game with no scoring and no pass limit has `draw` alone. Any other has all three. */
export interface KlondikeOptions {
  /** How many cards a draw turns. */
  draw: 1 | 3;
  scoring?: 'none' | 'standard' | 'vegas';
  /** How often the player may go through the stock. In Vegas it equals `draw` unless it is given. */
  passes?: 1 | 2 | 3 | 'unlimited';
}

export type KlondikePosition = Position<KlondikeOptions>;

/** Every list holds card ids with the top card last. */
export interface KlondikeLayout {
  /** The seven piles. */
  tableau: readonly CardIds[];
  stock: CardIds;
  waste?: CardIds;
  /** The four foundations, in the order ♠ ♥ ♦ ♣. */
  foundations?: readonly CardIds[];
  /** How many cards of each pile lie face down. By default, all but the top one. */
  faceDown?: readonly number[];
  /** The score so far, in a game that is scored. */
  score?: number;
  /** How often the waste has been turned over, in a game with a score or a pass limit. */
  redeals?: number;
}

/** 1 for a card that goes to a foundation, −1 for one that leaves a foundation, and otherwise 0. */
function cardsHome(event: MoveEvent): number {
  if (event.type !== 'moved') return 0;
  return Number(kindOf(event.to) === 'foundation') - Number(kindOf(event.from) === 'foundation');
}

const STANDARD: ScoreRule<KlondikeOptions> = /* @__PURE__ */ named(
  { rule: 'standardScoring' },
  /* @__PURE__ */ score({
    start: 0,
    floor: 0,
    points(event, { options, redeals = 0 }) {
      if (event.type === 'recycled') return options.draw === 1 ? -100 : redeals >= 3 ? -20 : 0;
      if (event.type === 'uncovered') return event.turned ? 5 : 0;
      const home = cardsHome(event);
      if (home) return home > 0 ? 10 : -15;
      return event.type === 'moved' && event.from === 'waste' ? 5 : 0;
    },
  }),
);

const VEGAS: ScoreRule<KlondikeOptions> = /* @__PURE__ */ named(
  { rule: 'vegasScoring' },
  /* @__PURE__ */ score({
    start: -52,
    points: (event) => 5 * cardsHome(event),
  }),
);

/** Klondike, drawing one card or three, with optional scoring and pass limits. */
export const klondike: SolitaireGame<
  KlondikeOptions,
  KlondikeLayout,
  GivenOptions<KlondikeOptions>
> = /* @__PURE__ */ buildSolitaire<KlondikeOptions, string, KlondikeLayout>({
  name: 'klondike',
  options: { draw: [1, 3], scoring: ['none', 'standard', 'vegas'], passes: ['unlimited', 1, 2, 3] },
  completeOptions: ({
    draw = 1,
    scoring = 'none',
    passes = scoring === 'vegas' ? draw : 'unlimited',
  }) => (scoring === 'none' && passes === 'unlimited' ? { draw } : { draw, scoring, passes }),
  piles: {
    stock: { role: 'stock' },
    waste: { role: 'waste', fan: ({ draw }) => fanTop(draw) },
    foundation: {
      role: 'foundation',
      count: 4,
      field: 'foundations',
      lift: topCard,
      land: upInSuit,
    },
    tableau: { role: 'column', count: 7, land: [downInAlternatingColours, kingsOnly] },
  },
  places: {
    stock: { x: 0, y: 0 },
    waste: { x: 1, y: 0 },
    foundation: { x: 3, y: 0 },
    tableau: { x: 0, y: 1, room: 2.7 },
  },
  deal({ piles, faceUp, faceDown }) {
    const fromTheRight = piles('tableau').reverse();
    for (let row = 1; row < 7; row++) faceDown(fromTheRight.slice(0, -row));
    faceUp(fromTheRight);
  },
  draw: ({ draw, passes }) =>
    drawToWaste({ cards: draw, passes: typeof passes === 'number' ? passes : Infinity }),
  scoring: ({ scoring = 'none' }) =>
    ({ none: undefined, standard: STANDARD, vegas: VEGAS })[scoring],
  misplaced(pile, id) {
    const first = pile.length - lengthOfRun(pile, downInAlternatingColours);
    return kindOf(id) === 'tableau' && pile[first - 1]?.faceUp ? pile[first] : undefined;
  },
  winnableDeal,
});
