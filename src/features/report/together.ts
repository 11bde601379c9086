/**
 * Devices that fail together, and what they share. Devices that are commanded together also miss together now and then,
 * so each test goes by their own rates, and allows for how many things were looked at.
 */
import type { Host } from "../../kernel/host.ts";
import { largestGroup } from "../../lib/groups.ts";
import { addTo, groupBy } from "../../lib/maps.ts";
import { binomialTail, logChoose, overlapTail } from "../../lib/statistics.ts";
import type { Route } from "../../model/device.ts";
import type { Report } from "../../model/findings.ts";
import { listed } from "../../model/review.ts";
import { DAY_MS, DAYS_KEPT, dateOf, SLOT_MS } from "./days.ts";
import { isOffAtWall, overAll, type Slot, type Summary, type SummedDevice } from "./summary.ts";

/** The chance that a house with no pattern is told of one, by each test. */
const BY_CHANCE = 0.01;
const LEAST_TIMES = 3;
/** A few that miss at the same time by chance must not hide what the rest share. */
const MOST = 0.8;
/** Pairs are looked at among the devices that miss most often, which bounds the work. */
const MOST_PAIRED = 100;
const SHOWN = 5;
const NAMED = 20;
const SLOTS_PER_DAY = DAY_MS / SLOT_MS;
const SLOTS_PER_HOUR = SLOTS_PER_DAY / 24;

/** A slot with only the devices that missed together. Those that no place ties together are grouped by `link`. */
type Episode = Slot & { readonly link?: SummedDevice };
type Onsets = ReadonlyMap<SummedDevice, number>;

/** Each slot that had far more misses than its devices' own rates explain. */
function isOutage({ missed, of }: Slot, onsets: Onsets): boolean {
  const logRate = (one: SummedDevice) =>
    Math.min(0, Math.log((onsets.get(one) ?? 1) / overAll(one.sum, "slots")));
  const logChance = missed.reduce((sum, one) => sum + logRate(one), logChoose(of, missed.length));
  return logChance < Math.log(BY_CHANCE / (DAYS_KEPT * SLOTS_PER_DAY));
}

/** For each device that misses with another too often for chance, the device that stands for all so linked. */
function linksOf(slots: readonly Slot[], onsets: Onsets): Map<SummedDevice, SummedDevice> {
  const often = [...onsets].filter(([, count]) => count >= LEAST_TIMES).sort((a, b) => b[1] - a[1]);
  const paired = often.slice(0, MOST_PAIRED);
  const slotsOf = new Map(paired.map(([one]) => [one, new Set<Slot>()]));
  for (const slot of slots) for (const one of slot.missed) slotsOf.get(one)?.add(slot);
  const pairs = (often.length * (often.length - 1)) / 2;
  const links = new Map<SummedDevice, SummedDevice>();

  for (const [index, [first, firsts]] of paired.entries()) {
    const common = new Map<SummedDevice, number>();
    for (const { missed } of slotsOf.get(first) ?? []) for (const one of missed) addTo(common, one, 1);
    for (const [second, seconds] of paired.slice(0, index)) {
      const both = common.get(second) ?? 0;
      // It is not known how often both were commanded at once, so the case that makes chance likeliest is taken.
      const total = Math.max(overAll(first.sum, "slots"), overAll(second.sum, "slots"), firsts, seconds);
      if (both < LEAST_TIMES || overlapTail(both, firsts, seconds, total) * pairs > BY_CHANCE) continue;
      const [kept, dropped] = [links.get(second) ?? second, links.get(first)];
      for (const [one, link] of links) if (link === dropped) links.set(one, kept);
      links.set(first, kept).set(second, kept);
    }
  }
  return links;
}

function onsetsIn(slots: readonly Slot[]): Onsets {
  const onsets = new Map<SummedDevice, number>();
  for (const { missed } of slots) for (const one of missed) addTo(onsets, one, 1);
  return onsets;
}

function episodesOf(slots: readonly Slot[], onsets: Onsets): Episode[] {
  const links = linksOf(slots, onsets);
  return slots.flatMap((slot): Episode[] => {
    const linked = groupBy(slot.missed, (one) => links.get(one)?.route.id ?? "");
    linked.delete("");
    const parts = [...linked.values()].map((missed) => ({
      ...slot,
      missed,
      link: missed[0] && links.get(missed[0]),
    }));
    return isOutage(slot, onsets) ? [{ ...slot, link: parts[0]?.link }] : parts;
  });
}

/** What nearly all of them have in common, if anything. */
function sharedBy(devices: readonly SummedDevice[], keyOf: (route: Route) => string | undefined) {
  const group = largestGroup(devices, ({ route }) => keyOf(route));
  return group[0] && group.length >= MOST * devices.length ? keyOf(group[0].route) : undefined;
}

