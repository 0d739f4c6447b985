/** The page locks every rule, so that no choice in Settings can make it another game. */
export const RULES = { draw: 1, scoring: 'standard', passes: 'unlimited' } as const;

/** The paper's day changes at midnight here, for every reader. */
export const TIME_ZONE: string = 'Europe/London';

export const LONGEST_NAME: number = 24;

/** One win. The server works out the score and the number of moves for itself. */
export interface Entry {
  name: string;
  score: number;
  moveCount: number;
}

/** The answer to `GET /api/board`, and to a `POST /api/wins` that is accepted. */
export interface Board {
  /** Today, as `YYYY-MM-DD`. */
  date: string;
  /** The best first. */
  entries: Entry[];
}

/** The answer to a request that is refused. */
export interface Refused {
  reason: string;
}
