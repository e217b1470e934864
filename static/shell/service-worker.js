/**
 * Shows "your turn" notifications and opens their tables, and stands in for a page that cannot be
 * reached. It keeps the offline page and that page's files, and nothing else. The server gives it
 * at the site's root, so that its scope is the whole site.
 */

/** @typedef {{room: string, title: string, body: string}} Turn */

// The types of a worker and those of a page cannot be checked in one project.
const worker = /** @type {any} */ (self);

/** The server writes this above the script. @type {{edition: string, files: string[]}} */
const { edition, files } = worker.offline;
/** Several sites may share an origin, and so its caches. */
const OUR_CACHES = `${worker.registration.scope} `;
const CACHE = OUR_CACHES + edition;
const OFFLINE_PAGE = new URL("offline", worker.registration.scope).href;
/** What a proxy answers while the server behind it is down. */
const NO_SERVER = [502, 504];

async function keepOfflinePage() {
  const cache = await caches.open(CACHE);
  // Notifications must work even where there is no room to keep it.
  await cache.addAll([OFFLINE_PAGE, ...files]).catch(() => {});
  await worker.skipWaiting();
}

async function dropEarlierPages() {
  const names = await caches.keys();
  const earlier = names.filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/**
 * The network always comes first, so nothing that is kept can hide something newer.
 *
 * @param {Request} request
 * @param {string} standIn
 */
async function fetchOr(request, standIn) {
  const answer = await fetch(request).catch(() => null);
  if (answer && !NO_SERVER.includes(answer.status)) return answer;
  const kept = await caches.match(standIn, { cacheName: CACHE, ignoreVary: true });
  return kept ?? answer ?? Response.error();
}

/** @param {Turn} turn */
function show({ room, title, body }) {
  const { registration } = worker;
  return registration.showNotification(title, {
    body,
    tag: room,
    renotify: true,
    icon: new URL("favicon.ico", registration.scope).href,
    data: new URL(`r/${encodeURIComponent(room)}`, registration.scope).href,
  });
}

/** @param {string} url */
async function openTable(url) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((candidate) => candidate.url.split(/[?#]/)[0] === url);
  await (tab ? tab.focus() : worker.clients.openWindow(url));
}

/** @type {Record<string, (event: any) => Promise<unknown>>} */
const handlers = {
  install: keepOfflinePage,
  activate: dropEarlierPages,
  push: ({ data }) => show(data.json()),
  message: ({ data }) => show(data),
  notificationclick: ({ notification }) => {
    notification.close();
    return openTable(notification.data);
  },
};

for (const [type, handle] of Object.entries(handlers)) {
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(handle(event)));
}

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(fetchOr(request, OFFLINE_PAGE));
  else if (files.includes(new URL(request.url).pathname)) {
    event.respondWith(fetchOr(request, request.url));
  }
});
