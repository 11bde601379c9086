/** Beliefs about the house: a device or a person that several sources speak of, and an owner's questions. */

import type { Receipt } from "../../model/receipt.ts";
import { Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, isAdult, type Requester } from "../../model/roles.ts";
import type { BeliefStatus } from "./evidence.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Belief, DefinedQuestion } from "./schemas.ts";
import { type BeliefSubject, createSubjects, evidenceFor } from "./subjects.ts";
import type { BeliefCase, Verdicts } from "./verdicts.ts";

const BY_CONFIDENCE: readonly BeliefStatus[] = ["tentative", "likely", "accepted"];
const confidence = ({ status }: Belief) => BY_CONFIDENCE.indexOf(status);

/** Combines parts by three-valued logic: one part can settle the answer, and otherwise all must be known. */
function combined({ id, name, combine }: DefinedQuestion, parts: readonly Belief[]): Belief {
  const settling = parts.filter(({ value }) => value === (combine === "any" ? "yes" : "no"));
  const ranked = (settling.length > 0 ? settling : parts).toSorted((a, b) => confidence(a) - confidence(b));
  const decisive = (settling.length > 0 ? ranked.at(-1) : ranked[0]) as Belief;
  const sources = parts.flatMap((part) => part.sources);
  return { ...decisive, id: `question:${id}`, name, values: [], truth: undefined, sources };
}

export type HouseBeliefs = ReturnType<typeof createHouseBeliefs>;

export function createHouseBeliefs(knowledge: Knowledge, verdicts: Verdicts) {
  function caseOf(subject: BeliefSubject) {
    const { id, name, framework } = subject;
    const find = (device: string) => knowledge.source(FIRST_OWNER, device);
    const { evidence, reports, fingerprint } = evidenceFor(subject, find);
    const names = Object.fromEntries(reports.map((one) => [one.source, one.name]));
    const input = { subject: name, evidence };
    const beliefCase: BeliefCase = { belief: id, holder: null, matter: input, fingerprint, names, framework };
    return { ...beliefCase, sources: reports };
  }

  async function believe(subject: BeliefSubject, framework?: string): Promise<Belief> {
    const { id, name, values } = subject;
    const { sources, ...beliefCase } = caseOf(subject);
    const finding = await verdicts.find(beliefCase, framework);
    return { id, name, ...finding, provenance: "believed", untrusted_sources: [], values, sources };
  }

  /** An answer reveals its sources, so a question is only for those who may read them all. */
  const questionsFor = (who: Requester) =>
    knowledge
      .settings()
      .questions.filter(({ sources }) =>
        sources.every(({ device }) => knowledge.source(who, device) ?? isAdult(who)),
      );

  /** The subjects behind a belief's id: none, if there is no such belief that `who` may read. */
  function subjectsOf(who: Requester, id: string): BeliefSubject[] {
    const { ofDevice, ofQuestion } = createSubjects(knowledge, who);
    if (id.startsWith("device:")) return [ofDevice(id.slice("device:".length)) ?? []].flat();
    const question = questionsFor(who).find((one) => `${id}:`.startsWith(`question:${one.id}:`));
    const all = question ? ofQuestion(question) : [];
    return id === `question:${question?.id}` ? all : all.filter((part) => part.id === id);
  }

  async function belief(who: Requester, id: string, framework?: string): Promise<Belief | undefined> {
    const parts = await Promise.all(subjectsOf(who, id).map((subject) => believe(subject, framework)));
    const question = knowledge.settings().questions.find((one) => id === `question:${one.id}`);
    return question && question.combine !== "weigh" && parts.length > 0
      ? combined(question, parts)
      : parts[0];
  }

  return {
    belief,
    believe,
    subjectsOf,
    questionsFor,

    async all(who: Requester): Promise<Belief[]> {
      const ids = [
        ...questionsFor(who).map(({ id }) => `question:${id}`),
        ...knowledge.watched().map((device) => `device:${device}`),
      ];
      return (await Promise.all(ids.map((id) => belief(who, id)))).flatMap((one) => one ?? []);
    },

    async correct(who: Requester, id: string, value: string): Promise<void> {
      const [subject] = subjectsOf(who, id);
      if (!subject) throw new Refusal("not_found", `there is no belief "${id}" that you can read`);
      if (subject.id !== id) throw new Refusal("conflict", `say it of one part, such as "${subject.id}"`);
      if (!subject.values.includes(value))
        throw new Refusal("bad_request", `the value must be ${subject.values.join(" or ")}`);
      await verdicts.resolve(caseOf(subject), value, who.name, who.id);
    },

    /** A witness has decided a command, which shows whether the device's own report was right. */
    async learn({ device, evidence, revision }: Receipt): Promise<void> {
      const [subject] =
        evidence?.grade === "witness" && revision === 1 ? subjectsOf(FIRST_OWNER, `device:${device}`) : [];
      const witness = knowledge.source(FIRST_OWNER, evidence?.source ?? "");
      if (subject && evidence && witness)
        await verdicts.resolve(caseOf(subject), evidence.value.state, witness.name, witness.root);
    },
  };
}
