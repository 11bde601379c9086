# What a state in Home Assistant is worth, by the integration behind it.
#
# origin          How a state comes about: reported, acknowledged or assumed. Give one word, or one for each domain
#                 (lock), attribute (light.effect) and `other`. lock.in_between stands for states such as locking.
#                 What is left out is judged by its behaviour.
# assumed_states  By domain, the states that it writes without the device's word, although it reports the others.
# holds           `state` if there is no device behind the entity. `setting` if it shows a setting, and not what the
#                 device makes of it.
# live            The connection cannot lose a change unnoticed, so a state that stands is evidence.
# restores        The domains whose last state it shows again after a restart.
# falls_back      It may show a command's state for a while, and then take that back.
# read            How the device is asked, in a way that fails if it is silent: poll, refresh, or the name of a file
#                 in src/attestors/home-assistant/reads/.
# gateway         Its limits, for each configured instance, with the keys of the option mqtt_gateways.
# derived         Its states are worked out from other entities, so it is no witness.
# whereabouts     Its entities tell where a person is.

# For each configured instance of an integration that sets no limits of its own.
gateway: { at_once: 10 }

# Each row was checked against Home Assistant 2026.12 and the library that it pins. A comment names the file in the
# integration's folder, or after "lib:" in its library. No firmware or cloud was read, and no bridge but deCONZ.
integrations:
  apple_tv:
    # media_player.py writes only what the device pushes.
    origin: reported
  august:
    # lock.py shows the cloud's record of the operation, a jam included.
    origin: reported
  broadlink:
    # switch.py, climate.py and select.py write once a request is acknowledged. light.py takes the device's reply.
    origin: { other: acknowledged, light: reported }
    restores: [switch]
  cast:
    # lib: controllers/receiver.py waits for the receiver's own status, on a socket with a heartbeat.
    origin: reported
    live: true
  command_line:
    # switch.py runs the command that reads the state within the call, but shows `off` if that fails.
    origin: acknowledged
    read: poll
  deconz:
    # lib: interfaces/lights.py only sends. The gateway's rest_lights.cpp writes the state as it queues the command,
    # except for a lock.
    origin: { other: reported, light: assumed, switch: assumed }
    falls_back: true
  demo:
    # Its devices exist only in Home Assistant, so each is in the state that it shows.
    origin: reported
    live: true
  ecobee:
    # climate.py polls the cloud after each command.
    origin: reported
    holds: setting
  esphome:
    # switch.py, light.py and lock.py wait for the device's state. media_player.py writes `repeat` itself.
    origin: { other: reported, media_player.repeat: assumed }
    live: true
  flux_led:
    # lib: aiodevice.py writes levels as it sends them, and forces the power state on its later tries.
    origin: assumed
  fritzbox:
    # switch.py and climate.py ask the box again within the call.
    origin: reported
  # humidifier.py and climate.py hold a setting, whatever the switch behind them does.
  generic_hygrostat: &setting { origin: reported, holds: setting, live: true }
  generic_thermostat: *setting
  govee_light_local:
    # light.py sends one UDP packet, and lib: device.py writes the state.
    origin: assumed
    read: govee
  homekit_controller:
    # lib: controller/ip/pairing.py passes a written value on. A lock, a door and an alarm show a separate current state.
    origin: { other: acknowledged, lock: reported, cover: reported, alarm_control_panel: reported }
  homematicip_cloud:
    # lib: device.py only sends, and the cloud pushes the state.
    origin: reported
  hue:
    # lib: v2/controllers/base.py only sends. The bridge shows a command whether or not the lamp got it, and
    # cannot be made to ask a lamp. That is from its users' reports.
    origin: { other: reported, light: assumed }
    falls_back: true
  knx:
    # lib: core/telegram_queue.py takes its own telegram for the state, and devices/cover.py works a position out from time.
    origin: assumed
    restores: [switch, cover, number, select]
    read: knx
  lifx:
    # lib: devices/light.py writes the state once it is acknowledged. coordinator.py hides a few failed polls.
    origin: acknowledged
  lutron_caseta:
    # lib: smartbridge.py takes levels from the bridge, but writes a shade's end position itself.
    origin: { other: reported, cover: acknowledged }
  manual:
    # alarm_control_panel.py is the alarm.
    origin: reported
    holds: state
    live: true
  matter:
    # lock.py shows a movement before it sends. climate.py and water_heater.py write a mode once it is acknowledged.
    origin:
      other: reported
      lock.in_between: assumed
      climate: acknowledged
      climate.temperature: reported
      climate.target_temp_low: reported
      climate.target_temp_high: reported
      water_heater: acknowledged
      water_heater.temperature: reported
    live: true
  mobile_app:
    whereabouts: true
  modbus:
    # entity.py writes once the write is acknowledged, unless `verify` is set, which Home Assistant does not show.
    origin: { other: acknowledged, cover: reported, climate: reported }
    restores: [switch, light, fan, cover, climate]
  mqtt:
    # Only Zigbee2MQTT's entities can be asked.
    read: zigbee2mqtt
  nest:
    # lib: traits.py only sends, and the cloud pushes the state.
    origin: reported
  nuki:
    # lock.py and lib: lock.py only send, and the bridge is polled.
    origin: reported
  overkiz:
    # cover.py shows a movement while the box runs the execution, and takes the end state from the box.
    origin: { other: reported, cover.in_between: acknowledged }
    restores: [cover]
    # The box runs ten executions at a time, each until its motor stops.
    gateway: { at_once: 10, busy_while_moving: true }
  reolink:
    # lib: api.py reads each setting back.
    origin: reported
  rest:
    # switch.py writes once its request is acknowledged. Only the next poll asks the device.
    origin: acknowledged
    read: poll
  roborock:
    # entity.py refreshes after each command. switch.py writes some switches once they are acknowledged.
    origin: { other: reported, switch: acknowledged }
    restores: [switch]
  samsungtv:
    # coordinator.py shows `off` for 20 seconds after the command, without asking the TV.
    origin: reported
    assumed_states: { media_player: ["off"], remote: ["off"] }
  shelly:
    # switch.py and light.py take the device's reply or its push. number.py writes a valve's value itself.
    origin: { other: reported, number: acknowledged }
    live: true
  smartthings:
    # switch.py and light.py only send, and the cloud pushes the state. media_player.py writes a sound mode itself.
    origin: { other: reported, media_player.sound_mode: assumed }
    restores: [light]
  sonos:
    # media_player.py writes only what the speaker's events say.
    origin: reported
  switchbot:
    # lib: devices/bot.py takes any reply for success, even a refusal. devices/lock.py waits for a notification.
    origin: { switch: assumed, number: acknowledged, select: acknowledged, lock: reported }
    restores: [switch, light, cover, fan]
  switchbot_cloud:
    # lock.py, switch.py, climate.py and others write once the cloud accepts. light.py and cover.py ask it again.
    origin: { other: assumed, light: reported, cover: reported }
  tado:
    # climate.py asks the cloud again, which holds the setting for the valve.
    origin: reported
    holds: setting
  tasmota:
    # lib: relay.py and light.py only send. The device reports at QoS 0, so a broker may lose a change.
    origin: reported
    read: tasmota
  tplink:
    # entity.py polls the device after each command.
    origin: reported
    read: refresh
  tradfri:
    # entity.py writes only what the gateway says. That may hold a command for a lamp that never got it.
    origin: reported
    falls_back: true
  tuya:
    # lib: manager.py only sends, and the cloud pushes the state.
    origin: reported
  unifi:
    # switch.py only sends, and the controller pushes the state.
    origin: reported
  webostv:
    # media_player.py flags itself as assumed when it cannot tell playing from paused. The TV pushes the rest.
    origin:
      other: reported
      media_player.volume_level: reported
      media_player.is_volume_muted: reported
      media_player.source: reported
    live: true
  wiz:
    # entity.py polls the lamp after each command. lib: bulb.py skips that while it has pushed lately, so it is no read.
    origin: reported
  wled:
    # lib: wled.py takes the state from the device's reply or its push.
    origin: reported
  yale:
    # lock.py shows the cloud's record of the operation, a jam included.
    origin: reported
  yalexs_ble:
    # lib: push.py writes the state when the Bluetooth operation returns.
    origin: acknowledged
  yeelight:
    # lib: aio.py takes the lamp's notifications. light.py remembers the effect itself.
    origin: { other: reported, light.effect: acknowledged }
  zha:
    # lib: application/platforms writes a state once it is acknowledged. A cover's end comes from its reported position.
    origin: { other: acknowledged, cover: reported, cover.in_between: acknowledged }
    restores: [light, lock, cover, number, select]
    read: zha
    # A command that is acknowledged takes one read, and a whole house may be switched at once.
    gateway: { at_once: 8, reads_per_minute: 240 }
  zwave_js:
    # The driver's Node.ts writes a value once it is acknowledged, except for a motor. cover.py writes `opening` then.
    origin: { other: acknowledged, cover: reported, cover.in_between: acknowledged }
    read: zwave_js
    gateway: { at_once: 4, reads_per_minute: 120 }

  # Home Assistant holds these states itself, and there is nothing behind them.
  automation: &held { origin: reported, holds: state, live: true }
  counter: *held
  input_boolean: *held
  input_button: *held
  input_datetime: *held
  input_number: *held
  input_select: *held
  input_text: *held
  local_todo: *held
  shopping_list: *held
  timer: *held

  # These keep their last state over a restart. Their other code was not read.
  comelit: { restores: [cover] }
  control4: { restores: [media_player] }
  dynalite: { restores: [light, switch, cover] }
  elkm1: { restores: [alarm_control_panel] }
  isy994: { restores: [light, number, select] }
  limitlessled: { restores: [light] }
  plugwise: { restores: [climate] }
  rflink: { restores: [light, switch, cover] }
  rfxtrx: { restores: [light, switch, cover, siren, sensor, binary_sensor] }
  somfy_mylink: { restores: [cover] }
  teslemetry: { restores: [cover, lock, media_player, select, switch] }

  # These work a state out from other entities, so they cannot be a witness, and their silence is their source's.
  bayesian: &derived { derived: true }
  derivative: *derived
  filter: *derived
  group: *derived
  integration: *derived
  min_max: *derived
  powercalc: *derived
  statistics: *derived
  switch_as_x: *derived
  template: *derived
  threshold: *derived
  trend: *derived
  utility_meter: *derived

commands:
  # A second send may undo the first, so these are sent once.
  may_toggle:
    # They run what the user wrote, which may be one infrared code for on and off.
    - command_line
    - smartir
    - telnet
    - template
    - universal
    - wake_on_lan
    # They press the TV's power key.
    - androidtv_remote
    - samsungtv
  # An entity that assumes its state mostly stands for a remote control, and is sent once too. These have a code for each state.
  absolute: [knx, limitlessled, mqtt, rflink, rfxtrx, webostv, zwave_js]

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
  # The phones that have the companion app. A plain message to one stays within the household.
  phones:
    - notify.mobile_app_*
  external:
    - notify.*
    - rest_command.*
    - telegram_bot.*
