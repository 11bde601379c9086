/** The health report in words, each finding with its remedy. The panel and `doctor` both show these. */

import type { Incident } from "./incident.ts";
import type { Speaker } from "./phrases.ts";
import type { Listed, Review } from "./review.ts";

export interface FullReport extends Report, Pick<Review, "around"> {
  /** Home Assistant's voice assistants that act on a sentence by themselves. */
  readonly local_voice: readonly string[];
}

export interface Section {
  readonly key: "voice" | "incidents" | "unreliable" | "echoing" | "silent";
  readonly title: string;
  readonly remedy: string;
  readonly findings: readonly { readonly device: string; readonly name: string; readonly text: string }[];
}

/** Sections with nothing to say are left out. */
export function sectionsOf(report: FullReport, { say }: Speaker, moment: (at: string) => string): Section[] {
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
    unreliable: report.unreliable.map((one) => ({
      ...one,
      text: say(`health.unreliable.${one.offline ? "offline" : "missed"}`, {
        failed: one.failed,
        of: one.of,
      }),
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

export interface Report {
  readonly incidents: readonly Incident[];
  /** Of each one's latest commands. The worst comes first. */
  readonly unreliable: readonly (Listed & {
    readonly failed: number;
    readonly of: number;
    readonly offline: boolean;
  })[];
  readonly echoing: readonly Listed[];
  /** `certain` is false if the sensor may simply have had nothing new to say. */
  readonly silent: readonly (Listed & { readonly since: string; readonly certain: boolean })[];
}
