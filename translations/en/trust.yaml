trust:
  title: How the hub knows
  key: { state: state, in_between: movement }
  origin:
    reported: reported by the device
    acknowledged: written once a command is acknowledged
    assumed: only assumed
  reason:
    declared: An owner has said so.
    caught_by_witness: Its witness contradicted what it showed. It is trusted again after three checks in a row that agree.
    caught_by_read: The device was asked, and contradicted what it showed. It is trusted again after three checks in a row that agree.
    flagged: Home Assistant marks its state as assumed.
    sensor: No command sets it.
    state_topic: The device publishes it on an MQTT topic.
    no_state_topic: It has no MQTT state topic, so Home Assistant shows whatever was asked.
    same_topic: Its MQTT state topic is also a command topic, so a command comes back as the state.
    optimistic: It is set to be optimistic, so a command shows before the device has answered.
    zigbee2mqtt: Zigbee2MQTT publishes the wanted state once the device has acknowledged the command.
    direct: The hub hears from the device directly.
    wraps: "It shows the state of {detail}, and is worth what that is."
    remembers: "It shows the helper {detail}, which only remembers what was sent."
    reported: "The {detail} integration waits for a report."
    acknowledged: "The {detail} integration writes it without waiting for a report."
    assumed: "The {detail} integration may show what was asked although the device never got it."
    assumed_state: "The {detail} integration shows this state after a command, without asking the device."
    holds_state: Home Assistant holds this state itself. There is no device behind it.
    holds_setting: It is a setting. It says nothing of what the device makes of it.
    unreviewed: Nobody has reviewed how this comes about, so the hub judges it by how each command goes.
    before_result: It changed by the time the call had ended, which an echo does.
    too_soon: It changed sooner than a device could have answered.
    after_result: It changed only after the call had ended, which a report does.
    message: It changed when an MQTT message came.
    no_message: It changed although no MQTT message had given it.
    no_source: Its template changed although no entity behind it had.
