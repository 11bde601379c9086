/** One short notice a week, if the hub has put something right or has found something that it has not just told of. */
import type { Host } from "../../kernel/host.ts";
import { adviceOf, type Report, weekInWords } from "../../model/findings.ts";
import { isAdult } from "../../model/roles.ts";
import { isInForce, settingsOf } from "../monitoring/index.ts";
import { DAY_MS, type Days, NO_TOTALS, type Totals } from "./days.ts";

const WEEK_MS = 7 * DAY_MS;
/** What stays as it was is told again after this many weeks. */
const REMINDER_WEEKS = 4;
const NAMED = 3;

interface Noted {
  /** When the week began, in steady time, which no jump of the clock moves. */
  readonly began: number;
  /** The totals as they stood then. */
  readonly totals: Totals;
  /** For each finding that was told of, how many weeks ago that was. */
  readonly told: Readonly<Record<string, number>>;
}

export const weekOf = ({ commands, misses, unpowered, ...put_right }: Totals) => ({
  commands,
  misses,
  put_right,
  unpowered,
});

export function tellWeekly(host: Host, days: Days, report: () => Report): void {
  const { clock, directory, authority, translator } = host;
  const stored = host.stateOf<Noted>("report_notice");
  let noted = stored.read() ?? { began: clock.steady(), totals: days.ever(), told: {} };
  stored.saveInBatches(() => noted);

  const isMuted = (device: string) =>
    authority
      .household()
      .hushes.some(
        (mute) =>
          mute.id === directory.route(device)?.identity &&
          mute.mode !== "unpowered" &&
          isInForce(mute, clock),
      );

  function endWeek(): void {
    const { paused, installed } = settingsOf(authority);
    const [before, totals, week] = [noted, days.ever(), { ...NO_TOTALS }];
    for (const count of Object.keys(week) as (keyof Totals)[])
      week[count] = Math.max(0, totals[count] - before.totals[count]);
    const told = Object.entries(before.told).flatMap(([key, weeks]) =>
      weeks + 1 < REMINDER_WEEKS ? [[key, weeks + 1] as const] : [],
    );
    const isWanted = installed && !paused;
    const news = (isWanted ? adviceOf(report(), translator) : []).filter(
      ({ key, device }) => !told.some(([one]) => one === key) && !isMuted(device),
    );

    const next = {
      began: clock.steady(),
      totals,
      told: Object.fromEntries([...told, ...news.map(({ key }) => [key, 0])]),
    };
    try {
      // It is on disk before anyone hears of it, so that a crash cannot have it told twice.
      stored.write(next);
    } catch {
      return;
    }
    noted = next;
    if (!isWanted || news.length + week.repeat + week.goal + week.auto_retry === 0) return;
    const lines = [
      weekInWords(weekOf(week), translator),
      ...news.slice(0, NAMED).map(({ name, text }) => `${name}: ${text}`),
      ...(news.length > NAMED ? [translator.say("health.notice.more", { more: news.length - NAMED })] : []),
    ];
    const data = { title: translator.say("health.notice.title"), message: lines.join("\n\n") };
    host.publish((who) => isAdult(who) && { type: "weekly_report", data });
  }

  function endWeekIfDue(): void {
    const isAway = directory.connections().some(({ connected }) => !connected);
    // While a connection is down the notice may reach nobody, so it waits for up to a day.
    if (clock.steady() - noted.began >= WEEK_MS + (isAway ? DAY_MS : 0)) endWeek();
  }
  host.on("saving", endWeekIfDue);
  host.on("connectionChanged", endWeekIfDue);
}
