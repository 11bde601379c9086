import { defineConfig } from "vitest/config";
import { shared } from "../../../vitest.config.ts";

// Apart from the lab's other tests, since these need gigabytes of models, and minutes of a processor to run them.
export default defineConfig({
  test: {
    ...shared,
    include: ["test/lab/full/*.test.ts"],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
