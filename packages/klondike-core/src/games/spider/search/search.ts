import type { Move } from '../../../solitaire/types';
import { bestFirst } from '../../../solver/bestFirst';
import type { Outcome, Work } from '../../../solver/puzzle';
import { createSearch, shortener, type SearchOptions } from '../../../solver/search';
import type { Search } from '../../../solver/types';
import type { SpiderPosition } from '../spider';
import { beamSearch } from './beam';
import { Board } from './board';

const BEAM_WIDTHS = [12, 30, 60, 120, 240, 480, 960, 1400];
/** The exhaustive search visits this many positions before a beam, for each board of its width. */
const PROOF_SHARE = 10;
/** The widest beam needs the rest of the memory. */
const PROOF_BYTES = 30e6;
/** A card in the stock counts as much as one that has been dealt badly. */
const STOCK_COST = 10;

/**
 * Ever wider beams find the wins. An exhaustive search takes turns with them, and only it can
 * prove a loss, which it mostly does once the stock is used up.
 */
function* find(position: SpiderPosition): Work<Outcome> {
  const board = new Board(position);
  const estimate = (): number => board.disorder + board.stockLeft * STOCK_COST;
  const proof = bestFirst(board, [{ estimate, stepCost: 2 }], PROOF_BYTES);
  let isProving = true;
  for (const width of BEAM_WIDTHS) {
    for (let visits = 0; isProving && visits < width * PROOF_SHARE; visits++) {
      const { done, value } = proof.next();
      if (done && value !== 'unknown') return value;
      isProving = !done;
      yield;
    }
    const line = yield* beamSearch(new Board(position), width);
    if (line) return line;
  }
  return isProving ? yield* proof : 'unknown';
}

function toMoves(position: SpiderPosition, steps: readonly number[]): Move[] {
  const board = new Board(position);
  return steps.map((step) => {
    const move = board.moveOf(step);
    board.play(step);
    return move;
  });
}

/** A resumable search of any Spider position. It sees every card, and may end in `unknown`. */
export function createSpiderSearch(
  position: SpiderPosition,
  { shorten = true }: SearchOptions = {},
): Search {
  return createSearch({
    find: find(position),
    shorten: shorten && shortener(new Board(position)),
    toMoves: (steps) => toMoves(position, steps),
  });
}
