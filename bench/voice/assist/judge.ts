/** Every entity must end as it began, but for the expected changes and the ignored ones. */
import { isDeepStrictEqual } from "node:util";
import { shownOf, stateOf } from "../home/body.ts";
import { isUnscored } from "../home/quirks.ts";

const NEVER_COMPARED = ["is_closed", "is_opening", "is_closing"];

/** 0.6 + 0.1 is 0.7, and a state of "21.0" is one of 21. */
const plain = (value) =>
  /^-?\d+(\.\d+)?$/.test(value) && !Array.isArray(value) ? Number(value).toFixed(9) : (value ?? null);
const same = (a, b) => isDeepStrictEqual(plain(a), plain(b));
const differing = (a, b) => Object.keys({ ...a, ...b }).filter((name) => !same(a[name], b[name]));

function judgeEntity(id, before, after, { expect_changes, ignore_changes }) {
  const { state, attributes } = expect_changes[id] ?? {};
  const named = { ...attributes, ...(state != null && { state: stateOf(id, state) }) };
  const [was, is] = [shownOf(id, before), shownOf(id, after)];
  const wanted = { ...was, ...named };
  const ignored = [...NEVER_COMPARED, ...(ignore_changes[id] ?? [])];
  const counts = (name) => !ignored.includes(name) && (name in named || !isUnscored(name, before, after));
  const told = (name) => `${id}: ${name} is ${JSON.stringify(is[name])}, not ${JSON.stringify(wanted[name])}`;
  return {
    faults: differing(wanted, is).filter(counts).map(told),
    wrong: differing(was, wanted).length === 0 && differing(was, is).some(counts),
  };
}

function judgeSpeech(speech, { expect_changes, expect_response }) {
  if (Object.keys(expect_changes).length > 0 && speech.includes("Sorry")) return ["the reply says Sorry"];
  const isSaid = (words) => speech.toLowerCase().includes(words.toLowerCase());
  if (expect_response.length === 0 || expect_response.some(isSaid)) return [];
  return [`the reply lacks ${expect_response.join(" or ")}`];
}

/** `before` and `after` are the bodies by id. `wrong` says that one changed which the case asks no change of. */
export function judge(one, before, after, speech) {
  const entities = [...before].map(([id, body]) => judgeEntity(id, body, after.get(id), one));
  return {
    faults: [
      ...one.lacking.map((id) => `${one.where} names ${id}, which its home lacks`),
      ...entities.flatMap(({ faults }) => faults),
      ...judgeSpeech(speech, one),
    ],
    wrong: entities.some(({ wrong }) => wrong),
  };
}
