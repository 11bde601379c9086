import { expect, test } from "vitest";
import { missesFirst, owner } from "../../support/rig.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";
import { createHouse, DAY, HOUR, MINUTE } from "./house.ts";

function withNotices(options) {
  const house = createHouse(options);
  const notices = [];
  const listen = (who = owner) =>
    house.hub.listen(who, ({ type, data }) => {
      if (type === "weekly_report") notices.push({ ...data, day: Math.floor(house.clock.now() / DAY) });
    });
  listen();
  let lamps = 0;
  const putRight = () =>
    house.run(house.device(`light.l${++lamps}`, undefined, { onSend: missesFirst(1) }), "turn_on");
  return { house, notices, listen, putRight, days: () => notices.map(({ day }) => day) };
}

test("a house in which all goes well, or a miss is only chance, hears nothing", () => {
  const { house, notices } = withNotices();
  const lamp = house.device("light.a", () => house.dice.chance(0.02));
  house.live(22, () => house.flip(lamp));
  expect([notices, house.health().weeks.some(({ misses }) => misses > 0)]).toEqual([[], true]);
});

test("it says what the hub was worth that week and what to do next, to adults only", () => {
  const { house, notices, putRight, listen } = withNotices();
  listen(house.person("child"));
  const plug = house.device("switch.pump", () => true, { name: "Pump" });
  house.live(7, () => house.flip(plug), [12]);
  putRight();
  house.wait(DAY);
  expect(notices).toEqual([
    {
      day: 7,
      title: "Your week with Attest Hub",
      message:
        "8 commands, 8 misses. The hub put 1 right: 1 by sending again.\n\n" +
        "Pump: 7 of its 7 commands in the past week missed. It has followed none of them, so restart it or pair it again.",
    },
  ]);
});

test("it names three findings at most, and one that stays is told again only after four weeks", () => {
  const { house, notices, days } = withNotices();
  const plugs = [1, 2, 3, 4, 5].map((n) => house.device(`switch.p${n}`, () => true));
  house.live(37, () => plugs.map((plug) => house.flip(plug, plug.slice(-2))), [12]);
  expect(days()).toEqual([7, 35]);
  expect(notices[0].message.split("\n\n").slice(4)).toEqual(["The health report has 2 more."]);
});

test("a muted device is not named, and a paused hub says nothing", () => {
  const { house, notices, putRight } = withNotices();
  const plug = house.device("switch.pump", () => true);
  house.hub.monitorSettings.mute(owner, plug, { mode: "muted" });
  house.live(8, () => house.flip(plug), [12]);
  putRight();
  house.hub.monitorSettings.set(owner, { paused: true });
  house.wait(8 * DAY);
  expect(notices).toEqual([]);
});

test("it comes once a week, whatever crashes and however the clock jumps", () => {
  const clock = createJumpingClock();
  const { house, listen, putRight, days } = withNotices({ clock });
  const crash = () => {
    house.restart();
    listen();
  };
  // Each of these crashes comes before the next batch.
  house.live(
    22,
    (_, day) => {
      crash();
      clock.setSkew([0, 30 * DAY, -9 * DAY, 4000 * DAY][day % 4]);
      putRight();
      house.wait(5 * MINUTE);
      crash();
    },
    [0.3, 1],
  );
  expect(days()).toEqual([7, 14, 21]);
});

test("it waits while Home Assistant is away", () => {
  const { house, notices, putRight } = withNotices();
  putRight();
  house.reports.disconnected("closed");
  house.wait(7 * DAY + HOUR);
  expect(notices).toHaveLength(0);
  house.reports.connected();
  expect(notices).toHaveLength(1);
});
