/** A conflict that the arbiter cannot resolve: the sources are read again, and then a person is asked. */

import { FIRST_OWNER, type Requester } from "../../model/roles.ts";
import type { HouseBeliefs } from "./house.ts";
import type { BeliefsContext } from "./knowledge.ts";
import type { Belief } from "./schemas.ts";
import type { BeliefSubject } from "./subjects.ts";

const READ_MS = 1200;
const MOST_READ = 8;
/** Nobody is asked about the same sources more often than this. */
const ASK_EVERY_MS = 24 * 3600_000;
const ANSWER_MS = 3600_000;

export const isUnresolved = ({ disputed, value, status }: Belief): boolean =>
  disputed && value === null && status !== "unknown";

/** `changed` is called when a person is asked, and when they answer. */
export function createFollowUp({ hub, onError }: BeliefsContext, house: HouseBeliefs, changed: () => void) {
  const { knowledge, translator } = hub;
  /** By their sources, when someone was last asked. */
  const askedAt = new Map<string, number>();
  /** The subjects that someone is being asked about, and what their sources said then. */
  const open = new Map<string, string>();
  const saidIn = ({ voters }: BeliefSubject) => voters.map(({ value }) => value).join();

  function readAgain(who: Requester, { voters }: BeliefSubject): Promise<unknown> {
    const reads = voters.slice(0, MOST_READ).map(({ source }) => hub.attest(who, source.id));
    return Promise.race([
      Promise.allSettled(reads),
      new Promise((done) => knowledge.after(READ_MS, () => done(null))),
    ]);
  }

  function ask(subject: BeliefSubject): void {
    const { id, name, values } = subject;
    const [yes = "", no = ""] = values;
    const sources = subject.voters
      .map(({ source }) => source.root)
      .sort()
      .join();
    if (knowledge.now() - (askedAt.get(sources) ?? -Infinity) < ASK_EVERY_MS) return;
    askedAt.set(sources, knowledge.now());
    open.set(id, saidIn(subject));
    knowledge.consult(id, {
      kind: "conflict",
      about: yes === "yes" ? name : `${name}: ${translator.word("state", yes)}`,
      expiresMs: ANSWER_MS,
      answered: (by, isSo) => house.correct(by, id, isSo ? yes : no).then(changed, onError),
    });
    changed();
  }

  return {
    async settle(who: Requester, id: string): Promise<void> {
      const isOpen = async (subject: BeliefSubject) => isUnresolved(await house.believe(subject));
      const each = house.subjectsOf(who, id).map(async (subject) => {
        if (!(await isOpen(subject))) return;
        await readAgain(who, subject);
        const [now] = house.subjectsOf(who, subject.id);
        if (now && (await isOpen(now))) ask(now);
      });
      await Promise.all(each);
    },

    /** Withdraws questions whose situation has changed, and returns the sources of those that remain. */
    async review(): Promise<string[]> {
      const each = [...open].map(async ([id, said]) => {
        const [subject] = house.subjectsOf(FIRST_OWNER, id);
        const stands = subject && saidIn(subject) === said && isUnresolved(await house.believe(subject));
        if (stands) return subject.voters.map(({ source }) => source.id);
        knowledge.withdraw(id);
        open.delete(id);
        return [];
      });
      return (await Promise.all(each)).flat();
    },
  };
}
