/**
 * The hub's entities where Home Assistant is not on the hub's broker. They are then plain states, written through the
 * REST API under the same ids. They give way as soon as MQTT discovery makes the real ones.
 */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";
import type { EntityState } from "../../links/mqtt-discovery.ts";
import type { Route } from "../../model/device.ts";
import { type InstallPart, ifNot, removeAt } from "./installation.ts";

/** MQTT discovery gets this head start in each session. */
const HEAD_START_MS = 3000;
/** Of a longer burst of changes, only the last state of each entity is written. */
const MOST_WAITING = 100;

const entriesSchema = z.record(z.string(), z.object({ unique_id: z.unknown() }).nullable());
const userSchema = z.object({ is_admin: z.boolean() }).nullish();

type RegistryEvent = { data: { action: string; entity_id: string } };

interface Needs {
  /** All that Home Assistant has, among which are entities that someone has renamed. */
  routes(): Iterable<Route>;
  /** Has `part` installed again. */
  refresh(): void;
}

/** What Home Assistant calls a new entity whose id is taken. */
const secondOf = (id: string) => `${id}_2`;
const pathOf = (id: string) => `states/${id}`;

export function createEntityStates({ routes, refresh }: Needs) {
  const entities = new Map<string, EntityState>();
  let waiting: EntityState[] = [];
  /** Who shows the entities. It is `unknown` until the registry has been looked at. */
  let shownBy: "nobody" | "unknown" | "mqtt" | "hub" = "nobody";
  let headStart: NodeJS.Timeout | undefined;

  function lookAgain(): void {
    shownBy = "unknown";
    refresh();
  }

  function lookSoon(): void {
    shownBy = "nobody";
    clearTimeout(headStart);
    headStart = setTimeout(lookAgain, HEAD_START_MS).unref();
  }

  const isOurs = (other: string) => [...entities.keys()].some((id) => [id, secondOf(id)].includes(other));

  async function lookUp(session: Session) {
    const entity_ids = [...entities.keys()].flatMap((id) => [id, secondOf(id)]);
    const found = await session.ask({ type: "config/entity_registry/get_entries", entity_ids });
    return entriesSchema.parse(found);
  }

  /** Takes out the plain states, and gives their ids to entities that had to take others. */
  async function giveWay(session: Session, entries: Awaited<ReturnType<typeof lookUp>>): Promise<void> {
    for (const { id, uniqueId } of entities.values()) {
      if (entries[id]) continue;
      await removeAt(session, pathOf(id));
      if (entries[secondOf(id)]?.unique_id === uniqueId)
        await session.ask({
          type: "config/entity_registry/update",
          entity_id: secondOf(id),
          new_entity_id: id,
        });
    }
  }

  /** Home Assistant would count anyone else's writing as a failed login. */
  const isAdmin = async ({ ask }: Session) =>
    userSchema.parse(await ask({ type: "auth/current_user" }).catch(ifNot("unknown_command")))?.is_admin;

  async function findWhoShows(session: Session): Promise<typeof shownBy> {
    if (entities.size === 0 || !(await isAdmin(session))) return "nobody";
    const entries = await lookUp(session);
    const keys = new Set([...entities.values()].map(({ uniqueId }) => `mqtt:${uniqueId}`));
    const isRenamed = ({ id, knows }: Route) => !(id in entries) && knows?.some((key) => keys.has(key));
    if (!Object.values(entries).some(Boolean) && ![...routes()].some(isRenamed)) return "hub";
    await giveWay(session, entries);
    return "mqtt";
  }

  const write = (session: Session, { id, state, attributes }: EntityState) =>
    state === undefined ? removeAt(session, pathOf(id)) : session.post(pathOf(id), { state, attributes });

  const part: InstallPart = {
    name: "the states of the hub's entities",
    async install(session) {
      try {
        if (shownBy === "unknown") {
          // Whatever happens meanwhile sets it back, and is looked at in the next turn.
          shownBy = "nobody";
          const found = await findWhoShows(session);
          if (shownBy === "nobody") shownBy = found;
          waiting = [...entities.values()];
        }
        for (const entity of waiting.splice(0)) if (shownBy === "hub") await write(session, entity);
      } catch (error) {
        shownBy = "unknown";
        throw error;
      }
    },
    async remove(session) {
      shownBy = "unknown";
      if (await isAdmin(session)) await giveWay(session, await lookUp(session));
    },
  };

  return {
    part,
    show(entity: EntityState): void {
      if (isDeepStrictEqual(entities.get(entity.id), entity)) return;
      if (entities.size === 0) lookSoon();
      entities.set(entity.id, entity);
      if (shownBy !== "hub") return;
      waiting = waiting.length < MOST_WAITING ? [...waiting, entity] : [...entities.values()];
      if (waiting.length === 1) refresh();
    },
    follow(session: Session) {
      lookSoon();
      return session.subscribe<RegistryEvent>(
        { type: "subscribe_events", event_type: "entity_registry_updated" },
        ({ data }) => data.action !== "update" && isOurs(data.entity_id) && lookAgain(),
      );
    },
    /** MQTT has the will for this. */
    async stop(session: Session | undefined): Promise<void> {
      clearTimeout(headStart);
      const shown =
        shownBy === "hub" ? [...entities.values()].filter(({ state }) => state !== undefined) : [];
      shownBy = "nobody";
      if (session) await Promise.all(shown.map((one) => write(session, { ...one, state: "unavailable" })));
    },
  };
}
