# As a household would have written them, with no thought of the hub. Each is started by an event of its own name.
- id: ten_lamps
  alias: Ten lamps
  mode: parallel
  triggers: { trigger: event, event_type: ten_lamps }
  actions:
    - action: "light.{{ trigger.event.data.command }}"
      target:
        { entity_id: "{{ range(10) | map('string') | map('regex_replace', '^', 'light.lamp_') | list }}" }
- id: motion
  alias: Motion light
  mode: restart
  triggers: { trigger: event, event_type: motion }
  actions:
    - action: light.turn_on
      target: { entity_id: [light.steady, light.kitchen_lights] }
    - delay: { milliseconds: "{{ trigger.event.data.ms }}" }
    - action: light.turn_off
      target: { entity_id: [light.steady, light.kitchen_lights] }
      data: { transition: 2 }
- id: daylight
  alias: Follow the daylight
  triggers: { trigger: event, event_type: daylight }
  actions:
    - action: light.turn_on
      target: { entity_id: light.ceiling_lights }
      data: { brightness_pct: "{{ range(20, 100) | random }}", transition: 45 }
- id: movie
  alias: Movie
  triggers: { trigger: event, event_type: movie }
  actions:
    - action: scene.turn_on
      target: { entity_id: scene.evening }

# This one asks the hub, and branches on the receipt.
- id: branch
  alias: Branch
  mode: parallel
  triggers: { trigger: event, event_type: branch }
  actions:
    - action: script.attest_hub_actuate
      data: "{{ trigger.event.data }}"
      response_variable: receipt
    - if: "{{ receipt.state == 'verified' }}"
      then: [{ event: branched, event_data: { way: done, receipt: "{{ receipt }}" } }]
      else: [{ event: branched, event_data: { way: not done, receipt: "{{ receipt }}" } }]
