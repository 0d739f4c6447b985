import { RANKS, SUITS, type Rank, type StandardCard } from '../cards/card';
import { createRandom } from '../cards/random';
import { buildSolitaire } from '../solitaire/buildSolitaire';
import type {
  Dealer,
  LandRule,
  LiftRule,
  OrderRule,
  PileDefinition,
} from '../solitaire/definition';
import type { SolitaireGame } from '../solitaire/game';
import type { Definition } from '../solitaire/pileSet';
import { Rules } from '../solitaire/rules';

type Piles = Record<string, PileDefinition>;

function diceOf(seed: number) {
  const random = createRandom(seed);
  const between = (low: number, high: number) => low + Math.floor(random() * (high - low + 1));
  const pick = <T>(...choices: T[]): T => choices[between(0, choices.length - 1)]!;
  const chance = (share: number) => random() < share;
  const maybe = <T>(share: number, value: T): T[] => (chance(share) ? [value] : []);
  return { between, pick, chance, maybe };
}

type Dice = ReturnType<typeof diceOf>;

function deckOf({ pick }: Dice, ranks: readonly Rank[], most: number): StandardCard[] {
  const shapes = [1, 2, 3, 4].flatMap((suits) => [1, 1, 2].map((copies) => ({ suits, copies })));
  const sizeOf = ({ suits, copies }: (typeof shapes)[0]) => suits * copies * ranks.length;
  const fitting = shapes.filter((shape) => sizeOf(shape) <= most && sizeOf(shape) > most / 2);
  const { suits, copies } = pick(...fitting);
  const faces = SUITS.slice(0, suits).flatMap((suit) => ranks.map((rank) => ({ suit, rank })));
  return Rules.decks(copies, faces);
}

function orderOf({ pick, chance }: Dice): OrderRule {
  const { downInSuit, downInAnySuit, downInAlternatingColours: alternating, upOrDown } = Rules;
  const order = pick(downInSuit, downInSuit, downInAnySuit, alternating, alternating, upOrDown);
  return chance(0.3) ? Rules.wrapping(order) : order;
}

function columnsOf(dice: Dice, count: number, kinds: string[]): PileDefinition {
  const { pick, maybe, chance } = dice;
  const order = orderOf(dice);
  const run = Rules.run(chance(0.8) ? order : orderOf(dice));
  const lift: LiftRule[] = [pick(Rules.topCard, Rules.anyFaceUp, run), ...maybe(0.1, run)];
  const land: LandRule[] = [
    chance(0.9) ? order : pick(Rules.noBuilding, Rules.upFromBase, Rules.upInSuit),
    ...maybe(0.6, pick(Rules.kingsOnly, Rules.staysEmpty)),
    ...maybe(0.3, Rules.roomToMove(pick(undefined, ...kinds))),
    ...maybe(0.08, pick(Rules.oneAtATime, orderOf(dice), Rules.outranked(pick(...kinds)))),
  ];
  return { role: 'column', count, lift, ...(chance(0.95) && { land }) };
}

const singlesOf = ({ between }: Dice): PileDefinition => ({
  role: 'single',
  count: between(3, 4),
  overlap: Rules.coveredBy((index) => (index === 0 ? [1, 2] : [])),
});

function dealTo(dice: Dice, piles: Piles, cards: number, toStock: number) {
  const hidden = dice.pick(0, 0, 1, 2);
  const extras = Object.keys(piles).filter((kind) => !['tableau', 'stock', 'home'].includes(kind));
  const dealt = extras.map((kind) => {
    const most = piles[kind]?.role === 'reserve' ? 3 : piles[kind]?.role === 'column' ? 2 : 1;
    return { kind, rows: dice.between(kind === 'peak' ? 1 : 0, most), isUp: dice.chance(0.5) };
  });
  return ({ piles: ids, faceUp, faceDown }: Dealer, used = 0) => {
    let left = cards - toStock - used;
    for (const { kind, rows, isUp } of dealt) {
      for (let row = 0; row < rows; row++, left -= ids(kind).length) {
        (isUp ? faceUp : faceDown)(ids(kind));
      }
    }
    const columns = ids('tableau');
    for (let row = 0; left > 0; row++, left -= columns.length) {
      (row < hidden ? faceDown : faceUp)(columns.slice(0, left));
    }
  };
}

