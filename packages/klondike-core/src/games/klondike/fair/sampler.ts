import { createRandom } from '../../../cards/random';
import { pileOf } from '../../../solitaire/piles';
import { TABLEAU } from '../piles';
import { Board, SAVED_SIZE } from '../search/board';
import { NO_CARD, codeOf, has } from '../search/cardSets';
import { talonOf } from '../stock';
import type { PlayerView } from './playerView';

/**
 * Deals the unknown cards at random onto a board of the relaxed game. Each shuffle is used in every
 * rotation, so that each card lies equally often in each place. That takes much of the noise out of
 * an average, since the next card to be turned matters most.
 */
export class Sampler {
  readonly board: Board;
  /** How many cards lie beneath each unmoved card of the tableau. */
  readonly depth = new Int8Array(64);
  /** Whether the stock holds a card that the player has not seen. */
  readonly isStockUnknown: boolean;
  /** How many samples have been dealt. */
  samples = 0;

  private readonly start = new Int32Array(SAVED_SIZE);
  private readonly random: () => number;
  /** The stand-ins of the unknown cards, a shuffle of them, and the card dealt for each code. */
  private readonly unknown: number[];
  private readonly shuffled: number[];
  private readonly dealt = Int8Array.from({ length: 64 }, (_, card) => card);
  private readonly columns: number[][];
  private readonly talon: number[];

  /** Samplers with the same view and seed deal the same cards. */
  constructor({ position, unknownA, unknownB }: PlayerView, seed: number) {
    const isUnknown = (card: number): boolean => has(unknownA, unknownB, card);
    this.random = createRandom(seed);
    this.talon = talonOf(position).map(codeOf);
    this.columns = TABLEAU.map((id) => pileOf(position, id)).map((pile) =>
      pile.slice(0, pile.findIndex(({ faceUp }) => faceUp) + 1).map(codeOf),
    );
    this.unknown = [...this.columns.flat(), ...this.talon].filter(isUnknown);
    this.shuffled = [...this.unknown];
    this.isStockUnknown = this.talon.some(isUnknown);

    const board = new Board(position);
    this.board = board.talon.isReserve ? new Board(position, 0) : board;
    // The relaxed game's foundations hold only the cards that are safe there.
    this.board.homeA = this.board.homeB = 0;
    this.board.save(this.start, 0);
    this.layOut();
  }

  /** Puts the board back to the view's position, with the same sample of the unknown cards. */
  reset(): void {
    this.board.load(this.start, 0);
  }

  /** Deals the next sample. Call `reset` before playing on it. */
  deal(): void {
    const { unknown, shuffled, dealt } = this;
    const rotation = this.samples++ % (unknown.length || 1);
    for (let index = rotation ? 0 : shuffled.length - 1; index > 0; index--) {
      const other = Math.floor(this.random() * (index + 1));
      [shuffled[index], shuffled[other]] = [shuffled[other] ?? 0, shuffled[index] ?? 0];
    }
    for (let index = 0; index < unknown.length; index++) {
      dealt[unknown[index] ?? 0] = shuffled[(index + rotation) % unknown.length] ?? 0;
    }
    this.layOut();
  }

  private layOut(): void {
    const { board, dealt, depth } = this;
    for (const column of this.columns) {
      let beneath = NO_CARD;
      for (let index = 0; index < column.length; index++) {
        const card = dealt[column[index] ?? 0] ?? 0;
        board.beneath[card] = beneath;
        depth[card] = index;
        beneath = card;
      }
    }
    if (this.isStockUnknown) board.talon.setCards(this.talon.map((card) => dealt[card] ?? 0));
  }
}
