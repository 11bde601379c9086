/** ZHA's lights ignore answers for a while after each command, and take no colour from one, so the hub decodes them. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { xyToHs } from "../../../lib/color.ts";
import type { Json, Params } from "../../../lib/json.ts";
import type { Answer, Asking } from "./read.ts";
import { lastReported } from "./reported.ts";
import type { Endpoint } from "./zha-clusters.ts";

/** The longest that ZHA goes on ignoring them after a fade has ended. */
const DEAF_MS = 2600;
const FADE_PAUSE_MS = 500;
const CATCH_UP_PAUSE_MS = 200;
const MAX_FADE_READS = 8;
const [ON_OFF, CURRENT_LEVEL, CURRENT_X, CURRENT_Y, COLOR_TEMPERATURE, COLOR_MODE] = [0, 0, 3, 4, 7, 8];
const COLOR_KEYS = ["color_mode", "color_temp_kelvin", "hs_color", "rgb_color", "xy_color"];

const pause = (ms: number) => sleep(ms, undefined, { ref: false });

async function readColor(endpoint: Endpoint, modes: readonly Json[]): Promise<Params> {
  const number = async (attribute: number) => Number(await endpoint.read("Color", attribute));
  const [hasWhites, hasColors] = [modes.includes("color_temp"), modes.includes("xy")];
  const mode = hasWhites && hasColors ? await endpoint.read("Color", COLOR_MODE) : "";
  if (mode === undefined) return {};
  if (hasWhites && (!hasColors || /temperature|^2$/.test(mode))) {
    const mireds = await number(COLOR_TEMPERATURE);
    return mireds > 0 ? { color_mode: "color_temp", color_temp_kelvin: Math.floor(1e6 / mireds) } : {};
  }
  if (!hasColors) return {};
  const share = async (attribute: number) => Math.round((await number(attribute)) / 65.535) / 1000;
  const xy = [await share(CURRENT_X), await share(CURRENT_Y)];
  return xy.every(Number.isFinite) ? { color_mode: "xy", xy_color: xy } : {};
}

/** Only the entity knows what a quirk makes of an answer. */
const hasQuirk = ({ has, isStandard }: Endpoint) =>
  !isStandard("OnOff") || (has("LevelControl") && !isStandard("LevelControl"));

async function readOnce(endpoint: Endpoint, { shown }: Asking): Promise<Params | undefined> {
  const isQuirked = hasQuirk(endpoint);
  const power = await endpoint.read("OnOff", ON_OFF);
  if (power === undefined) return undefined;
  const state = isQuirked ? (await shown()).state : /true$|^1$/i.test(power) ? "on" : "off";
  if (state !== "on") return { state };
  const level = Number(await endpoint.read("LevelControl", CURRENT_LEVEL));
  const { brightness = null, supported_color_modes: modes } = await shown();
  return {
    state,
    ...(level >= 0 && { brightness: isQuirked ? brightness : Math.min(level, 254) }),
    ...(await readColor(endpoint, Array.isArray(modes) ? modes : [])),
  };
}

/** Home Assistant works these out from the colour that it holds, which is not the one that was read. */
function otherSpellings({ xy_color: xy }: Params): Params {
  const hs_color = Array.isArray(xy) ? [...xyToHs([Number(xy[0]), Number(xy[1])])] : null;
  return { color_temp_kelvin: null, xy_color: null, rgb_color: null, hs_color };
}

const differs = (found: Params, shown: Params, keys = Object.keys(found)) =>
  keys.some((key) => key in found && !isDeepStrictEqual(found[key], shown[key]));

/** A lamp may take its own time to fade, so an answer that is not what was shown counts once it stays the same. */
async function readSettled(endpoint: Endpoint, asking: Asking): Promise<Params | undefined> {
  let last: Params | undefined;
  for (let n = 0; n < MAX_FADE_READS; n++) {
    const found = await readOnce(endpoint, asking);
    if (!found || !differs(found, asking.value) || isDeepStrictEqual(found, last)) return found;
    last = found;
    await pause(FADE_PAUSE_MS);
  }
  return undefined;
}

/** If the entity took the answer up only after the read had ended, that would look like a wall press. */
async function bringInLine(found: Params, { shown, call }: Asking): Promise<void> {
  const isBehind = async () => differs(found, await shown(), ["state", "brightness"]);
  for (let waited = 0; waited < DEAF_MS && (await isBehind()); waited += CATCH_UP_PAUSE_MS)
    await pause(CATCH_UP_PAUSE_MS);
  // Only its own poll makes it take up a colour, or an "on" that it ignored.
  if (differs(found, await shown())) await call("homeassistant.update_entity").catch(() => {});
}

export async function readLight(endpoint: Endpoint, asking: Asking): Promise<Answer | undefined> {
  if (hasQuirk(endpoint) && endpoint.has("LevelControl")) {
    // The entity ignores this answer, but a later one that is the same shows that nobody pressed meanwhile.
    await endpoint.read("OnOff", ON_OFF);
    await pause(DEAF_MS);
  }
  const found = await readSettled(endpoint, asking);
  if (!found) return undefined;
  // A report that came after the answer is the later word.
  const isOvertaken = ({ state }: Params) => state !== asking.value.state && state !== found.state;
  if (isOvertaken(await asking.shown())) return undefined;
  await bringInLine(found, asking);
  const now = await asking.shown();
  if (isOvertaken(now)) return undefined;
  const sameFor = endpoint.sameFor("OnOff", ON_OFF);
  const at = found.state === asking.value.state ? undefined : (await lastReported(asking)).now - sameFor;
  if (!found.color_mode) return { covers: Object.keys(found), value: found, at };
  return {
    at,
    covers: [...new Set([...Object.keys(found), ...COLOR_KEYS])],
    value: { ...(differs(found, now, COLOR_KEYS) && otherSpellings(found)), ...found },
  };
}
