/** What became of commands, said from their receipts and from nothing else (P11). */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Value } from "../../../model/device.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { Tongue } from "./tongue.ts";

const MOST_TOLD = 3;

/** What the evidence shows: "on at 40%", "muted", "set to 21 degrees". */
function shownBy({ state, job, ...attributes }: Value, receipt: Receipt, tongue: Tongue): string {
  const { say, has } = tongue;
  const { command, params } = receipt.resolved ?? receipt;
  // A position of 100 is left out, since "open" says that already.
  const setting = Object.entries(attributes).find(
    ([key]) => key !== "current_position" || "position" in params,
  );
  const plain = tongue.state({ state });
  if (!setting || job !== undefined || (state === "off" && command === "turn_on")) return plain;
  const [key, given] = setting;
  if (key === "hs_color" && receipt.state !== "verified") return plain;
  if (key === "is_volume_muted") return say(`voice.setting.${given ? "muted" : "unmuted"}`);
  const amount = typeof given === "string" ? asSpoken(given.replaceAll("_", " ")) : tongue.amount(key, given);
  return say(`voice.setting.${has(`voice.setting.${key}`) ? key : amount ? "other" : "plain"}`, {
    state: plain,
    amount: amount ?? "",
  });
}

const shownOf = (receipt: Receipt, tongue: Tongue) =>
  receipt.evidence ? shownBy(receipt.evidence.value, receipt, tongue) : "";

const stageOf = ({ state, final }: Receipt) => (final || state === "held" ? state : "under_way");

/** One device's outcome so far, as a clause. */
export function tellOne(receipt: Receipt, tongue: Tongue): string {
  const { say, has } = tongue;
  const { reason, command, params, evidence } = receipt;
  const stage = stageOf(receipt);
  const keys = [
    `${stage}.${command}`,
    evidence && !("items" in evidence.value) && `${stage}.${reason}`,
    `${stage}.blind.${reason}`,
    `${stage}.other`,
  ];
  const isPlain = stage === "verified" || reason === "unobservable";
  const key =
    keys
      .slice(isPlain ? 0 : 1)
      .map((one) => `voice.outcome.${one}`)
      .find(has) ?? "";
  const item = typeof params.item === "string" ? asSpoken(params.item) : "";
  return say(key, { name: asSpoken(receipt.name), shown: shownOf(receipt, tongue), item });
}

/** "A and B are off", or "all five are off". */
function tellDone(done: readonly Receipt[], total: number, tongue: Tongue): string {
  const { say, count } = tongue;
  const states = new Set(done.map((receipt) => shownOf(receipt, tongue)));
  const shown = states.size === 1 ? ([...states][0] ?? "") : say("voice.done");
  const values = { shown, count: done.length, total: count(total), names: tongue.names(done) };
  return say(done.length === total ? "voice.many.all" : "voice.many.some_of", values);
}

/** `members` are the receipts of single devices. */
export function tellOutcomes(members: readonly Receipt[], tongue: Tongue): string {
  const [only] = members;
  if (only && members.length === 1) return tellOne(only, tongue);
  const done = members.filter(({ state }) => state === "verified");
  // Devices that fared alike are told together.
  const fates = new Map<string, Receipt[]>();
  for (const receipt of members.filter(({ state }) => state !== "verified")) {
    const fate = tellOne({ ...receipt, name: "" }, tongue);
    fates.set(fate, [...(fates.get(fate) ?? []), receipt]);
  }
  const told = [...fates.values()].slice(0, MOST_TOLD).map((alike) => tellAlike(alike, tongue));
  const untold = [...fates.values()].slice(MOST_TOLD).flat().length;
  return [
    ...(done.length > 0 ? [tellDone(done, members.length, tongue)] : []),
    ...told,
    ...(untold > 0 ? [tongue.say("voice.many.untold", { count: untold })] : []),
  ].join("; ");
}

function tellAlike(alike: readonly Receipt[], tongue: Tongue): string {
  const [first] = alike as [Receipt];
  if (alike.length === 1) return tellOne(first, tongue);
  const stage = stageOf(first);
  const key = [`${stage}_${first.reason}`, stage].map((one) => `voice.many.${one}`).find(tongue.has);
  return tongue.say(key ?? "voice.many.unsent", { names: tongue.names(alike) });
}
