/** IPP messages (RFC 8010). The `ipp` parser throws, loops or prints on odd input, so it gets only a checked copy. */
import { isRecord } from "../../lib/json.ts";

export type Attributes = Readonly<Record<string, unknown>>;

export interface IppReply {
  readonly status: number;
  readonly printer: Attributes;
  readonly jobs: readonly Attributes[];
}

export const MOST_FIELDS = 20_000;
export const MOST_NESTING = 16;
const HEADER_BYTES = 8;
const END = 0x03;
const KEPT_GROUPS = [0x02, 0x04];
const FIRST_VALUE_TAG = 0x10;
const BEGIN_COLLECTION = 0x34;
const END_COLLECTION = 0x37;
const TEXT = 0x41;
/** Integer, boolean, enum and range: the parser reads this many bytes, whatever the length field says. */
const SIZES = new Map([
  [0x21, 4],
  [0x22, 1],
  [0x23, 4],
  [0x33, 8],
]);
const WITH_LANGUAGE = [0x35, 0x36];
const STRINGS = [0x30, 0x41, 0x42, 0x44, 0x45, 0x46, 0x47, 0x48, 0x49];
/** Requires a hyphen, so that no attribute's name can be a property of every object, such as `constructor`. */
const NAME = /^[a-z]+-[a-z0-9-]+$/;
const NOTHING = Buffer.alloc(0);

export class Malformed extends Error {
  constructor() {
    super("its reply is not IPP");
  }
}

/** The bytes that the length field at this offset announces, if they are all there. The field is signed. */
function sized(bytes: Buffer, at: number): Buffer | undefined {
  const length = at + 2 <= bytes.length ? bytes.readInt16BE(at) : -1;
  return length >= 0 && at + 2 + length <= bytes.length ? bytes.subarray(at + 2, at + 2 + length) : undefined;
}

/** What the hub has no use for becomes an empty text, so that parallel lists stay in step. */
function simplified(tag: number, value: Buffer): [number, Buffer] {
  if (SIZES.get(tag) === value.length) return [tag, value];
  const language = WITH_LANGUAGE.includes(tag) && sized(value, 0);
  if (language) return [TEXT, sized(value, 2 + language.length) ?? NOTHING];
  return [TEXT, STRINGS.includes(tag) ? value : NOTHING];
}

/** Keeps the printer's and the jobs' attributes, without collections, dates or out-of-band values. */
function checkedCopy(bytes: Buffer): Buffer {
  // No field grows, and the end tag is copied too.
  const copy = Buffer.alloc(bytes.length);
  let written = bytes.copy(copy, 0, 0, HEADER_BYTES);
  let at = HEADER_BYTES;
  let depth = 0;
  let inKeptGroup = false;
  let inKeptAttribute = false;
  for (let fields = 0; fields < MOST_FIELDS; fields++) {
    const tag = bytes[at++];
    if (tag === undefined || (tag < FIRST_VALUE_TAG && depth > 0)) break;
    if (tag === END) return copy.subarray(0, copy.writeUInt8(END, written));
    if (tag < FIRST_VALUE_TAG) {
      inKeptGroup = KEPT_GROUPS.includes(tag);
      inKeptAttribute = false;
      if (inKeptGroup) written = copy.writeUInt8(tag, written);
      continue;
    }
    const name = sized(bytes, at);
    const value = name && sized(bytes, at + 2 + name.length);
    if (!name || !value) break;
    at += 4 + name.length + value.length;
    // A field with no name is one more value of the attribute before it.
    if (depth === 0 && name.length > 0) inKeptAttribute = inKeptGroup && NAME.test(name.toString("latin1"));
    if (depth === 0 && inKeptAttribute) {
      const [simpleTag, simpleValue] = simplified(tag, value);
      written = copy.writeUInt8(simpleTag, written);
      for (const part of [name, simpleValue]) {
        written = copy.writeUInt16BE(part.length, written);
        written += part.copy(copy, written);
      }
    }
    depth += Number(tag === BEGIN_COLLECTION) - Number(tag === END_COLLECTION);
    if (depth < 0 || depth > MOST_NESTING) break;
  }
  throw new Malformed();
}

const library = async () => (await import("ipp")).default;

export async function decodeIpp(bytes: Buffer): Promise<IppReply> {
  const copy = checkedCopy(bytes);
  const parsed: Attributes = { ...(await library()).parse(copy) };
  const groups = (name: string) => [parsed[name]].flat().filter(isRecord);
  return {
    status: copy.readUInt16BE(2),
    printer: Object.fromEntries(groups("printer-attributes-tag").flatMap((group) => Object.entries(group))),
    jobs: groups("job-attributes-tag"),
  };
}

export const encodeIpp = async (message: object): Promise<Buffer> => (await library()).serialize(message);
