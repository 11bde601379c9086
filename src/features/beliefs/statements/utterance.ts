/** What a clause was read as. */
import type { Assertion } from "../ports.ts";

export interface Proposition {
  /** In the speaker's spelling, positive, and without hedges or who said it. */
  text: string;
  subject: string;
  value: string;
  aspect: "place" | "state";
  /** A newer value supersedes a changing one, and contests a lasting one. */
  scope: "changing" | "lasting";
}

export interface ParsedAssertion extends Pick<Assertion, "stance" | "hedge" | "understood"> {
  is: "assertion";
  retain: boolean;
  proposition: Proposition;
  /** `by` is the first to have said it, or null if nobody was named. */
  reported?: { by: string | null };
}

export interface ParsedQuestion {
  is: "question";
  subject?: string;
  value?: string;
  aspect?: "place" | "state" | "said";
  about?: string;
  by?: string;
  text: string;
}

export type Utterance =
  | ParsedAssertion
  | ParsedQuestion
  | { is: "forget"; text: string; everything: boolean; last: boolean }
  | { is: "nothing"; why: "hypothetical" | "wish" | "not_a_statement" };
