import type { StandardCard } from '../../cards/card';
import type { SolitaireGame } from '../../solitaire/game';
import { meaningOf } from '../../solitaire/meaning';
import { resolve } from '../../solitaire/options';
import type { PileRole } from '../../solitaire/plan';
import type { Move, Pile, PileId, Position } from '../../solitaire/types';
import type { ReplayablePuzzle } from '../puzzle';

/** What a position has that tends to stand between it and a win, in any game. */
interface Obstacles {
  /** Cards that have yet to go home or be cleared. */
  left: number;
  /** Face-down cards outside the stock. */
  hidden: number;
  /** Cards in a column that lie on one that is not the next higher. */
  breaks: number;
  /** Cards in a column that lie over a lower one of their own suit. */
  blockers: number;
  /** Cards in cells, and columns that are not empty. */
  taken: number;
  /** Cards in cells. */
  parked: number;
  /** Cards in the stock and the waste. */
  talon: number;
}

interface Survey extends Obstacles {
  /** A hash that is the same for positions which have made the same progress. */
  kind: number;
}

export const weigh = (found: Obstacles, weights: Obstacles): number =>
  found.left * weights.left +
  found.hidden * weights.hidden +
  found.breaks * weights.breaks +
  found.blockers * weights.blockers +
  found.taken * weights.taken +
  found.parked * weights.parked +
  found.talon * weights.talon;

const DRAW = 0;
/** What a position counts besides its cards. Few games have a rule that depends on these. */
const COUNTERS = ['score', 'streak', 'redeals'] as const;

/** A host's own `draw` or `collect` runs inside `play`, where what it reads cannot be watched. */
function playsOwnRule<Options>({ table }: SolitaireGame<Options>, { options }: Position): boolean {
  const { draw, collect } = table.definition;
  return [resolve(draw, Object(options)), collect].some((rule) => rule && !meaningOf(rule));
}

/**
 * Any game as a puzzle, by asking the game itself for every move. A rule may be any function, so no
 * two piles or cards are taken to be alike, and no move is left out. The key holds the size of each
 * pile, then every card and whether it is face up, then the redeals if they are limited.
 */
export class GamePuzzle<Options> implements ReplayablePuzzle {
  readonly key: Int32Array;
  /** Whether a rule or the test for a win may have read a counter that the key leaves out. */
  readsCounter: boolean;
  private readonly game: SolitaireGame<Options>;
  private readonly start: Position<Options>;
  private readonly limitsPasses: boolean;
  private readonly ids: PileId[];
  private readonly roles: (PileRole | undefined)[];
  /** Each card face down and then face up. An index into this is the card's code. */
  private readonly cards: StandardCard[];
  private readonly codes = new Map<string, number>();
  private readonly cells: Uint8Array | Uint16Array;
  private readonly counters: Float64Array;
  private readonly loadedKey: Int32Array;
  private loaded: Position<Options>;
  private position: Position<Options>;
  private counted: Survey | undefined;

  constructor(game: SolitaireGame<Options>, start: Position<Options>, keepsCounters = false) {
    this.game = game;
    this.start = this.loaded = this.position = start;
    this.limitsPasses = game.table.redealsLeft(start) !== undefined;
    this.readsCounter = 'score' in start && playsOwnRule(game, start);
    this.ids = Object.keys(start.piles);
    this.roles = this.ids.map((id) => game.table.roleOf(id));
    const cards = Object.values(start.piles).flat();
    cards.forEach(({ id }, index) => this.codes.set(id, index * 2));
    this.cards = cards.flatMap((card) => [false, true].map((faceUp) => ({ ...card, faceUp })));

    const Cells = this.cards.length <= 256 ? Uint8Array : Uint16Array;
    const counters = keepsCounters ? COUNTERS.length : 0;
    const cellCount = this.ids.length + cards.length;
    const cellWords = Math.ceil((cellCount * Cells.BYTES_PER_ELEMENT) / 4);
    const buffer = new ArrayBuffer(counters * 8 + cellWords * 4 + 4);
    this.key = new Int32Array(buffer);
    this.counters = new Float64Array(buffer, 0, counters);
    this.cells = new Cells(buffer, counters * 8, cellCount);
    this.moveTo(start);
    this.loadedKey = this.key.slice();
  }

  load(): void {
    const { ids, cells, cards, start, counters } = this;
    const piles: Record<PileId, Pile> = {};
    let at = ids.length;
    ids.forEach((id, index) => {
      const pile: StandardCard[] = (piles[id] = []);
      for (const end = at + (cells[index] ?? 0); at < end; at++) {
        const card = cards[cells[at] ?? 0];
        if (card) pile.push(card);
      }
    });
    const position = { ...start, piles };
    COUNTERS.forEach((name, index) => {
      if (name in start) position[name] = counters[index] ?? start[name];
    });
    if (this.limitsPasses) position.redeals = this.key.at(-1);
    this.loaded = position;
    this.loadedKey.set(this.key);
    this.reset();
  }

