/**
 * Knows which call is waiting for its device to return. An automation that makes the same call every minute would wear
 * out the card if each one took that call's place, so a repetition need not until half of the hour is over.
 */
import { isDeepStrictEqual } from "node:util";
import type { Host } from "../../kernel/host.ts";
import { isKnown } from "../../model/device.ts";
import type { MissedCall } from "../../model/goal.ts";

const RENEWED_AFTER_MS = 1800_000;

type Call = Pick<MissedCall, "route" | "requester" | "asked">;

export function createWaitingCalls({ clock, on }: Host) {
  /** By identity. Anything that may have ended the wait takes it out. */
  const waiting = new Map<string, { readonly call: Call; readonly since: number }>();

  on("read", ({ identity }, { value }) => void (isKnown(value) && waiting.delete(identity)));
  on("commanded", (by, { identity }, asked, request) => {
    const call = waiting.get(identity)?.call;
    if (request || by.id !== call?.requester.id || !isDeepStrictEqual(call.asked, asked))
      waiting.delete(identity);
  });
  on("forgotten", ({ identity }) => void waiting.delete(identity));
  on("policyChanged", () => waiting.clear());

  return {
    add: (call: Call) => void waiting.set(call.route.identity, { call, since: clock.now() }),
    has({ route, asked }: Call): boolean {
      const { call, since = 0 } = waiting.get(route.identity) ?? {};
      return isDeepStrictEqual(call?.asked, asked) && clock.now() - since < RENEWED_AFTER_MS;
    },
  };
}
