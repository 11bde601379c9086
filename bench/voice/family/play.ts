/** Says a case to an agent on a virtual clock, and records its replies and every change to a device. */
import { createVirtualClock } from "../../../test/support/clock.ts";
import { simulate } from "../home/simulator.ts";
import { keyOf, NOW } from "./cases.ts";
import { aspectsOf, changesOf, NEW_TRACK } from "./wishes.ts";

const HOUR_MS = 3_600_000;
const [BEFORE_MS, AFTER_MS] = [2 * HOUR_MS, 36 * HOUR_MS];

/** Commands to one device that are closer than this make one change, such as switching on and then dimming. */
const TOGETHER_MS = 300;
/** What has not happened this long after the reply did not happen at once. */
const AT_ONCE_MS = 800;

/** A device that is given as `deaf` looks as it does in the house, and obeys nothing. */
export function simulateFor({ home, turns: [{ given }] }, options = {}) {
  const states = home.entities.map(({ id }) => [id, given[keyOf(id)]]).filter(([, state]) => state);
  const setup = states.filter(([, state]) => state !== "deaf").map(([id, state]) => [id, { state }]);
  const deaf = states.filter(([, state]) => state === "deaf").map(([id]) => id);
  return simulate(home, Object.fromEntries(setup), { ...options, deaf });
}

/** `open` gives the agent, with `say`, `pass` and `close`. Times are in milliseconds since `NOW`. */
export async function play(one, open) {
  const clock = createVirtualClock(Date.parse(NOW) - BEFORE_MS);
  const now = () => clock.now() - BEFORE_MS;
  const [replies, moves] = [[], []];

  function onObeyed({ route, command }, was) {
    const body = simulator.bodies.get(route);
    if (command === "play_media") body.media_track += NEW_TRACK;
    if (body.hs_color !== was.hs_color) delete body.color_temp_kelvin;
    const [key, before, after] = [keyOf(route), aspectsOf(route, was), aspectsOf(route, body)];
    const last = moves.findLast((move) => move.key === key);
    if (last && now() - last.at < TOGETHER_MS) last.after = after;
    else if (changesOf(before, after).length > 0) moves.push({ key, at: now(), before, after });
  }
  const simulator = simulateFor(one, { soon: clock.soon, onObeyed, since: Date.parse(clock.date()) / 1000 });

  const agent = await open(simulator, clock);
  try {
    await agent.pass(BEFORE_MS);
    let area;
    for (const turn of one.turns) {
      area = turn.in ?? area;
      const began = now();
      const reply = await agent
        .say({ text: turn.say, language: "en", area })
        .catch((error) => ({ speech: "", error: String(error.stack ?? error) }));
      await agent.pass(AT_ONCE_MS);
      replies.push({ ...reply, began, ended: now() });
      await agent.pass(1);
    }
    await agent.pass(AFTER_MS);
  } finally {
    await agent.close();
  }
  return { replies, moves };
}
