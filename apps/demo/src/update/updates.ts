// Registers the service worker, and follows whether it holds a newer version than this page.
import { useSyncExternalStore } from 'react';

/** `checking` is the first look after the page has loaded. With `ready`, a reload updates it. */
type UpdateStatus = 'checking' | 'none' | 'ready';

const CHECK_EVERY_MS = 60 * 60 * 1000;
/** The first look holds up a link that this version cannot read, so a slow network ends it. */
const FIRST_CHECK_MS = 10_000;

const listeners = new Set<() => void>();
let status: UpdateStatus = 'none';

function setStatus(next: UpdateStatus): void {
  if (status === 'ready') return;
  status = next;
  for (const listener of listeners) listener();
}

/** Resolves when the server has nothing newer, or what it has is in charge or has failed. */
async function check(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Offline is an ordinary state for this site, and the next check tries again.
  await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  while (next && next.state !== 'activated' && next.state !== 'redundant') {
    await new Promise((changed) => next.addEventListener('statechange', changed, { once: true }));
  }
}

export async function watchForUpdates(): Promise<void> {
  // Browsers offer service workers only to secure pages.
  if (!('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  const script = new URL('sw.js', location.href).href;
  // An app further up the path may have a worker that covers this page too.
  const ours = (worker?: ServiceWorker | null): ServiceWorker | undefined =>
    worker?.scriptURL === script ? worker : undefined;

  let own = ours(workers.controller);
  workers.addEventListener('controllerchange', () => {
    own ??= ours(workers.controller);
    if (own !== ours(workers.controller)) setStatus('ready');
  });

  if (own) {
    setStatus('checking');
    setTimeout(() => setStatus('none'), FIRST_CHECK_MS);
    void check().finally(() => setStatus('none'));
  } else {
    // A forced reload goes past the worker, which is still this page's version.
    own = ours((await workers.getRegistration())?.active);
    await workers.register(script);
  }

  // The browser itself looks only when a page loads, and a tab can stay open for weeks.
  function checkIfSeen(): void {
    if (!document.hidden) void check();
  }
  document.addEventListener('visibilitychange', checkIfSeen);
  addEventListener('online', checkIfSeen);
  setInterval(checkIfSeen, CHECK_EVERY_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useUpdateStatus = (): UpdateStatus => useSyncExternalStore(subscribe, () => status);
