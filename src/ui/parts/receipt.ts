import { html, nothing, type TemplateResult } from "lit";
import { needsAttention } from "../../model/attention.ts";
import type { Receipt, Stage } from "../../model/receipt.ts";
import { countOf } from "../../model/tally.ts";
import type { UiLanguage } from "../language.ts";
import type { Screen } from "../screen.ts";
import { repeatById } from "./dom.ts";
import { icon, OUTCOME_ICONS } from "./icons.ts";
import { verdictRow, verdictsAbove } from "./run.ts";

const NAMED_MEMBERS = 3;
const PROGRESS = ["requested", "admitted", "started", "completed"];
const ALREADY = ["already", "not_pressed"];

/** A member or a ledger entry has no `attention` of its own. */
type Ending = Pick<Receipt, "state" | "reason"> & Partial<Pick<Receipt, "attention">>;

/** Only what needs a person stands out. A button's press cannot be seen, and that is nobody's worry. */
export function toneOf(ending: Ending): "good" | "bad" | "doubt" | "busy" | "quiet" {
  const { state, attention = needsAttention(ending) } = ending;
  if (state === "verified") return "good";
  if (state === "failed") return "bad";
  if (state === "held" || ((state === "uncertain" || state === "waiting") && attention)) return "doubt";
  return PROGRESS.includes(state) || state === "waiting" ? "busy" : "quiet";
}

export function titleOf(t: UiLanguage, receipt: Receipt): string {
  const name = receipt.device === null ? t.say("receipt.members.name") : receipt.name;
  return receipt.command ? t.command(receipt.resolved ?? receipt, name) : name;
}

/** The receipt's message, in the reader's language. */
export function receiptMessage(t: UiLanguage, receipt: Receipt): string {
  const { members, final, state, name } = receipt;
  if (receipt.redacted) return t.say("receipt.redacted");
  if (!final) return t.stage(state as Stage, name, receipt.reason);
  if (!members) return t.outcome(receipt, name);
  const others = members.filter((member) => member.state !== "verified");
  const named = others
    .slice(0, NAMED_MEMBERS)
    .map((member) => `${member.name}: ${t.say(`ui.outcome.${member.state}`)}.`);
  const more = others.length - NAMED_MEMBERS;
  return [
    t.say("receipt.members.count", countOf(members)),
    ...named,
    more > 0 ? t.say("receipt.members.more", { more }) : "",
  ]
    .join(" ")
    .trim();
}

/** Whose word the evidence is. The id of its `source` tells Home Assistant from other controllers. */
export function gradeText(t: UiLanguage, grade: string, source?: string | null): string {
  const key = `ui.grade.${source?.split(":")[0]}`;
  return t.say(grade === "controller" && t.has(key) ? key : `ui.grade.${grade}`);
}

/** How it stands, in a word or two. Doubt that is normal for the device is not called doubt. */
export function outcomeOf(t: UiLanguage, { state, reason, attention }: Receipt): string {
  const calm = state === "uncertain" && !attention && (ALREADY.includes(reason ?? "") ? "already" : "sent");
  return t.say(reason === "put_right" ? "ui.put_right" : `ui.outcome.${calm || state}`);
}

export const outcomeBadge = (receipt: Ending): TemplateResult =>
  html`<span class="badge ${toneOf(receipt)}">${icon(OUTCOME_ICONS[receipt.state])}</span>`;

function progress({ state, final }: Receipt): TemplateResult | typeof nothing {
  const reached = Math.max(0, PROGRESS.indexOf(state));
  return final || state === "waiting"
    ? nothing
    : html`<span class="progress">${PROGRESS.map((_, step) => html`<i class=${step <= reached ? "lit" : ""}></i>`)}</span>`;
}

/** `when` is how its time is told: an age in a short list, a time of day in a long one. */
export function receiptRow(
  screen: Screen,
  receipt: Receipt,
  when = (at: string) => screen.ago(at),
): TemplateResult {
  const { t } = screen;
  const { id, state, attempts, final, history, evidence, requested_by, attention } = receipt;
  const facts = [
    outcomeOf(t, receipt),
    state === "verified" && evidence && gradeText(t, evidence.grade, evidence.source),
    attempts > 1 && t.say("ui.sends", { attempts }),
    receipt.mends ? t.say("ui.mended") : t.who(requested_by),
    when(history[0]?.at ?? ""),
  ];
  const needsTelling = receipt.redacted || (final && attention) || state === "waiting";
  return html`<li>
    <button class="row" data-state=${state} aria-haspopup="dialog" @click=${() => screen.why.showReceipt(id)}>
      ${outcomeBadge(receipt)}
      <span class="lines">
        <span class="name">${titleOf(t, receipt)}</span>
        <span class="detail wrap">${facts.filter(Boolean).join(" · ")}</span>
        ${needsTelling ? html`<span class="detail soft wrap">${receiptMessage(t, receipt)}</span>` : nothing}
      </span>
      ${progress(receipt)}
    </button>
  </li>`;
}

export function receiptList(screen: Screen, receipts: readonly Receipt[]) {
  const verdicts = verdictsAbove(screen, receipts);
  return html`<ul>${repeatById(receipts, (receipt) => {
    const verdict = verdicts.get(receipt.id);
    return html`${verdict ? verdictRow(screen, verdict) : nothing}${receiptRow(screen, receipt)}`;
  })}</ul>`;
}
