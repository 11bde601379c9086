import fc from "fast-check";

export const FRAMEWORKS = ["consensus", "nyaya", "kripke", "hybrid", "hybrid-sequential", "bayesian"];

export const sensor = (source, value, more = {}) => ({
  value,
  source,
  root: source,
  provenance: "attested",
  age_s: 5,
  fresh_for_s: 3600,
  ...more,
});
export const word = (source, value, more = {}) => sensor(source, value, { provenance: "believed", ...more });
export const outsider = (source, value, more = {}) => word(source, value, { untrusted: true, ...more });
export const about = (...evidence) => ({ subject: "door", evidence });

export const FROZEN_GPS = about(
  sensor("gps", "home", { age_s: 86400 }),
  sensor("router", "away"),
  sensor("person", "home", { root: "gps", derivation: "derived" }),
);

const value = fc.constantFrom("a", "b", "c");
const age = fc.constantFrom(0, 5, 600, 4000, 9000, 86400);
/** All that a piece says of itself, apart from its claim and whose it is. */
const qualities = {
  provenance: fc.constantFrom("attested", "attested", "believed", "believed", "synthesized"),
  age_s: age,
  derivation: fc.constantFrom("observed", "stated", "derived", "reported", "retrieved"),
  fresh_for_s: fc.constantFrom(60, 3600, 1e6),
  changed_s: fc.constantFrom(1, 7200, 1e6),
  weight: fc.constantFrom(0.3, 1),
  record: fc.record({ right: fc.nat(20), wrong: fc.nat(6) }, { noNullPrototype: true }),
};
const requiredKeys = ["provenance", "age_s"];
const rarely = fc.constantFrom(false, false, false, true);
const name = fc.constantFrom("p", "q", "r", "s", "t");

export const anyQualities = fc.record(qualities, { requiredKeys });

const anyPiece = fc
  .tuple(fc.record({ value, source: name, denies: rarely, untrusted: rarely }), anyQualities, rarely, name)
  .map(([claim, more, relayed, root]) => ({ ...claim, ...more, root: relayed ? root : claim.source }));

export const anyCase = fc.record({
  subject: fc.constant("door"),
  scope: fc.constantFrom("changing", "lasting"),
  evidence: fc.array(anyPiece, { minLength: 1, maxLength: 8 }),
  assumes: fc.constant({ c: { power: ["on"] } }),
  facts: fc.record({ power: fc.constantFrom("on", "off") }),
});
