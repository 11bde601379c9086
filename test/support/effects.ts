/** A hub with one of everything, and a judge of what a request did to it. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import { verify } from "../../src/cli/verify.ts";
import { createAutomation } from "../../src/demo/automation.ts";
import { declare, startHouse } from "../../src/demo/house.ts";
import { jpeg, standInForCameras, VISION } from "./cameras.ts";
import { startBareHub, temporaryFolder } from "./hub.ts";
import { CHAT, standInForOllama } from "./ollama.ts";
import { startPrinter } from "./printer.ts";
import { CAUSES, MARK, SQL } from "./spoil.ts";

const HOUSE = [
  { id: "lamp", kind: "light" },
  { id: "porch", kind: "light" },
  { id: "door", kind: "lock" },
  { id: "jammed", kind: "lock" },
  { id: "meter", kind: "sensor" },
  { id: "bell", kind: "button" },
].map((declared) => ({
  declared,
  state: { light: "OFF", lock: "LOCKED" }[declared.kind] ?? "0",
  command: (payload, body) =>
    body.go([0, declared.id === "jammed" ? "JAMMED" : declared.kind === "lock" ? `${payload}ED` : payload]),
}));

/** Every row of every database as a line, and the files that hold authority. */
function watchFolder(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".db"));
  const databases = files.map((file) => new Database(join(folder, file), { readonly: true }));
  onTestFinished(() => databases.forEach((db) => void db.close()));
  const versions = databases.map((db) => db.prepare("PRAGMA data_version").pluck());
  // The hub writes its notes by the clock.
  const tables = "SELECT name FROM pragma_table_list WHERE type IN ('table', 'virtual') AND name <> 'notes'";
  const rowsOf = (db) =>
    db
      .prepare(`${tables} AND name NOT LIKE 'sqlite_temp%'`)
      .pluck()
      .all()
      .flatMap((table) => {
        const columns = db.pragma(`table_info(${table})`).map(({ name }) => `quote("${name}")`);
        return db.prepare(`SELECT concat_ws(' ', '${table}', ${columns}) FROM ${table}`).pluck().all();
      });
  const textOf = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");

  let last = {};
  return () => {
    const texts = ["household.json", "tool-credentials.json"].map(
      (file) => `${file} ${textOf(join(folder, file))}`,
    );
    const stamp = [...versions.map((version) => version.get()), ...texts].join();
    if (stamp !== last.stamp) last = { stamp, lines: new Set([...databases.flatMap(rowsOf), ...texts]) };
    return last.lines;
  };
}

const missingFrom = (lines, others) =>
  lines === others ? [] : [...lines].filter((line) => !others.has(line));

/** A refused command is on the record, as a receipt with its entries and what it met, and so is a tool that failed its check. */
const isRefusal = (line) =>
  /^receipts .* 'refused' 1 |^entries \d+ ('request' |'route' |'runtime' |'outcome' .*"state":"refused"|'tool' .*"proposed")/.test(
    line,
  );

/** SQLite doubles the quotes in a row. A file's text is as it was written. */
const unquoted = (line) => (/^\S+\.json /.test(line) ? line : line.replaceAll("''", "'"));

/** As it is, or as JSON spells it. */
const holdsWhole = (text) => [SQL, JSON.stringify(SQL).slice(1, -1)].some((one) => text.includes(one));

export async function startWatchedHub() {
  const [home, host, printer] = await Promise.all([
    standInForCameras({ "camera.door": () => jpeg("a door"), "image.art": () => jpeg("a drawing") }),
    standInForOllama(({ format }) => (format ? '{"steps":[]}' : "A door."), [CHAT, VISION]),
    startPrinter(),
  ]);
  onTestFinished(printer.stop);
  host.routes["/api/pull"] = () => ({ status: "success" });
  const errors = [];
  const options = {
    mqtt_devices: HOUSE.map(declare),
    home_assistant: home.access,
    ollama: { url: host.url },
    wyoming: { port: 0 },
    limits: { commands_per_minute: 1e6 },
  };
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const { features, run } = createAutomation();
  const hub = await startBareHub(options, temporaryFolder(), { log, features });
  const house = await startHouse(hub.mqttUrl, HOUSE);
  onTestFinished(house.stop);
  for (const id of ["lamp", "door"]) await hub.http(`POST /api/devices/mqtt:${id}/attest`);

  const contents = watchFolder(hub.data);
  const sends = () =>
    [...house.bodies.values()].reduce((sum, { commands }) => sum + commands, printer.spool.length);
  const faults = [];

  const isOver = ({ final, state }) => final || state === "held" || state === "waiting";
  async function settled(text = "") {
    while (!(await hub.http.get("/api/receipts?limit=3")).every(isOver)) await sleep(1);
    if (text.includes('"writing"')) await settled(JSON.stringify(await hub.http.get("/api/authoring")));
    await nextTurn();
  }

  return {
    ...hub,
    printer,
    faults,
    settled,
    runAutomation: () => run(hub.handle),

    /** `send` gives the answer's `text`, and the `refusal` in it if there is one. That is returned. */
    async attempt(door, send, { kind, path = [], bad, onlyReads }) {
      const [before, sent] = [contents(), sends()];
      const answer = await send();
      const { text, refusal } = answer;
      const isInert = onlyReads || refusal !== undefined;
      await (isInert ? nextTurn() : settled(text));
      const [added, lost] = [missingFrom(contents(), before), missingFrom(before, contents())];
      const place = path.join(".") || "the whole";
      const fault = (problem) => faults.push(`${door} with ${kind} in ${place}: ${problem}`.slice(0, 300));

      for (const error of errors.splice(0)) fault(`logged ${error}`);
      if (CAUSES[kind] && !CAUSES[kind].test(refusal) && !path.some((key) => refusal?.includes(key)))
        fault(refusal ? `names no cause: ${refusal}` : "was taken");
      if (
        refusal !== undefined &&
        (!/^[^\0\p{Cs}]{10,1100}$/u.test(refusal) || /Invalid input\.?$/.test(refusal))
      )
        fault(`says nothing of use: ${refusal}`);
      if (isInert) {
        if (sends() > sent) fault("sent something to a device");
        for (const line of [...lost, ...added.filter((one) => !isRefusal(one))]) fault(`changed ${line}`);
      } else if (bad === SQL) {
        const copies = [text, ...added.map(unquoted)].filter((one) => one.includes(MARK));
        if (copies.length > 0 && !copies.some(holdsWhole)) fault(`altered the text: ${copies[0]}`);
      }
      return answer;
    },

    async expectUnharmed() {
      expect(faults).toEqual([]);
      expect((await hub.http.actuate("mqtt:porch", "turn_on")).state).toBe("verified");
      const printed = vi.spyOn(console, "log").mockImplementationOnce(() => {});
      verify({ data: hub.data });
      expect(printed).toHaveBeenLastCalledWith(expect.stringContaining("The chain holds"));
    },
  };
}
