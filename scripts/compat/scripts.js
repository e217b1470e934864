/** The features that scripts use, by MDN's names. TypeScript says what each object is. */

import ts from "typescript";
import { readDeclaration, readFunctions, readSelectors } from "./css.js";
import { children, descendants, known, lacking, lastPart } from "./support.js";

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};
const TAKES_A_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches", "required"];

/** Every member of every class, by its own name. */
const MEMBERS = new Map();
for (const member of ["javascript.builtins", "api"].flatMap(children).flatMap(children)) {
  MEMBERS.set(lastPart(member), [...(MEMBERS.get(lastPart(member)) ?? []), member]);
}

/** With only a name to go by, it is the best supported of the members that have it. */
function byName(name) {
  const members = MEMBERS.get(name) ?? [];
  return members.find((member) => lacking(member).length === 0) ?? members[0];
}

function globalFeature(name) {
  const homes = ["javascript.builtins", "api", "api.Window"];
  return known(...homes.map((home) => `${home}.${name}`));
}

/** `owner` is TypeScript's name for a class, such as `ReadonlySet` or `ObjectConstructor`. */
function memberFeature(owner, name) {
  const plain = owner.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, "");
  return known(
    `javascript.builtins.${plain}.${name}`,
    `javascript.builtins.Intl.${plain}.${name}`,
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `api.${owner}.${name.replace(/^on(.*)/, "$1_event")}`,
  );
}

function kebab(name) {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function textOf(node) {
  return node && ts.isStringLiteralLike(node) ? node.text : "";
}

/** The named fields of an object literal. */
function fieldsOf(node) {
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties
    .filter(({ name }) => name?.text)
    .map(({ name, initializer }) => [name.text, initializer]);
}

class Reader {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
  }

  builtIn(symbol) {
    return symbol?.declarations?.find((declaration) =>
      this.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
    );
  }

  member(receiver, name, isCalled) {
    const type = this.checker.getTypeAtLocation(receiver).getNonNullableType();
    const symbol = this.checker.getApparentType(type).getProperty(name);
    if (!symbol) return isCalled ? byName(name) : undefined;
    const { parent } = this.builtIn(symbol) ?? {};
    if (!parent) return undefined;
    // An interface has a name. Statics are in `declare var Name: {…}` or `namespace Name {…}`.
    const owner = ts.findAncestor(parent, (node) => node.name)?.name.text;
    if (!owner) return globalFeature(name);
    if (/^CSSStyle(Declaration|Properties)/.test(owner)) {
      return known(`css.properties.${kebab(name)}`, `api.CSSStyleDeclaration.${name}`);
    }
    // MDN lists a mixin's members under each class that has them.
    return (
      memberFeature(owner, name) ?? memberFeature(type.symbol?.name ?? "", name) ?? byName(name)
    );
  }

  /** The feature that an expression or a destructured name stands for, if any. */
  feature(node) {
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    if (ts.isPropertyAccessExpression(node)) {
      return this.member(node.expression, node.name.text, isCalled);
    }
    if (ts.isElementAccessExpression(node)) {
      return this.member(node.expression, textOf(node.argumentExpression), isCalled);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return this.member(node.parent, (node.propertyName ?? node.name).text ?? "", false);
    }
    if (ts.isIdentifier(node) && ![node.parent.name, node.parent.propertyName].includes(node)) {
      const symbol = this.checker.getSymbolAtLocation(node);
      if (!symbol?.declarations?.length || this.builtIn(symbol)) return globalFeature(node.text);
    }
    return undefined;
  }

  readCall({ expression, arguments: given = [] }, use) {
    const name = (expression.name ?? expression).text;
    const first = textOf(given[0]);
    if (name === "h") readElement(first, given[1], use);
    else if (name === "addEventListener") use(byName(`${first}_event`));
    else if (name === "setProperty") readDeclaration(first, textOf(given[1]), use);
    else if (TAKES_A_SELECTOR.includes(name)) readSelectors(first, use);

    const called = this.feature(expression);
    if (!called) return;
    for (const [option] of given.flatMap(fieldsOf)) {
      const spellings = [`options_${option}_parameter`, `${option}_option`];
      use(descendants(called).find((feature) => spellings.includes(lastPart(feature))));
    }
  }

  read(node, use) {
    use(this.feature(node));
    readSyntax(node, use);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) this.readCall(node, use);
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) readFunctions(node.text, use);
  }
}

/** A call of `h`, from `shell/dom.js`. */
function readElement(tag, attributes, use) {
  use(known(`html.elements.${tag}`));
  for (const [name, value] of fieldsOf(attributes)) {
    if (name.startsWith("on")) use(byName(`${name.slice(2)}_event`));
    else use(known(`html.elements.${tag}.${name}`, `html.global_attributes.${name}`));
    if (name !== "style") continue;
    for (const [property, text] of fieldsOf(value)) {
      readDeclaration(kebab(property), textOf(text), use);
    }
  }
}

/** The grammar that is newer than ES2023. */
function readSyntax(node, use) {
  if (ts.isImportAttributes(node)) use("javascript.statements.import.import_attributes");
  if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) {
    use("javascript.statements.using");
  }
  if (ts.isRegularExpressionLiteral(node)) {
    if (/\/\w*v\w*$/.test(node.text)) use("javascript.builtins.RegExp.unicodeSets");
    if (/(?<!\\)\(\?[ims-]+:/.test(node.text)) use("javascript.regular_expressions.modifier");
  }
}

/** `useAt(path, line)` gives the function that is told of each feature on that line. */
export function readScripts(paths, useAt) {
  const program = ts.createProgram(paths, OPTIONS);
  const reader = new Reader(program);
  for (const path of paths) {
    const file = program.getSourceFile(path);
    const visit = (node) => {
      const { line } = file.getLineAndCharacterOfPosition((node.name ?? node).getStart(file));
      reader.read(node, useAt(path, line + 1));
      node.forEachChild(visit);
    };
    file.forEachChild(visit);
  }
}
