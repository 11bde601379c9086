import { z } from "zod";
import type { Handle } from "../kernel/handle.ts";
import type { Requester } from "../model/roles.ts";
import type { Sieve } from "./sieve.ts";

export interface Context {
  readonly hub: Handle;
  readonly who: Requester;
  readonly sieve: Sieve;
}

/** One tool: what is listed and what is run are both made from this. */
export interface Tool<Services = unknown, Input = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly onlyReads?: boolean;
  run(context: Context & Services, input: Input): object | Promise<object>;
}

export const includeUntrusted = z
  .boolean()
  .optional()
  .describe(
    "Also give text that outsiders may have written, under `untrusted`. " +
      "Once you have read any, every command of yours waits for a person, until an owner clears your token.",
  );

/** Gives the function that defines tools over these services. The compiler checks each against its own schema. */
export const toolWith =
  <Services>() =>
  <Input>(given: Tool<Services, Input>): Tool<Services> =>
    given;

/** Each tool gets these services, and no others. */
export const toolsWith = <Services>(services: Services, tools: readonly Tool<Services>[]): Tool[] =>
  tools.map((one) => ({ ...one, run: (context, input) => one.run({ ...context, ...services }, input) }));
