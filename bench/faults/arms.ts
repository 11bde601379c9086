/** Three ways to have a command carried out. Each is asked once, and notes in the trial when it says "done". */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../../test/support/clients.ts";
import { WITNESS } from "./devices.ts";

const GRACE_S = 0.2;
const POLL_MS = 500;
const MOST_POLLS = 400;

const plain = (lab) => ({
  async ask(trial) {
    const { kind, command, entity, params } = trial;
    await lab.call(`${kind}.${command}`, entity, params).then(
      () => Object.assign(trial, { doneAt: Date.now() }),
      () => {},
    );
  },
});

/** It answers with an event, since it may take longer than a call is waited for. */
function script(lab) {
  const waiting = new Map();

  return {
    async listen(session) {
      const answered = ({ data }) => waiting.get(data.key)?.(data.done);
      await session.subscribe({ type: "subscribe_events", event_type: "study_answer" }, answered);
      void session.ended.then(() => {
        for (const answer of waiting.values()) answer(false);
      });
    },
    async ask(trial) {
      const { kind, command, entity, params = {}, shown = null, witness = null, graceS = GRACE_S } = trial;
      const key = `k${randomUUID()}`;
      const variables = {
        ...{ key, action: `${kind}.${command}`, entity, params, shown, via: trial.via ?? null },
        ...{ witness, above: WITNESS.above, grace: witness ? WITNESS.lagS : graceS },
      };
      const done = await new Promise((answer) => {
        waiting.set(key, answer);
        lab.call("script.turn_on", "script.check_and_repeat", { variables }).catch(() => answer(false));
      });
      waiting.delete(key);
      if (done) trial.doneAt = Date.now();
    },
  };
}

function hub(url) {
  const http = httpClient(url);
  const receiptOf = ({ id }) => http(`GET /api/receipts/${id}`).catch(() => undefined);

  return {
    async ask(trial) {
      const { entity, command, params } = trial;
      trial.id = randomUUID();
      const request = { id: trial.id, command, params };
      let answer = await http(`POST /api/devices/${entity}/actuate?wait=true`, request).catch(
        () => undefined,
      );
      // Over a restart it looks the receipt up, and never asks again.
      for (let polls = 0; polls < MOST_POLLS && !answer?.body.final && answer?.status !== 404; polls++) {
        await sleep(POLL_MS);
        answer = await receiptOf(trial);
      }
      if (answer?.body.state === "verified") trial.doneAt = Date.now();
    },
    /** A receipt that was revised to `verified` has said "done" too. One that was taken back still has. */
    async review(trial) {
      if (trial.doneAt) return;
      const verified = (await receiptOf(trial)).body.history?.find(({ state }) => state === "verified");
      if (verified) trial.doneAt = Date.parse(verified.at);
    },
  };
}

export const ARMS = ["plain", "script", "hub"];

export const createArms = (lab, hubUrl) => ({ plain: plain(lab), script: script(lab), hub: hub(hubUrl) });
