import { createArbiter } from "../arbiter/arbiter.ts";
import { caseSchema } from "../arbiter/case.ts";
import { loadMachine } from "../arbiter/machine/load.ts";
import { readChecked } from "../config/read.ts";

export function arbitrate(
  file: string,
  { framework, machine }: { framework?: string; machine?: string },
): void {
  const matter = readChecked(file, caseSchema, {
    onUnknownKey: (problem) => console.error(`${file}: ${problem}, so it is left out`),
  });
  const trace =
    machine === undefined
      ? createArbiter().judge(matter, { framework })
      : loadMachine(machine).judge(matter, framework);
  console.log(JSON.stringify(trace, null, 2));
}
