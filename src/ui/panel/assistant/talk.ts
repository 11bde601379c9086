/** A text box for talking to the hub, as a voice satellite does. Each reply shows its receipts as they stand now. */
import { html, nothing, type TemplateResult } from "lit";
import type { Reply } from "../../../features/assist/index.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { MAX_SENTENCE } from "../../../model/request.ts";
import type { HubEvent } from "../../../model/status.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { receiptList } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { preferredLanguage } from "../frame.ts";
import { onSubmit, select } from "../page.ts";

const SHOWN = 10;

interface Exchange {
  readonly text: string;
  reply?: Reply;
}

export function createTalk(screen: Screen) {
  const { house, say } = screen;
  /** A receipt's news can come before the reply that names it. */
  const latest = new Map<string, Receipt>();
  let exchanges: Exchange[] = [];
  let [area, conversation_id] = ["", ""];

  let { loads } = house;

  /** Words may have been forgotten or redacted meanwhile. The reply that says so stays. */
  function clear(): void {
    loads = house.loads;
    latest.clear();
    exchanges = exchanges.flatMap((one, at) => {
      if (!one.reply) return one;
      return at === 0 && one.reply.erased ? { ...one, text: "" } : [];
    });
  }

  async function send(fields: FormData, form: HTMLFormElement): Promise<void> {
    const exchange: Exchange = { text: String(fields.get("text")).trim() };
    if (!exchange.text) return;
    form.reset();
    exchanges = [exchange, ...exchanges].slice(0, SHOWN);
    screen.requestUpdate();
    const ask = async () => {
      const body = { text: exchange.text, language: preferredLanguage(), area, conversation_id };
      const reply = await house.call<Reply & { conversation_id: string }>("POST conversation", body);
      [exchange.reply, conversation_id] = [reply, reply.conversation_id];
    };
    if (!(await screen.act(ask()))) exchanges = exchanges.filter((other) => other !== exchange);
    screen.requestUpdate();
  }

  function facts({ understood_by, untrusted_sources: sources, usage }: Reply): string {
    const seconds = (usage.reduce((sum, { ms }) => sum + ms, 0) / 1000).toFixed(1);
    const tokens = usage.reduce(
      (sum, one) => sum + (one.prompt_tokens ?? Number.NaN) + (one.answer_tokens ?? 0),
      0,
    );
    return [
      understood_by && say(`panel.voice.by.${understood_by}`),
      usage.length > 0 &&
        say(`panel.voice.${Number.isNaN(tokens) ? "usage_unknown" : "usage"}`, { seconds, tokens }),
      sources.length > 0 && say("panel.voice.untrusted"),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function exchangeRow({ text, reply }: Exchange): TemplateResult {
    const receipts = reply?.receipts.map((receipt) => latest.get(receipt.id) ?? receipt) ?? [];
    return html`<li>
      <div class="row">
        <span class="badge ${reply ? "quiet" : "busy"}">${icon(ICONS.satellite)}</span>
        <span class="lines">
          <span class="detail soft wrap">${text}</span>
          <span class="name wrap">${reply?.speech ?? "…"}</span>
          ${reply ? html`<span class="detail soft wrap">${facts(reply)}</span>` : nothing}
        </span>
      </div>
      ${receipts.length > 0 ? receiptList(screen, receipts) : nothing}
    </li>`;
  }

  return {
    heard({ type, data }: HubEvent): void {
      const isOurs = ({ reply }: Exchange) =>
        type === "receipt" && (!reply || reply.receipts.some(({ id }) => id === data.id));
      if (type === "receipt" && exchanges.some(isOurs)) latest.set(data.id, data);
    },
    render(): TemplateResult {
      if (loads !== house.loads) clear();
      const areas = [...new Set([...house.devices.values()].flatMap((device) => device.area ?? []))].sort();
      const options = [
        ["", say("panel.voice.nowhere")] as const,
        ...areas.map((name) => [name, name] as const),
      ];
      const choose = (chosen: string) => {
        area = chosen;
      };
      return html`<form class="controls fields" @submit=${onSubmit(send)}>
          <input name="text" required autocomplete="off" maxlength=${MAX_SENTENCE} aria-label=${say("panel.voice.sentence")} placeholder=${say("panel.voice.sentence")} />
          ${areas.length > 0 ? select(say("panel.voice.here"), area, options, choose) : nothing}
          <button class="button primary small">${say("panel.voice.send")}</button>
        </form>
        <ul class="exchanges" aria-live="polite">${exchanges.map(exchangeRow)}</ul>`;
    },
  };
}
