/** All that a conversation needs of the kernel, and what an owner sets about it. */

import { isOffered } from "../../kernel/devices/plan.ts";
import type { Host } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { own } from "../../lib/json.ts";
import type { Reading, Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, type Requester, SATELLITE_PREFIX } from "../../model/roles.ts";
import { OPENINGS, type Openings, type SettingGroup } from "../../model/settings.ts";
import type { Usage } from "../../model/usage.ts";
import { createExposure, type ExposedEntity } from "./exposure.ts";
import { createVitals } from "./house/vital.ts";
import type { Turn } from "./ports.ts";

export interface Transcript {
  readonly text: string;
  readonly language: string;
  readonly understood_by: string | null;
  readonly usage: readonly Usage[];
  /** The arbiter's verdicts on its readings. */
  readonly verdicts?: readonly string[];
  /** What the reader said, and the outsiders' text behind it. */
  readonly answer?: string;
  readonly untrusted_sources?: readonly string[];
}

export interface VoiceSettings extends Openings {
  /** Custom intents that Home Assistant may handle by itself. */
  readonly intents: readonly string[];
  /** Times of day, as 22:00. */
  readonly quiet_hours: { readonly from: string; readonly to: string } | null;
}

/** The house as one speaker may know it. */
export interface View {
  /** The same array for as long as nothing in it changes. */
  readonly entities: readonly ExposedEntity[];
  /** Whether the house has a device of this kind besides those. */
  hides(kind: string): boolean;
  reading(entity: ExposedEntity): Reading | undefined;
  takes(entity: ExposedEntity, command: string): boolean;
  /** Whether the command needs an approval. Without a command, whether any of the device's does. */
  isGuarded(entity: ExposedEntity, command?: string): boolean;
  /** Whether it is or looks important, or is a plug that is always on. */
  isVital(entity: ExposedEntity): boolean;
}

const SETTINGS: SettingGroup<VoiceSettings> = {
  ...OPENINGS,
  defaults: { ...OPENINGS.defaults, intents: [], quiet_hours: { from: "22:00", to: "07:00" } },
};

export type Voice = ReturnType<typeof createVoice>;

export function createVoice(host: Host) {
  const { directory, profiles, authority, gate, budget, journal } = host;
  const settings = () => authority.settings(SETTINGS);
  const exposure = createExposure(host, settings);
  const isVital = createVitals(host);

  function takes({ id, kind }: ExposedEntity, command: string): boolean {
    const [route, profile] = [directory.route(id), own(profiles, kind)];
    return !!route && !!profile && isOffered(route, profile, command, directory.value(id));
  }

  function isGuarded(entity: ExposedEntity, command?: string): boolean {
    const commands = command ? [command] : Object.keys(own(profiles, entity.kind)?.commands ?? {});
    return commands.some((one) => gate.assess(entity.id, one) !== "routine");
  }

  function set(who: Requester, changes: Partial<VoiceSettings>): void {
    assertOwner(who);
    // A device that is listed already may stay, since it may only be gone for a while.
    const unknown = changes.opened?.find((id) => !directory.route(id) && !settings().opened.includes(id));
    if (unknown) throw new Refusal("unknown_device", `there is no device "${unknown}"`);
    authority.set(who, SETTINGS, changes);
    exposure.reconsider();
  }

  function unconfirmed(): string[] {
    const names = exposure
      .of(FIRST_OWNER)
      .flatMap(({ name, area, floor, trusted }) =>
        [name, area?.name, floor?.name].flatMap((one) => (one && !trusted.includes(one) ? one : [])),
      );
    return [...new Set(names)].sort();
  }

  host.on("described", exposure.described);
  host.on("reconsidered", exposure.described);
  host.on("removed", exposure.removed);

  return {
    /** Who speaks at a satellite, and in which area: a guest, until an owner says otherwise. Typed text is one shared speaker. */
    at({ device, entity = "" }: NonNullable<Turn["satellite"]>): { who: Requester; area?: string } {
      const route =
        directory.route(entity) ?? directory.routes().find(({ unit }) => device && unit === device);
      const id = SATELLITE_PREFIX + (route ? (route.unit ?? route.identity) : "assist");
      const name = host.translator.say("voice.satellite", {
        name: route?.unitName ?? route?.name ?? "Assist",
      });
      return {
        who: authority.requester(id) ?? { id, name, role: "guest", voice: true },
        area: route?.area?.id,
      };
    },
    introduce: host.questions.introduce,

    /** Each turn begins by taking a view, which is charged to the requester's rate limit. */
    view(who: Requester): View {
      if (!budget.payTurn(who)) throw new Refusal("over_budget", `${who.name} has said too much for now`);
      const entities = exposure.of(who);
      // A merged route counts as exposed if it is merged into an exposed device of the same kind.
      const isReached = ({ id, kind, sameAs }: Route) =>
        entities.some((entity) => entity.kind === kind && (entity.id === id || entity.id === sameAs?.id));
      const hides = (kind: string) =>
        directory.routes().some((route) => route.kind === kind && !isReached(route));
      return { entities, hides, reading: ({ id }) => directory.reading(id), takes, isGuarded, isVital };
    },

    /** A transcript is a belief about what was said. Returns its entry, for requests to name as their cause. */
    record(who: Requester, heard: Transcript): number | undefined {
      if (journal.problem()) return undefined;
      const words = { provenance: "believed", by: who.name, ...heard };
      return journal.record({ kind: "heard", actor: who.id, parents: [], words });
    },

    intents: () => settings().intents,
    quietHours: () => settings().quiet_hours,

    overview(who: Requester) {
      assertOwner(who);
      const { opened, intents, quiet_hours } = settings();
      const reachable = exposure.of(who).length;
      return { reachable, opened, intents, quiet_hours, unconfirmed_names: unconfirmed() };
    },
    set,

    /** The exact text is confirmed, so a device that renames itself must be confirmed again. */
    confirmNames(who: Requester, names: readonly string[]): void {
      assertOwner(who);
      const waiting = new Set(unconfirmed());
      const added = [...new Set(names)].filter((name) => waiting.has(name));
      if (added.length > 0) set(who, { names: [...settings().names, ...added] });
    },
  };
}
