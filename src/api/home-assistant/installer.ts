/** Brings Home Assistant to what the owner has asked for, all installed or all removed, and knows what is left to do. */
import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import { oneAtATime } from "../../lib/waiting.ts";
import type { Session } from "../../links/home-assistant.ts";
import type { InstallPart } from "./installation.ts";

/** The wait doubles, since some steps fail until a person acts, and Home Assistant logs each failure. */
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 600_000;

interface Needs {
  readonly parts: readonly InstallPart[];
  isWanted(): boolean;
  session(): Session | undefined;
  readonly log: Logger;
}

export function createInstaller({ parts: given, isWanted, session, log }: Needs) {
  const parts = [...given];
  const stepOf = (part: InstallPart) => (isWanted() ? part.install : part.remove);
  /** With the cause, once it has been tried. After a start, nothing counts as removed until that has been seen. */
  const left = new Map<InstallPart, string | undefined>(
    isWanted() ? [] : parts.map((part) => [part, undefined]),
  );
  /** One after another, so that a removal is never overtaken by an installation. */
  const inTurn = oneAtATime();
  let retry: NodeJS.Timeout | undefined;
  let waitMs = FIRST_RETRY_MS;

  async function work(some: readonly InstallPart[]): Promise<void> {
    for (const part of some) {
      const [current, wanted] = [session(), isWanted()];
      if (!current) return;
      try {
        await stepOf(part)?.(current);
        if (wanted === isWanted()) left.delete(part);
      } catch (error) {
        // Each of these needs an administrator's token, and commands must work without any of them.
        if (!left.get(part))
          log.warn(`Could not ${wanted ? "install" : "remove"} ${part.name}: ${messageOf(error)}`);
        left.set(part, messageOf(error));
      }
    }
    if (left.size === 0 || retry) return;
    retry = setTimeout(() => {
      retry = undefined;
      void inTurn(() => work([...left.keys()]));
    }, waitMs).unref();
    waitMs = Math.min(2 * waitMs, LAST_RETRY_MS);
  }

  return {
    inTurn,
    /** For a part that is known only once the hub listens. */
    add(part: InstallPart): void {
      parts.push(part);
      left.set(part, undefined);
      void inTurn(() => work([part]));
    },
    /** Keeps these up to date while they are wanted. */
    refresh: (some: readonly InstallPart[]) => inTurn(async () => isWanted() && work(some)),
    /** For a new session, or a new wish. While Home Assistant is disconnected, all stays left to do. */
    settle(): Promise<void> {
      clearTimeout(retry);
      [retry, waitMs] = [undefined, FIRST_RETRY_MS];
      for (const part of parts) left.set(part, left.get(part));
      return inTurn(() => work(parts));
    },
    /** A cause is given only while connected, since a step that the disconnection cut short says nothing. */
    left: (): string[] =>
      [...left]
        .filter(([part]) => stepOf(part))
        .map(([{ name }, why]) => (why && session() ? `${name}: ${why}` : name)),
  };
}
