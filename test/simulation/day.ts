/** A seeded day of plain commands. */
import { signIn } from "../../src/kernel/policy/sign-in.ts";
import { FIRST_OWNER, MQTT_REQUESTER } from "../../src/model/roles.ts";
import { KINDS } from "./devices.ts";
import { createWorld, FAULTS } from "./world.ts";

/** An id is repeated well within its 7 days. */
const REPEATED_FROM = 2000;

export const EVERY_LEVEL = Array.from({ length: 255 }, (_, n) => n + 1);
/** Between closer levels, a lost dim is rightly in doubt. */
export const LEVELS = EVERY_LEVEL.filter((level) => level % 17 === 0);

export function someOrder(dice, kind, levels = LEVELS) {
  const command = dice.pick(KINDS[kind].commands);
  const isDimmed = kind === "dimmer" && command === "turn_on" && dice.chance(0.6);
  return { command, params: isDimmed ? { brightness: dice.pick(levels) } : {} };
}

function someRequest({ dice, group }, number, device, levels) {
  const to = dice.chance(0.02) ? group.id : device.id;
  const order = someOrder(dice, to === group.id ? "dimmer" : device.kind, levels);
  const expiresIn = dice.chance(0.2) ? dice.pick([0.1, 1, 5]) : undefined;
  const requester = dice.pick([MQTT_REQUESTER, signIn(FIRST_OWNER)]);
  return { id: `r${number}`, requester, to, ...order, expiresIn };
}

/** Makes the requests, with the faults that come between them. `vary` may add to each, and have more befall its device. */
export function play(
  world,
  { commands, faults, levels = LEVELS, gapMs = 4000, vary = (request, _) => request },
) {
  const { clock, dice, clockDice, log, clockLog } = world;
  const all = [...world.devices.values()];
  let device;
  for (let number = 0; number < commands; number++) {
    // One request in five follows hard on the one before, to the same device.
    const inBurst = device && dice.chance(0.2);
    world.wait(dice.between(0, inBurst ? 400 : gapMs));
    if (clockDice.chance(faults.clockJumps)) clock.after(clockDice.between(0, 3000), world.jump);
    if (!inBurst) device = dice.pick(all);
    world.ask(vary(someRequest(world, number, device, levels), device));
    const earlier = log.requests.get(
      `r${number - clockDice.between(1, Math.min(number + 1, REPEATED_FROM))}`,
    );
    if (earlier && clockDice.chance(faults.repeatedIds)) {
      clockLog.repeats++;
      world.ask(earlier.request);
    }
    if (dice.chance(faults.wallPresses))
      clock.after(dice.between(0, 3000), dice.pick([device, dice.pick(all)]).press);
    if (dice.chance(faults.outages) && world.hub()) world.cutOff(dice.between(1000, 45_000));
  }
}

export function simulate({ seed, commands, faults = FAULTS, levels = LEVELS, crashAt = undefined }) {
  const world = createWorld({ seed, faults, crashAt });
  play(world, { commands, faults, levels });
  world.rest(900_000);
  return world.record();
}
