import { z } from "zod";
import type { HttpCall } from "../../operations/operation.ts";
import * as schemas from "../../operations/schemas.ts";
import { type HttpServices, operation } from "./services.ts";

async function setInstalled(
  { hub, who, installations, response }: HttpCall & HttpServices,
  installed: boolean,
) {
  hub.policy.setInstalled(who, installed);
  await Promise.all(installations.map(({ settle }) => settle()));
  const left = installations.flatMap((one) => one.left());
  if (left.length > 0) response.status(202);
  return { left };
}

export const installationRoutes = [
  operation({
    method: "delete",
    path: "/api/installation",
    summary:
      "Take all that the hub installed out of Home Assistant, and keep it out (owners). 202 if some is left",
    answer: z.object({ left: schemas.left }),
    handle: (call) => setInstalled(call, false),
  }),
  operation({
    method: "post",
    path: "/api/installation",
    summary: "Install it all again (owners). 202 if some is left",
    answer: z.object({ left: schemas.left }),
    handle: (call) => setInstalled(call, true),
  }),
];
