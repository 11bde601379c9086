/** One driver: what it claims to be, what it may reach, how far it is trusted, and what an owner can do about it. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { ToolView } from "../../../features/drivers/index.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { card, type Fetched, folded, onSubmit } from "../page.ts";
import { field, finding, type Item, listRow, remedyButton } from "../rows.ts";
import { foot, none } from "./parts.ts";

type Change = Fetched<unknown>["change"];

const LOOKS: Readonly<Record<ToolView["status"], Pick<Item, "icon" | "tone">>> = {
  faulty: { icon: ICONS.alert, tone: "bad" },
  proposed: { icon: mdi.mdiShieldAccountOutline, tone: "doubt" },
  probation: { icon: ICONS.test, tone: "busy" },
  confirmed: { icon: ICONS.calm, tone: "good" },
};

function needRow({ say }: Screen, { need, outside }: ToolView["needs"][number]): TemplateResult {
  const name =
    need.type === "http"
      ? say(`panel.drivers.need.${need.fixed ? "fixed" : "http"}`, {
          url: need.url,
          methods: need.methods.join(", "),
        })
      : say("panel.drivers.need.socket", { type: need.type.toUpperCase(), host: need.host, port: need.port });
  const header = need.type === "http" && need.credential?.header;
  const notes = [
    say(`panel.drivers.need.${outside ? "outside" : "inside"}`),
    header && say("panel.drivers.need.credential", { header }),
  ];
  return listRow({
    name,
    detail: notes.filter(Boolean).join(" "),
    icon: outside ? mdi.mdiWeb : mdi.mdiLan,
    tone: outside ? "doubt" : "quiet",
  });
}

function reading({ say, t }: Screen, { id, device, untrusted }: ToolView, change: Change): TemplateResult {
  const state = untrusted.last_value?.state;
  const judge = (right: boolean) => ({
    label: say(right ? "panel.drivers.right" : "panel.drivers.wrong"),
    run: () =>
      change(`POST tools/${id}/confirm`, { state, right }, { conflict: say("panel.drivers.read_first") }),
  });
  const name = state
    ? say("panel.drivers.shows", { state: t.word("state", state) })
    : say("panel.drivers.no_reading");
  return finding(
    { name, detail: state && say("panel.drivers.shows_help"), icon: ICONS.seen, tone: "quiet" },
    { label: say("panel.drivers.read"), style: "plain", run: () => change(`POST devices/${device}/attest`) },
    ...(state ? [judge(false), judge(true)] : []),
  );
}

function ownersForm(screen: Screen, driver: ToolView, change: Change): TemplateResult {
  const { say } = screen;
  const { id, name, status, digest, needs, repairs_left } = driver;
  const isWaiting = status === "proposed";

  async function grant(given: FormData, form: HTMLFormElement): Promise<void> {
    const credentials = Object.fromEntries([...given].filter(([, typed]) => typed));
    const wording = {
      conflict: say("panel.drivers.changed"),
      bad_request: say("panel.drivers.bad_credential"),
    };
    if (await change(`PUT tools/${id}/grant`, { digest, credentials }, wording)) form.reset();
  }

  function asking(key: string, route: string): TemplateResult {
    const label = say(`panel.drivers.${key}`);
    const question = {
      title: say(`panel.drivers.${key}_sure`, { name }),
      text: say(`panel.drivers.${key}_means`),
      action: label,
      danger: true,
    };
    return remedyButton({ label, run: async () => (await screen.confirm(question)) && change(route) }, name);
  }

  const credentials = needs.map(({ need, has_credential }, index) =>
    need.type === "http" && need.credential
      ? field(
          say("panel.drivers.credential", { header: need.credential.header, url: need.url }),
          html`<input form="grant-${id}" type="password" name=${index} ?required=${!has_credential} autocomplete="off" />`,
        )
      : nothing,
  );
  const label = say("panel.drivers.grant");
  const repairs = {
    label: say("panel.drivers.allow_repairs"),
    run: () => change(`POST tools/${id}/repairs`),
  };
  return html`${isWaiting ? [none(say("panel.drivers.grant_help")), credentials] : nothing}
    ${foot(
      asking("remove", `DELETE tools/${id}`),
      repairs_left === 0 ? remedyButton(repairs, name) : nothing,
      status === "probation" || status === "confirmed"
        ? asking("revoke", `DELETE tools/${id}/grant`)
        : nothing,
      isWaiting
        ? html`<form id="grant-${id}" @submit=${onSubmit(grant)}><button class="button small primary" aria-label="${label}: ${name}">${label}</button></form>`
        : nothing,
    )}`;
}

export function driverCard(screen: Screen, driver: ToolView, change: Change): TemplateResult {
  const { say, t } = screen;
  const { name, kind, status, author, external, last_stop, untrusted } = driver;
  const runs = { done: driver.confirmed_runs, total: driver.runs_to_confirm };
  const stop = last_stop && {
    name: say(`panel.drivers.stopped.${last_stop.why}`),
    detail: t.moment(last_stop.at),
  };
  const code = (key: string, text: string) =>
    folded(say(`panel.drivers.${key}`), html`<code class="source">${text}</code>`);
  return card(
    name,
    html`${listRow({ name: say(`panel.drivers.status.${status}`, runs), detail: say("panel.drivers.by", { name: t.who(author.name), time: t.moment(driver.checked_at) }), ...LOOKS[status] })}
      ${listRow({ name: say("panel.drivers.claims", { kind: say(`panel.drivers.kind.${kind}`) }), detail: driver.reasoning, icon: mdi.mdiTagOutline, tone: "quiet" })}
      ${status === "probation" || status === "confirmed" ? reading(screen, driver, change) : nothing}
      ${stop ? listRow({ ...stop, icon: ICONS.alert, tone: "doubt" }) : nothing}
      <h3>${say("panel.drivers.reaches")}</h3>
      ${driver.needs.map((need) => needRow(screen, need))}
      ${none([say("panel.drivers.nothing_else", { calls: driver.calls_per_minute }), external ? say("panel.drivers.external") : ""].join(" "))}
      ${code("source", driver.source)}${untrusted.last_error ? code("last_error", untrusted.last_error) : nothing}
      ${screen.isOwner ? ownersForm(screen, driver, change) : nothing}`,
  );
}
