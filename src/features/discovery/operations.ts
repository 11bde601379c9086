import { z } from "zod";
import { assertOwner } from "../../kernel/policy/access.ts";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import { list } from "../../operations/schemas.ts";
import type { Feature } from "../feature.ts";
import { type Network, overviewSchema } from "./network.ts";

interface Services {
  readonly network: Network;
  /** It lists devices and unlists them, and cannot command any. */
  readonly finder: { add(address: string): Promise<string[]>; forget(id: string): void; stop(): unknown };
}

const operation = operationWith<Services>();

const operations = [
  operation({
    method: "get",
    path: "/api/network",
    summary:
      "What was found on the network, what is merged, and which echoes can be switched (owners and adults)",
    answer: overviewSchema,
    handle: ({ network, who }) => network.overview(who),
  }),
  operation({
    method: "post",
    path: "/api/network",
    summary: "List what answers at an address. It still needs confirming (owners)",
    body: z.strictObject({ address: z.string().trim().pipe(label) }),
    answer: z.object({ devices: list(z.string()) }),
    async handle({ finder, who, body }) {
      assertOwner(who);
      const devices = await finder.add(body().address).catch((error) => {
        throw new Refusal("bad_request", messageOf(error));
      });
      return { devices };
    },
  }),
  operation({
    method: "delete",
    path: "/api/network/:id",
    summary:
      "Forget a device, and that it was confirmed or ignored. If it announces itself, it is new (owners)",
    handle({ network, finder, who, id }) {
      assertOwner(who);
      network.unconfirm(who, id);
      finder.forget(id);
    },
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/confirmation",
    summary: "Confirm a device that was found on the network, or ignore it (owners and adults)",
    body: z.strictObject({
      confirmed: z.boolean(),
      pin: label
        .optional()
        .describe("The pin that you saw. If another host has the device now, it is refused."),
    }),
    handle: ({ network, who, id, body }) => network.confirm(who, id, body()),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/confirmation",
    summary: "Take either back (owners and adults)",
    handle: ({ network, who, id }) => network.unconfirm(who, id),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/merge",
    summary: "Say that it is the same device as another (owners)",
    body: z.strictObject({ into: label }),
    handle: ({ network, who, id, body }) => network.merge(who, id, body().into),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/merge",
    summary: "Take that back (owners)",
    handle: ({ network, who, id }) => network.unmerge(who, id),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/echo",
    summary: "Turn Zigbee2MQTT's optimistic echo off for a device, or on again (owners)",
    body: z.strictObject({ echoes: z.boolean() }),
    handle: ({ network, who, id, body }) => network.setEcho(who, id, body().echoes),
  }),
];

export const startDiscovery = (services: Services): Feature => ({
  operations: provide(services, operations),
  stop: services.finder.stop,
});