const areaOf = ({ area }: Route) => area?.id;
const gatewayOf = ({ gateway }: Route) => gateway?.id;

/** By area, then by gateway, then by link: the narrowest that has happened often enough. */
function grouped(episodes: readonly Episode[]): Episode[][] {
  const keys = [
    ({ missed }: Episode) => sharedBy(missed, areaOf),
    ({ missed }: Episode) => sharedBy(missed, gatewayOf),
    ({ link }: Episode) => link?.route.id ?? "any",
  ];
  const groups: Episode[][] = [];
  let left = episodes;
  for (const keyOf of keys) {
    const found = [...groupBy(left, (one) => keyOf(one) ?? "")].flatMap(([key, group]) =>
      key && group.length >= LEAST_TIMES ? [group] : [],
    );
    const taken = new Set(found.flat());
    groups.push(...found);
    left = left.filter((one) => !taken.has(one));
  }
  return groups;
}

/** The two hours that have nearly all episodes, unless that is just when these devices are used. */
function hoursOf(episodes: readonly Episode[], devices: readonly SummedDevice[]) {
  const masks = devices.flatMap(({ hours }) => hours);
  const use = Array.from({ length: 24 }, (_, hour) => masks.filter((mask) => mask & (1 << hour)).length);
  const allUse = use.reduce((sum, count) => sum + count);
  const bands = use.map((count, hour) => {
    const from = hour * SLOTS_PER_HOUR;
    const within = episodes
      .map(({ day, slot }) => ({ day, slot: from + ((slot - from + SLOTS_PER_DAY) % SLOTS_PER_DAY) }))
      .filter(({ slot }) => slot < from + 2 * SLOTS_PER_HOUR);
    // One bad evening is no time of day, so a day counts once.
    const days = new Set(within.map(({ day }) => day)).size;
    const share = (count + (use[(hour + 1) % 24] ?? 0)) / allUse;
    return { within, chance: binomialTail(days, days + episodes.length - within.length, share) };
  });
  const [best] = bands.sort((a, b) => a.chance - b.chance);
  if (!best || best.chance * use.filter(Boolean).length > BY_CHANCE) return null;
  if (best.within.length < MOST * episodes.length) return null;
  const slots = best.within.map(({ slot }) => slot);
  const shown = (slot: number) => new Date(slot * SLOT_MS).toISOString().slice(11, 16);
  return { from: shown(Math.min(...slots)), to: shown(Math.max(...slots) + 1) };
}

function findingOf(episodes: readonly Episode[]): Report["together"][number] {
  const all = episodes.flatMap(({ missed }) => missed);
  const [area, gateway] = [sharedBy(all, areaOf), sharedBy(all, gatewayOf)];
  const devices = [...onsetsIn(episodes)]
    .sort((a, b) => b[1] - a[1])
    .map(([one]) => one)
    .filter(({ route }) => (!area || areaOf(route) === area) && (!gateway || gatewayOf(route) === gateway));
  return {
    devices: devices.slice(0, NAMED).map(({ route }) => listed(route)),
    count: devices.length,
    times: episodes.length,
    last: dateOf(Math.max(...episodes.map(({ day }) => day))),
    area: (area && devices[0]?.route.area?.name) ?? null,
    gateway: gateway ?? null,
    time: hoursOf(episodes, devices),
  };
}

export function failingTogether({ directory }: Host, { slots, recentFrom }: Summary) {
  /** The parts of one piece of hardware fail together as a matter of course, and so do a wrapper and its source. */
  function hardwareOf({ route }: SummedDevice): string {
    const source = directory.route(route.wraps?.[0] ?? "") ?? route;
    return source.unit ?? source.identity;
  }
  const powered = slots.map((slot) => ({
    ...slot,
    missed: slot.missed.filter(({ sum }) => !isOffAtWall(sum)),
  }));
  const onsets = onsetsIn(powered);
  const episodes = episodesOf(powered, onsets).filter(
    ({ missed }) => new Set(missed.map(hardwareOf)).size > 1,
  );
  const groups = grouped(episodes)
    .filter((group) => group.some(({ day }) => day >= recentFrom))
    .sort((a, b) => b.length - a.length)
    .slice(0, SHOWN);
  const shared = onsetsIn(groups.flat());

  return {
    together: groups.map(findingOf),
    /** Most of its misses were with the others, so there is nothing to do about the device itself. */
    isExplained: (device: SummedDevice) => 2 * (shared.get(device) ?? 0) > (onsets.get(device) ?? 0),
  };
}
