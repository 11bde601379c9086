import { z } from "zod";
import { messageOf } from "../../errors.ts";
import { assertOwner, Refusal } from "../../kernel/handle.ts";
import { label } from "../requests.ts";
import { route } from "./route.ts";
import { announcement, list } from "./schemas.ts";

const named = z.object({ device: z.string(), name: z.string() });

const overview = z.object({
  found: list(
    named.extend({
      ...announcement.shape,
      kind: z.string(),
      pin: z.string(),
      standing: z.enum(["new", "confirmed", "ignored"]),
      state: z.string(),
    }),
  ),
  merges: list(named.extend({ into: named, by: z.enum(["registry", "owner"]) })),
  echoes: list(named.extend({ echoes: z.boolean(), readable: z.boolean() })),
});

export const networkRoutes = [
  route({
    method: "get",
    path: "/api/network",
    summary:
      "What was found on the network, what is merged, and which echoes can be switched (owners and adults)",
    answer: overview,
    handle: ({ hub, who }) => hub.network.overview(who),
  }),
  route({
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
  route({
    method: "delete",
    path: "/api/network/:id",
    summary:
      "Forget a device, and that it was confirmed or ignored. If it announces itself, it is new (owners)",
    handle({ hub, finder, who, id }) {
      assertOwner(who);
      hub.network.unconfirm(who, id);
      finder.forget(id);
    },
  }),
  route({
    method: "put",
    path: "/api/devices/:id/confirmation",
    summary: "Confirm a device that was found on the network, or ignore it (owners and adults)",
    body: z.strictObject({
      confirmed: z.boolean(),
      pin: label
        .optional()
        .describe("The pin that you saw. If another host has the device now, it is refused."),
    }),
    handle: ({ hub, who, id, body }) => hub.network.confirm(who, id, body()),
  }),
  route({
    method: "delete",
    path: "/api/devices/:id/confirmation",
    summary: "Take either back (owners and adults)",
    handle: ({ hub, who, id }) => hub.network.unconfirm(who, id),
  }),
  route({
    method: "put",
    path: "/api/devices/:id/merge",
    summary: "Say that it is the same device as another (owners)",
    body: z.strictObject({ into: label }),
    handle: ({ hub, who, id, body }) => hub.network.merge(who, id, body().into),
  }),
  route({
    method: "delete",
    path: "/api/devices/:id/merge",
    summary: "Take that back (owners)",
    handle: ({ hub, who, id }) => hub.network.unmerge(who, id),
  }),
  route({
    method: "put",
    path: "/api/devices/:id/echo",
    summary: "Turn Zigbee2MQTT's optimistic echo off for a device, or on again (owners)",
    body: z.strictObject({ echoes: z.boolean() }),
    handle: ({ hub, who, id, body }) => hub.network.setEcho(who, id, body().echoes),
  }),
];
