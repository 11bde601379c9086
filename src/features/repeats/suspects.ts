/** Routine switches that may really work a door. An owner's word on a device's risk ends the suspicion. */
import { commandsOf } from "../../kernel/devices/plan.ts";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { groupBy } from "../../lib/maps.ts";
import type { Route } from "../../model/device.ts";

/** The kinds of thing that can be wired to a door without saying so. */
const PLAIN_KINDS = ["switch", "input_boolean"];
/** These are guarded for other reasons, and come with many switches for their settings. */
const NO_DOORS = ["camera", "lawn_mower"];
/** Names that suggest a door. It matches whole words, and the ends of German compounds. */
const DOOR_WORDS =
  /(?<!\p{L})(door|gate|garage|opener|buzzer|strike|tor)(?!\p{L})|(garagen|hof)tor|tür|öffner/iu;

export function createSuspects({ authority, directory, profiles, gate, on }: Host) {
  /** The routes of each HA device. A review asks about every switch, and must not search the house for each. */
  let units: Map<string | undefined, Route[]> | undefined;
  function partsOf(unit: string): Route[] | undefined {
    units ??= groupBy(directory.routes(), (route) => route.unit);
    return units.get(unit);
  }
  for (const name of ["described", "removed"] as const)
    on(name, () => {
      units = undefined;
    });

  const isGuarded = (route: Route) =>
    !NO_DOORS.includes(route.kind) &&
    commandsOf(route, own(profiles, route.kind), directory.value(route.id)).some(
      (command) => gate.assess(route.id, command) === "guarded",
    );

  /** `beside` is the guarded device on the same hardware, if that is why. */
  return function suspicionOf(route: Route): { beside: string | null } | undefined {
    const { kind, identity, unit, name } = route;
    if (!PLAIN_KINDS.includes(kind)) return undefined;
    if (authority.household().risks.some((rule) => rule.identity === identity)) return undefined;
    const beside = unit && partsOf(unit)?.find(isGuarded)?.name;
    return beside || DOOR_WORDS.test(name) ? { beside: beside || null } : undefined;
  };
}
