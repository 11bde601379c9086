/** Follows one renderer: when to look at it, and which looks may be reported. */
import { setTimeout as sleep } from "node:timers/promises";
import { expiring, type LanClient, LanError } from "../../links/lan.ts";
import type { Value } from "../../model/device.ts";
import type { Order, Sending } from "../../model/ports.ts";
import type { Description, DrivenDevice, DriverContext } from "../discovery/driver.ts";
import { type Controls, remoteOf } from "./controls.ts";
import { followEvents } from "./events.ts";
import { sendOrder } from "./orders.ts";
import { advance, isUndecided, PLAY_GRACE_MS, type Progress, stateOf } from "./progress.ts";
import { type Sample, takeSample } from "./sample.ts";

const POLL_MS = 400;
/** The longest that one send or read keeps it polling. */
const FAST_POLLING_MS = 15_000;

type Traits = Description["traits"];

function readingOf(sample: Sample | undefined, progress: Progress, traits: Traits): Value {
  const { name, state, position = 0 } = progress.job ?? {};
  const always = { ...traits, jobs: name && state ? [{ name, state, position }] : [] };
  if (!sample) return { state: "unavailable", ...always };
  const { playback, sound } = sample;
  if (!playback) return { state: "on", ...sound, ...always };
  const url = playback.loaded || playback.track;
  const shown = stateOf(progress, playback);
  return {
    state: shown,
    ...(shown === "on" && { unproved: true }),
    ...sound,
    ...(url && { media_content_id: url }),
    ...(playback.title && { media_title: playback.title }),
    ...(playback.position !== undefined && { media_position: playback.position }),
    ...(playback.duration !== undefined && { media_duration: playback.duration }),
    ...always,
  };
}

function isJobOpen({ job }: Progress): boolean {
  if (!job) return false;
  const age = performance.now() - job.sentAt;
  return job.state ? job.state === "buffering" && age < FAST_POLLING_MS : age < PLAY_GRACE_MS + 2 * POLL_MS;
}

export function openRenderer(
  controls: Controls,
  traits: Traits,
  { ask, report }: DriverContext,
): DrivenDevice {
  let progress: Progress = {};
  /** Goes up with each send, so that a poll which began before a send is never reported after it. */
  let generation = 0;
  let activity: "none" | "looking" | "sending" | "closed" = "none";
  let isReadOwed = false;
  let localAddress = "";

  const askWhileOpen: LanClient = async (request) => {
    if (activity === "closed") throw new LanError("the hub no longer follows it", true);
    const reply = await ask(request);
    localAddress = reply.localAddress;
    return reply;
  };
  const remote = remoteOf(controls, askWhileOpen);
  const events = followEvents([...new Set(controls.actions.values())], ask, read);

  /** An inconclusive poll is not reported, since it would look like a stall, unless playback has just been changed. */
  async function look(isReached: (value: Value) => boolean = () => true, hasMoved = false): Promise<void> {
    const mine = generation;
    const until = performance.now() + FAST_POLLING_MS;
    activity = "looking";
    while (mine === generation) {
      isReadOwed = false;
      const sample = await takeSample(remote);
      if (mine !== generation) return;
      if (sample) events.keep(localAddress);
      progress = advance(progress, sample?.playback);
      const value = readingOf(sample, progress, traits);
      const isLate = performance.now() >= until;
      const isDefinite = isLate || !sample?.playback || !isUndecided(progress, sample.playback);
      const isSettled = isLate || (isDefinite && isReached(value) && !isJobOpen(progress));
      if (isDefinite || hasMoved) report(value);
      if (isSettled) break;
      await sleep(POLL_MS, undefined, { ref: false });
    }
    if (mine !== generation) return;
    activity = "none";
    if (isReadOwed) setTimeout(read, POLL_MS).unref();
  }

  function read(): void {
    if (activity === "none") void look();
    else isReadOwed = true;
  }

  async function send(order: Order, { done, expiresInMs }: Sending): Promise<void> {
    const mine = ++generation;
    activity = "sending";
    const sender = remoteOf(controls, expiring(askWhileOpen, expiresInMs));
    const { handover, job, isReached } = await sendOrder(sender, order);
    if (mine === generation) {
      const hasMoved = handover.result !== "rejected" && !order.command.startsWith("volume_");
      if (hasMoved) progress = { job: job ?? progress.job };
      void look(handover.result === "rejected" ? undefined : isReached, hasMoved);
    }
    done(handover);
  }

  return {
    read,
    send(order, sending) {
      if (activity === "closed") sending.done({ result: "rejected", detail: "the hub no longer follows it" });
      else if (activity === "sending")
        sending.done({ result: "rejected", detail: "it is still taking the command before" });
      else void send(order, sending);
    },
    close() {
      generation++;
      activity = "closed";
      events.close();
    },
  };
}