const drawToWaste = ({ pick }: Dice) =>
  Rules.drawToWaste({ cards: pick(1, 2, 3), passes: pick(1, 2, 3, Infinity) });

/** Columns, foundations, and any of a stock, cells, a reserve and more. */
function buildingGame(dice: Dice): Partial<Definition> {
  const { pick, chance, between } = dice;
  const fromBase = chance(0.3);
  const size = between(3, 6);
  const ranks = fromBase ? [...RANKS.slice(-2), ...RANKS.slice(0, size - 2)] : RANKS.slice(0, size);
  const deck = deckOf(dice, ranks, 14);
  const suits = new Set(deck.map(({ suit }) => suit)).size;
  const copies = deck.length / suits / size;
  const piles: Piles = {};
  if (chance(0.25)) piles.cell = { role: 'cell', count: between(1, 2), land: Rules.oneCard };
  if (chance(0.3)) {
    const lift = pick(Rules.topCard, Rules.topCard, Rules.anyFaceUp, Rules.noCard);
    piles.reserve = { role: 'reserve', count: pick(1, 1, 2), lift };
  }
  if (chance(0.08)) piles.peak = singlesOf(dice);
  const draw = pick(
    undefined,
    drawToWaste(dice),
    drawToWaste(dice),
    pick(
      Rules.dealToColumns('tableau', { noSpaces: chance(0.3) }),
      Rules.reshuffle('tableau', { cards: between(2, 4), times: between(1, 2) }),
    ),
  );
  if (draw) piles.stock = { role: 'stock', showsTop: chance(0.08) };
  if (draw?.needs.includes('waste')) {
    piles.waste = { role: 'waste', ...(chance(0.08) && { lift: Rules.anyFaceUp }) };
    if (chance(0.08)) piles.waste.land = orderOf(dice);
  }
  piles.home = {
    role: 'foundation',
    count: fromBase ? suits * copies : 4 * (copies - 1) + suits,
    land: fromBase ? Rules.upFromBase : Rules.upInSuit,
    ...(chance(0.3) && { lift: pick(Rules.topCard, Rules.topCard, Rules.anyFaceUp) }),
  };
  const kinds = ['tableau', ...Object.keys(piles)];
  if (chance(0.15)) piles.wing = columnsOf(dice, between(1, 2), kinds);
  piles.tableau = columnsOf(dice, between(2, 3), kinds);

  if (fromBase && chance(0.4)) {
    piles.tableau.land = [piles.tableau.land ?? [], Rules.notOnBase('home')].flat();
  }
  const filler = chance(0.1) ? pick(...kinds.slice(1)) : piles.reserve && chance(0.7) && 'reserve';
  const isReshuffled = draw?.passes && !piles.waste;
  const deal = dealTo(dice, piles, deck.length, draw && !isReshuffled ? between(3, 7) : 0);
  const hasBase = fromBase && chance(0.8);
  return {
    deck,
    piles,
    draw,
    collect: filler ? Rules.fillSpaces('tableau', filler) : undefined,
    isWon: chance(0.1) ? pick(Rules.cleared(pick(...kinds)), Rules.allHomeBut('2')) : undefined,
    deal(dealer) {
      if (hasBase) dealer.faceUp(['home-1'], ({ rank }) => rank === 'Q');
      deal(dealer, Number(hasBase));
    },
  };
}

