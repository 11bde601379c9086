/** What a run that died never did, device by device. */
import { createMembers } from "../../kernel/devices/members.ts";
import { commandsOf } from "../../kernel/devices/plan.ts";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Skipped } from "../../model/run.ts";
import type { Run } from "./tally.ts";

/** Groups and scenes give way to their members, and each command is named once. */
export function neverDone({ directory, profiles }: Host, run: Run, skipped: readonly Skipped[]): Skipped[] {
  const members = createMembers(directory, profiles);

  function byDevice(one: Skipped): Skipped[] {
    const { command } = one;
    const route = command && directory.route(command.route);
    if (!command || !route) return [one];
    const asks = orRefusal(() => members.ofScene(route, command) ?? members.flatten([command]));
    return asks instanceof Refusal ? [one] : asks.map((ask) => ({ ...one, command: ask }));
  }

  /** "Turn off" in an area passes over a lock, and over whatever else does not take it. */
  function isTaken({ command }: Skipped): boolean {
    const route = command && directory.route(command.route);
    return (
      !route ||
      commandsOf(route, own(profiles, route.kind), directory.value(route.id)).includes(command.command)
    );
  }

  const wasCalled = ({ begun, command: meant }: Skipped) =>
    begun &&
    (!meant ||
      Object.values(run.commands).some(
        ({ device, command }) => device === meant.route && command === meant.command,
      ));

  const all = skipped.flatMap(byDevice).filter((one) => isTaken(one) && !wasCalled(one));
  const keyOf = ({ label, command }: Skipped) => (command ? `${command.route} ${command.command}` : label);
  const certain = new Set(all.filter((one) => one.certain).map(keyOf));
  // A command that is given twice keeps its last place, since that says how the device should have ended up.
  const last = new Map(all.map((one, index) => [keyOf(one), index]));
  return all
    .filter((one, index) => last.get(keyOf(one)) === index)
    .map((one) => ({ ...one, certain: certain.has(keyOf(one)) }));
}
