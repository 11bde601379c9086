/** Whether the ledger is sound, and what to do after a backup was restored. */
import { mdiTimerSand } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { LedgerCheck } from "../../../features/integrity/index.ts";
import { once } from "../../parts/actions.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, folded, lines, onSubmit, type Page, throttled } from "../page.ts";
import { listRow } from "../rows.ts";
import { foot, layout, listOf } from "./parts.ts";
import type { PolicyRules } from "./policy.ts";
import { phraseOf } from "./risk.ts";

const POLL_MS = 500;
const DAMAGE = ["ledger_altered", "segment_damaged", "segment_missing"];

const LOOKS = {
  checking: { icon: mdiTimerSand, tone: "busy" },
  sound: { icon: ICONS.policy, tone: "good" },
  damaged: { icon: ICONS.alert, tone: "bad" },
  unchecked: { icon: ICONS.why, tone: "doubt" },
} as const;

/** What the hub has found by itself, with no check asked for. */
export const isAltered = ({ house }: Screen): boolean =>
  !!house.status?.problems.some(({ code }) => DAMAGE.includes(code));

export function ledgerPage(screen: Screen): Page {
  const { house } = screen;
  const say = (key: string, values = {}) => screen.say(`panel.ledger.${key}`, values);
  const rules = fetched<PolicyRules>(screen, "GET policy");
  // The page is there to give an answer, so the first visit since the hub's start begins a check.
  const check = fetched(screen, async () => {
    const found = await house.call<LedgerCheck>("GET ledger/check");
    return found.last || found.checking ? found : house.call<LedgerCheck>("POST ledger/check");
  });
  const lookAgain = throttled(POLL_MS, check.reload);

  function soundness({ checking, last }: LedgerCheck): TemplateResult {
    if (checking) lookAgain();
    const found =
      last?.sound === false || isAltered(screen) ? "damaged" : last?.sound ? "sound" : "unchecked";
    const state = checking ? "checking" : found;
    const detail = say(`${state}_help`, { time: last ? screen.t.moment(last.at) : "" });
    const { ledger, epoch } = house.status ?? {};
    const details = html`${last && !last.sound ? html`<code class="source">${last.detail}</code>` : nothing}
      ${listRow({ name: `${say("head")} · ${say("epoch", { epoch })}`, detail: say("head_help") })}<code>${ledger?.seq}:${ledger?.hash}</code>`;
    return html`<div role="status">${listRow({ name: say(state), detail, ...LOOKS[state] })}</div>
      ${foot(html`<button class="button small primary" @click=${once(() => check.change("POST ledger/check"))}>${say("check")}</button>`)}
      ${folded(screen.say("panel.settings.details"), details)}`;
  }

  function restore({ grants }: PolicyRules): TemplateResult {
    const acknowledge = (fields: FormData) =>
      rules.change("POST restore", { grants: fields.getAll("grant") });
    const row = ({ id, command, name, requester_name }: PolicyRules["grants"][number]) =>
      html`<label class="row"><input type="checkbox" name="grant" value=${id} />${lines(phraseOf(screen, command, name), screen.t.who(requester_name))}</label>`;
    return html`<form @submit=${onSubmit(acknowledge)}>
      ${listOf(
        grants.filter(({ waiting }) => waiting),
        ({ id }) => id,
        row,
      )}
      ${foot(html`<button class="button primary small">${say("acknowledge")}</button>`)}
    </form>`;
  }

  return {
    render: () =>
      layout(
        say("help"),
        house.status?.restored_at
          ? card(say("restored"), rules.show(restore), say("restored_help"))
          : nothing,
        card("", check.show(soundness)),
      ),
  };
}
