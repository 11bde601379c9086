/** The agents that a family can talk to, in the form that `play` takes. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { openStage } from "../stage.ts";
import { NOW } from "./cases.ts";

/** An approval waits no longer than this for its owner. */
const STEP_MS = 5000;

const MOST_MS = 600_000;

/** The hub's work needs its clock to move, which it does no faster than the real one. */
async function whileTicking(clock, work) {
  for (let passed = 0; passed < MOST_MS; passed++) {
    clock.advance(1);
    if (await Promise.race([work.then(() => true), sleep(1)])) return work;
  }
  throw new Error("the hub did not answer");
}

export const hubAgent =
  ({ mirror, models } = {}) =>
  (simulator, clock) => {
    const stage = openStage(simulator, { now: NOW, clock, parser: mirror?.parser, models });
    return {
      async say(turn) {
        const satellite = await mirror?.show(simulator, turn);
        const { speech, understood_by } = await whileTicking(clock, stage.say({ ...turn, satellite }));
        return { speech, by: understood_by, isUnderstood: understood_by !== null };
      },
      async pass(ms) {
        for (let left = ms; left > 0; left -= STEP_MS) {
          if (stage.isAsking()) await whileTicking(clock, stage.approve());
          clock.advance(Math.min(left, STEP_MS));
        }
      },
      close: stage.close,
    };
  };

/** One of Home Assistant's conversation agents: by default its own, which has no model. */
export const homeAssistantAgent =
  (mirror, agent_id = "conversation.home_assistant") =>
  (simulator, clock) => {
    const conversation_id = randomUUID();
    let timers = [];
    return {
      async say(turn) {
        const satellite = await mirror.show(simulator, turn);
        const { speech, data } = await mirror.converse({ ...turn, satellite, agent_id, conversation_id });
        // A timer that an earlier turn set keeps its time, unless this turn cancelled it.
        const dueOf = ({ id, seconds }) =>
          timers.find((one) => one.id === id)?.due ?? clock.now() + seconds * 1000;
        timers = (await mirror.timers()).map((timer) => ({ ...timer, due: dueOf(timer) }));
        const isUnderstood = !["no_intent_match", "no_valid_targets"].includes(data.code);
        return { speech: speech.plain?.speech ?? "", by: data.code, isUnderstood };
      },
      async pass(ms) {
        const end = clock.now() + ms;
        for (const { id, due } of timers.filter((one) => one.due <= end).sort((a, b) => a.due - b.due)) {
          clock.advance(due - clock.now());
          await mirror.endTimer(id, { runs: true });
        }
        timers = timers.filter(({ due }) => due > end);
        clock.advance(end - clock.now());
      },
      async close() {
        for (const { id } of timers) await mirror.endTimer(id, { runs: false });
      },
    };
  };
