import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../tooling/findProgram';
import { harnessPort } from '../servers';
import { VIEWPORT, type Engine } from './engine';

// This suite serves no harness, so its port is free.
const DRIVER_PORT = harnessPort;

/** One command of the WebDriver protocol. */
async function send(method: string, path: string, body?: object) {
  const url = `http://127.0.0.1:${DRIVER_PORT}${path}`;
  // A command that hung until the test timed out would leave the browser running.
  const signal = AbortSignal.timeout(40_000);
  const response = await fetch(url, { method, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. Resolves to what stops both. */
async function startDriver(): Promise<() => void> {
  const [xvfb, webDriver] = [findProgram('Xvfb'), findProgram('WebKitWebDriver')];
  if (!xvfb || !webDriver) {
    throw new Error('WebKit is not on PATH. On Debian: apt install webkit2gtk-driver xvfb');
  }
  const screen = spawn(xvfb, ['-displayfd', '1', '-screen', '0', '1600x1200x24'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [display] = await once(screen.stdout, 'data');
  const driver = spawn(webDriver, [`--port=${DRIVER_PORT}`], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  return () => [driver, screen].forEach((child) => child.kill());
}

async function openSession(stop: () => void): Promise<Engine> {
  await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
  const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const post = (path: string, body = {}) => send('POST', `${session}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', VIEWPORT);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => post('url', { url }),
    reload: () => post('refresh'),
    back: () => post('back'),
    async inAnotherTab(use) {
      const first = await send('GET', `${session}/window`);
      // After a tab is closed, WebKitGTK's driver hangs on a screenshot. A window has no such fault.
      const { handle } = await post('window/new', { type: 'window' });
      await post('window', { handle });
      await use();
      await send('DELETE', `${session}/window`);
      await post('window', { handle: first });
    },
    evaluate: (read, argument = '') =>
      post('execute/sync', { script: `return (${read})(...arguments)`, args: [argument] }),
    drag(path) {
      const [start, ...rest] = path.map((point) => ({ type: 'pointerMove', ...point }));
      const button = (type: string) => ({ type, button: 0 });
      return act('pointer', [start, button('pointerDown'), ...rest, button('pointerUp')]);
    },
    press: (value) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      ),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

export async function startWebKit(): Promise<Engine> {
  const stop = await startDriver();
  return openSession(stop).catch((error) => {
    stop();
    throw error;
  });
}
