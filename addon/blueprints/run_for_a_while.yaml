blueprint:
  name: "Attest Hub: run for a while"
  description: >-
    Switches on or opens what you choose, and ends it after the time that you set, even if Home Assistant or the hub
    restarts meanwhile. If it is triggered again, the time begins anew. Version 1.
  domain: automation
  input:
    triggers:
      name: When
      selector: { trigger: {} }
    conditions:
      name: Only if
      default: []
      selector: { condition: {} }
    entities:
      name: What to run
      selector:
        entity:
          multiple: true
          filter: { domain: [switch, light, fan, valve, humidifier, input_boolean, climate, water_heater] }
    duration:
      name: For how long
      default: { minutes: 20 }
      selector: { duration: {} }
    within:
      name: How late it may start
      description: If a device is offline, or the hub is restarting.
      default: { minutes: 1 }
      selector: { duration: {} }

mode: queued
triggers: !input triggers
conditions: !input conditions
variables:
  entities: !input entities
actions:
  - variables:
      valves: "{{ [entities] | flatten | select('match', 'valve[.]') | list }}"
      others: "{{ [entities] | flatten | reject('in', valves) | list }}"
  # A valve opens first, since one of the others may be its pump.
  - repeat:
      for_each: "{{ [['open_valve', valves], ['turn_on', others]] | selectattr(1) | list }}"
      sequence:
        - action: script.attest_hub_actuate
          data:
            target: { entity_id: "{{ repeat.item[1] }}" }
            command: "{{ repeat.item[0] }}"
            for: !input duration
            within: !input within
