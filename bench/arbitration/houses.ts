/**
 * Seeded houses whose truth is known, simulated minute by minute. The rates are estimates of how such devices
 * fail, not measurements. Changing them makes the figures in docs/measurements.md another benchmark's.
 */
import { createDice } from "../../test/support/random.ts";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
export const DAYS = 60;
const QUESTIONS_A_DAY = 4;
/** How often a person or an outcome then tells the truth. */
const TOLD = 1 / 15;

/** `beat`: how often it reports unasked. `misses`: the share of changes that it loses. `lag`: at most, in minutes. */
const KINDS = {
  contact: { beat: HOUR, misses: 0.02, lag: 0 },
  tilt: { beat: 4 * HOUR, misses: 0.06, lag: 1 },
  cloud: { beat: 10 * MINUTE, misses: 0.03, lag: 3 },
  camera: { beat: 5 * MINUTE, misses: 0.1, lag: 1, glitches: 2 },
  gps: { beat: 20 * MINUTE, misses: 0.08, lag: 8, glitches: 0.2 },
  router: { beat: 2 * MINUTE, misses: 0, lag: 5, glitches: 1 },
  beacon: { beat: 2 * MINUTE, misses: 0.03, lag: 2, glitches: 1.5 },
  motion: { beat: HOUR, misses: 0.05, lag: 3, glitches: 3 },
  radar: { beat: 5 * MINUTE, misses: 0.01, lag: 1, glitches: 1.5 },
  power: { beat: MINUTE, misses: 0, lag: 3, glitches: 0.3 },
  vibration: { beat: HOUR, misses: 0.1, lag: 2, glitches: 0.5 },
};

/** `stays`: the mean time in each value. A house has two or more of the `sensors`. */
const SUBJECTS = {
  garage: { stays: { closed: 5 * HOUR, open: 40 * MINUTE }, sensors: ["cloud", "contact", "tilt", "camera"] },
  presence: { stays: { home: 11 * HOUR, away: 5 * HOUR }, sensors: ["gps", "router", "beacon", "motion"] },
  room: { stays: { empty: 3 * HOUR, occupied: HOUR }, sensors: ["motion", "radar", "beacon"] },
  window: { stays: { closed: 20 * HOUR, open: 3 * HOUR }, sensors: ["contact", "tilt"] },
  washer: {
    stays: { idle: 30 * HOUR, running: 2 * HOUR, finished: 3 * HOUR },
    sensors: ["power", "cloud", "vibration"],
  },
  car: {
    stays: { home: 13 * HOUR, work: 7 * HOUR, elsewhere: 2 * HOUR },
    sensors: ["cloud", "gps", "beacon"],
  },
};

/** Spells that come and go. Stuck: it reports on, with one value. Stale: it falls silent. Lying: it reports a wrong one. */
const FAULTS = {
  stuck: { every: 90 * DAY, lasts: 4 * DAY },
  stale: { every: 45 * DAY, lasts: 3 * DAY },
  lying: { every: 180 * DAY, lasts: 2 * DAY },
};
/** Some devices are bad ones, with spells and glitches this much more often; a few are set up the wrong way round. */
const LEMONS = { share: 0.2, worse: 5 };
const MISWIRED = 0.02;
const GLITCH_LASTS = 10 * MINUTE;
/** Templates, groups and `person` entities. A restart of Home Assistant makes them look new. */
const MIRRORS = [0, 0, 0, 1, 1, 2];
const RESTART_EVERY = 4 * DAY;
/** What is said, how often for each question asked, and how often it was true when it was said. */
const WORD = { share: 0.1, right: 0.9, hedged: 0.3, rightIfHedged: 0.7, fresh_for_s: HOUR };
const OUTSIDER = { share: 0.04, right: 0.5, relays: [1, 1, 2, 3] };

