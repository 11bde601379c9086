import { z } from "zod";
import { route } from "./route.ts";
import * as schemas from "./schemas.ts";

export const statusRoutes = [
  route({
    method: "get",
    path: "/api/health",
    summary: "200 while commands are taken, else 503",
    open: true,
    answer: z.object({
      status: z.enum(["online", "offline"]),
      problem: z.string().nullable(),
      away: z.array(z.string()),
    }),
    handle({ hub, response }) {
      const { storage_problem: problem, connections } = hub.status();
      const away = connections.filter(({ connected }) => !connected).map(({ name }) => name);
      if (problem) response.status(503);
      return { status: problem ? ("offline" as const) : ("online" as const), problem, away };
    },
  }),
  route({
    method: "get",
    path: "/api/status",
    summary: "Each connection, the disk, and the ledger's head",
    answer: schemas.status,
    handle: ({ hub }) => hub.status(),
  }),
];
