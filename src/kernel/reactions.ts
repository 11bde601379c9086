/** Who hears of what the attestors report, and in which order. */

import type { Leases } from "./agents/leases.ts";
import type { Dispatcher } from "./commands/dispatcher.ts";
import type { Directory, DirectoryEvents } from "./devices/directory.ts";
import { meaningsOf } from "./devices/plan.ts";
import type { Profiles } from "./devices/profile.ts";
import type { Authority } from "./gate/authority.ts";
import { requesterOf } from "./gate/callers.ts";
import type { Gate } from "./gate/gate.ts";
import { endEditedGrants } from "./gate/rules.ts";
import { own } from "./json.ts";
import type { createListeners } from "./listeners.ts";
import type { createNewcomers } from "./network/newcomers.ts";
import type { createDeviceQueries } from "./queries/devices.ts";
import type { Recorder } from "./recording/recorder.ts";
import type { createToolRules } from "./tools/tools.ts";
import type { createVigil } from "./vigil.ts";
import type { createVoice } from "./voice/voice.ts";

interface Parts {
  readonly profiles: Profiles;
  readonly authority: Authority;
  readonly directory: Directory;
  readonly gate: Gate;
  readonly recorder: Recorder;
  readonly dispatcher: Dispatcher;
  readonly leases: Leases;
  readonly listeners: ReturnType<typeof createListeners>;
  readonly vigil: ReturnType<typeof createVigil>;
  readonly tools: ReturnType<typeof createToolRules>;
  readonly devices: ReturnType<typeof createDeviceQueries>;
  readonly newcomers: ReturnType<typeof createNewcomers>;
  readonly voice: ReturnType<typeof createVoice>;
  /** Takes up the commands that were under way at the last stop. */
  resume(): void;
  statusChanged(): void;
}

export function reactionsOf(parts: Parts): DirectoryEvents {
  const { profiles, authority, recorder, dispatcher, leases, listeners, vigil } = parts;
  const { tools, devices, newcomers, voice, resume, statusChanged } = parts;
  return {
    read(route, reading, before) {
      recorder.read(route, reading);
      vigil.observe(route, reading, before);
      tools.trials.observe(route, reading);
      dispatcher.observe(route, reading);
      devices.observe(route, reading);
      listeners.state(route, devices.stateOf);
    },
    called(route, call) {
      recorder.called(route, call.command);
      const profile = own(profiles, route.kind);
      const specs = profile
        ? meaningsOf(profile, call.command).map((name) => own(profile.commands, name))
        : [];
      dispatcher.calledElsewhere(
        route,
        specs.map((spec) => spec?.property),
      );
      leases.commanded(requesterOf(call.caller, authority.household()), route);
      vigil.called(route, call);
    },
    described(route, before) {
      recorder.described(route, before);
      if (before && before.identity !== route.identity) dispatcher.moved(route, before.identity);
      if (before) endEditedGrants(parts, route, before);
      newcomers.described(route);
      voice.described(route);
      resume();
    },
    mergesChanged: () => vigil.noteMerges(),
    removed(route) {
      recorder.removed(route);
      newcomers.removed(route);
      voice.removed(route);
      listeners.removed(route);
    },
    forgotten(route) {
      recorder.forget(route);
      dispatcher.forget(route);
      vigil.forget(route);
    },
    connectionChanged() {
      recorder.connectionChanged();
      resume();
      vigil.reconsider();
      dispatcher.wakeAll();
      statusChanged();
    },
  };
}
