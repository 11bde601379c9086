/** How the house is doing: what the hub was worth, what fails and why, what cannot be confirmed, and what has gone quiet. */

import type { Host } from "../../kernel/host.ts";
import { atOnce } from "../../lib/turns.ts";
import type { Route } from "../../model/device.ts";
import { adviceOf, type Report } from "../../model/findings.ts";
import type { Incident } from "../../model/incident.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed } from "../../model/review.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import { createConflicts } from "./conflicts.ts";
import { countReceipts } from "./counter.ts";
import { createDays, dateOf } from "./days.ts";
import { tellWeekly, weekOf } from "./notice.ts";
import { createSensors } from "./sensors.ts";
import { summarise } from "./summary.ts";
import { failingTogether } from "./together.ts";
import { worstAutomations, worstDevices } from "./worst.ts";

const SILENT_MS = 24 * 3600_000;
/** These stay the same for weeks in good health. */
const STEADY_CLASSES = ["battery", "energy", "gas", "water", "monetary", "precipitation"];

export type Reporter = ReturnType<typeof createReport>;

export function createReport(host: Host, incidents: () => Incident[]) {
  const { directory, profiles, authority, translator } = host;
  const days = createDays(host);
  const conflicts = createConflicts(host);
  const lowSensors = createSensors(host);
  countReceipts(host, days);

  const isAmong = (list: readonly { id: string; identity?: string }[], { identity }: Route) =>
    list.some((one) => (one.identity ?? one.id) === identity);

  /** A door contact may be quiet for a month, so only what measures something is expected to report. */
  function silent(route: Route): Report["silent"] {
    const age = route.kind === "sensor" && !route.derived && !route.auxiliary && directory.ages.of(route.id);
    if (!age || directory.ages.msSince(age.heard) < SILENT_MS || isAmong(authority.household().hushes, route))
      return [];
    const measures =
      Number.isFinite(Number(age.state)) &&
      Number(age.state) !== 0 &&
      !STEADY_CLASSES.includes(route.deviceClass ?? "");
    return age.repeats || measures ? [{ ...listed(route), since: age.heard.at, certain: age.repeats }] : [];
  }

  const onlyEchoes = (route: Route) =>
    route.echoes &&
    !route.readable &&
    !route.contents &&
    Object.hasOwn(profiles, route.kind) &&
    !isAmong(authority.household().witnesses, route);

  function* compile(): Generator<undefined, Report> {
    const summary = summarise(host, days);
    yield;
    const { together, isExplained } = failingTogether(host, summary);
    const routes = directory.routes().filter(({ sameAs }) => !sameAs);
    const sensors = lowSensors(
      (route) => !!summary.devices.get(route.identity)?.sum.recent.misses || silent(route).length > 0,
    );
    const quiet: Report["silent"][number][] = [];
    for (const route of routes) {
      yield;
      quiet.push(...silent(route));
    }
    return {
      incidents: incidents(),
      weeks: days.weeks().map(({ monday, totals }) => ({ from: dateOf(monday), ...weekOf(totals) })),
      days: days.daily().map(({ number, totals }) => ({ date: dateOf(number), ...weekOf(totals) })),
      ...worstDevices(host, summary, sensors, isExplained),
      automations: worstAutomations(summary),
      together,
      conflicts: conflicts(summary),
      sensors,
      echoing: routes.filter(onlyEchoes).map(listed),
      silent: quiet.sort((a, b) => Number(b.certain) - Number(a.certain) || a.since.localeCompare(b.since)),
    };
  }
  tellWeekly(host, days, () => atOnce(compile()));

  return {
    advise: (report: Report) => ({
      language: translator.say("words.language"),
      advice: adviceOf(report, translator),
    }),
    followTimeZone: days.followTimeZone,
    report(who: Requester) {
      if (!isAdult(who)) throw new Refusal("forbidden", "only an owner or an adult reads the health report");
      return compile();
    },
  };
}
