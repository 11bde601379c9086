/** The filters of Activity. They live in the address, so that a view can be bookmarked and linked to. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Requester } from "../../../model/roles.ts";
import { query } from "../../link.ts";
import { icon } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice, takesCommands } from "../device-picker.ts";
import { type Fetched, fetched, select, typedIn } from "../page.ts";
import type { Address } from "../routes.ts";
import { field } from "../rows.ts";

const STATES = "verified failed uncertain held waiting refused superseded expired cancelled".split(" ");
const FOLDED = ["state", "requester", "from", "to", "imported"];
const NONE = Object.fromEntries(["device", ...FOLDED].map((name) => [name, ""]));

export type Filter = ReturnType<typeof filterOf>;

/** The address's filters as the API takes them. A day is one on the reader's clock. */
function filterOf(params: URLSearchParams) {
  const given = (name: string) => params.get(name) || undefined;
  const imported = given("imported");
  function moment(name: string, time: string): string | undefined {
    const day = imported ? undefined : given(name);
    // What is no date is passed on and refused, so that it does not list everything.
    return day && (new Date(`${day}T${time}`).toJSON() ?? day);
  }
  return {
    ...{ device: given("device"), state: given("state"), requester: given("requester"), imported },
    ...{ since: moment("from", "00:00"), until: moment("to", "23:59:59.999") },
    members: given("device") ? undefined : "false",
  };
}

export function csvHref(filter: Partial<Filter> = {}): string {
  // Where the comma is the decimal sign, Excel expects semicolons.
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : undefined;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return `api/receipts.csv?${query({ ...filter, separator, time_zone: timeZone })}`;
}

export function createFilters(screen: Screen, { params, keep }: Address, changed: () => void) {
  const say = (key: string) => screen.say(`panel.activity.${key}`);
  const chosenFor = (name: string) => params.get(name) ?? "";
  const inUse = () => FOLDED.filter(chosenFor).length;
  let isOpen = inUse() > 0;
  let requesters: Fetched<Pick<Requester, "id" | "name">[]> | undefined;

  function set(changes: Readonly<Record<string, string | undefined>>): void {
    keep(changes);
    changed();
  }

  function requesterMenu(): TemplateResult {
    requesters ??= fetched(screen, "GET history/requesters");
    const chosen = chosenFor("requester");
    const known = (requesters.value ?? []).map(({ id, name }) => [id, screen.t.who(name)] as const);
    const all = new Map([...(chosen ? [[chosen, screen.nameOf(chosen)] as const] : []), ...known]);
    const sorted = [...all].sort(([, a], [, b]) => a.localeCompare(b, screen.t.locale));
    return select(say("requester"), chosen, [["", say("anyone")], ...sorted], (requester) =>
      set({ requester }),
    );
  }

  function more(): TemplateResult {
    const states = STATES.map((state) => [state, screen.say(`ui.outcome.${state}`)] as const);
    const day = (name: string, min: string, max: string) =>
      html`<input type="date" min=${min || nothing} max=${max || "9999-12-31"} .value=${chosenFor(name)} ?disabled=${!!chosenFor("imported")}
        @change=${(event: Event) => set({ [name]: typedIn(event) })} />`;
    return html`<div class="card filters">
      ${field(
        say("outcome"),
        select(say("outcome"), chosenFor("state"), [["", say("any_outcome")], ...states], (state) =>
          set({ state }),
        ),
      )}
      ${screen.mayApprove ? field(say("requester"), requesterMenu()) : nothing}
      ${field(say("from"), day("from", "", chosenFor("to")))}${field(say("to"), day("to", chosenFor("from"), ""))}
      <div class="fields">
        ${screen.mayApprove ? html`<label><input type="checkbox" .checked=${live(!!chosenFor("imported"))} @change=${() => set({ imported: chosenFor("imported") ? "" : "true" })} />${say("imported")}</label>` : nothing}
        <a class="button small plain" download href=${csvHref(filterOf(params))}>${screen.say("panel.transfer.csv")}</a>
      </div>
    </div>`;
  }

  function toggle(): void {
    isOpen = !isOpen;
    screen.requestUpdate();
  }

  return {
    set,
    current: () => filterOf(params),
    isAny: () => Object.keys(NONE).some(chosenFor),
    clear: () => set(NONE),
    render: (): TemplateResult => html`<div class="stack" role="search">
      <div class="searching">
        ${pickDevice(screen, { label: screen.say("panel.device"), value: chosenFor("device"), fits: takesCommands, changed: (device) => set({ device }) })}
        <button class="button" aria-expanded=${isOpen} @click=${toggle}>
          ${icon(mdi.mdiFilterVariant)}${say("filters")}${inUse() > 0 ? html`<span class="chip busy">${inUse()}</span>` : nothing}
        </button>
      </div>
      ${isOpen ? more() : nothing}
    </div>`,
  };
}
