/** What a feature gets of the kernel. Nothing in a `Host` sends to a device, mints evidence, approves or signs anyone in. */

import type { Random } from "../lib/clock.ts";
import type { Events } from "../model/events.ts";
import type { Translator } from "../model/phrases.ts";
import type { Frame, Store } from "../model/ports.ts";
import type { Problems } from "../model/problems.ts";
import type { Profiles } from "../model/profile.ts";
import type { Attested } from "../model/provenance.ts";
import type { Receipt } from "../model/receipt.ts";
import type { Moves } from "../model/renames.ts";
import type { Requester } from "../model/roles.ts";
import type { HubEvent, Status } from "../model/status.ts";
import type { CommandServices } from "./commands/attempt.ts";
import type { Defer } from "./commands/intake.ts";
import type { Questions } from "./commands/questions.ts";
import type { Directory } from "./devices/directory.ts";
import type { Handle } from "./handle.ts";
import type { FeatureJournal, Journal } from "./ledger/journal.ts";
import type { SteadyClock } from "./ledger/steady.ts";
import type { Authority, HouseholdSettings } from "./policy/authority.ts";
import type { Budget } from "./policy/budget.ts";
import type { Checks, RequestCheck } from "./policy/checks.ts";
import type { Gate } from "./policy/gate.ts";
import type { Policy } from "./policy/policy.ts";
import type { ToolRules } from "./policy/probation.ts";
import type { createDeviceQueries } from "./queries/devices.ts";
import type { Disclosure } from "./queries/disclosure.ts";
import type { Announcer } from "./receipts/announcer.ts";
import type { PersistedState, Unchained } from "./receipts/state.ts";

export interface Host {
  readonly handle: Handle;
  readonly clock: SteadyClock;
  readonly random: Random;
  readonly profiles: Profiles;
  readonly translator: Translator;
  readonly directory: Directory;
  readonly authority: HouseholdSettings;
  readonly journal: FeatureJournal;
  readonly gate: Gate;
  readonly budget: Budget;
  /** Puts a question to a signed-in person, among the approvals. */
  readonly questions: Questions["forFeatures"];
  readonly probation: ToolRules;
  readonly on: Events["on"];
  stateOf<T>(name: string): PersistedState<T>;
  /** Saves the state that is kept in batches now, rather than within ten minutes. */
  saveBatch(): void;
  /** The receipts that are not final yet. */
  unfinished(): Receipt[];
  addCheck(check: RequestCheck): void;
  /** Ends those of the held and queued commands that are picked. */
  withdraw(picked: (receipt: Receipt) => boolean, by?: string): void;
  /** Tells each listener the event that is for it, if there is one. */
  publish(eventFor: (who: Requester) => HubEvent | false): void;
  addStatus(current: () => Partial<Status>): void;
  statusChanged(): void;
  readonly readNow: ReturnType<typeof createDeviceQueries>["readNow"];
  readonly witnessShows: CommandServices["witnesses"]["shows"];
  /** Attests a picture that a camera has just given. */
  takeFrame(camera: string): Promise<Frame>;
  /** That the hub looked, and how much it found, is attested. What it found is not. */
  attestLookup(method: string, found: number): Attested<{ method: string; found: number; at: string }>;
}

/** For the features that write receipts, keep the ledger or confirm devices. None of them faces a model. */
export interface TrustedHost
  extends Host,
    Pick<Checks, "measureWith" | "cautionWith">,
    Pick<CommandServices, "receiptWriter" | "witnesses" | "withoutSecrets"> {
  deferWith(defer: Defer): void;
  readonly store: Store;
  readonly journal: Journal;
  readonly authority: Authority;
  readonly announcer: Announcer;
  /** Has receipts kept outside the chain, where `GET /api/receipts/:id` finds them too. */
  keepUnchained(keeper: Unchained): void;
  readonly disclosure: Disclosure;
  /** Questions whose answers change the household. */
  readonly policyQuestions: Pick<Questions, "ask" | "withdraw">;
  readonly classifyAll: Policy["classifyAll"];
  readonly problems: Problems;
  /** Tells of a receipt that has no entry in the chain. */
  announce(receipt: Receipt): void;
  announceMoves(moves: Moves): void;
  setEcho(route: string, echoes: boolean): Promise<void> | undefined;
}
