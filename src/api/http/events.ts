import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { commaList, label } from "../../operations/requests.ts";
import { createEventFeeds } from "./event-feeds.ts";
import { operation } from "./services.ts";

const TYPES = [
  "receipt",
  "state",
  "removed",
  "approvals",
  "incidents",
  "run",
  "goals",
  "weekly_report",
  "redacted",
  "status",
] as const;

export function createEventsRoute(hub: Handle) {
  const open = createEventFeeds(hub);
  return operation({
    method: "get",
    path: "/api/events",
    summary: `Server-sent events, for whatever you may read: ${TYPES.join(", ")}`,
    query: z.object({
      types: commaList(z.enum(TYPES), TYPES.length).optional().describe("Only these, separated by commas."),
      devices: commaList(label, 200).optional().describe("State events only for these."),
    }),
    handle({ isStill, who, query, response }) {
      const devices = query.devices && new Set(query.devices);
      open(who, {
        response,
        wants: ({ type, device }) =>
          (query.types?.includes(type) ?? true) && (device === undefined || (devices?.has(device) ?? true)),
        isAllowed: isStill,
      });
    },
  });
}
