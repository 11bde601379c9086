/** Follows the commands that the hub sends and the calls that it sees, to say which is behind a change. */

import { LRUCache } from "lru-cache";
import type { Host } from "../../kernel/host.ts";
import { deleteKeysStarting } from "../../lib/maps.ts";
import { requesterOf } from "../../model/callers.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";
import type { Call } from "../../model/ports.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import type { Monitor } from "../monitoring/index.ts";
import { createExpected, planOf } from "./expected.ts";
import { createScripts } from "./scripts.ts";
import { createThermostats } from "./thermostats.ts";

const REMEMBERED = 2000;

export function watchCommands(host: Host, calls: Monitor["calls"]) {
  const { clock, directory, authority, on } = host;
  const [expected, scripts, thermostats] = [
    createExpected(host),
    createScripts(host),
    createThermostats(clock),
  ];
  /** By device and requester, the trigger behind the latest command. */
  const triggers = new LRUCache<string, Pick<Requester, "trigger">>({ max: REMEMBERED });
  /** By device, the latest watched call that got a receipt. */
  const opened = new LRUCache<string, { run: string; receipt: string }>({ max: REMEMBERED });
  const keyOf = ({ identity }: Route, by: string) => `${identity} ${by}`;

  function called(route: Route, call: Call, asked: Asked = call, path: readonly string[] = []): void {
    const { id: by, trigger } = requesterOf(call.caller, authority.household());
    const { run, receipt } = opened.get(route.id) ?? {};
    const source = scripts.starterOf(route, call) ?? {
      by,
      trigger,
      receipt: run === call.run ? receipt : undefined,
    };
    expected.add(route, asked, source);
    thermostats.called(route, asked.command, source);
    if (route.kind === "scene" && !route.contents) scripts.started(route, source);
    if (route.contents?.type !== "group") return;
    // A group in a bridge or a radio passes a call on unseen. Its toggle goes by its own state.
    const meant = planOf(host, route, asked) ?? asked;
    for (const member of route.contents.members.flatMap((id) => directory.route(id) ?? []))
      if (!path.includes(member.id)) called(member, call, meant, [...path, route.id]);
  }

  /** An attempt is on disk, and so is told, before it is sent. */
  function onReceipt(receipt: Receipt): void {
    const { id, device, requester_id: by, watched, state, members, resolved, step_of, goal } = receipt;
    const route =
      state === "started" && !watched && !members && (step_of || !goal) && directory.route(device ?? "");
    if (!route) return;
    const source = { by, receipt: step_of ?? id, ...triggers.get(keyOf(route, by)) };
    expected.add(route, resolved ?? receipt, source);
    if (route.kind === "script" || route.kind === "scene") scripts.started(route, source);
  }

  calls.on("opened", ({ run }, { id, device }) => opened.set(device ?? "", { run, receipt: id }));
  on("called", (route, call) => calls.isWatching() && called(route, call));
  on("commanded", ({ id, trigger }, route) => triggers.set(keyOf(route, id), { trigger }));
  on("receipt", onReceipt);
  on("step", onReceipt);
  on("read", (route, { value }, before) => thermostats.observe(route, value, before?.value));
  on("forgotten", (route) => {
    expected.forget(route);
    opened.delete(route.id);
    deleteKeysStarting(triggers, keyOf(route, ""));
  });

  return {
    sceneBehind: scripts.sceneBehind,
    expected(route: Route, value: Value, before: Value | undefined) {
      const found = expected.take(route, value, before);
      if (found) thermostats.changed(route, value, found.source);
      return found;
    },
  };
}
