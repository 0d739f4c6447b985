import {
  Cards,
  Matches,
  convergence,
  createRandom,
  klondike,
  parseDealNumber,
  type Card,
  type ConvergenceLayout,
  type ConvergenceOptions,
  type KlondikeLayout,
  type KlondikeOptions,
  type LayoutError,
  type Match,
  type MatchRefusal,
  type Move,
  type PileId,
  type Position,
  type Rank,
  type Refusal,
  type RefusalCode,
  type Result,
  type SeatView,
  type Solitaire,
  type Suit,
} from 'klondike-core';
import { solve, type Solution, type SolveOptions } from 'klondike-core/solver';
import { highCard, type State, type View } from './highCard';

const ids = (cards: readonly Card[] = []): string[] => cards.map(({ id }) => id);
const columns = ({ piles }: Position): string[][] =>
  Object.keys(piles)
    .filter((pile: PileId) => pile.startsWith('tableau'))
    .map((pile) => ids(piles[pile]));

function valueOf<Value>(result: Result<Value, Refusal | LayoutError | MatchRefusal>): Value {
  if (!result.ok) throw new Error(result.error.code);
  return result.value;
}

export function winningMoves(position: Position): Move[] {
  const limits: SolveOptions = { maxNodes: 1_000_000, shouldStop: () => false };
  const solution: Solution = solve(position, limits);
  if (solution.verdict !== 'winnable') throw new Error(`${solution.nodes}: ${solution.verdict}`);
  return solution.moves;
}

function playOut<Options, Layout>(game: Solitaire<Options, Layout>, start: Position<Options>) {
  const refused = game.play(start, { from: 'tableau-1', to: 'tableau-1', count: 1 });
  const refusal: RefusalCode | null = refused.ok ? null : refused.error.code;
  const end = winningMoves(start).reduce((at, move) => valueOf(game.play(at, move)), start);
  return {
    fields: Object.keys(start).sort(),
    game: start.game,
    options: start.options,
    piles: Object.keys(start.piles).sort().join(' '),
    topCard: start.piles['tableau-2']?.at(-1),
    legalMoves: game.legalMoves(start).length,
    refusal,
    isWon: [game.isWon(start), game.isWon(end)],
  };
}

export const klondikeLayout: KlondikeLayout = {
  tableau: columns(klondike.deal(24)),
  faceDown: [0, 1, 2, 3, 4, 5, 6],
  stock: ids(klondike.deal(24).piles.stock),
  waste: [],
  foundations: [[], [], [], []],
};

export const convergenceLayout: ConvergenceLayout = {
  tableau: columns(convergence.deal(24)),
  cells: [null, null, null, null],
  up: [[], [], [], []],
  down: [[], [], [], []],
};

function playMatch() {
  const setup = { players: ['Ada', 'Bob'], seed: [1, 2, 3, 4] };
  const start: Match<State, string> = Matches.start(highCard, setup);
  const seat: SeatView<View> = Matches.view(highCard, start, 'Ada');
  const moved = valueOf(Matches.play(highCard, start, 'Ada', seat.view.hand[0]!.id));
  const moves = [...moved.moves, moved.state.hands.Bob![0]!.id];
  const end = valueOf(Matches.replay(highCard, { ...setup, moves }));
  const junk = Matches.receive(highCard, start, 'Ada', 'junk');
  const { winners } = Matches.view(highCard, end, 'Bob');
  return { moves, winners, junk: junk.ok || junk.error.code };
}

/** What core answers. */
export function askCore() {
  const draw: KlondikeOptions = { draw: 3 };
  const cells: ConvergenceOptions = { freeCells: 5 };
  const deck = Cards.shuffle(Cards.standard52(), createRandom('seed'));
  const top: { rank: Rank; suit: Suit } = Cards.topOf(deck)!;
  const wrong = klondike.fromLayout({ ...klondikeLayout, stock: [] });
  return {
    klondike: playOut(klondike, klondike.deal(24, draw)),
    convergence: playOut(convergence, convergence.deal(24, cells)),
    fromLayouts: [
      valueOf(klondike.fromLayout(klondikeLayout, { draw: '3' })).options,
      valueOf(convergence.fromLayout(convergenceLayout, { freeCells: '4' })).options,
      wrong.ok || wrong.error.code,
    ],
    top: `${top.rank} of ${top.suit}`,
    drawn: ids(Cards.drawN(deck, 3).drawn),
    hidden: 'rank' in Cards.publicView(Cards.flip(deck[0]!, false)),
    dealNumbers: ['24', '1,000', 'x'].map((text) => parseDealNumber(text) ?? null),
    match: playMatch(),
  };
}
