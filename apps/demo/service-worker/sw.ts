// Keeps the site for playing offline. A new version takes over as soon as it is stored, so that the
// next load gets it, and an older version's files stay for as long as a tab may ask for them.
// It uses one cache and opens no other, since other apps may share the origin or live beneath it.
import { cacheNames, clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const { registration, clients } = self;
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

/** Every page is index.html with a query. Any other path beneath it is somebody else's. */
function isOurPage(url: string): boolean {
  const path = url.replace(/[?#].*/, '');
  return path === registration.scope || path === `${registration.scope}index.html`;
}

/** Drops older versions' files, if the page that this version has just served is the only one. */
async function tidy(event: FetchEvent): Promise<void> {
  // By the time that the new page exists, the one that it replaces has gone.
  await clients.get(event.resultingClientId);
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.every(({ id, url }) => id === event.resultingClientId || !isOurPage(url));
  // The next version's files go into the same cache.
  const isNewest = !registration.installing && !registration.waiting;
  if (isAlone && isNewest) await precache.activate(event);
}

/** The server has only the newest version's files. */
async function olderFile({ request }: { request: Request }): Promise<Response> {
  const kept = await caches.match(request, { cacheName: cacheNames.precache, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener('install', (event) => {
  void precache.install(event);
  void self.skipWaiting();
});

// The first visit can go offline too, without a reload.
clientsClaim();

// This must come before the routes, since a listener that responds is the last to hear.
self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && isOurPage(url)) event.waitUntil(tidy(event));
});

registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/(?:)/], cleanURLs: false }),
);
registerRoute(
  ({ url, request }) =>
    url.href.startsWith(`${registration.scope}assets/`) && request.mode !== 'navigate',
  olderFile,
);
