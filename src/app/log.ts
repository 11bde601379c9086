import { type Logger, pino } from "pino";
import type { Handle } from "../kernel/handle.ts";
import { FIRST_OWNER } from "../model/roles.ts";
import type { Status } from "../model/status.ts";

/** JSON lines on standard error. A log that cannot be written, as on a full disk, must not stop the hub. */
export function createLogger(level: string): Logger {
  process.stderr.on("error", () => {});
  const options = { level, base: null, timestamp: pino.stdTimeFunctions.isoTime };
  return pino({ ...options, formatters: { level: (label) => ({ level: label }) } }, process.stderr);
}

/** Says when a connection, the disk or a problem comes and goes, and which commands did not work. */
export function logEvents(hub: Handle, log: Logger): void {
  const said = new Map<string, string | null>([["storage", null]]);
  const isNews = (key: string, now: string | null) => said.get(key) !== now && said.set(key, now);

  let told = new Set<string>();
  function tellProblems({ problems }: Status): void {
    const open = new Set(problems.map(({ message, remedy }) => `${message} ${remedy}`));
    for (const text of open) if (!told.has(text)) log.warn(text);
    if (told.size > 0 && open.size === 0) log.info("The hub has no problem any more");
    told = open;
  }
  tellProblems(hub.status());

  hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "receipt" && data.final) {
      const { id, device, command, state, reason } = data;
      log[state === "failed" ? "warn" : "debug"]({ id, device, command, state, reason }, data.message);
    }
    if (type !== "status") return;
    tellProblems(data);
    for (const { name, connected, detail } of data.connections) {
      if (!isNews(name, `${connected} ${detail}`)) continue;
      if (connected) log.info(`Connected to ${name}`);
      else if (detail) log.warn(`No connection to ${name}: ${detail}`);
    }
    if (data.restored_at && isNews("restored", data.restored_at))
      log.warn(
        "A backup was restored. Standing grants allow nothing until an owner confirms them in the panel",
      );
    if (!isNews("storage", data.storage_problem)) return;
    if (data.storage_problem)
      log.error(`The ledger cannot be written, so no command is taken: ${data.storage_problem}`);
    else log.info("The ledger can be written again");
  });
}
