/** Makes a valid value from a JSON Schema, and from that one spoilt value for each place and each kind of bad input. */

/** No answer and no row holds this, unless it came with `SQL`. */
export const MARK = "Zq";
export const SQL = `${MARK}' OR ''='' OR "a"*; DROP TABLE entries; --\\%_`;
export const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

const TEXTS = {
  "a NUL": `${MARK}\0z`,
  "half a character": `${MARK}\ud800`,
  SQL,
  "a name that every object has": "constructor",
  "a long text": "long ".repeat(1000).trim(),
};
const DEEP = { "deep nesting": JSON.parse(nested(500)) };

/** What no route may take, and the words that name the cause where no field is named. */
export const CAUSES = {
  "a NUL": /NUL|control characters|not .*JSON/,
  "half a character": /half a character|control characters|UTF-8/,
  "deep nesting": /nested over \d+ deep/,
  "too many bytes": /over \d+ bytes|Too Large/,
  "Latin-1": /not UTF-8/,
};

function badFor({ type, enum: choices }, valid) {
  if (type === "array") return { SQL, ...DEEP, "a long list": Array(2001).fill(valid[0]) };
  if (type === "number" || type === "integer") return { SQL, ...DEEP, "a huge number": 1e308 };
  return choices || type === "object" || type === "boolean" ? { SQL, ...DEEP } : { ...TEXTS, ...DEEP };
}

/** The hub may dial these, so they are spoilt only after a loopback address. */
const isAddress = (key) => /address|url|host/.test(key);
const branchesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.filter(({ type }) => type !== "null");

/** `known` has values that the hub knows, by the name of their field. Only what is required is filled in. */
export function validFor(schema, known, key = "") {
  const { type, properties, required = [], items, minimum, exclusiveMinimum } = schema;
  if (branchesOf(schema)) return validFor(branchesOf(schema)[0], known, key);
  if (type === "object")
    return Object.fromEntries(required.map((name) => [name, validFor(properties[name], known, name)]));
  if (type === "array") return [validFor(items, known, key)];
  if (schema.const ?? schema.enum) return schema.const ?? schema.enum[0];
  if (type === "boolean") return true;
  if (type === "number" || type === "integer") return Math.max(1, minimum ?? exclusiveMinimum ?? 1);
  if (schema.format === "date-time") return new Date().toISOString();
  return known[key] ?? known[key.replace(/s$/, "")] ?? (isAddress(key) ? known.url : "plain");
}

const fits = ({ required = [], properties }, value) =>
  required.every((key) => key in Object(value) && (properties[key].const ?? value[key]) === value[key]);

/** Each has the `path` to a place, the `kind` of its `bad` value, and `put`, which gives the whole with a value there. */
export function* spoil(schema, valid, known, path = []) {
  const key = path.at(-1) ?? "";
  function* within(part, value, name, wrap) {
    for (const one of spoil(
      part,
      value ?? validFor(part, known, name),
      known,
      name === key ? path : [...path, name],
    ))
      yield { ...one, put: (bad) => wrap(one.put(bad)) };
  }

  if (branchesOf(schema)) {
    for (const branch of branchesOf(schema))
      yield* spoil(branch, fits(branch, valid) ? valid : validFor(branch, known, key), known, path);
    return;
  }
  const put = (bad) => (isAddress(key) && typeof bad === "string" ? `${valid}/${bad}` : bad);
  for (const [kind, bad] of Object.entries(badFor(schema, valid))) yield { path, kind, bad, put };

  if (schema.items) yield* within(schema.items, valid[0], key, (item) => [item]);
  for (const [name, part] of Object.entries(schema.properties ?? {}))
    yield* within(part, valid[name], name, (value) => ({ ...valid, [name]: value }));
  if (schema.additionalProperties) {
    const [[name, value] = ["0", "plain"]] = Object.entries(valid);
    yield* within(schema.additionalProperties, value, name, (bad) => ({ [name]: bad }));
    for (const [kind, bad] of Object.entries(TEXTS))
      yield { path: [...path, "a key"], kind, bad, put: (text) => ({ [text]: value }) };
  }
}

/** Bytes in place of the whole of a payload, of which the largest are just over `limit`. */
export const spoilWhole = (valid, limit = 64 * 1024) =>
  Object.entries({
    SQL,
    "a NUL": TEXTS["a NUL"],
    "deep nesting": nested(30_000),
    "too many bytes": Buffer.alloc(limit + 1, "x"),
    "Latin-1": Buffer.from(JSON.stringify(valid).replace(/(?="[^"]*$|}$)/, "é"), "latin1"),
  }).map(([kind, bad]) => ({ path: [], kind, bad }));
