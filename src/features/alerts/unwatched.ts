/** A call to an important device gets no receipt during a pause, or if the hub stops first. It is followed here (P14). */

import type { TrustedHost } from "../../kernel/host.ts";
import { requesterOf } from "../../model/callers.ts";
import { isKnown } from "../../model/device.ts";
import { originOf } from "../../model/origin.ts";
import type { Asked } from "../../model/plan.ts";
import { askedOf, type Miss } from "./failure.ts";
import type { State } from "./state.ts";
import type { Wanted } from "./wanted.ts";

/** No watched call takes this much longer than its profile allows. */
const STALE_MS = 600_000;

export interface Awaited extends Pick<Miss, "device" | "name" | "by"> {
  readonly asked: Asked;
  readonly property?: string;
  /** When it should have been done, in steady time. */
  readonly due: number;
  /** Why no receipt will come. */
  unwatched?: "paused" | "restart";
}

interface Needs {
  readonly state: State;
  readonly wanted: Wanted;
  isPaused(): boolean;
  changed(isUrgent: boolean): void;
  missed(miss: Miss): void;
}

export function followUnwatched(host: TrustedHost, { state, wanted, isPaused, changed, missed }: Needs) {
  const { clock, directory, authority, translator, on } = host;
  for (const call of state.awaited) call.unwatched = "restart";

  /** A call that repeats an open failure is not worth a write of its own. */
  const isNews = ({ device, asked }: Pick<Awaited, "device" | "asked">) =>
    !state.failures.some((one) => one.device === device && one.asked?.command === asked.command);

  function drop(isPicked: (call: Awaited) => boolean): void {
    const picked = state.awaited.filter(isPicked);
    if (picked.length === 0) return;
    state.awaited = state.awaited.filter((call) => !isPicked(call));
    changed(picked.some(isNews));
  }

  on("called", (route, { command, params, caller }) => {
    if (!directory.isImportant(route) || route.contents) return;
    const plan = wanted.planOf(route, { command, params: host.withoutSecrets(params) });
    if (!plan?.property) return;
    const { id: device, name } = route;
    const [asked, { property }] = [{ command: plan.command, params: plan.params }, plan];
    drop((call) => call.device === device && call.property === property);
    // Silence says nothing about a device that is there already, or whose state only echoes.
    const reports = route.grade && originOf(route, "state") !== "assumed";
    if (!reports || plan.wanted.length === 0 || wanted.shows(route, asked, directory.value(device))) return;
    const [by, due] = [
      requesterOf(caller, authority.household()).name,
      clock.steady() + plan.withinMs + plan.fadeMs,
    ];
    state.awaited.push({
      device,
      name,
      by,
      asked,
      property,
      due,
      unwatched: isPaused() ? "paused" : undefined,
    });
    changed(isNews({ device, asked }));
  });

  on("sending", ({ id }, { property }) =>
    drop((call) => !!call.unwatched && call.device === id && call.property === property),
  );

  on("read", (route, { value, basis }, before) => {
    const isDone = ({ device, asked }: Awaited) =>
      device === route.id && wanted.shows(route, asked, value, before?.value);
    if (basis !== "stale") drop(isDone);
  });

  on("receipt", (receipt) => {
    const isFor = ({ device, asked, unwatched }: Awaited) =>
      !unwatched && device === receipt.device && asked.command === askedOf(receipt).command;
    if (!receipt.watched || !receipt.final || receipt.reason === "newer_command") return;
    if (receipt.reason !== "paused") return drop(isFor);
    for (const call of state.awaited.filter(isFor)) call.unwatched = "paused";
    changed(true);
  });

  function missOf({ device, name, by, asked, unwatched }: Awaited): Miss {
    const { state: shown } = directory.value(device);
    const outcome =
      unwatched === "restart"
        ? { state: "uncertain", reason: "restart" }
        : { state: "failed", reason: isKnown({ state: shown }) ? "wrong_state" : "offline" };
    const message = translator.outcome({ ...outcome, evidence: { value: { state: shown } } }, name);
    return { device, name, by, asked, receipt: null, reason: outcome.reason, message, onlyIfImportant: true };
  }

  /** Gives up on those that are overdue, and says when the next one is. */
  return function review(): number {
    const now = clock.steady();
    const overdue = state.awaited.filter(({ unwatched, due }) => unwatched && due <= now);
    drop((call) => overdue.includes(call) || call.due + STALE_MS < now);
    for (const call of overdue) missed(missOf(call));
    return Math.min(...state.awaited.flatMap(({ unwatched, due }) => (unwatched ? due : [])));
  };
}
