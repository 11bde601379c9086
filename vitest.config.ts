import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** A file that replaces a module or measures the heap cannot share its process with other files. */
const NEED_ISOLATION = readdirSync(join(import.meta.dirname, "test"), { recursive: true, encoding: "utf8" })
  .map((file) => `test/${file}`)
  .filter((file) => file.endsWith(".test.ts") && !file.startsWith("test/lab/"))
  .filter((file) =>
    /vi\.(mock|doMock)\(|memoryUsage\(/.test(readFileSync(join(import.meta.dirname, file), "utf8")),
  );

const SLOW = [
  "test/simulation/*.test.ts",
  "test/store/{damage,repair,segments}.test.ts",
  "test/replay/replay.test.ts",
  "test/attestors/zigbee2mqtt.test.ts",
  ...NEED_ISOLATION,
];

export const shared = {
  expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  // Run inside an add-on, the tests would otherwise find the real Supervisor.
  env: { SUPERVISOR_TOKEN: "" },
  // Transforming the hub takes longer than most files' tests do.
  experimental: { fsModuleCache: true },
  testTimeout: 120_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    // Many tests wait for a real timer or another process, so one more worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...shared,
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/lab/**", ...SLOW],
          // Loading the hub takes longer than most files' tests do, so each worker loads it only once.
          isolate: false,
        },
      },
      { test: { ...shared, name: "slow", include: SLOW } },
      { test: { ...shared, name: "lab", include: ["test/lab/{,panel/}*.test.ts"], fileParallelism: false } },
    ],
  },
});
