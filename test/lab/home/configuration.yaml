homeassistant:
  time_zone: UTC
  unit_system: metric
  country: DE
logger:
  default: warning

demo:
mobile_app:
assist_pipeline:
automation: !include automations.yaml
scene: !include scenes.yaml
script: !include scripts.yaml
# Written by the lab, from its faulty devices.
mqtt: !include mqtt.yaml

light:
  - platform: group
    name: Upstairs
    entities: [light.steady, light.lossy]
  - platform: group
    name: House
    entities: [light.upstairs, light.deaf]

switch:
  - platform: rest
    name: Relay
    unique_id: relay
    resource: http://127.0.0.1:8200/relay
    scan_interval: 3600

input_boolean:
  guests:
input_button:
  bell:
input_number:
  target: { min: 0, max: 10, step: 0.5, initial: 2 }
input_select:
  season:
    options: [spring, summer, winter]
input_text:
  note: { initial: hello }
  secret: { mode: password, initial: hunter2 }
input_datetime:
  alarm: { has_time: true, has_date: false }
