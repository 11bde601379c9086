/** When each device was last really heard, and when its state last changed. A restart makes neither any younger. */

import { isKnown, type Observation, type Route } from "../../model/device.ts";
import { type Moves, moveKeys } from "../../model/renames.ts";
import type { Stamped, SteadyClock } from "../ledger/steady.ts";

/** Younger ages are not worth a write: they are soon learnt again. */
const NOTED_FROM_MS = 3600_000;

interface Heard extends Required<Stamped> {
  /** The date is a controller's, and `steady` only says when the hub learnt of it. */
  readonly isForeign: boolean;
}

export interface Age {
  state: string;
  heard: Heard;
  /** It has been heard to say the same twice, so its silence means something. */
  repeats: boolean;
  /** The last change of state that the hub saw happen. */
  changed?: Heard;
}

export type Noted = Readonly<
  Record<
    string,
    readonly [state: string, heard: string, repeats: boolean, steady?: number, isForeign?: boolean]
  >
>;

export function createAges(clock: SteadyClock, noted: Noted) {
  const ages = new Map<string, Age>(
    Object.entries(noted).map(([id, [state, at, repeats, steady = clock.steady(), isForeign = true]]) => [
      id,
      { state, heard: { at, steady, isForeign }, repeats },
    ]),
  );

  const heardAt = (at?: string): Heard => ({
    at: at ?? clock.date(),
    steady: clock.steady(),
    isForeign: !!at,
  });

  /** A controller's date can make a reading older than the hub knows it to be, and never younger. */
  const msSince = ({ at, steady, isForeign }: Heard): number =>
    Math.max(0, clock.steady() - steady, isForeign ? Date.parse(clock.date()) - Date.parse(at) : 0);

  return {
    msSince,
    of: (id: string): Readonly<Age> | undefined => ages.get(id),
    forget: (id: string) => ages.delete(id),
    move: (moves: Moves) => moveKeys(ages, moves),

    /** Returns the date that the observation is from. `continuous` is whether the state was known just before. */
    note({ id, standing }: Route, { value, basis, at }: Observation, continuous: boolean): string {
      const heard = heardAt(at);
      if (!isKnown(value)) return heard.at;
      const age = ages.get(id);
      const isSame = age?.state === value.state;
      // A controller writes what it remembers when it starts, and when an entity is loaded again.
      const isLive = basis === "read" || (basis === "report" && (continuous || !standing));
      if (!age) ages.set(id, { state: value.state, heard, repeats: false });
      else if (!isSame)
        Object.assign(age, {
          state: value.state,
          heard,
          changed: isLive && continuous ? heard : undefined,
        });
      else if (isLive) Object.assign(age, { heard, repeats: age.repeats || !standing });
      return (age?.heard ?? heard).at;
    },

    /** Returns whether that is news. */
    repeated(id: string, at?: string): boolean {
      const [age, heard] = [ages.get(id), heardAt(at)];
      const isNews = !!age && at !== age.heard.at && msSince(heard) <= msSince(age.heard);
      if (age) Object.assign(age, { repeats: true }, isNews && { heard });
      return isNews;
    },

    toNote(isWanted: (id: string) => boolean): Noted {
      const old = [...ages].filter(([id, { heard }]) => msSince(heard) > NOTED_FROM_MS && isWanted(id));
      return Object.fromEntries(
        old.map(([id, { state, heard, repeats }]) => [
          id,
          [state, heard.at, repeats, heard.steady, heard.isForeign],
        ]),
      );
    },
  };
}
