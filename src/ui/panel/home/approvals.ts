import { html, nothing } from "lit";
import type { Decision } from "../../../model/approval.ts";
import { approvalList } from "../../parts/approval.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, lines, type Page } from "../page.ts";

export function approvalsPage(screen: Screen): Page {
  const { house, say } = screen;
  /** Only what a person has ticked, so that a device which turns up meanwhile is not confirmed unseen. */
  const ticked = new Set<string>();

  function tick(ids: readonly string[], on: boolean): void {
    for (const id of ids) ticked[on ? "add" : "delete"](id);
    screen.requestUpdate();
  }

  function confirmations() {
    const all = house.approvals.filter(({ kind }) => kind === "confirmation");
    if (all.length === 0) return nothing;
    const allIds = all.map(({ id }) => id);
    const ids = allIds.filter((id) => ticked.has(id));
    const box = (of: readonly string[], label: unknown) =>
      html`<label class="row"><input type="checkbox" .checked=${of.every((id) => ticked.has(id))} @change=${({ target }: Event) => tick(of, (target as HTMLInputElement).checked)} />${label}</label>`;
    const button = (style: string, key: string, decision: Decision) =>
      html`<button class="button ${style}" ?disabled=${ids.length === 0}
        @click=${() => screen.act(house.call("POST approvals", { ids, decision }).then(house.refreshDevices))}>${say(`ui.approval.${key}`)}</button>`;
    return card(
      say("panel.approvals.new_devices"),
      html`${box(allIds, say("panel.approvals.all"))}
        ${all.map(({ id, asks: [ask], unconfirmed }) => box([id], lines(ask?.name ?? "", [ask?.params.address ?? ask?.device, unconfirmed === "again" && say("approval.another_host")].filter(Boolean).join(" · "))))}
        <div class="controls">${button("", "ignore", "deny")}${button("primary", "confirm", "approve")}</div>`,
      say("approval.confirmation.why"),
    );
  }

  return {
    render() {
      const waiting = house.approvals.filter(({ kind }) => kind !== "confirmation");
      const list =
        waiting.length > 0
          ? approvalList(screen, waiting, { full: true })
          : empty(ICONS.calm, say("ui.no_approvals"));
      return html`<div class="narrow stack">${card(say("panel.approvals.waiting"), list)}${confirmations()}</div>`;
    },
  };
}
