import type { Board } from '../search/board';
import { ALL, KINGS, above, bitA, bitB, count, countKings, either } from '../search/cardSets';
import { has, lowest, outnumbers } from '../search/cardSets';

/** Scores are whole numbers, for speed. This much more makes a move e times as likely. */
export const SCORE_UNIT = 4096;

/*
 * A card is in one of seven places, as far as the player can tell: 0 no such card, 1 face down,
 * 2 in the talon, 3 moved and free to go home, 4 moved and not, 5 the last base of a pile, and
 * 6 a base over face-down cards. A pair of twins has a set of two places, of which there are 28.
 */
const PLACES = 7;
const FIRST_ON_TABLEAU = 3;
const PAIRS = 28;
const pairOf = (one: number, other: number): number => {
  const high = Math.max(one, other);
  return ((high * (high + 1)) >> 1) + one + other - high;
};

// Where the weights of each feature of a freed card begin.
const TWIN_AND_PARENTS = 0;
const CHILDREN = TWIN_AND_PARENTS + PLACES * 3;
const GRANDCHILDREN = CHILDREN + PAIRS;
const NEXT_IN_SUIT = GRANDCHILDREN + PLACES;
const PREVIOUS_IN_SUIT = NEXT_IN_SUIT + PLACES;
const RANK = PREVIOUS_IN_SUIT + PLACES;
const DEPTH_OR_PLACE = RANK + 13;
const SPACES = DEPTH_OR_PLACE + 9;
const STAGE = SPACES + 9;
const TALON_STATE = STAGE + 4;
const CARD_FEATURES = 11;
/** Then come the sets of cards that the move changes, each with a weight for 1, 2, and 3 or more. */
const SETS = TALON_STATE + 6;
const RESERVE_SETS = 6;
const ALL_SETS = 13;
const KIND_WEIGHTS = SETS + ALL_SETS * 3;

/**
 * Each kind of card has its own weights. It is a base over face-down cards, the last base of a
 * pile, or in the talon. It can go home, or must be built, or is a king that must fill a space.
 */
const DRAW_WEIGHTS = 3 * 3 * KIND_WEIGHTS;
export const WEIGHT_COUNT = DRAW_WEIGHTS + 27;

/** The cards of one family that could probably leave their places. It is quick, and not exact. */
function movable(fixed: number, blocked: number, base: number, kings: number): number {
  const moved = ALL & ~fixed;
  return ~blocked | (outnumbers(moved | base, (moved & blocked) << 2) >> 2) | kings;
}

/** One word for a set that is only to be counted. Two cards seldom fall on the same bit. */
const merge = (a: number, b: number): number => a | (b << 3);

/**
 * Scores moves of the relaxed game without looking at face-down cards. A score is a sum of weights,
 * one for each feature of the move, which `bench/advise/train.ts` learns by self-play.
 */
export class MoveScorer {
  /** While this is set, the indexes of the weights in each score are pushed onto it. */
  trace: number[] | undefined;

  private readonly features = new Int32Array(CARD_FEATURES);
  private readonly sets = new Int32Array(ALL_SETS);
  /** The first weight for the kind of card that was last scored. */
  private kind = 0;

  // The rest describe the position that was last read.
  /** For each family, the three bits of every card's place, shifted up past two ranks of no cards. */
  private readonly places = new Int32Array(6);
  /** For each family, the talon's cards by the remainder of their place when divided by three. */
  private readonly thirds = new Int32Array(6);
  private fixedA = 0;
  private fixedB = 0;
  private blockedA = 0;
  private blockedB = 0;
  private movableA = 0;
  private movableB = 0;
  private talonA = 0;
  private talonB = 0;
  private talonSize = 0;
  private spaces = 0;
  private spaceFeature = 0;
  private stage = 0;

  /** `depth` says how many cards lie beneath each base. */
  constructor(
    private readonly board: Board,
    private readonly depth: Int8Array,
    private readonly weights: Int32Array,
  ) {}

  /** Call this before scoring a position's moves, once the talon has listed its remaining cards. */
  readPosition(): void {
    const { board } = this;
    const { talon, baseA, baseB, unmovedA, unmovedB } = board;
    const fixedA = (this.fixedA = unmovedA & ~talon.spareA);
    const fixedB = (this.fixedB = unmovedB & ~talon.spareB);
    const blockedA = (this.blockedA = above(fixedA, fixedB));
    const blockedB = (this.blockedB = above(fixedB, fixedA));
    this.readTalon();
    const faceDown =
      count(unmovedA & ~baseA & ~talon.allA) + count(unmovedB & ~baseB & ~talon.allB);
    this.stage = Math.min(3, (faceDown + 2) >> 2);
    const builtKings = countKings(~unmovedA & blockedA, ~unmovedB & blockedB);
    this.spaces = Math.max(0, 7 - count(baseA) - count(baseB) - builtKings);
    const kingWaiting = (baseA | baseB) & KINGS ? 2 : (this.talonA | this.talonB) & KINGS ? 1 : 0;
    this.spaceFeature = Math.min(this.spaces, 2) * 3 + kingWaiting;
    this.movableA = movable(fixedA, blockedA, baseA, this.spaces ? KINGS : 0);
    this.movableB = movable(fixedB, blockedB, baseB, this.spaces ? KINGS : 0);
    this.readPlaces(0, unmovedA, baseA, blockedA, this.talonA);
    this.readPlaces(1, unmovedB, baseB, blockedB, this.talonB);
  }

