/** People, with their roles and phones. The first-run page and the people page both show them. */
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Phone } from "../../../api/home-assistant/phones.ts";
import type { Requester } from "../../../model/roles.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { limitFields, limitIn } from "../devices/device-limit.ts";
import { fetched, folded, lines, onSubmit, select } from "../page.ts";

export const PEOPLES_ROLES = ["owner", "adult", "child", "guest"];
const SATELLITES_ROLES = ["satellite", "guest"];

export function createHousehold(screen: Screen) {
  const { say } = screen;
  const data = fetched<{ people: Requester[]; phones: Phone[] }>(screen, "GET people");
  const set = ({ id }: Requester, changes: object) =>
    data.change(`PUT people/${encodeURIComponent(id)}`, changes);

  function limitForm(person: Requester): TemplateResult {
    const save = (fields: FormData) => set(person, { devices: limitIn(fields) });
    return html`<form class="controls fields" @submit=${onSubmit(save)}>
      ${limitFields(screen, person.devices)}<button class="button small">${say("panel.save")}</button>
    </form>`;
  }

  function roleRow(person: Requester): TemplateResult {
    const roles = (person.voice ? SATELLITES_ROLES : PEOPLES_ROLES).map(
      (role) => [role, say(`panel.role.${role}`)] as const,
    );
    const isLimited = person.devices && person.role !== "owner" && person.role !== "adult";
    return html`<li>
      <div class="row">
        <span class="badge busy">${icon(person.voice ? ICONS.satellite : ICONS.person)}</span>${lines(person.name, say(`panel.role_help.${person.role}`))}
        ${select(say("panel.people.role_of", { name: person.name }), person.role, roles, (role) => set(person, { role }))}
      </div>
      ${isLimited ? keyed(person.id, folded(say("panel.people.limited"), limitForm(person))) : nothing}
    </li>`;
  }

  function phoneRow(person: Requester, all: readonly Phone[]): TemplateResult {
    const own = person.phones ?? all.filter(({ user }) => user === person.user).map(({ id }) => id);
    // A tap counts only from a phone that is signed in as this person.
    const offered = all.filter(({ id, user }) => user === null || user === person.user || own.includes(id));
    const box = ({ id, name }: Phone) =>
      html`<label><input type="checkbox" .checked=${live(own.includes(id))}
        @change=${() => set(person, { phones: own.includes(id) ? own.filter((other) => other !== id) : [...own, id] })} />${name}</label>`;
    return html`<li class="row loose">
      ${lines(person.name, offered.length > 0 ? nothing : say("panel.people.no_phone"))}
      <span class="choices" role="group" aria-label=${person.name}>${offered.map(box)}</span>
    </li>`;
  }

  return {
    reload: data.reload,
    roles: () =>
      data.show(({ people }) => {
        const persons = people
          .filter(({ role }) => [...PEOPLES_ROLES, ...SATELLITES_ROLES].includes(role))
          .toSorted((a, b) => a.name.localeCompare(b.name));
        return persons.length > 0
          ? html`<ul>${persons.map(roleRow)}</ul>`
          : empty(ICONS.person, say("panel.people.none"));
      }),
    phones: () =>
      data.show(({ people, phones }) => {
        const approvers = people
          .filter(({ role, user }) => user && (role === "owner" || role === "adult"))
          .toSorted((a, b) => a.name.localeCompare(b.name));
        if (approvers.length === 0) return empty(ICONS.person, say("panel.people.no_phones"));
        return html`<ul>${approvers.map((person) => phoneRow(person, phones))}</ul>`;
      }),
  };
}
