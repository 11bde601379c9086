/** Houses of any size for the panel to show. */
import { rmSync } from "node:fs";
import { pino } from "pino";
import { startHub } from "../../../src/app/hub.ts";
import { optionsSchema } from "../../../src/config/options.ts";
import { obeys, PRACTICE_HOUSE } from "../../../src/demo/house.ts";
import { startPractice } from "../../../src/demo/practice.ts";
import { httpClient } from "../../support/clients.ts";
import { addAgent } from "../../support/mcp.ts";
import { OWNER_TOKEN, scratchFolder } from "../../support/processes.ts";

const AREAS = [
  "Kitchen",
  "Living room",
  "Hall",
  "Bedroom",
  "Office",
  "Bathroom",
  "Cellar",
  "Garden",
  "Attic",
  "Guest room upstairs",
];
const THINGS = [
  ["light", "ceiling light"],
  ["light", "floor lamp"],
  ["switch", "plug"],
  ["light", "spot"],
  ["switch", "fan behind the long wooden cupboard"],
];

/** The practice house, and as many more as make `count`: `mqtt:d0` and on. A few only echo, and a few are dead. */
export const houseOf = (count) => [
  ...PRACTICE_HOUSE,
  ...Array.from({ length: count - PRACTICE_HOUSE.length }, (_, n) => {
    const area = AREAS[n % AREAS.length];
    const [kind, thing] = THINGS[Math.floor(n / AREAS.length) % THINGS.length];
    const optimistic = n % 23 === 22;
    return {
      declared: { id: `d${n}`, name: `${area} ${thing} ${n}`, kind, area, optimistic },
      state: n % 3 ? "OFF" : "ON",
      mute: optimistic,
      offline: n % 41 === 40,
      command: obeys,
    };
  }),
];

/** One that the hub does not know, and one that may work a door, so that there is something to review. */
const DOUBTFUL = [
  { declared: { id: "shade", name: "Terrace shade", kind: "cover" }, state: "closed", command() {} },
  { declared: { id: "relay", name: "Garage door relay", kind: "switch" }, state: "OFF", command: obeys },
];

/** What only some households have: agents, tasks, a question and a memory. */
async function furnish(hub) {
  const [butler] = [await addAgent(hub, "Butler"), await addAgent(hub, "Gardener")];
  hub.handle.agents.taint(hub.handle.agents.find("Gardener"), ["calendar.family"]);
  const setTask = (title, device, is) =>
    hub.http("POST /api/tasks", { title, allowed: [{ device }], acceptance: [{ device, when: { is } }] });
  const { id } = (await setTask("Light the kitchen for breakfast", "mqtt:d0", "on")).body;
  await butler("accept_task", { id });
  await butler("report_task", { id, done: true, text: "The ceiling light is on." });
  await setTask("Switch off the hall light when all have left", "mqtt:d2", "off");
  const sources = [{ device: "mqtt:garage", when: { is: "open" } }];
  await hub.http("PUT /api/questions/open", { name: "Anything open", combine: "any", sources });
  await hub.http("POST /api/beliefs", { text: "remember for everyone that the spare key is in the shed" });
  await hub.http("POST /api/people", { name: "Grandmother Wilhelmina", role: "adult" });
}

/** `house` is "empty", "demo" or a number of devices. In the last two the demo's tour has run, and a request waits. */
export async function startShownHub(house) {
  const data = scratchFolder();
  const devices =
    house === "empty"
      ? []
      : house === "demo"
        ? PRACTICE_HOUSE
        : [...houseOf(Number(house) - DOUBTFUL.length), ...DOUBTFUL];
  const setup = { data, log: pino({ level: "silent" }), ownerToken: OWNER_TOKEN };
  const ports = { http: { port: 0 }, broker: { port: 0 } };
  // The practice house always has its automation.
  const hub = await (house === "empty"
    ? startHub({ ...setup, options: optionsSchema.parse(ports) })
    : startPractice(setup, ports, devices));
  const http = httpClient(hub.httpUrl);
  if (devices.length > 0) {
    const others = devices.slice(PRACTICE_HOUSE.length, 100);
    await http("POST /api/devices/mqtt:garage/attest");
    await Promise.all(others.map(({ declared }) => http.actuate(`mqtt:${declared.id}`, "turn_on")));
    for await (const _ of hub.tour());
    const { body } = await http("POST /api/tokens", { name: "Node-RED", role: "automation" });
    await httpClient(hub.httpUrl, body.token).actuate("mqtt:garage", "close_cover");
  }
  if (devices.length > PRACTICE_HOUSE.length) await furnish({ ...hub, http });
  return { ...hub, http, stop: () => hub.stop().then(() => rmSync(data, { recursive: true })) };
}
