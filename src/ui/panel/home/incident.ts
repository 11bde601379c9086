/** An open incident, with the two things that a person can do about it. */
import type { TemplateResult } from "lit";
import type { Incident } from "../../../model/incident.ts";
import { OUTCOME_ICONS } from "../../parts/icons.ts";
import { receiptMessage } from "../../parts/receipt.ts";
import type { Screen } from "../../screen.ts";
import { deviceHref, hrefOf } from "../routes.ts";
import { finding, twoLines } from "../rows.ts";

type Failure = Incident["devices"][number];

const NAMED = 3;

const askedIn = ({ t }: Screen, { command, params = {}, name }: Failure) =>
  command ? t.command({ command, params }, name) : name;

/** The hub words it in its own language. Its receipt can say the same in the reader's. */
function messageOf({ house, t }: Screen, { device, message }: Failure): string {
  const receipt = house.latest.get(device)?.judged;
  return receipt?.message === message ? receiptMessage(t, receipt) : message;
}

export function incidentRow(screen: Screen, { id, important, since, devices }: Incident): TemplateResult {
  const { house, say } = screen;
  const post = (action: string) =>
    screen.act(house.call(`POST incidents/${encodeURIComponent(id)}/${action}`));
  const names = [...new Set(devices.map(({ name }) => name))];
  const [first] = devices;
  const item =
    first && names.length === 1
      ? {
          name: devices.map((one) => askedIn(screen, one)).join(", "),
          text: messageOf(screen, first),
          href: deviceHref(first.device),
        }
      : {
          name: say("alert.opened", { count: names.length, names: "" }),
          text: [...names.slice(0, NAMED), ...(names.length > NAMED ? ["…"] : [])].join(", "),
          href: hrefOf("devices", { show: "troubled" }),
        };
  const facts = [
    important && say("panel.home.important"),
    screen.t.who(first?.requested_by ?? ""),
    screen.ago(since),
  ];

  // A signed-in adult's request is its own approval, so a guarded one is confirmed first.
  async function retry(): Promise<void> {
    const guarded = devices.filter(
      ({ device, command }) => command && house.devices.get(device)?.risks[command] !== "routine",
    );
    const question = {
      title: say("panel.home.retry_sure"),
      text: guarded.map((one) => askedIn(screen, one)).join("\n"),
      action: say("alert.retry"),
    };
    if (guarded.length === 0 || (await screen.confirm(question))) await post("retry");
  }

  return finding(
    {
      ...item,
      detail: twoLines(item.text, facts.filter(Boolean).join(" · ")),
      icon: OUTCOME_ICONS.failed,
      tone: important ? "bad" : "doubt",
    },
    { label: say("panel.home.dealt_with"), run: () => post("dismiss") },
    { label: say("alert.retry"), style: "primary", run: retry },
  );
}
