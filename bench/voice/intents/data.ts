/** Test sentences and fixtures from the Open Home Foundation's "Intents for Home Assistant", as JSON. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { BadInput, readJson, readLines } from "../files.ts";
import { isKnownIntent } from "./wanted.ts";

const name = z.string();
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const fixtureSchema = z.object({
  floors: z.array(z.object({ name })).default([]),
  areas: z.array(z.object({ name, floor: name.nullish() })).default([]),
  entities: z
    .array(
      z.object({
        name,
        domain: z.string(),
        area: name.nullish(),
        state: scalar.nullish(),
        attributes: z.record(z.string(), z.json()).default({}),
      }),
    )
    .default([]),
});

const caseSchema = z.object({
  id: z.string(),
  language: z.string(),
  sentence: z.string(),
  intent: z.string().refine(isKnownIntent, "the benchmark does not know what this intent should do"),
  // A list means any of its values, so every slot becomes one.
  slots: z.record(z.string(), z.union([scalar.transform((value) => [value]), z.array(scalar).min(1)])),
  context: z.object({ area: name.optional() }).default({}),
  fixtures: z.string(),
  response: z.string().nullish(),
  inferred_domains: z.array(z.string()).default([]),
});

/** Every `.jsonl` file in the folder. Each case comes with its fixture. */
export function readCases(folder) {
  if (!existsSync(folder)) throw new BadInput(`${folder}: there is no such folder`);
  const fixtures = readJson(join(folder, "fixtures.json"), z.record(z.string(), fixtureSchema));
  const files = readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
  if (files.length === 0) throw new BadInput(`${folder}: there is no .jsonl file in it`);
  return files
    .flatMap((file) => readLines(join(folder, file), caseSchema))
    .map((one) => {
      if (Object.hasOwn(fixtures, one.fixtures)) return { ...one, fixture: fixtures[one.fixtures] };
      throw new BadInput(`${one.where}: fixtures.json has no ${one.fixtures}`);
    });
}
