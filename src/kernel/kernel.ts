/** Puts the kernel together. Given the same inputs through its ports, it does the same things. */

import type { Clock, Random } from "../lib/clock.ts";
import { digest } from "../lib/digest.ts";
import { createEmitter } from "../lib/emitter.ts";
import { requesterOf } from "../model/callers.ts";
import type { Events } from "../model/events.ts";
import { RECORDING_FORMAT, type Runtime } from "../model/marks.ts";
import { createTranslator, type Phrases } from "../model/phrases.ts";
import type { Store } from "../model/ports.ts";
import { createProblems, type Problems } from "../model/problems.ts";
import type { Profiles } from "../model/profile.ts";
import { FIRST_OWNER } from "../model/roles.ts";
import { createApprovalQueue } from "./commands/approval-queue.ts";
import { createApprovals } from "./commands/approvals.ts";
import { createClaimer } from "./commands/claims.ts";
import { createDispatcher } from "./commands/dispatcher.ts";
import { createIntake, type Defer } from "./commands/intake.ts";
import { createPacer } from "./commands/pacer.ts";
import { createQuestions } from "./commands/questions.ts";
import { createQueues } from "./commands/queues.ts";
import { recover } from "./commands/recovery.ts";
import { createWitnesses } from "./commands/witnesses.ts";
import { attest } from "./devices/attest.ts";
import { createDirectory } from "./devices/directory.ts";
import { takeFrame } from "./devices/frames.ts";
import { createParamFilter } from "./devices/masking.ts";
import type { AdminHandle, Handle } from "./handle.ts";
import type { Host, TrustedHost } from "./host.ts";
import { createJournal, forFeatures } from "./ledger/journal.ts";
import { createSteadyClock } from "./ledger/steady.ts";
import { createAgents } from "./policy/agents.ts";
import { createAuthority } from "./policy/authority.ts";
import { createBudget } from "./policy/budget.ts";
import { createChecks } from "./policy/checks.ts";
import { createGate } from "./policy/gate.ts";
import { createPolicy } from "./policy/policy.ts";
import { createToolRules } from "./policy/probation.ts";
import { createRestores } from "./policy/restores.ts";
import { signIn } from "./policy/sign-in.ts";
import { upgradeHousehold } from "./policy/upgrade.ts";
import { createDeviceQueries } from "./queries/devices.ts";
import { createDisclosure } from "./queries/disclosure.ts";
import { createListeners } from "./queries/listeners.ts";
import { createReceiptQueries } from "./queries/receipts.ts";
import { createStatus } from "./queries/status.ts";
import { connectLast, connectParts } from "./reactions.ts";
import { createAnnouncer } from "./receipts/announcer.ts";
import { createStates } from "./receipts/state.ts";
import { createTestifier } from "./receipts/testimony.ts";
import { createReceiptWriter } from "./receipts/writer.ts";
import type { InputHooks } from "./recording/recorder.ts";
import { type Recorder, type RecorderHost, recordingHooks } from "./recording/recorder.ts";
import { createVerbs } from "./verbs.ts";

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
  /** The store has come from a backup. */
  readonly isRestored?: boolean;
  /** The store and the listeners raise theirs here too. */
  readonly problems?: Problems;
  /** Given by a replay. */
  readonly hooks?: InputHooks;
  createRecorder(host: RecorderHost): Recorder;
  onListenerError(error: unknown): void;
}

export type Kernel = ReturnType<typeof createKernel>;

