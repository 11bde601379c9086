import { z } from "zod";
import { Refusal } from "../../kernel/handle.ts";
import { label } from "../requests.ts";
import { commaList, route } from "./route.ts";

const TYPES = ["receipt", "state", "removed", "approvals", "incidents", "redacted", "status"] as const;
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
    types: commaList(z.enum(TYPES), TYPES.length).optional().describe("Only these, separated by commas."),
    devices: commaList(label, 200).optional().describe("State events only for these."),
  }),
  handle({ hub, identifier, who, query, request, response }) {
    const count = (change: number) => streams.set(who.id, (streams.get(who.id) ?? 0) + change);
    if ((streams.get(who.id) ?? 0) >= MAX_STREAMS)
      throw new Refusal("over_budget", `you have ${MAX_STREAMS} streams open`);
    count(1);

    function write(text: string): void {
      if (response.writableLength > MAX_BACKLOG_BYTES || !identifier.isStill(request, who))
        response.destroy();
      else response.write(text);
    }

    response.writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    write(": connected\n\n");
    const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS);
    const stop = hub.listen(who, ({ type, data }) => {
      if (type === "state" && query.devices && !query.devices.includes(data.device)) return;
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
