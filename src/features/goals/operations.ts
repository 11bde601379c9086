import { z } from "zod";
import type { MqttLink } from "../../links/mqtt.ts";
import { YEAR_SECONDS } from "../../model/goal.ts";
import { orRefusal } from "../../model/refusal.ts";
import { MQTT_REQUESTER } from "../../model/roles.ts";
import * as schemas from "../../model/schemas.ts";
import { operationWith, provide } from "../../operations/operation.ts";
import { label } from "../../operations/requests.ts";
import type { Feature } from "../feature.ts";
import type { Goals } from "./goals.ts";

const operation = operationWith<{ goals: Goals }>();

const operations = [
  operation({
    method: "get",
    path: "/api/goals",
    summary: "The open goals that you may see, with what comes next first",
    answer: schemas.list(schemas.goal),
    handle: ({ goals, who }) => goals.list(who),
    tool: {
      name: "list_goals",
      description: "Your commands that are still to start, to succeed or to end.",
      onlyReads: true,
      // Names, and the values from before, may be an outsider's text.
      view: (_, goals) => ({
        goals: goals.map(({ name: _, what: __, params: ___, ending, ...goal }) => ({
          ...goal,
          ending: ending?.command ?? null,
        })),
      }),
    },
  }),
  operation({
    method: "delete",
    path: "/api/goals/:id",
    summary: "Cancel a goal. Its device is left as it is",
    handle: ({ goals, who, id }) => goals.cancel(who, id),
    tool: {
      name: "cancel_goal",
      description:
        "Cancel one of your goals. Its device is left as it is, so one that was switched on stays on.",
      input: z.strictObject({ id: label.describe("A receipt's `goal`.") }),
      view: (_, __, { id }) => ({ cancelled: id }),
    },
  }),
  operation({
    method: "get",
    path: "/api/longest-on",
    summary: "The devices that have a longest on-time (owners)",
    answer: schemas.list(z.object({ device: z.string(), name: z.string(), seconds: z.number() })),
    handle: ({ goals, who }) => goals.onTimes.list(who),
  }),
  operation({
    method: "put",
    path: "/api/devices/:id/longest-on",
    summary: "Have a device switched off once it has been on for this long, whoever switched it on (owners)",
    body: z.strictObject({ seconds: z.number().min(1).max(YEAR_SECONDS) }),
    handle: ({ goals, who, id, body }) => goals.onTimes.set(who, id, body().seconds),
  }),
  operation({
    method: "delete",
    path: "/api/devices/:id/longest-on",
    summary: "Take that limit away (owners)",
    handle: ({ goals, who, id }) => goals.onTimes.set(who, id),
  }),
];

interface Needs {
  readonly goals: Goals;
  readonly link: MqttLink;
  readonly base: string;
}

export function startGoals({ goals, link, base }: Needs): Feature {
  const prefix = `${base}/goals/`;
  link.join({
    topics: [`${prefix}+/cancel`],
    message({ topic, retained }) {
      const [id = "", last] = topic.slice(prefix.length).split("/");
      // Its receipt is the answer. There is none for a goal that has ended already.
      if (topic.startsWith(prefix) && last === "cancel" && !retained)
        orRefusal(() => goals.cancel(MQTT_REQUESTER, id));
    },
  });
  return { operations: provide({ goals }, operations) };
}
