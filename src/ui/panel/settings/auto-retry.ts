/** Auto-retry: one switch for the whole house, and exceptions by device, area or label. */
import { mdiAutorenew, mdiPlaylistRemove } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Screen } from "../../screen.ts";
import { pickDevices, takesCommands } from "../device-picker.ts";
import { card, type Page } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { listRow, switchRow } from "../rows.ts";
import { edited } from "./edits.ts";
import { layout, tick, withOrWithout } from "./parts.ts";
import type { Watching } from "./watching.ts";

type AutoRetry = Watching["mending"];
type Selection = AutoRetry["except"];
type Toggle = (list: keyof Selection, name: string, isIn: boolean) => unknown;

const sizeOf = ({ devices, areas, labels }: Selection) => devices.length + areas.length + labels.length;

export function createAutoRetry(screen: Screen) {
  const { house, say } = screen;
  const data = edited<Watching>(screen, "GET watching");
  const edit = (change: (before: AutoRetry) => Partial<AutoRetry>) =>
    data.edit(
      (all) => ({ ...all, mending: { ...all.mending, ...change(all.mending) } }),
      ({ mending }) => house.call("PUT watching", { mending }),
    );
  const include: Toggle = (list, name, isIn) =>
    edit((before) => ({ [list]: withOrWithout(before[list], name, isIn) }));
  const exclude: Toggle = (list, name, isIn) =>
    edit(({ except }) => ({ except: { ...except, [list]: withOrWithout(except[list], name, isIn) } }));

  const mainSwitch = ({ all }: AutoRetry) =>
    switchRow(
      {
        name: say("panel.auto_retry.title"),
        detail: say("panel.auto_retry.all"),
        icon: mdiAutorenew,
        tone: all ? "good" : "quiet",
      },
      all,
      (isOn) => edit(() => ({ all: isOn })),
    );

  function selection(key: "only" | "except", chosen: Selection, toggle: Toggle): TemplateResult {
    const commanded = [...house.devices.values()].filter(takesCommands);
    function ticks(list: "areas" | "labels", offered: readonly string[]): unknown {
      const names = [...new Set([...offered, ...chosen[list]])].sort((a, b) => a.localeCompare(b));
      const boxes = names.map((name) =>
        tick(name, chosen[list].includes(name), (isIn) => toggle(list, name, isIn)),
      );
      return names.length > 0
        ? html`<fieldset class="ticks"><legend>${say(`panel.auto_retry.${list}`)}</legend>${boxes}</fieldset>`
        : nothing;
    }
    const picker = pickDevices(screen, {
      label: say(`panel.auto_retry.${key}_device`),
      value: chosen.devices,
      fits: takesCommands,
      changed: (ids, id) => toggle("devices", id, ids.includes(id)),
    });
    const areas = commanded.flatMap(({ area }) => area ?? []);
    const labels = commanded.flatMap((device) => device.labels);
    return card(
      say(`panel.auto_retry.${key}`),
      html`${ticks("areas", areas)}${ticks("labels", labels)}<div class="controls">${picker}</div>`,
      say(`panel.auto_retry.${key}_help`),
    );
  }

  return {
    main: () => data.show(({ mending }) => mainSwitch(mending)),
    summary: () =>
      data.show(({ mending }) => {
        const count = sizeOf(mending.all ? mending.except : mending);
        const key = `panel.auto_retry.${mending.all ? "except" : "only"}`;
        const detail = say(count > 0 ? "panel.auto_retry.chosen" : "panel.auto_retry.by", { count });
        const href = hrefOf("settings/auto-retry");
        return [
          mainSwitch(mending),
          listRow({ name: say(key), detail, icon: mdiPlaylistRemove, tone: "busy", href }),
        ];
      }),
    whole: () =>
      data.show(({ mending }) =>
        layout(
          say("panel.auto_retry.help"),
          card("", mainSwitch(mending)),
          mending.all ? nothing : selection("only", mending, include),
          // Exceptions hold without the switch too, so they stay within reach.
          mending.all || sizeOf(mending) + sizeOf(mending.except) > 0
            ? selection("except", mending.except, exclude)
            : nothing,
        ),
      ),
  };
}

export function autoRetryPage(screen: Screen): Page {
  const { whole } = createAutoRetry(screen);
  return { render: () => html`${whole()}` };
}
