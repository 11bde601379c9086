/** Runs every scenario on the simulated devices of each integration, side by side, on one start of Home Assistant. */
import { EventEmitter } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectMqtt, httpClient } from "../../support/clients.ts";
import { eventually, serve } from "../../support/processes.ts";
import { MQTT_URL, startLab } from "../lab.ts";
import { isAnswerable, isDefinite, judge } from "./judge.ts";
import { commandFor, MODES, SCENARIOS } from "./scenarios.ts";

/** The devices of one integration start this far apart, as a radio would not carry all their commands at once. */
const STAGGER_MS = 500;
/** What was done to prepare a case is this old when the command is given. */
const QUIET_MS = 2000;
const PRESS_AFTER_MS = 1000;
/** A doubt may be cleared up this long after it was told. */
const REVISION_MS = 20_000;
/** After its last word, the hub has this long to revise it or to send again. */
const AFTERMATH_MS = 12_000;

/** `only` has the names of files in this folder, such as `hue,govee`. */
export async function loadIntegrations(only = process.env.ATTEST_HUB_INTEGRATIONS) {
  const pathOf = (id) => join(import.meta.dirname, `${id}.ts`);
  const known = readdirSync(import.meta.dirname)
    .flatMap((file) => (file.endsWith(".ts") ? [file.slice(0, -3)] : []))
    .filter((id) => /^export default /m.test(readFileSync(pathOf(id), "utf8")));
  const ids = only ? only.split(",") : known;
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new Error(`The lab has no "${unknown}". It has ${known.join(", ")}.`);
  return Promise.all(ids.map(async (id) => ({ id, ...(await import(pathOf(id))).default })));
}

/** Deals the cases of each kind out among its devices. */
function deal(integration, entities) {
  const all = (entities instanceof Map ? [...entities] : Object.entries(entities)).map(([entity, device]) => {
    const [domain] = entity.split(".");
    return { integration, entity, device, domain, kind: device.kind ?? domain, cases: [] };
  });
  for (const kind of new Set(all.map((one) => one.kind))) {
    const subjects = all.filter((one) => one.kind === kind);
    SCENARIOS.filter(({ fits }) => fits?.(subjects[0]) ?? true)
      .flatMap((scenario) => MODES.map((mode) => ({ scenario, mode })))
      .forEach((one, n) => void subjects[n % subjects.length].cases.push(one));
  }
  return all.filter(({ cases }) => cases.length > 0);
}

async function runCase({ lab, http, receipts, setRetried }, subject, { scenario, mode }) {
  const { integration, entity, device, domain, kind } = subject;
  const { command, from, wanted } = commandFor(domain);
  const shown = (state) =>
    eventually(`${entity} to show ${state}`, async () => {
      await sleep(250);
      return (await http.get(`/api/devices/${entity}`)).reading.value.state === state;
    });

  Object.assign(device, { loses: 0, jams: false });
  if (device.state !== from || subject.isUsed) device.press(from);
  subject.isUsed = true;
  await shown(from);
  await scenario.prepare?.({ device, from, wanted, shown });
  // Only auto-retry could fight over a watched call.
  await setRetried(entity, scenario.pressed);
  await sleep(QUIET_MS);

  let hasArrived = device.state === wanted;
  const onState = (state) => {
    hasArrived ||= state === wanted;
  };
  const said = [];
  const began = Date.now();
  function onReceipt({ id, state, reason, attempts, attention, mends }) {
    if (mends || id !== (said[0]?.id ?? id)) return;
    said.push({ id, state, reason, attempts, attention, ms: Date.now() - began, hadArrived: hasArrived });
  }
  device.on("state", onState);
  receipts.on(entity, onReceipt);
  Object.assign(device, scenario.fault);

  if (mode === "sent") await http(`POST /api/devices/${entity}/actuate`, { command });
  // A call that fails is one of the things that the hub must judge.
  else lab.call(`${domain}.${command}`, entity).catch(() => {});

  const title = `${entity} (${scenario.id}, ${mode})`;
  async function answered() {
    await eventually(`a receipt for ${title}`, () => said.length > 0, 120_000);
    // The judge counts it if the doubt is never cleared up.
    if (isAnswerable(device))
      await eventually("a revision", () => isDefinite(said.at(-1)), REVISION_MS).catch(() => {});
  }
  let commandsAtPress;
  if (scenario.pressed) {
    await eventually(`${title} to obey`, () => hasArrived);
    // Until a device that never reports has been asked, nothing could tell a press from a lost command.
    if (!device.reports) await answered();
    await sleep(PRESS_AFTER_MS);
    commandsAtPress = device.commands;
    device.press(from);
  }
  await answered();
  await sleep(AFTERMATH_MS);
  device.off("state", onState);
  receipts.off(entity, onReceipt);

  const resent = device.commands - (commandsAtPress ?? device.commands);
  const verdict = judge({ device, said, hasArrived, resent });
  return { integration: integration.name, kind, scenario: scenario.id, mode, entity, said, ...verdict };
}

/** Gives a judged trial for each integration, kind of device, scenario and mode. */
export async function study(integrations) {
  const lab = await startLab((home) => integrations.forEach((one) => void one.furnish?.(home)));
  const stops = [() => lab.stop()];
  try {
    const starts = await Promise.allSettled(
      integrations.map(async (integration) => {
        const { entities, stop } = await integration.start(lab);
        stops.push(stop);
        return deal(integration, entities);
      }),
    );
    const failure = starts.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;

    const hub = await serve(lab.folder, lab.options);
    const client = await connectMqtt(MQTT_URL);
    stops.push(() => Promise.all([hub.stop(), client.endAsync(true)]));
    const http = httpClient(hub.httpUrl);
    await eventually("watching", async () => (await http.get("/api/status")).watching);

    const receipts = new EventEmitter();
    client.on("message", (topic, payload) => receipts.emit(topic.split("/")[2], JSON.parse(payload)));
    await client.subscribeAsync("attest/devices/+/receipt");

    const retried = new Set();
    let saving;
    function setRetried(entity, isRetried = false) {
      if (retried.has(entity) === isRetried) return;
      retried[isRetried ? "add" : "delete"](entity);
      const save = () => http("PUT /api/watching", { mending: { devices: [...retried] } });
      saving = Promise.resolve(saving).then(save);
      return saving;
    }

    async function runCases(subjects, isDue) {
      const runs = subjects.map(async (subject, n) => {
        await sleep(n * STAGGER_MS);
        const trials = [];
        for (const one of subject.cases.filter(isDue))
          trials.push(await runCase({ lab, http, receipts, setRetried }, subject, one));
        return trials;
      });
      return (await Promise.all(runs)).flat();
    }
    async function runIntegration({ value: subjects }, n) {
      const isLast = ({ scenario }) => integrations[n].waitsForTheDead && scenario.fault?.dead;
      const trials = await runCases(subjects, (one) => !isLast(one));
      return [
        ...trials,
        ...(await runCases(
          subjects.filter(({ cases }) => cases.some(isLast)),
          isLast,
        )),
      ];
    }
    return (await Promise.all(starts.map(runIntegration))).flat();
  } catch (error) {
    throw new Error(`${error.message}\nHome Assistant's log ends:\n${lab.log().slice(-6000)}`, {
      cause: error,
    });
  } finally {
    for (const stop of stops.reverse()) await stop?.();
  }
}
