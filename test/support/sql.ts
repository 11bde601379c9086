/** Finds SQL that is made of anything but literals and constants, by following each part to where it comes from. */
import { posix } from "node:path";
import { parseAst } from "vitest/node";

const RUNS_SQL = ["prepare", "exec", "pragma"];
const LOOKS_LIKE_SQL =
  /\b(SELECT|INSERT INTO|INSERT OR|DELETE FROM|UPDATE .* SET|(CREATE|DROP|ALTER) TABLE|WHERE|ORDER BY|PRAGMA)\b/;

const isFunction = ({ type }) => /^(ArrowFunctionExpression|Function(Declaration|Expression))$/.test(type);
const methodOf = (node) => (node.type === "CallExpression" ? node.callee.property?.name : undefined);

/** The node and all below it. Each is told its `parent` and its `file`. */
function nodesOf(node, file, parent, all = []) {
  all.push(Object.defineProperties(node, { parent: { value: parent }, file: { value: file } }));
  for (const child of Object.values(node).flat())
    if (child?.type && !child.parent) nodesOf(child, file, node, all);
  return all;
}

const above = (node, test) => node.parent && (test(node.parent) ? node.parent : above(node.parent, test));

/** The names that a pattern binds, or that a statement declares. */
function declaredBy(node) {
  if (!node || node.type === "Identifier") return node ? [node] : [];
  if (/Statement$/.test(node.type)) return [];
  const { declaration, declarations, specifiers, properties, elements, id, local, left, argument, value } =
    node;
  const parts = declaration ?? declarations ?? specifiers ?? properties ?? elements ?? id ?? local ?? left;
  return node.type === "ExportSpecifier" ? [] : [parts ?? argument ?? value].flat().flatMap(declaredBy);
}

/** `sources` has each file's text by its path. Gives how many `places` hold SQL, and the `faults` as path:line. */
export function examineSql(sources) {
  const parse = (file) => nodesOf(parseAst(sources[file], { lang: "ts" }), file);
  const files = new Map(
    Object.entries(sources)
      .filter(([file, text]) => /store\/|sqlite/.test(file + text) || LOOKS_LIKE_SQL.test(text))
      .map(([file]) => [file, parse(file)]),
  );
  const nodes = [...files.values()].flat();

  function bindingOf(name, scope) {
    if (!scope) return undefined;
    const heads = /^For/.test(scope.type)
      ? [scope.left ?? scope.init]
      : (scope.params ?? scope.param ?? scope.body);
    const found = [heads ?? []]
      .flat()
      .flatMap(declaredBy)
      .find((one) => one.name === name);
    if (!found) return bindingOf(name, scope.parent);
    if (found.parent.type !== "ImportSpecifier") return found;
    const from = posix.join(posix.dirname(found.file), found.parent.parent.source.value);
    if (!files.has(from) && sources[from]) files.set(from, parse(from));
    return bindingOf(found.parent.imported.name, files.get(from)?.[0]);
  }

  function usesOf(binding) {
    const aliases = nodes
      .filter(({ imported }) => imported?.name === binding.name)
      .map(({ local }) => local.name);
    return nodes.filter((node) => {
      const { type, name, parent } = node;
      if (type !== "Identifier" || node === binding || (name !== binding.name && !aliases.includes(name)))
        return false;
      const isKey =
        (parent.property === node || parent.key === node) && !parent.computed && !parent.shorthand;
      return !isKey && parent.type !== "ImportSpecifier" && bindingOf(name, parent) === binding;
    });
  }

  const isChanged = ({ parent }) =>
    parent.type === "MemberExpression" &&
    (/^(push|unshift|splice|fill)$/.test(parent.property.name) || parent.parent.left === parent);

  /** A parameter is fixed if all that is ever passed to it is. */
  function isPassedFixed(fn, index) {
    const name = fn.id ?? fn.parent.id;
    const uses = name ? usesOf(name) : [fn];
    return (
      uses.length > 0 &&
      uses.every((use) => {
        const { parent } = use;
        if (parent.callee === use)
          return parent.arguments
            .slice(0, index + 1)
            .every((one, at) => (at < index ? !one.argument : isFixed(one)));
        return methodOf(parent) === "map" && isFixed(parent.callee.object);
      })
    );
  }

  function isFixedName({ name, parent: scope }) {
    const binding = bindingOf(name, scope);
    if (!binding || usesOf(binding).some((use) => isChanged(use) || use.parent.operator?.match(/^[+|?&]*=$/)))
      return false;
    const { parent } = binding;
    if (parent.params?.includes(binding)) return isPassedFixed(parent, parent.params.indexOf(binding));
    if (parent.parent.kind !== "const") return false;
    return isFixed(parent.init ?? parent.parent.parent.right);
  }

  function returnsFixed(callee) {
    const binding = callee.name && bindingOf(callee.name, callee.parent);
    const fn = binding && binding.parent.id === binding ? (binding.parent.init ?? binding.parent) : callee;
    if (!isFunction(fn)) return false;
    if (fn.expression) return isFixed(fn.body);
    const returns = files
      .get(fn.file)
      .filter((one) => one.type === "ReturnStatement" && above(one, isFunction) === fn);
    return returns.every(({ argument }) => isFixed(argument));
  }

  function isFixedCall(node) {
    const { callee, arguments: given } = node;
    const method = methodOf(node);
    if (!method) return callee.name === "Number" || returnsFixed(callee);
    if (!isFixed(callee.object)) return false;
    if (method === "map") return returnsFixed(given[0]);
    return method === "join" ? given.every(isFixed) : method === "filter" || method === "slice";
  }

  const RULES = {
    Literal: () => true,
    Identifier: isFixedName,
    CallExpression: isFixedCall,
    TemplateLiteral: ({ expressions }) => expressions.every(isFixed),
    BinaryExpression: ({ left, right }) => isFixed(left) && isFixed(right),
    LogicalExpression: ({ operator, left, right }) => (operator === "&&" || isFixed(left)) && isFixed(right),
    ConditionalExpression: ({ consequent, alternate }) => isFixed(consequent) && isFixed(alternate),
    ArrayExpression: ({ elements }) => elements.every(isFixed),
    ObjectExpression: ({ properties }) => properties.every(({ value }) => isFixed(value)),
    MemberExpression: ({ object }) => isFixed(object),
    TSAsExpression: ({ expression }) => isFixed(expression),
    ParenthesizedExpression: ({ expression }) => isFixed(expression),
  };
  const verdicts = new Map();
  function isFixed(node) {
    // What rests on itself is not fixed.
    if (!verdicts.has(node)) verdicts.set(node, false).set(node, RULES[node?.type]?.(node) ?? false);
    return verdicts.get(node);
  }

  const hasDatabase = (file) => file.startsWith("store/") || sources[file].includes("better-sqlite3");
  const textOf = (node) =>
    (node.quasis?.map(({ value }) => value.raw) ?? [node.left?.value, node.right?.value]).join(" ");
  const places = nodes.flatMap((node) => {
    if (RUNS_SQL.includes(methodOf(node)) && hasDatabase(node.file) && !node.callee.object.regex)
      return node.arguments[0];
    return (node.quasis || node.operator === "+") && LOOKS_LIKE_SQL.test(textOf(node)) ? node : [];
  });
  const faults = places
    .filter((node) => !isFixed(node))
    .map(({ file, start }) => `${file}:${sources[file].slice(0, start).split("\n").length}`);
  return { places: places.length, faults: [...new Set(faults)] };
}
