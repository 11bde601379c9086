import { z } from "zod";
import type { Asking } from "./read.ts";

const TEMPLATE = "[{{ now().timestamp() }}, {{ states[id].last_reported.timestamp() }}]";
const timesSchema = z.tuple([z.number(), z.number()]);

/** When the entity's state was last written, changed or not. Both times are in seconds, by Home Assistant's clock. */
export async function lastReported({ session, id }: Asking) {
  const [now, at] = timesSchema.parse(
    await session.post("template", { template: TEMPLATE, variables: { id } }),
  );
  return { now, at };
}
