import type { Advice } from '#core/review/types';
import type { SolitaireGame } from '#core/solitaire/game';
import type { Position } from '#core/solitaire/types';
import type { GameSolver } from '../analysis/analyzer';

/** Advice from what the player has seen and nothing else. */
interface FairAdviser {
  /** Resolves to `undefined` if it is cancelled, or if the game has no such advice. */
  advise(position: Position, seen: readonly string[], timeMs: number): Promise<Advice | undefined>;
  cancel(): void;
  dispose(): void;
}

/**
 * A piece of advice is several moves, which end with one that cannot be taken back or that shows a
 * new card. Asking afresh halfway could lead back to the start, so the rest of it is remembered.
 */
export function createFairAdviser(game: SolitaireGame, solver: GameSolver): FairAdviser {
  const runner = solver.createFairRunner?.();
  const remaining = new Map<string, Advice>();

  return {
    async advise(start, seen, timeMs) {
      // Once the player has seen another card, the same position may call for other advice.
      const keyOf = (position: Position): string => JSON.stringify([seen.length, position]);
      const remembered = remaining.get(keyOf(start));
      if (remembered) return remembered;
      const advice = await runner?.run('advise', { position: start, seen }, { timeMs });
      if (!advice) return undefined;
      remaining.clear();
      let position = start;
      for (const [index, move] of advice.moves.entries()) {
        remaining.set(keyOf(position), { ...advice, moves: advice.moves.slice(index) });
        const played = game.play(position, move);
        if (played.ok) position = played.value;
      }
      return advice;
    },
    cancel: () => runner?.cancel(),
    dispose: () => runner?.dispose(),
  };
}
