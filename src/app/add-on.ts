/** What the hub does only as an add-on. */
import { createServer, type Server } from "node:net";
import type { Logger } from "pino";
import { type McpOffer, mcpOffer } from "../api/home-assistant/mcp-offer.ts";
import type { Feature } from "../features/feature.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Address } from "../links/listen.ts";
import { openPort } from "../links/optional-port.ts";
import type { Problems } from "../model/problems.ts";
import type { FeatureContext } from "./feature.ts";

/** The Supervisor picks the port for ingress, so programs get a second one, which stays as the options have it. */
export function openApiPort(server: Server, { host, port }: Address, problems: Problems, log: Logger) {
  const second = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    server.emit("connection", socket),
  );
  return openPort(second, "http", {
    ...{ host, ports: [port], problems },
    problem: { code: "http_port", subject: "http" },
    opened: (_, url) => log.info(`Programs reach the API at ${url}`),
  });
}

export function offerMcp({ admin, host }: Kernel, { supervisor, home, folder }: FeatureContext): Feature {
  if (!supervisor || !home) return {};
  const saved = host.stateOf<McpOffer>("mcp-offer");
  // A backup does not hold the Supervisor's list of offers.
  if (folder.mark.isRestored) saved.write({ ...saved.read(), url: undefined });
  return {
    async listening({ httpUrl }) {
      const url = `http://${supervisor.hostname}:${new URL(httpUrl).port}/mcp`;
      home.keep(mcpOffer({ hub: admin, discovery: supervisor.discovery, saved, url }));
      return {};
    },
  };
}
