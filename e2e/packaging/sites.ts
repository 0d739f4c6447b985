import { serveFiles, type Files, type FileServer } from '../../tooling/fileServer';
import { test as base } from '../seededTest';

/** What a server must send if a page on another origin is to load its modules. */
export const CORS: Record<string, string> = { 'access-control-allow-origin': '*' };

/** A site of one plain page, with this in its body. */
export const pageOf = (body: string): Files =>
  new Map([
    [
      'index.html',
      `<!doctype html><html lang="en"><meta charset="utf-8"><title>A plain page</title><body>${body}`,
    ],
    // A browser asks for this by itself, and would log an error if it were missing.
    ['favicon.ico', ' '],
  ]);

/** Each call of `serve` gives a static host on an origin of its own, until the test ends. */
export const test = base.extend<{ serve: typeof serveFiles }>({
  async serve({}, use) {
    const servers: FileServer[] = [];
    await use(async (...site) => {
      const server = await serveFiles(...site);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.stop();
  },
});
