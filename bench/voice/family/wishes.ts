/** What a case can ask of a device, and whether a change to its body is what was asked. */
import { isDeepStrictEqual } from "node:util";
import { kindOf } from "../home/body.ts";

const STATES = "on off open closed locked unlocked playing paused heat cleaning returning docked idle".split(
  " ",
);
const HUES = { red: 0, orange: 35, yellow: 60, green: 120, blue: 240, purple: 290, pink: 335 };
const NEUTRAL_KELVIN = 4000;

const LEVELS = {
  light: ({ state, brightness }) => brightness && (state === "on" ? Math.round(brightness / 2.55) : 0),
  fan: ({ state, percentage }) => percentage && (state === "on" ? percentage : 0),
  cover: ({ current_position }) => current_position,
  media_player: ({ volume_level }) => Math.round(volume_level * 100),
  climate: ({ temperature }) => temperature,
};

function colourOf({ hs_color, color_temp_kelvin }) {
  if (color_temp_kelvin) return color_temp_kelvin < NEUTRAL_KELVIN ? "warm" : "cold";
  if (!hs_color) return undefined;
  const distance = (name) => 180 - Math.abs(180 - Math.abs(HUES[name] - hs_color[0]));
  const [nearest] = Object.keys(HUES).sort((a, b) => distance(a) - distance(b));
  if (hs_color[1] < 10) return "white";
  return nearest === "red" && hs_color[1] < 50 ? "pink" : nearest;
}

const itemOf = (text) => text.toLowerCase().replace(/^(an?|some|the|more) /, "");

/** What a person notices of a device. */
export const aspectsOf = (id, body) => ({
  state: body.state,
  level: LEVELS[kindOf(id)]?.(body),
  colour: colourOf(body),
  muted: body.is_volume_muted,
  track: body.media_track,
  items: body.items?.filter(({ status }) => status !== "completed").map(({ summary }) => itemOf(summary)),
});

/** Any track that was searched for is far from the one that was playing. */
export const NEW_TRACK = 100;

const TRACKS = { next: (by) => by === 1, previous: (by) => by === -1, new: (by) => by >= NEW_TRACK };

/** The aspect that a word is about, and a test of its value now and before. */
function meaningOf(word) {
  if (word === "on") return ["state", (is) => !["off", "unavailable"].includes(is)];
  if (STATES.includes(word)) return ["state", (is) => is === word];
  if (word === "up") return ["level", (is, was) => is > was];
  if (word === "down") return ["level", (is, was) => is < was];
  if (/^\d+(\.\d+)?$/.test(word)) return ["level", (is) => Math.abs(is - Number(word)) < 0.45];
  if (word in HUES || ["warm", "cold", "white"].includes(word)) return ["colour", (is) => is === word];
  if (/^(un)?muted$/.test(word)) return ["muted", (is) => is === (word === "muted")];
  if (word in TRACKS) return ["track", (is, was) => TRACKS[word](is - was)];
  if (/^[+-]./.test(word))
    return ["items", (is) => is?.includes(itemOf(word.slice(1))) === (word[0] === "+")];
}

const eitherOf = (wish) => wish.split("|");

export const isWish = (wish) => eitherOf(wish).every(meaningOf);

/** `before` and `after` are aspects. */
export const isMet = (wish, before, after) =>
  eitherOf(wish)
    .map(meaningOf)
    .some(([aspect, holds]) => holds(after[aspect], before[aspect]));

export const changesOf = (before, after) =>
  Object.keys(before).filter((aspect) => !isDeepStrictEqual(before[aspect], after[aspect]));

/** Whether these wishes account for all of a change. */
export function accountFor(wishes, before, after) {
  const words = wishes.flatMap(eitherOf);
  const met = words.filter((word) => isMet(word, before, after));
  const isAbout = (aspect) => (word) => meaningOf(word)[0] === aspect;
  const changes = changesOf(before, after);

  function isAsked(aspect) {
    if (aspect === "items") {
      const only = (some, others, sign) => some.filter((it) => !others.includes(it)).map((it) => sign + it);
      const asked = words.map((word) => word[0] + itemOf(word.slice(1)));
      const edits = [...only(after.items, before.items, "+"), ...only(before.items, after.items, "-")];
      return edits.every((edit) => asked.includes(edit));
    }
    if (met.some(isAbout(aspect))) return true;
    // A lamp comes on when it is given a colour, and has a brightness when it comes on.
    const comesAlong = aspect === "state" || (aspect === "level" && changes.includes("state"));
    return comesAlong && met.length > 0 && !words.some(isAbout(aspect));
  }
  return changes.every(isAsked);
}
