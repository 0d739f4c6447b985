import type { Result, WinEvent } from 'klondike-react';
import type { Board, Refused } from '../shared/api';

async function request(path: string, init?: RequestInit): Promise<Result<Board, string>> {
  try {
    const response = await fetch(path, init);
    const answer: Board | Refused = await response.json();
    return 'reason' in answer ? { ok: false, error: answer.reason } : { ok: true, value: answer };
  } catch {
    return { ok: false, error: 'The server could not be reached. Please try again.' };
  }
}

export const loadBoard = (): Promise<Result<Board, string>> => request('/api/board');

/** The score is left out, since the server would not take our word for it. */
export const sendWin = (name: string, { date, moves }: WinEvent): Promise<Result<Board, string>> =>
  request('/api/wins', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name, date, moves }),
  });
