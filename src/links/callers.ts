/** Tells from an event's context who is behind it. Home Assistant names the automation only once, as its run begins. */
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { createEmitter } from "../lib/emitter.ts";
import type { Caller } from "../model/callers.ts";
import type { RunEvents } from "../model/run.ts";
import { triggerOf } from "../model/trigger.ts";
import type { SessionUser } from "./home-assistant.ts";

/** An automation may wait for hours before it acts, while thousands of others run. */
const RUNS_KEPT = 10_000;
/** How far back a chain of automations that set each other off is followed. */
const MAX_DEPTH = 100;

/** Accepts only events with a local origin, since any user can fire a remote one through the API. */
export const localEvent = <T extends z.ZodType>(data: T) =>
  z.object({
    origin: z.literal("LOCAL"),
    data,
    context: z.object({ id: z.string(), user_id: z.string().nullable(), parent_id: z.string().nullish() }),
  });

const text = z.string().optional().catch(undefined);
const startedSchema = localEvent(
  z.object({ entity_id: z.string(), name: z.string(), source: text, item_id: text, run_id: text }),
).extend({ time_fired: text });

/** An automation or a script has begun. `item_id` and `run_id` find its trace, but an older Home Assistant gives neither. */
export type Start = Pick<z.infer<typeof startedSchema>, "data" | "context" | "time_fired">;

/** An `entity_registry_updated`. The other registries' events do not fit it. */
export const entityChangeSchema = localEvent(
  z.object({ action: z.string(), entity_id: z.string(), old_entity_id: z.string().optional() }),
);

export type HaContext = z.infer<typeof startedSchema>["context"];

export interface AutomationRun {
  automation?: Caller["automation"];
  /** The context that set it off. */
  parent?: string;
  /** The context is that of an event with a verdict. */
  isVerdict?: true;
  /** The context is that of a call by the hub. */
  isOwn?: true;
  /** The script or scene that it has started last. */
  inner?: { readonly id: string; readonly at: number };
}

export type Callers = ReturnType<typeof createCallers>;

export function createCallers() {
  const runs = new LRUCache<string, AutomationRun>({ max: RUNS_KEPT });
  const events: RunEvents = createEmitter();
  const starts = createEmitter<{ start: [Start] }>();
  const note = ({ id }: Pick<HaContext, "id">, more: AutomationRun) =>
    void runs.set(id, { ...runs.get(id), ...more });
  const entered = (context: HaContext, id: string) => note(context, { inner: { id, at: performance.now() } });

  function noteStart({ data, context }: Start): void {
    if (context.parent_id) note(context, { parent: context.parent_id });
    if (data.entity_id.startsWith("automation."))
      note(context, { automation: { id: data.entity_id, name: data.name, trigger: triggerOf(data.source) } });
    else entered(context, data.entity_id);
  }

  /** A run goes on when its automation is renamed, and must not act under an id that another may take. */
  function onEntityChanged(event: unknown): void {
    const { entity_id: id, old_entity_id: from } = entityChangeSchema.safeParse(event).data?.data ?? {};
    if (!id || !from?.startsWith("automation.")) return;
    for (const run of runs.values())
      if (run.automation?.id === from) run.automation = { ...run.automation, id };
  }

  function onStarted(event: unknown): void {
    const start = startedSchema.safeParse(event).data;
    if (!start) return;
    noteStart(start);
    starts.emit("start", start);
  }

  function followsVerdict(id: string | undefined, depth = 0): boolean {
    const run = id && depth < MAX_DEPTH ? runs.get(id) : undefined;
    return !!run && (!!run.isVerdict || followsVerdict(run.parent, depth + 1));
  }

  const connection: SessionUser = {
    async begin(session) {
      for (const event_type of ["automation_triggered", "script_started"]) {
        // This fails without an administrator's token. The hub then sees no calls either, so nothing is lost.
        await session.subscribe({ type: "subscribe_events", event_type }, onStarted).catch(() => {});
      }
      const event_type = "entity_registry_updated";
      await session.subscribe({ type: "subscribe_events", event_type }, onEntityChanged).catch(() => {});
    },
    disconnected() {},
  };

  return {
    connection,
    events,
    entered,
    noteStart,
    onStart: (listener: (start: Start) => void) => starts.on("start", listener),
    toldVerdict: (id: string) => note({ id }, { isVerdict: true }),
    followsVerdict: (id: string) => followsVerdict(id),
    innerOf: ({ id }: HaContext) => runs.get(id)?.inner,
    noteOwn: (context: HaContext) => note(context, { isOwn: true }),
    callerOf({ id, user_id }: HaContext): Caller {
      const { automation, isOwn } = runs.get(id) ?? {};
      // What a script does for the hub is not the doing of the person whose token the hub has.
      return { automation, user: (!isOwn && user_id) || undefined };
    },
  };
}
