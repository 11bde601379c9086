import { isDeepStrictEqual } from "node:util";
import type { Host } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { own, pick } from "../../lib/json.ts";
import type { Route, Trust } from "../../model/device.ts";
import type { Attach } from "../../model/ports.ts";
import { Refusal } from "../../model/refusal.ts";
import { withMoves } from "../../model/renames.ts";
import type { Requester } from "../../model/roles.ts";
import type { SettingGroup } from "../../model/settings.ts";
import type { Habit, TrustMemory, Trusts } from "../../model/trust.ts";
import { type Finding, followCatches } from "./catches.ts";
import { trustDirectRoutes } from "./direct.ts";

/** A device that was caught is trusted again once so many checks in a row have agreed with it. */
const GOOD_RUN = 3;
/** A scene teaches the hub of many devices at once. */
const SAVE_MS = 1000;

/** By attribute, or `all` for the whole device. */
type Declaration = Readonly<Record<string, Trust["origin"]>>;

/** By identity. */
const DECLARED: SettingGroup<{ readonly trust: Readonly<Record<string, Declaration>> }> = {
  defaults: { trust: {} },
};

interface Catch {
  readonly by: Finding["by"];
  readonly good: number;
}

/** By identity. */
interface Stored {
  readonly habits: Record<string, Readonly<Record<string, Habit>>>;
  readonly caught: Record<string, Catch>;
  readonly clearTopics?: Record<string, readonly string[]>;
}

export type KeptTrust = ReturnType<typeof createTrust>;

export function createTrust(host: Host) {
  const { clock, authority, directory, on } = host;
  const stored = host.stateOf<Stored>("trust");
  const { habits, caught, clearTopics = {} } = stored.read() ?? ({ habits: {}, caught: {} } as Stored);
  const listeners: ((identity: string) => void)[] = [];
  let declared = authority.settings(DECLARED).trust;
  let isSaveDue = false;
  stored.saveInBatches(() => ({ habits, caught, clearTopics }));

  function saveSoon(): void {
    if (isSaveDue) return;
    isSaveDue = true;
    clock.after(SAVE_MS, () => {
      isSaveDue = false;
      host.saveBatch();
    });
  }

  function overruled(identity: string): void {
    for (const listener of listeners) listener(identity);
  }

  function overrule(identity: string, trusts: Trusts): Trusts {
    const { all, ...attributes } = own(declared, identity) ?? {};
    const owners = (origin: Trust["origin"]): Trust => ({ origin, source: "owner", reason: "declared" });
    const by = trusts.state.origin === "reported" && own(caught, identity)?.by;
    return {
      ...(all ? { state: owners(all) } : trusts),
      ...(by && !all && { state: { origin: "assumed", source: "caught", reason: `caught_by_${by}` } }),
      ...Object.fromEntries(Object.entries(attributes).map(([key, origin]) => [key, owners(origin)])),
    };
  }

  function setCaught(identity: string, next: Catch | undefined): void {
    const before = own(caught, identity);
    if (next) caught[identity] = next;
    else delete caught[identity];
    saveSoon();
    // The reading that led to this is still being handed round.
    if (before?.by !== next?.by) clock.after(0, () => overruled(identity));
  }

  followCatches(host, ({ identity, trust }, { agrees, by, isLate }) => {
    const known = own(caught, identity);
    if (!agrees && (known || trust?.state?.origin === "reported")) setCaught(identity, { by, good: 0 });
    if (!agrees || !known) return;
    const isCleared = known.good + 1 >= GOOD_RUN || isLate;
    setCaught(identity, isCleared ? undefined : { ...known, good: known.good + 1 });
  });

  on("policyChanged", () => {
    const before = declared;
    declared = authority.settings(DECLARED).trust;
    for (const identity of Object.keys({ ...before, ...declared }))
      if (own(before, identity) !== own(declared, identity)) overruled(identity);
  });
  on("described", ({ identity, sameAs }, before) => {
    const was = before?.identity;
    const isOverruled = [identity, was ?? ""].some((one) => own(declared, one) ?? own(caught, one));
    if (isOverruled && was !== identity && (sameAs || before?.sameAs))
      clock.after(0, () => overruled(identity));
  });
  // A template's habit names the entities that it was seen to follow.
  on("renamed", (moves) => {
    for (const [identity, known] of Object.entries(habits)) habits[identity] = withMoves(known, moves);
  });
  on("forgotten", ({ identity }) => {
    delete habits[identity];
    delete caught[identity];
    delete clearTopics[identity];
  });

  const memory: TrustMemory = {
    habitsOf: (identity) => own(habits, identity) ?? {},
    learn(identity, key, habit) {
      habits[identity] = { ...own(habits, identity), [key]: habit };
      saveSoon();
    },
    clearTopicsOf: (identity) => own(clearTopics, identity) ?? [],
    keepClearTopics(identity, topics) {
      if (isDeepStrictEqual(topics, memory.clearTopicsOf(identity))) return;
      clearTopics[identity] = topics;
      saveSoon();
    },
    overrule,
    onOverruled: (listener) => void listeners.push(listener),
  };

  function find(who: Requester, id: string): Route {
    assertOwner(who);
    const route = directory.route(id);
    if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
    return route;
  }

  return {
    memory,
    /** For the attestors that reach a device without Home Assistant. */
    directly: (attach: Attach) => trustDirectRoutes(attach, memory, directory),

    declare(who: Requester, id: string, origin: Trust["origin"], attribute?: string): void {
      const { identity, trust } = find(who, id);
      if (!trust) throw new Refusal("conflict", `${id} shows no state whose worth could be declared`);
      if (attribute && !Object.hasOwn(trust, attribute) && !Object.hasOwn(directory.value(id), attribute))
        throw new Refusal("conflict", `${id} has no attribute "${attribute}"`);
      const declaration = attribute ? { ...own(declared, identity), [attribute]: origin } : { all: origin };
      authority.set(who, DECLARED, { trust: { ...declared, [identity]: declaration } });
    },

    /** Takes back the declaration, and forgets what the device was caught doing. */
    clear(who: Requester, id: string): void {
      const { identity } = find(who, id);
      if (!own(declared, identity) && !own(caught, identity))
        throw new Refusal("not_found", `nothing is declared of "${id}", and it was not caught`);
      setCaught(identity, undefined);
      if (own(declared, identity))
        authority.set(who, DECLARED, { trust: pick(declared, (one) => one !== identity) });
    },
  };
}
