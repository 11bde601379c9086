/** Registers the card as a dashboard resource. A `data:` URL needs no access to Home Assistant's folder, and is never stale. */
import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";

/** How a browser that shows the card reaches the hub. */
export type Reach =
  | { readonly slug: string }
  | { readonly url: string }
  /** On the same host as Home Assistant. */
  | { readonly port: number };

export interface Card {
  readonly script: string;
  readonly reach: Reach;
}

/** The last parameter means nothing to a browser. It is how the hub knows its own resource. */
const PREFIX = "data:text/javascript;charset=utf-8;attest-hub=card;base64,";

const resourcesSchema = z.array(z.object({ id: z.string().optional(), url: z.string() }));

export const sourceOf = ({ script, reach }: Card): string =>
  `const ATTEST_HUB=${JSON.stringify(reach)};${script}`;

const ownResource = async ({ ask }: Session) =>
  resourcesSchema.parse(await ask({ type: "lovelace/resources" })).find(({ url }) => url.startsWith(PREFIX));

export async function registerCard(session: Session, card: Card): Promise<void> {
  const { ask } = session;
  const url = PREFIX + Buffer.from(sourceOf(card)).toString("base64");
  const { resource_mode } = Object(await ask({ type: "lovelace/info" }).catch(() => {}));
  if (resource_mode === "yaml") {
    throw new Error(
      "dashboard resources are kept in YAML. Save the panel's attest-hub-card.js under www/, and list it there",
    );
  }
  const own = await ownResource(session);
  if (!own) await ask({ type: "lovelace/resources/create", res_type: "module", url });
  else if (own.url !== url) await ask({ type: "lovelace/resources/update", resource_id: own.id, url });
}

export async function removeCard(session: Session): Promise<void> {
  const own = await ownResource(session);
  if (own) await session.ask({ type: "lovelace/resources/delete", resource_id: own.id });
}
