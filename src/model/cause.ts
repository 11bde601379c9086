/** Causes in words, for the API, the panel and the voice alike. Each piece lacks its capital and its stop. */

import type * as schemas from "./cause-schemas.ts";
import type { Translator } from "./phrases.ts";
import type { Inferred } from "./schemas.ts";

export type Named = Inferred<typeof schemas.named>;
export type Cause = Inferred<typeof schemas.cause>;
export type Finding = Inferred<typeof schemas.finding>;
export type WhyNot = Inferred<typeof schemas.whyNot>;

export interface CauseWording extends Pick<Translator, "say" | "has"> {
  ago(at: string): string;
  /** Makes a name fit for where it is shown or spoken. */
  name?(text: string): string;
}

export function sayCause(cause: Cause, { say, ago, name = String }: CauseWording): string[] {
  const { kind, at, by, through, trigger, goal, unsure, fault } = cause;
  const values = {
    ...{ who: name(by?.name ?? ""), through: name(through ?? ""), entity: name(trigger?.entity?.name ?? "") },
    ago: at ? ago(at) : "",
  };
  const asked = goal ? (goal.ending ? "goal_ended" : "goal") : through ? "through" : "asked";
  const way = unsure ? "unsure" : fault ? "fault" : asked;
  const keys = [kind === "command" ? way : kind, ...(trigger ? [`trigger.${trigger.kind}`] : [])];
  return keys.map((key) => say(`cause.${key}`, values));
}

export function sayFinding(finding: Finding, { say, has, ago, name = String }: CauseWording): string {
  const { automation, verdict, at, script, path = "", condition, error, outcome } = finding;
  const [, number = 0] = path.split("/");
  const entities = condition?.entities.map((one) => name(one.name)).join(", ") ?? "";
  const either = (key: string, other: string) => say(has(key) ? key : other, { entities });
  const told = say(`cause.not.${verdict}`, {
    ...{ who: name(automation.name), ago: at ? ago(at) : "", step: Number(number) + 1 },
    condition: either(`cause.condition.${entities ? "entities" : condition?.kind}`, "cause.condition.other"),
    error: either(`cause.error.${error}`, "cause.error.other"),
    outcome: either(`cause.lost.${outcome?.reason}`, `cause.lost.${outcome?.state}`),
  });
  return script ? say("cause.not.in_script", { told, script: name(script.name) }) : told;
}

export function sayWhyNot({ automations, incomplete }: WhyNot, wording: CauseWording): string[] {
  const rest = incomplete ? `incomplete.${incomplete}` : automations.length === 0 && "not.none";
  return [
    ...automations.map((one) => sayFinding(one, wording)),
    ...(rest ? [wording.say(`cause.${rest}`)] : []),
  ];
}
