/** The page locks every rule, so that no choice in Settings can make it another game. */
export const RULES = { draw: 1, scoring: 'standard', passes: 'unlimited' } as const;

/** The paper's day changes at midnight here, for every reader. */
export const TIME_ZONE: string = 'Europe/London';

export const LONGEST_NAME: number = 24;

export const SHORTEST_PASSWORD: number = 8;

export interface User {
  /** The `storageKey` of the user's saves. The server makes it, and it never changes. */
  id: string;
  name: string;
}

/** The answer to signing up, in or out, and to `GET /api/session`. A guest is `null`. */
export interface Session {
  user: User | null;
}

/** Who a win belongs to. A guest may type any name, so the board says who is one. */
export interface Player {
  name: string;
  isGuest: boolean;
}

export const isSamePlayer = (a: Player, b: Player): boolean =>
  a.name === b.name && a.isGuest === b.isGuest;

/** One win. The server works out the score and the number of moves for itself. */
export interface Entry extends Player {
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