/** Cards are cleared onto one pile, or beaten off the table. */
function discardGame(dice: Dice): Partial<Definition> {
  const { pick, chance, between } = dice;
  const size = between(4, 7);
  const ranks = chance(0.5) ? RANKS.slice(0, size) : [...RANKS.slice(2 - size), 'A', '2'];
  const deck = deckOf(dice, chance(0.15) ? RANKS : (ranks as Rank[]), 15);
  const isBeaten = chance(0.25);
  const order = chance(0.7) ? pick(Rules.upOrDown, Rules.wrapping(Rules.upOrDown)) : orderOf(dice);
  const piles: Piles = {
    tableau: chance(0.2)
      ? columnsOf(dice, 3, ['tableau', 'waste'])
      : { role: 'column', count: between(3, 6), lift: Rules.topCard },
    waste: {
      role: isBeaten ? 'foundation' : 'waste',
      lift: Rules.noCard,
      land: isBeaten ? Rules.outranked('tableau') : order,
    },
  };
  if (isBeaten) piles.tableau = { ...piles.tableau!, count: 3, land: Rules.noBuilding };
  if (chance(0.15)) piles.peak = singlesOf(dice);
  if (chance(0.15)) piles.tableau = { ...singlesOf(dice), count: 10 };
  const toWaste = Rules.drawToWaste({ cards: pick(1, 1, 2), passes: pick(1, 1, 1, 2) });
  const draw = isBeaten ? Rules.dealToColumns('tableau') : pick(undefined, toWaste);
  if (draw) piles.stock = { role: 'stock' };
  const toStock = draw ? between(2, 6) : 0;
  const isSingle = piles.tableau?.role === 'single';
  return {
    deck,
    piles,
    draw: isSingle && isBeaten ? toWaste : draw,
    isWon: isBeaten ? Rules.allHomeBut('A') : Rules.cleared('tableau'),
    deal: dealTo(dice, piles, isSingle ? Math.min(deck.length, 10) : deck.length, toStock),
  };
}

/** One whole suit is put in order in the columns, where it stays or from where it is removed. */
function runGame(dice: Dice): Partial<Definition> {
  const { pick, chance, between } = dice;
  const piles: Piles = { tableau: columnsOf(dice, between(3, 4), ['tableau']) };
  if (chance(0.7)) piles.tableau!.lift = Rules.anyFaceUp;
  const draw = pick(undefined, Rules.dealToColumns('tableau'));
  if (draw) piles.stock = { role: 'stock' };
  const removes = chance(0.4);
  if (removes) piles.home = { role: 'foundation', count: between(1, 2) };
  return {
    deck: deckOf(dice, RANKS, 13),
    piles,
    draw,
    collect: removes ? Rules.removeRuns('tableau', 'home') : undefined,
    isWon: removes ? undefined : Rules.inRuns('tableau'),
    deal: dealTo(dice, piles, 13, draw ? between(1, 4) : 0),
  };
}

/** Part of each suit starts at home and may come back, which a fresh deal hardly ever needs. */
export function halfHomeGame(seed: number): SolitaireGame {
  const dice = diceOf(seed);
  const { pick, chance, between, maybe } = dice;
  const suits = SUITS.slice(0, between(2, 3));
  const ranks = RANKS.slice(0, between(4, 6));
  const atHome = suits.map(() => ranks.slice(0, pick(0, between(2, ranks.length - 1))));
  const used = atHome.flat().length;
  const order = pick(Rules.downInAlternatingColours, Rules.downInAnySuit);
  const draw = chance(0.3) ? drawToWaste(dice) : undefined;
  const piles: Piles = {
    home: { role: 'foundation', count: 4, lift: Rules.topCard, land: Rules.upInSuit },
    tableau: {
      role: 'column',
      count: between(2, 3),
      lift: pick(Rules.run(order), Rules.run(order), Rules.anyFaceUp, Rules.topCard),
      land: [order, ...maybe(0.7, Rules.staysEmpty)],
    },
    ...(draw && { stock: { role: 'stock' }, waste: { role: 'waste' } }),
  };
  const faces = suits.flatMap((suit) => ranks.map((rank) => ({ suit, rank })));
  const dealRest = dealTo(dice, piles, faces.length, draw ? 1 : 0);
  return buildSolitaire({
    name: `half-home-${seed}`,
    deck: Rules.decks(1, faces),
    piles,
    places: {},
    draw,
    deal(dealer) {
      for (const { suit, rank } of faces) {
        const nth = suits.indexOf(suit);
        if (!atHome[nth]?.includes(rank)) continue;
        dealer.faceUp([`home-${nth + 1}`], (card) => card.suit === suit && card.rank === rank);
      }
      dealRest(dealer, used);
    },
  });
}

/** A game of named rules mixed at random, with so few cards that a plain search can decide it. */
export function mixedGame(seed: number): SolitaireGame {
  const dice = diceOf(seed);
  const make = dice.pick(buildingGame, buildingGame, buildingGame, discardGame, runGame);
  const { piles = {}, deal = () => {}, ...rest } = make(dice);
  return buildSolitaire({ name: `mix-${seed}`, places: {}, piles, deal, ...rest });
}
