/** Takes a proposal into the registry: within the bounds, checked, recorded, and with nothing granted. */

import { Refusal } from "../../model/refusal.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { checkProposal, type Proposal } from "./check.ts";
import type { DriversHandle } from "./handle.ts";
import { type Author, deviceOf, driverDigestOf, identityOf, MAX_REPAIRS, type ToolRecord } from "./record.ts";
import type { DriverRegistry, RegistryNeeds } from "./registry.ts";

const MAX_TOOLS = 32;
const MAX_PENDING = 5;

export interface Proposer extends Author {
  readonly isOwner?: boolean;
  /** What the model wrote it from. */
  readonly description?: string;
}

export interface ProposalNeeds {
  readonly hub: DriversHandle;
  readonly registry: DriverRegistry;
  readonly credentials: RegistryNeeds["credentials"];
  sandbox(): Promise<Sandbox>;
}

export type Submit = ReturnType<typeof createSubmitter>;

export function createSubmitter({ hub, registry, credentials, sandbox }: ProposalNeeds) {
  function assertRoom(by: Proposer, id: string): void {
    const old = registry.get(id);
    if (old) {
      if (by.isOwner) return;
      if (old.author.id !== by.id)
        throw new Refusal("id_in_use", `"${id}" is someone else's tool: pick another id`);
      if (old.repairs >= MAX_REPAIRS)
        throw new Refusal(
          "conflict",
          `"${id}" has had its ${MAX_REPAIRS} repairs: an owner can allow more, or remove it`,
        );
      return;
    }
    if (registry.all().length >= MAX_TOOLS)
      throw new Refusal("conflict", `the hub holds ${MAX_TOOLS} tools at most: an owner can remove one`);
    const pending = registry.all().filter((one) => one.author.id === by.id && !registry.isGranted(one));
    if (pending.length >= MAX_PENDING)
      throw new Refusal(
        "too_many_pending",
        `${MAX_PENDING} tools by ${by.name} are waiting for an owner already`,
      );
  }

  return async function submit(by: Proposer, proposal: Proposal): Promise<ToolRecord> {
    const { id } = proposal.manifest;
    assertRoom(by, id);
    const { outside, problem } = await checkProposal(await sandbox(), proposal);
    // Checked again, since other proposals may have been accepted during the wait.
    assertRoom(by, id);
    const old = registry.get(id);
    const digest = driverDigestOf(proposal);
    if (old && !old.problem && !problem && driverDigestOf(old) === digest) return old;

    const repairs = old && !by.isOwner ? old.repairs + 1 : 0;
    hub.tools.record(by, "proposed", { device: deviceOf(proposal), digest, passed: !problem, repairs });
    const record: ToolRecord = {
      ...{ ...proposal, outside, problem, repairs },
      author: { id: by.id, name: by.name },
      description: by.description,
      checked_at: hub.status().time,
    };
    if (problem && old && !old.problem) {
      // A proposal that fails its check does not replace a version that passed.
      registry.put({ ...old, repairs: Math.max(old.repairs, repairs) });
    } else {
      // A new source could command the device in its `read`, around the gate. So it waits for an owner again.
      if (old) registry.halt(by, old);
      if (old && identityOf(old) !== identityOf(record)) credentials.set(identityOf(old), {});
      registry.put(record);
    }
    if (problem) throw new Refusal("bad_request", problem);
    return record;
  };
}
