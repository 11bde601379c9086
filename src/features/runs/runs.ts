/** Gathers the receipts of each run, and gives its verdict once it has ended and they have too. */
import type { TrustedHost } from "../../kernel/host.ts";
import { createBuckets } from "../../lib/buckets.ts";
import { largestGroup } from "../../lib/groups.ts";
import { getOrInsert } from "../../lib/maps.ts";
import { isSecuring } from "../../model/important.ts";
import type { Receipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { withMoves } from "../../model/renames.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import { hasDied, type Part, type PartEnd, type RunEvents, type Skipped } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import { type Monitor, settingsOf } from "../monitoring/index.ts";
import { neverDone } from "./skipped.ts";
import { commandOf, fold, isUnderWay, LISTED, needsPerson, noCounts, type Run, verdictOf } from "./tally.ts";

/** How many runs are kept: those that still run, those that need a person, and the rest. */
const KEPT = { running: 500, troubled: 100, well: 300 };
/** Of a run's receipts, so many are followed and so many stored. The rest are only counted. */
const COMMANDS_FOLLOWED = 200;
const COMMANDS_STORED = 30;
/** Outcomes that come together make one verdict. */
const GATHER_MS = 250;
/** Only runs that need a person are stored. Beyond this, they wait for the next batch. */
const SAVES = { key: "save", perMinute: 1 / 60, burst: 5 };

export type Runs = ReturnType<typeof createRuns>;

export function createRuns(host: TrustedHost, calls: Monitor["calls"]) {
  const { clock, directory, announcer, authority, translator, on } = host;
  const stored = host.stateOf<Run[]>("runs");
  /** Oldest first. */
  const runs = new Map(stored.read()?.map((run) => [run.id, run]));
  const byReceipt = new Map(
    [...runs.values()].flatMap((run) => Object.keys(run.commands).map((id) => [id, run])),
  );
  /** What each run's last verdict said. */
  const told = new WeakMap<Run, string>();
  const due = new Set<Run>();
  const saves = createBuckets(clock);
  let isUnsaved = false;

  const viewOf = (run: Run) => verdictOf(run, (id) => directory.route(id)?.name ?? id, translator);
  /** Each run's, until it changes. Every new run has all the others looked through. */
  const classes = new WeakMap<Run, keyof typeof KEPT>();
  const classOf = (run: Run) =>
    classes.get(run) ??
    getOrInsert(classes, run, () => (needsPerson(run) ? "troubled" : run.parts > 0 ? "running" : "well"));
  const isCommand = (device: string | null) => !/^(script|scene)\./.test(device ?? "");

  function save(): void {
    if (!isUnsaved) return;
    const troubled = structuredClone(
      [...runs.values()].filter((run) => run.revision > 0 && needsPerson(run)),
    );
    for (const run of troubled) {
      fold(run, COMMANDS_STORED);
      // Nobody follows a watched call over a restart.
      for (const [id, { count }] of Object.entries(run.commands)) if (!count) delete run.commands[id];
    }
    try {
      stored.write(troubled.map((run) => ({ ...run, parts: 0 })));
      isUnsaved = false;
    } catch {
      // The journal finds a full disk by itself, and says so. The next batch tries again.
    }
  }

  /** The automation with the most runs gives up its oldest, so that a busy one pushes out no other's. */
  function trim(kind: keyof typeof KEPT): void {
    if (runs.size <= KEPT[kind]) return;
    const alike = [...runs.values()].filter((run) => classOf(run) === kind);
    const [oldest] = alike.length > KEPT[kind] ? largestGroup(alike, ({ entity_id }) => entity_id) : [];
    if (!oldest) return;
    runs.delete(oldest.id);
    for (const id of Object.keys(oldest.commands)) byReceipt.delete(id);
  }

  function judge(run: Run): void {
    due.delete(run);
    if ((run.parts > 0 && !hasDied(run.ending)) || isUnderWay(run)) return;
    const { message, final, attention } = viewOf(run);
    const saying = `${final} ${attention} ${message}`;
    const before = told.get(run);
    if (saying === before) return;
    // One that was stored, and has been put right since, is taken out.
    isUnsaved ||= attention || (run.revision > 0 && before?.split(" ")[1] !== "false");
    told.set(run, saying);
    run.revision++;
    if (isUnsaved && saves.take([SAVES])) save();
    const data = viewOf(run);
    host.publish((who) => isAdult(who) && { type: "run", data });
    trim(classOf(run));
  }

  function changed(run: Run): void {
    classes.delete(run);
    if (due.has(run)) return;
    due.add(run);
    clock.after(GATHER_MS, () => judge(run));
  }

  function note(run: Run, id: string, ...given: Parameters<typeof commandOf>): void {
    const isNew = !run.commands[id];
    run.commands[id] = commandOf(...given);
    byReceipt.set(id, run);
    if (isNew && Object.keys(run.commands).length > 2 * COMMANDS_FOLLOWED)
      for (const folded of fold(run, COMMANDS_FOLLOWED)) byReceipt.delete(folded);
    changed(run);
  }

  /** A request to many counts by its members, once it has any. */
  function follow(run: Run, receipt: Receipt): void {
    const { id, members = [], command } = receipt;
    const isTakenApart = run.commands[id]?.count === "none";
    note(run, id, receipt, command);
    if (isTakenApart) return;
    for (const member of members) note(run, member.id, announcer.told(member.id) ?? member, command);
  }

  function started({ run: id, entity, name }: Omit<Part, "caller">, isLate: boolean): Run | undefined {
    if (settingsOf(authority).paused) return undefined;
    const run: Run = runs.get(id) ?? {
      ...{ id, entity_id: entity, name, started_at: clock.date(), parts: 0, revision: 0 },
      ...{ partial: isLate || !calls.isWatching(), stopped_at: null, never_did: [], never_did_count: 0 },
      ...{ commands: {}, earlier: noCounts() },
    };
    run.parts++;
    classes.delete(run);
    runs.set(id, run);
    trim("running");
    return run;
  }

  /** Nobody should be urged to open a door that a condition might have kept shut. */
  const isOwed = ({ command, certain }: Skipped) =>
    certain ||
    !command ||
    isSecuring(command) ||
    host.gate.assess(command.route, command.command) === "routine";

  /** A command to an important device that was never given is that device's failure, and gets a receipt. */
  function died(run: Run, part: Part, skipped: readonly Skipped[]): void {
    const never = neverDone(host, run, skipped);
    const isImportant = ({ command }: Skipped) => {
      const route = command && directory.route(command.route);
      return !!route && directory.isImportant(route);
    };
    const important = never.filter(isImportant);
    const listed = (ones: readonly Skipped[]) =>
      ones.map(({ label, command, certain }) => ({
        device: command?.route ?? null,
        command: command?.command ?? null,
        ...{ label, certain },
      }));
    run.never_did_count += never.length;
    run.never_did = [
      ...listed(important),
      ...run.never_did,
      ...listed(never.filter((one) => !isImportant(one))),
    ].slice(0, LISTED);
    const through = part.entity.startsWith("script.") ? part.name : undefined;
    // The last receipt for a device is what it is held to, so those that a condition would have decided come first.
    for (const { command } of important
      .filter(isOwed)
      .toSorted((a, b) => Number(a.certain) - Number(b.certain)))
      if (command) calls.unsent({ ...command, caller: part.caller, run: run.id, through }, "run_stopped");
  }

  function ended(
    part: Omit<Part, "caller"> & Partial<Part>,
    { ending, step, error, skipped = [] }: PartEnd,
  ): void {
    const run = runs.get(part.run);
    if (!run) return;
    run.parts = Math.max(0, run.parts - 1);
    const isOutermost = part.entity === run.entity_id;
    if (!hasDied(run.ending) && (isOutermost || hasDied(ending))) run.ending = ending;
    if (hasDied(ending)) {
      // A script takes the automation that waits for it down too. The script's step says more.
      if (!run.stopped_at || (!isOutermost && run.stopped_at.entity_id === run.entity_id)) {
        const at = { step: step?.number ?? null, label: step?.label ?? null, error: error ?? null };
        run.stopped_at = { entity_id: part.entity, name: part.name, ...at };
      }
      if (!settingsOf(authority).paused) died(run, { caller: {}, ...part }, skipped);
    }
    changed(run);
  }

  /** A scene that the hub was asked for makes no watched calls. Its receipt has them as members. */
  function ofScene(receipt: Receipt): void {
    const { id, device, name, final, watched, members = [] } = receipt;
    if (!final || watched || !device?.startsWith("scene.") || runs.has(id)) return;
    if (members.length === 0 || members.some((member) => byReceipt.has(member.id))) return;
    const part = { run: id, entity: device, name };
    const run = started(part, false);
    if (run) follow(run, receipt);
    ended(part, { ending: "finished" });
  }

  calls.on("opened", ({ run: id }, { id: receipt, device, command }) => {
    const run = runs.get(id);
    // What a script or a scene does is counted, and its start is not, unless that fails.
    if (run && (isCommand(device) || !directory.route(device ?? "")))
      note(run, receipt, { device, state: "requested", reason: null }, command);
  });
  on("receipt", (receipt) => {
    const run = byReceipt.get(receipt.id);
    if (run) follow(run, receipt);
    else ofScene(receipt);
  });
  function missCalls(): void {
    if (!calls.isWatching()) for (const run of runs.values()) run.partial ||= run.parts > 0;
  }
  on("connectionChanged", missCalls);
  on("policyChanged", missCalls);
  on("renamed", (moves) => {
    for (const run of runs.values()) Object.assign(run, withMoves(run, moves));
    isUnsaved = true;
    save();
  });
  on("saving", save);

  return {
    save,
    listenTo(events: RunEvents): void {
      events.on("started", started);
      events.on("ended", ended);
      events.on("missing", (call) => calls.isWatching() && calls.unsent(call, "unknown_device"));
      events.on("requested", (id, receiptId) => {
        const [run, receipt] = [runs.get(id), announcer.told(receiptId)];
        if (run && receipt) follow(run, receipt);
        else if (run) byReceipt.set(receiptId, run);
      });
      events.emit("listening");
    },

    /** Newest first. A run spans the whole house, so it is for those who read all history. */
    list(
      who: Requester,
      { entity_id, attention, limit }: { entity_id?: string; attention?: boolean; limit: number },
    ): Verdict[] {
      const fits = (run: Run) =>
        (entity_id ?? run.entity_id) === run.entity_id &&
        (attention === undefined || attention === needsPerson(run));
      return isAdult(who) ? [...runs.values()].filter(fits).reverse().slice(0, limit).map(viewOf) : [];
    },

    get(who: Requester, id: string): Verdict {
      const run = isAdult(who) && (runs.get(id) ?? byReceipt.get(id));
      if (!run) throw new Refusal("not_found", `there is no run "${id}" that you can read`);
      return viewOf(run);
    },
  };
}
