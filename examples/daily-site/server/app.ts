import express, { type Express, type RequestHandler } from 'express';
import { fileURLToPath } from 'node:url';
import { accountRoutes } from './accountRoutes';
import { boardRoutes } from './boardRoutes';
import { refuseUnread } from './refusals';
import { saveRoutes } from './saveRoutes';
import { createSessions } from './sessions';

const PAGE = fileURLToPath(new URL('../dist', import.meta.url));

/** No cache may keep one reader's answer, and no browser may take a save for a web page. */
const keepPrivate: RequestHandler = (_request, response, next) => {
  response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
  next();
};

/** The site. `today` gives the date as `YYYY-MM-DD`. */
export function createApp(today: () => string): Express {
  const sessions = createSessions();
  const app = express();
  app.use('/api', keepPrivate);
  app.use('/api', accountRoutes(sessions), saveRoutes(sessions), boardRoutes(sessions, today));
  app.use(express.static(PAGE));
  app.use(refuseUnread);
  return app;
}
