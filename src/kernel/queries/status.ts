import type { Clock } from "../../lib/clock.ts";
import type { Events } from "../../model/events.ts";
import type { Translator } from "../../model/phrases.ts";
import { type Problems, phraseProblem } from "../../model/problems.ts";
import { INSTALLATION } from "../../model/settings.ts";
import type { Status } from "../../model/status.ts";
import type { Directory } from "../devices/directory.ts";
import type { Journal } from "../ledger/journal.ts";
import type { Authority } from "../policy/authority.ts";
import type { Restores } from "../policy/restores.ts";

interface Needs {
  readonly clock: Clock;
  readonly events: Events;
  readonly translator: Translator;
  readonly journal: Journal;
  readonly authority: Authority;
  readonly directory: Directory;
  readonly problems: Problems;
  readonly restores: Restores;
}

export function createStatus({
  clock,
  events,
  translator,
  journal,
  authority,
  directory,
  problems,
  restores,
}: Needs) {
  const added: (() => Partial<Status>)[] = [];
  // The store can raise a problem in the middle of any step.
  problems.onChange(() => clock.soon(() => events.emit("statusChanged")));

  return {
    add: (current: () => Partial<Status>) => void added.push(current),
    current: (): Status => ({
      ...Object.assign({}, ...added.map((current) => current())),
      storage_problem: journal.problem() ?? null,
      problems: problems.list().map((problem) => phraseProblem(problem, translator)),
      connections: directory.connections(),
      ledger: journal.head(),
      ...restores.status(),
      time: clock.date(),
      ...authority.settings(INSTALLATION),
    }),
  };
}
