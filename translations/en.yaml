# The Supervisor reads this file, for the add-on's options. All other text is in the folder of the same name.
configuration:
  language:
    name: Language
    description: For receipts and notifications. Left out, it is Home Assistant's.
  log_level:
    name: Log level
    description: How much the log says. With debug it lists every command.
  http:
    name: HTTP API
    description: The panel and the card need nothing here.
    fields:
      host:
        name: Address to listen on
        description: With 0.0.0.0, programs on other machines reach the API on port 8099, with a token.
      port:
        name: Port
        description: "Left out, it is 8099. With no address, only Home Assistant and other add-ons reach it."
  mqtt:
    name: MQTT broker
    description: Leave this empty to use the Mosquitto add-on. The hub also works without a broker.
    fields:
      url:
        name: URL
        description: "Another broker, such as mqtt://host:1883."
      username:
        name: Username
      password:
        name: Password
      ca_file:
        name: Certificate authority
        description: "For mqtts:// with a private authority: its file in this add-on's configuration folder, such as ca.pem."
      base_topic:
        name: Base topic
        description: The root of the hub's topics. Left out, it is attest.
  ollama:
    name: Ollama
    description: Optional. A model handles the sentences that the hub does not understand by itself.
    fields:
      url:
        name: URL
        description: "The Ollama host, such as http://host:11434."
      model:
        name: Model
        description: Left out, the hub picks one that the host has.
      timeout_s:
        name: Seconds to wait
        description: How long the model may take to answer, once it is loaded. Left out, it is 20.
      keep_alive_s:
        name: Seconds to keep the model loaded
        description: Left out, the model stays loaded, so that it answers at once.
  discovery:
    name: Discovery
    description: Finds speakers, televisions and printers on the network. None gets a command until it is confirmed.
    fields:
      enabled:
        name: Look for devices
      interfaces:
        name: Network interfaces
        description: Such as eth0. Left empty, all are used.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Its devices are found by themselves, if it uses the same broker.
    fields:
      base_topic:
        name: Base topic
        description: Left out, it is zigbee2mqtt.
  history:
    name: History
    description: How long the ledger keeps what.
    fields:
      transcript_days:
        name: Days to keep transcripts
        description: After this, what was said to the hub is redacted. Left out, it is 30.
      max_mb:
        name: Size cap in MB
        description: Beyond it, the oldest history is dropped. Left out, nothing is.
  limits:
    name: Limits
    description: They keep one automation from flooding the house.
    fields:
      commands_per_minute:
        name: Commands per minute
        description: For each requester. Left out, it is 1200.
  mqtt_gateways:
    name: MQTT gateways
    description: Radios or bridges that several of the MQTT devices share, and how fast each may be used.
  mqtt_devices:
    name: MQTT devices
    description: Devices that the hub commands directly. Home Assistant's own entities need no entry here.
