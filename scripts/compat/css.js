/** The features that a stylesheet uses, by MDN's names. Each goes to `use(feature, options)`. */

import postcss from "postcss";
import parseSelectors from "postcss-selector-parser";
import parseValue from "postcss-value-parser";
import { children, descendants, known, lacking, lastPart } from "./support.js";

const PREFIXES = ["-webkit-", "-moz-"];
const VIEWPORTS = { d: "dynamic", l: "large", s: "small" };

/** Of the types with one name, the least deep: `color.rgb` is a function, `path.d` is not. */
const FUNCTIONS = new Map(
  descendants("css.types")
    .sort((one, other) => other.split(".").length - one.split(".").length)
    .map((feature) => [lastPart(feature), feature]),
);
FUNCTIONS.set("linear", "css.types.easing-function.linear-function");
FUNCTIONS.set("rect", "css.types.shape.rect");

function unitFeature(unit) {
  const viewport = VIEWPORTS[/^([dls])v(?:[whib]|min|max)$/.exec(unit)?.[1]];
  if (viewport) return `css.types.length.viewport_percentage_units_${viewport}`;
  return known(`css.types.length.${unit}`);
}

function readFunction({ value: name, nodes }, use) {
  const feature = name.startsWith("--") ? "css.types.dashed-function" : FUNCTIONS.get(name);
  if (!feature) return;
  use(feature);
  const words = nodes.filter(({ type }) => type === "word").map(({ value }) => value);
  if (words[0] === "from") use(known(`${feature}.relative_syntax`));
  if (words.includes("in")) use(known(`${feature}.interpolation_color_space`));
  if (name === "env") use(known(`${feature}.${words[0]}`));
  if (name === "attr" && nodes.length > 1) use(`${feature}.fallback`);
}

/** Any text that may hold a value, such as a string in a script. */
export function readFunctions(text, use) {
  parseValue(text).walk((node) => {
    if (node.type === "function") readFunction(node, use);
  });
}

function readValue(text, use) {
  readFunctions(text, use);
  parseValue(text).walk(({ type, value }) => {
    if (type !== "word") return;
    const number = parseValue.unit(value);
    use(number ? unitFeature(number.unit) : known(`css.types.global_keywords.${value}`));
  });
}

/** `prefixes` are those under which the same rule gives the property too. */
export function readDeclaration(property, value, use, prefixes = []) {
  readValue(value, use);
  const feature = known(`css.properties.${property}`);
  if (!feature) return;
  const nodes = parseValue(value).nodes;
  // A keyword that is too new answers for its property, so that the one keyword can be allowed.
  const sole = nodes.length === 1 && known(`${feature}.${nodes[0].value}`);
  if (!sole || lacking(sole, { prefixes }).length === 0) use(feature, { prefixes });
  // A shorthand's keywords are listed under its longhands.
  const owners = [
    feature,
    ...children("css.properties").filter((p) => p.startsWith(`${feature}-`)),
  ];
  for (const node of nodes) {
    if (node.value === "allow-discrete") {
      use("css.properties.transition-behavior");
    } else if (node.type === "word" && node.value !== "transparent") {
      use(known(...owners.map((owner) => `${owner}.${node.value}`)), { prefixes });
    } else if (node.type === "function") {
      use(known(`${feature}.${node.value}_function`, `${feature}.${node.value}`), { prefixes });
    } else if (property === "content" && node.value === "/") {
      use(`${feature}.alt_text`);
    }
  }
}

export function readSelectors(text, use, nested = false) {
  const selectors = parseSelectors().astSync(text);
  selectors.walkPseudos(({ value }) => use(known(`css.selectors.${value.replace(/^:+/, "")}`)));
  if (!nested) return;
  // Safari's first nesting took any selector but one that starts with an element's name.
  use("css.selectors.nesting", { whole: selectors.some(({ first }) => first.type === "tag") });
}

function readAtRule({ name, params }, use) {
  const feature = known(`css.at-rules.${name}`);
  if (!feature) return;
  use(feature);
  if (!["media", "container", "import"].includes(name)) return;
  parseValue(params).walk(({ type, value }) => {
    if (type === "string") return;
    if (value === "style") use("css.at-rules.container.style_queries_for_custom_properties");
    else use(known(`${feature}.${value}`, `${feature}.${value}_queries`));
  });
}

function isWithin({ parent }, test) {
  return Boolean(parent) && (test(parent) || isWithin(parent, test));
}

/** What an `@supports` guards is left out. `useAt(line)` gives the `use` for that line. */
export function readStylesheet(text, useAt) {
  postcss.parse(text).walk((node) => {
    if (isWithin(node, ({ name }) => name === "supports")) return;
    const use = useAt(node.source.start.line);
    if (node.type === "atrule") {
      readAtRule(node, use);
    } else if (node.type === "rule") {
      const nested = isWithin(node, ({ type }) => type === "rule");
      readSelectors(node.selector, use, nested);
    } else if (node.type === "decl") {
      const isGiven = (prefix) => node.parent.some(({ prop }) => prop === prefix + node.prop);
      readDeclaration(node.prop, node.value, use, PREFIXES.filter(isGiven));
    }
  });
}
