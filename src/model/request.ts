import type { Params } from "../lib/json.ts";
import type { Refusal } from "./refusal.ts";
import type { Requester } from "./roles.ts";

/** Many devices: those listed, and those in any of these places, by id, name or alias. */
export interface Target {
  readonly devices?: readonly string[];
  readonly areas?: readonly string[];
  readonly floors?: readonly string[];
  readonly labels?: readonly string[];
  /** Home Assistant's devices, by their ids there. */
  readonly units?: readonly string[];
  /** Narrows the places to these kinds of device. */
  readonly kinds?: readonly string[];
}

export interface Request {
  readonly requester: Requester;
  readonly to: string | Target;
  readonly command: string;
  readonly params: Params;
  readonly id?: string;
  /** Seconds from arrival, after which nothing is sent. */
  readonly expiresIn?: number;
  /** The receipts that led to this request. */
  readonly causes?: readonly string[];
  /** The ledger entry of the sentence that it came from. */
  readonly heard?: number;
  /** Outsiders' text that it rests on. */
  readonly untrusted?: readonly string[];
  /** The task that it is part of, and the fence of the lease that its worker believes it holds. */
  readonly task?: string;
  readonly fence?: number;
  /** It repeats a watched call, and is judged as that was. */
  readonly mends?: boolean;
  /** Set by an edge that could not read the request, so that its sender gets a receipt too. */
  readonly malformed?: Refusal;
}

export const MAX_SENTENCE = 1000;
