export { createVirtualClock, EPOCH } from "../../src/replay/clock.ts";
