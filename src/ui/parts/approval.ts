import { html, nothing, type TemplateResult } from "lit";
import type { Approval, Decision } from "../../model/approval.ts";
import { phraseApproval, sharersOf } from "../../model/approval.ts";
import type { ShownApproval } from "../house.ts";
import type { Screen } from "../screen.ts";
import { once } from "./actions.ts";
import { repeatById } from "./dom.ts";
import { ICONS, icon, OUTCOME_ICONS } from "./icons.ts";
import { notice } from "./notices.ts";
import { receiptMessage, toneOf } from "./receipt.ts";

const LABELS: Partial<Record<Approval["kind"], readonly string[]>> = {
  confirmation: ["ignore", "confirm"],
  conflict: ["no", "yes"],
};

function countdown({ house, t }: Screen, expires: string): TemplateResult {
  const seconds = Math.max(0, Math.round((Date.parse(expires) - house.now()) / 1000));
  const left = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return html`<span role="timer">${t.say("ui.approval.left", { left })}</span>`;
}

export const riskChip = ({ t }: Screen, risk: string): TemplateResult =>
  html`<span class="chip ${risk === "external" || risk === "exposed" ? "bad" : risk === "routine" ? "quiet" : "doubt"}">${t.say(`ui.risk.${risk}`)}</span>`;

/** It is as high as the buttons whose place it takes. */
function ending({ t }: Screen, { receipt }: NonNullable<ShownApproval["over"]>): TemplateResult {
  const isTold = receipt && receipt.state !== "held";
  const key = `ui.tap.${receipt?.state}.${receipt?.reason}`;
  const text = !isTold ? t.say("ui.approval.over") : t.has(key) ? t.say(key) : receiptMessage(t, receipt);
  return html`<p class="instead ${isTold ? toneOf(receipt) : "quiet"}" title=${text}>${icon(isTold ? OUTCOME_ICONS[receipt.state] : ICONS.calm)}<span class="detail">${text}</span></p>`;
}

/** `full` adds what there is no room for on a card. */
function approvalItem(screen: Screen, approval: ShownApproval, full: boolean): TemplateResult {
  const { t, house, mayApprove, isOwner } = screen;
  const { id, kind, receipt_id, risk, expires_at, grantable, requested_by, shared, over } = approval;
  const sources = approval.untrusted_sources;
  const { what, why } = phraseApproval(
    kind === "command" ? { ...approval, untrusted_sources: [] } : approval,
    t,
  );
  const button = (style: string, label: string, body: { decision: Decision; always?: boolean }) =>
    html`<button class="button ${style}" aria-describedby="what-${id}"
      @click=${once(() => screen.act(house.call(`POST approvals/${id}`, body)))}>${label}</button>`;
  const labels = LABELS[kind] ?? ["deny", "approve"];
  const choices = mayApprove
    ? html`${button("", t.say(`ui.approval.${labels[0]}`), { decision: "deny" })}
      ${button("primary", t.say(`ui.approval.${labels[1]}`), { decision: "approve" })}`
    : html`<p class="instead doubt">${icon(OUTCOME_ICONS.waiting)}<span class="detail">${t.say("ui.approval.waiting")}</span></p>`;

  return html`<li class=${over ? "answered" : "approval"}>
    <div class="row">
      <span class="badge doubt">${icon(kind === "command" ? OUTCOME_ICONS.held : ICONS[kind])}</span>
      <span class="lines">
        <span class="name wrap" id="what-${id}">${what}</span>
        <span class="detail facts">${kind === "command" ? riskChip(screen, risk) : nothing}${expires_at ? countdown(screen, expires_at) : nothing}</span>
      </span>
      ${receipt_id ? html`<button class="round" aria-haspopup="dialog" aria-label=${t.say("ui.why.title")} title=${t.say("ui.why.title")} @click=${() => screen.why.showReceipt(receipt_id)}>${icon(ICONS.why)}</button>` : nothing}
    </div>
    <p class="detail soft wrap">${why}</p>
    ${sources.length > 0 && kind === "command" ? notice("bad", ICONS.untrusted, t.say("approval.untrusted", { sources: sources.join(", ") })) : nothing}
    <div class="controls">${over ? ending(screen, over) : choices}</div>
    ${
      full && isOwner && grantable
        ? html`<div class="always"><div class="controls">${button("plain", t.say("ui.approval.always", { name: t.who(requested_by) }), { decision: "approve", always: true })}</div>
          ${shared ? html`<p class="detail soft wrap">${t.say(`ui.approval.always_shared.${sharersOf(requested_by)}`)}</p>` : nothing}</div>`
        : nothing
    }
  </li>`;
}

export const approvalList = (screen: Screen, approvals: readonly ShownApproval[], { full = false } = {}) =>
  html`<ul>${repeatById(approvals, (approval) => approvalItem(screen, approval, full))}</ul>`;
