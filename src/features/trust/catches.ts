/** Notices when a witness or a real read contradicts the state that a device showed after a command, and when it agrees. */
import { LRUCache } from "lru-cache";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { isKnown, type Route } from "../../model/device.ts";

/** A read that comes later than this after the command may show what a person has done since. */
const PROMPT_MS = 5000;
const COMMANDS_KEPT = 1000;

export interface Finding {
  readonly agrees: boolean;
  readonly by: "witness" | "read";
  /** The witness agreed after all, so it had only been slow. */
  readonly isLate?: boolean;
}

export function followCatches(
  { on, clock, directory, profiles }: Host,
  found: (route: Route, finding: Finding) => void,
): void {
  /** By route, when it was last commanded, and the state that it has shown since. */
  const commands = new LRUCache<string, { readonly at: number; shown?: string }>({ max: COMMANDS_KEPT });
  const commanded = ({ id }: Route) => void commands.set(id, { at: clock.now() });
  const isAtRest = ({ kind }: Route, state: string) =>
    !Object.values(own(profiles, kind)?.commands ?? {}).some(({ via }) => via.includes(state));
  on("sending", commanded);
  on("called", commanded);

  on("read", (route, { value, basis, covers }, before) => {
    const command = commands.get(route.id);
    if (!command || !isKnown(value) || !isAtRest(route, value.state)) return;
    if (basis === "report" && value.state !== before?.value.state) command.shown = value.state;
    if (basis !== "read" || command.shown === undefined || covers?.includes("state") === false) return;
    commands.delete(route.id);
    if (clock.now() - command.at < PROMPT_MS)
      found(route, { by: "read", agrees: value.state === command.shown });
  });

  on("receipt", ({ device, final, reason, evidence }) => {
    const route = directory.route(device ?? "");
    if (!route || !final || evidence?.grade !== "witness") return;
    const shown = directory.value(route.id);
    if (isKnown(shown) && isAtRest(route, shown.state))
      found(route, {
        by: "witness",
        agrees: shown.state === evidence.value.state,
        isLate: reason === "late",
      });
  });
}
