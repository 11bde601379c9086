/** The form that sets a task for one device. */
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { statesOf } from "../../../model/condition.ts";
import type { Screen } from "../../screen.ts";
import { stateWord, testedOf } from "../assistant/answer.ts";
import { pickDevice, takesCommands } from "../device-picker.ts";
import type { Fetched } from "../page.ts";
import { field } from "../rows.ts";
import { showForm, textInput } from "./form.ts";

export function setTask(screen: Screen, change: Fetched<unknown>["change"]): void {
  const { say } = screen;
  let device: string | undefined;

  function stateField(id: string): TemplateResult {
    const chosen = screen.house.devices.get(id);
    const states = chosen && statesOf(testedOf(chosen));
    const option = (state: string) => html`<option value=${state}>${stateWord(screen, id, state)}</option>`;
    const control = states
      ? html`<select name="state" required><option value=""></option>${states.map(option)}</select>`
      : textInput("state", 255);
    return field(say("panel.tasks.wanted"), control);
  }

  function fields(): TemplateResult {
    const changed = (id: string | undefined) => (device = id);
    return html`${field(say("panel.tasks.what"), textInput("title", 1000))}
      <div class="picks"><div class="field"><span>${say("panel.device")}</span>${pickDevice(screen, { label: say("panel.settings.find_device"), value: device, fits: takesCommands, changed })}</div>
        ${device ? keyed(device, stateField(device)) : nothing}</div>`;
  }

  function submit(typed: FormData): Promise<boolean> {
    const is = String(typed.get("state")).trim();
    const terms = {
      title: typed.get("title"),
      allowed: [{ device }],
      acceptance: [{ device, when: { is } }],
    };
    const never = say("panel.tasks.never", { name: screen.nameOf(device ?? ""), state: is });
    return change("POST tasks", terms, { bad_request: never });
  }

  showForm(screen, {
    title: say("panel.tasks.add"),
    action: say("panel.tasks.set"),
    fields,
    isReady: () => !!device,
    submit,
  });
}
