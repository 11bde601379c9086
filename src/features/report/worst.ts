/** The devices and automations that miss most, their trend, and what to do about each. */
import type { Host } from "../../kernel/host.ts";
import { binomialTail, overlapTail } from "../../lib/statistics.ts";
import type { Report } from "../../model/findings.ts";
import { listed } from "../../model/review.ts";
import { isAutoRetried, settingsOf } from "../monitoring/index.ts";
import { isMarkedUnpowered } from "./misses.ts";
import { isOffAtWall, type Sum, type Summary, type SummedDevice } from "./summary.ts";

const SHOWN = 10;
/** A sound radio loses a command now and then. Only what misses clearly more often than this needs seeing to. */
const USUAL_LOSS = 0.02;
const LEAST_MISSES = 3;
const BY_CHANCE = 0.01;
/** One miss in one command must not outrank forty in a hundred. */
const BENEFIT_OF_DOUBT = 5;

type Ranked = Report["unreliable"][number];

function trendOf({ recent, earlier }: Sum, standsOut: boolean): Ranked["trend"] {
  if (earlier.commands === 0) return null;
  const [misses, total] = [recent.misses + earlier.misses, recent.commands + earlier.commands];
  const hasMore = (part: Sum["recent"]) => overlapTail(part.misses, misses, part.commands, total) < BY_CHANCE;
  // The list is picked by recent misses, so a rise alone may be just why it was picked.
  if (hasMore(recent)) return standsOut ? "worse" : "steady";
  return hasMore(earlier) ? "better" : "steady";
}

/** The worst come first. `among` is how many were looked at, any of which could have been unlucky. */
function ranked<T extends { sum: Sum }>(candidates: readonly T[], among: number) {
  const share = ({ sum: { recent } }: T) => recent.misses / (recent.commands + BENEFIT_OF_DOUBT);
  return candidates
    .filter(({ sum }) => sum.recent.misses > 0)
    .map((one) => {
      const { misses, commands, missing, stopped } = one.sum.recent;
      const isRare = misses < LEAST_MISSES || binomialTail(misses, commands, USUAL_LOSS) * among > BY_CHANCE;
      return { one, standsOut: !isRare || missing + stopped > 0 };
    })
    .sort((a, b) => Number(b.standsOut) - Number(a.standsOut) || share(b.one) - share(a.one))
    .slice(0, SHOWN)
    .map(({ one, standsOut }) => {
      const { misses, commands, putRight } = one.sum.recent;
      const trend = trendOf(one.sum, standsOut);
      return { one, standsOut, counts: { misses, failed: misses - putRight, of: commands, trend } };
    });
}

export function worstDevices(
  { authority }: Host,
  { devices }: Summary,
  sensors: Report["sensors"],
  isExplained: (device: SummedDevice) => boolean,
) {
  const { mending } = settingsOf(authority);
  const unmarked = [...devices.values()].filter(({ route }) => !isMarkedUnpowered(authority, route));

  function adviceFor(device: SummedDevice): Ranked["advice"] {
    const [{ route }, { recent }] = [device, device.sum];
    if (isExplained(device)) return "together";
    const sensor = sensors.find(({ devices }) => devices.includes(route.id));
    if (sensor) return sensor.kind;
    if (2 * recent.offline > recent.misses) return "offline";
    if (recent.misses >= recent.commands && recent.putRight === 0) return "dead";
    return 2 * recent.putRight < recent.misses && !isAutoRetried(mending, route) ? "auto_retry" : "range";
  }

  const working = unmarked.filter(({ sum }) => !isOffAtWall(sum));
  return {
    unreliable: ranked(working, devices.size).map(({ one, counts, standsOut }) => ({
      ...listed(one.route),
      ...counts,
      offline: 2 * one.sum.recent.offline > one.sum.recent.misses,
      advice: standsOut ? adviceFor(one) : "none",
    })),
    unpowered: unmarked
      .filter(({ sum }) => isOffAtWall(sum) && sum.recent.unpowered > 0)
      .map(({ route, sum: { recent } }) => ({
        ...listed(route),
        offline: recent.unpowered,
        of: recent.commands,
      }))
      .sort((a, b) => b.offline - a.offline),
  } satisfies Partial<Report>;
}

export const worstAutomations = ({ automations, devices }: Summary): Report["automations"] =>
  ranked([...automations.values()], automations.size).map(({ one, counts, standsOut }) => {
    const { id, name, sum, blame } = one;
    const [key = "", most = 0] = [...blame].sort((a, b) => b[1] - a[1])[0] ?? [];
    const route = 2 * most > sum.recent.misses ? devices.get(key)?.route : undefined;
    const own = (["missing", "stopped"] as const).find((count) => sum.recent[count] > 0);
    const advice = own ?? (route ? "device" : "spread");
    return {
      automation: id,
      name,
      ...counts,
      mostly: route ? listed(route) : null,
      advice: standsOut ? advice : "none",
    };
  });
