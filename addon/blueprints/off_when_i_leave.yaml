blueprint:
  name: "Attest Hub: make sure that these are off when I leave"
  description: >-
    Switches off what you choose once the last of these people has left home. A device that misses it, or is offline,
    gets it again, unless someone has switched it since. Version 1.
  domain: automation
  input:
    people:
      name: Who
      selector:
        entity:
          multiple: true
          filter: { domain: [person, device_tracker] }
    target:
      name: What to switch off
      description: In an area, that is every light, switch, fan, player and thermostat.
      selector: { target: {} }
    within:
      name: How long to keep trying
      default: { hours: 1 }
      selector: { duration: { enable_day: true } }

mode: queued
triggers:
  # A tracker that fails has not left.
  - trigger: state
    entity_id: !input people
    from: home
    not_to: [home, unavailable, unknown]
variables:
  people: !input people
conditions: "{{ [people] | flatten | select('is_state', 'home') | list | count == 0 }}"
actions:
  - action: script.attest_hub_actuate
    data:
      target: !input target
      command: homeassistant.turn_off
      within: !input within
