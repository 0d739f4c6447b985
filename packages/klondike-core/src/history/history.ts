import type { Move, Position } from '../solitaire/types';

export const UNDO_DEPTH = 1000;

/** A move and the position that it led to. */
export interface Step {
  move: Move;
  position: Position;
}

export interface History {
  /** The position before the oldest move that can be undone. */
  checkpoint: Position;
  /** The moves that can be undone, then those that can be redone. */
  steps: readonly Step[];
  /** How many of the steps are in effect. */
  at: number;
}

export const startHistory = (checkpoint: Position): History => ({ checkpoint, steps: [], at: 0 });

/** The position after `at` steps, which by default is the current one. */
export const positionAt = (history: History, at: number = history.at): Position =>
  history.steps[at - 1]?.position ?? history.checkpoint;

/** Adds a step and forgets what could be redone. Past the depth, the checkpoint moves up. */
export function record(history: History, step: Step): History {
  const dropped = history.at < UNDO_DEPTH ? 0 : 1;
  const steps = history.steps.slice(dropped, history.at);
  steps.push(step);
  return { checkpoint: positionAt(history, dropped), steps, at: steps.length };
}

/** Undoes or redoes until `at` steps are in effect, as far as there are steps. */
export const travel = (history: History, at: number): History => ({
  ...history,
  at: Math.max(0, Math.min(history.steps.length, at)),
});
