# What a state in Home Assistant is worth, by the integration behind it. docs/profiles.md explains each key.

# For each configured instance of an integration that sets no limits of its own.
gateway: { at_once: 10 }

integrations:
  command_line:
    read: poll
  mobile_app:
    whereabouts: true
  overkiz:
    # The box runs ten executions at a time, each until its motor stops.
    gateway: { at_once: 10, busy_while_moving: true }
  rest:
    # A switch turns on as soon as its request is acknowledged; only the next poll asks the device.
    echoes: true
    read: poll
  tplink:
    read: refresh
  zha:
    gateway: { at_once: 8, reads_per_minute: 60 }
  zwave_js:
    gateway: { at_once: 4, reads_per_minute: 30 }

  # These work a state out from other entities, so they cannot be a witness, and their silence is their source's.
  bayesian: &derived { derived: true }
  derivative: *derived
  filter: *derived
  group: *derived
  integration: *derived
  min_max: *derived
  powercalc: *derived
  statistics: *derived
  template: *derived
  threshold: *derived
  trend: *derived
  utility_meter: *derived

# Actions in a script that command no device. Any other is of unknown effect, and so guarded.
actions:
  harmless:
    - homeassistant.update_entity
    - logbook.log
    - persistent_notification.*
    - notify.persistent_notification
    - system_log.write
    - todo.get_items
    - tts.*
  external:
    - notify.*
    - rest_command.*
    - telegram_bot.*
