/** What became of commands, said from their receipts and from nothing else (P11). */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Value } from "../../../model/device.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { SpeechFormatter } from "./formatter.ts";

const MOST_TOLD = 3;

/** What the evidence shows: "on at 40%", "muted", "set to 21 degrees". */
function shownBy({ state, job, ...attributes }: Value, receipt: Receipt, formatter: SpeechFormatter): string {
  const { say, has } = formatter;
  const { command, params } = receipt.resolved ?? receipt;
  // A position of 100 is left out, since "open" says that already.
  const setting = Object.entries(attributes).find(
    ([key]) => key !== "current_position" || "position" in params,
  );
  const plain = formatter.state({ state });
  if (!setting || job !== undefined || (state === "off" && command === "turn_on")) return plain;
  const [key, given] = setting;
  if (key === "hs_color" && receipt.state !== "verified") return plain;
  if (key === "is_volume_muted") return say(`voice.setting.${given ? "muted" : "unmuted"}`);
  const amount =
    typeof given === "string" ? asSpoken(given.replaceAll("_", " ")) : formatter.amount(key, given);
  return say(`voice.setting.${has(`voice.setting.${key}`) ? key : amount ? "other" : "plain"}`, {
    state: plain,
    amount: amount ?? "",
  });
}

const shownOf = (receipt: Receipt, formatter: SpeechFormatter) =>
  receipt.evidence ? shownBy(receipt.evidence.value, receipt, formatter) : "";

const stageOf = ({ state, final }: Receipt) => (final || state === "held" ? state : "under_way");

/** One device's outcome so far, as a clause. */
export function tellOne(receipt: Receipt, formatter: SpeechFormatter): string {
  const { say, has } = formatter;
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
  return say(key, { name: asSpoken(receipt.name), shown: shownOf(receipt, formatter), item });
}

/** "A and B are off", or "all five are off". */
function tellDone(done: readonly Receipt[], total: number, formatter: SpeechFormatter): string {
  const { say, count } = formatter;
  const states = new Set(done.map((receipt) => shownOf(receipt, formatter)));
  const shown = states.size === 1 ? ([...states][0] ?? "") : say("voice.done");
  const values = { shown, count: done.length, total: count(total), names: formatter.names(done) };
  return say(done.length === total ? "voice.many.all" : "voice.many.some_of", values);
}

/** `members` are the receipts of single devices. */
export function tellOutcomes(members: readonly Receipt[], formatter: SpeechFormatter): string {
  const [only] = members;
  if (only && members.length === 1) return tellOne(only, formatter);
  const done = members.filter(({ state }) => state === "verified");
  // Devices that fared alike are told together.
  const fates = new Map<string, Receipt[]>();
  for (const receipt of members.filter(({ state }) => state !== "verified")) {
    const fate = tellOne({ ...receipt, name: "" }, formatter);
    fates.set(fate, [...(fates.get(fate) ?? []), receipt]);
  }
  const told = [...fates.values()].slice(0, MOST_TOLD).map((alike) => tellAlike(alike, formatter));
  const untold = [...fates.values()].slice(MOST_TOLD).flat().length;
  return formatter.clauses([
    ...(done.length > 0 ? [tellDone(done, members.length, formatter)] : []),
    ...told,
    ...(untold > 0 ? [formatter.say("voice.many.untold", { count: untold })] : []),
  ]);
}

function tellAlike(alike: readonly Receipt[], formatter: SpeechFormatter): string {
  const [first] = alike as [Receipt];
  if (alike.length === 1) return tellOne(first, formatter);
  const stage = stageOf(first);
  const key = [`${stage}_${first.reason}`, stage].map((one) => `voice.many.${one}`).find(formatter.has);
  return formatter.say(key ?? "voice.many.unsent", { names: formatter.names(alike) });
}
