import { readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { replay } from "../../src/replay/replay.ts";

/** Replays a store that `boot` wrote, as the same program unless `more` says otherwise. */
export const replayOf = (ledger, more = {}) =>
  replay({
    ledger,
    from: 1,
    to: ledger.head().seq,
    build: "test",
    profiles: readProfiles(),
    phrases: readPhrases("en"),
    ...more,
  });
