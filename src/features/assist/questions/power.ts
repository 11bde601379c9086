/** "How much power is the dryer using", from the sensors that measure it. */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Answered, TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { match } from "../house/match.ts";
import { answer } from "../speech/answers.ts";
import { measureOf } from "./measures.ts";
import { type Asking, namesNothing, type Subject } from "./subject.ts";

const MOST_TOLD = 3;
const WATTS: Readonly<Record<string, number>> = { mW: 0.001, W: 1, kW: 1000, MW: 1e6 };

/** Those that the words describe, or else those of the same device, or of the same name, as what the words describe. */
function metersOf({ selection }: Subject, meters: readonly ExposedEntity[], { catalog, last }: TurnContext) {
  // Of "the freezer or the dishwasher", either counts.
  const { terms } = selection;
  const each =
    terms.length > 1 && terms.every(({ named, placed }) => named && !placed)
      ? terms.map((term) => [term])
      : [terms];
  const devices = selection.again ? last : each.flatMap((some) => match(some, catalog.entities, catalog));
  const isOf = (meter: ExposedEntity) => (device: ExposedEntity) =>
    meter === device || (!!device.unit && device.unit === meter.unit) || meter.name.startsWith(device.name);
  const described = selection.again ? [] : match(selection.terms, meters, catalog);
  return {
    devices,
    found: described.length > 0 ? described : meters.filter((meter) => devices.some(isOf(meter))),
  };
}

export function tellPower(asking: Asking, context: TurnContext): Answered | undefined {
  const { catalog, view, formatter, cues } = context;
  const isAsked =
    asking.says("consumption") || (asking.says("power", "energy") && asking.says("uses", "how_much", "most"));
  if (!isAsked && !(asking.says("uses") && asking.says("how_much", "most"))) return undefined;
  const subject = asking.subject(
    "consumption",
    "power",
    "energy",
    "uses",
    "how_much",
    "most",
    "past",
    "house",
  );
  const says = (entity: ExposedEntity, list: string) =>
    cues.question(entity.name, []).some(({ lists }) => lists.includes(list));
  const said = (...speech: string[]): Answered => ({
    by: "resolver",
    speech: formatter.sentences(...speech),
  });
  // What has been used is energy, and what is being used is power.
  const classes = asking.says("past", "energy") ? ["energy", "power"] : ["power", "energy"];
  const [wanted = [], other = []] = classes.map((one) =>
    catalog.entities.filter(({ kind, deviceClass }) => kind === "sensor" && deviceClass === one),
  );
  const read = (entities: readonly ExposedEntity[]) => ({
    ...said(answer({ ask: "state" }, entities, false, view, formatter)),
    keeps: { entities },
  });

  if (!namesNothing(subject) && !asking.says("most")) {
    const [first, second] = [metersOf(subject, wanted, context), metersOf(subject, other, context)];
    const found = first.found.length > 0 ? first.found : second.found;
    if (found.length > 0) return read(found);
    // A sensor with no class may still be what is meant, and is found by its name.
    const isUnmetered =
      isAsked && first.devices.length > 0 && first.devices.every(({ kind }) => kind !== "sensor");
    return isUnmetered
      ? said(formatter.say("voice.power.unmetered", { names: formatter.names(first.devices) }))
      : undefined;
  }
  const totals = [wanted, other]
    .map((some) => some.filter((meter) => says(meter, "house")))
    .find(({ length }) => length > 0);
  if (totals && !asking.says("most")) return read(totals);
  const ranked = match(
    subject.selection.terms.filter(({ placed }) => placed),
    [...wanted, ...other],
    catalog,
  )
    .filter((meter) => meter.deviceClass === "power" && !says(meter, "house") && !says(meter, "source"))
    .flatMap((meter) => measureOf(meter, undefined, context) ?? [])
    .map((one) => ({
      ...one,
      watts: one.amount * (WATTS[String(view.reading(one.entity)?.value.unit_of_measurement)] ?? 1),
    }))
    .sort((a, b) => b.watts - a.watts)
    .slice(0, MOST_TOLD)
    .map(({ entity, shown }) => formatter.say("voice.power.one", { name: asSpoken(entity.name), shown }));
  if (ranked.length > 0) return said(formatter.say("voice.power.most", { meters: formatter.list(ranked) }));
  return wanted.length + other.length > 0
    ? read([...wanted, ...other])
    : isAsked
      ? said(formatter.say("voice.power.none"))
      : undefined;
}
