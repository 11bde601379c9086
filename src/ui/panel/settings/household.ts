/** People, with their roles and phones. */
import { html, type TemplateResult } from "lit";
import type { Phone } from "../../../api/home-assistant/phones.ts";
import { isAdult, isPerson, type Requester } from "../../../model/roles.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { listRow } from "../rows.ts";
import { edited } from "./edits.ts";
import { standingOf } from "./limit.ts";
import { listOrNone, tick, withOrWithout } from "./parts.ts";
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

  function roleRow(person: Requester, { people }: People): TemplateResult {
    const { name, voice } = person;
    return listRow({
      name,
      detail: standingOf(screen, person),
      icon: voice ? ICONS.satellite : ICONS.person,
      tone: "busy",
      click: () => editPerson(screen, person, people, data.change),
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

  function phoneRow(person: Requester, { phones: all }: People): TemplateResult {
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

  /** Those that `fit`, or the phrase that says that there is nobody. */
  const list = (
    fit: (one: Requester) => unknown,
    row: (one: Requester, all: People) => unknown,
    nobody: string,
  ) =>
    data.show((all) =>
      listOrNone(all.people.filter(fit), (one) => row(one, all), say(`panel.people.${nobody}`)),
    );

  return {
    reload: data.reload,
    roles: () => list(isPerson, roleRow, "none"),
    phones: () => list((one) => one.user && isAdult(one), phoneRow, "no_phones"),
  };
}
