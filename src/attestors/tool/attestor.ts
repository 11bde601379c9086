/** Each granted tool is a device. The kernel decides how far its readings are trusted, and what its risk is. */

import type { Value } from "../../model/device.ts";
import type { Attach, Reports } from "../../model/ports.ts";
import { onlyReads } from "../../sandbox/manifest.ts";
import { type GrantedTool, type Runner, type RunnerNeeds, startRunner } from "./runner.ts";
import { toolTraits } from "./value.ts";

export function attachTools(attach: Attach, needs: RunnerNeeds) {
  const runners = new Map<string, Runner>();
  let attached: Reports | undefined;

  /** Attaches to the kernel on first use, so that a hub with no tools shows no connection for them. */
  function connect(): Reports {
    const reports = attach("the sandbox", {
      send(order, { done, expiresInMs }) {
        const runner = runners.get(order.route);
        if (runner) void runner.send(order, expiresInMs).then(done);
        else done({ result: "rejected", detail: "its tool has no grant" });
      },
      read: (device) => void runners.get(device)?.read(),
    });
    reports.connected();
    return reports;
  }

  function remove(device: string): void {
    runners.get(device)?.stop();
    if (runners.delete(device)) attached?.remove(device);
  }

  return {
    remove,
    add(tool: GrantedTool): void {
      const { id, identity, digest, manifest } = tool;
      remove(id);
      attached ??= connect();
      const reports = attached;
      const tell = (value: Value, basis: "read" | "stale") =>
        reports.observe(id, { value: { ...value, ...toolTraits(manifest.kind) }, basis });
      const runner = startRunner(tool, needs, (value) => tell(value, "read"));
      runners.set(id, runner);
      const { name, kind } = manifest;
      reports.describe({
        id,
        identity,
        name,
        kind,
        authored: { digest },
        readable: true,
        readOnly: onlyReads(kind),
      });
      tell({ state: "unknown" }, "stale");
      void runner.read();
    },
    stop(): void {
      for (const runner of runners.values()) runner.stop();
    },
  };
}
