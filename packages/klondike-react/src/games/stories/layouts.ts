import {
  convergence,
  type ConvergenceLayout,
  type FreeCellLayout,
  type KlondikeLayout,
  type PyramidLayout,
  type SpiderLayout,
  type TriPeaksLayout,
} from 'klondike-core';

const cards = (ids: string): string[] => ids.split(' ');

const RANKS = cards('A 2 3 4 5 6 7 8 9 10 J Q K');

/** A suit from its ace, `count` cards high. */
const up = (suit: string, count: number): string[] =>
  RANKS.slice(0, count).map((rank) => rank + suit);

/** A suit from its king, `count` cards high. */
const down = (suit: string, count: number): string[] => up(suit, 13).reverse().slice(0, count);

/** Six cards face down under a run from king to ace. */
export const longestColumn: KlondikeLayout = {
  tableau: [
    cards('KD'),
    cards('3D 9H'),
    cards('JC 6D 5C'),
    cards('8D 2C QC'),
    cards('4C 7D 10D'),
    cards('JH 3H 6S'),
    cards('2D 4S 5D 7C 9C QD KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS'),
  ],
  faceDown: [0, 1, 2, 2, 2, 2, 6],
  stock: cards('AH 8C KH 2S 10C 5H AD QS 7H 3C JD 8S AC 4D KC 9D 6C 10S'),
};

/** Every card is face up, and only the waste's 6♥ holds back the finish. */
export const lastCardInTheWaste: KlondikeLayout = {
  tableau: [
    cards('KS QH JS 10H 9S 8H 7S'),
    cards('KH QS JH 10S 9H 8S 7H 6S'),
    cards('KC QD JC 10D 9C 8D 7C 6D'),
    cards('KD QC JD 10C 9D 8C 7D 6C'),
    [],
    [],
    [],
  ],
  faceDown: [0, 0, 0, 0, 0, 0, 0],
  stock: [],
  waste: ['6H'],
  foundations: [up('S', 5), up('H', 5), up('D', 5), up('C', 5)],
};

/** Puts `tops` on the first columns, and spreads the cards that are not yet placed beneath. */
function withTheRest(tops: string[][], home: Omit<ConvergenceLayout, 'tableau'> = {}) {
  const placed = [tops, home.up ?? [], home.down ?? []].flat(2);
  const rest = Object.values(convergence.deal(617).piles)
    .flatMap((pile) => pile.map((card) => card.id))
    .filter((id) => !placed.includes(id));
  const tableau = Array.from({ length: 8 }, (_, column) => [...(tops[column] ?? [])]);
  for (const id of rest) tableau.reduce((a, b) => (b.length < a.length ? b : a)).unshift(id);
  return { tableau, ...home };
}

export const runOfHearts: ConvergenceLayout = withTheRest([down('H', 5)]);

/** The 7♠ is the last of its suit, and both foundations want it. */
export const lastSpade: ConvergenceLayout = withTheRest([['7S']], {
  up: [up('S', 6), [], [], []],
  down: [down('S', 6), [], [], []],
});

/** Twenty cards can go home one after another. */
export const readyForAuto: ConvergenceLayout = withTheRest(
  cards('S H D C').map((suit) => up(suit, 5).reverse()),
);

/** Only the 6♠ is in the way. */
export const oneCardInTheWay: ConvergenceLayout = {
  tableau: [cards('5S 8S 6S'), ['7S'], [], [], [], [], [], []],
  up: [up('S', 4), up('H', 7), up('D', 3), up('C', 10)],
  down: [down('S', 5), down('H', 6), down('D', 10), down('C', 3)],
};

const emptyPiles = (count: number): string[][] => Array.from({ length: count }, () => []);

/** The K♠ lies on the Q♠, and every other card is home. */
export const kingInTheWay: FreeCellLayout = {
  tableau: [cards('QS KS'), ...emptyPiles(7)],
  foundations: [up('S', 11), up('H', 13), up('D', 13), up('C', 13)],
};

/** Seven runs are done, and the eighth lacks only its ace. */
export const lastRun: SpiderLayout = {
  tableau: [down('S', 12), ['AS'], ...emptyPiles(8)],
  faceDown: Array(10).fill(0),
  stock: [],
  foundations: [...emptyPiles(7).map(() => down('S', 13)), []],
};

const alone = (card: string): (string | null)[] => [card, ...Array(27).fill(null)];
const allBut = (...left: string[]): string[] =>
  cards('H D C S')
    .flatMap((suit) => up(suit, 13))
    .filter((card) => !left.includes(card));

/** Only the queen at the top of the pyramid is left, and the stock holds her ace. */
export const lastPair: PyramidLayout = {
  tableau: alone('QS'),
  stock: ['AS'],
  discard: allBut('QS', 'AS'),
};

/** The last card of the peaks is a king, and the waste shows a queen. */
export const lastPeak: TriPeaksLayout = { tableau: alone('KS'), stock: [], waste: allBut('KS') };
