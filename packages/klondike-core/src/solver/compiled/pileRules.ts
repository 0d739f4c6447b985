import { meaningOf, orderOf } from '../../solitaire/meaning';
import type { PileSpec } from '../../solitaire/pileSet';
import {
  ACE,
  KING,
  NO_FACE,
  faceBelow,
  orderTest,
  rankOf,
  suitOf,
  tabulate,
  type PairTable,
  type PairTest,
} from './faces';

/** A board keeps each card's number and each pile's size in a byte. */
export const MOST_CARDS = 255;

export interface LiftRules {
  /** The most cards that can be picked up at once. */
  most: number;
  /** How they must follow one another, unless any order will do. */
  run: PairTable | undefined;
}

export interface LandRules {
  /** The most cards that can be put down at once, which is 0 on a pile that takes none. */
  most: number;
  /** What the card and the one beneath it decide. The fields below look at other cards too. */
  fits: PairTable;
  /** The suit that `upInSuit` gives this pile. */
  suit: number | undefined;
  fromBase: boolean;
  /** Whether it is `upInSuit` or `upFromBase` with no other test of the cards. */
  isOnlyUp: boolean;
  /** The piles that each `roomToMove` counts as cells. */
  rooms: (readonly number[])[];
  /** The piles in which each `outranked` looks for a higher card. */
  outrankers: (readonly number[])[];
  /** The piles whose base rank `notOnBase` has put into `fits`. */
  bases: number[];
}

/** What a pile's `lift` means, or `undefined` if it has a plain function. */
export function compileLift({ lift }: PileSpec): LiftRules | undefined {
  let most = MOST_CARDS;
  const orders: PairTest[] = [];
  for (const meaning of lift.map(meaningOf)) {
    switch (meaning?.rule) {
      case 'anyFaceUp':
        break;
      case 'topCard':
      case 'oneAtATime':
        most = Math.min(most, 1);
        break;
      case 'noCard':
        most = 0;
        break;
      case 'run':
        orders.push(orderTest(meaning.order));
        break;
      default:
        return undefined;
    }
  }
  return { most, run: orders[0] && tabulate(orders) };
}

const onlyOnEmpty: PairTest = (_, onto) => onto === NO_FACE;

const upInSuit =
  (suit: number): PairTest =>
  (face, onto) =>
    suitOf(face) === suit && rankOf(face) === (onto === NO_FACE ? ACE : rankOf(onto) + 1);

/**
 * What a pile's `land` means, or `undefined` if it has a plain function. `suit` is the one that
 * `upInSuit` would give the pile.
 */
export function compileLand(
  { land, pairing }: PileSpec,
  suit: number,
  pilesOf: (kind: string | undefined) => readonly number[],
  baseOf: (kind: string) => number | undefined,
): LandRules | undefined {
  if (pairing) return undefined;
  const tests: PairTest[] = land ? [] : [() => false];
  const rules: Omit<LandRules, 'fits' | 'isOnlyUp'> = {
    most: land ? MOST_CARDS : 0,
    suit: undefined,
    fromBase: false,
    rooms: [],
    outrankers: [],
    bases: [],
  };
  for (const rule of land ?? []) {
    const [meaning, order] = [meaningOf(rule), orderOf(rule)];
    switch (meaning?.rule) {
      case 'kingsOnly':
        tests.push((face, onto) => onto !== NO_FACE || rankOf(face) === KING);
        break;
      case 'staysEmpty':
        tests.push((_, onto) => onto !== NO_FACE);
        break;
      case 'noBuilding':
        tests.push(onlyOnEmpty);
        break;
      case 'oneCard':
        tests.push(onlyOnEmpty);
        rules.most = 1;
        break;
      case 'oneAtATime':
        rules.most = 1;
        break;
      case 'upInSuit':
        tests.push(upInSuit(suit));
        rules.suit = suit;
        rules.most = 1;
        break;
      case 'upFromBase':
        tests.push((face, onto) => onto === NO_FACE || onto === faceBelow(face));
        rules.fromBase = true;
        rules.most = 1;
        break;
      case 'outranked':
        rules.outrankers.push(pilesOf(meaning.kind));
        rules.most = 1;
        break;
      case 'notOnBase': {
        const base = baseOf(meaning.kind);
        if (base === undefined) return undefined;
        tests.push((_, onto) => onto === NO_FACE || rankOf(onto) !== base);
        rules.bases.push(...pilesOf(meaning.kind));
        break;
      }
      case 'roomToMove':
        rules.rooms.push(pilesOf(meaning.cells));
        break;
      default:
        if (!order) return undefined;
        tests.push(orderTest(order));
    }
  }
  const isOnlyUp = tests.length === 1 && (rules.fromBase || rules.suit !== undefined);
  return { ...rules, isOnlyUp, fits: tabulate(tests) };
}
