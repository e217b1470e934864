/** Lists what a folder's styles and scripts use, and a supported browser lacks. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ALLOWED } from "./allowed.js";
import { readStylesheet } from "./css.js";
import { readScripts } from "./scripts.js";
import { lacking } from "./support.js";

const [folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
const ending = (suffix) => paths.filter((path) => path.endsWith(suffix)).sort();
const faults = new Set();

function isAllowed(feature, path) {
  return ALLOWED.some(
    ({ features, only = "" }) =>
      path.endsWith(only) && features.some((allowed) => `${feature}.`.startsWith(`${allowed}.`)),
  );
}

function useAt(path, line) {
  return (feature, options) => {
    const browsers = feature ? lacking(feature, options) : [];
    if (browsers.length === 0 || isAllowed(feature, path)) return;
    faults.add(`${path}:${line}: ${feature} is not in ${browsers.join(", ")}`);
  };
}

for (const path of ending(".css")) {
  readStylesheet(readFileSync(path, "utf8"), (line) => useAt(path, line));
}
for (const path of ending(".svg")) {
  const text = readFileSync(path, "utf8");
  for (const { 1: styles, index } of text.matchAll(/<style[^>]*>(.*?)<\/style>/gs)) {
    const above = text.slice(0, index).split("\n").length - 1;
    readStylesheet(styles, (line) => useAt(path, above + line));
  }
}
readScripts(ending(".js"), useAt);

for (const fault of faults) console.log(fault);
if (faults.size > 0) {
  console.log("Do without, or if its absence is harmless, say why in scripts/compat/allowed.js.");
  process.exitCode = 1;
}