  reset(): void {
    this.position = this.loaded;
    this.counted = undefined;
    this.key.set(this.loadedKey);
  }

  isWon(): boolean {
    return this.game.isWon(this.watched());
  }

  /** A step names the card that leads the move, so it keeps its meaning when a line is shortened. */
  steps(): number[] {
    const { game, ids, position } = this;
    const draw = game.table.draw?.(position);
    return game.legalMoves(this.watched()).map(({ from, to, count, with: other }) => {
      if (from === draw?.from && to === draw.to && !other) return DRAW;
      const code = (this.codes.get(position.piles[from]?.at(-count)?.id ?? '') ?? 0) + 1;
      const partner = other === undefined ? to : other;
      return (code * ids.length + ids.indexOf(to)) * ids.length + ids.indexOf(partner);
    });
  }

  play(step: number): void {
    this.tryStep(step);
  }

  tryStep(step: number): boolean {
    const move = this.moveOf(step);
    const played = move && this.game.play(this.position, move);
    if (played?.ok) this.moveTo(played.value);
    return !!played?.ok;
  }

  moveOf(step: number): Move | undefined {
    if (step === DRAW) return this.game.table.draw?.(this.position);
    const { ids, cells } = this;
    const piles = ids.length;
    const [to = '', partner] = [ids[Math.floor(step / piles) % piles], ids[step % piles]];
    const at = cells.indexOf(Math.floor(step / piles ** 2), piles);
    let end = piles;
    const from = at < 0 ? undefined : ids.find((_, index) => (end += cells[index] ?? 0) > at);
    if (!from) return undefined;
    return { from, to, count: end - at, ...(partner !== to && { with: partner }) };
  }

  get redeals(): number {
    return this.position.redeals ?? 0;
  }

  get obstacles(): Survey {
    return (this.counted ??= this.countObstacles());
  }

  private countObstacles(): Survey {
    const { done, total } = this.game.table.progress(this.position);
    // A host may count progress in any unit, and the weights are made for cards.
    const most = this.codes.size;
    const scaled = total > most ? ((total - done) * most) / total : total - done;
    const left = scaled > 0 ? Math.min(scaled, most) : 0;
    const found = {
      left,
      hidden: 0,
      breaks: 0,
      blockers: 0,
      taken: 0,
      parked: 0,
      talon: 0,
      kind: left,
    };
    const mix = (count: number): void => void (found.kind = Math.imul(found.kind, 131) + count);
    this.ids.forEach((id, index) => {
      const role = this.roles[index];
      const pile = this.position.piles[id] ?? [];
      if (role === 'stock' || role === 'waste') found.talon += pile.length;
      if (role === 'single' && pile[0]?.faceUp === false) found.hidden++;
      if ((role === 'cell' || role === 'column') && pile[0]) found.taken++;
      if (role === 'cell') found.parked += pile.length;
      if (role === 'stock') mix(pile.length);
      if (role !== 'column') return;
      const lowest = { spades: 13, hearts: 13, diamonds: 13, clubs: 13 };
      pile.forEach(({ faceUp, suit, value }, row) => {
        if (!faceUp) found.hidden++;
        if (row > 0 && pile[row - 1]?.value !== value + 1) found.breaks++;
        if (value > lowest[suit]) found.blockers++;
        else lowest[suit] = value;
      });
      mix(found.hidden);
    });
    mix(found.talon);
    mix(found.breaks);
    return found;
  }

  private moveTo(position: Position<Options>): void {
    const { ids, cells, codes, counters, key } = this;
    let at = ids.length;
    ids.forEach((id, index) => {
      const pile = position.piles[id] ?? [];
      cells[index] = pile.length;
      for (const card of pile) cells[at++] = (codes.get(card.id) ?? 0) + Number(card.faceUp);
    });
    if (counters.length > 0) counters.set(COUNTERS.map((name) => position[name] ?? 0));
    if (this.limitsPasses) key[key.length - 1] = position.redeals ?? 0;
    this.position = position;
    this.counted = undefined;
  }

  /** The position, made so that it notices if such a counter is read. */
  private watched(): Position<Options> {
    const { position, limitsPasses } = this;
    if (!('score' in position)) return position;
    const read = (value: number | undefined): number | undefined => {
      this.readsCounter = true;
      return value;
    };
    return {
      ...position,
      get score() {
        return read(position.score);
      },
      get streak() {
        return read(position.streak);
      },
      get redeals() {
        return limitsPasses ? position.redeals : read(position.redeals);
      },
    };
  }
}
