import { z } from "zod";
import { label } from "../../operations/requests.ts";
import { when } from "../../operations/schemas.ts";

const MAX_LINES = 20;

export const termsSchema = z.strictObject({
  title: z.string().trim().min(1).max(1000).describe("What is to be done."),
  worker: label.optional().describe("The id or name of the only agent that may accept it."),
  allowed: z
    .array(z.strictObject({ device: label, commands: z.array(label).min(1).max(MAX_LINES).optional() }))
    .min(1)
    .max(MAX_LINES)
    .describe("The devices that it leases, and the commands that it may give them."),
  acceptance: z
    .array(z.strictObject({ device: label, when }))
    .min(1)
    .max(MAX_LINES)
    .describe("The states that the hub must read for the task to be verified."),
  budget: z.int().min(1).max(1000).default(20).describe("Commands and repeats, failed ones included."),
  within_s: z.number().min(1).max(86_400).default(3600).describe("Its deadline, in seconds from now."),
  framework: label.optional().describe("The arbiter's framework for beliefs recalled within it."),
});
