/** Every entity in Home Assistant. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { z } from "zod";
import type { Integrations } from "../../config/bundled.ts";
import type { Callers } from "../../links/callers.ts";
import type { Session, SessionUser } from "../../links/home-assistant.ts";
import type { Attach } from "../../model/ports.ts";
import type { TrustMemory } from "../../model/trust.ts";
import { callEventSchema, createCalls, userSchema } from "./calls.ts";
import { openDeadlines } from "./deadline.ts";
import { openMirror } from "./mirror.ts";
import { reportCall } from "./others.ts";
import { fetchCameraImage } from "./pictures.ts";
import { type Current, read } from "./reads/entity.ts";
import { tellReads } from "./reads/index.ts";
import { withEntitiesApart } from "./renames.ts";
import { findRepeats } from "./repeats.ts";
import { trackRuns } from "./runs/tracker.ts";
import { domainOf } from "./states.ts";

const REPEATS_MS = 1_800_000;

const configSchema = z.object({ state: z.string().default("RUNNING") });

export function attachHomeAssistant(
  attach: Attach,
  callers: Callers,
  integrations: Integrations,
  memory: TrustMemory,
  log: Logger,
): SessionUser {
  const listed = new Map<string, boolean>();
  let current: Current | undefined;
  let strayUntil = 0;
  const runs = trackRuns(callers);
  memory.onOverruled((identity) => current?.mirror.overruled(identity));

  const reports = attach("Home Assistant", {
    send({ route, command, params }, { done, expiresInMs, repeat }) {
      if (!current) return done({ result: "unsent", detail: "Home Assistant went away" });
      const { calls, mirror } = current;
      const conditional = repeat && { ...repeat, entity: () => mirror.entityOf(route) };
      if (!repeat) mirror.commanded(route);
      const answered = mirror.trust.sending(route, params);
      const action = `${domainOf(route)}.${command}`;
      void calls.send(action, route, params, expiresInMs, conditional).finally(answered).then(done);
    },
    read(id, from) {
      if (current) void read(current, id, from);
    },
    async picture(id, media) {
      if (!current) throw new Error("Home Assistant went away");
      return fetchCameraImage(current.session, id, media);
    },
  });

  const mirrored = withEntitiesApart(reports);

  async function begin(session: Session): Promise<void> {
    // While it starts, entities are missing or only placeholders.
    while (configSchema.parse(await session.ask({ type: "get_config" })).state !== "RUNNING") {
      reports.disconnected("it is starting");
      await sleep(500);
    }
    const user = userSchema.safeParse(await session.ask({ type: "auth/current_user" }).catch(() => {})).data;
    const calls = createCalls(session, user?.id, user?.is_admin ? await openDeadlines(session) : undefined);
    const mirror = await openMirror(session, runs.overhear(mirrored), integrations, listed, memory);

    function onCall(given: unknown): void {
      const event = callEventSchema.safeParse(given).data;
      if (!event) return;
      tellReads(event);
      const isOurs = calls.isOurs(event);
      const { domain, service_data } = event.data;
      const at = event.time_fired ? Date.parse(event.time_fired) / 1000 : undefined;
      // A call to `homeassistant.turn_on` is followed by one to each entity's own domain.
      const reached = mirror.knowledge
        .reachedBy(domain, service_data)
        .filter((id) => domainOf(id) === domain);
      for (const id of reached)
        mirror.trust.called(id, service_data, { at, context: event.context.id }, isOurs);
      if (isOurs) callers.noteOwn(event.context);
      else reportCall(event, reached, mirror, callers, reports);
    }
    await session
      .subscribe({ type: "subscribe_events", event_type: "call_service" }, onCall)
      .then(reports.watching, () =>
        log.warn("Other people's calls in Home Assistant cannot be seen: use an administrator's token"),
      );
    void runs.connected(session, mirror);

    async function askForRepeats(): Promise<void> {
      for (const repeat of await findRepeats(session, mirror.sensorsUnchangedFor(REPEATS_MS)).catch(() => []))
        reports.repeated(...repeat);
    }
    const asking = setInterval(askForRepeats, REPEATS_MS);
    void session.ended.then(() => clearInterval(asking));
    void askForRepeats();

    // Waits until calls from the last session have expired, so that none can run after a newer call.
    if (strayUntil > performance.now())
      await sleep(strayUntil - performance.now(), undefined, { ref: false });
    current = { session, mirror, calls };
    reports.connected();
  }

  return {
    begin,
    disconnected(why) {
      strayUntil = current?.calls.unansweredUntil() ?? strayUntil;
      current = undefined;
      runs.disconnected();
      reports.disconnected(why);
    },
  };
}
