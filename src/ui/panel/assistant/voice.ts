/** Talking to the hub in writing, and what an owner sets about voice. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { ModelsView } from "../../../features/assist/index.ts";
import { isSatellite, type Requester } from "../../../model/roles.ts";
import { ICONS } from "../../parts/icons.ts";
import type { Screen } from "../../screen.ts";
import { pickDevices } from "../device-picker.ts";
import { card, fetched, type Page, rowButton, section, textForm, typedIn } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { listRow, switchRow } from "../rows.ts";
import { edited } from "../settings/edits.ts";
import { withOrWithout } from "../settings/parts.ts";
import { editPerson } from "../settings/person.ts";
import type { VoiceOverview } from "./names.ts";
import { assistantTabs } from "./tabs.ts";
import { createTalk } from "./talk.ts";

const NIGHT = { from: "22:00", to: "07:00" };

function createVoiceSettings(screen: Screen) {
  const data = edited<VoiceOverview>(screen, "GET voice");
  const edit = <Key extends keyof VoiceOverview>(
    key: Key,
    valueFor: (now: VoiceOverview) => VoiceOverview[Key],
  ) =>
    data.edit(
      (now) => ({ ...now, [key]: valueFor(now) }),
      (changed) => screen.house.call("PUT voice", { [key]: changed[key] }),
    );
  const setListed = (list: "opened" | "intents", item: string, isIn: boolean) =>
    edit(list, (now) => withOrWithout(now[list], item, isIn));
  return { data, edit, setListed };
}

function createOwnersCards(screen: Screen): () => TemplateResult {
  const say = (key: string, values = {}) => screen.say(`panel.voice.${key}`, values);
  const { data, edit, setListed } = createVoiceSettings(screen);
  const household = fetched<{ people: Requester[] }>(screen, "GET people");
  const models = fetched<ModelsView>(screen, "GET models");

  function satellites({ people }: { people: readonly Requester[] }): unknown {
    const rows = people.filter(isSatellite).map((one) =>
      listRow({
        icon: ICONS.satellite,
        name: one.name,
        detail: say(one.role === "guest" ? "only_asks" : "commands"),
        click: () => editPerson(screen, one, people, household.change),
      }),
    );
    return rows.length > 0 ? rows : html`<p class="help soft">${say("no_satellites")}</p>`;
  }

  function quiet({ quiet_hours: hours }: VoiceOverview): TemplateResult {
    const setEnd = (end: string, time: string) =>
      time && edit("quiet_hours", (now) => ({ ...NIGHT, ...now.quiet_hours, [end]: time }));
    const time = (end: "from" | "to") =>
      html`<label><span>${say(end)}</span><input type="time" name=${end} required .value=${hours?.[end] ?? ""} @change=${(event: Event) => setEnd(end, typedIn(event))} /></label>`;
    const item = { icon: mdi.mdiWeatherNight, name: say("quiet_title"), detail: say("quiet_help") };
    return html`${switchRow(item, !!hours, (isOn) => edit("quiet_hours", () => (isOn ? NIGHT : null)))}
      ${hours ? html`<div class="controls fields hours">${time("from")}${time("to")}</div>` : nothing}`;
  }

  function reach({ opened, reachable }: VoiceOverview): TemplateResult {
    const changed = (ids: readonly string[], id: string) => setListed("opened", id, ids.includes(id));
    return html`<p class="help soft">${say("reachable", { count: reachable })}</p>
      <div class="controls">${pickDevices(screen, { label: say("open"), value: opened, changed })}</div>`;
  }

  function further({ intents, unconfirmed_names: { length: count } }: VoiceOverview): TemplateResult[] {
    const { chat, host } = models.value ?? {};
    const model = [
      chat ?? (host && say(host === "asleep" ? "asleep" : "no_model")),
      chat && count > 0 && say("names_waiting", { count }),
    ];
    return [
      listRow({
        icon: mdi.mdiCreationOutline,
        name: say("model_title"),
        detail: model.filter(Boolean).join(" · "),
        href: hrefOf("assistant/model"),
      }),
      listRow({
        icon: mdi.mdiCommentTextOutline,
        name: say("intents_title"),
        detail: intents.join(", "),
        href: hrefOf("assistant/intents"),
      }),
    ];
  }

  return () => html`${card(say("satellites"), [household.show(satellites), data.show(quiet)])}
    ${card(say("reach"), data.show(reach))}${card("", data.show(further))}`;
}

export function voicePage(screen: Screen): Page {
  const talk = createTalk(screen);
  const settings = screen.isOwner ? createOwnersCards(screen) : undefined;
  return {
    heard: talk.heard,
    render: () => html`<div class="narrow stack assistant">
      ${assistantTabs(screen, "assistant")}${section(screen, "panel.voice.talk_title", talk.render())}${settings?.()}
    </div>`,
  };
}

export function intentsPage(screen: Screen): Page {
  const { say } = screen;
  const { data, setListed } = createVoiceSettings(screen);
  const row = (name: string) =>
    listRow({ name, end: rowButton(say("panel.remove"), name, () => setListed("intents", name, false)) });
  const list = ({ intents }: VoiceOverview) =>
    html`${intents.map(row)}${textForm(say("panel.voice.intent"), say("panel.voice.add"), (name) => setListed("intents", name, true))}`;
  return {
    render: () =>
      html`<div class="narrow stack assistant">${card("", data.show(list), say("panel.voice.intents_help"))}</div>`,
  };
}
