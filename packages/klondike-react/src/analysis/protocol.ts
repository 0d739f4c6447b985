import type { Position } from '#core/solitaire/types';
import type { Solution } from '#core/solver/types';

export interface Job<Options> {
  id: number;
  position: Position<Options>;
  timeMs: number;
}

/** To the worker. Each replaces the job in hand, and `null` leaves it none. */
export type Request<Options> = Job<Options> | null;

/** From the worker: without a solution when it takes a job up, and with one when it is done. */
export interface Reply {
  id: number;
  solution?: Solution;
}
