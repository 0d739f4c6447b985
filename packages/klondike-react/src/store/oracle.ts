import { positionAt, type History } from '#core/history/history';
import type { TableGame } from '#core/solitaire/tableGame';
import type { Move, Position } from '#core/solitaire/types';
import { nextTask } from '../analysis/nextTask';
import type { Adviser } from '../analysis/types';

interface Judgement {
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** The next move of a winning line. */
  next?: Move;
}

/** The solver with a memory. A search that is cancelled answers `undefined`. */
interface Oracle {
  judge(position: Position, timeMs: number): Promise<Judgement | undefined>;
  /** How many steps in the latest winnable position is, or else the verdict on the oldest. */
  lastWinnable(
    history: History,
    timeMs: number,
  ): Promise<number | Judgement['verdict'] | undefined>;
  cancel(): void;
  dispose(): void;
}

const MOST_REMEMBERED = 5000;
/** On a slow device, replaying a whole line at once would be a long task. */
const SLICE_MS = 8;

export function createOracle(game: TableGame, adviser: Adviser): Oracle {
  const analyst = adviser.createAnalyst();
  // A new line overwrites older ones all the way to the win, so following hints never circles.
  const known = new Map<string, Judgement>();
  let running: AbortController | undefined;
  const keyOf = (position: Position): string =>
    JSON.stringify([position.options, game.toLayout(position)]);

  /** Keeps the whole line, or none of it if `signal` aborts between two slices. */
  async function rememberLine(start: Position, moves: Move[], signal: AbortSignal): Promise<void> {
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

  async function judge(position: Position, timeMs: number): Promise<Judgement | undefined> {
    const key = keyOf(position);
    if (!known.has(key)) {
      running?.abort();
      const { signal } = (running = new AbortController());
      const solution = await analyst.solve(position, timeMs);
      if (solution?.verdict === 'winnable') await rememberLine(position, solution.moves, signal);
      if (solution?.verdict === 'unwinnable') known.set(key, { verdict: 'unwinnable' });
      if (!solution || signal.aborted) return undefined;
    }
    return known.get(key) ?? { verdict: 'unknown' };
  }

  return {
    judge,
    /** Every position before a winnable one is winnable, so the steps can be halved. */
    async lastWinnable(history, timeMs) {
      let winnable = -1;
      let doubtful = history.at;
      let oldest: Judgement['verdict'] = 'unknown';
      while (doubtful - winnable > 1) {
        const middle = (winnable + doubtful) >> 1;
        const judgement = await judge(positionAt(history, middle), timeMs);
        if (!judgement) return undefined;
        if (judgement.verdict === 'winnable') winnable = middle;
        else [doubtful, oldest] = [middle, judgement.verdict];
      }
      return winnable < 0 ? oldest : winnable;
    },
    cancel() {
      running?.abort();
      analyst.cancel();
    },
    dispose() {
      running?.abort();
      analyst.dispose();
    },
  };
}