  scoreDraw(): number {
    const { waste, redealsLeft } = this.board;
    const index =
      DRAW_WEIGHTS + redealsLeft * 9 + Math.min(8, Math.ceil((this.talonSize - waste) / 3));
    this.trace?.push(index);
    return this.weights[index] ?? 0;
  }

  /** Scores the move that builds these spare cards and then frees `card`. */
  scoreFreeing(card: number, sparesA: number, sparesB: number): number {
    let score = 0;
    for (let a = sparesA; a; a &= a - 1) score += this.scoreCard(lowest(a, 0), true);
    for (let b = sparesB; b; b &= b - 1) score += this.scoreCard(lowest(0, b), true);
    score += this.scoreCard(card, has(this.blockedA, this.blockedB, card));

    const { sets, weights, trace } = this;
    const size = this.listChanges(card, sparesA, sparesB);
    for (let index = 0; index < size; index++) {
      const set = sets[index] ?? 0;
      if (!set) continue;
      const rest = set & (set - 1);
      const at = this.kind + SETS + index * 3 + (rest ? (rest & (rest - 1) ? 2 : 1) : 0);
      score += weights[at] ?? 0;
      trace?.push(at);
    }
    return score;
  }

  private readTalon(): void {
    const { board, thirds } = this;
    const { talon } = board;
    const size = (this.talonSize = talon.size(board));
    this.talonA = board.unmovedA & talon.allA;
    this.talonB = board.unmovedB & talon.allB;
    if (talon.isLimited) {
      // The stock may be unseen, so only the waste counts as known.
      const next = talon.remaining[board.waste + 1] ?? 0;
      if (board.waste < size) this.talonA &= talon.beforeA[next] ?? 0;
      if (board.waste < size) this.talonB &= talon.beforeB[next] ?? 0;
    } else if (size) {
      for (let third = 0; third < 3; third++) {
        let a = 0;
        let b = 0;
        for (let place = third || 3; place <= size; place += 3) {
          const card = talon.remaining[place] ?? 0;
          a |= bitA(card);
          b |= bitB(card);
        }
        thirds[third] = a;
        thirds[third + 3] = b;
      }
    }
  }

  private readPlaces(
    family: number,
    unmoved: number,
    base: number,
    blocked: number,
    talon: number,
  ): void {
    let last = 0;
    for (let rest = base; rest; rest &= rest - 1) {
      if (!this.depth[family * 32 + 31 - Math.clz32(rest & -rest)]) last |= rest & -rest;
    }
    const free = ALL & ~unmoved & ~blocked;
    this.places[family * 3] = ((unmoved & ~base & ~talon) | free | last) << 4;
    this.places[family * 3 + 1] = (talon | free | (base & ~last)) << 4;
    this.places[family * 3 + 2] = ((~unmoved & blocked) | base) << 4;
  }

  /** Scores one freed card, mostly by where the cards are that it matters to. */
  private scoreCard(card: number, isBuilt: boolean): number {
    const { board, places, features, weights } = this;
    const { talon } = board;
    const bit = (card & 31) + 4;
    const own = (card >> 5) * 3;
    const ones = places[own] ?? 0;
    const twos = places[own + 1] ?? 0;
    const fours = places[own + 2] ?? 0;
    const other = 3 - own;
    const otherOnes = places[other] ?? 0;
    const otherTwos = places[other + 1] ?? 0;
    const otherFours = places[other + 2] ?? 0;

    const parents = ((fours | (ones & twos)) >>> ((bit + 2) & ~1)) & 3;
    features[0] =
      TWIN_AND_PARENTS + placeAt(ones, twos, fours, bit ^ 1) * 3 + parents - (parents >> 1);
    features[1] =
      CHILDREN +
      pairOf(placeAt(ones, twos, fours, bit - 2), placeAt(ones, twos, fours, (bit - 2) ^ 1));
    features[2] = GRANDCHILDREN + placeAt(ones, twos, fours, bit - 4);
    features[3] = GRANDCHILDREN + placeAt(ones, twos, fours, (bit - 4) ^ 1);
    features[4] = NEXT_IN_SUIT + placeAt(otherOnes, otherTwos, otherFours, bit + 2);
    features[5] = PREVIOUS_IN_SUIT + placeAt(otherOnes, otherTwos, otherFours, bit - 2);
    features[6] = RANK + ((card & 31) >> 1);
    features[7] = SPACES + this.spaceFeature;
    features[8] = STAGE + this.stage;

    const isBase = placeAt(ones, twos, fours, bit) > FIRST_ON_TABLEAU;
    const depth = isBase ? (this.depth[card] ?? 0) : 0;
    const place = isBase || talon.isReserve ? 0 : talon.cardsBefore(board, card) + 1;
    features[9] =
      DEPTH_OR_PLACE + Math.min(8, place ? ((this.talonSize - place + 2) / 3) | 0 : depth);
    const state = talon.isLimited ? board.redealsLeft : place % 3;
    features[10] = TALON_STATE + state * 2 + (this.talonSize > 12 ? 1 : 0);

    const origin = isBase ? (depth ? 0 : 1) : 2;
    const kind = (this.kind = (origin * 3 + (isBuilt ? (bit >= 28 ? 2 : 1) : 0)) * KIND_WEIGHTS);
    let score = 0;
    for (let index = 0; index < CARD_FEATURES; index++)
      score += weights[kind + (features[index] ?? 0)] ?? 0;
    if (this.trace) for (const feature of features) this.trace.push(kind + feature);
    return score;
  }

