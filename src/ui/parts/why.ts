/** The dialog that answers "why?", for a receipt or for a device. */
import { html, nothing, type TemplateResult } from "lit";
import type { DeviceWhy } from "../../features/causes/index.ts";
import type { Cause } from "../../model/cause.ts";
import type { DeviceView } from "../../model/device-view.ts";
import type { Trace } from "../../model/entry.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Why } from "../../model/trace.ts";
import type { Screen } from "../screen.ts";
import { once } from "./actions.ts";
import { chain } from "./chain.ts";
import { deviceBadge, readingLine } from "./device.ts";
import { ICONS, OUTCOME_ICONS } from "./icons.ts";
import { empty, notice, skeleton } from "./notices.ts";
import { outcomeBadge, receiptMessage, titleOf } from "./receipt.ts";

const MEMBERS_SHOWN = 50;

type AboutDevice = DeviceWhy & { readonly device: DeviceView; readonly message: string };
type Answer = Pick<DeviceWhy, "cause"> & Partial<AboutDevice>;
export type CauseDrawer = (device: DeviceView, cause?: Pick<AboutDevice, "because" | "message">) => unknown;

export function createWhy(screen: Screen) {
  let asked: { load(): Promise<Answer>; answer?: Answer; error?: unknown } | undefined;
  /** The card has no room for the phrases, so it shows the hub's own sentence. */
  let drawCause: CauseDrawer = (_, cause) => cause && notice("quiet", ICONS.why, cause.message);

  async function load(): Promise<void> {
    const question = asked;
    if (!question) return;
    screen.requestUpdate();
    await question.load().then(
      (answer) => Object.assign(question, { answer, error: undefined }),
      (error: unknown) => Object.assign(question, { error }),
    );
    screen.requestUpdate();
  }

  function ask(question: () => Promise<Answer>): void {
    if (!asked)
      screen.dialogs.show({
        title: () => title(asked?.answer),
        body: content,
        closed() {
          asked = undefined;
        },
      });
    asked = { load: question };
    void load();
  }

  function showReceipt(id: string): void {
    ask(async () => ({ cause: await screen.house.call<Why>(`GET trace/${encodeURIComponent(id)}`) }));
  }

  function content(): TemplateResult {
    if (asked?.error) return notice("bad", ICONS.alert, screen.explain(asked.error));
    return asked?.answer ? body(asked.answer) : skeleton(screen.t);
  }

  function actions(receipt: Receipt): TemplateResult | typeof nothing {
    const { id, state, final, members, imported, goal } = receipt;
    const { t, house } = screen;
    const post = (what: string, body?: object) =>
      once(() => screen.act(house.call(`POST receipts/${encodeURIComponent(id)}/${what}`, body)));
    if (!final)
      return html`${state === "waiting" ? notice("busy", OUTCOME_ICONS.waiting, receiptMessage(t, receipt)) : nothing}
        ${goal ? html`<p class="detail soft wrap">${t.say("ui.goal.leaves")}</p>` : nothing}
        <div class="controls"><button class="button" @click=${post("cancel")}>${t.say("ui.why.withdraw")}</button></div>`;
    if (imported || !screen.mayApprove || !(members ?? [{ state }]).some((one) => one.state === "uncertain"))
      return nothing;
    return html`<p class="detail wrap">${t.say("ui.why.settle")}</p>
      <div class="controls">
        <button class="button" @click=${post("settle", { worked: false })}>${t.say("ui.why.did_not")}</button>
        <button class="button primary" @click=${post("settle", { worked: true })}>${t.say("ui.why.did")}</button>
      </div>`;
  }

  /** What went wrong comes first. Each member has a chain of its own. */
  function memberList({ members = [] }: Receipt): TemplateResult {
    const sorted = members.toSorted(
      (a, b) => Number(a.state === "verified") - Number(b.state === "verified"),
    );
    const more = members.length - MEMBERS_SHOWN;
    return html`<ul>
      ${sorted.slice(0, MEMBERS_SHOWN).map(
        (member) => html`<li><button class="row" @click=${() => showReceipt(member.id)}>
          ${outcomeBadge(member)}
          <span class="lines"><span class="name">${member.name}</span><span class="detail">${screen.t.say(`ui.outcome.${member.state}`)}</span></span>
        </button></li>`,
      )}
    </ul>${more > 0 ? html`<p class="detail soft">${screen.t.say("receipt.members.more", { more })}</p>` : nothing}`;
  }

  function body({ device, because, message = "", cause, origin, by_others }: Answer): TemplateResult {
    const { t } = screen;
    const head = device
      ? html`<div class="row">${deviceBadge(screen, device)}<span class="lines"><span class="name">${readingLine(screen, device)}</span></span></div>`
      : nothing;
    const whys = [origin, cause].flatMap((why) => (why ? withoutMembers(why) : []));
    const change = device
      ? drawCause(device, because && addsTo(whys, because) ? { because, message } : undefined)
      : nothing;
    const verdicts = cause?.entries.flatMap(({ words }) => (words?.verdicts ?? []) as string[]) ?? [];
    const judged = screen.verdictsIn({ device: device?.id, verdicts });
    if (!cause)
      return html`${head}${change}${judged}${empty(ICONS.why, t.say(by_others ? "ui.why.by_others" : "ui.why.none"))}`;
    return html`${head}${change}${judged}${chain(screen, joined(whys))}${memberList(cause.receipt)}${actions(cause.receipt)}${screen.belowSteps(cause.receipt)}`;
  }

  function title({ device, cause }: Answer = { cause: null }): string {
    return device?.name ?? (cause ? titleOf(screen.t, cause.receipt) : screen.t.say("ui.why.title"));
  }

  return {
    showReceipt,
    reload: load,
    drawCauseWith(drawer: CauseDrawer): void {
      drawCause = drawer;
    },
    showDevice(id: string): void {
      ask(() => screen.house.call<Answer>(`GET devices/${encodeURIComponent(id)}/why`));
    },
    heard({ id, device }: Receipt): void {
      const { answer } = asked ?? {};
      if (answer && (answer.cause?.receipt.id === id || answer.device?.id === device)) void load();
    },
    /** What is being asked. It is another object for each question. */
    get question(): object | undefined {
      return asked;
    },
  };
}

/** A request to many is told by its own steps. Its members have theirs, a click away. */
function withoutMembers(why: Why): Why {
  const { receipt, entries } = why;
  const isOwn = ({ kind, words }: Why["entries"][number]) =>
    kind === "request"
      ? words?.part_of !== receipt.id
      : kind === "outcome"
        ? !!words?.count
        : ["import", "held", "decision", "policy", "testimony"].includes(kind);
  return receipt.members ? { ...why, entries: entries.filter(isOwn) } : why;
}

/** The steps of two commands can begin alike, as when one sentence asked for both. A watched call's have no numbers. */
function joined(whys: readonly Why[]): Trace {
  const all = whys.flatMap(({ entries }) => entries);
  const entries = all.filter(({ seq }, at) => seq === 0 || all.findIndex((one) => one.seq === seq) === at);
  return { entries, truncated: whys.some(({ truncated }) => truncated) };
}

/** Whether a device's cause says more than the steps of these commands do. */
const addsTo = (whys: readonly Why[], { kind, receipt, trigger, unsure }: Cause): boolean =>
  kind === "command"
    ? !!(trigger ?? unsure) || !whys.some((why) => why.receipt.id === receipt && why.entries.length > 0)
    : kind !== "withheld";
