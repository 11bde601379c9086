/** A tap on a device's control: it is confirmed if it is risky, sent once, and what came of it stays on the device's row. */
import type { Params } from "../../lib/json.ts";
import type { DeviceView } from "../../model/device-view.ts";
import type { Receipt } from "../../model/receipt.ts";
import { changedAt, isTrouble } from "../latest.ts";
import { Refused } from "../link.ts";
import { DAY_MS } from "../order.ts";
import type { Screen } from "../screen.ts";
import { outcomeOf, receiptMessage, toneOf } from "./receipt.ts";

/** How long a row tells of one's own tap that has left nothing undone. */
const TOLD_MS = 600_000;
/** The same, where an earlier failure waits for its line again. */
const BEFORE_FAILURE_MS = 10_000;

export interface Outcome {
  readonly tone: ReturnType<typeof toneOf>;
  readonly state: Receipt["state"];
  /** It fits on one line of a phone. */
  readonly short: string;
  readonly message: string;
  readonly receipt?: Receipt;
}

/** By device, the tap that the hub did not take, and the latest receipt at that time. */
const untaken = new Map<string, { error: unknown; after?: string; at: number }>();

export const pathOf = (device: string, part = ""): string =>
  `devices/${encodeURIComponent(device)}${part && `/${part}`}`;

/** An adult's own request is its approval, so this is all that stands between a slip and an open door. */
export async function isWanted(
  screen: Screen,
  id: string,
  command: string,
  params: Params,
): Promise<boolean> {
  // A risk depends on an owner's rules and on the state, so the one that was listed may be out of date.
  const { name, risks, unknown } = await screen.house.call<DeviceView>(`GET ${pathOf(id)}`);
  const risk = risks[command] ?? "guarded";
  if (risk === "routine") return true;
  const { t } = screen;
  const why = !screen.mayApprove ? "asks" : unknown && risk === "guarded" ? "unknown" : risk;
  // A script is run, but a switch that is turned on is not.
  const verb = command === "turn_on" ? "" : `ui.control.${command}`;
  return screen.confirm({
    title: t.say("ui.tap.sure", { what: t.command({ command, params }, name) }),
    text: t.say(`ui.tap.${why}`),
    action: t.say(!screen.mayApprove ? "ui.tap.ask" : t.has(verb) ? verb : "ui.approval.yes"),
    danger: screen.mayApprove,
  });
}

interface Extras {
  readonly params?: Params;
  /** It is sent, and never shown. */
  readonly code?: string;
  /** What is to be printed. */
  readonly file?: File;
}

export async function tap(screen: Screen, id: string, command: string, extras: Extras = {}): Promise<void> {
  const { house } = screen;
  const { params = {}, code, file } = extras;
  const asked = house.approvals.find(
    ({ requested_by, asks }) =>
      requested_by === house.me?.name && asks.some((ask) => ask.device === id && ask.command === command),
  );
  if (asked?.receipt_id) return screen.why.showReceipt(asked.receipt_id);
  try {
    if (!(await isWanted(screen, id, command, params))) return;
    const body = file ?? { command, params: { ...params, ...(code && { code }) } };
    untaken.delete(id);
    await house.call(`POST ${pathOf(id, file ? "print" : "actuate")}`, body);
  } catch (error) {
    untaken.set(id, { error, after: house.latest.get(id)?.asked.id, at: house.now() });
  } finally {
    screen.requestUpdate();
  }
}

function isWorthTelling(
  { house }: Screen,
  receipt: Receipt,
  { reading }: DeviceView,
  toldMs: number,
): boolean {
  const age = house.now() - Date.parse(changedAt(receipt));
  if (!receipt.final) return receipt.reason !== "not_due";
  if (receipt.attention && ["failed", "uncertain"].includes(receipt.state))
    return isTrouble(receipt, reading) && age < DAY_MS;
  const isOwn = receipt.requester_id === house.me?.id;
  return isOwn && age < toldMs && (receipt.attention || receipt.state === "uncertain");
}

/** What a device's row says beside its reading. A command that worked says nothing, since the reading shows it. */
export function outcomeFor(screen: Screen, device: DeviceView): Outcome | undefined {
  const { t, house } = screen;
  const last = house.latest.get(device.id);
  const { error, after, at = 0 } = untaken.get(device.id) ?? {};
  const hasReceipt = error instanceof Refused && last?.asked.reason === error.reason;
  const failure = last?.judged && isTrouble(last.judged, device.reading) ? last.judged : undefined;
  const toldMs = failure ? BEFORE_FAILURE_MS : TOLD_MS;
  if (error && !hasReceipt && after === last?.asked.id && house.now() - at < toldMs) {
    const message = screen.explain(error);
    return { tone: "bad", state: "refused", short: message, message };
  }
  const receipt = [last?.asked, failure].find((one) => one && isWorthTelling(screen, one, device, toldMs));
  if (!receipt) return undefined;
  const { state, reason } = receipt;
  const key = `ui.tap.${state}.${reason}`;
  const short = t.has(key) ? t.say(key) : outcomeOf(t, receipt);
  return { tone: toneOf(receipt), state, short, message: receiptMessage(t, receipt), receipt };
}
