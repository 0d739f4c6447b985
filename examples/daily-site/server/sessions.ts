import type { CookieOptions, Request, Response } from 'express';
import { randomBytes } from 'node:crypto';
import type { User } from '../shared/api';

const COOKIE = 'harbour_session';
const TOKEN = new RegExp(`(?:^|; *)${COOKIE}=(\\w+)`);
const LIFETIME_MS = 30 * 24 * 60 * 60 * 1000;

/** Remembers who is signed in on each browser. */
export interface Sessions {
  userOf(request: Request): User | null;
  start(request: Request, response: Response, user: User): void;
  end(request: Request, response: Response): void;
}

const tokenOf = (request: Request): string => request.headers.cookie?.match(TOKEN)?.[1] ?? '';

// No script can read the cookie, and no other site can make a browser send it.
const cookieOptions = ({ secure }: Request): CookieOptions => ({
  httpOnly: true,
  sameSite: 'strict',
  secure,
});

export function createSessions(): Sessions {
  const byToken = new Map<string, { user: User; endsAt: number }>();
  return {
    userOf(request) {
      const session = byToken.get(tokenOf(request));
      return session && Date.now() < session.endsAt ? session.user : null;
    },
    start(request, response, user) {
      byToken.delete(tokenOf(request));
      const token = randomBytes(32).toString('hex');
      byToken.set(token, { user, endsAt: Date.now() + LIFETIME_MS });
      response.cookie(COOKIE, token, { ...cookieOptions(request), maxAge: LIFETIME_MS });
    },
    end(request, response) {
      byToken.delete(tokenOf(request));
      response.clearCookie(COOKIE, cookieOptions(request));
    },
  };
}
