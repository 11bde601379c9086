/** Why a device did not get to a state, from the automations that can bring it there. */

import { project } from "../../kernel/devices/wanted.ts";
import type { Host } from "../../kernel/host.ts";
import { readableRoute } from "../../kernel/policy/visibility.ts";
import type { Trace } from "../../links/traces.ts";
import type { Finding, WhyNot } from "../../model/cause.ts";
import { finding } from "../../model/cause-schemas.ts";
import { isOffline, type Route } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";
import { FIRST_OWNER, isAdult, type Requester } from "../../model/roles.ts";
import type { HistoryQueries } from "../history/index.ts";
import type { Automations } from "./automations.ts";
import { planOf } from "./expected.ts";
import { effectsOn } from "./reach.ts";
import { namedFor } from "./readers.ts";
import { excludes, names, routeWith, type Step, stepsOf } from "./steps.ts";
import { type Stop, stopOf, wasEntered } from "./stops.ts";

const MOST_AUTOMATIONS = 20;
/** As many as Home Assistant keeps by default. */
const RUNS_READ = 5;
const SCRIPTS_DEEP = 5;
const RECEIPTS_READ = 50;
/** The two clocks may differ by this much, for a receipt to be that of a step. */
const SKEW_MS = 60_000;
const AT_REST = ["off", "closed", "docked"];
const ORDER: readonly string[] = finding.shape.verdict.options;

/** A step that commands the device, and whether it can bring about the state. */
interface Hit extends Step {
  readonly isWanted: boolean;
  readonly script?: string;
}

type Found = Stop & { readonly script?: string; readonly sentAt?: string };

