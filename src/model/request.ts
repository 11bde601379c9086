import type { Params } from "../lib/json.ts";
import type { Timing } from "./goal.ts";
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
  /** It repeats a watched call, so even its first send gives way to a change, and it is judged as that call is. */
  readonly mends?: true;
  /** For such a repeat: how long the device has been seen to need for a first sign. */
  readonly patienceMs?: number;
  /** It is a goal: the feature for those takes it from here, and asks for each step when that is due. */
  readonly timing?: Timing;
  readonly goal?: string;
  /** It is one try for the command that has this receipt. People see that receipt, and not this one. */
  readonly step_of?: string;
  /** The ledger entry that it follows from. */
  readonly cause?: number;
  /** For a step: the group or scene that was asked, and the groups between that and the device. */
  readonly via?: { readonly route?: string; readonly command?: string; readonly through?: readonly string[] };
  /** Set by an edge that could not read the request, so that its sender gets a receipt too. */
  readonly malformed?: Refusal;
}

/** What features put on a request for its receipt to show. The kernel passes them on unread, and a redaction keeps them. */
export type Labels = Pick<Request, "mends" | "task" | "goal" | "step_of">;

export const labelsOf = ({ mends, task, goal, step_of }: Labels): Labels => ({
  ...(mends && { mends }),
  ...(task && { task }),
  ...(goal && { goal }),
  ...(step_of && { step_of }),
});

/** What a feature's check may bind a request to. */
export type Terms = Pick<Request, "task" | "fence">;

/** What the ledger keeps of a request besides what its receipt shows. */
export const notesOf = ({
  requester: { role, voice },
  expiresIn,
  patienceMs,
  fence,
  goal,
  timing,
}: Request) => ({
  role,
  voice,
  expires_in: expiresIn,
  patience_ms: patienceMs,
  fence,
  // The ending's parameters may hold a code.
  ...(goal && timing && { timing: { ...timing, ending: timing.ending?.command } }),
});

export const MAX_SENTENCE = 1000;
