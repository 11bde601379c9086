/** All that the hub puts into Home Assistant, and how it takes that out again. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import type { Params } from "../../lib/json.ts";
import { HaError, type Session } from "../../links/home-assistant.ts";
import { type Card, registerCard, removeCard } from "./card.ts";
import { filledIn, ROUTINE_SCRIPT, routineScript, SCRIPT } from "./script.ts";
import type { House } from "./script-target.ts";

export interface Installables {
  readonly script: Params;
  readonly blueprints: readonly { readonly path: string; readonly yaml: string }[];
}

export interface InstallPart {
  readonly name: string;
  install?(session: Session): Promise<unknown>;
  remove?(session: Session): Promise<unknown>;
}

const blueprintsSchema = z.record(
  z.string(),
  z.object({ metadata: z.object({ description: z.string().optional() }).optional() }),
);

const entitiesSchema = z
  .array(z.object({ entity_id: z.string(), platform: z.string(), unique_id: z.unknown() }))
  .nullish();

/** Only this answer means that it is not there. Any other failure leaves that unknown. */
export const ifNot = (code: string) => (error: unknown) => {
  if (!(error instanceof HaError && error.code === code)) throw error;
};

export async function removeAt(session: Session, path: string): Promise<void> {
  if (await session.get(path).catch(ifNot("404"))) await session.delete(path);
}

/** MQTT discovery makes them. A Home Assistant that is down does not hear that they are withdrawn, and keeps them. */
export const entitiesOf = (hubId: string): InstallPart => ({
  name: "the hub's entities",
  async remove({ ask }) {
    const all = await ask({ type: "config/entity_registry/list" }).catch(ifNot("unknown_command"));
    for (const { entity_id, platform, unique_id } of entitiesSchema.parse(all) ?? [])
      if (platform === "mqtt" && String(unique_id).startsWith(`${hubId}_`))
        await ask({ type: "config/entity_registry/remove", entity_id }).catch(ifNot("not_found"));
  },
});

const versionIn = (text = "") => /Version\s+(\d+)/.exec(text)?.[1];
const blueprintsIn = async ({ ask }: Session) =>
  blueprintsSchema.parse(await ask({ type: "blueprint/list", domain: "automation" }));

function scriptPart(name: string, configOf: () => Params | Promise<Params>): InstallPart {
  const path = `config/script/config/${name}`;
  return {
    name: `script.${name}`,
    async install(session) {
      const wanted = await configOf();
      if (isDeepStrictEqual(await session.get(path).catch(ifNot("404")), wanted)) return;
      // A reload ends the runs under way, and the automations that wait for them.
      const { state } = Object(await session.get(`states/script.${name}`).catch(() => {}));
      if (state === "on") throw new Error("it is running, and will be brought up to date afterwards");
      await session.post(path, wanted);
    },
    remove: (session) => removeAt(session, path),
  };
}

/** Each is written only if it differs, since writing makes Home Assistant reload it. */
export function installPartsOf(
  hub: Handle,
  house: House,
  { script, blueprints }: Installables,
  card: Promise<Card>,
) {
  const scripts = [
    scriptPart(ROUTINE_SCRIPT, () => routineScript(hub, house)),
    scriptPart(SCRIPT, () => filledIn(script, hub, house)),
  ];
  const others: InstallPart[] = [
    { name: "the card", install: async (session) => registerCard(session, await card), remove: removeCard },
    ...blueprints.map(({ path, yaml }) => ({
      name: `the blueprint ${path}`,
      async install(session: Session) {
        const present = (await blueprintsIn(session))[path];
        if (versionIn(present?.metadata?.description) === versionIn(yaml)) return;
        await session.ask({ type: "blueprint/save", domain: "automation", path, yaml, allow_override: true });
      },
      remove: async (session: Session) =>
        (await blueprintsIn(session))[path] &&
        session.ask({ type: "blueprint/delete", domain: "automation", path }),
    })),
  ];
  return { scripts, all: [...scripts, ...others] };
}
