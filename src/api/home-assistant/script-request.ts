/** From a call of the script, written as Home Assistant's own actions are, to a request. It is checked as any other is. */
import { z } from "zod";
import { fitted } from "../../kernel/devices/plan.ts";
import { isRecord, type Json, own, type Params, pick } from "../../lib/json.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { label, readRequest } from "../../operations/requests.ts";
import { booleanIn, paramsOf } from "./script-params.ts";
import { type Action, type House, reachedBy } from "./script-target.ts";
import { timingOf } from "./script-timing.ts";

const record = z.custom<Params>(isRecord);
const anything = z.custom<Json>().default(null);

/** The script that an earlier version installed sends less, until it has been brought up to date. */
export const callSchema = z.object({
  target: anything,
  command: anything,
  params: anything,
  goal: record.default({}),
  called_at: z.number().default(0),
  time_zone: z.string().default("UTC"),
  waited: z.number().nonnegative().default(0),
  /** The entities that someone changed while the script waited for the hub. */
  changed: z.array(z.string()).default([]),
});

function actionIn(given: Json | undefined): Action {
  const [, domain, command] =
    /^(?:(\w+)\.)?(\w+)$/.exec(typeof given === "string" ? given.trim().toLowerCase() : "") ?? [];
  if (!command) throw new Refusal("bad_request", "command must be an action's name, such as light.turn_on");
  return { domain: domain === "homeassistant" ? undefined : domain, command };
}

function mappingIn(given: Json | undefined): Params {
  if (isRecord(given)) return given;
  if (given) throw new Refusal("bad_request", "params must be a mapping");
  return {};
}

/** The kernel fits the parameters to each of several devices, but is strict with a single one. */
function askedOf({ directory, profiles }: House, to: string | string[], command: string, given: Params) {
  const routes = [to].flat().flatMap((id) => directory.route(id) ?? []);
  const ofRoutes = routes.flatMap(({ kind }) => own(profiles, kind) ?? []);
  const values = routes.map(({ id }) => directory.value(id));
  // Home Assistant's helper for a date and a time takes them together or apart.
  const { date, time, ...rest } = given;
  const isApart =
    typeof date === "string" &&
    typeof time === "string" &&
    values.every((one) => one.has_date && one.has_time);
  const written = isApart ? { datetime: `${date} ${time}`, ...rest } : given;
  // An old-style group has no profile.
  const params = paramsOf(ofRoutes.length > 0 ? ofRoutes : Object.values(profiles), command, written);
  const [value] = values;
  return typeof to === "string" && value
    ? fitted(ofRoutes[0], { command, params }, value)
    : { command, params };
}

export function requestFor(
  house: House,
  requester: Requester,
  id: string,
  call: z.infer<typeof callSchema>,
): Request {
  const target: Params = Object(call.target);
  const read = (device: string | undefined, body: object) =>
    readRequest(requester, device, Buffer.from(JSON.stringify(body)));

  /** A bare action, or a mapping that is written as a call of the script is. */
  function endingOf(to: string | string[], given: Json) {
    const {
      action,
      command = action,
      data,
      params = data,
      ...flat
    } = isRecord(given) ? given : { command: given };
    return askedOf(house, to, actionIn(command).command, { ...flat, ...mappingIn(params) });
  }

  let to: string | string[] = [];
  const request = orRefusal(() => {
    const action = actionIn(call.command);
    to = reachedBy(house, requester, action, target, []);
    const left = call.changed.length > 0 ? reachedBy(house, requester, action, target, call.changed) : to;
    if (left.length === 0 && to.length > 0)
      throw new Refusal("conflict", "someone changed it while the hub was away");
    to = left;

    // The editor leaves an option that was ticked and not filled in empty.
    const isEmpty = (one: Json | undefined) => !one || (isRecord(one) && Object.keys(one).length === 0);
    const { then, hold, ...times } = pick(
      call.goal,
      (key) => !["within", "then", "hold"].includes(key) || !isEmpty(call.goal[key]),
    );
    const body = {
      id,
      ...askedOf(house, to, action.command, mappingIn(call.params)),
      ...timingOf(times, call),
      ...(then && { then: endingOf(to, then) }),
      hold: (hold && booleanIn(hold)) || undefined,
    };
    return typeof to === "string" ? read(to, body) : read(undefined, { ...body, target: { devices: to } });
  });
  if (!(request instanceof Refusal)) return request;
  const command = label.safeParse(call.command).data?.split(".").at(-1) ?? "";
  return { requester, id, to: label.safeParse(to).data ?? {}, command, params: {}, malformed: request };
}
