/** One tool: what it is, what it may reach, how far it is trusted, and what an owner can do about it. */
import { html, nothing, type TemplateResult } from "lit";
import type { ToolView } from "../../../features/drivers/index.ts";
import type { Screen } from "../../screen.ts";
import { card, folded, lines, onSubmit, rowButton, type SubmitChange } from "../page.ts";

function needRow({ t: { say } }: Screen, { need, outside }: ToolView["needs"][number]): TemplateResult {
  const [what, header] =
    need.type === "http"
      ? [
          say(`panel.tools.need.${need.fixed ? "fixed" : "http"}`, {
            url: need.url,
            methods: need.methods.join(", "),
          }),
          need.credential?.header,
        ]
      : [say("panel.tools.need.socket", { type: need.type.toUpperCase(), host: need.host, port: need.port })];
  const notes = [
    say(`panel.tools.need.${outside ? "outside" : "inside"}`),
    header && say("panel.tools.need.credential", { header }),
  ];
  return html`<li class="row">${lines(what, notes.filter(Boolean).join(" "))}</li>`;
}

function grantForm({ t: { say } }: Screen, tool: ToolView, change: SubmitChange): TemplateResult {
  async function grant(given: FormData, form: HTMLFormElement): Promise<void> {
    const credentials = Object.fromEntries([...given].filter(([, typed]) => typed));
    if (await change(`PUT tools/${tool.id}/grant`, { digest: tool.digest, credentials })) form.reset();
  }
  const fields = tool.needs.map(({ need, has_credential }, index) => {
    if (need.type !== "http" || !need.credential) return nothing;
    const label = say("panel.tools.credential", { header: need.credential.header, url: need.url });
    return html`<input type="password" name=${index} ?required=${!has_credential} autocomplete="off" aria-label=${label} placeholder=${label} />`;
  });
  return html`<p class="help soft">${say("panel.tools.grant_help")}</p>
    <form class="controls fields" @submit=${onSubmit(grant)}>
      ${fields}<button class="button small" aria-label="${say("panel.tools.grant")}: ${tool.name}">${say("panel.tools.grant")}</button>
    </form>`;
}

export function toolCard(screen: Screen, tool: ToolView, change: SubmitChange): TemplateResult {
  const { t, isOwner } = screen;
  const { say } = t;
  const { id, name, status, last_stop, untrusted } = tool;
  const state = untrusted.last_value?.state;
  const isGranted = status === "probation" || status === "confirmed";
  const button = (key: string, route: string, body?: object) =>
    rowButton(say(key), name, () => change(route, body));
  const row = (key: string, detail: string, values = {}) =>
    html`<li class="row">${lines(say(key, values), detail)}</li>`;
  const when = (at: string) => new Date(at).toLocaleString(t.locale);
  const runs = { done: tool.confirmed_runs, total: tool.runs_to_confirm };
  const judge = (right: boolean) =>
    button(right ? "panel.tools.right" : "panel.tools.wrong", `POST tools/${id}/confirm`, { state, right });

  const reading = html`<li class="row loose">
    ${lines(state ? say("panel.tools.shows", { state }) : say("panel.tools.no_reading"), say("panel.tools.shows_help"))}
    ${button("panel.tools.read", `POST devices/${tool.device}/attest`)}${state ? [judge(true), judge(false)] : nothing}
  </li>`;
  const actions = html`<div class="controls fields">
    ${tool.repairs_left === 0 ? button("panel.tools.allow_repairs", `POST tools/${id}/repairs`) : nothing}
    ${isGranted ? button("panel.tools.revoke", `DELETE tools/${id}/grant`) : nothing}
    ${button("panel.remove", `DELETE tools/${id}`)}
  </div>`;

  return card(
    name,
    html`<ul>
        ${row(`panel.tools.status.${status}`, tool.external ? say("panel.tools.external") : "", runs)}
        ${row("panel.tools.by", tool.reasoning, { name: tool.author.name, time: when(tool.checked_at) })}
        ${tool.needs.map((need) => needRow(screen, need))}
        ${row("panel.tools.nothing_else", "", { calls: tool.calls_per_minute })}
        ${isGranted ? reading : nothing}
        ${last_stop ? row(`panel.tools.stopped.${last_stop.why}`, when(last_stop.at)) : nothing}
        ${untrusted.last_error ? row("panel.tools.last_error", untrusted.last_error) : nothing}
      </ul>
      ${folded(say("panel.tools.source"), html`<code class="source">${tool.source}</code>`)}
      ${isOwner && status === "proposed" ? grantForm(screen, tool, change) : nothing}
      ${isOwner ? actions : nothing}`,
  );
}
