import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { messageOf } from "../lib/errors.ts";
import type { Store } from "../model/ports.ts";
import { createProblems, type Problem, type Problems } from "../model/problems.ts";
import { orRefusal, Refusal } from "../model/refusal.ts";
import { openBeliefs } from "./beliefs.ts";
import { checkHistory } from "./history-check.ts";
import { openHouseholdFile } from "./household.ts";
import { readLedger } from "./ledger.ts";
import { assertKeyFits, assertLedgerIsThere, isUsed, openLedgerFiles } from "./ledger-files.ts";
import { createLedgerWriter } from "./ledger-writer.ts";
import { flawInLock, lock } from "./lock.ts";
import { openMark } from "./mark.ts";
import { lazyCatalog } from "./recover-catalog.ts";
import { recoverFolder } from "./recover-folder.ts";
import { openSegments } from "./segments.ts";
import { damagedCopies } from "./set-aside.ts";
import { inspectSideFiles } from "./side-files.ts";
import { discardOldSnapshot, restoredSnapshot, startFromSnapshot } from "./snapshot.ts";
import { flawInDatabase, flawInRunningDatabase, guarded } from "./sqlite-damage.ts";

const damagedLedger = (detail: string): Problem => ({ code: "ledger_damaged", subject: "ledger.db", detail });
const damagedBeliefs = (detail: string): Problem => ({ code: "damaged", subject: "beliefs.db", detail });

/** Only the hub that holds the folder's lock passes `problems`. Without it, the files are opened read-only. */
function openFiles(folder: string, problems?: Problems) {
  const { live, key } = openLedgerFiles(folder, !problems, (detail) =>
    problems?.raise(damagedLedger(detail)),
  );
  try {
    const segments = openSegments(join(folder, "segments"), key, problems);
    const catalog = lazyCatalog(join(folder, "catalog.db"), key, segments, problems);
    function close(): void {
      catalog.close();
      live.close();
    }
    return { live, segments, key, close, withCatalog: catalog.withCatalog };
  } catch (error) {
    live.close();
    throw error;
  }
}

