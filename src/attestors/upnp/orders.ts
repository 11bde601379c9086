/** Carries out one order, once. */
import { setTimeout as sleep } from "node:timers/promises";
import { own } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";
import type { Handover, Order } from "../../model/ports.ts";
import { COMMANDS, type Remote, toLevel, toVolume, type UpnpAction } from "./controls.ts";
import { isSameUrl, mediaOf } from "./media.ts";
import type { PlaybackJob } from "./progress.ts";
import { askPlayback, MASTER, type Phase, phaseOf } from "./sample.ts";
import { type Answer, valuesOf } from "./soap.ts";

/** A television fetches the start of the media before it answers. */
const ACTION_MS = 8000;
/** How long Play waits for a renderer that is still loading the URL. */
const LOADING_MS = 3000;
const LOADING_POLL_MS = 200;

export interface SentOrder {
  readonly handover: Handover;
  readonly job?: PlaybackJob;
  /** Whether a reading shows what was asked for, so that there is no more need to look. */
  readonly isReached?: (value: Value) => boolean;
}

const rejected = (detail: string): SentOrder => ({ handover: { result: "rejected", detail } });
const didNothing = ({ result }: Answer): boolean => result === "refused" || result === "unsent";

function handoverOf(answer: Answer, hasChanged = false): Handover {
  if (answer.result === "answered") return { result: "completed" };
  return { result: didNothing(answer) && !hasChanged ? "rejected" : "unknown", detail: answer.detail };
}

const askPhase = async (remote: Remote): Promise<Phase> =>
  phaseOf(valuesOf(await remote.call("GetTransportInfo")));

/** Many renderers return an error if they are in the wanted state already, which does not count as a refusal. */
async function move(remote: Remote, action: UpnpAction, there: readonly Phase[]): Promise<Answer> {
  const answer = await remote.call(action, action === "Play" ? { Speed: 1 } : {}, ACTION_MS);
  const isMoot = answer.result === "refused" && there.includes(await askPhase(remote));
  return isMoot ? { result: "answered", values: "" } : answer;
}

const play = (remote: Remote) => move(remote, "Play", ["playing", "loading"]);

async function playMedia(remote: Remote, order: Order): Promise<SentOrder> {
  const media = mediaOf(order.params);
  if (typeof media === "string") return rejected(media);
  const before = await askPlayback(remote);
  if (!before) return rejected("it does not answer");

  // Unless stopped first, some refuse a new URL and others go on with the old one.
  const stop = before.phase === "stopped" ? undefined : await remote.call("Stop", {}, ACTION_MS);
  if (stop?.result === "silent") return { handover: handoverOf(stop) };
  const loadedAt = performance.now();
  const given = { CurrentURI: media.url, CurrentURIMetaData: media.metadata };
  let answer = await remote.call("SetAVTransportURI", given, ACTION_MS);
  if (didNothing(answer) && (!stop || didNothing(stop))) return { handover: handoverOf(answer) };

  if (answer.result === "answered") {
    const until = performance.now() + LOADING_MS;
    while ((await askPhase(remote)) === "loading" && performance.now() < until) await sleep(LOADING_POLL_MS);
    answer = await play(remote);
  }
  const job = {
    name: order.job,
    url: media.url,
    isImage: media.isImage,
    loadedAt,
    sentAt: performance.now(),
    former: isSameUrl(before.loaded, media.url) ? undefined : before.track || undefined,
  };
  return { handover: handoverOf(answer, true), job };
}

const untilState = (answer: Answer, ...states: string[]): SentOrder => ({
  handover: handoverOf(answer),
  isReached: ({ state }) => states.includes(state),
});

/** It never rejects. */
export async function sendOrder(remote: Remote, order: Order): Promise<SentOrder> {
  const { command, params } = order;
  if (!own(COMMANDS, command)?.needs.every((action) => remote.actions.has(action)))
    return rejected("it has no such command");
  switch (command) {
    case "media_play":
      return untilState(await play(remote), "playing", "on");
    case "media_pause":
      return untilState(await move(remote, "Pause", ["paused", "stopped"]), "paused", "idle");
    case "media_stop":
      return untilState(await move(remote, "Stop", ["stopped"]), "idle");
    case "volume_set": {
      const level = params.volume_level;
      if (typeof level !== "number" || !(level >= 0 && level <= 1))
        return rejected("volume_level must be from 0 to 1");
      const volume = toVolume(level, remote.volume);
      return {
        handover: handoverOf(await remote.call("SetVolume", { ...MASTER, DesiredVolume: volume }, ACTION_MS)),
        isReached: (value) => value.volume_level === toLevel(volume, remote.volume),
      };
    }
    case "volume_mute": {
      const muted = params.is_volume_muted;
      if (typeof muted !== "boolean") return rejected("is_volume_muted must be true or false");
      const answer = await remote.call("SetMute", { ...MASTER, DesiredMute: Number(muted) }, ACTION_MS);
      return { handover: handoverOf(answer), isReached: (value) => value.is_volume_muted === muted };
    }
    default:
      return playMedia(remote, order);
  }
}
