/** XML from and for devices. What comes in is untrusted. */
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { isRecord, own } from "../../lib/json.ts";

const MOST_NESTING = 32;
const MOST_TAGS = 20_000;
/** No device needs a longer tag, and attributes are the costliest part to validate. */
const MAX_TAG_CHARS = 2048;
const MAX_LABEL_CHARS = 100;

/** A comment, a CDATA section, or else a tag, which is captured. Each ends at the end of the text at the latest. */
const MARKUP = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|(<(?:[^>"']|"[^"]*"?|'[^']*'?)*)/gs;

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const ESCAPES = new Map(Object.entries(ENTITIES).map(([name, character]) => [character, `&${name};`]));

export const escapeXml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => ESCAPES.get(character) ?? "");

/** Only XML's own entities, and only once, so no text can grow. */
const unescapeXml = (text: string): string =>
  text.replace(/&(?:([a-z]{2,4})|#(\d{1,7}|x[\da-fA-F]{1,6}));/g, (whole, name?: string, digits?: string) => {
    if (name) return own(ENTITIES, name) ?? whole;
    const code = Number(`0${digits}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });

const ignore = () => {};
const parser = new XMLParser({
  parseTagValue: false,
  removeNSPrefix: true,
  ignoreDeclaration: true,
  ignorePiTags: true,
  maxNestedTags: MOST_NESTING,
  entityDecoder: {
    decode: unescapeXml,
    setExternalEntities: ignore,
    addInputEntities: ignore,
    reset: ignore,
    setXmlVersion: ignore,
  },
});

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le");
  const text = bytes.toString();
  // What a device declares is less reliable than whether its bytes are UTF-8.
  const isLatin = text.includes("\ufffd") && /encoding=.(iso-8859-1|windows-1252)/i.test(text.slice(0, 100));
  return isLatin ? bytes.toString("latin1") : text;
}

/** Whether the document is safe to parse: it declares no entities, and will not take long. */
function isSafe(text: string): boolean {
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) return false;
  let tags = 0;
  for (const [, tag = ""] of text.matchAll(MARKUP)) {
    // Markup inside a tag could be read one way here and another way by the parser.
    if (tag.startsWith("<!") || tag.includes("<", 1)) return false;
    if (tag.length > MAX_TAG_CHARS || ++tags > MOST_TAGS) return false;
  }
  return true;
}

/** The document without namespace prefixes, or nothing if it is not complete, well-formed and within the limits. */
export function parseXml(given: Buffer | string): unknown {
  // Firmware pads replies with NULs. Trimming also drops a byte order mark.
  const text = (typeof given === "string" ? given : decode(given)).replaceAll("\0", "").trim();
  try {
    // A bare ampersand, in a name or a URL, is too common to refuse.
    if (isSafe(text) && XMLValidator.validate(text.replaceAll("&", "_")) === true) return parser.parse(text);
  } catch {
    // Nested too deeply, or an element is named like a part of Object.
  }
  return undefined;
}

/** Every element at this path. */
export const all = (node: unknown, ...path: string[]): unknown[] =>
  path.reduce<unknown[]>(
    (nodes, name) => nodes.flatMap((one): unknown => (isRecord(one) ? (own(one, name) ?? []) : [])),
    [node],
  );

/** The text of the first element at this path, or an empty string. */
export function textOf(node: unknown, ...path: string[]): string {
  const [found] = all(node, ...path);
  return typeof found === "string" ? found.trim() : "";
}

/** A device's words, fit to show on one line. */
export function displayText(text: string): string {
  const plain = text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "");
  return [...plain.trim().slice(0, 2 * MAX_LABEL_CHARS)].slice(0, MAX_LABEL_CHARS).join("").trim();
}