/** Opens the folder for one hub. Failing to save the household is only reported, since the ledger has it too. */
export function openDataFolder(folder: string, onSaveError: (error: unknown) => void) {
  const opened: (() => void)[] = [];
  const close = () => {
    for (const release of opened.splice(0).reverse()) release();
  };
  const problems = createProblems();

  /** A file that cannot be written is a problem until a later write has worked. */
  function writing<T>(subject: string, write: () => T): T {
    try {
      const result = write();
      problems.clear({ code: "unwritable", subject });
      return result;
    } catch (error) {
      problems.raise({ code: "unwritable", subject, detail: messageOf(error) });
      throw error;
    }
  }
  function tryWriting(subject: string, write: () => void): void {
    try {
      writing(subject, write);
    } catch (error) {
      onSaveError(error);
    }
  }

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Checked here, because SQLite would silently open the database read-only.
    accessSync(folder, constants.W_OK);
    opened.push(lock(join(folder, "hub.lock"), problems));
    startFromSnapshot(folder);
    assertLedgerIsThere(folder, false);
    const { hasLostLog, ledgerFlaw } = recoverFolder(folder, problems);
    if (ledgerFlaw) problems.raise(damagedLedger(ledgerFlaw));
    const files = openFiles(folder, problems);
    opened.push(files.close);
    const beliefs = guarded(openBeliefs(join(folder, "beliefs.db")), "beliefs.db", (detail) =>
      problems.raise(damagedBeliefs(detail)),
    );
    opened.push(beliefs.close);
    const household = openHouseholdFile(join(folder, "household.json"), files.key, files.live, problems);
    const kept = createLedgerWriter(folder, files);
    const mark = openMark(join(folder, "hub.mark"), files.live);
    mark.problems.forEach(problems.raise);
    const renewMark = () => tryWriting("hub.mark", mark.renew);
    const store: Store = {
      ...readLedger(files),
      ...kept,
      key: files.key,
      keep: (...batch) => writing("ledger.db", () => kept.keep(...batch)),
      saveHousehold(data) {
        tryWriting("household.json", () => household.save(data));
        // Checkpoint first, so that a revocation survives a lost write-ahead log. The new mark goes into the next log,
        // so that losing that one is detected too.
        tryWriting("ledger.db", files.live.checkpoint);
        renewMark();
      },
    };
    let copies = damagedCopies(folder);
    copies.forEach(problems.raise);
    let isJustOpened = true;

    return {
      ...{ store, beliefs, problems, close },
      mark: { isRestored: mark.isRestored || hasLostLog, renew: renewMark },
      reconcileHousehold: (data: Parameters<Store["saveHousehold"]>[0]) =>
        tryWriting("household.json", () => household.reconcile(data)),
      /** Reads the databases and all history once, between commands. What it meets is raised as a problem. */
      async check(): Promise<void> {
        const flawOf = (file: string) => !isJustOpened && flawInRunningDatabase(join(folder, file));
        const flaws = [flawOf("ledger.db"), flawOf("beliefs.db")];
        isJustOpened = false;
        discardOldSnapshot(folder);
        const [inLedger, inBeliefs] = await Promise.all(flaws);
        if (!files.live.isOpen()) return;
        if (inLedger) problems.raise(damagedLedger(inLedger));
        if (inBeliefs) problems.raise(damagedBeliefs(inBeliefs));
        copies.filter(({ detail }) => !existsSync(join(folder, detail))).forEach(problems.clear);
        copies = damagedCopies(folder);
        copies.forEach(problems.raise);
        const steps = checkHistory(files, files.key);
        while (await pause().then(files.live.isOpen)) {
          const step = orRefusal(() => steps.next());
          if (step instanceof Refusal || step.done) return;
          if (step.value) problems.raise(step.value);
        }
      },
    };
  } catch (error) {
    close();
    throw new Error(`The data folder ${folder} cannot be used: ${messageOf(error)}.`);
  }
}

function readFiles(folder: string) {
  if (existsSync(folder)) assertLedgerIsThere(folder, true);
  if (!existsSync(join(folder, "ledger.db"))) throw new Error("there is no ledger.db");
  return openFiles(folder);
}

/** Takes no lock and writes no entry, so it can be used beside a running hub. */
export function readDataFolder(folder: string) {
  const { key, close, ...files } = readFiles(restoredSnapshot(folder) ?? folder);
  return { ledger: { ...readLedger(files), close }, key };
}

/** Lists the problems that a hub would find at its start, and repairs nothing. Throws if a hub could not start. */
export function inspectDataFolder(given: string): Problem[] {
  const folder = restoredSnapshot(given) ?? given;
  assertLedgerIsThere(folder, false);
  const lockFlaw = flawInLock(join(folder, "hub.lock"));
  const problems = [...inspectSideFiles(folder), ...damagedCopies(folder)];
  if (lockFlaw) problems.push({ code: "damaged", subject: "hub.lock", detail: lockFlaw });
  const isInTheWay = ({ code, subject }: Problem) =>
    code === "damaged" && /^(ledger|segments|hub\.mark)/.test(subject);
  if (!isUsed(folder) || problems.some(isInTheWay)) return problems;

  const ledgerFlaw = flawInDatabase(join(folder, "ledger.db"));
  if (ledgerFlaw) return [damagedLedger(ledgerFlaw), ...problems];
  const files = readFiles(folder);
  try {
    assertKeyFits(files.key, files.live);
    const found = files.live.snapshot(() => [...checkHistory(files, files.key)]);
    const mark = openMark(join(folder, "hub.mark"), files.live);
    return [...problems, ...mark.problems, ...found.flatMap((problem) => problem ?? [])];
  } finally {
    files.close();
  }
}

export type DataFolder = ReturnType<typeof openDataFolder>;