/** Each part is made from those above it. What a part has to tell those below it goes through `events`. */
export function createKernel(options: KernelOptions) {
  const {
    random,
    store,
    profiles,
    commandsPerMinute,
    build,
    ownerToken,
    problems = createProblems(),
  } = options;
  const events: Events = createEmitter();
  const translator = createTranslator(options.phrases);

  const clock = createSteadyClock(options.clock, store);
  const journal = createJournal(store, clock, random, events);
  const authority = createAuthority(store, journal, events);
  const { household } = authority;
  const { directory, attach, send, reconsider, setEcho } = createDirectory(
    clock,
    store.note,
    household,
    events,
  );
  const base = { clock, random, store, profiles, translator, events, journal, authority, directory };

  const gate = createGate(directory, profiles, authority);
  const budget = createBudget(clock, commandsPerMinute);
  const checks = createChecks();
  const agents = createAgents(authority, directory, budget);
  const probation = createToolRules(base);
  const restores = createRestores(clock, store, journal, authority);
  const policy = createPolicy({ ...base, gate, ownerToken });

  const runtime = (): Runtime => ({
    format: RECORDING_FORMAT,
    build,
    profiles: digest(profiles),
    policy: digest(household()),
    commandsPerMinute,
    language: options.language,
    uptime: Math.round(clock.now()),
    measuredSince: clock.measuredSince,
  });
  const pacer = createPacer(clock);
  const queues = createQueues(clock, directory);
  const recorder = options.createRecorder({ ...base, ...queues, pacer, runtime, household });
  const { hooks = recordingHooks(clock, recorder) } = options;
  const announcer = createAnnouncer(store, translator, events);
  const receiptWriter = createReceiptWriter(clock, journal, announcer, translator, recorder);
  const states = createStates(base);

  const witnesses = createWitnesses(clock, hooks, directory, household);
  const withoutSecrets = createParamFilter(profiles);
  const services = {
    ...base,
    receiptWriter,
    gate,
    checks,
    pacer,
    witnesses,
    recorder,
    hooks,
    send,
    withoutSecrets,
  };
  const approvalQueue = createApprovalQueue(base);
  const approvals = createApprovals(services, approvalQueue);
  const questions = createQuestions(journal, authority, approvalQueue);
  const dispatcher = createDispatcher(services, queues);
  const goals: { defer?: Defer } = {};
  const intake = createIntake({
    ...{ ...services, announcer, approvals, budget, dispatcher, goals },
    claimsOf: createClaimer(directory, profiles, dispatcher, gate, checks),
    taintOf: agents.taintOf,
    lostIds: new Set(states.stateOf<string[]>("lost_receipts").read()),
  });
  const testify = createTestifier({ ...services, latest: announcer.latest, held: dispatcher.tickets });

  const listeners = createListeners(options.onListenerError);
  const devices = createDeviceQueries({ ...services, dispatcher, budget, hasWitness: witnesses.has });
  const disclosure = createDisclosure({ ...base, announcer });
  const receipts = createReceiptQueries({ ...base, announcer, states, disclosure });
  const status = createStatus({ ...base, problems, restores });
  const parts = { ...services, announcer, approvals, questions, dispatcher, listeners, devices, status };
  const { request, cancel, withdraw, ...decisions } = createVerbs({
    ...parts,
    intake,
    policy,
    receipts,
    disclosure,
    testify,
  });
  connectParts({ ...parts, trials: probation.trials, reconsider, pending: approvalQueue.list });

  const handle: Handle = {
    ...{ ...devices.queries, ...receipts, cancel, agents, translator },
    // A copy is not signed in, so a request through this handle is never its own approval (P5).
    request: (given) => request({ ...given, requester: { ...given.requester } }),
    status: status.current,
    listen: (who, hear) => listeners.add(who, disclosure.listenerFor(who, hear)),
    approvals: (who) => approvalQueue.list(who).map((one) => disclosure.approvalFor(who, one)),
    requesterOf: (caller) => requesterOf(caller, household()),
  };
  const admin: AdminHandle = {
    ...handle,
    ...decisions,
    request,
    policy,
    restores: restores.queries,
    owner: signIn(FIRST_OWNER),
  };
  const host: Host = {
    ...{ handle, clock, random, profiles, translator, directory, gate, budget, withdraw },
    authority: {
      household,
      requester: authority.requester,
      settings: authority.settings,
      set: authority.set,
    },
    journal: forFeatures(journal),
    questions: questions.forFeatures,
    probation: probation.rules,
    on: events.on,
    stateOf: states.stateOf,
    saveBatch: () => states.saveBatch(),
    unfinished: () => store.unfinished().map(({ receipt }) => receipt),
    addCheck: checks.add,
    publish: listeners.tell,
    addStatus: status.add,
    statusChanged: () => events.emit("statusChanged"),
    readNow: devices.readNow,
    witnessShows: witnesses.shows,
    takeFrame: (camera) => takeFrame(clock, directory, camera),
    attestLookup: (method, found) => attest({ method, found, at: clock.date() }),
  };
  const trusted: TrustedHost = {
    ...host,
    ...{ store, journal, authority, announcer, receiptWriter, witnesses, disclosure, problems },
    ...{ withoutSecrets, setEcho },
    policyQuestions: { ask: questions.ask, withdraw: questions.withdraw },
    keepUnchained: states.keepUnchained,
    classifyAll: policy.classifyAll,
    measureWith: checks.measureWith,
    cautionWith: checks.cautionWith,
    deferWith: (defer) => Object.assign(goals, { defer }),
    announce: (receipt) => events.emit("receipt", receipt),
    announceMoves: (moves) => events.emit("renamed", moves),
  };

  return {
    ...{ handle, admin, host, trusted, attach, household },
    /** For when the features are in place, and before any attestor is attached. */
    start(): void {
      const boot = journal.recordNow({ kind: "boot", parents: [], words: runtime() });
      connectLast(parts, recover(store, services, dispatcher, boot));
      upgradeHousehold(store, authority, profiles);
      if (options.isRestored) restores.noticed();
    },
    /** For a replay, which gives it the recorded changes of policy, and gives up on what it cannot follow. */
    steering: { authority, clear: dispatcher.clear },
    /** Writes what is pending. Whatever is under way is taken up by the next start, as after a crash. */
    flush(): void {
      journal.flush();
      states.saveBatch(true);
    },
  };
}
