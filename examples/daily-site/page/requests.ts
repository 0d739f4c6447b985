import type { Result, WinEvent } from 'klondike-react';
import type { Board, Refused, Session } from '../shared/api';

type Answer<Value> = Promise<Result<Value, string>>;

interface Credentials {
  name: string;
  password: string;
}

async function request<Value extends object>(
  method: string,
  path: string,
  body?: object,
): Answer<Value> {
  try {
    const response = await fetch(path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(15_000),
    });
    if (response.ok) return { ok: true, value: await response.json() };
    const { reason }: Refused = await response.json();
    return { ok: false, error: reason };
  } catch {
    return { ok: false, error: 'The server could not be reached.' };
  }
}

export const loadBoard = (): Answer<Board> => request('GET', '/api/board');

/** The score is left out, since the server would not take our word for it. */
export const sendWin = ({ date, moves }: WinEvent, name: string, userId?: string): Answer<Board> =>
  request('POST', '/api/wins', { name, userId, date, moves });

export const loadSession = (): Answer<Session> => request('GET', '/api/session');

export const signUp = (given: Credentials): Answer<Session> =>
  request('POST', '/api/accounts', given);

export const signIn = (given: Credentials): Answer<Session> =>
  request('POST', '/api/session', given);

export const signOut = (): Answer<Session> => request('DELETE', '/api/session');
