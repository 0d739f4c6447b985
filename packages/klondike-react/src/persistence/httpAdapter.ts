import { NOT_ALLOWED } from './adapterCalls';
import { identified } from './identity';
import { DEFAULT_STORAGE_KEY, splitKey } from './keys';
import type { PersistenceAdapter } from './types';

/** The second argument of `createHttpAdapter`. */
export interface HttpAdapterOptions {
  /** Makes each request, so that you can add your own credentials. The default sends cookies. */
  fetch?(url: string, request: RequestInit): Promise<Response>;
}

/** What the server last had under a key. */
interface Version {
  text: string | null;
  etag: string | null;
}

/** Browsers allow 64 kB of requests that outlive the page, for all keys together. */
const KEEPALIVE_BYTES = 60_000;

const MOST_CONFLICTS = 5;

/** The name of the error for a key that is nobody's. It is a mistake in the host's code. */
export const NO_USER = 'MissingUserError';

const namedError = (name: string, message: string): Error =>
  Object.assign(new Error(message), { name });

// A proxy that compresses marks an ETag as weak, and a weak one never satisfies If-Match.
const etagOf = (response: Response): string | null =>
  response.headers.get('ETag')?.replace(/^W\//, '') ?? null;

/**
 * Saves through your server, which keeps one text for each key. Every key names its user, and the
 * server must answer 403 to one that is not the session's.
 *
 * @param baseUrl Each key is added to it as one more part of the path.
 * @example
 * const persistence = createHttpAdapter('/api/saves');
 * <Klondike persistence={persistence} storageKey={user.id} saveDelayMs={2000} />
 */
export function createHttpAdapter(
  baseUrl: string,
  options: HttpAdapterOptions = {},
): PersistenceAdapter & Required<Pick<PersistenceAdapter, 'removeItem' | 'update'>> {
  const base = baseUrl.replace(/\/$/, '');
  // With the last version at hand a write is one request, which can outlive the page.
  const versions = new Map<string, Version>();
  /** The users whom the server has turned away. Only a read that works shows that one is back. */
  const refused = new Set<string>();
  let keptAliveBytes = 0;

  async function send(key: string, request: RequestInit, expected: number): Promise<Response> {
    const user = splitKey(key).storageKey;
    if (user === DEFAULT_STORAGE_KEY) {
      const why =
        'a server could not tell whose save it is given, so pass your user’s id as storageKey';
      throw namedError(NO_USER, `createHttpAdapter refuses the default storageKey: ${why}`);
    }
    const { fetch: call = fetch } = options;
    const response = await call(`${base}/${encodeURIComponent(key)}`, {
      ...request,
      // Sends the session's cookie to an API on another origin too.
      credentials: 'include',
      // A sign-in page must not be mistaken for a save, or for a write that worked.
      redirect: 'manual',
    });
    const { ok, status, headers } = response;
    const answered = `${request.method} ${key} answered`;
    if (status === 401 || status === 403) {
      refused.add(user);
      throw namedError(NOT_ALLOWED, `${answered} ${status}`);
    }
    if (!ok && status !== expected) throw new Error(`${answered} ${status || 'with a redirect'}`);
    // Many servers label any text as HTML, so only the body can tell.
    const isPage =
      ok &&
      headers.get('Content-Type')?.includes('html') &&
      /^\s*</.test(await response.clone().text());
    if (isPage) throw new Error(`${answered} with a web page`);
    refused.delete(user);
    return response;
  }

  async function read(key: string): Promise<Version> {
    const response = await send(key, { method: 'GET', cache: 'no-store' }, 404);
    const version = response.ok
      ? { text: await response.text(), etag: etagOf(response) }
      : { text: null, etag: null };
    if (response.ok && !version.etag) throw new Error(`GET ${key} exposed no ETag`);
    versions.set(key, version);
    return version;
  }

  const isRefused = (key: string): boolean => refused.has(splitKey(key).storageKey);

  async function write(key: string, text: string, headers?: HeadersInit): Promise<boolean> {
    if (isRefused(key)) await read(key);
    const { size } = new Blob([text]);
    const keepalive = keptAliveBytes + size <= KEEPALIVE_BYTES;
    const bytes = keepalive ? size : 0;
    keptAliveBytes += bytes;
    const response = await send(
      key,
      { method: 'PUT', body: text, headers, keepalive },
      412,
    ).finally(() => (keptAliveBytes -= bytes));
    const etag = response.ok && etagOf(response);
    if (etag) versions.set(key, { text, etag });
    else versions.delete(key);
    return response.ok;
  }

  return identified(`HTTP ${base}`, {
    getItem: async (key: string) => (await read(key)).text,
    async setItem(key: string, text: string) {
      if (!(await write(key, text))) throw new Error(`PUT ${key} answered 412`);
    },
    async removeItem(key: string) {
      if (isRefused(key)) await read(key);
      await send(key, { method: 'DELETE' }, 404);
      versions.delete(key);
    },
    async update(key: string, change: (old: string | null) => string) {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        const known = !isRefused(key) && versions.get(key);
        const { text, etag } = known || (await read(key));
        const next = change(text);
        if (next === text && !known) return;
        if (await write(key, next, etag ? { 'If-Match': etag } : { 'If-None-Match': '*' })) return;
      }
      throw new Error(`${key} keeps changing`);
    },
  });
}
