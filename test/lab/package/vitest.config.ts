import { defineConfig } from "vitest/config";
import { shared } from "../../../vitest.config.ts";

// Apart from the lab's other tests, since these need what `prepare.ts` makes.
export default defineConfig({
  test: {
    ...shared,
    include: ["test/lab/package/*.test.ts"],
    fileParallelism: false,
  },
});
