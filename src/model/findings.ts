/** The health report in words, each finding with its remedy. The panel, the command line and the weekly notice show these. */

import type { Translator } from "./phrases.ts";
import type { report } from "./report-schema.ts";
import type { Inferred } from "./schemas.ts";

export type FullReport = Inferred<typeof report>;
export type Report = Omit<FullReport, "around" | "local_voice" | "language" | "advice">;

interface Finding {
  /** The entity that it is about, which may be an automation. */
  readonly device: string;
  readonly name: string;
  readonly text: string;
  /** Set if there is something to do. It stays the same for as long as the finding does. */
  readonly key?: string;
}

const NAMED = 3;

function namesOf(devices: readonly { readonly name: string }[], count = devices.length): string {
  const names = devices.slice(0, NAMED).map(({ name }) => name);
  return [...names, ...(count > NAMED ? ["…"] : [])].join(", ");
}

const sentences = (...all: (string | false | null)[]) => all.filter(Boolean).join(" ");

export function weekInWords(week: Omit<Report["weeks"][number], "from">, { say }: Translator): string {
  const { commands, misses, unpowered, put_right } = week;
  const ways = Object.entries(put_right).filter(([, count]) => count > 0);
  const count = ways.reduce((sum, [, one]) => sum + one, 0);
  const how = ways.map(([way, count]) => say(`health.weeks.by.${way}`, { count })).join(", ");
  return sentences(
    say("health.weeks.commands", { commands, misses }),
    count > 0 && say("health.weeks.put_right", { count, how }),
    unpowered > 0 && say("health.weeks.unpowered", { count: unpowered }),
  );
}

/** What the counters and the sensors have shown, the most pressing kind first. */
function findingsOf(report: Report, { say }: Translator) {
  const missesOf = ({ misses, failed, of, trend }: Report["unreliable" | "automations"][number]) =>
    sentences(
      say("health.misses", { misses, of }),
      misses > failed && say("health.put_right", { count: misses - failed }),
      trend && say(`health.trend.${trend}`),
    );
  // Two of these point to a finding that is told by itself.
  const keyOf = (id: string, advice: string) =>
    ["none", "together", "device"].includes(advice) ? undefined : `${advice} ${id}`;
  return {
    sensors: report.sensors.map(({ device, name, kind, value, unit, troubled }) => ({
      ...{ device, name, key: `${kind} ${device}` },
      text: sentences(
        value === null
          ? say("health.sensors.low")
          : say(`health.sensors.${kind}`, { value: Math.round(value), unit: unit ?? "" }),
        troubled && say("health.sensors.troubled"),
        say(`health.advice.${kind}`),
      ),
    })),
    together: report.together.map(({ devices, count, times, area, gateway, time }) => ({
      device: devices[0]?.device ?? "",
      name: namesOf(devices, count),
      key: `together ${(area && devices[0]?.device) ?? gateway}`,
      text: sentences(
        say("health.together.times", { count, times }),
        area !== null && say("health.together.area", { area }),
        gateway !== null && say("health.together.gateway"),
        time && say("health.together.time", time),
        say(
          `health.together.advice.${time ? "time" : area !== null ? "area" : gateway ? "gateway" : "other"}`,
        ),
      ),
    })),
    conflicts: report.conflicts.map(({ undone, by, devices, times, of }) => ({
      device: undone.automation,
      name: undone.name,
      key: `conflict ${[undone.automation, by.automation].sort()}`,
      text: say("health.conflicts.undone", { other: by.name, devices: namesOf(devices), times, of }),
    })),
    unreliable: report.unreliable.map((one) => ({
      ...{ device: one.device, name: one.name, key: keyOf(one.device, one.advice) },
      text: sentences(missesOf(one), say(`health.advice.${one.advice}`)),
    })),
    automations: report.automations.map((one) => ({
      device: one.automation,
      name: one.name,
      key: keyOf(one.automation, one.advice),
      text: sentences(missesOf(one), say(`health.advice.${one.advice}`, { name: one.mostly?.name ?? "" })),
    })),
  } satisfies Record<string, Finding[]>;
}

/** What there is to do, each thing once. */
export function adviceOf(report: Report, translator: Translator): Required<Finding>[] {
  const all: Finding[] = Object.values(findingsOf(report, translator)).flat();
  const keyed = all.flatMap(({ key, ...finding }) => (key ? { key, ...finding } : []));
  return keyed.filter(({ key }, index) => keyed.findIndex((one) => one.key === key) === index);
}

export interface Section {
  readonly key:
    | "voice"
    | "incidents"
    | keyof ReturnType<typeof findingsOf>
    | "unpowered"
    | "echoing"
    | "silent";
  readonly title: string;
  readonly remedy: string;
  readonly findings: readonly Finding[];
}

/** Sections with nothing to say are left out. */
export function sectionsOf(
  report: FullReport,
  translator: Translator,
  moment: (at: string) => string,
): Section[] {
  const { say } = translator;
  const assistants = report.local_voice.join(", ");
  const texts = {
    voice: report.around
      .filter(({ ways }) => ways.includes("assist"))
      .map((one) => ({
        ...one,
        text: say(assistants ? "health.voice.local" : "health.voice.exposed", { assistants }),
      })),
    incidents: report.incidents.flatMap(({ devices, since }) =>
      devices.map((one) => ({
        ...one,
        text: say(`health.incidents.${one.reason === "offline" ? "offline" : "failing"}`, {
          since: moment(since),
        }),
      })),
    ),
    ...findingsOf(report, translator),
    unpowered: report.unpowered.map((one) => ({
      ...one,
      text: say("health.unpowered.offline", { offline: one.offline, of: one.of }),
    })),
    echoing: report.echoing.map((one) => ({ ...one, text: one.area ?? "" })),
    silent: report.silent.map((one) => ({
      ...one,
      text: say(`health.silent.${one.certain ? "certain" : "unsure"}`, { since: moment(one.since) }),
    })),
  };
  return (Object.keys(texts) as Section["key"][])
    .filter((key) => texts[key].length > 0)
    .map((key) => ({
      key,
      title: say(`health.${key}.title`),
      remedy: say(`health.${key}.remedy`),
      findings: texts[key],
    }));
}
