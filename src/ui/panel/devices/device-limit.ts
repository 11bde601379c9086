/** The fields that limit a requester to a list of devices. An empty list allows no device. Only the checkbox lifts the limit. */
import { html, type TemplateResult } from "lit";
import type { Screen } from "../../screen.ts";

const fieldOf = ({ target }: Event, name: string) =>
  (target as HTMLInputElement).form?.elements.namedItem(name) as HTMLInputElement;

export function limitFields({ t: { say } }: Screen, devices?: readonly string[] | null): TemplateResult {
  function listed(event: Event): void {
    fieldOf(event, "unlimited").checked = false;
  }
  function lifted(event: Event): void {
    fieldOf(event, "devices").value = "";
  }
  const label = say("panel.people.token_devices");
  return html`<input name="devices" value=${devices?.join(", ") ?? ""} aria-label=${label} placeholder=${label} @input=${listed} />
    <span class="choices"><label><input name="unlimited" type="checkbox" ?checked=${!devices} @change=${lifted} />${say("panel.people.unlimited")}</label></span>`;
}

/** The ids, however a person has separated them. Null if the form lifts the limit. */
export const limitIn = (form: FormData): string[] | null =>
  String(form.get("devices")).match(/[^\s,;]+/g) ?? (form.has("unlimited") ? null : []);
