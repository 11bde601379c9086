/** An address can open what it points to, by a login, a signature or a token in its path. */
import type { Value } from "./device.ts";

export const MASK = "***";

const PARTS = /^([a-z][a-z\d+.-]*:\/\/)(?:([^/]*)@)?([^/?#]*)(.*)$/is;
/** A title, or an id such as `spotify:album:4aawyAB9`. */
const NO_ADDRESS = /^[\p{L}\p{M}\d\s:'’.,&!()_-]*$/u;
const HOST = /^(?:[\p{L}\d._-]*|\[[\da-f:.]+\])(?::\d*)?$/iu;
/** A word, a track's number or an ending such as "mp3". */
const WORD = /^(?:\p{Lu}?\p{Ll}{1,15}\d?|\p{Lu}{1,4}\d?|\d{0,2}|m4[abpv]|m3u8?)$/u;
const MOST_WORDS = 12;

function isWorded(segment: string): boolean {
  const words = segment.split(/%20|[\s._+,'()-]/);
  return words.length <= MOST_WORDS && words.every((word) => WORD.test(word));
}

/** Keeps the scheme, the host, and those parts of the path that are made of words. */
export function maskUrl(url: string): string {
  if (NO_ADDRESS.test(url)) return url;
  const [, scheme = "", login, host = "", rest = url] = PARTS.exec(url) ?? [];
  const [path = "", query] = rest.split(/[?#]/);
  // A password with a slash in it looks like a host and a path.
  if (!HOST.test(host) || path.includes("@")) return scheme + MASK;
  const segments = path.split("/").map((segment) => (isWorded(segment) ? segment : MASK));
  const origin = `${scheme}${login === undefined ? "" : `${MASK}@`}${host}`;
  return `${origin}${segments.join("/")}${query === undefined ? "" : `?${MASK}`}`;
}

const WITH_LOGIN_OR_QUERY = /^(?:[a-z][a-z\d+.-]*:\/)?\/\S*[?@]/i;

/** A reading as others may see it. The hub itself needs the whole address, to know a clip again. */
export function withMaskedUrls(value: Value): Value {
  let masked = value;
  for (const key in value) {
    const shown = value[key];
    if (typeof shown === "string" && (key === "media_content_id" || WITH_LOGIN_OR_QUERY.test(shown)))
      masked = { ...masked, [key]: maskUrl(shown) };
  }
  return masked;
}
