/** Which of the kernel's parts hears of which event, and in which order. */
import { own } from "../lib/json.ts";
import type { Approval } from "../model/approval.ts";
import { requesterOf } from "../model/callers.ts";
import type { Change } from "../model/household.ts";
import type { Profiles } from "../model/profile.ts";
import type { Outcome } from "../model/receipt.ts";
import type { Requester } from "../model/roles.ts";
import type { Approvals } from "./commands/approvals.ts";
import type { CommandServices } from "./commands/attempt.ts";
import type { Dispatcher } from "./commands/dispatcher.ts";
import { meaningsOf } from "./devices/plan.ts";
import type { Authority } from "./policy/authority.ts";
import { endEditedGrants } from "./policy/rules.ts";
import type { createTrials } from "./policy/trials.ts";
import type { createDeviceQueries } from "./queries/devices.ts";
import type { createListeners } from "./queries/listeners.ts";
import type { createStatus } from "./queries/status.ts";
import type { Announcer } from "./receipts/announcer.ts";

interface Parts extends CommandServices {
  readonly profiles: Profiles;
  readonly authority: Authority;
  readonly announcer: Announcer;
  readonly approvals: Approvals;
  readonly dispatcher: Dispatcher;
  readonly listeners: ReturnType<typeof createListeners>;
  readonly devices: ReturnType<typeof createDeviceQueries>;
  readonly status: ReturnType<typeof createStatus>;
}

interface MoreParts extends Parts {
  readonly trials: ReturnType<typeof createTrials>;
  /** Describes a route anew, after a person's word on it has changed. */
  reconsider(route: string): void;
  pending(who: Requester): Approval[];
}

/** These hear of everything before any feature does. */
export function connectParts(parts: MoreParts): void {
  const { events, profiles, journal, authority, directory, recorder, witnesses, trials } = parts;
  const { announcer, approvals, dispatcher, listeners, devices } = parts;

  events.on("described", (route, before) => {
    recorder.described(route, before);
    if (before && before.identity !== route.identity) dispatcher.moved(route, before.identity);
    if (before) endEditedGrants(parts, route, before);
  });
  events.on("read", (route, reading, before) => {
    recorder.read(route, reading);
    witnesses.observe(route, reading, before);
    trials.observe(route, reading);
  });
  events.on("called", (route, { command, params, caller }) => {
    recorder.called(route, command);
    const profile = own(profiles, route.kind);
    const names = profile ? meaningsOf(profile, command) : [];
    dispatcher.calledElsewhere(
      route,
      names.map((name) => own(profile?.commands ?? {}, name)?.property),
    );
    events.emit("commanded", requesterOf(caller, authority.household()), route, { command, params });
  });
  events.on("removed", recorder.removed);
  events.on("forgotten", (route) => {
    recorder.forget(route);
    dispatcher.forget(route);
  });
  events.on("connectionChanged", recorder.connectionChanged);

  events.on("queueChanged", (route) => listeners.state(route, devices.stateOf));
  events.on("sending", trials.sending);
  events.on("flushed", announcer.flushed);
  events.on("receipt", (receipt) => {
    listeners.receipt(receipt, directory.route(receipt.device ?? ""));
    trials.heard(receipt);
  });

  // The hub sends nothing that it could not record.
  events.on("storageChanged", () => {
    const problem = journal.problem();
    if (!problem) return;
    const unsent: Outcome = {
      state: "refused",
      reason: "storage",
      detail: `the ledger cannot be written: ${problem}`,
    };
    approvals.release(() => unsent);
    dispatcher.abandon(unsent, { state: "uncertain", reason: "storage" });
  });

  function reconsiderDevice(change: Change): void {
    const [list, id] = "put" in change ? [change.put, change.item.id] : [change.drop, change.id];
    if (list === "tools") parts.reconsider(id);
    if (list !== "confirmations" && list !== "merges") return;
    parts.reconsider(id);
    const route = directory.route(id);
    if (!route) return;
    events.emit("reconsidered", route);
    directory.read(id, "query");
  }
  events.on("policyChanged", (changes) => changes.forEach(reconsiderDevice));
  events.on("policyChanged", approvals.reconsider);

  // However many approvals change in one commit, listeners hear of it once.
  let isNews = false;
  events.on("approvalsChanged", () => {
    if (isNews) return;
    isNews = true;
    journal.afterCommit(() => {
      isNews = false;
      listeners.approvals(parts.pending);
    });
  });
}

/** These hear after the features, so that what they tell includes the features' part. `resume` takes up interrupted commands. */
export function connectLast(parts: Parts, resume: () => void): void {
  const { events, witnesses, dispatcher, listeners, devices, status } = parts;
  const tellStatus = () => listeners.status(status.current());

  events.on("described", resume);
  events.on("read", (route, reading) => {
    dispatcher.observe(route, reading);
    devices.observe(route, reading);
    listeners.state(route, devices.stateOf);
  });
  events.on("removed", listeners.removed);
  events.on("sending", witnesses.commanded);
  events.on("connectionChanged", () => {
    resume();
    dispatcher.wakeAll();
  });
  for (const name of ["connectionChanged", "policyChanged", "storageChanged", "statusChanged"] as const)
    events.on(name, tellStatus);
}
