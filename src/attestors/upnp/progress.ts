/** What a series of polls proves. Renderers report PLAYING for a dead URL, so only an advancing position counts. */
import { isSameUrl } from "./media.ts";
import type { Playback } from "./sample.ts";

/** Most renderers count whole seconds, so a position may stand still this long during playback. */
const STALL_MS = 2500;
/** An older look says nothing about whether it plays now. */
const MAX_GAP_MS = 6000;
/** For this long after Play, it may still show STOPPED, an old error, or the last clip's URL and position. */
export const PLAY_GRACE_MS = 3000;
/** How far a position may run ahead of the clock. A longer leap is a seek, or another clip's. */
const SLACK_SECONDS = 2;
/** A clip this short can end before its position is seen to move. */
const BRIEF_SECONDS = 2;

/** An unbroken run of looks that said PLAYING for one track. */
interface Run {
  readonly since: number;
  readonly last: Playback;
  readonly changedAt: number;
  readonly advancedAt?: number;
}

export interface PlaybackJob {
  readonly name?: string;
  readonly url: string;
  readonly isImage: boolean;
  /** When its URL was handed over, and when the send ended. */
  readonly loadedAt: number;
  readonly sentAt: number;
  /** The track of the media that it was to replace. */
  readonly former?: string;
  /** None while nothing can be proved either way. */
  readonly state?: "buffering" | "playing" | "stopped" | "replaced";
  readonly position?: number;
  readonly wasLoaded?: boolean;
  /** It reported PLAYING, but no position could confirm that. */
  readonly wasUnseen?: boolean;
}

export interface Progress {
  readonly run?: Run;
  readonly job?: PlaybackJob;
}

const isFinal = ({ state }: PlaybackJob): boolean => state === "playing" || state === "replaced";

const hasJobLoaded = ({ url, former }: PlaybackJob, { loaded, track }: Playback): boolean =>
  isSameUrl(track, url) || (isSameUrl(loaded, url) && track !== former);

/** Whether the reported position may still be that of the previous clip. */
function mayBeOldPosition(job: PlaybackJob, now: Playback): boolean {
  if (isFinal(job) || now.at - job.sentAt >= PLAY_GRACE_MS) return false;
  return !hasJobLoaded(job, now) || (now.position ?? 0) > (now.at - job.loadedAt) / 1000 + 1;
}

function extend(run: Run | undefined, now: Playback): Run | undefined {
  if (now.phase !== "playing" || now.position === undefined) return undefined;
  const isSameTrack = run?.last.track === now.track && run.last.loaded === now.loaded;
  if (!isSameTrack || now.at - run.last.at > MAX_GAP_MS)
    return { since: now.at, last: now, changedAt: now.at };
  const step = now.position - (run.last.position ?? 0);
  const advanced = step > 0 && step <= (now.at - run.changedAt) / 1000 + SLACK_SECONDS;
  return {
    since: run.since,
    last: now,
    changedAt: step === 0 ? run.changedAt : now.at,
    advancedAt: advanced ? now.at : run.advancedAt,
  };
}

/** It may have played although no position will ever show it. */
function mayHavePlayedUnseen(before: Run | undefined, now: Playback): boolean {
  if (now.phase === "playing")
    return now.position === undefined || (!!now.duration && now.duration <= BRIEF_SECONDS);
  // A chime can end before its duration is known. At the end of a clip, some let go of its URL.
  return now.phase === "stopped" && !now.loaded && !now.track && !!before && now.at - before.since < STALL_MS;
}

function judge(job: PlaybackJob, now: Playback, run: Run | undefined): PlaybackJob["state"] {
  if (isFinal(job)) return job.state;
  const isOurs = hasJobLoaded(job, now);
  const isEarly = now.at - job.sentAt < PLAY_GRACE_MS;
  const isBlind = job.isImage || now.position === undefined;
  const waiting = isBlind ? undefined : "buffering";
  const isOther = !isOurs && !isSameUrl(now.loaded, job.url) && !!(now.loaded || now.track);
  if (isOurs && !isBlind && run?.advancedAt === now.at) return "playing";
  if (isOther && (job.wasLoaded || !isEarly)) return "replaced";
  if (isEarly) return waiting;
  if (now.hasError) return "stopped";
  if (now.phase === "stopped") return job.isImage || job.wasUnseen ? undefined : "stopped";
  // Something may be playing, but it does not say what.
  return now.phase === "unknown" || !(now.loaded || now.track) ? undefined : waiting;
}

/** `now` is missing if the renderer did not answer. */
export function advance({ run: before, job }: Progress, now: Playback | undefined): Progress {
  if (!now) return { job: job && !isFinal(job) ? { ...job, state: undefined } : job };
  const run = job && mayBeOldPosition(job, now) ? undefined : extend(before, now);
  if (!job) return { run };
  const isOurs = hasJobLoaded(job, now);
  const seen = {
    ...job,
    position: isOurs && run ? now.position : job.position,
    wasLoaded: job.wasLoaded || isOurs,
    wasUnseen: job.wasUnseen || mayHavePlayedUnseen(before, now),
  };
  return { run, job: { ...seen, state: judge(seen, now, run) } };
}

/** Home Assistant's state. `on` is for what may be playing, where nothing can prove it. */
export function stateOf({ run, job }: Progress, now: Playback): string {
  if (now.phase === "stopped") return "idle";
  if (now.phase === "loading") return "buffering";
  if (now.phase !== "playing") return now.phase;
  if (now.position === undefined || now.isImage || (job?.isImage && hasJobLoaded(job, now))) return "on";
  return run?.advancedAt !== undefined && now.at - run.advancedAt < STALL_MS ? "playing" : "buffering";
}

/** It says PLAYING, and has not been watched for long enough to tell. */
export const isUndecided = (progress: Progress, now: Playback): boolean =>
  !!progress.run && now.at - progress.run.since < STALL_MS && stateOf(progress, now) === "buffering";
