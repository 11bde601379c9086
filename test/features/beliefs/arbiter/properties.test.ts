import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createArbiter } from "../../../../src/features/beliefs/arbiter/arbiter.ts";
import { REASONS, UNDECIDED } from "../../../../src/features/beliefs/arbiter/trace.ts";
import { scoreAlone, weigh } from "../../../../src/features/beliefs/score.ts";
import { about, anyCase, anyQualities, FRAMEWORKS } from "./cases.ts";

const RUNS = { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) };
const holds = (...parts) => fc.assert(fc.property(...parts), RUNS);

const arbiter = createArbiter();
const frameworks = FRAMEWORKS.map((framework) => [framework, (input) => arbiter.judge(input, { framework })]);

const adding = (input, piece) => ({ ...input, evidence: [...input.evidence, piece] });
const pick = ({ evidence }, index) => evidence[index % evidence.length];
const scoreOf = ({ candidates }, wanted) => candidates.find(({ value }) => value === wanted)?.score ?? 0;
const judgement = ({ verdict, status, candidates }) => ({ verdict, status, candidates });

describe.each([["the score", weigh], ...frameworks])("%s", (_, judge) => {
  test("P7: the same evidence again changes nothing", () => {
    holds(anyCase, fc.nat(), (input, index) => {
      expect(judge(adding(input, pick(input, index)))).toEqual(judge(input));
    });
  });

  test("P7: a relay never raises the score of what it relays, whatever it says of itself", () => {
    holds(anyCase, fc.nat(), anyQualities, fc.boolean(), (input, index, qualities, citesRoot) => {
      const { value, denies, source, root, age_s } = pick(input, index);
      fc.pre(!denies);
      const cited = citesRoot || input.evidence.some((one) => one.source === source && one.root !== root);
      const relay = { ...qualities, value, source: "relay", root: cited ? root : source };
      const after = judge(adding(input, { ...relay, age_s: Math.min(age_s, relay.age_s) }));
      expect(scoreOf(after, value)).toBeLessThanOrEqual(scoreOf(judge(input), value));
    });
  });

  test("P7: a relay of a root that speaks for itself changes no score", () => {
    holds(anyCase, fc.nat(), anyQualities, fc.constantFrom("a", "b"), (some, index, qualities, value) => {
      const own = { ...pick(some, index), source: "own", root: "own", derivation: "observed" };
      const input = adding(some, own);
      const relay = { ...qualities, value, source: "relay", root: "own" };
      expect(judgement(judge(adding(input, relay)))).toEqual(judgement(judge(input)));
    });
  });

  test("the order of the evidence does not matter", () => {
    const shuffled = anyCase.chain((input) =>
      fc.tuple(fc.constant(input), fc.shuffledSubarray(input.evidence, { minLength: input.evidence.length })),
    );
    holds(shuffled, ([input, evidence]) => {
      expect(judge({ ...input, evidence })).toEqual(judge(input));
    });
  });

  test("P6: untrusted evidence is always reported, and is tentative at best, even once passed on clean", () => {
    holds(anyCase, fc.nat(), anyQualities, (some, index, qualities) => {
      const input = { ...some, evidence: some.evidence.map((piece) => ({ ...piece, untrusted: true })) };
      const { value, source } = pick(input, index);
      const laundered = adding(input, {
        ...qualities,
        value,
        source: "relay",
        root: pick(input, index).root,
      });
      const result = judge(laundered);
      expect(["likely", "accepted"]).not.toContain(result.status);
      expect(result.untrusted_sources).toContain(source);
      expect(result.votes.filter(({ untrusted }) => !untrusted)).toEqual([]);
    });
  });

  test("with no live evidence it is unknown", () => {
    const unknown = { status: "unknown", verdict: null, candidates: [] };
    expect(judge(about())).toMatchObject(unknown);
    const dead = fc.constantFrom(
      { provenance: "synthesized" },
      { age_s: 1000, fresh_for_s: 60 },
      { weight: 0 },
    );
    holds(anyCase, dead, (input, death) => {
      const evidence = input.evidence.map((piece) => ({ ...piece, ...death }));
      expect(judge({ ...input, evidence })).toMatchObject(unknown);
    });
  });
});

test.each(frameworks)("P1: a trace of %s is believed, plain JSON, and agrees with itself", (_, judge) => {
  holds(anyCase, (input) => {
    const trace = judge(input);
    expect(trace).toMatchObject({ provenance: "believed", calibrated: false });
    expect(JSON.parse(JSON.stringify(trace))).toStrictEqual(trace);
    for (const { reason } of trace.rejected_paths) expect(REASONS).toContain(reason);
    for (const { weight, discounted } of trace.votes) expect(REASONS.includes(discounted)).toBe(weight === 0);
    if (trace.verdict === null) {
      expect(trace).toMatchObject({ score: null, needs_followup: true });
      expect(UNDECIDED).toContain(trace.undecided);
    } else expect(trace.survivors).toEqual([trace.verdict]);
  });
});

test("a command is scored as one fresh attestation is, whatever its device's record", () => {
  const piece = { value: "works", source: "lamp", root: "lamp", provenance: "attested", age_s: 0 };
  const anyRecord = fc.option(fc.record({ right: fc.nat(5000), wrong: fc.nat(5000) }), { nil: undefined });
  fc.assert(
    fc.property(anyRecord, (record) => {
      const { candidates } = weigh({ subject: "lamp", evidence: [{ ...piece, record }] });
      expect(scoreAlone(record)).toBe(candidates[0].score);
    }),
  );
});
