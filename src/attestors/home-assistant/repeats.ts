/** A sensor that repeats its value fires no event. Only a template can read when it last reported. */
import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";
import type { Reports } from "../../model/ports.ts";

const IDS_PER_REQUEST = 500;

/** Ignores the writes that every entity gets as Home Assistant starts, since they are no report from the sensor. */
const TEMPLATE = `
  [{% for id in ids if states[id] and (states[id].last_reported - states[id].last_updated).total_seconds() > after_s -%}
    {{ [id, states[id].last_reported.isoformat()] | to_json }}{{ '' if loop.last else ',' }}
  {%- endfor %}]`;

const repeatsSchema = z.array(z.tuple([z.string(), z.iso.datetime({ offset: true })]));

export async function findRepeats(
  session: Session,
  sensors: readonly string[],
  after_s = 120,
): Promise<Parameters<Reports["repeated"]>[]> {
  const found = [];
  for (let from = 0; from < sensors.length; from += IDS_PER_REQUEST) {
    const variables = { ids: sensors.slice(from, from + IDS_PER_REQUEST), after_s };
    found.push(...repeatsSchema.parse(await session.post("template", { template: TEMPLATE, variables })));
  }
  return found.map(([id, at]) => [id, new Date(at).toISOString()]);
}
