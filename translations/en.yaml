receipt:
  requested: "A command to {name} has been received."
  held: "A command to {name} waits for approval."
  admitted: "A command to {name} waits for its turn."
  started: "A command to {name} is being sent."
  completed: "A command to {name} was handed over, and is not confirmed yet."
  verified:
    other: "{name} is {shown}."
    already: "{name} was already {shown}."
    late: "{name} is {shown} after all."
    list: "{name} shows the change."
  failed:
    other: "{name} did not do it: it is {shown}. {detail}"
    offline: "{name} did not get the command: it is offline."
    rejected: "The command to {name} was turned down: {detail}"
    fault: "{name} reports a fault: it is {shown}."
    stalled: "{name} set off but did not get there: it is {shown}."
    reverted: "{name} did not stay that way: it is {shown}."
    list: "{name} does not show the change. {detail}"
  uncertain:
    other: "{name} did not answer, so the hub cannot say whether it worked. {detail}"
    echo: "{name} only repeats what it is told, so the hub cannot say whether it worked."
    unobservable: "The command went to {name}. Its effect cannot be seen."
    not_pressed: "{name} seems to be there already, so nothing was sent. It has not confirmed that."
    not_moving: "{name} was not seen moving, so nothing was sent: a stop could have set it off."
    offline: "{name} went offline after the command was sent."
    away: "The command went to {name}, and then {detail} went away."
    restart: "The hub restarted, and cannot say whether the command to {name} worked. Please check."
    storage: "The command went to {name}, but the ledger cannot be written, so it has no outcome."
  superseded:
    other: "A newer command to {name} took this one's place."
    changed_elsewhere: "{name} changed in a way that the hub did not ask for: it is {shown}."
    called_elsewhere: "Someone else gave {name} a command, so the hub left it alone."
  refused:
    other: "Nothing was sent: {detail}."
  expired:
    other: "The command to {name} expired before its turn came. Nothing was sent."
    away: "The command to {name} expired while {detail} was away. Nothing was sent."
    not_decided: "Nobody decided on the command to {name} in time. Nothing was sent."
    restart: "The hub restarted before the command to {name} was sent. Nothing was sent."
  cancelled:
    other: "{detail} withdrew the command to {name}. Nothing was sent."
    not_permitted: "The command to {name} was no longer permitted when its turn came. Nothing was sent."
  members:
    name: several devices
    count: "{done} of {total} are done."
    more: "And {more} more."

approval:
  asked: "{name} asked for it."
  asked_shared: "It came from {name}, which anyone with access to the broker can use."
  guarded: "It is a guarded command."
  unknown: "What this device does is not known, so it is guarded."
  external: "It sends or deletes something, which needs an approval every time."
  untrusted: "It rests on text from outside the household: {sources}."

trace:
  boot: "The hub started."
  policy: "{who} set the policy that allows it."
  request: "{who} asked: {what}."
  held: "It was held for approval. {why}"
  approve: "{who} approved it."
  deny: "{who} denied it."
  own_request: "{who} was signed in, so the request was its own approval."
  shared: "An equal command was under way, so this request shares its outcome."
  attempt: "Attempt {attempt} began."
  after_miss: "It was still {shown}, so attempt {attempt} began."
  after_silence: "No answer came, so attempt {attempt} began."
  checkpoint: "The send reached a checkpoint."
  handover: "The send did not complete: {detail}"
  reading: "The device reported: {shown}."
  resumed: "After the restart, the device was read again."
  hidden: "(Not shown.)"

command:
  other: "{name}: {command}"
  turn_on: "Turn on {name}"
  turn_off: "Turn off {name}"
  toggle: "Toggle {name}"
  lock: "Lock {name}"
  unlock: "Unlock {name}"
  open: "Open {name}"
  open_cover: "Open {name}"
  close_cover: "Close {name}"
  stop_cover: "Stop {name}"
  set_cover_position: "Move {name}"
  open_valve: "Open {name}"
  close_valve: "Close {name}"
  alarm_disarm: "Disarm {name}"
  press: "Press {name}"

# States and attributes that do not read well as Home Assistant spells them.
state:
  heat: set to heat
  cool: set to cool
  heat_cool: set to heat and cool
  auto: on automatic
  dry: set to dry
  fan_only: set to fan only
  error: in error
attribute:
  current_position: position
  current_tilt_position: tilt
  color_temp_kelvin: colour temperature
  hs_color: colour
  is_volume_muted: muted
  volume_level: volume
