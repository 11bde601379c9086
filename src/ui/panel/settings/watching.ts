/** The pause, and the devices that have a witness, a longest on-time or a mute. Each is set on the device's own page. */
import { mdiPause } from "@mdi/js";
import { html, nothing } from "lit";
import type { Monitor } from "../../../features/monitoring/index.ts";
import { pathOf } from "../../parts/tap.ts";
import type { Screen } from "../../screen.ts";
import { pickDevice, takesCommands } from "../device-picker.ts";
import { card, type Fetched, fetched, type Page } from "../page.ts";
import { deviceHref } from "../routes.ts";
import { finding, switchRow } from "../rows.ts";
import { layout, listOf } from "./parts.ts";

export type Watching = ReturnType<Monitor["monitorSettings"]["overview"]> & {
  readonly left: readonly string[];
};

type About = { readonly device: string; readonly name: string };

export const muteInWords = ({ t }: Screen, mute?: { mode: string; until?: string }): string =>
  mute?.until
    ? t.say("panel.one.mute.until", { time: t.moment(mute.until) })
    : t.say(`panel.one.mute.${mute?.mode ?? "none"}.name`);

export function watchingPage(screen: Screen): Page {
  const { say } = screen;
  const data = fetched<Watching>(screen, "GET watching");
  const limits = fetched<(About & { seconds: number })[]>(screen, "GET longest-on");

  async function pause(paused: boolean): Promise<void> {
    const question = {
      title: say("panel.watching.pause_sure"),
      text: say("panel.watching.pause_means"),
      action: say("panel.watching.pause"),
    };
    if (!paused || (await screen.confirm(question))) await data.change("PUT watching", { paused });
    screen.requestUpdate();
  }

  const pauseSwitch = ({ paused }: Watching) =>
    switchRow(
      {
        name: say("panel.watching.pause"),
        detail: say("panel.watching.pause_help"),
        icon: mdiPause,
        tone: paused ? "doubt" : "quiet",
      },
      paused,
      pause,
    );

  /** `part` is the setting's name in the API. It can be removed here too, since its device may be gone. */
  function group<T extends About>(
    part: string,
    items: readonly T[] | undefined,
    from: Pick<Fetched<unknown>, "change">,
    detailOf: (item: T) => string,
  ): unknown {
    const row = (item: T) =>
      finding(
        { name: item.name, detail: detailOf(item) },
        { label: say("panel.watching.open"), style: "plain", href: deviceHref(item.device) },
        {
          label: say("panel.remove"),
          run: () => from.change(`DELETE ${pathOf(item.device, part)}`),
        },
      );
    return items?.length
      ? card(
          say(`panel.watching.list.${part}`),
          listOf(items, ({ device }) => device, row),
        )
      : nothing;
  }

  function suggested({ suggestions }: Watching): unknown {
    const row = ({ device, name, sensor_name: sensor, together, of }: Watching["suggestions"][number]) =>
      finding(
        { name, detail: say("panel.watching.together", { sensor, together, of }) },
        { label: say("panel.watching.open"), href: deviceHref(device) },
      );
    return suggestions.length > 0
      ? card(
          say("panel.watching.suggested"),
          listOf(suggestions, ({ device, sensor }) => `${device} ${sensor}`, row),
        )
      : nothing;
  }

  function byDevice() {
    const changed = (id: string | undefined) => id && location.assign(deviceHref(id));
    const picker = pickDevice(screen, {
      label: say("panel.settings.find_device"),
      value: undefined,
      fits: takesCommands,
      changed,
    });
    return card(
      say("panel.watching.by_device"),
      html`<div class="controls">${picker}</div>`,
      say("panel.watching.by_device_help"),
    );
  }

  return {
    heard: ({ type }) => type === "status" && data.reload(),
    render: () =>
      layout(
        say("panel.watching.help"),
        card("", data.show(pauseSwitch)),
        byDevice(),
        group("witness", data.value?.witnesses, data, ({ sensor_name }) =>
          say("panel.watching.confirmed_by", { sensor: sensor_name }),
        ),
        data.value ? suggested(data.value) : nothing,
        group("longest-on", limits.value, limits, ({ seconds }) =>
          say("panel.one.on_time.at_most", { time: screen.t.span(seconds, true) }),
        ),
        group("hush", data.value?.hushes, data, (mute) => muteInWords(screen, mute)),
      ),
  };
}
