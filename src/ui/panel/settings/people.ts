import { html, nothing, type TemplateResult } from "lit";
import type { Inferred } from "../../../model/schemas.ts";
import type { token } from "../../../operations/schemas.ts";
import type { Screen } from "../../screen.ts";
import { limitFields, limitIn } from "../devices/device-limit.ts";
import { card, fetched, lines, linksTo, onSubmit, type Page, rowButton } from "../page.ts";
import { createHousehold, PEOPLES_ROLES } from "./household.ts";

type Token = Inferred<typeof token>;

export function peoplePage(screen: Screen): Page {
  const { house, say } = screen;
  const household = createHousehold(screen);
  const tokens = fetched<Token[]>(screen, "GET tokens");
  let made: string | undefined;

  async function create(typed: FormData, form: HTMLFormElement): Promise<void> {
    const body = { name: typed.get("name"), role: typed.get("role"), devices: limitIn(typed) ?? undefined };
    const make = async () => {
      made = (await house.call<{ token: string }>("POST tokens", body)).token;
      form.reset();
    };
    await screen.act(make());
    await Promise.all([tokens.reload(), household.reload()]);
  }

  function tokenRow({ id, name, role, created_at }: Token): TemplateResult {
    const { moment } = screen.t;
    const revoke = () =>
      confirm(say("panel.people.revoke_sure", { name })) &&
      tokens.change(`DELETE tokens/${id}`).then(household.reload);
    return html`<li class="row">
      ${lines(name, `${say(`panel.role.${role}`)} · ${moment(created_at)}`)}
      ${rowButton(say("panel.people.revoke"), name, revoke)}
    </li>`;
  }

  function tokenForm(): TemplateResult {
    return html`<form class="controls fields" @submit=${onSubmit(create)}>
        <input name="name" required maxlength="255" aria-label=${say("panel.people.token_name")} placeholder=${say("panel.people.token_name")} />
        <select name="role" aria-label=${say("panel.people.role")}>
          ${["automation", "agent", ...PEOPLES_ROLES].map((role) => html`<option value=${role}>${say(`panel.role.${role}`)}</option>`)}
        </select>
        ${limitFields(screen)}
        <button class="button primary small">${say("panel.people.create")}</button>
      </form>
      <div role="status">${made ? html`<p class="help">${say("panel.people.made")}</p><code>${made}</code>` : nothing}</div>`;
  }

  return {
    render() {
      return html`<div class="columns">
        <div class="stack">
          ${card(say("panel.people.title"), household.roles(), say("panel.people.help"))}
          ${card(say("panel.people.phones"), household.phones(), say("panel.people.phones_help"))}
        </div>
        ${card(say("panel.people.tokens"), html`<div class="controls">${linksTo(screen, { agents: "settings/agents", tasks: "settings/tasks" })}</div>${tokenForm()}${tokens.show((all) => html`<ul>${all.map(tokenRow)}</ul>`)}`, say("panel.people.tokens_help"))}
      </div>`;
    },
  };
}
