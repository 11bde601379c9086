/** Why a device is as it is, as far as the asker may know. */

import type { Host } from "../../kernel/host.ts";
import { readableRoute } from "../../kernel/policy/visibility.ts";
import type { Cause } from "../../model/cause.ts";
import type { Route } from "../../model/device.ts";
import type { Receipt } from "../../model/receipt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, isAdult, mayRead, type Requester } from "../../model/roles.ts";
import type { Why } from "../../model/trace.ts";
import type { HistoryQueries, LastCommand } from "../history/index.ts";
import type { Changes } from "./changes.ts";
import type { Source } from "./expected.ts";
import { mayKnowOf, namedFor } from "./readers.ts";

export interface DeviceWhy extends LastCommand {
  readonly because: Cause;
  /** The command that brought the state about, if that is not the last one. */
  readonly origin: Why | null;
  /** No command brought it about. `at` is null if the hub was not looking. */
  readonly elsewhere: { readonly at: string | null } | null;
}

/** A watched call's receipt is kept for only a week, and another person's is not the asker's. */
function ifThere<T>(find: () => T): T | undefined {
  const found = orRefusal(find);
  return found instanceof Refusal ? undefined : found;
}

const isScriptOrScene = (route: Route | undefined) => route?.kind === "script" || route?.kind === "scene";

export function createWhy(host: Host, changes: Changes, history: HistoryQueries) {
  const { directory, authority, handle } = host;
  const receiptWith = (id: string | undefined) =>
    id ? ifThere(() => handle.receipt(FIRST_OWNER, id)) : undefined;

  /** The script or the scene that made the call, or that the hub was asked to start. */
  function throughOf(who: Requester, route: Route, receipt: Receipt): string | undefined {
    const started = directory.route((receiptWith(receipt.part_of) ?? receipt).device ?? "");
    const isBetween = started?.id !== route.id && isScriptOrScene(started);
    const name = receipt.through ?? (isBetween ? started?.name : undefined);
    const isKnown = isAdult(who) || directory.routes().some((one) => one.name === name && mayRead(who, one));
    return isKnown ? name : undefined;
  }

  function commandOf(who: Requester, route: Route, source: Source): Partial<Cause> {
    const thermostat = source.thermostat && namedFor(host, who, source.thermostat);
    if (thermostat)
      return { kind: "thermostat", by: thermostat, receipt: isAdult(who) ? source.receipt : undefined };
    if (!mayKnowOf(host, who, source.by))
      return { kind: "withheld", at: null, unsure: undefined, fault: undefined };
    const receipt = receiptWith(source.receipt);
    const name =
      receipt?.requested_by ?? (directory.route(source.by) ?? authority.requester(source.by))?.name;
    const asked = {
      by: { id: source.by, name: name ?? source.by },
      receipt: receipt && ifThere(() => handle.receipt(who, receipt.id).id),
    };
    if (receipt?.redacted) return asked;
    const { kind, entity: id } = source.trigger ?? {};
    const entity = id ? namedFor(host, who, id) : undefined;
    return {
      ...asked,
      goal: receipt?.goal ? { id: receipt.goal, ending: !!receipt.ending } : undefined,
      through: receipt && throughOf(who, route, receipt),
      trigger: kind && (entity || !id) ? { kind, entity } : undefined,
    };
  }

  function because(who: Requester, device: string): Cause {
    const route = readableRoute(directory, who, device);
    const { state = directory.value(device).state, change } = changes(route) ?? {};
    if (!change || change.kind === "first") return { kind: "unknown", state, at: null };
    const { kind, at = null, source, fault } = change;
    // The verifier knows how slow a device is, so its verdict says whether a late change was the answer.
    const late = change.unsure && receiptWith(source?.receipt);
    const isJudged = !!late && !isScriptOrScene(directory.route(late.device ?? ""));
    if (isJudged && late.state === "failed" && !fault) return { kind: "device", state, at };
    const unsure = isJudged && late.state === "verified" ? undefined : change.unsure;
    return { kind, state, at, unsure, fault, ...(source && commandOf(who, route, source)) };
  }

  function why(who: Requester, device: string): DeviceWhy {
    const [cause, last] = [because(who, device), history.lastCommand(who, device)];
    const { kind, at, receipt } = cause;
    const isUncalled = kind === "device" || kind === "returned" || kind === "unwatched";
    return {
      because: cause,
      ...last,
      origin:
        receipt && receipt !== last.cause?.receipt.id
          ? (ifThere(() => handle.trace(who, receipt)) ?? null)
          : null,
      elsewhere: isUncalled ? { at: kind === "unwatched" ? null : at } : null,
    };
  }

  return { because, why };
}
