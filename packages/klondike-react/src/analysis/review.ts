import { emptyFairReview, reviewExactly, withFinding } from '#core/review/review';
import type { ExactReview, FairFinding, PlayedGame, Review } from '#core/review/types';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Position } from '#core/solitaire/types';
import type { GameSolver } from './analyzer';

/** How long the exact solver may take over one position. A review asks about ten or so. */
const PROBE_MS = 1000;

interface ReviewOptions {
  /** Ends the review and its workers. */
  signal: AbortSignal;
  /** Gets the review so far whenever more is known, as a new object. */
  onProgress(review: Review): void;
}

/** The start and the position after each move. Throws if a move is refused. */
export function positionsOf<Options>(
  game: Pick<SolitaireGame<Options>, 'play'>,
  { start, moves }: Omit<PlayedGame<Options>, 'seen'>,
): Position<Options>[] {
  const positions = [start];
  for (const [index, move] of moves.entries()) {
    const played = game.play(positions[index] ?? start, move);
    if (!played.ok) throw new RangeError(`moves[${index}] is refused: ${played.error.code}`);
    positions.push(played.value);
  }
  return positions;
}

/**
 * Reviews a game in workers of its own, so that it and a hint never cancel each other. Resolves to
 * the whole review, or to `undefined` once `signal` aborts. Rejects if a solver cannot be loaded.
 */
export async function reviewGame<Options>(
  game: Pick<SolitaireGame<Options>, 'play' | 'isWon'>,
  solver: GameSolver<Options>,
  played: PlayedGame<Options>,
  { signal, onProgress }: ReviewOptions,
): Promise<Review | undefined> {
  if (signal.aborted) return undefined;
  const positions = positionsOf(game, played);
  const exactRunner = solver.createRunner();
  const fairRunner = solver.createFairRunner?.();
  let exact: ExactReview = { verdicts: positions.map(() => undefined) };
  let fair = fairRunner && emptyFairReview(played.moves.length);

  function current(): Review {
    const parts = [...exact.verdicts, ...(fair?.chances ?? [])];
    const progress = parts.filter((part) => part !== undefined).length / parts.length;
    return { ...exact, ...(fair && { fair }), progress };
  }

  async function runExact(): Promise<void> {
    const search = reviewExactly(played.moves.length, game.isWon(positions.at(-1) ?? played.start));
    let next = search.next();
    while (!next.done) {
      exact = next.value.review;
      onProgress(current());
      const position = positions[next.value.position] ?? played.start;
      const solution = signal.aborted
        ? undefined
        : await exactRunner.run('solve', position, { timeMs: PROBE_MS });
      if (!solution || signal.aborted) return;
      next = search.next(solution);
    }
    exact = next.value;
    onProgress(current());
  }

  function addFinding(finding: FairFinding): void {
    fair &&= withFinding(fair, finding);
    onProgress(current());
  }

  function end(): void {
    exactRunner.dispose();
    fairRunner?.dispose();
  }

  signal.addEventListener('abort', end);
  try {
    await Promise.all([fairRunner?.run('review', played, { onProgress: addFinding }), runExact()]);
    return signal.aborted ? undefined : current();
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}
