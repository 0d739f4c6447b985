import { LEAST_MARKED_DROP, severityOf } from '../../../review/review';
import type { FairFinding, PlayedGame } from '../../../review/types';
import { topCards } from '../../../solitaire/piles';
import type { Move } from '../../../solitaire/types';
import { klondike, type KlondikeOptions, type KlondikePosition } from '../klondike';
import { Board } from '../search/board';
import { codeOf } from '../search/cardSets';
import { analyse, chanceOf, countUnknown, createPlayouts, type Analysis } from './advise';
import { updateSeen, viewOf, type PlayerView } from './playerView';
import { DRAW } from './policy';
import { addSample, leadOf, newEntry } from './race';

/** The nodes for a whole game's chances, and the bounds for one of them. */
const GAME_NODES = 1_200_000;
const LEAST_NODES = 2000;
const MOST_NODES = 30_000;

/** A move is compared with the advice in rounds of samples, until the answer is clear. */
const ROUND = 40;
const MOST_ROUNDS = 15;
/** A drop is marked only if it is this many standard errors, since a game has dozens of moves. */
const LEAST_ERRORS = 3;
/** Two chances that are worked out apart can differ by several points of noise alone. */
const LEAST_BAD_LUCK = 0.1;

/** Positions in a row that differ only by moves that can be taken back and show nothing. */
interface Stretch {
  first: number;
  last: number;
  /** The same for stretches in which the player has the same choices and knows the same. */
  key: string;
  /** The last of the positions, and the move that was made in it. */
  position: KlondikePosition;
  seen: readonly string[];
  move?: Move;
}

interface Judged {
  view: PlayerView;
  analysis: Analysis;
}

function* listStretches(game: PlayedGame<KlondikeOptions>): Generator<undefined, Stretch[]> {
  const stretches: Stretch[] = [];
  let { start: position, seen } = game;
  for (let index = 0; ; index++) {
    seen = updateSeen(seen, position);
    const board = new Board(position);
    const key = [
      board.unmovedA,
      board.unmovedB,
      board.talon.offset(board),
      board.redealsLeft,
      seen.length,
    ].join();
    const move = game.moves[index];
    const first = (stretches.at(-1)?.key === key ? stretches.pop()?.first : undefined) ?? index;
    stretches.push({ first, last: index, key, position, seen, move });
    if (!move) return stretches;
    const played = klondike.play(position, move);
    if (!played.ok) throw new RangeError(`moves[${index}] is refused: ${played.error.code}`);
    position = played.value;
    yield;
  }
}

/**
 * How much worse a move is than the advice, or 0 if that is within the noise. Both are played out
 * in the same samples. These are new ones, since the advice owes part of its lead to its own.
 */
function* dropOf(
  { view, analysis }: Judged,
  move: Move,
  after: Judged,
): Generator<undefined, number> {
  const { plan } = analysis;
  if (!plan) return after.analysis.plan ? 0 : analysis.chance - after.analysis.chance;
  if (JSON.stringify(analysis.moves) === JSON.stringify([move])) return 0;

  const isDraw = move.from === 'stock' || move.to === 'stock';
  const [card = DRAW] = isDraw ? [] : topCards(view.position, move.from, move.count).map(codeOf);
  // A move that showed nothing is judged together with the best way on from it.
  const wayOn = countUnknown(after.view) === countUnknown(view) ? after.analysis.plan?.moves : [];
  const advised = newEntry(plan);
  const played = newEntry({
    moves: [{ card, sparesA: 0, sparesB: 0, score: 0 }, ...(wayOn ?? [])],
    prior: 0,
  });
  const playouts = createPlayouts(view, 2);
  for (let round = 1; ; round++) {
    for (let sample = 0; sample < ROUND; sample++) {
      addSample(playouts, [advised, played]);
      yield;
    }
    const { lead, error } = leadOf(advised, played);
    const { length } = advised.scores;
    const dropAt = (errors: number): number =>
      chanceOf(view, advised.sum, length) -
      chanceOf(view, Math.min(length, Math.max(0, played.sum - errors * error * length)), length);
    if (dropAt(1.5) < LEAST_MARKED_DROP) return 0;
    const isClear = lead > 2 * LEAST_ERRORS * error && round > 2;
    if (isClear || round === MOST_ROUNDS) return lead > LEAST_ERRORS * error ? dropAt(0) : 0;
  }
}

/**
 * Judges a game by what the player had seen at each move, and yields its findings in order. It also
 * yields `undefined` every millisecond or so, to let its caller pause. It takes about the same work
 * for a long game as for a short one, and the same game always gets the same findings.
 */
export function* reviewFairly(
  game: PlayedGame<KlondikeOptions>,
): Generator<FairFinding | undefined, true> {
  const stretches = yield* listStretches(game);
  const share = GAME_NODES / new Set(stretches.map(({ key }) => key)).size;
  const maxNodes = Math.max(LEAST_NODES, Math.min(MOST_NODES, share));
  let previous: (Judged & Stretch) | undefined;
  for (const stretch of stretches) {
    const { first, last } = stretch;
    const view = viewOf(stretch.position, stretch.seen);
    const analysis = yield* analyse(view, { maxNodes, shouldStop: () => false, thorough: true });
    const finding: FairFinding = { first, last, chance: analysis.chance };
    if (previous?.move) {
      const { moves: better, chance } = previous.analysis;
      const worse = better.length ? yield* dropOf(previous, previous.move, { view, analysis }) : 0;
      // The two come from different samples, and a move cannot cost more than there was.
      const drop = Math.min(worse, chance);
      const move = previous.last;
      if (drop >= LEAST_MARKED_DROP)
        finding.mark = { move, severity: severityOf(drop), drop, better };
      const rest = chance - drop - analysis.chance;
      const showedCard = countUnknown(view) < countUnknown(previous.view);
      if (showedCard && rest >= LEAST_BAD_LUCK) finding.badLuck = { move, drop: rest };
    }
    yield finding;
    previous = { ...stretch, view, analysis };
  }
  return true;
}