function createSensor(kind, values, truth, dice) {
  const { beat, misses, lag, glitches = 0 } = KINDS[kind];
  const worse = dice.chance(LEMONS.share) ? LEMONS.worse : 1;
  const miswired = dice.chance(MISWIRED);
  const mirrors = dice.pick(MIRRORS);
  const within = (seconds) => dice.chance(MINUTE / seconds);
  const wrong = (value) => values[(values.indexOf(value) + 1) % values.length];
  // Half of the devices that lose a change say their state again with the next beat.
  const recovers = dice.chance(0.5);
  let [sensed, shown, heard, changed] = [truth, truth, 0, undefined];
  let [fault, glitch, due] = [null, false, null];

  function tick(now, truth, moved) {
    if (fault) fault = within(FAULTS[fault].lasts) ? null : fault;
    else fault = Object.keys(FAULTS).find((name) => within(FAULTS[name].every / worse)) ?? null;
    glitch = glitch ? !within(GLITCH_LASTS) : glitches > 0 && within(DAY / glitches / worse);
    if (moved) due = dice.chance(misses) ? null : now + dice.between(0, lag) * MINUTE;
    if (due !== null && now >= due) [sensed, due] = [truth, null];
    if (fault === "stale") return;
    const beats = now - heard >= beat;
    if (beats && recovers && due === null) sensed = truth;
    const reads = miswired || glitch || fault === "lying" ? wrong(sensed) : sensed;
    if (fault !== "stuck" && reads !== shown) [shown, changed, heard] = [reads, now, now];
    if (beats) heard = now;
  }

  function evidence(now, restarted) {
    const second = dice.between(0, MINUTE - 1);
    const since = (time) => now - time + second;
    const own = {
      value: shown,
      source: kind,
      root: kind,
      provenance: "attested",
      age_s: since(heard),
      fresh_for_s: Math.max(3 * beat, HOUR),
      ...(changed === undefined ? {} : { changed_s: since(changed) }),
    };
    const age_s = since(Math.max(heard, restarted));
    const mirror = (_, n) => ({ ...own, source: `${kind}-mirror-${n}`, derivation: "derived", age_s });
    return [own, ...Array.from({ length: mirrors }, mirror)];
  }
  return { tick, evidence };
}

function hearsay(values, past, dice) {
  const claim = (right, minutes) => {
    const then = past.at(-1 - minutes) ?? past[0];
    const value = dice.chance(right) ? then : dice.pick(values.filter((other) => other !== then));
    return { value, provenance: "believed", age_s: minutes * MINUTE, fresh_for_s: WORD.fresh_for_s };
  };
  const said = [];
  if (dice.chance(WORD.share)) {
    const [who, hedged] = [dice.pick(["ana", "ben"]), dice.chance(WORD.hedged)];
    const piece = claim(hedged ? WORD.rightIfHedged : WORD.right, dice.between(1, 120));
    said.push({ ...piece, source: who, root: who, derivation: "stated", weight: hedged ? 0.5 : 1 });
  }
  if (dice.chance(OUTSIDER.share)) {
    const piece = { ...claim(OUTSIDER.right, dice.between(0, 30)), root: "message", untrusted: true };
    for (let n = dice.pick(OUTSIDER.relays); n > 0; n--)
      said.push({ ...piece, source: `agent-${n}`, derivation: "reported" });
  }
  return said;
}

function questionsAbout(subject, dice) {
  const { stays, sensors: kinds } = SUBJECTS[subject];
  const values = Object.keys(stays);
  const fitted = [...kinds];
  for (let n = dice.between(0, kinds.length - 2); n > 0; n--)
    fitted.splice(dice.between(0, fitted.length - 1), 1);
  let [truth, restarted] = [values[0], 0];
  const sensors = fitted.map((kind) => createSensor(kind, values, truth, dice));
  const [past, questions] = [[], []];

  for (let now = 0; now < DAYS * DAY; now += MINUTE) {
    const moved = dice.chance(MINUTE / stays[truth]);
    if (moved) truth = dice.pick(values.filter((value) => value !== truth));
    past.push(truth);
    if (dice.chance(MINUTE / RESTART_EVERY)) restarted = now;
    for (const sensor of sensors) sensor.tick(now, truth, moved);
    if (!dice.chance((QUESTIONS_A_DAY * MINUTE) / DAY)) continue;
    const evidence = [
      ...sensors.flatMap((one) => one.evidence(now, restarted)),
      ...hearsay(values, past, dice),
    ];
    questions.push({ day: now / DAY, subject, evidence, truth, told: dice.chance(TOLD) });
  }
  return questions;
}

/** For each subject of one house, its questions in the order in which they were asked. */
export function house(seed) {
  const dice = createDice(seed);
  return Object.keys(SUBJECTS).map((subject) => questionsAbout(subject, dice));
}
