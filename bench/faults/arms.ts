/**
 * Three ways to have a command carried out, each from inside Home Assistant. Each is asked once, and notes in the trial
 * whether Home Assistant was there to be asked, and when it says "done".
 */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../../test/support/clients.ts";
import { nameOf } from "./automations.ts";
import { WITNESS } from "./devices.ts";

const GRACE_S = 0.2;
const POLL_MS = 250;
const MOST_POLLS = 800;

/** A script or an automation answers with an event, since it may take longer than a call is waited for. */
export function createAnswers() {
  const waiting = new Map();

  return {
    async listen(session) {
      const answered = ({ data }) => waiting.get(data.key)?.(data);
      await session.subscribe({ type: "subscribe_events", event_type: "study_answer" }, answered);
      void session.ended.then(() => {
        for (const answer of waiting.values()) answer({});
      });
    },
    /** `start` is given the key to answer with. The answer is empty if Home Assistant goes first. */
    async to(trial, start) {
      const key = `k${randomUUID()}`;
      const answer = new Promise((resolve) => waiting.set(key, resolve));
      trial.given = await start(key).then(
        () => true,
        () => false,
      );
      const data = trial.given ? await answer : {};
      waiting.delete(key);
      return data;
    },
  };
}

const plain = (lab) => ({
  async ask(trial) {
    const { kind, command, entity, params } = trial;
    await lab.call(`${kind}.${command}`, entity, params).then(
      () => Object.assign(trial, { given: true, doneAt: Date.now() }),
      () => {},
    );
  },
});

const script = (lab, answers) => ({
  async ask(trial) {
    const { kind, command, entity, params = {}, shown = null, witness = null, graceS = GRACE_S } = trial;
    const variables = {
      ...{ action: `${kind}.${command}`, entity, params, shown, via: trial.via ?? null },
      ...{ witness, above: WITNESS.above, grace: witness ? WITNESS.lagS : graceS },
    };
    const { done } = await answers.to(trial, (key) =>
      lab.call("script.turn_on", "script.check_and_repeat", { variables: { key, ...variables } }),
    );
    if (done) trial.doneAt = Date.now();
  },
});

/** Over HTTP it only looks: it never asks the hub to do anything. */
function hub(lab, answers, url) {
  const http = httpClient(url);
  const receiptOf = ({ id }) => http.get(`/api/receipts/${id}`).catch(() => undefined);

  return {
    async ask(trial) {
      const { entity, command, params = {} } = trial;
      let { receipt } = await answers.to(trial, (key) => lab.fire(nameOf(entity), { key, command, params }));
      trial.id = receipt?.id;
      // The script returns as soon as a goal is `waiting`.
      for (let polls = 0; trial.id && polls < MOST_POLLS && !receipt?.final; polls++) {
        await sleep(POLL_MS);
        receipt = await receiptOf(trial);
      }
      if (receipt?.state === "verified") trial.doneAt = Date.now();
    },
    /** A receipt that was revised to `verified` has said "done" too. One that was taken back still has. */
    async review(trial) {
      if (trial.doneAt) return;
      // A goal goes on although a restart has ended the automation that set it. Its device has had no other command.
      const latest = async () => (await http.get(`/api/receipts?device=${trial.entity}&limit=1`))[0];
      const receipt = await (trial.id ? receiptOf(trial) : latest());
      const verified = receipt?.history.find(({ state }) => state === "verified");
      if (Date.parse(verified?.at) >= trial.askedAt) trial.doneAt = Date.parse(verified.at);
    },
  };
}

export const ARMS = ["plain", "script", "hub"];

export const createArms = (lab, answers, hubUrl) => ({
  plain: plain(lab),
  script: script(lab, answers),
  hub: hub(lab, answers, hubUrl),
});
