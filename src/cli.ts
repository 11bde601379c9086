#!/usr/bin/env node
import { program } from "./cli/program.ts";
import { messageOf } from "./lib/errors.ts";

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
