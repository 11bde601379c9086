/** Exports and imports statements. Verdicts and track records are not exported, since they hold only for this hub. */

import { z } from "zod";
import { groupBy } from "../../lib/maps.ts";
import type { Requester } from "../../model/roles.ts";
import type { BeliefTransfer } from "../history/index.ts";
import { holdersFor, isShared } from "./holders.ts";
import type { BeliefsContext } from "./knowledge.ts";
import { MOST_ON_TOPIC, MOST_RETAINED, MOST_WORKING, topicOf, WORKING_MS } from "./memory.ts";
import type { Assertion } from "./ports.ts";
import { unsuperseded } from "./stated.ts";
import type { Wording } from "./wording.ts";

/** Anyone can write an import file, so all imported statements are untrusted (P6) and share one root (P7). */
const SOURCE = "import";
const ROOT = `outside:${SOURCE}`;
const SPEAKER = "imported:";

const text = z.string().max(10_000);

const schema = z.object({
  holder: z.enum(["own", "adults", "household"]),
  at: z.iso.datetime(),
  retained: z.boolean(),
  speaker: z.object({ id: text, name: text }),
  stance: z.enum(["asserts", "denies", "doubts"]),
  hedge: z.enum(["certain", "plain", "probable", "possible"]),
  reported_by: text.nullish(),
  understood: z.enum(["well", "poorly"]),
  text,
  subject: text,
  value: text,
  keys: z.object({ subject: text, value: text }),
  slot: text,
  aspect: z.enum(["place", "state", "property"]),
  scope: z.enum(["changing", "lasting"]),
  untrusted_sources: z.array(text).max(1000),
  cause: text.optional(),
});

export function beliefTransferOf(who: Requester, { hub, store }: BeliefsContext, wording?: Wording) {
  function pack() {
    const readable = holdersFor(who).flatMap((holder) => store.held(holder, -1));
    const packed = [...groupBy(readable, ({ topic }) => topic).values()].flatMap(unsuperseded);
    const { assertions, verdicts, tallies } = store.totals();
    return {
      beliefs: packed.map(({ id, topic: _, steady: __, holder, imported, ...rest }) => ({
        id,
        ledger: imported,
        belief: { holder: isShared(holder) ? holder : "own", ...rest },
      })),
      left_out: {
        others_memory: assertions - readable.length,
        superseded_beliefs: readable.length - packed.length,
        verdicts,
        reliability: tallies,
      },
    };
  }

  /** An import never evicts local assertions, and always leaves some room for new ones. */
  function hasRoom({ holder, topic, retained }: Assertion): boolean {
    const most = retained ? MOST_RETAINED : MOST_WORKING;
    return store.count(holder, retained) < most * 0.9 && store.onTopic(topic).length < MOST_ON_TOPIC / 2;
  }

  const unpack: BeliefTransfer["unpack"] = ({ id, ledger, belief }, without) => {
    const { cause, ...said } = schema.parse(belief);
    const holder = said.holder === "own" ? who.id : said.holder;
    const topic = topicOf(holder, said.keys.subject, said.slot);
    // Another hub's date is all that there is to tell its age by.
    const now = hub.knowledge.stamp();
    const age = Math.max(0, Date.parse(now.at) - Date.parse(said.at));
    const assertion: Assertion = {
      ...said,
      id,
      holder,
      topic,
      at: age > 0 ? new Date(said.at).toISOString() : now.at,
      steady: now.steady - age,
      root: ROOT,
      imported: ledger,
      // Imported speakers get a prefix, since the same id on another hub may be a different person.
      speaker: { id: SPEAKER + said.speaker.id.replace(SPEAKER, ""), name: said.speaker.name },
      scope: store.onTopic(topic)[0]?.scope ?? said.scope,
      untrusted_sources: [...new Set([...said.untrusted_sources, SOURCE])],
    };
    if (!said.retained && age > WORKING_MS) return "lapsed_beliefs";
    if (wording?.holdsCode(said.text)) return "codes";
    if (store.has(id)) return "taken_ids";
    if (!hasRoom(assertion)) return "no_room";
    store.put(assertion);
    if (cause) without("causes");
    return undefined;
  };

  return { pack, schema, unpack };
}
