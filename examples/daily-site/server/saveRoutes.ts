// The server's side of `createHttpAdapter`. It keeps one text for each key, and reads none of them.
import { raw, Router, type Request } from 'express';
import { createHash } from 'node:crypto';
import { refuse } from './refusals';
import type { Sessions } from './sessions';

const LARGEST_SAVE_BYTES = 1_000_000;

/** `<game>:<user's id>:<name>`, which the key of a damaged save follows with two more parts. */
const KEY = /^[^:]{1,100}:(?<owner>[^:]+):[^:]{1,200}(:set-aside:\w{1,20})?$/;

interface Save {
  body: Buffer;
  etag: string;
}

/** Whether the device has seen what it would replace. If not, it reads, merges and tries again. */
function isUpToDate(request: Request, current: Save | undefined): boolean {
  const expected = request.get('If-Match');
  if (expected !== undefined) return expected === current?.etag;
  return !(current && request.get('If-None-Match') === '*');
}

export function saveRoutes(sessions: Sessions): Router {
  const saves = new Map<string, Save>();
  // The bytes are kept as they came, even if they are labelled as JSON or as HTML.
  const readBytes = raw({ type: () => true, limit: LARGEST_SAVE_BYTES });
  const routes = Router();

  routes
    .route('/saves/:key')
    .all((request, response, next) => {
      const user = sessions.userOf(request);
      if (!user) return refuse(response, 401, 'Sign in first.');
      // The cookie is not enough: a tab may still be saving for whoever was signed in before.
      const owner = KEY.exec(request.params.key)?.groups?.owner;
      if (owner !== user.id) return refuse(response, 403, 'That key is not yours.');
      next();
    })
    .get((request, response) => {
      const save = saves.get(request.params.key);
      if (!save) return refuse(response, 404, 'Nothing is saved there.');
      response.type('text/plain').set('ETag', save.etag).send(save.body);
    })
    .put(readBytes, (request, response) => {
      const { key } = request.params;
      // Nothing is awaited between the check and the write. A database needs them in one statement.
      if (!isUpToDate(request, saves.get(key))) return refuse(response, 412, 'It has changed.');
      const body: Buffer = request.body ?? Buffer.alloc(0);
      const etag = `"${createHash('sha256').update(body).digest('base64url')}"`;
      saves.set(key, { body, etag });
      response.set('ETag', etag).status(204).end();
    })
    .delete((request, response) => {
      const { key } = request.params;
      if (!isUpToDate(request, saves.get(key))) return refuse(response, 412, 'It has changed.');
      saves.delete(key);
      response.status(204).end();
    });

  return routes;
}
