// The HTTP adapter that the first release's manual gave hosts to copy. Their copies must keep working.
import type { PersistenceAdapter } from 'klondike-react';

interface Version {
  text: string | null;
  etag: string | null;
}

export function createHttpAdapter(baseUrl: string): PersistenceAdapter {
  // With the last version at hand a write is one request, which can outlive the page.
  const versions = new Map<string, Version>();

  async function send(key: string, request: RequestInit, expected?: number): Promise<Response> {
    const response = await fetch(`${baseUrl}/${encodeURIComponent(key)}`, request);
    if (response.ok || response.status === expected) return response;
    throw new Error(`${request.method} ${key} answered ${response.status}`);
  }

  async function read(key: string): Promise<Version> {
    const response = await send(key, { method: 'GET', cache: 'no-store' }, 404);
    const version = response.ok
      ? { text: await response.text(), etag: response.headers.get('ETag') }
      : { text: null, etag: null };
    versions.set(key, version);
    return version;
  }

  async function write(key: string, text: string, headers?: HeadersInit): Promise<boolean> {
    // Browsers allow 64 kB of keepalive requests at a time. Only a damaged save is larger.
    const keepalive = text.length < 20_000;
    const response = await send(key, { method: 'PUT', body: text, headers, keepalive }, 412);
    if (response.ok) versions.set(key, { text, etag: response.headers.get('ETag') });
    return response.ok;
  }

  return {
    getItem: async (key) => (await read(key)).text,
    setItem: (key, text) => write(key, text),
    removeItem: (key) => send(key, { method: 'DELETE' }, 404),
    async update(key, change) {
      let { text, etag } = versions.get(key) ?? (await read(key));
      for (let conflicts = 0; conflicts < 5; conflicts++) {
        const condition: HeadersInit = etag ? { 'If-Match': etag } : { 'If-None-Match': '*' };
        if (await write(key, change(text), condition)) return;
        ({ text, etag } = await read(key));
      }
      throw new Error(`${key} keeps changing`);
    },
  };
}
