import * as mdi from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Receipt } from "../../model/receipt.ts";

export const ICONS = {
  alert: mdi.mdiAlertCircleOutline,
  away: mdi.mdiLanDisconnect,
  calm: mdi.mdiCheckCircleOutline,
  close: mdi.mdiClose,
  why: mdi.mdiHelpCircleOutline,
  untrusted: mdi.mdiMessageAlertOutline,
  person: mdi.mdiAccountOutline,
  policy: mdi.mdiShieldCheckOutline,
  send: mdi.mdiArrowRight,
  seen: mdi.mdiEyeOutline,
  restart: mdi.mdiRestart,
  dot: mdi.mdiCircleSmall,
  test: mdi.mdiFlaskOutline,
  satellite: mdi.mdiMicrophoneOutline,
  confirmation: mdi.mdiNewBox,
  conflict: mdi.mdiScaleUnbalanced,
  memory: mdi.mdiThoughtBubbleOutline,
};

/** Each outcome has a shape of its own, so that colour is never the only sign. */
export const OUTCOME_ICONS: Readonly<Record<Receipt["state"], string>> = {
  verified: mdi.mdiCheck,
  failed: mdi.mdiAlertOctagon,
  uncertain: mdi.mdiHelp,
  superseded: mdi.mdiSkipNext,
  refused: mdi.mdiCancel,
  expired: mdi.mdiTimerOffOutline,
  cancelled: mdi.mdiUndo,
  held: mdi.mdiShieldAccount,
  waiting: mdi.mdiClockOutline,
  requested: mdi.mdiDotsHorizontal,
  admitted: mdi.mdiDotsHorizontal,
  started: mdi.mdiArrowRight,
  completed: mdi.mdiEyeOutline,
};

export const CONTROL_ICONS: Readonly<Record<string, string>> = {
  open_cover: mdi.mdiArrowUp,
  stop_cover: mdi.mdiStop,
  close_cover: mdi.mdiArrowDown,
  media_play_pause: mdi.mdiPlayPause,
  media_stop: mdi.mdiStop,
  lock: mdi.mdiLock,
  unlock: mdi.mdiLockOpenVariant,
  open_valve: mdi.mdiValveOpen,
  close_valve: mdi.mdiValveClosed,
  less: mdi.mdiMinus,
  more: mdi.mdiPlus,
};

/** In the card, the build has put a name such as `mdi:check` in the place of each path. */
export const icon = (path = ICONS.dot): TemplateResult =>
  path.startsWith("mdi:")
    ? html`<ha-icon class="icon" aria-hidden="true" .icon=${path}></ha-icon>`
    : html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
