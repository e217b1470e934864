/** What the oldest supported browsers can do, according to MDN. */

import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** `templates/base.html` names the same versions, and `css/site.css` tells them from older ones. */
export const OLDEST = { safari: "16.5", safari_ios: "16.5", firefox: "121", chrome: "120" };

/** MDN's entry for a name such as `css.types.color.light-dark`, if it has one. */
export function entry(feature) {
  const child = (parent, key) => (parent && Object.hasOwn(parent, key) ? parent[key] : undefined);
  return feature.split(".").reduce(child, mdn);
}

/** The first of these names that MDN knows. */
export function known(...features) {
  return features.find((feature) => entry(feature)?.__compat);
}

/** The names of the entries just under one. */
export function children(feature) {
  return Object.keys(entry(feature) ?? {})
    .filter((key) => key !== "__compat")
    .map((key) => `${feature}.${key}`);
}

export function descendants(feature) {
  return children(feature).flatMap((child) => [child, ...descendants(child)]);
}

export function lastPart(feature) {
  return feature.slice(feature.lastIndexOf(".") + 1);
}

function reached(version, oldest) {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
}

/**
 * The browsers that lack a feature, each with the version that has it. `prefixes` are those under
 * which it is written too. A partial implementation will do, unless the `whole` is needed.
 */
export function lacking(feature, { prefixes = [], whole = false } = {}) {
  const { support } = entry(feature).__compat;
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const ways = [support[browser]]
      .flat()
      .filter((way) => way.version_added && !way.flags && !way.alternative_name)
      .filter((way) => !way.prefix || prefixes.includes(way.prefix))
      .filter((way) => !(whole && way.partial_implementation))
      .filter((way) => !reached(way.version_removed, oldest));
    if (ways.some((way) => reached(way.version_added, oldest))) return [];
    const since = ways.at(-1)?.version_added;
    return [`${mdn.browsers[browser].name} ${since ? `before ${since}` : "at all"}`];
  });
}
