/** A group's page for a member: its name, a tab for each section, and the socket behind them. */

import { h, morph, required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { request } from "../shell/net/api.js";
import { Connection } from "../shell/net/connection.js";
import { meeting } from "./meeting/section.js";
import { members } from "./members.js";
import { settings } from "./settings.js";
import { standings } from "./standings/standings.js";

/** @typedef {import("./types.js").GroupDocument} GroupDocument */

/** In the order of their tabs. */
const SECTIONS = [meeting, members, standings, settings];

/**
 * @param {HTMLElement} main
 * @param {GroupDocument} first
 * @param {string} site
 * @returns {HTMLElement} The page's heading.
 */
export function openGroup(main, first, site) {
  /** @type {Connection | undefined} */
  let connection;
  /** @type {import("./types.js").Group} */
  const group = {
    doc: first,
    site,
    now: () => connection?.now() ?? Date.now(),
    request: (method, path = "", body) => request(method, `/groups/${first.id}${path}`, body),
  };
  const heading = h("h1", { tabindex: -1 });
  const tabs = h("nav", { class: "group-tabs", "aria-label": _("Group") });
  const trouble = h("p", { class: "group-trouble caution", role: "status" });
  const mounted = SECTIONS.map((section) => {
    const element = h("div", { class: `group-${section.id}`, "data-section": section.id });
    return { ...section, element, draw: section.mount(element, group) };
  });
  const followers = SECTIONS.flatMap((section) => section.follow?.(group) ?? []);
  const page = h(
    "div",
    { class: "group" },
    h("header", { class: "group-head" }, heading, tabs),
    mounted.map(({ element }) => element),
    trouble,
  );

  function draw() {
    const { doc } = group;
    const shown = mounted.filter((section) => section.shown?.(doc) ?? true);
    const asked = shown.find(({ id }) => `#${id}` === location.hash);
    const current = asked ?? shown.find((section) => section.opens?.(doc) ?? true) ?? shown[0];
    document.title = `${doc.name} · Tablée`;
    morph(heading, h("bdi", null, doc.name));
    morph(
      tabs,
      shown.map(({ id, title }) =>
        h("a", { key: id, href: `#${id}`, "aria-current": id === current.id && "page" }, title()),
      ),
    );
    for (const { id, element } of mounted) element.hidden = id !== current.id;
    current.draw(doc);
    for (const follow of followers) follow(doc);
  }

  /** @type {import("../shell/net/connection.js").Listener} */
  const listener = {
    document(doc) {
      group.doc = /** @type {any} */ (doc);
      draw();
    },
    status(status, reason) {
      document.body.dataset.connection = status;
      trouble.textContent =
        status === "lost" ? (reason ?? _("Connection lost. Reconnecting…")) : "";
      if (status !== "gone") return;
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      page.remove();
      required("#gone").hidden = false;
    },
  };

  main.prepend(page);
  draw();
  addEventListener("hashchange", draw);
  connection = new Connection(first.id, listener, "groups");
  return heading;
}
