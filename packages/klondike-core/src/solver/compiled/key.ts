import type { Board } from './board';
import { NO_FACE } from './faces';
import type { Model } from './model';
import { isSink, topsAlike } from './sinks';
import type { Symmetry } from './symmetry';

const NO_CARD = -1;

/**
 * Writes a board as a key and reads one back. The key says what each card lies on and whether it
 * is face down, then what each sink shows, and then the redeals if they are limited. A bottom card
 * lies on the first of the piles that are alike, so their order leaves no trace.
 */
export class BoardKey {
  readonly words: Int32Array;
  private readonly cells: Uint8Array | Uint16Array;
  private readonly cardCount: number;
  private readonly countsRedeals: boolean;
  /** For a pile that is a sink: its cell, and which top cards are alike. */
  private readonly sinks: ({ cell: number; tops: readonly number[] } | undefined)[];
  /** For each pile, the next that is like it. */
  private readonly nextAlike: number[];
  private readonly above: Int16Array;

  constructor(model: Model, { late }: Symmetry) {
    const { cards, piles, redeals } = model;
    let cellCount = (this.cardCount = cards.length);
    this.sinks = piles.map((pile) =>
      isSink(model, pile) ? { cell: cellCount++, tops: topsAlike(model, pile) } : undefined,
    );
    this.nextAlike = late.map((first, pile) => late.indexOf(first, pile + 1));
    this.above = new Int16Array(cards.length);
    this.countsRedeals = redeals > 0 && redeals < Infinity;
    const Cells = 2 * (cards.length + piles.length) <= 256 ? Uint8Array : Uint16Array;
    const cellWords = Math.ceil((cellCount * Cells.BYTES_PER_ELEMENT) / 4);
    const buffer = new ArrayBuffer(4 * (cellWords + Number(this.countsRedeals)));
    this.words = new Int32Array(buffer);
    this.cells = new Cells(buffer, 0, cellCount);
  }

  write(board: Board, firstAlike: readonly number[]): void {
    const { cells, cardCount, sinks, words } = this;
    for (let pile = 0; pile < sinks.length; pile++) {
      const size = board.sizeOf(pile);
      const sink = sinks[pile];
      const hidden = sink ? 0 : board.hiddenIn(pile);
      let beneath = cardCount + (firstAlike[pile] ?? pile);
      for (let row = 0; row < size; row++) {
        const card = board.cardAt(pile, row);
        cells[card] = 2 * beneath + (row < hidden ? 1 : 0);
        if (!sink) beneath = card;
      }
      if (sink) cells[sink.cell] = size > 0 ? (sink.tops[board.topFace(pile)] ?? 0) : NO_FACE;
    }
    // It counts the redeals used, since a limit may be too large for a word.
    if (this.countsRedeals) words[words.length - 1] = board.model.redeals - board.redeals;
  }

  /** Makes the board one of those that have this key. */
  read(board: Board): void {
    const { cells, cardCount, sinks, above, words } = this;
    const { faces, redeals } = board.model;
    board.sizes.fill(0);
    board.hidden.fill(0);
    board.redeals = redeals - (this.countsRedeals ? (words[words.length - 1] ?? 0) : 0);
    above.fill(NO_CARD);
    for (let card = 0; card < cardCount; card++) {
      const beneath = (cells[card] ?? 0) >> 1;
      if (beneath < cardCount) above[beneath] = card;
    }
    for (let bottom = 0; bottom < cardCount; bottom++) {
      let pile = ((cells[bottom] ?? 0) >> 1) - cardCount;
      if (pile < 0) continue;
      const sink = sinks[pile];
      if (sink)
        this.addToSink(board, pile, bottom, sink.tops[faces[bottom] ?? 0] === cells[sink.cell]);
      else {
        while (board.sizeOf(pile) > 0) pile = this.nextAlike[pile] ?? 0;
        for (let card = bottom; card !== NO_CARD; card = above[card] ?? NO_CARD) {
          board.push(pile, card);
          if ((cells[card] ?? 0) & 1) board.hidden[pile] = board.sizeOf(pile);
        }
      }
    }
  }

  private addToSink(board: Board, pile: number, card: number, canBeTop: boolean): void {
    const size = board.sizeOf(pile);
    if (canBeTop || size === 0) return board.push(pile, card);
    const top = board.topCard(pile);
    board.cut(pile, size - 1);
    board.push(pile, card);
    board.push(pile, top);
  }
}
