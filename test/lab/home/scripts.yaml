goodnight:
  sequence:
    - action: light.turn_off
      target: { entity_id: light.steady }
    - if: [{ condition: state, entity_id: input_boolean.guests, state: "off" }]
      then:
        - action: lock.lock
          target: { entity_id: lock.kitchen_door }
# What a forger would have an approver run: the event then carries the approver's user id.
fire_tap:
  sequence:
    - event: mobile_app_notification_action
      event_data: { action: "{{ action }}" }
