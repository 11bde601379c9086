/** The form in which an owner says what a device, or one of its commands, really risks. */
import { html, nothing, type TemplateResult } from "lit";
import { RISKS, type Risk } from "../../../model/household.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice, takesCommands } from "../device-picker.ts";
import { type SubmitChange, select } from "../page.ts";
import { field } from "../rows.ts";
import { choice, showForm } from "./form.ts";

/** A rule is about one command, or else about the whole device. */
export const phraseOf = ({ t }: Screen, command: string | null | undefined, name: string): string =>
  command ? t.command({ command, params: {} }, name) : name;

/** Asked before `what` is given a lower risk, or that of its kind again. */
export const mayLower = ({ confirm, say }: Screen, what: string, risk: Risk | "usual"): Promise<boolean> =>
  confirm({
    title: say("panel.policy.lower.title", { what }),
    text: say(`panel.policy.lower.${risk}`),
    action: say("panel.policy.lower.action"),
    danger: true,
  });

export function classify(screen: Screen, change: SubmitChange): void {
  const { house, say } = screen;
  const draft = { device: undefined as string | undefined, command: "", risk: "guarded" as Risk };
  const options = RISKS.map((value) => ({
    value,
    name: say(`panel.one.risk.${value}.name`),
    detail: say(`panel.one.risk.${value}.help`),
  }));
  const chosen = () => house.devices.get(draft.device ?? "");

  function fields(): TemplateResult {
    const { name = "", commands = [] } = chosen() ?? {};
    const label = say("panel.policy.command");
    const all = commands.map((command) => [command, phraseOf(screen, command, name)] as const);
    const menu = select(
      label,
      draft.command,
      [["", say("panel.policy.every_command")], ...all],
      (command) => (draft.command = command),
    );
    const picker = pickDevice(screen, {
      label: say("panel.settings.find_device"),
      value: draft.device,
      fits: takesCommands,
      changed: (device) => Object.assign(draft, { device, command: "" }),
    });
    return html`<div class="field"><span>${say("panel.device")}</span>${picker}</div>${chosen() ? field(label, menu) : nothing}
      ${choice(screen, say("panel.one.risk.title"), options, draft.risk, (risk) => (draft.risk = risk))}`;
  }

  async function submit(): Promise<boolean> {
    const { device, command, risk } = draft;
    const { name = "", risks = {} } = chosen() ?? {};
    const isLowered = Object.entries(risks).some(
      ([one, before]) => (!command || one === command) && RISKS.indexOf(before) > RISKS.indexOf(risk),
    );
    if (isLowered && !(await mayLower(screen, phraseOf(screen, command, name), risk))) return false;
    return change("POST policy/risks", { device, command: command || null, risk });
  }

  showForm(screen, {
    title: say("panel.policy.classify"),
    action: say("panel.save"),
    fields,
    isReady: () => !!chosen(),
    submit,
  });
}
