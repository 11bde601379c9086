/** A data folder with days of history, made by the real kernel on a virtual clock. */
import { createEmitter } from "../../../src/lib/emitter.ts";
import { openDataFolder } from "../../../src/store/data-folder.ts";
import { createVirtualClock } from "../../support/clock.ts";
import { createRig, MIRRORED, obeys } from "../../support/rig.ts";

export const DAY_MS = 86_400_000;

/** `live` is given the house at the time `from`. Lamps 0 to 9 obey, and the shed's does not. */
export function recordPast(data, from, live) {
  const folder = openDataFolder(data);
  const rig = createRig({ store: folder.store, clock: createVirtualClock(from) });
  const events = createEmitter();
  rig.hub.runs.listenTo(events);
  for (let n = 0; n < 10; n++)
    rig.add(`light.l${n}`, "off", { ...MIRRORED, name: `Lamp ${n}`, onSend: obeys() });
  rig.add("light.shed", "on", { ...MIRRORED, name: "Shed light" });
  let count = 0;

  /** An automation switches each of these devices over, and ends. */
  function automation(name, devices, end = { ending: "finished" }) {
    const id = `automation.${name.toLowerCase().replaceAll(" ", "_")}`;
    const caller = { automation: { id, name } };
    const part = { run: `past ${++count}`, entity: id, name, caller };
    events.emit("started", part, false);
    for (const device of devices)
      rig.call(
        device,
        rig.devices.get(device).value.state === "on" ? "turn_off" : "turn_on",
        {},
        { run: part.run, caller },
      );
    events.emit("ended", part, end);
    rig.wait(60_000);
  }

  live(Object.assign(rig, { automation }));
  rig.wait(3600_000);
  folder.close();
  return data;
}