  /** Fills `sets` with what the move changes about the cards that could move next. Returns how many. */
  private listChanges(card: number, sparesA: number, sparesB: number): number {
    const { board, sets, thirds } = this;
    const { talon } = board;
    const cardA = bitA(card);
    const cardB = bitB(card);
    const fixedA = this.fixedA & ~cardA;
    const fixedB = this.fixedB & ~cardB;
    const baseA = board.baseA & fixedA;
    const baseB = board.baseB & fixedB;
    const talonA = this.talonA & fixedA;
    const talonB = this.talonB & fixedB;
    const blockedA = above(fixedA, fixedB);
    const blockedB = above(fixedB, fixedA);
    const isBase = ((board.baseA & cardA) | (board.baseB & cardB)) !== 0;
    const emptied = isBase && !this.depth[card] ? 1 : 0;
    const filled = ((cardA & blockedA) | (cardB & blockedB) | sparesA | sparesB) & KINGS ? 1 : 0;
    const kings = this.spaces + emptied > filled ? KINGS : 0;
    const movableA = movable(fixedA, blockedA, baseA, kings);
    const movableB = movable(fixedB, blockedB, baseB, kings);
    const gainedA = movableA & ~this.movableA;
    const gainedB = movableB & ~this.movableB;
    const lostA = this.movableA & ~movableA;
    const lostB = this.movableB & ~movableB;
    sets[0] = merge(baseA & gainedA, baseB & gainedB);
    sets[1] = merge(baseA & lostA, baseB & lostB);
    sets[2] = merge(baseA & movableA, baseB & movableB);
    sets[3] = merge(talonA & gainedA, talonB & gainedB);
    sets[4] = merge(talonA & lostA, talonB & lostB);
    sets[5] = merge(sparesA, sparesB);
    if (talon.isReserve || !this.talonSize) return RESERVE_SETS;

    // The talon's cards that can be reached once this one has gone, and all later ones have moved up.
    const size = this.talonSize;
    const waste = isBase ? board.waste : talon.cardsBefore(board, card);
    const top = talon.remaining[waste] ?? 0;
    let reachA = waste ? bitA(top) : 0;
    let reachB = waste ? bitB(top) : 0;
    if (!talon.isLimited) {
      const last = talon.remaining[!isBase && waste + 1 === size ? waste : size] ?? 0;
      const laterA = waste ? ~(talon.beforeA[top] ?? 0) & ~reachA : -1;
      const laterB = waste ? ~(talon.beforeB[top] ?? 0) & ~reachB : -1;
      const shift = isBase ? 0 : 1;
      const turn = (waste + shift) % 3;
      reachA |=
        bitA(last) |
        ((thirds[0] ?? 0) & ~laterA) |
        (((thirds[shift] ?? 0) | (thirds[turn] ?? 0)) & laterA);
      reachB |=
        bitB(last) |
        ((thirds[3] ?? 0) & ~laterB) |
        (((thirds[3 + shift] ?? 0) | (thirds[3 + turn] ?? 0)) & laterB);
    }
    const stuckA = baseA & ~movableA;
    const stuckB = baseB & ~movableB;
    const usefulA = talonA & ((either(stuckA) << 2) | (stuckB >> 2));
    const usefulB = talonB & ((either(stuckB) << 2) | (stuckA >> 2));
    const nextA = talonA & movableA & reachA;
    const nextB = talonB & movableB & reachB;
    const waitingA = talonA & movableA & ~reachA;
    const waitingB = talonB & movableB & ~reachB;
    sets[6] = merge(nextA, nextB);
    sets[7] = merge(nextA & usefulA, nextB & usefulB);
    sets[8] = merge(nextA & ~blockedA, nextB & ~blockedB);
    sets[9] = merge(nextA & gainedA, nextB & gainedB);
    sets[10] = merge(reachA & usefulA, reachB & usefulB);
    sets[11] = merge(waitingA & usefulA, waitingB & usefulB);
    sets[12] = merge(waitingA & ~blockedA, waitingB & ~blockedB);
    return ALL_SETS;
  }
}

/** Reads one card's place from the three words that hold its bits. */
function placeAt(ones: number, twos: number, fours: number, bit: number): number {
  return ((ones >> bit) & 1) | (((twos >> bit) & 1) << 1) | (((fours >> bit) & 1) << 2);
}
