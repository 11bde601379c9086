name: Attest Hub
version: "0.2.0"
slug: attest_hub
description: Says that a command is done only after seeing that it is, and tells you which ones never took effect
arch: [aarch64, amd64]
# Without this line each user's machine builds the image. With it, .github/workflows/images.yml publishes one.
# image: ghcr.io/OWNER/attest-hub

homeassistant_api: true
services: ["mqtt:want"]
discovery: [wyoming, mcp]
# Devices announce themselves by multicast, which does not reach a container's own network.
host_network: true
# A folder of its own, for an owner's machines and the broker's certificate.
map: [{ type: app_config, read_only: true }]

ingress: true
# On the host's network a fixed port would collide with other add-ons, so the Supervisor picks one.
ingress_port: 0
ingress_stream: true
panel_title: Attest Hub
panel_icon: mdi:home-search
# The hub gives each user a role of its own, and everyone's card goes through ingress.
panel_admin: false

# There is no `watchdog`, whose URL cannot name that port. The Supervisor goes by the image's HEALTHCHECK.
backup: hot
backup_pre: node /app/dist/cli.js backup begin --data /data
backup_post: node /app/dist/cli.js backup end --data /data
# Files that come and go: the Supervisor fails a backup if one vanishes under it.
backup_exclude: ["*.new", "*.db-shm", "*.db-journal", "upload-*"]
timeout: 30

# The Supervisor demands every section and list, even if all that is in it is optional.
options:
  log_level: info
  http: {}
  mqtt: {}
  ollama: {}
  discovery: { enabled: true, interfaces: [] }
  zigbee2mqtt: {}
  history: {}
  limits: {}
  mqtt_gateways: []
  mqtt_devices: []

schema:
  language: list(de|en|es|fr|it|nl|pl|pt|sv|zh)?
  log_level: list(debug|info|warn|error|silent)
  http:
    host: str?
    port: int(0,65535)?
  mqtt:
    url: str?
    username: str?
    password: password?
    ca_file: str?
    base_topic: str?
  ollama:
    url: str?
    model: str?
    timeout_s: int(1,600)?
    keep_alive_s: int(1,604800)?
  discovery:
    enabled: bool?
    interfaces: ["str?"]
  zigbee2mqtt:
    base_topic: str?
  history:
    transcript_days: int(1,36500)?
    max_mb: int(1,1000000)?
  limits:
    commands_per_minute: int(1,)?
  mqtt_gateways:
    - id: str
      at_once: int(1,10000)?
      gap_ms: int(0,60000)?
      busy_while_moving: bool?
      reads_per_minute: int(0,100000)?
  mqtt_devices:
    - id: str
      kind: list(light|switch|lock|cover|button|binary_sensor|sensor)
      name: str?
      device_class: str?
      area: str?
      floor: str?
      labels: ["str?"]
      aliases: ["str?"]
      gateway: str?
      command_topic: str?
      state_topic: str?
      get_topic: str?
      availability_topic: str?
      position_topic: str?
      set_position_topic: str?
      optimistic: bool?
      sleeps: bool?
      schema: list(basic|json)?
      brightness_scale: int(1,65535)?
      state_key: str?
      payload_get: str?
      payload_on: str?
      payload_off: str?
      payload_lock: str?
      payload_unlock: str?
      payload_open: str?
      payload_close: str?
      payload_stop: str?
      payload_press: str?
      payload_available: str?
      payload_not_available: str?
      state_on: str?
      state_off: str?
      state_locked: str?
      state_unlocked: str?
      state_locking: str?
      state_unlocking: str?
      state_jammed: str?
      state_open: str?
      state_closed: str?
      state_opening: str?
      state_closing: str?
      state_stopped: str?
