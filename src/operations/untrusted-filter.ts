/** Parts what the hub can vouch for from what an outsider may have written (P6). What is unknown is an outsider's. */

import type { Handle } from "../kernel/handle.ts";
import { isRecord, type Json } from "../lib/json.ts";
import type { Value } from "../model/device.ts";
import type { Requester } from "../model/roles.ts";

export interface InlineImage {
  readonly type: string;
  /** In base64. */
  readonly data: string;
}

const WITHHELD = "(withheld)";
const UNNAMED = "others";

/** The states and modes that Home Assistant itself defines. */
const WORDS = new Set(
  `on off unknown unavailable open opening closed closing stopped locked locking unlocked unlocking jammed
  playing paused idle standby buffering streaming recording processing home not_home active error
  heat cool heat_cool auto dry fan_only heating cooling drying low medium high eco forward reverse
  cleaning docked returning mowing disarmed disarming arming pending triggered
  armed_home armed_away armed_night armed_vacation armed_custom_bypass above_horizon below_horizon
  sunny clear-night cloudy partlycloudy fog rainy pouring snowy snowy-rainy hail lightning lightning-rainy windy
  onoff brightness color_temp hs xy rgb rgbw rgbww white completed aborted canceled`.split(/\s+/),
);
const NUMBER_OR_TIME = /^[-+]?\d[\d.:TZ+e-]{0,40}$/;
const UNIT = /^\S{1,6}$/;
/** A device names its attributes too. Home Assistant's own have at most four words. */
const ATTRIBUTE = /^[a-z\d]{1,16}(_[a-z\d]{1,16}){0,3}$/;

function isPlain(value: Json): boolean {
  if (Array.isArray(value)) return value.every(isPlain);
  return typeof value === "string" ? WORDS.has(value) || NUMBER_OR_TIME.test(value) : !isRecord(value);
}

export type UntrustedFilter = ReturnType<typeof createUntrustedFilter>;

/** One for each answer. */
export function createUntrustedFilter(hub: Handle, who: Requester) {
  const held = new Map<string, Json[]>();
  const pictures: InlineImage[] = [];

  function hold(source: string, content: Json): void {
    held.set(source, [...(held.get(source) ?? []), content]);
  }

  return {
    /** Keeps it back, and gives what stands in its place. */
    text(sources: readonly string[], what: string, text: string): string {
      for (const source of sources) hold(source, { [what]: text });
      return sources.length > 0 ? WITHHELD : text;
    },

    /** The device's id stands for a name that it chose itself. */
    name(device: string, name: string): string {
      if (name === device || hub.agents.trusts(device, name)) return name;
      hold(device, { name });
      return device;
    },

    value(source: string, value: Value): Value {
      const isKept = ([key, one]: [string, Json]) =>
        ATTRIBUTE.test(key) && (isPlain(one) || (key === "unit_of_measurement" && UNIT.test(String(one))));
      const others = Object.entries(value).filter((entry) => !isKept(entry));
      if (others.length > 0) hold(source, Object.fromEntries(others));
      return { state: WITHHELD, ...Object.fromEntries(Object.entries(value).filter(isKept)) };
    },

    /** An agent can call a source anything, so only a device's id is shown. */
    sources: (sources: readonly string[]): string[] => [
      ...new Set(sources.map((source) => (hub.agents.isDevice(who, source) ? source : UNNAMED))),
    ],

    picture(source: string, picture: InlineImage): void {
      hold(source, { picture: pictures.push(picture) });
    },

    /** All of it, for an agent that has asked. Otherwise, how much was kept back. */
    release(isAsked: boolean): { fields: object; pictures?: readonly InlineImage[] } {
      if (held.size === 0) return { fields: {} };
      if (!isAsked) return { fields: { withheld: [...held.values()].flat().length } };
      hub.agents.taint(who, [...held.keys()]);
      return { fields: { untrusted: [...held].map(([source, content]) => ({ source, content })) }, pictures };
    },
  };
}
