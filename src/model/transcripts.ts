import type { Shape } from "./entry.ts";
import { isSatellite, type Requester } from "./roles.ts";

/** What was said to the hub, or what a model answered about a picture. */
export const isTranscript = ({ kind }: Pick<Shape, "kind">): boolean =>
  kind === "heard" || kind === "account";

/** A transcript is its speaker's, even to an owner. What was said aloud to a satellite is nobody's. */
export const isPrivateToAnother = (who: Requester, entry: Pick<Shape, "kind" | "actor">): boolean =>
  isTranscript(entry) && entry.actor !== who.id && !isSatellite({ id: entry.actor });
