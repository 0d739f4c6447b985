import type { Move, Position } from '../solitaire/types';

/** How many moves can be undone. */
export const UNDO_DEPTH = 1000;

/** A move and the position that it led to. */
export interface UndoStep<Options = unknown> {
  readonly move: Move;
  readonly position: Position<Options>;
  /** The table made this move unasked, so it is undone and redone with the one before it. */
  readonly automatic?: boolean;
}

/** A game's recent moves. It is immutable and survives JSON. */
export interface UndoStack<Options = unknown> {
  /** The position before the oldest move that can be undone. */
  readonly checkpoint: Position<Options>;
  /** The moves that can be undone, then those that can be redone. */
  readonly steps: readonly UndoStep<Options>[];
  /** How many of the steps are in effect. */
  readonly at: number;
}

const start = <Options>(checkpoint: Position<Options>): UndoStack<Options> => ({
  checkpoint,
  steps: [],
  at: 0,
});

const position = <Options>(stack: UndoStack<Options>, at: number = stack.at): Position<Options> =>
  stack.steps[at - 1]?.position ?? stack.checkpoint;

const push = <Options>(
  stack: UndoStack<Options>,
  move: Move,
  next: Position<Options>,
  { automatic }: { automatic?: boolean } = {},
): UndoStack<Options> => {
  const dropped = stack.at < UNDO_DEPTH ? 0 : 1;
  const steps = stack.steps.slice(dropped, stack.at);
  steps.push({ move, position: next, ...(automatic && { automatic }) });
  return { checkpoint: position(stack, dropped), steps, at: steps.length };
};

const goTo = <Options>(stack: UndoStack<Options>, at: number): UndoStack<Options> => ({
  ...stack,
  at: Math.max(0, Math.min(stack.steps.length, at)),
});

/** Goes one move back or on, and past the automatic steps that belong to it. */
function step<Options>(stack: UndoStack<Options>, by: 1 | -1): UndoStack<Options> {
  let at = stack.at + by;
  while (stack.steps[at]?.automatic) at += by;
  return goTo(stack, at);
}

/**
 * Undo and redo for any solitaire, 1,000 moves deep. No function changes the stack that it is given.
 * @example
 * let stack = UndoStack.start(position);
 * stack = UndoStack.push(stack, move, nextPosition);
 * UndoStack.position(UndoStack.undo(stack)); // position
 */
export const UndoStack = {
  start,
  /** Adds a move with the position that it led to, and forgets what could be redone. */
  push,
  /** The current position, or the one after `at` steps. */
  position,
  /** Takes back a move with the automatic moves that followed it, if there is one. */
  undo: <Options>(stack: UndoStack<Options>): UndoStack<Options> => step(stack, -1),
  /** Makes the last undone move again, if there is one. */
  redo: <Options>(stack: UndoStack<Options>): UndoStack<Options> => step(stack, 1),
  /** Undoes or redoes until `at` steps are in effect, as far as there are steps. */
  goTo,
  canUndo: ({ at }: UndoStack): boolean => at > 0,
  canRedo: ({ at, steps }: UndoStack): boolean => at < steps.length,
};
