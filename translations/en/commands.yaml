# Messages are in ICU MessageFormat. A plain {argument} is shown as it is, so an id or a port gains no separator.
receipt:
  redacted: "The words were redacted."
  requested: "A command to {name} has been received."
  waiting:
    other: "The hub will try {name} again."
    not_due: "A command to {name} waits for its time."
    offline: "{name} is offline. The hub will send the command when it is back."
    away: "{name} cannot be reached just now. The hub will send the command when it can."
    missed: "{name} has not done it yet. The hub keeps trying."
    busy: "The command to {name} has to wait for others. The hub keeps trying."
  held: "A command to {name} waits for approval."
  admitted: "A command to {name} waits for its turn."
  started: "A command to {name} is being sent."
  completed: "A command to {name} was handed over, and is not confirmed yet."
  verified:
    other: "{name} is {shown}."
    already: "{name} was already {shown}."
    late: "{name} is {shown} after all."
    put_right: "{name} missed the call, and the hub put that right: it is {shown}."
    list: "{name} shows the change."
    settled: "{detail} says that {name} did it."
  failed:
    other: "{name} did not do it: it is {shown}. {detail}"
    unknown_device: "{detail} gave a command to {name}, which does not exist or is disabled."
    run_stopped: "{name} did not get the command: {detail} stopped before that step."
    offline: "{name} did not get the command: it is offline."
    rejected: "The command to {name} was turned down: {detail}"
    fault: "{name} reports a fault: it is {shown}."
    stalled: "{name} set off but did not get there: it is {shown}."
    witness: "{name} did not do it. By {detail}, it is {shown}."
    reverted: "{name} did not stay that way: it is {shown}."
    tug_of_war: "The hub gave up holding {name}, because {detail} kept changing it back."
    not_undone: "{detail} changed {name}, and the hub let go of it, because undoing that would not be safe."
    settled: "{detail} says that {name} did not do it."
    list: "{name} does not show the change. {detail}"
  uncertain:
    other: "{name} did not answer, so the hub cannot say whether it worked. {detail}"
    echo: "{name} only repeats what it is told, so the hub cannot say whether it worked."
    no_job: "{name} does not list the job, so the hub cannot say whether it was done. It is not sent again. {detail}"
    unobservable: "The command went to {name}. Its effect cannot be seen."
    already: "{name} seems to have been that way already, but has not confirmed it."
    reverted: "{name} did not stay that way: it is {shown}. It may have fallen back, or someone may have changed it."
    not_pressed: "{name} seems to be there already, so nothing was sent. It has not confirmed that."
    paused: "The hub was paused before it saw what {name} did."
    not_moving: "{name} was not seen moving, so nothing was sent: a stop could have set it off."
    offline: "{name} went offline after the command was sent."
    away: "The command went to {name}, and then {detail} went away."
    restart: "The hub restarted, and cannot say whether the command to {name} worked. Please check."
    storage: "The command went to {name}, but the ledger cannot be written, so it has no outcome."
  superseded:
    other: "A newer command to {name} took this one's place."
    changed_elsewhere: "{name} changed in a way that the hub did not ask for: it is {shown}."
    called_elsewhere: "Someone else gave {name} a command, so the hub left it alone."
    taken_over: "Someone else changed {name}, so the hub leaves it alone."
  refused:
    other: "Nothing was sent: {detail}."
  expired:
    other: "The command to {name} expired before its turn came. Nothing was sent."
    away: "The command to {name} expired while {detail} was away. Nothing was sent."
    not_decided: "Nobody decided on the command to {name} in time. Nothing was sent."
    too_late: "The command to {name} could not be sent in its time, so it was dropped. Nothing was sent."
    code_lost: "The command to {name} needs a code or a text that the hub does not store, and a restart has lost it."
    restart: "The hub restarted before the command to {name} was sent. Nothing was sent."
  cancelled:
    other: "{detail} withdrew the command to {name}. Nothing was sent."
    not_permitted: "The command to {name} was no longer permitted when its turn came. Nothing was sent."
    goal_cancelled: "The goal for {name} was cancelled by {detail}."
    restored: "The goal for {name} came from a restored backup, so it was dropped."
  # By the state that a print or a clip was last seen in.
  job:
    completed: "{name} has printed it."
    pending: "The job is still waiting on {name}. It may yet be printed. {reasons}"
    held: "{name} is holding the job back. It may yet be printed. {reasons}"
    processing: "{name} has not finished the job. {reasons}"
    stopped: "{name} has stopped, and has not done it. {reasons}"
    canceled: "The job on {name} was cancelled."
    aborted: "{name} gave the job up. {reasons}"
    playing: "{name} is playing it."
    buffering: "{name} took the URL, but its position does not advance. Check that it can reach and play it."
    replaced: "{name} went on to something else before it played."
  # In place of what would tell of a device that the reader may not read.
  withheld:
    done: "The command to {name} is done."
    other: "The command to {name} is not confirmed as done."
    witness: its sensor
  members:
    name: several devices
    count: "{done} of {total} {done, plural, one {is} other {are}} done."
    more: "And {more} more."
  # The verdict for a run of an automation, a script or a scene.
  run:
    count:
      done: "{done} of {total} done"
      none: no commands to devices
      put_right: "{count} put right"
      sent: "{count} sent but not confirmed"
      superseded: "{count} taken over"
      waiting: "{count} waiting"
    failure:
      other: "{name} did not do it"
      offline: "{name} is offline"
      unknown_device: "{name} does not exist"
      uncertain: "{name} did not answer"
      refused: "the command to {name} was refused"
      expired: "the command to {name} expired"
    more: "and {more} more"
    ending:
      running: It is still running.
      stopped: A condition or a time-out stopped it.
      cancelled: It was stopped or restarted before its end.
      unknown: Home Assistant has no trace of how it ended.
    died:
      error: "{name} stopped on an error{where}."
      interrupted: "Home Assistant restarted and cut {name} short{where}."
    at_step: "at step {step} ({label})"
    in_script: "in {name}"
    error:
      unknown_action: The action does not exist.
      template: A template or a value could not be worked out.
      invalid_data: The action was given wrong data.
      timeout: The step took too long.
      stop: The step itself reports an error.
    never: "It never did this: {what}."
    perhaps: "{what} (if its condition held)"
    before: "Before that: {counts}."
    partial: The hub saw only a part of it.

