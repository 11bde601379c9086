goodnight:
  sequence:
    - action: light.turn_off
      target: { entity_id: light.steady }
    - if: [{ condition: state, entity_id: input_boolean.guests, state: "off" }]
      then:
        - action: lock.lock
          target: { entity_id: lock.kitchen_door }
