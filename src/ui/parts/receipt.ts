import { html, nothing, type TemplateResult } from "lit";
import { needsAttention } from "../../model/attention.ts";
import type { Receipt, Stage } from "../../model/receipt.ts";
import { countOf } from "../../model/tally.ts";
import type { UiLanguage } from "../language.ts";
import type { Screen } from "../screen.ts";
import { repeatById } from "./dom.ts";
import { ICONS, icon, OUTCOME_ICONS } from "./icons.ts";
import { verdictRow, verdictsAbove } from "./run.ts";

const NAMED_MEMBERS = 3;
const PROGRESS = ["requested", "admitted", "started", "completed"];
const ALREADY = ["already", "not_pressed"];
const BARS: Readonly<Record<string, number>> = { controller: 1, device: 2, witness: 3 };

/** A member or a ledger entry has no `attention` of its own. */
type Ending = Pick<Receipt, "state" | "reason"> & Partial<Pick<Receipt, "attention">>;

/** Only what needs a person stands out. A button's press cannot be seen, and that is nobody's worry. */
function toneOf(ending: Ending): string {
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

/** More bars for evidence that is harder to fake. */
export function gradeMark(t: UiLanguage, grade: string | null | undefined): TemplateResult | typeof nothing {
  if (!grade) return nothing;
  const bars = [1, 2, 3].map((bar) => html`<i class=${bar <= (BARS[grade] ?? 0) ? "lit" : ""}></i>`);
  return html`<span class="grade" title=${t.say(`ui.grade_help.${grade}`)}>
    ${grade === "person" ? icon(ICONS.person) : html`<span class="bars">${bars}</span>`}${t.say(`ui.grade.${grade}`)}
  </span>`;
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
function receiptRow(screen: Screen, receipt: Receipt, when = (at: string) => screen.ago(at)): TemplateResult {
  const { t } = screen;
  const { id, state, attempts, final, history, evidence, requested_by, reason, attention } = receipt;
  const calm = state === "uncertain" && !attention && (ALREADY.includes(reason ?? "") ? "already" : "sent");
  const facts = [
    reason === "put_right" ? t.say("ui.put_right") : t.say(`ui.outcome.${calm || state}`),
    attempts > 1 && t.say("ui.sends", { attempts }),
    receipt.mends ? t.say("ui.mended") : requested_by,
    when(history[0]?.at ?? ""),
  ];
  const needsTelling = receipt.redacted || (final && attention) || state === "waiting";
  return html`<li>
    <button class="row" data-state=${state} aria-haspopup="dialog" @click=${() => screen.why.showReceipt(id)}>
      ${outcomeBadge(receipt)}
      <span class="lines">
        <span class="name">${titleOf(t, receipt)}</span>
        <span class="detail">${facts.filter(Boolean).join(" · ")}</span>
        ${needsTelling ? html`<span class="detail soft wrap">${receiptMessage(t, receipt)}</span>` : nothing}
      </span>
      ${progress(receipt)}${gradeMark(t, evidence?.grade)}
    </button>
  </li>`;
}

export function receiptList(screen: Screen, receipts: readonly Receipt[], when?: (at: string) => string) {
  const verdicts = verdictsAbove(screen, receipts);
  return html`<ul>${repeatById(receipts, (receipt) => {
    const verdict = verdicts.get(receipt.id);
    return html`${verdict ? verdictRow(screen, verdict) : nothing}${receiptRow(screen, receipt, when)}`;
  })}</ul>`;
}