export function createWhyNot(host: Host, automations: Automations, history: HistoryQueries) {
  const { directory } = host;

  function createInquiry(who: Requester, device: Route, state: string | undefined) {
    const scripts = directory.routes().filter(({ kind }) => kind === "script");
    /** The device, and the groups, wrappers and scenes that lead to it. */
    const ways = directory
      .routes()
      .filter((one) => one.kind !== "script" || one.id === device.id)
      .filter(({ id }) => effectsOn(directory, device, [{ route: id }]).length > 0);

    function canBring({ command, params = {} }: Partial<Asked>): boolean {
      const plan = command && command !== "toggle" && planOf(host, device, { command, params });
      if (!state || !plan) return true;
      const brought = project({ state: "off" }, plan.wanted).state;
      if (!plan.wanted.some(({ key }) => key === "state")) return state === "on" || plan.via.length > 0;
      return brought === state || state === (AT_REST.includes(brought) ? "off" : "on");
    }

    async function hitsIn(steps: readonly Step[], path: readonly string[] = []): Promise<Hit[]> {
      const hits: Hit[] = [];
      for (const step of steps.filter((one) => !excludes(one, device))) {
        const { command, params } = step;
        const given = ways
          .filter((one) => names(step, one))
          .map(({ id }) => ({ route: id, command, params }));
        const effects = effectsOn(directory, device, given);
        if (effects.length > 0) hits.push({ ...step, isWanted: effects.some(canBring) });
        if (command === "turn_off" || path.length >= SCRIPTS_DEEP) continue;
        for (const { id } of scripts.filter((one) => !path.includes(one.id) && names(step, one))) {
          const inner = await hitsIn(await automations.stepsOf(id).catch(() => []), [...path, id]);
          if (inner.length > 0)
            hits.push({ ...step, script: id, isWanted: inner.some((one) => one.isWanted) });
        }
      }
      return hits;
    }

    /** Undefined for a run that was about something else, such as switching the device off again. */
    async function judge(run: Trace, depth = 0): Promise<Found | undefined> {
      const hits = await hitsIn(stepsOf(run.config ?? {}));
      const [wanted, others] = [hits.filter((one) => one.isWanted), hits.filter((one) => !one.isWanted)];
      const hit = wanted.find(({ path }) => wasEntered(run, path));
      const { error, child_id: child, timestamp } = (hit && run.trace[hit.path]?.at(-1)) ?? {};
      if (hit?.script && child && depth < SCRIPTS_DEEP) {
        const inner = await automations.traceOf("script", child.item_id, child.run_id).catch(() => undefined);
        const found = inner && (await judge(inner, depth + 1));
        if (inner) return found && (found.sentAt ? found : { script: hit.script, ...found });
      }
      if (hit)
        return error ? { verdict: "error", path: hit.path, error } : { verdict: "sent", sentAt: timestamp };
      const stop = stopOf(
        run,
        wanted.map(({ path }) => path),
      );
      const didOtherwise =
        stop.verdict === "other_branch" && others.some(({ path }) => wasEntered(run, path));
      return didOtherwise || stop.condition?.kind === "trigger" || wanted.length === 0 ? undefined : stop;
    }

    /** What came of the command that an automation gave at that time. */
    function outcomeOf(requester: string, sentAt: string): Pick<Finding, "verdict" | "outcome"> {
      const offBy = (at = "") => Math.abs(Date.parse(at) - Date.parse(sentAt));
      const members = device.contents?.type === "group" ? device.contents.members : [];
      const receipts = [device.id, ...members, ...(device.wraps ?? [])].flatMap((id) =>
        history
          .receipts(FIRST_OWNER, { device: id, requester, recent: true, limit: RECEIPTS_READ })
          .filter((one) => offBy(one.history[0]?.at) < SKEW_MS && canBring(one.resolved ?? one))
          .sort((a, b) => offBy(a.history[0]?.at) - offBy(b.history[0]?.at))
          .slice(0, 1),
      );
      const receipt = receipts.find((one) => one.state !== "verified") ?? receipts[0];
      if (!receipt?.final) return { verdict: "sent" };
      const { id, state, reason, attention } = receipt;
      const isLost = state !== "verified" && (state !== "uncertain" || attention);
      const verdict = isLost ? "lost" : state === "verified" ? "done" : "sent";
      return { verdict, outcome: { state, reason, receipt: isAdult(who) ? id : undefined } };
    }

    /** A condition on anything that the asker may not read could tell where someone is, even by its kind. */
    function conditionFor({ kind, entities: ids }: NonNullable<Stop["condition"]>): Finding["condition"] {
      const entities = [...new Set(ids)].map((id) => namedFor(host, who, routeWith(directory, id)?.id ?? id));
      const isPlain = isAdult(who) || ids.length > 0 || kind === "time" || kind === "sun";
      return isPlain && entities.every((one) => !!one) ? { kind, entities } : undefined;
    }

    async function findingOf({ id }: Route): Promise<Omit<Finding, "automation">> {
      const value = directory.value(id);
      const last =
        typeof value.last_triggered === "string" ? new Date(value.last_triggered).toISOString() : null;
      if (value.state === "off") return { verdict: "switched_off", at: null };
      if (isOffline(value)) return { verdict: "broken", at: null };
      if (value.id === undefined) return { verdict: "no_trace", at: last };
      for (const { item_id, run_id } of (await automations.runsOf(String(value.id))).slice(0, RUNS_READ)) {
        const run = await automations.traceOf("automation", item_id, run_id);
        const found = await judge(run);
        if (!found) continue;
        const { condition, script, sentAt, ...stop } = found;
        return {
          ...{
            ...stop,
            ...(sentAt && outcomeOf(id, sentAt)),
            at: new Date(run.timestamp.start).toISOString(),
          },
          ...{
            condition: condition && conditionFor(condition),
            script: script ? namedFor(host, who, script) : undefined,
          },
        };
      }
      return { verdict: last ? "not_triggered" : "never_triggered", at: last };
    }

    return { hitsIn, findingOf };
  }

  /** Without a `state`, every automation that commands the device counts. */
  return async (who: Requester, id: string, state?: string): Promise<WhyNot> => {
    const device = readableRoute(directory, who, id);
    const none = (incomplete: WhyNot["incomplete"]) => ({ automations: [], incomplete });
    // What automations did is history, which only adults read, and a satellite in their place.
    if (!isAdult(who) && who.role !== "satellite") return none("withheld");
    if (!automations.isConnected()) return none("away");
    if (!automations.mayAsk(who.id)) return none("busy");

    const { hitsIn, findingOf } = createInquiry(who, device, state);
    const all = directory
      .routes()
      .filter((one) => one.kind === "automation" && !directory.value(one.id).restored);
    const found: Finding[] = [];
    let incomplete: WhyNot["incomplete"] = null;
    for (const route of all) {
      const steps = await automations.stepsOf(route.id).catch(() => undefined);
      if (!steps) incomplete = "unread";
      else if ((await hitsIn(steps)).some(({ isWanted }) => isWanted)) {
        if (found.length === MOST_AUTOMATIONS) incomplete = "more";
        if (found.length === MOST_AUTOMATIONS) break;
        const one = await findingOf(route).catch(() => ({ verdict: "unread", at: null }) as const);
        found.push({ automation: { id: route.id, name: route.name }, ...one });
      }
    }
    const isOld = ({ at }: Finding) =>
      Number(!!at && Date.parse(host.clock.date()) - Date.parse(at) > 86_400_000);
    found.sort((a, b) => isOld(a) - isOld(b) || ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
    return { automations: found, incomplete };
  };
}
