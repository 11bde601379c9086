/** Wyoming's framing: a line of JSON, then as many bytes of data and of payload as that line says. */
import { z } from "zod";
import { messageOf } from "../../lib/errors.ts";
import { check, decodePayload, parseJson } from "../../operations/requests.ts";

/** An event with a sentence in it takes a few hundred bytes. */
export const MAX_FRAME_BYTES = 64 * 1024;

export interface WyomingFrame {
  readonly type: string;
  readonly data: Readonly<Record<string, unknown>>;
}

const dataSchema = z.record(z.string(), z.unknown());
const length = z.int().min(0).max(MAX_FRAME_BYTES).nullish();
const headerSchema = z.object({
  type: z.string(),
  data: dataSchema.nullish(),
  data_length: length,
  payload_length: length,
});

function read<T>(bytes: Buffer, schema: z.ZodType<T>, what: string): T {
  try {
    return check(schema, parseJson(decodePayload(bytes)));
  } catch (error) {
    throw new Error(`its ${what} cannot be read: ${messageOf(error)}`);
  }
}

/** Throws at the first frame that is broken or too large. Payloads are dropped: the hub takes no audio. */
export async function* readFrames(chunks: AsyncIterable<Buffer>): AsyncGenerator<WyomingFrame> {
  let buffer = Buffer.alloc(0);
  let header: z.infer<typeof headerSchema> | undefined;
  for await (const chunk of chunks) {
    buffer = Buffer.concat([buffer, chunk]);
    while (true) {
      if (!header) {
        const end = buffer.indexOf("\n");
        if ((end < 0 ? buffer.length : end) > MAX_FRAME_BYTES)
          throw new Error(`its header is over ${MAX_FRAME_BYTES} bytes`);
        if (end < 0) break;
        header = read(buffer.subarray(0, end), headerSchema, "header");
        buffer = buffer.subarray(end + 1);
      }
      const [dataBytes, payloadBytes] = [header.data_length ?? 0, header.payload_length ?? 0];
      if (buffer.length < dataBytes + payloadBytes) break;
      const more = dataBytes > 0 ? read(buffer.subarray(0, dataBytes), dataSchema, "data") : {};
      const frame = { type: header.type, data: { ...header.data, ...more } };
      [header, buffer] = [undefined, buffer.subarray(dataBytes + payloadBytes)];
      yield frame;
    }
  }
}

export function writeFrame({ type, data }: WyomingFrame): Buffer {
  const bytes = Buffer.from(JSON.stringify(data));
  return Buffer.concat([Buffer.from(`${JSON.stringify({ type, data_length: bytes.length })}\n`), bytes]);
}
