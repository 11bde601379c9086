/** The forms that add a person and change one. */
import { html, nothing } from "lit";
import { isAdult, PEOPLES_ROLES, type Requester, type Role } from "../../../model/roles.ts";
import type { Screen } from "../../screen.ts";
import type { Fetched } from "../page.ts";
import { field } from "../rows.ts";
import { choice, showForm, textInput } from "./form.ts";
import { createLimitField } from "./limit.ts";
import { none } from "./parts.ts";
import { requestId, showSecret } from "./secret.ts";

const SATELLITES_ROLES = ["satellite", "guest"] as const;

const roleOption = ({ say }: Screen, role: Role) => ({
  value: role,
  name: say(`panel.role.${role}`),
  detail: say(`panel.role_help.${role}`),
});

/** Asks before anyone gains the right to approve or to set policy. */
export async function mayBecome(screen: Screen, name: string, role: Role): Promise<boolean> {
  const { say } = screen;
  if (!isAdult({ role })) return true;
  const key = `panel.people.make_${role}`;
  return screen.confirm({
    title: say(`${key}.title`, { name }),
    text: say(`${key}.text`),
    action: say(`${key}.action`),
  });
}

function showLink(screen: Screen, name: string, token: string): void {
  const link = new URL(`sign-in?token=${token}`, location.href).href;
  showSecret(
    screen,
    screen.say("panel.people.link_for", { name }),
    screen.say("panel.people.link_help"),
    link,
  );
}

export function addPerson(screen: Screen, added: () => Promise<unknown>): void {
  const { house, say } = screen;
  let role: Role = "guest";
  const options = PEOPLES_ROLES.map((one) => roleOption(screen, one));

  async function submit(typed: FormData): Promise<boolean> {
    const name = String(typed.get("name")).trim();
    if (!(await mayBecome(screen, name, role))) return false;
    const add = house.call<{ token: string }>("POST people", { name, role });
    const isAdded = await screen.act(add, { conflict: say("panel.people.name_taken", { name }) });
    await added();
    if (isAdded) showLink(screen, name, (await add).token);
    return isAdded;
  }

  showForm(screen, {
    title: say("panel.people.add"),
    action: say("panel.people.add_action"),
    fields:
      () => html`${none(say("panel.people.add_help"))}${field(say("panel.people.name"), textInput("name", 255))}
      ${choice(screen, say("panel.people.role"), options, role, (one) => (role = one))}`,
    submit,
  });
}

export function editPerson(
  screen: Screen,
  person: Requester,
  all: readonly Requester[],
  change: Fetched<unknown>["change"],
): void {
  const { house, say } = screen;
  const { id, name } = person;
  const route = `people/${encodeURIComponent(id)}`;
  const limit = createLimitField(screen, person.devices);
  const isMe = id === house.me?.id;
  const isOnlyOwner = person.role === "owner" && !all.some((one) => one.role === "owner" && one.id !== id);
  const isStuck = isMe && isOnlyOwner;
  const wording = { conflict: say("panel.people.last_owner") };
  const options = (person.voice ? SATELLITES_ROLES : PEOPLES_ROLES).map((one) => ({
    ...roleOption(screen, one),
    disabled: isStuck && one !== "owner",
  }));
  const linkId = requestId();
  let { role } = person;

  function mayChange(): Promise<boolean> {
    if (person.role !== "owner") return mayBecome(screen, name, role);
    return screen.confirm({
      title: say("panel.people.demote_sure", { name }),
      text: say(`panel.people.demote_${isMe ? "me" : isOnlyOwner ? "only" : "other"}`),
      action: say("panel.people.demote"),
      danger: true,
    });
  }

  /** Only what was changed is sent: a role that an owner has set no longer follows Home Assistant. */
  async function submit(): Promise<boolean> {
    const isNewRole = role !== person.role;
    if (isNewRole && !(await mayChange())) return false;
    const changes = { ...(isNewRole && { role }), ...(!isAdult({ role }) && { devices: limit.value() }) };
    return change(`PUT ${route}`, changes, wording);
  }

  async function remove(): Promise<boolean> {
    const title = say("panel.people.remove_sure", { name });
    const question = {
      title,
      text: say("panel.people.remove_means"),
      action: say("panel.remove"),
      danger: true,
    };
    return (await screen.confirm(question)) && change(`DELETE ${route}`, undefined, wording);
  }

  async function newLink(): Promise<boolean> {
    // The list tells this person from a namesake who may do more.
    const devices = isAdult(person) ? undefined : person.devices;
    const made = house.call<{ token: string }>("POST tokens", {
      id: linkId,
      name,
      role: person.role,
      devices,
    });
    if (await screen.act(made)) showLink(screen, name, (await made).token);
    return false;
  }

  const others = [
    ...(isMe ? [] : [{ label: say("panel.remove"), style: "danger" as const, run: remove }]),
    { label: say("panel.people.new_link"), run: newLink },
  ];
  showForm(screen, {
    title: name,
    action: say("panel.save"),
    fields: () => html`${choice(screen, say("panel.people.role"), options, role, (one) => (role = one))}
      ${isStuck ? none(say("panel.people.last_owner")) : nothing}${isAdult({ role }) ? nothing : limit.render()}`,
    submit,
    others: person.user || person.voice ? [] : others,
  });
}
