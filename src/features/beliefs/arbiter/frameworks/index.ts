import type { Plugin } from "../context.ts";
import { bayesian } from "./bayesian.ts";
import { kripke } from "./kripke.ts";
import { nyaya } from "./nyaya.ts";

/** The score and nothing else, which is what the generic callbacks do. */
export const consensus: Plugin = { name: "consensus", version: "1.0.0", callbacks: {} };

export const PLUGINS: readonly Plugin[] = [consensus, nyaya, kripke, bayesian];

/** Names of frameworks are read in any case, and Nyāya also goes by its language. */
export const canonical = (name: string): string => name.toLowerCase().replace(/^sanskrit/, "nyaya");
