/** All that may keep a hub busy: every route that reads, the costly ones that write, and Home Assistant's events. */
import { setTimeout as sleep } from "node:timers/promises";

/** It never ends. */
const STREAM = "/api/events";
/** The hub waits this long for more registry events. */
const GATHERED_MS = 300;
const SENTENCES = [
  "what failed today",
  "turn on upstairs hallway light 7",
  "which lights are on",
  "why is upstairs hallway light 7 on",
  "is anything offline",
];

/** Gives each with its name. */
export async function everythingAsked({ http, ask, home }) {
  const [lamp, other] = home.commanded;
  const ago = (hours) => new Date(Date.now() - hours * 3600_000).toISOString();
  const oldest = (await http.get("/api/receipts?requester=owner&limit=1000")).at(-1).id;
  const [{ id: watched }] = await http.get(`/api/receipts?until=${ago(100)}&limit=1`);
  const idFor = (path) => (path.startsWith("/api/devices") ? lamp.id : oldest);
  const reads = Object.entries((await http.get("/api/openapi.json")).paths)
    .filter(([path, { get }]) => get && path !== STREAM && !/csv|marks/.test(path))
    .map(([path]) => path.replace("{id}", idFor(path)));

  const automation = "automation.hallway_motion_1";
  const filters = [
    "",
    `state=failed&since=${ago(24)}`,
    "state=uncertain",
    `device=${lamp.id}`,
    `device=${lamp.id}&state=failed`,
    `device=${lamp.id}&requester=${automation}`,
    `requester=${automation}&state=uncertain`,
    "requester=owner",
    `until=${ago(100)}`,
    `before=${watched}`,
  ];
  const some = home.commanded.slice(0, 100).map(({ id }) => id);
  const requests = [
    ...reads.map((path) => [`GET ${path}`]),
    ...filters.map((filter) => [`GET /api/receipts?limit=1000&${filter}`]),
    [`GET /api/receipts.csv?since=${ago(1)}`],
    [`GET /api/marks?devices=${some}`],
    [`GET /api/devices?ids=${some}`],
    ...SENTENCES.map((text) => ["POST /api/conversation", { text }]),
    [`POST /api/devices/${lamp.id}/actuate?wait=true`, { command: "turn_on" }],
    [`POST /api/devices/${lamp.id}/attest`],
    ["POST /api/actuate?wait=true", { target: { areas: ["area_3"] }, command: "turn_on" }],
    ["POST /api/tokens", { name: "Visitor", role: "adult" }],
    ["POST /api/policy/risks", { device: other.id, risk: "guarded" }],
    ["PUT /api/watching", { mending: { all: true } }],
    [`PUT /api/devices/${lamp.id}/trust`, { origin: "reported" }],
    [`PUT /api/devices/${lamp.id}/important`, { important: true }],
    [`PUT /api/devices/${lamp.id}/hush`, { mode: "muted" }],
    ["POST /api/redactions", { receipt: oldest }],
    ["POST /api/redactions", { receipt: watched }],
    ["POST /api/redactions", { containing: "hallway light 2998" }],
  ];

  const changed = (registry, data, edit) => async () => {
    edit();
    home.fire(`${registry}_registry_updated`, { action: "update", ...data });
    await sleep(GATHERED_MS);
  };
  const events = {
    "an entity is renamed": changed("entity", { entity_id: lamp.id }, () => (lamp.renamed = "Lamp")),
    "a device is moved": changed("device", { device_id: lamp.device }, () => (lamp.area = "area_1")),
    "an area is renamed": changed("area", { area_id: "area_0" }, () => (home.areas[0].name = "Hall")),
    async "a lamp goes offline"() {
      home.change(other, "unavailable");
    },
    async "a batch of watched calls is written"() {
      for (let count = 0; count < 6000; count++) {
        const entity = home.commanded[10 + (count % 2000)];
        home.call(entity, entity.state === "on" ? "turn_off" : "turn_on");
        if (count % 5 === 0) await sleep(15);
      }
    },
  };
  const nameOf = (route, body) => `${route.slice(0, 110)} ${JSON.stringify(body) ?? ""}`.trim();
  return [
    ...requests.map(([route, body]) => [nameOf(route, body), () => ask(route, body)]),
    ...Object.entries(events),
  ];
}
