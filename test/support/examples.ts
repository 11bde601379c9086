/** What makes a valid request one that works, so that a bad value in it gets as far as it can. */
import { vi } from "vitest";
import { httpClient } from "./clients.ts";
import { OWNER_TOKEN } from "./processes.ts";

export const toolNamed = (id) => ({
  manifest: { id, name: id, kind: "sensor", needs: [] },
  source: "const read = () => 1",
  reasoning: "None",
});
export const question = { name: "Shut", sources: [{ device: "mqtt:door", when: { is: "locked" } }] };
export const LATER = { command: "turn_on", after: 86_400 };

/** What a field of this name must hold for a request to work. */
export const knownOn = ({ printer }) => ({
  device: "mqtt:lamp",
  sensor: "mqtt:meter",
  camera: "camera.door",
  command: "turn_on",
  state: "on",
  text: "the kettle is broken",
  language: "en",
  token: OWNER_TOKEN,
  source: "const read = () => 1",
  from: "22:00",
  to: "07:00",
  client_id: printer.url.href,
  host: "127.0.0.1",
  url: printer.url.href,
  address: printer.url.href.replace("http", "ipp"),
});

/** Only where the schema is not enough. A route gets those of each key that is a part of its name, which ends in $. */
export function examplesOn({ http, httpUrl, handle, runAutomation }, known) {
  let drivers = 0;
  const headers = { authorization: `Bearer ${OWNER_TOKEN}` };
  const post = async (path, body) => (await http(`POST /api/${path}`, body)).body;
  const token = (role) => post("tokens", { name: role, role });
  const held = async () => {
    await httpClient(httpUrl, (await token("automation")).token).actuate("mqtt:door", "unlock");
    return (await http.get("/api/approvals")).findLast(({ kind }) => kind === "command");
  };
  const printer = async () => (await post("network", { address: known.address })).devices[0];
  const confirmed = async (id) =>
    (await http(`PUT /api/devices/${id}/confirmation`, { confirmed: true })) && id;
  const unlock = { requester: "mqtt", device: "mqtt:door", command: "unlock" };
  const task = { title: "Light", allowed: [{ device: "mqtt:bell" }], acceptance: question.sources };
  const shut = async () => (await http("PUT /api/questions/shut", question)) && "question:shut";
  const granted = async (id) => {
    const { digest } = await post("tools", toolNamed(id));
    await http(`PUT /api/tools/${id}/grant`, { digest });
    await post(`devices/tool:${id}/attest`);
    return digest;
  };
  return {
    "/devices/{id}": () => ({ id: "mqtt:lamp" }),
    "/actuate": () => ({ query: { wait: true } }),
    "POST /api/actuate": () => ({ body: { command: "turn_on", target: { devices: ["mqtt:lamp"] } } }),
    "/print": async () => ({ id: await confirmed(await printer()) }),
    "/confirmation": async () => ({ id: await confirmed(await printer()) }),
    "/network/{id}": async () => ({ id: await printer() }),
    "/merge": () => ({ id: "mqtt:porch" }),
    "PUT /api/devices/{id}/merge": () => ({ body: { into: "mqtt:lamp" } }),
    "/look": () => ({ id: "camera.door" }),
    "/image": () => ({ id: "image.art" }),
    // A press ends before it arrives, which it has once a later command is verified.
    "/receipts/{id}": async () =>
      [await http.actuate("mqtt:bell", "press"), await http.actuate("mqtt:lamp", "turn_on")][0],
    "/trace/{id}": () => http.actuate("mqtt:lamp", "turn_on"),
    "/receipts/{id}/cancel": async () => ({ id: (await held()).receipt_id }),
    "/approvals/{id}": async () => ({ id: (await held()).id }),
    "POST /api/approvals$": async () => ({
      body: { ids: [(await post("setup/test")).id], decision: "deny" },
    }),
    // An owner of the same name would be given the tokens that are made later.
    "POST /api/people$": () => ({ body: { name: "Gran", role: "guest" } }),
    "/goals/{id}": async () => ({ id: (await post("devices/mqtt:porch/actuate", LATER)).goal }),
    "/runs/{id}": runAutomation,
    "/incidents/{id}": async () => {
      await http.actuate("mqtt:jammed", "lock");
      return vi.waitUntil(async () => (await http.get("/api/incidents"))[0], { timeout: 60_000 });
    },
    "PUT /api/questions/{id}": () => ({ body: question }),
    "/people/{id}": async () => ({ id: (await token("child")).requester_id }),
    "/agents/{id}": async () => ({ id: (await token("agent")).requester_id }),
    "/untrusted": ({ id }) => handle.agents.taint(handle.agents.find(id), ["a letter"]),
    "POST /api/tools$": () => ({ body: toolNamed("new") }),
    "POST /api/authoring": () => ({
      body: {
        description: "A relay",
        get name() {
          return `relay ${drivers++}`;
        },
      },
    }),
    // It takes one subject at a time.
    "POST /api/redactions": () => ({ body: { containing: "nowhere" }, others: [{}] }),
    "/api/import": async () => ({ raw: await (await fetch(`${httpUrl}/api/export`, { headers })).text() }),
    "/tokens/{id}": () => token("guest"),
    "POST /api/tasks$": () => ({ body: task }),
    "/tasks/{id}": () => post("tasks", task),
    "POST /api/policy/grants": () => ({ body: unlock }),
    "/grants/{id}": () => post("policy/grants", unlock),
    "POST /api/policy/risks": () => ({ body: { device: "mqtt:porch", risk: "routine" } }),
    "/risks/{id}": () => post("policy/risks", { device: "mqtt:porch", risk: "guarded" }),
    "/tools/{id}": async () => ({ id: "own", digest: await granted("own") }),
    "PUT /api/tools/{id}/grant": ({ digest }) => ({ body: { digest } }),
    "/tools/{id}/confirm": () => ({ body: { state: "1", right: true } }),
    "/synthesized/{id}": () => post("synthesized", "A poem"),
    "/beliefs/{id}": async () => ({ id: await shut() }),
    "/truth": () => ({ body: { value: "yes" } }),
    "DELETE /api/beliefs/{id}": async () => (await post("beliefs", { text: known.text })).beliefs[0],
    "/verdicts/{id}": async () => ({
      id: (await http.get(`/api/beliefs/${await shut()}?framework=kripke`)).verdict,
    }),
    "PUT /api/arbiter": () => ({ body: { framework: "nyaya" } }),
    "/questions/{id}": async () => (await shut()) && { id: "shut" },
  };
}
