import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as bodyOf } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '#core/cards/random';

/** The API that `createHttpAdapter` expects, on loopback: slow, and failing at `failRate`. */
export async function startSaveServer() {
  const random = createRandom('server');
  const items = new Map<string, { text: string; etag: string }>();
  const answers: string[] = [];
  const controls = { failRate: 0, weakensEtags: false, signedOut: false, cookie: '', user: '' };
  let versions = 0;

  function apply(method: string, key: string, text: string, headers: Record<string, unknown>) {
    const item = items.get(key);
    if (method === 'GET') return item ? 200 : 404;
    if (method === 'DELETE') return items.delete(key) ? 204 : 404;
    if (headers['if-none-match'] && item) return 412;
    if (headers['if-match'] && headers['if-match'] !== item?.etag) return 412;
    items.set(key, { text, etag: `"${++versions}"` });
    return 204;
  }

  const server = createServer(async (request, response) => {
    const key = decodeURIComponent(request.url!.replace('/saves/', ''));
    const body = await bodyOf(request);
    response.setHeaders(
      new Headers({
        'Access-Control-Allow-Origin': request.headers.origin ?? '*',
        'Access-Control-Allow-Credentials': 'true',
        'Access-Control-Allow-Methods': 'PUT, DELETE',
        'Access-Control-Allow-Headers': 'If-Match, If-None-Match',
        'Access-Control-Expose-Headers': 'ETag',
      }),
    );
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    const lacksCookie = controls.cookie && request.headers.cookie !== controls.cookie;
    if (key === '/sign-in')
      return response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Sign in</h1>');
    if (controls.signedOut || lacksCookie)
      return response.writeHead(302, { Location: '/sign-in' }).end();
    if (controls.user && key.split(':')[1] !== controls.user) {
      answers.push(`${request.method} 403`);
      return response.writeHead(403).end();
    }
    await sleep(random() * 30);
    const luck = random() / controls.failRate;
    const status = luck < 0.5 ? 503 : apply(request.method!, key, body, request.headers);
    const item = items.get(key);
    await sleep(random() * 30);
    // The other half of the failures take effect, and then lose their answer.
    const isCut = luck >= 0.5 && luck < 1;
    answers.push(`${request.method} ${isCut ? 'cut' : status}`);
    if (isCut) return response.destroy();
    response.writeHead(status, item && { ETag: (controls.weakensEtags ? 'W/' : '') + item.etag });
    response.end(status === 200 ? item!.text : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/saves`,
    items,
    answers,
    controls,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