approval:
  asked: "{name} asked for it."
  asked_shared:
    broker: "It came from {name}, which anyone with access to the broker can use."
    others: "It came from {name}. The hub cannot tell who is behind that."
  guarded: "It is a guarded command."
  unknown: "What this device does is not known, so it is guarded."
  external: "It sends or deletes something, which needs an approval every time."
  unconfirmed: "The device has only announced itself. Approving also confirms that it belongs here."
  another_host: "Another host now claims to be this device. Confirm it only if you have replaced or reset it."
  untrusted: "It rests on text from outside the household: {sources}."
  confirmation:
    what: "Confirm {device}"
    why: "A device that announces itself is only listed. It gets commands once someone confirms that it belongs here."
  satellite:
    what: "Allow routine commands from {name}"
    why: "Anyone within earshot of it can then give them, and ask what an adult may: about what is exposed to Assist, its history, and what the household has had remembered. Its role can be changed under Settings > People. Guarded commands will still need approval."
  conflict:
    what: "{device}?"
    why: "Its sources disagree, and reading them again did not settle it. Your answer tells the hub which to trust."
  memory:
    what: "Let {name} remember: “{device}”"
    why: "It rests on text from outside the household: {sources}. If it is kept, it stays untrusted."
  test:
    what: "Test approval"
    why: "{name} is checking that approvals arrive. Nothing will move."

script:
  lost: Attest Hub did not answer. It may or may not have taken the command.
  sent: Attest Hub is down. The command was sent directly, and was not checked.
  not_routine: Attest Hub is down, and only routine commands are sent without it.
  goal: Attest Hub is down, and only it can start or end a command later. Nothing was sent.
  changed: Attest Hub is down, and someone has changed the device since the command was given. Nothing was sent.
  title: Attest Hub was away when an automation needed it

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
  alarm_arm_away: "Arm {name}"
  press: "Press {name}"
  set_temperature: "Set {name}"
  set_value: "Set {name}"
  select_option: "Set {name}"
  media_play: "Play on {name}"
  media_pause: "Pause {name}"
  media_play_pause: "Play or pause {name}"
  media_stop: "Stop {name}"
  play_media: "Play on {name}"
  print: "Print on {name}"
  cancel_job: "Cancel printing on {name}"
  start: "Start {name}"
  return_to_base: "Send {name} to its dock"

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
  sensor: sensor reading
  volume_level: volume
  media_content_id: URL
  media_content_type: type
  own_jobs: unfinished jobs
