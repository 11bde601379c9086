/** A belief about the house in plain words: "No, probably: Phone is away and Hall has seen no movement for 2 hours." */
import type { Belief, SourceReport } from "../../../features/beliefs/index.ts";
import { type Tested, wordFor } from "../../../model/condition.ts";
import type { DeviceView } from "../../../model/device-view.ts";
import type { Screen } from "../../screen.ts";
import { shownAs } from "./verdict.ts";

const NAMED = 3;
const MINUTE_S = 60;

export const testedOf = ({ kind, device_class, reading }: DeviceView): Tested => ({
  kind,
  deviceClass: device_class,
  value: reading?.value ?? { state: "unknown" },
});

/** A device's state, as its owner knows it. */
export function stateWord({ t, house }: Screen, id: string, state: string): string {
  const device = house.devices.get(id);
  const word = device ? wordFor(testedOf(device), state) : state;
  const unit = device?.reading?.value.unit_of_measurement;
  if (unit && !Number.isNaN(Number(state))) return `${t.score(Number(state))} ${unit}`;
  return t.word(t.has(`panel.beliefs.state.${word}`) ? "panel.beliefs.state" : "state", word);
}

export function clauseOf(screen: Screen, { source, name, state, value, since }: SourceReport): string {
  const say = (key: string, values = {}) => screen.say(`panel.beliefs.clause.${key}`, { name, ...values });
  if (value === null && ["unknown", "unavailable"].includes(state)) return say("silent");
  if (screen.house.devices.get(source)?.device_class !== "motion")
    return say("is", { state: stateWord(screen, source, state) });
  const seconds = since ? (screen.house.now() - Date.parse(since)) / 1000 : 0;
  if (state === "on" || seconds < MINUTE_S) return say(state === "on" ? "moves" : "still");
  const [unit, size] =
    seconds < 3600 ? ["minute", MINUTE_S] : seconds < 2 * 86_400 ? ["hour", 3600] : ["day", 86_400];
  const span = new Intl.NumberFormat(screen.t.locale, { style: "unit", unit, unitDisplay: "long" });
  return say("still_for", { span: span.format(Math.floor(seconds / size)) });
}

export function answerOf(screen: Screen, { value, status, truth, sources, values }: Belief): string {
  const say = (key: string, given = {}) => screen.say(`panel.beliefs.answer.${key}`, given);
  function listed(reports: readonly SourceReport[]): string {
    const more = reports.length - NAMED;
    const clauses = reports.slice(0, NAMED).map((one) => clauseOf(screen, one));
    return new Intl.ListFormat(screen.t.locale).format(
      more > 0 ? [...clauses, say("more", { more })] : clauses,
    );
  }
  const own = sources.filter(({ repeats }) => !repeats);
  const speaking = own.filter((one) => one.value !== null);
  if (value === null) {
    const why = listed(status === "contested" ? speaking : own);
    return why ? say(status === "contested" ? "contested" : "unknown", { why }) : say("no_sources");
  }

  const word = shownAs(screen, value);
  const answer = word.charAt(0).toUpperCase() + word.slice(1);
  if (truth) return say("told", { answer, who: truth.by, ago: screen.ago(truth.at) });
  const why = listed(speaking.filter((one) => one.value === value));
  // Where each source is about a thing of its own, there is nothing that one could contradict.
  const against = values.length > 0 && listed(speaking.filter((one) => one.value !== value));
  const sureness = status === "accepted" || status === "likely" ? status : "tentative";
  return [say(sureness, { answer, why }), against ? say("against", { against }) : []].flat().join(" ");
}
