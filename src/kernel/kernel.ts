/** Puts the kernel together. Given the same inputs through its ports, it does the same things. */
import { createAgents } from "./agents/agents.ts";
import { createBoard } from "./agents/board.ts";
import { createLeases } from "./agents/leases.ts";
import { createTasks } from "./agents/tasks.ts";
import { createClaimer } from "./claims.ts";
import { createDispatcher } from "./commands/dispatcher.ts";
import { createPacer } from "./commands/pacer.ts";
import type { Route } from "./devices/device.ts";
import { createDirectory, type DirectoryEvents } from "./devices/directory.ts";
import { createParamFilter } from "./devices/masking.ts";
import type { Plan } from "./devices/plan.ts";
import type { Profiles } from "./devices/profile.ts";
import { digest } from "./digest.ts";
import { createApprovals } from "./gate/approvals.ts";
import { type Authority, createAuthority } from "./gate/authority.ts";
import { createBudget } from "./gate/budget.ts";
import { requesterOf } from "./gate/callers.ts";
import { createGate } from "./gate/gate.ts";
import type { Change } from "./gate/household.ts";
import { createPolicy } from "./gate/policy.ts";
import { createQuestions } from "./gate/questions.ts";
import { createRestores } from "./gate/restores.ts";
import { isAdult, type Requester } from "./gate/roles.ts";
import { upgradeHousehold } from "./gate/upgrade.ts";
import type { Handle, Status } from "./handle.ts";
import { createCare, settingsOf } from "./health/care.ts";
import { createProblems, type Problems, phraseProblem } from "./health/problems.ts";
import { createReporter } from "./health/report.ts";
import { createIntake } from "./intake.ts";
import { createKeeper, type Retention } from "./keeping/keeper.ts";
import { createKnowledge } from "./knowledge/knowledge.ts";
import { createJournal } from "./ledger/journal.ts";
import { createListeners } from "./listeners.ts";
import { createNetwork } from "./network/network.ts";
import { createNewcomers } from "./network/newcomers.ts";
import type { Clock, Random, Store } from "./ports.ts";
import { createDeviceQueries } from "./queries/devices.ts";
import { createDisclosure } from "./queries/disclosure.ts";
import { createHistoryQueries } from "./queries/history.ts";
import { reactionsOf } from "./reactions.ts";
import { createAnnouncer } from "./receipts/announcer.ts";
import { createBook, type Ticket } from "./receipts/book.ts";
import { createSpeaker, type Phrases } from "./receipts/phrases.ts";
import type { Outcome, Receipt } from "./receipts/receipt.ts";
import { createTestifier } from "./receipts/testimony.ts";
import { RECORDING_FORMAT, type Runtime } from "./recording/marks.ts";
import { type Cues, createRecorder, type Recorder } from "./recording/recorder.ts";
import { recover } from "./recovery.ts";
import { createPictures } from "./seeing/pictures.ts";
import { createSteadyClock } from "./steady.ts";
import { createToolRules } from "./tools/tools.ts";
import { createTransfer } from "./transfer/transfer.ts";
import { createVerbs } from "./verbs.ts";
import { createVigil } from "./vigil.ts";
import { createVoice } from "./voice/voice.ts";
import { createRows } from "./watching/rows.ts";
import { createWitnesses } from "./witnesses/hearing.ts";

export interface KernelOptions {
  readonly clock: Clock;
  readonly random: Random;
  readonly store: Store;
  readonly profiles: Profiles;
  readonly phrases: Phrases;
  readonly commandsPerMinute: number;
  /** A digest of the program. */
  readonly build: string;
  readonly language?: string;
  readonly ownerToken?: string;
  readonly retention?: Retention;
  /** The store has come from a backup. */
  readonly isRestored?: boolean;
  /** The store and the listeners raise theirs here too. */
  readonly problems?: Problems;
  /** Given by a replay. */
  readonly cues?: Cues;
  onListenerError(error: unknown): void;
}

