import { z } from "zod";
import { FIRST_OWNER, type FullReport } from "../../kernel/handle.ts";
import { label } from "../requests.ts";
import * as schemas from "./care-schemas.ts";
import { type Call, route } from "./route.ts";
import { list } from "./schemas.ts";

async function reportOf({ hub, home, who }: Call<unknown, unknown>): Promise<FullReport> {
  const report = hub.report(who);
  const voice = await home?.voice();
  const around = hub.policy.review(FIRST_OWNER).around.map((one) => {
    if (!voice) return one;
    const others = one.ways.filter((way) => way !== "assist");
    return { ...one, ways: voice.isExposed(one.device) ? [...others, "assist" as const] : others };
  });
  return { ...report, around, local_voice: voice?.local ?? [] };
}

const leftIn = ({ installations }: Call<unknown, unknown>) => installations.flatMap(({ left }) => left());

async function setInstalled(call: Call<unknown, unknown>, installed: boolean) {
  call.hub.care.set(call.who, { installed });
  await Promise.all(call.installations.map(({ settle }) => settle()));
  const left = leftIn(call);
  if (left.length > 0) call.response.status(202);
  return { left };
}

export const careRoutes = [
  route({
    method: "get",
    path: "/api/report",
    summary: "The health report (owners and adults)",
    answer: schemas.report,
    handle: reportOf,
  }),
  route({
    method: "get",
    path: "/api/gaps",
    summary: "The times when the hub was not watching, oldest first",
    answer: list(schemas.gap),
    handle: ({ hub, who }) => hub.gaps(who),
  }),
  route({
    method: "get",
    path: "/api/watching",
    summary: "The pause, mending, witnesses and suggestions for more, and hushed devices (owners)",
    answer: schemas.overview,
    handle: (call) => ({ ...call.hub.care.overview(call.who), left: leftIn(call) }),
  }),
  route({
    method: "put",
    path: "/api/watching",
    summary: "Pause the hub, or say what is mended (owners)",
    body: z.strictObject({ paused: z.boolean().optional(), mending: schemas.mending.optional() }),
    handle: ({ hub, who, body }) => hub.care.set(who, body()),
  }),
  route({
    method: "put",
    path: "/api/devices/:id/witness",
    summary: "Tie a sensor to a device (owners)",
    body: z.strictObject({
      sensor: label,
      state: label.describe("The device's state while the test holds, such as on."),
      when: schemas.when,
      lag_s: z.number().min(0).max(120).default(5).describe("How long the sensor may take to follow."),
    }),
    handle: ({ hub, who, id, body }) => hub.care.tie(who, { device: id, ...body() }),
  }),
  route({
    method: "delete",
    path: "/api/devices/:id/witness",
    summary: "Untie it (owners)",
    handle: ({ hub, who, id }) => hub.care.untie(who, id),
  }),
  route({
    method: "put",
    path: "/api/devices/:id/hush",
    summary: "Raise no incident for a device: ever, for some hours, or for being offline (owners)",
    body: z.strictObject({
      mode: schemas.hushMode,
      hours: z
        .number()
        .positive()
        .max(24 * 366)
        .optional(),
    }),
    handle: ({ hub, who, id, body }) => hub.care.hush(who, id, body()),
  }),
  route({
    method: "delete",
    path: "/api/devices/:id/hush",
    summary: "Raise incidents for it again (owners)",
    handle: ({ hub, who, id }) => hub.care.unhush(who, id),
  }),
  route({
    method: "delete",
    path: "/api/installation",
    summary:
      "Take all that the hub installed out of Home Assistant, and keep it out (owners). 202 if some is left",
    answer: z.object({ left: schemas.left }),
    handle: (call) => setInstalled(call, false),
  }),
  route({
    method: "post",
    path: "/api/installation",
    summary: "Install it all again (owners). 202 if some is left",
    answer: z.object({ left: schemas.left }),
    handle: (call) => setInstalled(call, true),
  }),
];
