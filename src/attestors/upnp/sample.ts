/** One look at a renderer: what it says, not yet what that proves. */
import { own } from "../../lib/json.ts";
import { type Remote, toLevel } from "./controls.ts";
import { type Range, wholeNumberOf } from "./description.ts";
import { MAX_MEDIA_URL_CHARS } from "./media.ts";
import { type Answer, valuesOf } from "./soap.ts";
import { all, displayText, parseXml, textOf } from "./xml.ts";

export type Phase = "playing" | "loading" | "paused" | "stopped" | "unknown";

export interface Playback {
  /** Monotonic milliseconds. */
  readonly at: number;
  readonly phase: Phase;
  readonly hasError: boolean;
  /** The URL that it was given, and that of the track it is on. They differ in a playlist. */
  readonly loaded: string;
  readonly track: string;
  /** Seconds. */
  readonly position?: number;
  readonly duration?: number;
  readonly title: string;
  readonly isImage: boolean;
}

const PHASES: Readonly<Record<string, Phase>> = {
  PLAYING: "playing",
  PAUSED: "paused",
  PAUSED_PLAYBACK: "paused",
  STOPPED: "stopped",
  NO_MEDIA_PRESENT: "stopped",
};
const BOOLEANS: Readonly<Record<string, boolean>> = {
  1: true,
  true: true,
  yes: true,
  0: false,
  false: false,
  no: false,
};
export type Sample = { readonly playback?: Playback; readonly sound: ReturnType<typeof soundOf> };

export const MASTER = { Channel: "Master" };

export function phaseOf(transportInfo: unknown): Phase {
  const state = textOf(transportInfo, "CurrentTransportState").toUpperCase();
  // Vendors add states of their own, named after the standard one.
  return own(PHASES, state) ?? (state.endsWith("TRANSITIONING") ? "loading" : "unknown");
}

/** From `H:MM:SS`, with a decimal or a common fraction. */
export function secondsOf(text: string): number | undefined {
  const match = /^\+?(\d{1,6}):(\d{1,2}):(\d{1,2})(?:\.(\d{1,9})(?:\/([1-9]\d{0,8}))?)?$/.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds, part = "0", whole] = match;
  const fraction = Number(part) / (whole ? Number(whole) : 10 ** part.length);
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) + fraction;
}

function urlOf(values: unknown, name: string): string {
  const text = textOf(values, name).replace(/\p{Cc}/gu, "");
  // Room for a renderer that escapes again what it was given.
  return text === "NOT_IMPLEMENTED" ? "" : text.slice(0, 3 * MAX_MEDIA_URL_CHARS);
}

/** Metadata should be escaped text, but some put its elements right into the reply. */
function itemOf(values: unknown, name: string): unknown {
  const [metadata] = all(values, name);
  return all(typeof metadata === "string" ? parseXml(metadata) : metadata, "DIDL-Lite", "item")[0];
}

export function playbackOf(transport: unknown, media: unknown, position: unknown, at: number): Playback {
  const item = itemOf(position, "TrackMetaData") ?? itemOf(media, "CurrentURIMetaData");
  return {
    at,
    phase: phaseOf(transport),
    hasError: textOf(transport, "CurrentTransportStatus") === "ERROR_OCCURRED",
    loaded: urlOf(media, "CurrentURI"),
    track: urlOf(position, "TrackURI"),
    position: secondsOf(textOf(position, "RelTime")),
    duration: secondsOf(textOf(position, "TrackDuration")),
    title: displayText(textOf(item, "title")),
    isImage: textOf(item, "class").startsWith("object.item.imageItem"),
  };
}

export function soundOf(volume: unknown, mute: unknown, range: Range) {
  const given = wholeNumberOf(textOf(volume, "CurrentVolume"));
  const is_volume_muted = own(BOOLEANS, textOf(mute, "CurrentMute").toLowerCase());
  const isInRange = given !== undefined && given >= range.min && given <= range.max;
  return {
    ...(isInRange && { volume_level: toLevel(given, range) }),
    ...(is_volume_muted !== undefined && { is_volume_muted }),
  };
}

const isUnreachable = ({ result }: Answer): boolean => result === "unsent" || result === "silent";

/** Nothing if it does not answer. */
export async function askPlayback(remote: Remote): Promise<Playback | undefined> {
  const transport = await remote.call("GetTransportInfo");
  if (isUnreachable(transport)) return undefined;
  const media = await remote.call("GetMediaInfo");
  const position = await remote.call("GetPositionInfo");
  return playbackOf(valuesOf(transport), valuesOf(media), valuesOf(position), performance.now());
}

async function askSound(remote: Remote) {
  const volume = await remote.call("GetVolume", MASTER);
  if (isUnreachable(volume)) return undefined;
  return soundOf(valuesOf(volume), valuesOf(await remote.call("GetMute", MASTER)), remote.volume);
}

/** Nothing if it does not answer. */
export async function takeSample(remote: Remote): Promise<Sample | undefined> {
  const hasTransport = remote.actions.has("GetTransportInfo");
  const playback = hasTransport ? await askPlayback(remote) : undefined;
  if (hasTransport && !playback) return undefined;
  const sound = await askSound(remote);
  if (playback) return { playback, sound: sound ?? {} };
  return sound && Object.keys(sound).length > 0 ? { sound } : undefined;
}