export function createKernel(options: KernelOptions) {
  const { random, store, profiles, commandsPerMinute, build, ownerToken } = options;
  const clock = createSteadyClock(options.clock, store);
  const listeners = createListeners(options.onListenerError);
  const speaker = createSpeaker(options.phrases);

  // The directory's listeners are built on it, and it tells nothing until an attestor is attached.
  const directory = createDirectory(
    clock,
    store.note,
    () => authority.household(),
    () => reactions,
  );
  const statusChanged = () => listeners.status(status());
  const { problems = createProblems() } = options;
  // The store can raise one in the middle of any step.
  problems.onChange(() => clock.soon(statusChanged));

  function announce(receipt: Receipt): void {
    // It did not happen here, so nothing may act on it.
    if (receipt.imported) return;
    listeners.receipt(receipt, directory.route(receipt.device ?? ""));
    vigil.heard(receipt);
    leases.heard(receipt);
    tools.trials.heard(receipt);
  }
  const announcer = createAnnouncer(store, speaker, announce);
  const journal = createJournal(store, clock, random, {
    flushed(receipts, written) {
      announcer.flushed(receipts, written);
      keeper.grown();
    },
    problemChanged() {
      const problem = journal.problem();
      if (problem) {
        // The hub sends nothing that it could not record.
        const unsent: Outcome = {
          state: "refused",
          reason: "storage",
          detail: `the ledger cannot be written: ${problem}`,
        };
        approvals.release(() => unsent);
        dispatcher.abandon(unsent, { state: "uncertain", reason: "storage" });
      }
      statusChanged();
    },
  });
  const runtime = (): Runtime => ({
    format: RECORDING_FORMAT,
    build,
    profiles: digest(profiles),
    policy: digest(authority.household()),
    commandsPerMinute,
    language: options.language,
    uptime: Math.round(clock.now()),
    measuredSince: clock.measuredSince,
  });
  const pacer = createPacer(clock);
  const recorder: Recorder = createRecorder({
    ...{ clock, directory, journal, pacer, profiles, runtime },
    household: () => authority.household(),
    plans: (route) => dispatcher.plans(route),
    isAwaited: (route) => dispatcher.isAwaited(route),
  });
  const book = createBook(clock, journal, announcer, speaker, recorder);

  /** A device has been confirmed, ignored or merged, or that was taken back. */
  function reconsiderDevice(change: Change): void {
    const [list, id] = "put" in change ? [change.put, change.item.id] : [change.drop, change.id];
    if (list === "tools") directory.reconsider(id);
    if (list !== "confirmations" && list !== "merges") return;
    directory.reconsider(id);
    const route = directory.route(id);
    if (!route) return;
    newcomers.described(route);
    voice.described(route);
    directory.read(id, "query");
    approvals.reconsider();
  }

  const authority: Authority = createAuthority(store, journal, (changes) => {
    changes.forEach(reconsiderDevice);
    vigil.reconsider();
    statusChanged();
  });
  const gate = createGate(directory, profiles, authority);
  const budget = createBudget(clock, commandsPerMinute);
  const pending = (who: Requester) => [...approvals.list(who), ...questions.list(who)];
  let isNews = false;
  function changed(): void {
    if (isNews) return;
    isNews = true;
    journal.afterCommit(() => {
      isNews = false;
      listeners.approvals(pending);
    });
  }
  const approvals = createApprovals({ clock, random, book, gate, authority, speaker, changed });
  const questions = createQuestions({ clock, random, journal, authority, speaker, changed });
  const forPeople = { clock, directory, authority, journal, questions };
  const newcomers = createNewcomers(forPeople);
  const tools = createToolRules(forPeople);
  const voice = createVoice({ directory, profiles, authority, questions, gate, budget, journal, speaker });
  const policy = createPolicy({
    clock,
    random,
    store,
    authority,
    directory,
    profiles,
    gate,
    questions,
    ownerToken,
  });

  function withdraw(picked: (receipt: Receipt) => boolean, by = ""): void {
    const outcome: Outcome = { state: "cancelled", reason: "withdrawn", detail: by };
    const isPicked = ({ filed }: Ticket) => picked(filed.receipt);
    recorder.withdrawn(isPicked, by);
    approvals.release(({ ticket }) => (isPicked(ticket) ? outcome : undefined));
    dispatcher.cancel(isPicked, outcome);
  }
  const agents = createAgents(authority, directory, budget);
  const board = createBoard({
    ...{ clock, store, journal },
    changed: statusChanged,
    ended: ({ id, ended_by, accepted_by }) =>
      withdraw(({ task }) => task === id, ended_by ?? accepted_by?.name),
  });
  const leases = createLeases(clock, directory, board);

  const withoutSecrets = createParamFilter(profiles);
  const { cues = recorder.cues } = options;
  const witnesses = createWitnesses(clock, cues, directory, authority.household);
  function sending(route: Route, plan: Plan): void {
    vigil.watcher.makeWay(route, plan);
    witnesses.commanded(route, plan);
    tools.trials.sending(route, plan);
  }
  const services = {
    clock,
    directory,
    journal,
    book,
    gate,
    leases,
    pacer,
    witnesses,
    recorder,
    cues,
    sending,
    withoutSecrets,
  };
  const dispatcher = createDispatcher(services, (route) => listeners.state(route, devices.stateOf));
  const claimsOf = createClaimer(directory, profiles, dispatcher, gate);
  const intake = createIntake({
    ...services,
    profiles,
    random,
    announcer,
    speaker,
    approvals,
    budget,
    dispatcher,
    claimsOf,
    taintOf: agents.taintOf,
    lostIds: new Set((store.note("lost_receipts") ?? []) as string[]),
  });

  const devices = createDeviceQueries({
    clock,
    directory,
    profiles,
    dispatcher,
    gate,
    budget,
    hasWitness: witnesses.has,
  });
  const rows = createRows(clock, store, speaker);
  const disclosure = createDisclosure({ directory, authority, announcer, speaker });
  const history = createHistoryQueries({ clock, store, announcer, speaker, rows, directory, disclosure });
  const vigil = createVigil({
    ...services,
    store,
    profiles,
    authority,
    budget,
    rows,
    announce,
    latest: announcer.latest,
    request: intake,
    incidentsChanged: (notice) => listeners.incidents({ open: vigil.incidents(), notice }),
  });

  const keeper = createKeeper(
    { clock, store, journal, authority, book, rows, board, announce: listeners.redacted },
    problems,
    options.retention,
  );
  const restores = createRestores(clock, store, journal, authority);

  function inChain(id: string) {
    const row = !announcer.latest(id) && rows.find(id);
    return row && row.state === "uncertain" ? vigil.watcher.chain(row).filed : announcer.latest(id);
  }
  const testify = createTestifier({ clock, book, latest: inChain, held: dispatcher.tickets });

  const resume = recover(
    store,
    services,
    dispatcher,
    journal.recordNow({ kind: "boot", parents: [], words: runtime() }),
  );
  const reactions: DirectoryEvents = reactionsOf({
    ...{ profiles, authority, directory, gate, recorder, dispatcher, leases, listeners, vigil },
    ...{ tools, devices, newcomers, voice, resume, statusChanged },
  });
  upgradeHousehold(store, authority, profiles);
  if (options.isRestored) restores.noticed();

  function status(): Status {
    const { paused, installed } = settingsOf(authority);
    return {
      storage_problem: journal.problem() ?? null,
      problems: problems.list().map((problem) => phraseProblem(problem, speaker)),
      connections: directory.connections(),
      ledger: journal.head(),
      ...restores.status(),
      time: clock.date(),
      watching: vigil.coverage.isWatching(),
      paused,
      installed,
    };
  }

  const handle: Handle = {
    ...devices.queries,
    ...history,
    status,
    listen: (who, hear) => listeners.add(who, disclosure.listenerFor(who, hear)),
    approvals: (who) => pending(who).map((one) => disclosure.approvalFor(who, one)),
    policy,
    ledger: { ...keeper.queries, ...restores.queries },
    agents,
    tasks: createTasks({
      ...services,
      random,
      budget,
      agents,
      board,
      devices: devices.queries,
      readNow: devices.readNow,
      isUnderWay: (id) => store.unfinished().some(({ receipt }) => receipt.task === id),
    }),
    voice: voice.queries,
    pictures: createPictures(forPeople),
    network: createNetwork(forPeople),
    tools: tools.rules,
    knowledge: createKnowledge({ ...forPeople, budget }),
    transfer: createTransfer({ clock, store, journal, book, speaker, rows, household: authority.household }),
    care: createCare({ clock, authority, directory, profiles, suggestions: vigil.suggestions }),
    report: createReporter({
      directory,
      profiles,
      history,
      household: authority.household,
      incidents: vigil.incidents,
    }),
    gaps: (who) => (isAdult(who) ? vigil.coverage.gaps() : []),
    requesterOf: (caller) => requesterOf(caller, authority.household()),
    speaker,
    ...createVerbs({
      intake,
      announcer,
      journal,
      approvals,
      questions,
      policy,
      history,
      disclosure,
      testify,
      withdraw,
    }),
  };

  return {
    handle,
    attach: directory.attach,
    household: authority.household,
    roll: keeper.roll,
    /** For a replay, which gives it the recorded changes of policy, and gives up on what it cannot follow. */
    steering: { authority, clear: dispatcher.clear },
    /** Writes what is pending. Whatever is under way is taken up by the next start, as after a crash. */
    flush(): void {
      journal.flush();
      vigil.flush();
    },
  };
}
