import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

/** A site's files, by their paths in it. */
export type Files = Map<string, Buffer | string>;

export interface FileServer {
  url: string;
  /** The paths that were asked for and not found. */
  missed: string[];
  /** Replaces every file, as a deploy to a static host does. */
  deploy(files: Files): void;
  stop(): void;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ico': 'image/x-icon',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
};

export const readFolder = (folder: string): Files =>
  new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))]),
  );

/**
 * A static host for a site under `path`, which sends `ownHeaders` with each file. Like GitHub Pages,
 * it lets a browser keep any file.
 */
export async function serveFiles(
  path: string,
  first: Files,
  ownHeaders: Record<string, string> = {},
): Promise<FileServer> {
  let files = first;
  const missed: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    const asked = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const body = asked.startsWith(path) && files.get(asked.slice(path.length));
    if (!body) {
      missed.push(asked);
      return response.writeHead(404).end();
    }
    const headers = { 'content-type': TYPES[extname(asked)], 'cache-control': 'max-age=600' };
    return response.writeHead(200, { ...headers, ...ownHeaders }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    missed,
    deploy(next): void {
      files = next;
    },
    stop(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
