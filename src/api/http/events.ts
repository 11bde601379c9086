import { z } from "zod";
import { Refusal } from "../../kernel/handle.ts";
import { route } from "./route.ts";
import { identify } from "./sign-in.ts";

const TYPES = ["receipt", "state", "removed", "approvals", "status"] as const;
const HEARTBEAT_MS = 20_000;
/** A reader that falls this far behind is cut off, and can reconnect. */
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;
const MAX_STREAMS = 50;

const streams = new Map<string, number>();

export const eventsRoute = route({
  method: "get",
  path: "/api/events",
  summary: `Server-sent events, for whatever you may read: ${TYPES.join(", ")}`,
  query: z.object({
    types: z
      .string()
      .transform((text) => text.split(","))
      .pipe(z.array(z.enum(TYPES)))
      .optional()
      .describe("Only these, separated by commas."),
  }),
  handle({ hub, who, query, request, response }) {
    const count = (change: number) => streams.set(who.id, (streams.get(who.id) ?? 0) + change);
    if ((streams.get(who.id) ?? 0) >= MAX_STREAMS)
      throw new Refusal("over_budget", `you have ${MAX_STREAMS} streams open`);
    count(1);

    function write(text: string): void {
      // A token can be revoked while its stream is open.
      if (response.writableLength > MAX_BACKLOG_BYTES || identify(hub, request) !== who) response.destroy();
      else response.write(text);
    }

    response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    write(": connected\n\n");
    const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
    const stop = hub.listen(who, ({ type, data }) => {
      if (!query.types || query.types.includes(type))
        write(`event: ${type}\ndata: ${JSON.stringify(data)}\n\n`);
    });
    response.once("close", () => {
      clearInterval(heartbeat);
      stop();
      count(-1);
    });
  },
});
