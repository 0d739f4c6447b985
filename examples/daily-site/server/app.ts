import express, { type ErrorRequestHandler, type Express } from 'express';
import { fileURLToPath } from 'node:url';
import type { Board } from '../shared/api';
import { checkWin } from './checkWin';
import { withEntry } from './leaderboard';

const PAGE = fileURLToPath(new URL('../dist', import.meta.url));

/** Enough for the longest game that `replay` accepts: 10,000 moves of about 55 bytes. */
const LARGEST_BODY_KB = 600;

const refuseUnreadBody: ErrorRequestHandler = (error, _request, response, next) => {
  if (error.type === 'entity.too.large') {
    response.status(413).json({ reason: `The request is over ${LARGEST_BODY_KB} kB.` });
  } else if (error.expose) {
    response.status(error.status).json({ reason: 'The request could not be read as JSON.' });
  } else {
    next(error);
  }
};

/** The site. `today` gives the date as `YYYY-MM-DD`, and each new date starts an empty board. */
export function createApp(today: () => string): Express {
  let board: Board = { date: today(), entries: [] };
  function todaysBoard(): Board {
    const date = today();
    return board.date === date ? board : { date, entries: [] };
  }

  const app = express();
  app.get('/api/board', (_request, response) => {
    response.json(todaysBoard());
  });
  app.post('/api/wins', express.json({ limit: LARGEST_BODY_KB * 1000 }), (request, response) => {
    const current = todaysBoard();
    const win = checkWin(request.body, current.date);
    if (win.ok) response.status(201).json((board = withEntry(current, win.value)));
    else response.status(422).json({ reason: win.error });
  });
  app.use(express.static(PAGE));
  app.use(refuseUnreadBody);
  return app;
}
