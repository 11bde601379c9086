import { readChecked } from "../config/read.ts";
import { caseSchema, createArbiter, loadMachine } from "../features/beliefs/arbiter/index.ts";

export function arbitrate(
  file: string,
  { framework, machine }: { framework?: string; machine?: string },
): void {
  const input = readChecked(file, caseSchema, {
    onUnknownKey: (problem) => console.error(`${file}: ${problem}, so it is left out`),
  });
  const trace =
    machine === undefined
      ? createArbiter().judge(input, { framework })
      : loadMachine(machine).judge(input, framework);
  console.log(JSON.stringify(trace, null, 2));
}
