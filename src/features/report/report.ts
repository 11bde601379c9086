/** How the house is doing: what fails, what cannot be confirmed, and what has gone quiet. */

import type { Host } from "../../kernel/host.ts";
import type { Route } from "../../model/device.ts";
import type { Report } from "../../model/findings.ts";
import type { Incident } from "../../model/incident.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed } from "../../model/review.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import type { HistoryQueries } from "../history/index.ts";

const SILENT_MS = 24 * 3600_000;
const FAILURES_READ = 300;
const UNRELIABLE_SHOWN = 10;
/** These stay the same for weeks in good health. */
const STEADY_CLASSES = ["battery", "energy", "gas", "water", "monetary", "precipitation"];

export type Reporter = ReturnType<typeof createReport>;

export function createReport(host: Host, history: HistoryQueries, incidents: () => Incident[]) {
  const { directory, profiles, authority } = host;
  const isAmong = (list: readonly { id: string; identity?: string }[], { identity }: Route) =>
    list.some((one) => (one.identity ?? one.id) === identity);

  function unreliable(who: Requester): Report["unreliable"] {
    const failures = history
      .receipts(who, { state: "failed", recent: true, limit: FAILURES_READ })
      .filter(({ members }) => !members);
    const unpowered = authority.household().hushes.filter(({ mode }) => mode === "unpowered");
    return [...new Set(failures.map(({ device }) => device ?? ""))]
      .flatMap((id) => {
        const route = directory.route(id);
        if (!route || isAmong(unpowered, route)) return [];
        const marks = history.marks(who, id);
        const failed = marks.filter(({ state }) => state === "failed").length;
        const offline = failures.find(({ device }) => device === id)?.reason === "offline";
        return failed > 0 ? { ...listed(route), failed, of: marks.length, offline } : [];
      })
      .sort((a, b) => b.failed / b.of - a.failed / a.of || b.failed - a.failed)
      .slice(0, UNRELIABLE_SHOWN);
  }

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

  return function report(who: Requester): Report {
    if (!isAdult(who)) throw new Refusal("forbidden", "only an owner or an adult reads the health report");
    const routes = directory.routes().filter(({ sameAs }) => !sameAs);
    const onlyEchoes = (route: Route) =>
      route.echoes &&
      !route.readable &&
      !route.contents &&
      Object.hasOwn(profiles, route.kind) &&
      !isAmong(authority.household().witnesses, route);
    return {
      incidents: incidents(),
      unreliable: unreliable(who),
      echoing: routes.filter(onlyEchoes).map(listed),
      silent: routes
        .flatMap(silent)
        .sort((a, b) => Number(b.certain) - Number(a.certain) || a.since.localeCompare(b.since)),
    };
  };
}
