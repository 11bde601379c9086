/** Checks an owner's edits to a copy of the household. A line that matches nothing would give a false "no divergence". */

import { callerWithId } from "../model/callers.ts";
import type { Household } from "../model/household.ts";
import type { Profiles } from "../model/profile.ts";
import { FIRST_OWNER, MQTT_REQUESTER } from "../model/roles.ts";
import type { PolicyFile } from "./policy.ts";

interface Line {
  readonly device: string;
  readonly identity?: string;
}

export function checkEdits(file: PolicyFile, household: Household, profiles: Profiles): PolicyFile {
  const requesters = [MQTT_REQUESTER, FIRST_OWNER, ...file.requesters, ...household.requesters];
  const direct = Object.values(profiles).flatMap(({ commands }) => Object.keys(commands));
  const indirect = Object.values(profiles).flatMap(({ toggles, steps }) =>
    Object.keys({ ...toggles, ...steps }),
  );

  file.grants.forEach(({ requester, command }, index) => {
    if (!callerWithId(requester) && !requesters.some(({ id }) => id === requester))
      throw new Error(`grants[${index}].requester: no requester has the id "${requester}"`);
    if (!direct.includes(command))
      throw new Error(`grants[${index}].command: "${command}" is no command that can be granted`);
  });
  file.risks.forEach(({ command }, index) => {
    if (command !== null && !direct.includes(command) && !indirect.includes(command))
      throw new Error(`risks[${index}].command: no device has a command "${command}"`);
  });

  const lines: readonly Line[] = [...household.grants, ...household.risks, ...household.witnesses];
  /** When a line's `device` is edited, its identity and kind still belong to the old device. */
  function retargeted<T extends Line>(line: T): T {
    const before = lines.filter(({ identity }) => identity === line.identity);
    const isMoved = before.length > 0 && before.every(({ device }) => device !== line.device);
    return isMoved ? { ...line, identity: undefined, kind: undefined } : line;
  }
  return {
    ...file,
    grants: file.grants.map(retargeted),
    risks: file.risks.map(retargeted),
    witnesses: file.witnesses.map(retargeted),
  };
}
