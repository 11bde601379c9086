import { expect, test } from "vitest";
import { createHouse } from "../support/judged.ts";
import { owner } from "../support/rig.ts";

test.each([
  { readable: true, dead: false, fresh: true },
  { readable: true, dead: true, fresh: false },
  { readable: false, dead: false, fresh: true },
])(
  "a reading is fresh unless a device that was asked stays silent: %o",
  async ({ readable, dead, fresh }) => {
    const house = createHouse("sent");
    const lamp = Object.assign(house.addDevice("light.a", "on", { readable }), { dead });
    const answer = house.hub.attest(owner, lamp.id);
    house.wait(100);
    expect((await answer).fresh).toBe(fresh);
  },
);
