/** A device that shows the wanted state before the command. */
import { expect, test } from "vitest";
import { createHouse, sentAndWatched } from "../support/judged.ts";
import { MIRRORED } from "../support/rig.ts";

const LONG = 600_000;

sentAndWatched((create, isSent) => {
  test("P2: a state that only stands is in doubt after a second, and the command goes out once", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "on", { truth: "off", loses: 1 });
    expect(house.after(1100, lamp.id, "turn_on")).toEqual(["uncertain already"]);
    house.wait(LONG);
    expect([house.outcomes(lamp.id), lamp.commands]).toEqual([["uncertain already"], 1]);
  });

  test.each([
    ["is live", { live: true }],
    ["answers a read", { readable: true }],
    ["answers a read behind an echo", { readable: true, origin: "assumed" }],
  ])("one that %s is verified at once", (_, route) => {
    const house = create();
    expect(house.after(100, house.addDevice("light.a", "on", route).id, "turn_on")).toEqual([
      "verified already",
    ]);
  });

  test.each([
    [200, ["verified already"]],
    [3000, ["uncertain already", "verified already"]],
  ])("one that says so again after %i ms is verified", (ms, outcomes) => {
    const house = create();
    const lamp = house.addDevice("light.a", "on");
    house.clock.after(ms, () => lamp.says("state"));
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual(outcomes);
  });

  test("it must say all that was asked again, if one key at a time", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "on", { attributes: { brightness: 90 } });
    house.give(lamp.id, "turn_on", { brightness: 90 });
    lamp.says("state");
    house.wait(500);
    expect(house.outcomes(lamp.id)).toEqual([]);
    lamp.says("brightness");
    house.wait(1);
    expect(house.outcomes(lamp.id)).toEqual(["verified already"]);
  });

  test.each([
    ["a change of another attribute", {}, (house) => house.report("light.a", { linkquality: 7 })],
    ["a live link to a state that is assumed", { live: true, origin: "assumed" }, () => {}],
    ["an echo that is said again", { origin: "acknowledged" }, (_, lamp) => lamp.says("state")],
    ["a read that fails", { readable: true }, () => {}],
  ])("P2: %s proves nothing", (_, route, happen) => {
    const house = create();
    const lamp = Object.assign(house.addDevice("light.a", "on", route), { dead: true });
    house.clock.after(100, () => happen(house, lamp));
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual([
      expect.stringMatching(/^uncertain (already|echo)$/),
    ]);
  });

  test.each(["reported", "acknowledged", "assumed"])(
    "a lost command to a lamp that is wrongly %s as on is found by a read",
    (origin) => {
      const house = create();
      const lamp = house.addDevice("light.a", "on", { truth: "off", origin, readable: true, loses: 1 });
      expect([house.after(LONG, lamp.id, "turn_on"), lamp.truth.state]).toEqual(
        isSent ? [["verified"], "on"] : [["failed wrong_state"], "off"],
      );
    },
  );

  test("P2: once a read has contradicted the controller, what that still shows proves nothing", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "on", { truth: "off", readable: true, live: true, loses: 9 });
    house.clock.after(100, () => Object.assign(lamp, { dead: true }));
    house.clock.after(2000, () => house.report(lamp.id, { linkquality: 7 }));
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual([expect.not.stringMatching(/^verified/)]);
  });

  test("P2: nor does it for the next command, if that one's reads fail", () => {
    const house = create();
    const lamp = house.addDevice("light.a", "on", { truth: "off", readable: true, loses: 99 });
    house.after(LONG, lamp.id, "turn_on");
    lamp.dead = true;
    expect(house.after(LONG, lamp.id, "turn_on")).toEqual(["failed wrong_state", "uncertain no_answer"]);
  });

  test.each([
    [{}, "uncertain already"],
    [{ live: true }, "verified already"],
    [{ readable: true }, "verified already"],
  ])("a closed garage with %j gets no press from the hub, and is %s", (route, outcome) => {
    const house = create();
    const door = house.addDevice("cover.door", "closed", { ...route, deviceClass: "garage", ignores: true });
    expect([house.after(LONG, door.id, "close_cover"), house.sent]).toEqual([[outcome], []]);
  });

  test("a stop is verified once the position rests", () => {
    const house = create();
    const onSend = (_, report) => [
      report({ current_position: 58 }, 100),
      report({ state: "open", current_position: 55 }, 9000),
    ];
    const route = { ...MIRRORED, deviceClass: "blind", attributes: { current_position: 60 }, onSend };
    const [moving, coasting] = [
      ["cover.a", "closing"],
      ["cover.b", "open"],
    ].map(([id, state]) => house.add(id, state, route));
    expect([moving, coasting].map((id) => house.after(LONG, id, "stop_cover"))).toEqual([
      ["verified"],
      ["verified"],
    ]);
  });
});

test("a garage that is wrongly shown as closed is pressed, if a read can tell", () => {
  const house = createHouse("sent");
  const onSend = (_, report) => [report("closing", 100), report("closed", 9000)];
  const door = house.addDevice("cover.door", "closed", {
    truth: "open",
    deviceClass: "garage",
    readable: true,
    onSend,
  });
  expect([house.after(LONG, door.id, "close_cover"), house.commandsSent()]).toEqual([
    ["verified"],
    ["close_cover"],
  ]);
});
