import type { Move } from '../../solitaire/types';
import { rankOf } from '../compiled/faces';
import type { Puzzle } from '../puzzle';
import { areConnected, leastSpare } from './ranks';
import { NO_RANK, type DiscardRules } from './rules';

interface Source {
  id: string;
  /** From the bottom up. */
  ranks: number[];
  covers: number[];
  isCover: boolean;
  /** Where the key holds its size. */
  word: number;
  shift: number;
  mask: number;
}

interface Survey {
  left: number;
  /** Pairs of cards that share a pile. */
  height: number;
  /** Pairs of cards that share a rank. The more evenly the ranks are left, the longer a chain runs. */
  repeats: number;
}

/** The key begins with the rank on top of the discard pile. */
const TOP_BITS = 4;
const TOP_MASK = (1 << TOP_BITS) - 1;

/**
 * Piles only shrink here, so the key is their sizes, the rank on top and the draws used. A step is
 * a pile, whose top card is played after the fewest draws that let it, since a draw can be made
 * later but never taken back.
 */
export class DiscardPuzzle implements Puzzle {
  readonly key: Int32Array;
  readonly countsDraws = true;
  /** How many cards of each rank are left to play. */
  private readonly wanted = new Int32Array(13);
  /** The same, with those that the discard pile shows or will be dealt. */
  private readonly offered = new Int32Array(13);
  private readonly rules: DiscardRules;
  private readonly sources: Source[];
  private readonly loaded: Int32Array;

  constructor(rules: DiscardRules) {
    const { model, sources, discard } = rules;
    const rankOfCard = (card: number): number => rankOf(model.faces[card] ?? 0);
    let [word, end] = [0, TOP_BITS];
    this.rules = rules;
    this.sources = sources.map(({ id, index, cards, covers }) => {
      const bits = 32 - Math.clz32(cards.length);
      if (end + bits > 31) [word, end] = [word + 1, 0];
      end += bits;
      return {
        id,
        ranks: cards.map(rankOfCard),
        covers: covers.map((cover) => sources.findIndex((pile) => pile.index === cover)),
        isCover: sources.some((pile) => pile.covers.includes(index)),
        word,
        shift: end - bits,
        mask: (1 << bits) - 1,
      };
    });
    const key = (this.key = new Int32Array(word + 2));
    key[0] = discard.cards.map(rankOfCard).at(-1) ?? NO_RANK;
    for (const { word, shift, ranks } of this.sources) {
      key[word] = (key[word] ?? 0) | (ranks.length << shift);
    }
    this.loaded = key.slice();
  }

  get drawn(): number {
    return this.key[this.key.length - 1] ?? 0;
  }

  private get top(): number {
    return (this.key[0] ?? 0) & TOP_MASK;
  }

  load(): void {
    const { key, loaded } = this;
    for (let word = 0; word < key.length; word++) loaded[word] = key[word] ?? 0;
  }

  reset(): void {
    const { key, loaded } = this;
    for (let word = 0; word < key.length; word++) key[word] = loaded[word] ?? 0;
  }

  isWon(): boolean {
    return this.sources.every((source) => this.sizeOf(source) === 0);
  }

  steps(): number[] {
    const steps: number[] = [];
    if (this.isHopeless()) return steps;
    // A card that frees nothing can change turns with another of its rank, so it waits for those.
    let ranksTried = 0;
    for (const isLast of [false, true]) {
      for (let step = 0; step < this.sources.length; step++) {
        const source = this.sources[step];
        const size = source ? this.sizeOf(source) : 0;
        if (!source || size === 0 || isLast !== (size === 1 && !source.isCover)) continue;
        const rank = source.ranks[size - 1] ?? 0;
        if ((isLast && ranksTried & (1 << rank)) || this.isCovered(source)) continue;
        ranksTried |= 1 << rank;
        if (this.drawnFor(rank) >= 0) steps.push(step);
      }
    }
    return steps;
  }

  play(step: number): void {
    const { key } = this;
    const source = this.sources[step];
    if (!source) return;
    const rank = source.ranks[this.sizeOf(source) - 1] ?? 0;
    key[key.length - 1] = this.drawnFor(rank);
    key[source.word] = (key[source.word] ?? 0) - (1 << source.shift);
    key[0] = ((key[0] ?? 0) & ~TOP_MASK) | rank;
  }

  /** Plays the steps, and gives the game's own moves for them, with the draws. */
  toMoves(steps: readonly number[]): Move[] {
    const { draws, discard } = this.rules;
    return steps.flatMap((step) => {
      const before = this.drawn;
      this.play(step);
      return [
        ...draws.slice(before, this.drawn).map(({ count }) => ({ from: 'stock', count })),
        { from: this.sources[step]?.id ?? '', count: 1 },
      ].map(({ from, count }) => ({ from, to: discard.id, count }));
    });
  }

  /** Counts the cards that are left, and leaves their ranks in `wanted`. */
  survey(): Survey {
    const { wanted } = this;
    const found = { left: 0, height: 0, repeats: 0 };
    for (let rank = 0; rank < 13; rank++) wanted[rank] = 0;
    for (const source of this.sources) {
      const size = this.sizeOf(source);
      found.left += size;
      found.height += (size * (size - 1)) >> 1;
      for (let row = 0; row < size; row++) {
        const rank = source.ranks[row] ?? 0;
        found.repeats += wanted[rank] ?? 0;
        wanted[rank] = (wanted[rank] ?? 0) + 1;
      }
    }
    return found;
  }

  private sizeOf({ word, shift, mask }: Source): number {
    return ((this.key[word] ?? 0) >> shift) & mask;
  }

  private isCovered({ covers }: Source): boolean {
    for (const cover of covers) {
      const source = this.sources[cover];
      if (source && this.sizeOf(source) > 0) return true;
    }
    return false;
  }

  /** How many draws are used up when a card of that rank can first be played, or −1. */
  private drawnFor(rank: number): number {
    const { takes, draws } = this.rules;
    let { drawn, top } = this;
    while (!(((takes[top] ?? 0) >> rank) & 1)) {
      if (drawn === draws.length) return -1;
      top = draws[drawn++]?.rank ?? 0;
    }
    return drawn;
  }

  private isHopeless(): boolean {
    const { wanted, offered, top } = this;
    const { neighbours, draws } = this.rules;
    if (!neighbours || top === NO_RANK) return false;
    this.survey();
    let [ranks, starts] = [0, 1 << top];
    for (let rank = 0; rank < 13; rank++) {
      offered[rank] = (wanted[rank] ?? 0) + Number(rank === top);
      if (wanted[rank]) ranks |= 1 << rank;
    }
    for (let draw = this.drawn; draw < draws.length; draw++) {
      const rank = draws[draw]?.rank ?? 0;
      offered[rank] = (offered[rank] ?? 0) + 1;
      starts |= 1 << rank;
    }
    const isRing = neighbours === 'ring';
    return !areConnected(ranks, starts, isRing) || leastSpare(wanted, offered, isRing) < 0;
  }
}
