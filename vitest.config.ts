import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
    // Run inside an add-on, the tests would otherwise find the real Supervisor.
    env: { SUPERVISOR_TOKEN: "" },
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["test/**/*.test.ts"], exclude: ["test/lab/**"] } },
      { extends: true, test: { name: "lab", include: ["test/lab/*.test.ts"], fileParallelism: false } },
    ],
  },
});
