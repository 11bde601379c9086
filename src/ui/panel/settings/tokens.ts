/** The tokens that programs and people hold. */
import { mdiKeyOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { isAdult, PEOPLES_ROLES, type Requester, type Role } from "../../../model/roles.ts";
import type { Inferred } from "../../../model/schemas.ts";
import type { token } from "../../../operations/schemas.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page, select } from "../page.ts";
import { field, listRow } from "../rows.ts";
import { showForm, textInput } from "./form.ts";
import type { People } from "./household.ts";
import { createLimitField, standingOf } from "./limit.ts";
import { action, foot, layout, listOrNone, none } from "./parts.ts";
import { mayBecome } from "./person.ts";
import { requestId, showSecret } from "./secret.ts";

type Token = Inferred<typeof token> & Pick<Requester, "devices">;

/** With `only`, the role is not asked for. */
export function makeToken(screen: Screen, made: () => Promise<unknown>, only?: Role): void {
  const { house, say } = screen;
  const limit = createLimitField(screen);
  let role = only ?? "automation";
  const id = requestId();

  function roleField(): TemplateResult {
    const roles = ["automation", "agent", ...PEOPLES_ROLES].map(
      (one) => [one, say(`panel.role.${one}`)] as const,
    );
    const menu = select(say("panel.people.role"), role, roles, (one) => {
      role = one as Role;
      screen.requestUpdate();
    });
    return field(say("panel.people.role"), menu, say(`panel.role_help.${role}`));
  }

  async function submit(typed: FormData): Promise<boolean> {
    const name = String(typed.get("name")).trim();
    if (!(await mayBecome(screen, name, role))) return false;
    const devices = (!isAdult({ role }) && limit.value()) || undefined;
    const making = house.call<{ token: string }>("POST tokens", { id, name, role, devices });
    const isMade = await screen.act(making, { conflict: say("panel.people.name_taken", { name }) });
    await made();
    const help = say(role === "agent" ? "panel.tokens.for_agent" : "panel.tokens.for_program");
    if (isMade) showSecret(screen, say("panel.tokens.made", { name }), help, (await making).token);
    return isMade;
  }

  showForm(screen, {
    title: say(only ? "panel.agents.add" : "panel.tokens.add"),
    action: say("panel.tokens.make"),
    fields:
      () => html`${field(say("panel.people.name"), textInput("name", 255))}${only ? nothing : roleField()}
      ${isAdult({ role }) ? nothing : limit.render()}`,
    submit,
  });
}

export function tokensPage(screen: Screen): Page {
  const { house, say } = screen;
  const tokens = fetched(screen, async (): Promise<Token[]> => {
    const [all, { people }] = await Promise.all([
      house.call<Token[]>("GET tokens"),
      house.call<People>("GET people"),
    ]);
    return all.map((one) => ({ ...one, devices: people.find(({ id }) => id === one.requester_id)?.devices }));
  });

  async function revoke({ id, name }: Token): Promise<boolean> {
    const question = {
      title: say("panel.tokens.revoke_sure", { name: screen.t.who(name) }),
      text: say("panel.tokens.revoke_means"),
      action: say("panel.tokens.revoke"),
      danger: true,
    };
    const wording = { conflict: say("panel.tokens.last_owner") };
    return (await screen.confirm(question)) && tokens.change(`DELETE tokens/${id}`, undefined, wording);
  }

  function edit(one: Token): void {
    const limit = createLimitField(screen, one.devices);
    const route = `PUT people/${encodeURIComponent(one.requester_id)}`;
    showForm(screen, {
      title: screen.t.who(one.name),
      action: isAdult(one) ? undefined : say("panel.save"),
      fields: () => [
        none(say("panel.tokens.since", { time: screen.t.moment(one.created_at) })),
        isAdult(one) ? nothing : limit.render(),
      ],
      submit: () => tokens.change(route, { devices: limit.value() }),
      others: [{ label: say("panel.tokens.revoke"), style: "danger", run: () => revoke(one) }],
    });
  }

  function row(one: Token): TemplateResult {
    const name = screen.t.who(one.name);
    const detail = `${standingOf(screen, one)} · ${say("panel.tokens.since", { time: screen.ago(one.created_at) })}`;
    return listRow({ name, detail, icon: mdiKeyOutline, tone: "busy", click: () => edit(one) });
  }

  const list = (all: Token[]) => listOrNone(all, row, say("panel.tokens.none"));
  const add = () => action(say("panel.tokens.add"), () => makeToken(screen, tokens.reload));

  return { render: () => layout(say("panel.tokens.help"), card("", [tokens.show(list), foot(add())])) };
}
