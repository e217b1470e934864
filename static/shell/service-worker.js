/**
 * Shows "your turn" notifications and opens their tables. It handles no request and caches
 * nothing. The server gives it at the site's root, so that its scope is the whole site.
 */

/** @typedef {{room: string, title: string, body: string}} Turn */

// The types of a worker and those of a page cannot be checked in one project.
const worker = /** @type {any} */ (self);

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
  install: () => worker.skipWaiting(),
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
