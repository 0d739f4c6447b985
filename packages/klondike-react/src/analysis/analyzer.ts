import type { SolitaireGame } from '#core/solitaire/game';
import type { Move, Position } from '#core/solitaire/types';
import type { Solution } from '#core/solver/types';
import { nextTask, type JobRunner, type OnWorkerFailure } from './jobRunner';
import type { FairJobs, SolveJob } from './jobs';

/** What a game's folder provides for hints and verdicts. The search loads at its first run. */
export interface GameSolver<Options = unknown> {
  createRunner(onWorkerFailure?: OnWorkerFailure): JobRunner<{ solve: SolveJob<Options> }>;
  /** Present in a game that has advice which does not look at face-down cards. */
  createFairRunner?(onWorkerFailure?: OnWorkerFailure): JobRunner<FairJobs<Options>>;
  /** A useful move found without a search. Following guesses never goes round in circles. */
  guess(position: Position<Options>): Move | undefined;
  /** True only if the game is certainly lost because every move left leads nowhere. */
  isStuck(position: Position<Options>): boolean;
}

export type Verdict = Solution['verdict'];

export interface Judgement {
  verdict: Verdict;
  /** The next move of a winning line. */
  next?: Move;
}

/** The positions of a game so far, as an undo stack holds them. */
interface Played<Options> {
  checkpoint: Position<Options>;
  steps: readonly { position: Position<Options> }[];
  at: number;
}

/** A game's solver with a memory of its answers. A search that is cancelled gives `undefined`. */
interface Analyzer<Options = unknown> extends Omit<
  GameSolver<Options>,
  'createRunner' | 'createFairRunner'
> {
  judge(position: Position<Options>, timeMs: number): Promise<Judgement | undefined>;
  /** The moves to the win, from a position that `judge` has just found winnable. */
  lineFrom(position: Position<Options>): Move[];
  /**
   * How many steps in the latest winnable position is, before the current one. If there is none,
   * it gives the verdict on the oldest. Each position that it tries gets `timeMs`.
   */
  lastWinnable(played: Played<Options>, timeMs: number): Promise<number | Verdict | undefined>;
  cancel(): void;
  /** Ends the worker and any timer. A later search starts afresh. */
  dispose(): void;
}

const MOST_REMEMBERED = 5000;
/** On a slow device, replaying a whole line at once would be a long task. */
const SLICE_MS = 8;

export function createAnalyzer<Options>(
  game: Pick<SolitaireGame<Options>, 'play' | 'toLayout'>,
  solver: GameSolver<Options>,
): Analyzer<Options> {
  const runner = solver.createRunner();
  // A new line overwrites older ones all the way to the win, so following hints never circles.
  const known = new Map<string, Judgement>();
  let running: AbortController | undefined;
  const keyOf = (position: Position<Options>): string =>
    JSON.stringify([position.options, game.toLayout(position)]);

  /** Keeps the whole line, or none of it if `signal` aborts between two slices. */
  async function rememberLine(
    start: Position<Options>,
    moves: Move[],
    signal: AbortSignal,
  ): Promise<void> {
    const line = new Map<string, Judgement>();
    let position = start;
    let pause = performance.now() + SLICE_MS;
    for (const next of moves) {
      line.set(keyOf(position), { verdict: 'winnable', next });
      const played = game.play(position, next);
      if (played.ok) position = played.value;
      if (performance.now() < pause) continue;
      if (!(await nextTask(signal))) return;
      pause = performance.now() + SLICE_MS;
    }
    if (known.size > MOST_REMEMBERED) known.clear();
    for (const [key, judgement] of line) known.set(key, judgement);
  }

  const judge: Analyzer<Options>['judge'] = async (position, timeMs) => {
    const key = keyOf(position);
    if (!known.has(key)) {
      running?.abort();
      const { signal } = (running = new AbortController());
      const solution = await runner.run('solve', position, { timeMs });
      if (solution?.verdict === 'winnable') await rememberLine(position, solution.moves, signal);
      if (solution?.verdict === 'unwinnable') known.set(key, { verdict: 'unwinnable' });
      if (!solution || signal.aborted) return undefined;
    }
    return known.get(key) ?? { verdict: 'unknown' };
  };

  return {
    judge,
    lineFrom(start) {
      const moves: Move[] = [];
      for (let position = start; ;) {
        const next = known.get(keyOf(position))?.next;
        const played = next && game.play(position, next);
        if (!next || !played?.ok) return moves;
        moves.push(next);
        position = played.value;
      }
    },
    guess: (position) => solver.guess(position),
    isStuck: (position) => solver.isStuck(position),
    // Every position before a winnable one is winnable, so a binary search finds the latest.
    async lastWinnable({ checkpoint, steps, at }, timeMs) {
      let winnable = -1;
      let doubtful = at;
      let oldest: Verdict = 'unknown';
      while (doubtful - winnable > 1) {
        const middle = (winnable + doubtful) >> 1;
        const judgement = await judge(steps[middle - 1]?.position ?? checkpoint, timeMs);
        if (!judgement) return undefined;
        if (judgement.verdict === 'winnable') winnable = middle;
        else [doubtful, oldest] = [middle, judgement.verdict];
      }
      return winnable < 0 ? oldest : winnable;
    },
    cancel() {
      running?.abort();
      runner.cancel();
    },
    dispose() {
      running?.abort();
      runner.dispose();
    },
  };
}
