/** What one renderer can be asked. */
import type { LanClient } from "../../links/lan.ts";
import type { Range, Service } from "./description.ts";
import { type Answer, type Arguments, callAction } from "./soap.ts";

export const STANDARD_ACTIONS = {
  transport: [
    "SetAVTransportURI",
    "Play",
    "Pause",
    "Stop",
    "GetTransportInfo",
    "GetMediaInfo",
    "GetPositionInfo",
  ],
  rendering: ["SetVolume", "GetVolume", "SetMute", "GetMute"],
} as const;

export type UpnpAction = (typeof STANDARD_ACTIONS)[keyof typeof STANDARD_ACTIONS][number];

export interface Controls {
  /** The service that offers each action. */
  readonly actions: ReadonlyMap<UpnpAction, Service>;
  readonly volume: Range;
}

export interface Remote extends Controls {
  call(action: UpnpAction, given?: Arguments, ms?: number): Promise<Answer>;
}

/** Home Assistant's feature bit for each command, and the actions that it takes. */
export const COMMANDS: Readonly<Record<string, { bit: number; needs: readonly UpnpAction[] }>> = {
  media_pause: { bit: 1, needs: ["Pause"] },
  volume_set: { bit: 4, needs: ["SetVolume"] },
  volume_mute: { bit: 8, needs: ["SetMute"] },
  play_media: { bit: 512, needs: ["SetAVTransportURI", "Play"] },
  media_stop: { bit: 4096, needs: ["Stop"] },
  media_play: { bit: 16384, needs: ["Play"] },
};

export const featuresOf = ({ actions }: Controls): number =>
  Object.values(COMMANDS)
    .filter(({ needs }) => needs.every((action) => actions.has(action)))
    .reduce((bits, { bit }) => bits | bit, 0);

export const remoteOf = (controls: Controls, ask: LanClient): Remote => ({
  ...controls,
  async call(action, given, ms) {
    const service = controls.actions.get(action);
    if (!service) return { result: "refused", detail: `it has no ${action}` };
    return callAction(ask, service, action, { InstanceID: 0, ...given }, ms);
  },
});

export const toVolume = (level: number, { min, max, step }: Range): number =>
  Math.min(max, min + Math.round((level * (max - min)) / step) * step);

export const toLevel = (volume: number, { min, max }: Range): number =>
  Math.round((1000 * (volume - min)) / (max - min)) / 1000;
