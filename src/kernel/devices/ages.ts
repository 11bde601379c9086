/** When each device was last really heard, and when its state last changed. A restart makes neither any younger. */
import type { Clock } from "../ports.ts";
import { isKnown, type Observation, type Route } from "./device.ts";

/** Younger ages are not worth a write: they are soon learnt again. */
const NOTED_FROM_MS = 3600_000;

export interface Age {
  state: string;
  heard: string;
  /** It has been heard to say the same twice, so its silence means something. */
  repeats: boolean;
  /** The last change of state that the hub saw happen. */
  changed?: string;
}

export type Noted = Readonly<Record<string, readonly [state: string, heard: string, repeats: boolean]>>;

export function createAges(clock: Clock, noted: Noted) {
  const ages = new Map<string, Age>(
    Object.entries(noted).map(([id, [state, heard, repeats]]) => [id, { state, heard, repeats }]),
  );

  return {
    of: (id: string): Readonly<Age> | undefined => ages.get(id),
    forget: (id: string) => ages.delete(id),

    /** Returns the time that the observation is from. `continuous` is whether the state was known just before. */
    note(
      { id, standing }: Route,
      { value, basis, at = clock.date() }: Observation,
      continuous: boolean,
    ): string {
      if (!isKnown(value)) return at;
      const age = ages.get(id);
      const isSame = age?.state === value.state;
      // A controller writes what it remembers when it starts, and when an entity is loaded again.
      const isLive = basis === "read" || (basis === "report" && (continuous || !standing));
      if (!age) ages.set(id, { state: value.state, heard: at, repeats: false });
      else if (!isSame)
        Object.assign(age, { state: value.state, heard: at, changed: isLive && continuous ? at : undefined });
      else if (isLive) Object.assign(age, { heard: at, repeats: age.repeats || !standing });
      return age?.heard ?? at;
    },

    repeated(id: string, at: string): void {
      const age = ages.get(id);
      if (age) Object.assign(age, { heard: at > age.heard ? at : age.heard, repeats: true });
    },

    toNote(isWanted: (id: string) => boolean): Noted {
      const before = new Date(Date.parse(clock.date()) - NOTED_FROM_MS).toISOString();
      const old = [...ages].filter(([id, { heard }]) => heard < before && isWanted(id));
      return Object.fromEntries(old.map(([id, { state, heard, repeats }]) => [id, [state, heard, repeats]]));
    },
  };
}
