import { z } from "zod";
import { ORIGINS } from "../../model/trust.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import type { Feature } from "../feature.ts";
import type { KeptTrust } from "./trust.ts";

interface Services {
  readonly trust: Pick<KeptTrust, "declare" | "clear">;
}

const operation = operationWith<Services>();

const operations = [
  operation({
    method: "put",
    path: "/api/devices/:id/trust",
    summary: "Declare how a device's states come about, or one attribute's. This outranks all else (owners)",
    body: z.strictObject({ origin: z.enum(ORIGINS), attribute: label.optional() }),
    handle: ({ trust, who, id, body }) => trust.declare(who, id, body().origin, body().attribute),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/trust",
    summary: "Take that back, and forget what the device was caught doing (owners)",
    handle: ({ trust, who, id }) => trust.clear(who, id),
  }),
];

export const startTrust = (services: Services): Feature => ({ operations: provide(services, operations) });
