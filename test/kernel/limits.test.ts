import { describe, expect, test } from "vitest";
import { createRig, owner } from "../support/rig.ts";

function withLamps() {
  const rig = createRig({ ownerToken: "the owner's" });
  for (const id of ["light.a", "light.b"]) rig.add(id, "off", { exposed: true });
  const { policy } = rig.hub;
  const now = (id) => policy.people(owner).find((one) => one.id === id);
  return { rig, policy, now, reads: (id) => rig.hub.devices(now(id)).map((device) => device.id) };
}

describe("a list of devices is lifted only by an owner who says so", () => {
  test.each(["adult", "owner", "guest"])("a child who was an %s for a while keeps it", (role) => {
    const { rig, policy, reads } = withLamps();
    const { id } = rig.person("child", { devices: ["light.a"] });
    policy.setPerson(owner, id, { role });
    expect(reads(id)).toEqual(role === "guest" ? ["light.a"] : ["light.a", "light.b"]);
    policy.setPerson(owner, id, { role: "child" });
    expect(reads(id)).toEqual(["light.a"]);
  });

  test("an empty one means no device, and null means the role's", () => {
    const { rig, policy, reads } = withLamps();
    const [child, agent] = ["child", "agent"].map((role) => rig.person(role).id);
    const limit = (devices) => {
      policy.setPerson(owner, child, { devices });
      rig.hub.agents.limit(owner, agent, { devices });
      return [reads(child).length, reads(agent).length];
    };
    expect([[], undefined, null].map(limit)).toEqual([
      [0, 0],
      [0, 0],
      [2, 2],
    ]);
  });

  test("a second token of the same name and role has it too", () => {
    const { rig } = withLamps();
    const first = rig.person("child", { devices: ["light.a"] });
    expect(rig.person("child")).toEqual(first);
  });

  test("an agent that becomes an automation keeps it, and its budget", () => {
    const { rig, policy, now, reads } = withLamps();
    const { id } = rig.person("agent", { devices: ["light.a"] });
    rig.hub.agents.limit(owner, id, { commands_per_minute: 5 });
    policy.setPerson(owner, id, { role: "automation" });
    expect([reads(id), rig.hub.agents.self(now(id)).commands_per_minute]).toEqual([["light.a"], 5]);
  });

  test("a user keeps it and a lower role when renamed, or deactivated for a while", () => {
    const { policy, now, reads } = withLamps();
    const meet = (...names) =>
      policy.meetUsers(
        ["Parent", ...names].map((name, id) => ({ id: String(id), name, admin: true })),
        { whole: true },
      );
    meet("Kim");
    policy.setPerson(owner, "ha:1", { role: "child", devices: ["light.a"] });
    meet("Kimberley");
    meet();
    meet("Kim");
    expect([now("ha:1").role, reads("ha:1")]).toEqual(["child", ["light.a"]]);
  });
});
