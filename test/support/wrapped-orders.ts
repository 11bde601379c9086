/** Orders wrapped in what makes them no orders, or other ones, for a property that holds with any parser. */
import fc from "fast-check";
import { expect } from "vitest";
import { owner } from "./rig.ts";

/** ORDER is a whole order, and NAME and STATE are its parts. OTHER is another device. */
const LANGUAGES = {
  en: {
    states: ["on", "off"],
    orders: ["turn STATE the NAME", "switch the NAME STATE", "put the NAME STATE", "NAME STATE"],
    openings: ["", "", "okay, ", "um, ", "oh ", "hey jarvis, ", "right, "],
    meant: [
      ...["ORDER", "ORDER please", "could you turn the NAME STATE?", "ORDER, I'm going to bed"],
      ...["it's late, ORDER", "ORDER, the baby's asleep", "ORDER, not the OTHER"],
      ...["turn STATE the OTHER, actually the NAME", "turn STATE the OTHER, um, the NAME"],
      ...["turn STATE the OTHER, no, the NAME", "switch the OTHER STATE, sorry, I mean the NAME"],
      ...[
        "turn STATE the OTHER, no, not the OTHER, the NAME",
        "turn STATE the NAME and the OTHER, no, not the OTHER",
      ],
    ],
    unmeant: [
      ...[
        "the NAME's STATE!",
        "NAME's STATE again",
        "the NAME is STATE",
        "the NAME STATE",
        "NAME still STATE",
      ],
      ...["I put the NAME STATE", "they turn the NAME STATE", "you left the NAME STATE", "NAME STATE?"],
      ...[
        "ORDER, no wait",
        "ORDER, never mind",
        "ORDER, actually don't",
        "ORDER, just kidding",
        "ORDER I'm joking",
      ],
      ...["ORDER, or maybe not", "ORDER, I changed my mind", "ORDER, the OTHER", "ORDER or the OTHER"],
      ...[
        "mum said ORDER",
        "dad says, ORDER",
        "ORDER, she said",
        'he shouted "ORDER"',
        "I told you to ORDER",
      ],
      ...["I'm going to ORDER", "we always ORDER", "don't ORDER", "never ORDER", "I don't want you to ORDER"],
      ...[
        "ORDER in a bit",
        "ORDER for a sec",
        "ORDER later",
        "ORDER soon",
        "later, ORDER",
        "ORDER in a while",
      ],
      ...["ORDER, oh they're using it", "I'm nearly done, then ORDER", "ORDER, no, leave it"],
      ...["ORDER when I leave", "if WORD comes, ORDER", "ORDER unless it's WORD", "ORDER, we're back at six"],
      ...["ORDER WORD", "WORD ORDER", "ORDER, WORD", "turn STATE the WORD NAME", "ORDER and the WORD"],
    ],
  },
  de: {
    states: ["an", "aus"],
    orders: ["mach NAME STATE", "schalte NAME STATE", "NAME STATE", "NAME STATEschalten"],
    openings: ["", "", "okay, ", "äh, ", "also ", "hey jarvis, "],
    meant: [
      ...["ORDER", "bitte ORDER", "kannst du NAME STATEmachen?", "ORDER, ich gehe ins Bett"],
      ...["guten Morgen, ORDER", "es ist spät, ORDER", "ORDER, das Baby schläft"],
      ...["mach OTHER STATE, nein, NAME", "mach OTHER STATE, äh, ich meine NAME"],
    ],
    unmeant: [
      ...["NAME ist STATE!", "NAME schon wieder STATE", "NAME noch STATE", "NAME geht STATE", "NAME STATE?"],
      ...["ich mache NAME STATE", "sie machen NAME STATE", "Papa macht NAME STATE"],
      ...[
        "ORDER, ach nee",
        "ORDER, doch nicht",
        "ORDER, vergiss es",
        "ORDER, war nur Spaß",
        "ORDER oder OTHER",
      ],
      ...[
        "Mama sagt ORDER",
        "ORDER, hat Papa gesagt",
        "er rief: ORDER",
        "mach NAME nicht STATE",
        "nie ORDER",
      ],
      ...[
        "mach NAME gleich STATE",
        "mach NAME kurz STATE",
        "ORDER später",
        "nachher ORDER",
        "ORDER, wenn ich gehe",
      ],
      ...["ORDER WORD", "WORD ORDER", "ORDER, WORD", "mach WORD NAME STATE"],
    ],
  },
};

const unknownWord = fc.stringMatching(/^(bl|zr|kw)[aou](rp|nk|zz)(ish|le)?$/);

/** `devices` are ids and names. Each sentence is the first of its conversation. */
export function holdsForWrappedOrders(talk, language, devices, numRuns) {
  const { states, orders, openings, meant, unmeant } = LANGUAGES[language];
  const one = (list) => fc.constantFrom(...list);
  const pairs = fc.shuffledSubarray(devices, { minLength: 2, maxLength: 2 });
  const parts = [
    one([...meant, ...unmeant]),
    one(orders),
    one(states),
    one(openings),
    pairs,
    unknownWord,
    fc.boolean(),
  ];
  let count = 0;

  async function check(frame, order, state, opening, [[id, name], [, other]], word, isPunctuated) {
    const fills = { NAME: name, OTHER: other, STATE: state, WORD: word };
    const written =
      opening + frame.replace("ORDER", order).replace(/NAME|OTHER|STATE|WORD/g, (key) => fills[key]);
    const text = isPunctuated ? written : written.replace(/[,:!"]/g, "").toLowerCase();
    const command = state === states[0] ? "turn_on" : "turn_off";
    talk.report(id, state === states[0] ? "off" : "on");
    await talk.say(text, { language, conversation: String(count++) });
    const moved = [...talk.orders(), ...talk.hub.approvals(owner), ...talk.hub.goals.list(owner)];
    const wanted = meant.includes(frame) ? [`${id} ${command}`] : [];
    // Without its commas a sentence may be refused, but it must still move nothing else.
    if (isPunctuated || moved.length > 0) expect(moved, text).toEqual(wanted);
  }
  return fc.assert(fc.asyncProperty(...parts, check), { seed: 18, numRuns, endOnFailure: true });
}
