import { SUITS, parseCard, standard52 } from '../cards/card';
import {
  convergence,
  type ConvergenceOptions,
  type ConvergencePosition,
} from '../games/convergence/convergence';
import { klondike, type KlondikeOptions, type KlondikePosition } from '../games/klondike/klondike';
import type { SolitaireGame } from '../solitaire/game';
import type { Move, Pile, Position } from '../solitaire/types';
import { valueOf } from './randomPlay';

const split = (text = ''): string[] => text.match(/[^\s|]+/g) ?? [];

const suitIds = (index: number): string[] =>
  standard52()
    .filter(({ suit }) => suit === SUITS[index])
    .map(({ id }) => id);

const unnamed = (named: string[]): string[] =>
  standard52()
    .map(({ id }) => id)
    .filter((id) => !named.includes(id));

export const idsOf = (pile: Pile = []): string => pile.map(({ id }) => id).join(' ');

export const move = (from: string, to: string, count = 1): Move => ({ from, to, count });

/**
 * A Klondike position from the cards that matter. A pile is written `'2C 9D | 8H 7S'`, face-down
 * cards before the bar. The cards not named lie face down under the last pile, which has to exist.
 */
export function sketchKlondike(
  sketch: {
    tableau: string[];
    stock?: string;
    waste?: string;
    /** The height of each foundation. */
    home?: number[];
  } & Partial<KlondikeOptions>,
): KlondikePosition {
  const texts = Array.from({ length: 7 }, (_, index) => sketch.tableau[index] ?? '');
  const tableau = texts.map(split);
  const faceDown = texts.map((text) => (text.includes('|') ? split(text.split('|')[0]).length : 0));
  const foundations = SUITS.map((_, index) => suitIds(index).slice(0, sketch.home?.[index] ?? 0));
  const [stock, waste] = [split(sketch.stock), split(sketch.waste)];
  const rest = unnamed([tableau, foundations, stock, waste].flat(2));
  const last = sketch.tableau.length - 1;
  tableau[last]?.unshift(...rest);
  faceDown[last] = (faceDown[last] ?? 0) + rest.length;
  const layout = { tableau, faceDown, foundations, stock, waste };
  const { draw, scoring, passes } = sketch;
  return valueOf(klondike.fromLayout(layout, { draw, scoring, passes }));
}

/** A position of any game that holds these face-up cards alone, such as `{ 'fan-1': '9S 8S' }`. */
export function sketchPiles<Options>(
  game: SolitaireGame<Options>,
  sketch: Record<string, string>,
): Position<Options> {
  const dealt = game.deal(1);
  const piles = Object.keys(dealt.piles).map((pile) => [
    pile,
    split(sketch[pile]).map((id) => ({ ...parseCard(id)!, faceUp: true })),
  ]);
  return { ...dealt, piles: Object.fromEntries(piles) };
}

/** The same as `sketchKlondike`, for Convergence. The cards not named lie under the last column given. */
export function sketchConvergence(sketch: {
  tableau: string[];
  cells?: string;
  /** The height of each up foundation. */
  up?: number[];
  /** The height of each down foundation. */
  down?: number[];
  freeCells?: ConvergenceOptions['freeCells'];
}): ConvergencePosition {
  const tableau = Array.from({ length: 8 }, (_, index) => split(sketch.tableau[index]));
  const cells = split(sketch.cells);
  const up = SUITS.map((_, index) => suitIds(index).slice(0, sketch.up?.[index] ?? 0));
  const down = SUITS.map((_, index) =>
    suitIds(index)
      .reverse()
      .slice(0, sketch.down?.[index] ?? 0),
  );
  tableau[sketch.tableau.length - 1]?.unshift(...unnamed([tableau, cells, up, down].flat(2)));
  const layout = { tableau, cells, up, down };
  return valueOf(convergence.fromLayout(layout, { freeCells: sketch.freeCells }));
}
