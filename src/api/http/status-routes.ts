import { z } from "zod";
import * as schemas from "../../operations/schemas.ts";
import { operation } from "./services.ts";

export const statusRoutes = [
  operation({
    method: "get",
    path: "/api/health",
    summary: "200 while commands are taken, else 503",
    open: true,
    answer: z.object({
      status: z.enum(["online", "offline"]),
      problem: z.string().nullable().describe("What is wrong, with its remedy. Commands may still be taken."),
      away: z.array(z.string()),
    }),
    handle({ hub, response }) {
      const { storage_problem, problems, connections } = hub.status();
      const away = connections.filter(({ connected }) => !connected).map(({ name }) => name);
      const told = problems.map(({ message, remedy }) => `${message} ${remedy}`);
      const problem = (storage_problem ? [storage_problem, ...told] : told).join("\n") || null;
      if (storage_problem) response.status(503);
      return { status: storage_problem ? "offline" : "online", problem, away } as const;
    },
  }),
  operation({
    method: "get",
    path: "/api/status",
    summary: "Each connection, the disk, and the ledger's head",
    answer: schemas.status,
    handle: ({ hub }) => hub.status(),
  }),
];
