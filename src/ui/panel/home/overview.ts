import { html, nothing, type TemplateResult } from "lit";
import type { FirstRun } from "../../../features/setup/index.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { ofLastDay } from "../../order.ts";
import { approvalList } from "../../parts/approval.ts";
import { createGoalList } from "../../parts/goal.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import { receiptList } from "../../parts/receipt.ts";
import { deadRuns, verdictList } from "../../parts/run.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, lines, type Page } from "../page.ts";

const SHOWN = 8;

function health({ house: { status }, t }: Screen): TemplateResult {
  const row = (well: boolean, name: string, detail: string) =>
    html`<li class="row"><span class="badge ${well ? "good" : "bad"}">${icon(well ? ICONS.calm : ICONS.away)}</span>${lines(name, detail)}</li>`;
  const problem = status?.storage_problem;
  return html`<ul>
    ${status?.connections.map(({ name, connected, detail }) =>
      row(
        connected,
        t.word("panel.connection", name),
        t.say(`panel.overview.${connected ? "connected" : "away"}`, { detail: detail ?? "" }),
      ),
    )}
    ${row(!problem, t.say("panel.overview.ledger"), problem ?? t.say(status?.watching ? "panel.overview.watching" : "panel.overview.recording"))}
  </ul>`;
}

export function overviewPage(screen: Screen): Page {
  const { house, say } = screen;
  const setup = screen.isOwner ? fetched<FirstRun>(screen, "GET setup") : undefined;
  const goals = createGoalList(screen, SHOWN);
  const wrong = fetched(screen, async () => {
    const lists = await Promise.all(
      ["failed", "uncertain", "waiting"].map((state) =>
        house.call<Receipt[]>(`GET receipts?members=false&state=${state}`),
      ),
    );
    return ofLastDay(lists.flat(), house.now())
      .filter(({ attention }) => attention)
      .slice(0, SHOWN);
  });

  return {
    heard({ type, data }) {
      if (type !== "receipt" || data.part_of) return;
      const isListed = wrong.value?.some(({ id }) => id === data.id);
      const isNews = (data.final || data.state === "waiting") && (data.attention || data.revision > 1);
      if (isListed || isNews) void wrong.reload();
    },
    render() {
      const list = (receipts: readonly Receipt[], none: string) =>
        receipts.length > 0 ? receiptList(screen, receipts) : empty(ICONS.calm, say(none));
      function failures(receipts: readonly Receipt[]): TemplateResult {
        const dead = deadRuns(screen, receipts).slice(0, SHOWN);
        const none = `panel.overview.${screen.mayApprove ? "nothing_wrong" : "nothing_own_wrong"}`;
        return html`${verdictList(screen, dead)}${dead.length > 0 && receipts.length === 0 ? nothing : list(receipts, none)}`;
      }
      const approvals = house.approvals.filter(({ kind }) => kind !== "confirmation");
      const welcome = html`<div class="row loose">${lines(say("panel.setup.invite"), say("panel.setup.invite_help"))}<a class="button primary small" href="#/home/setup">${say("panel.setup.start")}</a></div>`;
      const restored = html`<div class="row loose">${lines(say("panel.ledger.restored"), say("panel.ledger.restored_short"))}<a class="button primary small" href="#/settings/ledger">${say("panel.ledger.review")}</a></div>`;
      return html`${screen.isOwner && house.status?.restored_at ? card("", restored) : nothing}
        ${setup?.value?.done === false ? card("", welcome) : nothing}
        <div class="columns">
          <div class="stack">
            ${approvals.length > 0 ? card(say("panel.approvals.waiting"), approvalList(screen, approvals)) : nothing}
            ${house.goals.length > 0 ? card(say("panel.overview.goals"), goals()) : nothing}
            ${card(say("panel.overview.wrong"), wrong.show(failures))}
            ${card(say("panel.overview.connections"), health(screen))}
          </div>
          ${card(say("panel.overview.recent"), list(house.recent.slice(0, SHOWN), screen.noCommands))}
        </div>`;
    },
  };
}
