/** The system's notifications: shown by an open tab, or pushed by the server to a closed one. */

import { _ } from "../i18n.js";
import { Refusal, request, root } from "../net/api.js";
import { wants, wish } from "./wishes.js";

const SCOPE = `${root}/`;
const PUSH_PATIENCE = 20_000;
/** With the time that it takes to read and answer the browser's question. */
const PERMISSION_PATIENCE = 120_000;

/** @typedef {{pushManager: PushManager, applicationServerKey: BufferSource}} Prepared */

/** @type {Prepared | null} */
let prepared = null;

/** Whether this is an iPhone's or an iPad's browser, which leaves push to home-screen apps. */
export function needsInstalling() {
  const inBrowser = "standalone" in navigator && !navigator.standalone;
  return isSecureContext && inBrowser && !("PushManager" in window);
}

/** @returns {string | null} Why there can be no notification here. */
export function obstacle() {
  if (!isSecureContext) {
    return _("Browsers allow notifications only over HTTPS, and this site is on plain HTTP.");
  }
  if (needsInstalling()) {
    return _("On an iPhone or iPad, notifications need this site on the Home Screen.");
  }
  if (!("Notification" in window && "serviceWorker" in navigator)) {
    return _("This browser does not offer notifications.");
  }
  if (Notification.permission === "denied") {
    return _("Notifications are blocked for this site. Allow them in the browser’s settings.");
  }
  return null;
}

export function isNotifying() {
  return wants("notification") && !obstacle() && Notification.permission === "granted";
}

export function isPushing() {
  return isNotifying() && wants("push");
}

/** Phones show a notification only through a service worker, even for an open tab. */
async function worker() {
  await navigator.serviceWorker.register(`${root}/service-worker.js`, { scope: SCOPE });
  return navigator.serviceWorker.ready;
}

/** @param {boolean} wanted */
export async function setNotifying(wanted) {
  if (!wanted) {
    wish("notification", false);
    await setPushing(false);
  } else if ((await Notification.requestPermission()) === "granted") {
    await worker();
    wish("notification", true);
  }
}

/**
 * @param {string} room
 * @param {string} title
 * @param {string} body
 */
export function notify(room, title, body) {
  if (!isNotifying()) return;
  worker()
    .then(({ active }) => active?.postMessage({ room, title, body }))
    .catch(console.warn);
}

/** @param {string} room */
export function dismiss(room) {
  if (!isNotifying()) return;
  worker()
    .then((registration) => registration.getNotifications({ tag: room }))
    .then((shown) => {
      for (const notification of shown) notification.close();
    })
    .catch(console.warn);
}

/** @param {string} base64url */
function bytesOf(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/**
 * A browser that cannot reach its push service may never answer.
 *
 * @param {Promise<unknown>} work
 */
function inTime(work, patience = PUSH_PATIENCE) {
  return Promise.race([work, new Promise((_resolve, reject) => setTimeout(reject, patience))]);
}

/** @returns {Promise<Prepared>} */
async function prepare() {
  const [{ pushManager }, { key }] = await Promise.all([worker(), request("GET", "/push/key")]);
  const applicationServerKey = bytesOf(key);
  const former = await pushManager.getSubscription();
  // A server with a new database has a new key.
  const formerKey = new Uint8Array(former?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (String(formerKey) !== String(applicationServerKey)) await former?.unsubscribe();
  prepared = { pushManager, applicationServerKey };
  return prepared;
}

/**
 * Safari subscribes only during a tap, so all that must be waited for is done before it. If that
 * fails, the tap tries again and says what is wrong.
 */
export async function preparePush() {
  if (isNotifying()) await inTime(prepare()).catch(() => {});
}

/** Whether one tap could turn push on here. If so, all is then ready for that tap. */
export async function readyToPush() {
  if (obstacle() || !("PushManager" in window)) return false;
  return inTime(prepare()).then(Boolean, () => false);
}

async function subscribe() {
  const { pushManager, applicationServerKey } = prepared ?? (await prepare());
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await request("POST", "/push/subscribe", subscription.toJSON());
}

async function unsubscribe() {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // Failing this, the server learns it from the push service.
  await request("POST", "/push/unsubscribe", { endpoint: subscription.endpoint }).catch(() => {});
}

/** @param {boolean} wanted */
export async function setPushing(wanted) {
  if (!wanted) {
    wish("push", false);
    return unsubscribe();
  }
  // Subscribing asks for the permission, if the browser has yet to give it.
  const asks = Notification.permission === "default";
  await inTime(subscribe(), asks ? PERMISSION_PATIENCE : PUSH_PATIENCE).catch((error) => {
    if (error instanceof Refusal) throw error;
    if (Notification.permission !== "granted") {
      throw new Refusal("not_allowed", _("The browser was not allowed to show notifications."));
    }
    throw new Refusal("no_push", _("This browser’s push service is turned off or out of reach."));
  });
  wish("notification", true);
  wish("push", true);
}

/** The subscription, the guest and their language may each have changed since the last visit. */
export function renewPush() {
  if (isPushing()) subscribe().catch(console.warn);
}
