import { json, Router } from 'express';
import type { Board } from '../shared/api';
import { checkWin } from './checkWin';
import { withEntry } from './leaderboard';
import { refuse } from './refusals';
import type { Sessions } from './sessions';

/** Enough for the longest game that `replay` accepts: 10,000 moves of about 55 bytes. */
const LARGEST_WIN_BYTES = 600_000;

/** The leaderboard. Each new date starts an empty one. */
export function boardRoutes(sessions: Sessions, today: () => string): Router {
  let board: Board = { date: today(), entries: [] };
  function todaysBoard(): Board {
    const date = today();
    return board.date === date ? board : { date, entries: [] };
  }

  const routes = Router();
  routes.get('/board', (_request, response) => {
    response.json(todaysBoard());
  });
  routes.post('/wins', json({ limit: LARGEST_WIN_BYTES }), (request, response) => {
    const current = todaysBoard();
    const win = checkWin(request.body, current.date, sessions.userOf(request));
    if (!win.ok) return refuse(response, 422, win.error);
    board = withEntry(current, win.value);
    response.status(201).json(board);
  });
  return routes;
}
