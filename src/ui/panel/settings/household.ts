/** People, with their roles and phones. */
import { html, type TemplateResult } from "lit";
import type { Phone } from "../../../api/home-assistant/phones.ts";
import { isAdult, isPerson, type Requester } from "../../../model/roles.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { listRow } from "../rows.ts";
import { edited } from "./edits.ts";
import { standingOf } from "./limit.ts";
import { listOf, none, tick, withOrWithout } from "./parts.ts";
import { editPerson } from "./person.ts";

export interface People {
  readonly people: readonly Requester[];
  readonly phones: readonly Phone[];
}

const phonesOf = ({ phones, user }: Requester, all: readonly Phone[]) =>
  phones ?? all.filter((phone) => phone.user === user).map(({ id }) => id);

export function createHousehold(screen: Screen) {
  const { house, say } = screen;
  const data = edited<People>(screen, "GET people");

  function roleRow(person: Requester, all: readonly Requester[]): TemplateResult {
    const { name, voice } = person;
    return listRow({
      name,
      detail: standingOf(screen, person),
      icon: voice ? ICONS.satellite : ICONS.person,
      tone: "busy",
      click: () => editPerson(screen, person, all, data.change),
    });
  }

  const setPhone = (id: string, phone: string, isOn: boolean) =>
    data.edit(
      ({ people, phones }) => ({
        phones,
        people: people.map((one) =>
          one.id === id ? { ...one, phones: withOrWithout(phonesOf(one, phones), phone, isOn) } : one,
        ),
      }),
      ({ people }) =>
        house.call(`PUT people/${encodeURIComponent(id)}`, {
          phones: people.find((one) => one.id === id)?.phones,
        }),
    );

  function phoneRow(person: Requester, all: readonly Phone[]): TemplateResult {
    const own = phonesOf(person, all);
    // A tap counts only from a phone that is signed in as this person.
    const offered = all.filter(({ id, user }) => user === null || user === person.user || own.includes(id));
    const boxes = offered.map(({ id, name }) =>
      tick(name, own.includes(id), (isOn) => setPhone(person.id, id, isOn)),
    );
    return html`<fieldset class="ticks"><legend>${person.name}</legend>
      ${boxes.length > 0 ? boxes : html`<span class="soft">${say("panel.people.no_phone")}</span>`}
    </fieldset>`;
  }

  return {
    reload: data.reload,
    roles: () =>
      data.show(({ people }) => {
        const persons = people.filter(isPerson);
        return persons.length > 0
          ? listOf(
              persons,
              ({ id }) => id,
              (person) => roleRow(person, people),
            )
          : none(say("panel.people.none"));
      }),
    phones: () =>
      data.show(({ people, phones }) => {
        const approvers = people.filter((one) => one.user && isAdult(one));
        return approvers.length > 0
          ? listOf(
              approvers,
              ({ id }) => id,
              (person) => phoneRow(person, phones),
            )
          : none(say("panel.people.no_phones"));
      }),
  };
}
