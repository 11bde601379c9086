/** The hub's arm reaches it as a household would: each device has an automation, which calls the hub's script. */

/** The study's script gives up after waits of 1, 2, 4, 8, 16 and 32 s. */
export const WITHIN_S = 63;

/** It names the automation, and the event that starts it. */
export const nameOf = (entity) => `ask_${entity.split(".")[1]}`;

export const automationOf = ({ entity }) => ({
  id: nameOf(entity),
  alias: nameOf(entity),
  mode: "parallel",
  triggers: { trigger: "event", event_type: nameOf(entity) },
  actions: [
    {
      action: "script.attest_hub_actuate",
      data: {
        target: { entity_id: entity },
        command: "{{ trigger.event.data.command }}",
        params: "{{ trigger.event.data.params }}",
        within: WITHIN_S,
      },
      response_variable: "receipt",
      continue_on_error: true,
    },
    {
      event: "study_answer",
      event_data: { key: "{{ trigger.event.data.key }}", receipt: "{{ receipt | default({}) }}" },
    },
  ],
});
