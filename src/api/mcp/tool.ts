import { z } from "zod";
import type { Call } from "../http/route.ts";
import type { Sieve } from "./sieve.ts";

export type Services = Pick<
  Call<unknown, unknown>,
  "hub" | "beliefs" | "models" | "seeing" | "tools" | "who"
>;
export type Context = Services & { readonly sieve: Sieve };

/** One tool: what is listed and what is run are both made from this. */
export interface Tool<Input = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly onlyReads?: boolean;
  run(context: Context, input: Input): object | Promise<object>;
}

export const includeUntrusted = z
  .boolean()
  .optional()
  .describe(
    "Also give text that outsiders may have written, under `untrusted`. " +
      "Once you have read any, every command of yours waits for a person, until an owner clears your token.",
  );

/** Has the compiler check a tool against its own schema. */
export const tool = <Input>(given: Tool<Input>): Tool => given as Tool;
