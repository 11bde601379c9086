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
    why: "Anyone within earshot of it can then give them, and ask what an adult may: about what is exposed to Assist, its history, and what the household has had remembered. Its role can be changed under People. Guarded commands will still need approval."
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

restored:
  title: Attest Hub was restored from a backup
  message: Routine commands go on. Standing grants allow nothing until an owner confirms them in the Attest Hub panel.

alert:
  opened: "{count, plural, one {{names} is not doing what it is told} other {# devices are not doing what they are told}}"
  reminded: "{names} has still not been put right"
  recovered: "{count, plural, one {{names} has been put right} other {# devices have been put right}}"
  dismissed: "The warning about {names} has been withdrawn"
  line: "{by}: “{asked}”. {message}"
  back: "{name} is back, but has not done it: it is {shown}."
  reached: "Attest Hub has seen the state that was asked for: {names}."
  retry: Try again
  dismiss: I have dealt with it
  channel: Attest Hub alerts

entity:
  pending_approvals: Pending approvals
  problem: Problem
  ledger_head: Ledger head
  outcome: Failure or correction

health:
  well: Nothing fails, nothing only echoes, no sensor has gone silent, and no guarded device is open to a voice.
  voice:
    title: Not protected from a voice
    remedy: Under Settings > Voice assistants > Expose in Home Assistant, stop exposing these to Assist.
    local: "Anyone in earshot can work it: it is exposed to Assist, and commands are handled locally by {assistants}."
    exposed: It is exposed to Assist, so an assistant can work it without the hub.
  incidents:
    title: Failing now
    remedy: Check their power and their connection. Each ends when the device is as it was asked to be, or someone has dealt with it.
    offline: "Offline when it was needed, since {since}."
    failing: "Not doing what it is told, since {since}."
  weeks:
    title: What the hub has done
    from: "Week of {date}"
    earlier: Earlier weeks
    commands: "{commands, plural, one {# command} other {# commands}}, {misses, plural, =0 {no misses} one {# miss} other {# misses}}."
    put_right: "The hub put {count, plural, other {#}} right: {how}."
    by:
      repeat: "{count, plural, other {#}} by sending again"
      goal: "{count, plural, other {#}} by a goal"
      auto_retry: "{count, plural, other {#}} by auto-retry"
    unpowered: "{count, plural, one {# miss was} other {# misses were}} at a device that was off at the wall."
  notice:
    title: Your week with Attest Hub
    more: "The Health page has {more} more."
  misses: "{of, plural, one {Its only command in the past week missed.} other {{misses} of its # commands in the past week missed.}}"
  put_right: "{count, plural, one {# was} other {# were}} put right."
  trend:
    worse: That is worse than before.
    better: That is better than before.
    steady: That is about as before.
  advice:
    together: It mostly fails together with others, so look at what they share.
    battery: Change or charge its battery.
    signal: Put a router or repeater nearer to it.
    offline: It keeps being offline, so check its power and its connection.
    dead: It has followed none of them, so restart it or pair it again.
    auto_retry: Switch on auto-retry for it, and put a router or repeater nearer to it.
    range: Put a router or repeater nearer to it, and replace it if that does not help.
    missing: It calls an entity that does not exist, so edit it and pick the right one.
    stopped: It has stopped on an error, so open its trace in Home Assistant and correct that step.
    device: "Most were at {name}, so see to that device."
    spread: They were at many devices, so switch on auto-retry or have it command fewer at once.
    none: That may be chance, so there is nothing to do yet.
  sensors:
    title: Batteries and signal
    remedy: These are read from each device's own sensors.
    low: Its battery is low.
    battery: "Its battery is at {value} {unit}."
    signal: "Its signal is weak ({value} {unit})."
    troubled: That may be why it has missed commands or gone silent.
  together:
    title: These fail together
    remedy: Look at what they share before you replace any of them.
    times: "These {count} have missed together {times} times in four weeks."
    area: "They are in the area {area}."
    gateway: They are behind the same gateway.
    time: "It happens between {from} and {to}."
    advice:
      time: Look for what runs then, such as a router's restart or a backup, and move it or the commands.
      area: Check the power there, and the nearest router or repeater.
      gateway: Check that gateway's power, its connection and its radio channel.
      other: Check the network and the power that they have in common.
  conflicts:
    title: Automations that undo each other
    remedy: The later command wins, whichever was meant.
    undone: '"{other}" undid its command to {devices} within seconds, {times} of the last {of} times. Give one of the two a condition, or merge them.'
  unreliable:
    title: Least reliable
    remedy: Mark what is off at the wall as normally unpowered.
  automations:
    title: Automations that miss most
    remedy: Each device that an automation commands counts as one command.
  unpowered:
    title: Probably off at the wall
    remedy: These need no replacing. Leave their wall switches on, or mark them as normally unpowered. If one always has power, check its signal.
    offline: "{of, plural, one {It was offline for its only command in the past week.} other {It was offline for {offline} of its # commands in the past week.}}"
  echoing:
    title: These only echo
    remedy: They repeat a command whatever happened. Give them a way to report, or tie a sensor to each as its witness.
  silent:
    title: Silent sensors
    remedy: Check their batteries and their range. Mute one that is meant to be quiet.
    certain: "It used to repeat itself, and has said nothing since {since}."
    unsure: "Unchanged since {since}. Whether it is silent or only has nothing new cannot be told."
  problem:
    damaged:
      text: "{subject} is damaged ({detail})."
      remedy: Start the hub anew. It sets the file aside, keeps what can be read, and goes on.
    set_aside:
      text: "{subject} was damaged, and has been set aside as {detail}."
    missing:
      text: "{subject} is missing or empty, or was at the last start."
    rejected:
      text: "{subject} did not match the ledger, and has been set aside as {detail}."
      remedy: The ledger counts. Check People and Policy in the panel, and make any change there.
    loss:
      ledger_db: The hub has kept all that could be read, and "attest-hub ledger verify" names any entry that is lost. Only a backup brings that back. This notice goes with that file, after a week.
      ledger_db_wal: The newest history may be lost with it. Check People and Policy in the panel.
      beliefs_db: The hub may have forgotten what it was told. Stop it and put beliefs.db back from a backup, or tell it again.
      tool_credentials_json: Grant the tools that had credentials again.
      hub_mark: The hub makes it anew. If it reports a restored backup, acknowledge that on the panel's Ledger page.
      segments: Stop the hub, and put that folder back from a backup.
      other: The hub makes it anew, and nothing is lost.
    unwritable:
      text: "{subject} cannot be written ({detail})."
      remedy: Check the free space and the permissions of the data folder. The hub tries again by itself.
    ledger_damaged:
      text: "{subject} is damaged ({detail}). Sealing, the size cap and some history may not work."
      remedy: Start the hub anew, which keeps all that can be read. If the damage stays, restore the data folder from a backup.
    ledger_altered:
      text: "The chain in {subject} is broken ({detail})."
      remedy: Restore the data folder from a backup. Until then, trust no history from that entry.
    segment_damaged:
      text: "{subject} is damaged ({detail}), so some old history cannot be read."
      remedy: Put that file back from a backup, and start the hub anew.
    segment_missing:
      text: "{subject} is missing, and with it the entries {detail}."
      remedy: Put the missing files under segments/ back from a backup, and start the hub anew.
    sealing:
      text: "Old history cannot be sealed, so {subject} keeps growing ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    size_cap:
      text: "History cannot be held under history.max_mb ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    redaction:
      text: "Words that are due cannot be redacted ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    port:
      text: "The Wyoming port cannot be opened, so Assist does not reach the hub ({detail})."
      remedy: Stop what is using that port, or change {subject}.host or {subject}.port. The hub tries again by itself.
    discovery:
      text: "Discovery is not working ({detail})."
      remedy: Check discovery.interfaces and this machine's network.

phone:
  title: Approval needed
  channel: Approvals
  conflict: { approve: "Yes", deny: "No" }
  approve: Approve
  deny: Deny

trace:
  boot: "The hub started."
  policy: "{who} set the policy that allows it."
  renamed: That policy followed an entity to its new id.
  heard: "The hub heard from {who}: “{text}”"
  usage: "{purpose} ({model}) took {seconds} s and {tokens} {tokens, plural, one {token} other {tokens}}."
  usage_unknown: "{purpose} ({model}) took {seconds} s; its tokens are not known."
  purpose: { planner: The planner, reader: The reader, embedding: The search }
  request: "{who} asked: {what}."
  sent_once:
    door: "It is sent only once, because the device may work a door. An owner can review that."
    pulse: "It is sent only once, because the device has been seen to drop back by itself."
    toggle: "It is sent only once, because a second send might undo the first."
  watched: "{who} called: {what}. The hub only watched."
  watched_through: "{who} called, through {through}: {what}. The hub only watched."
  mends: "The hub repeated the call of {who}: {what}."
  step: "The hub tried it for {who}: {what}."
  owed:
    ending: "The goal that {who} set was to end with: {what}."
    undo: "{against} changed it while {who} had it held, so the hub set about undoing that: {what}."
    on_time: "It had been on for its longest on-time: {what}."
  timing:
    after: "It was to start after {time}."
    at: "It was to start at {time}."
    within: "It was to be tried for {time}."
    for: "It was to last for {time}."
    until: "It was to last until {time}."
    hold: "Automations were not to change it meanwhile."
  duration:
    seconds: "{count, plural, one {# second} other {# seconds}}"
    minutes: "{count, plural, one {# minute} other {# minutes}}"
    hours: "{count, plural, one {# hour} other {# hours}}"
  held: "It was held for approval. {why}"
  approve: "{who} approved it."
  deny: "{who} denied it."
  approve_by_phone: "{who} approved it on their phone."
  deny_by_phone: "{who} denied it on their phone."
  testimony: "{who} said what became of it."
  own_request: "{who} was signed in, so the request was its own approval."
  confirmed: "The device was confirmed, so the request went on."
  shared: "An equal command was under way, so this request shares its outcome."
  attempt: "Attempt {attempt} began."
  after_miss: "It was still {shown}, so attempt {attempt} began."
  after_silence: "No answer came, so attempt {attempt} began."
  checkpoint: "The send reached a checkpoint."
  handover: "The send did not complete: {detail}"
  reading: "The device reported: {shown}."
  resumed: "After the restart, the device was read again."
  task:
    open: "{who} set a task."
    accepted: "{who} accepted the task, and leased its devices."
    reported: "{who} reported on the task."
  import: "What follows was imported. It is another ledger's word, and this hub saw none of it."
  restored: "A backup was restored."
  hidden: "(Redacted, or not yours to see.)"

# Why a device is as it is. Each is one sentence, without its capital and its stop.
cause:
  asked: "{who} asked for that {ago}"
  through: "{who} did that through {through}, {ago}"
  goal: "a goal that {who} set did that {ago}"
  goal_ended: "the time that {who} set for it ran out {ago}"
  unsure: "it changed {ago}, some time after a command from {who}, so it was that or a switch"
  thermostat: "{who} switched it {ago}"
  device: "it changed {ago} with no command behind it, so it was a switch, a remote or the device itself"
  returned: "it came back like that {ago}, after it had been offline"
  unwatched: it changed while the hub was not watching
  unknown: the hub has not seen it change
  withheld: the last command was someone else's
  trigger:
    entity: the trigger was {entity}
    time: the trigger was the time
    sun: the trigger was the sun
    start: the trigger was the start of Home Assistant
    mqtt: the trigger was an MQTT message
    event: the trigger was an event
    webhook: the trigger was a webhook
    tag: the trigger was a tag
  not:
    lost: "{who} sent the command {ago}, but {outcome}"
    error: "{who} stopped {ago} on {error}"
    condition: "{who} was triggered {ago}, but {condition} stopped it"
    other_branch: "{who} ran {ago}, but did not get to that step"
    step_disabled: "{who} ran {ago}, but its step {step} is disabled"
    busy: "{who} was triggered {ago}, but was still running"
    running: "{who} was triggered {ago}, and has not got to that step yet"
    stopped: "{who} was triggered {ago}, but was stopped before that step"
    switched_off: "{who} is switched off"
    broken: "{who} could not be loaded by Home Assistant"
    sent: "{who} sent the command {ago}, and the hub has no proof of what came of it"
    done: "{who} last did that {ago}, and it worked"
    not_triggered: "{who} last ran {ago}, and Home Assistant has no trace of a run that would do that"
    never_triggered: "{who} has never been triggered"
    no_trace: "{who} has no id, so Home Assistant keeps no traces of it"
    unread: "the traces of {who} could not be read"
    in_script: "{told}, in {script}"
    none: the hub finds no automation that would do that
  condition:
    entities: its condition on {entities}
    time: its condition on the time
    sun: its condition on the sun
    template: a template condition
    other: a condition
  error:
    unknown_action: an action that does not exist
    template: an error in a template
    invalid_data: an action with invalid data
    timeout: a timeout
    other: an error
  lost:
    offline: the device was offline
    failed: the device did not do it
    uncertain: the device did not answer
    superseded: something else overruled it
    refused: the hub refused it
    expired: it expired
    cancelled: it was cancelled
  ask:
    "on": Why did it not come on?
    "off": Why did it not go off?
    open: Why did it not open?
    closed: Why did it not close?
    locked: Why did it not lock?
    unlocked: Why did it not unlock?
    any: What did its automations do?
  incomplete:
    withheld: only an adult can ask what the automations did
    away: the automations cannot be read, since Home Assistant is not connected
    busy: the automations cannot be read just now, so ask again in a moment
    unread: some automations could not be read
    more: there are more automations that can do that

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

trust:
  title: What its state is worth
  key: { state: state, in_between: movement }
  origin:
    reported: reported by the device
    acknowledged: written once a command is acknowledged
    assumed: only assumed
  declare: What you know of its state
  choice:
    none: Let the hub work it out
    reported: I know that the device reports it
    acknowledged: I know that it is only acknowledged
    assumed: I know that it is only assumed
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

seeing:
  account: "According to {source}, as the model sees it: {answer}"
  no_camera: I cannot find a camera for that.
  no_model: "I would need a vision model to look at {source}, and there is none"
  no_picture: "I got no picture from {source}"
  withheld: "I looked at {source}, but the model spoke for a device. Ask me about the device itself"
  # Lists are written as under `words`.
  words:
    camera: camera, cam, webcam
    # At the start of a sentence.
    look: look (at|through|in|into|on|out|outside), check (the|my|our), describe
    see: see, seeing, show, showing, visible, happening, going on, what('s| is) on, is there, are there
    you_see: (do|can) you see
    # What is looked for, even if no camera is mentioned.
    sights: parcel, package, delivery, box, letter, mail, car, van, truck, bike, bicycle, bin, cat, dog, animal, visitor, someone, somebody, anyone, anybody, who('s| is), what('s| is) (at|in front of)
    # The words of one group stand for each other in a camera's name.
    spots: door, doorstep, doorbell, porch, entrance, entry / drive, driveway, carport / garden, yard, backyard, lawn / patio, terrace / gate / garage / street
    sides: front, back, side
    no_side: in front of
    # How a statement begins.
    told: there (is|are)
    # With one of these, the question is not about what a camera shows now.
    other: was, were, yesterday, where, where's, home, charging, charged, battery, locked, unlocked

# What the hub says aloud. Most are clauses, which get their capital and their stop when they are put together.
# {spelt} is {count} as it is spoken, such as "three".
voice:
  language: English
  satellite: "{name} (voice)"
  # After a name that ends in one of these, the verb changes.
  plural_names: lights, lamps, spots, blinds, shades, shutters, curtains, doors, windows, speakers, sprinklers, fans, tasks
  plural_verbs: { is: are, was: were, has: have, needs: need, seems: seem }
  one: one
  more: "{spelt} more"
  name_in: "{name} in {area}"
  "yes": "Yes, {rest}"
  "no": "No, {rest}"
  done: done
  not_understood: I did not understand that.
  no_device: I cannot find a device like that.
  unable: "I cannot do that with {names}"
  never: I have not changed anything.
  later: I can only do things now, and with no conditions. I have not changed anything.
  which_code: I could not tell where the code begins and ends. Say just the code.
  one_code: Give me one code for one device at a time. I have not changed anything.
  too_much: That is too much at once. Try again in a moment.
  too_long: That is too long for me.
  not_saved: I could not save that. The disk may be full.
  mistake: Something went wrong in the hub. Its log has the details.
  introduced: I may not take commands here yet. I have asked an owner to allow it.
  heard_yes: A spoken yes approves nothing. Approvals are given on a phone or on the dashboard.
  heard_no: All right.
  heard_thanks: You are welcome.
  which: "Which one: {names}?"
  which_of_many: "There are {count} of those. Which one, or in which room?"
  which_device: Which device?
  all_of_them: "Do you mean {names}?"
  spared: "I left {names} alone"
  not_found: "I found no {text} for {name}"
  searching: "I am still looking for {text}"
  own_locks: I can speak only of the locks that you may see
  unseen_locks: there is a lock that is not open to voice, so I cannot speak for the whole house
  no_search: "I could not search on {name}"
  which_list: Tell me which list to print, such as the shopping list.
  nothing_to_print: "there is nothing on {name} to print"
  supplies:
    out: "{name} is out of {names}"
    low: "{name} is low on {names}"
    fine: "{name} is not short of ink or toner"
    unsaid: "{name} does not say how much ink or toner it has"
    level: "{supply} is at {level}%"
    no_paper: "{name} is out of paper"
    paper: "{name} does not say that it needs paper"
    marker: ink or toner
  title: "{name} is playing {title}"
  title_by: "{name} is playing {title} by {artist}"
  read: "The model says: {answer}"
  read_from: "According to {source}, as the model reads it: {answer}"
  model:
    asleep: I would need the model for that, and its host is asleep.
    missing: I would need a model for that, and its host does not have one.
    slow: The model took too long, so I did nothing.
    busy: The model is busy, so I did nothing.
    garbled: I got no usable answer from the model, so I did nothing.
  # By state, and then by command, by reason, or by reason with nothing seen.
  outcome:
    held: { other: "{name} needs approval on a phone or on the dashboard" }
    under_way: { other: "{name} is under way, and not confirmed yet" }
    verified:
      other: "{name} is {shown}"
      already: "{name} was already {shown}"
      late: "{name} is {shown} after all"
      settled: "someone saw {name} do it"
      add_item: "I added {item} to {name}"
      update_item: "I ticked off {item} on {name}"
      remove_item: "I took {item} off {name}"
      print: "{name} has printed it"
      cancel_job: "{name} has no job of mine left"
    failed:
      other: "{name} did not do it"
      wrong_state: "{name} did not do it: it is {shown}"
      fault: "{name} is {shown}"
      stalled: "{name} set off but is still {shown}"
      reverted: "{name} went back to {shown}"
      witness: "{name} did not do it, by its sensor"
      blind: { offline: "{name} is offline", rejected: "{name} turned the command down" }
    uncertain:
      other: "{name} did not answer, so I cannot say whether it worked"
      reverted: "{name} did not stay that way: it is {shown}"
      blind:
        unobservable: "I sent that to {name}, but cannot check it"
        echo: "I sent it to {name}, which cannot confirm anything"
        no_job: "{name} does not list the job, so I cannot say whether it was done"
        already: "{name} seems to be that way already"
        not_pressed: "{name} seems to be there already, so I sent nothing"
        not_moving: "{name} was not moving, so I sent nothing"
    superseded: { other: "something else took over {name}" }
    refused:
      other: "nothing was sent to {name}"
      blind:
        forbidden: "you may not command {name}"
        denied: "the command to {name} was denied"
        bad_params: "{name} cannot be set to that"
        over_budget: there have been too many commands just now
        too_many_pending: too many requests wait for approval already
    expired:
      other: "the command to {name} could not be sent in time"
      blind: { not_decided: "nobody approved the command to {name}" }
    cancelled: { other: "the command to {name} was withdrawn" }
  many:
    all: "{count, plural, =2 {{names}} other {all {spelt}}} are {shown}"
    some_of: "{spelt} of {total} {count, plural, one {is} other {are}} {shown}"
    held: "{names} need approval on a phone or on the dashboard"
    under_way: "{names} are under way, and not confirmed yet"
    failed: "{names} did not do it"
    failed_offline: "{names} are offline"
    uncertain: "{names} did not confirm it"
    uncertain_already: "{names} seem to be that way already"
    uncertain_not_pressed: "{names} seem to be there already"
    uncertain_echo: "I sent it to {names}, which cannot confirm anything"
    uncertain_unobservable: "I sent that to {names}, but cannot check it"
    superseded: "something else took over {names}"
    refused_forbidden: "you may not command {names}"
    unsent: "nothing was sent to {names}"
    untold: "{count, plural, one {one} other {{spelt}}} more did not confirm it"
  setting:
    plain: "{state}"
    other: "set to {amount}"
    brightness: "{state} at {amount}"
    percentage: "at {amount}"
    current_position: "at {amount}"
    volume_level: "at {amount} volume"
    hs_color: "{state}, in that colour"
    muted: muted
    unmuted: no longer muted
  unit:
    degrees: "{amount, plural, one {# degree} other {# degrees}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name} is {shown}"
    many: "{names} are {shown}"
    believed: "{name} was last said to be {shown}, which I cannot confirm"
    offline: "{name} is offline, so I cannot tell"
    unknown: "I have no reading of {name}"
    untold: "there {count, plural, one {is one} other {are {spelt}}} more"
  aspect:
    temperature: "at {amount}"
    target: "set to {amount}"
    humidity: "at {amount} humidity"
    battery: "at {amount}"
    brightness: "at {amount}"
    white: "at {amount}"
    volume: "at {amount} volume"
    position: "at {amount}"
    speed: "at {amount}"
    with_temperature: "{state}, at {amount}"
  asked:
    {
      "on": "on",
      "off": "off",
      open: open,
      close: closed,
      lock: locked,
      unlock: unlocked,
      play: playing,
      pause: paused,
      home: at home,
      away: away,
    }
  count:
    none_sure: "none is known to be {state}"
    some: "{count, plural, =0 {none is {state}} one {one is {state}: {names}} other {{spelt} are {state}: {names}}}"
    all: "{count, plural, one {the only one that I can see is} =2 {{names} are both} other {all {spelt} that I can see are}} {state}"
    unsure: "I cannot vouch for {names}"
  # States that sound better said another way, by a binary sensor's class or for any device.
  state:
    home: at home
    not_home: away
    zone: "at {zone}"
    returning: returning to its dock
    partlycloudy: partly cloudy
    clear-night: clear
    door: { "on": open, "off": closed }
    garage_door: { "on": open, "off": closed }
    window: { "on": open, "off": closed }
    opening: { "on": open, "off": closed }
    lock: { "on": unlocked, "off": locked }
    motion: { "on": detecting motion, "off": clear }
    occupancy: { "on": occupied, "off": clear }
    moisture: { "on": wet, "off": dry }
    battery: { "on": low, "off": not low }
  belief:
    kept: I will remember that
    kept_shared: I will remember that for the household
    noted: noted
    noted_shared: noted, for the household
    kept_adults: I will remember that for the adults, who find it in the panel
    noted_adults: noted for the adults, who find it in the panel
    not_shared: You cannot share that, so I have not kept it.
    noted_hearsay: noted, as something that you were told
    differs: I have also been told otherwise
    no_cause: I left out the cause, which only an owner can state
    no_codes: I do not keep codes.
    full: My memory is full. Ask me to forget something first.
    forgot: "I have forgotten what I was told about {subject}"
    forgot_all: "I have forgotten all that you told me"
    forgot_nothing: I was told nothing about that
    forgot_no_last: I have kept nothing from your last sentence. Say what I should forget
    forget_which: "say which to forget: {names}"
    forget_not_yours: only an adult can make me forget what someone else said
    forget_all_not_here: I forget one thing at a time here. The panel lists them all
    not_told: nobody has told me anything
    not_told_about: "I do not know: nobody has told me about {topic}"
    nearest: I have nothing on just that. This is the nearest
    more: "there {count, plural, one {is one} other {are {spelt}}} more on the panel"
    someone: someone
    said: { you: "you said {ago} {claim}", other: "{who} said {ago} {claim}" }
    heard: { you: "you had heard {ago} {claim}", other: "{who} had heard {ago} {claim}" }
    heard_from:
      you: "you had it from {by} {ago} {claim}"
      other: "{who} had it from {by} {ago} {claim}"
    read:
      you: "you had it from outside the household, from {by}, {ago} {claim}"
      other: "{who} had it from outside the household, from {by}, {ago} {claim}"
    claim:
      plain: "that {text}"
      probable: "that probably {text}"
      possible: "that perhaps {text}"
      denies: "that it is not so that {text}"
      doubts: "that it is doubtful that {text}"
    because: "{text}, because {cause}"
    confirmed: "{who} has confirmed that"
    refuted: "{who} has said that this is wrong"
    lead:
      probably: probably
      possibly: possibly
      probably_not: probably not
      possibly_not: possibly not
      contested: I have been told different things
      unknown: I do not know how it is now
    "yes": "yes"
    "no": "no"
    says: "{name} says {shown}, as of {ago}"
    silent: "{name} says nothing"
    # Of a device or a person, and then of an owner's question.
    state:
      sure: "{name} is {shown}"
      probably: "{name} is probably {shown}: {says}"
      possibly: "{name} may be {shown}: {says}"
      contested: "I cannot tell how {name} is, since its sources disagree: {says}"
      unknown: "I do not know about {name}: {says}"
      told: "{name} is {shown}, by the word of {who} {ago}: {says}"
    answer:
      sure: "{shown}"
      probably: "probably {shown}: {says}"
      possibly: "possibly {shown}: {says}"
      contested: "I cannot tell, since the sources disagree: {says}"
      unknown: "I do not know: {says}"
      told: "{shown}, by the word of {who} {ago}"
  why:
    tried: "{who} gave the last command {ago}, and {outcome}"
    before: before that, it was {state}
    since: "as for why it is {state}: {cause}"
  failed:
    hidden: guests cannot hear the history
    none_all: no command has failed today
    none_own: none of your commands has failed today
    some: "{count, plural, one {one command} other {{spelt} commands}} failed or went unconfirmed today"
    at_least: "at least {count} commands failed or went unconfirmed today"
    rest: the rest is on the panel
  notes:
    some: "{source} has {count, plural, one {{notes}} other {{spelt}: {notes}}}"
    playing: "{source} shows {notes}"
    none: "I found nothing on {source}"
    silent: "I could not read {source}"
    timed: "{what} {when} at {time}"
    all_day: "{what} {when}"
    placed: "{what}, at {place}"
    today: today
    tomorrow: tomorrow
    "on": "on {weekday}"

# What the hub understands by itself. Each value is a list of phrases, and a phrase may be in several lists.
# "(a|b)c" is "ac" and "bc". "send … home" is a verb at the start of a clause, with its particle further on.
words:
  language: en
  endings: s, e
  numbers: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, (a |one |)hundred
  units: one, two, three, four, five, six, seven, eight, nine
  ordinals: first, second, third, fourth, fifth
  ten_and_unit: "{ten} {unit}"
  # They add nothing after a place's name.
  places: room, floor, area, level
  # Whether an order can end with its verb.
  verb_last: "no"
  # They ask to be let in without naming a door, so a password may follow.
  entry: let (me|us|him|her|them) (back |)(in|inside|through), open up, (buzz|get) (me|us) in, to get (in|inside), (can|could|may) (i|we) (come in|get in|enter)
  # In an order to open something, what follows one of these may be a password.
  means: with, using, use
  # A question that ends in one of these may try a password: "is swordfish correct".
  checks: correct, right, valid, wrong, accepted, work
  # A number beside one of these is part of a sum.
  arithmetic: times, plus, minus, divided, multiplied, squared, root
  # These are stored and shown to a model wherever they stand, as all the words under `tag` and `sort` are.
  small: >-
    about, above, across, ago, almost, along, already, although, always, among, another, around, because, behind,
    being, below, beside, between, blinding, boiling, bright, but, cannot, chilly, comfortable, comfy, cosier, cosy,
    could, cozier, cozy, damp, dark, date, dim, dirty, doesn't, done, drafty, draughty, dry, dull, during, dusty,
    either, else, enough, even, ever, far, few, freezing, frozen, glare, glaring, gloomy, going, gonna, got, had, he,
    her, hers, herself, him, himself, his, i'll, i've, its, let, lot, many, may, maybe, me, might, mine, most, much,
    muggy, must, myself, near, nearly, nobody, noisy, nor, not, off, often, oh, only, other, ought, ours, own,
    perhaps, pretty, quiet, quite, racket, rather, really, roasting, same, she, shivering, should, since, sleepy, so,
    something, sometimes, somewhere, soon, sorry, stuffy, such, sweating, sweaty, sweltering, than, that's, their,
    there's, they're, though, through, time, timer, tired, too, toward, towards, under, upon, us, very, wanna, want,
    wasn't, way, well, whether, whose, within, would, yet, you're, yours, yourself
  # These only within a sentence that is about no door, alarm or code.
  everyday: >-
    able, afternoon, air, alone, angry, apartment, arrive, arrived, arriving, ask, asleep, atmosphere, attic, awake,
    awful, baby, bad, bag, bake, baking, balcony, barely, basement, bath, bathroom, bed, bedroom, bedtime, begin,
    bell, best, better, big, bill, birthday, blanket, blast, blow, blowing, board, boil, book, bored, boring, bottle,
    breakfast, breathe, breeze, broadcast, broken, brother, brush, burn, burning, busy, buy, call, calm, came, candle,
    care, carpet, ceiling, cellar, chair, chance, cheer, child, children, chill, cinema, city, clear, clock, closet,
    clothes, coat, coffee, come, comes, coming, company, computer, concentrate, console, cook, cooker, cooking,
    corner, couch, cover, crumbs, cup, dad, dance, dancing, darkness, daughter, dawn, day, deafening, deck, dentist,
    desk, dine, dining, dinner, dish, dishes, dishwasher, doctor, downstairs, draft, draught, dress, dressed, drink,
    drinking, drive, driver, dryer, dusk, dust, early, ears, easy, eat, eating, electrician, empty, end, energy,
    evening, exercise, expensive, extractor, eyes, face, family, fancy, fast, father, feed, feel, feeling, feels,
    feet, fell, felt, filthy, find, fine, finish, finished, fire, fireplace, fix, flat, flowers, focus, food,
    forecast, forget, forgot, freeze, freezer, fresh, friday, fridge, friend, friends, frosty, fun, furnace, game,
    gaming, gas, gentle, getting, glad, glow, gone, good, goodbye, goodnight, great, grill, guest, guests, gym, hair,
    hands, happy, hard, hardly, harsh, hate, head, headache, heading, hear, hearing, heavy, help, holiday, homework,
    horrible, hungry, hurt, hurts, husband, ice, icebox, icy, idea, indoors, iron, job, kettle, kid, kids, kind, lady,
    laptop, large, late, laundry, lazy, learn, leaving, letting, library, life, lighter, like, listen, listening,
    little, live, living, loft, long, looking, looks, lovely, lunch, machine, making, man, meal, mess, messy,
    microwave, middle, mild, mind, mirror, mist, mode, mom, moment, monday, money, month, mood, morning, mother, mow,
    mower, mum, nap, neighbor, neighbors, neighbour, neighbours, news, nice, nicer, night, noise, normal, nursery,
    office, old, oven, overheating, pantry, party, peace, pet, phone, picture, piece, pitch, place, plant, pleasant,
    plumber, pool, postman, privacy, problem, projector, pump, purifier, radio, rain, read, reading, ready, relax,
    relaxed, relaxing, rest, right, romantic, rug, safe, saturday, sauna, save, saving, scared, school, screen, seat,
    seem, seems, shine, shining, short, shower, sick, sight, sink, sister, sit, sitting, sky, sleep, sleeping, slow,
    small, smell, smells, smelly, smoke, smoky, snow, sofa, soft, son, sort, spooky, stair, stairs, stale, stand,
    stay, staying, steam, steamy, sticky, stifling, stink, stinks, stop, storm, stove, strong, study, stuff, summer,
    sun, sunday, sunlight, supper, sure, sweat, table, take, taking, talk, talking, tea, terrible, thing, think,
    thirsty, thursday, tidy, toast, toaster, toasty, toilet, tree, tropical, try, trying, tuesday, unbearable,
    uncomfortable, upstairs, use, useful, vacation, vent, view, visit, visiting, wait, waiting, wake, waking, walk,
    wall, warming, wash, washer, washing, waste, wasting, watching, wednesday, wet, wife, wind, winter, wish, woke,
    woman, work, working, workout, world, worse, writing, wrong, year, yoga
  # A model that says one of these claims to have acted.
  claims: i have, i've, i will, i'll, i (turned|switched|set|made), done
  # These count only in a question that asks why.
  why:
    not: not, never, no longer, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, doesn't, don't, do not, won't, wouldn't, can't, cannot, didnt, doesnt, isnt
    occasion: last, as, though, although, even
    stay: stay, stays, stayed, staying, remain, remains, remained
    happen: come, comes, came, coming, go, goes, went, gone, going, get, gets, got, getting, turning, switching, turned, switched, turns, would, yet, anymore, automatically, itself, yesterday, properly, work, working, time
    "on": start, started, starting, run, light up
    open: opening
    close: closing
    lock: locking
  tag:
    # Actions. In a question, they are the state that is asked about.
    "on": "on, back on, activate, enable, illuminate, light … up, power … up, fire … up, running, active, activated, lit, occupied"
    "off": "off, back off, out, deactivate, disable, kill, extinguish, (shut|power) … down"
    toggle: toggle
    open: open, opened, water, irrigate, draw back, draw … (back|open)
    close: close, closed, shut, draw
    stop: stop, halt, stopped
    lock: lock, locked, secure, secured, bolt
    unlock: unlock, unlocked, unbolt
    arm: arm, armed, arm … night
    disarm: disarm, disarmed
    play: play, playing, resume, unpause, continue, carry on, keep playing, listen to, watch
    pause: pause, paused
    next: next, skip, forward, (change|switch) … (song|track)
    previous: previous, last, replay, rewind, (go|skip|jump) back, (go|skip|jump) … back, play … again
    mute: mute, muted, silence
    unmute: unmute
    start: start, run, begin, brew, get … going, execute, launch, trigger, (change|switch|transition|go) to
    clean: clean, cleaning, vacuum, hoover, sweep, (clean|vacuum|hoover|sweep) the floor(s|)
    dock: dock, base, charger, (charging|docking) station, return, recharge, go (and |)charge, (send|bring|go|tell|return) … home, (send|bring) … back, back to (the |its |)(dock|base|charger), back home
    press: press, push
    raise: up, raise, increase, higher, more, brighten, brighter, louder, faster, warmer, hotter, boost
    lower: down, lower, decrease, reduce, less, dim, dimmer, darker, quieter, softer, slower, cooler, colder
    # A verb that needs another word to say what is to be done.
    set: turn, switch, set, make, put, change, adjust, bring, move, flip, get, send, go, tell, mark, heat, cool, pull, first turn, crank, bump, knock, pop, (i|we) (want|need|would like), i'd like, (can|could|may) (i|we) (get|have)
    # So often meant otherwise that they need a device: "go on", "get out".
    weak: get, go( to|), (i|we) (want|need|would like), i'd like
    add: add, put, append, write, create
    called: called, named, saying
    complete: complete, (check|tick|cross) off, tick, cross, mark, as (done|complete|completed)
    remove: remove, delete, take
    print: print( out| off|), print … (out|off)
    # These say how a thing is, and give no order.
    been: opened, closed, locked, unlocked, secured, armed, disarmed, paused, muted, stopped, running, activated
    home: home, at home
    away: away
    night: arm … night
    # What is set, or asked about.
    white: (color|colour) temperature, warmth
    color: color, colour
    brightness: brightness, bright, brighten, brighter, dim, dimmer, darker
    volume: volume, sound, loud, louder, quieter, softer
    position: position, how far( open|)
    speed: speed, faster, slower
    target: target, set to, setpoint
    temperature: temperature, temp, hot, cold, warm, warmer, hotter, cooler, colder, heat, cool
    humidity: humidity, humid
    battery: battery, charge, charged
    ink: (out of |low on |)(ink|toner), (ink |toner |)cartridge(s|), supplies
    paper: (out of|low on|enough|any|much) paper, paper left
    percent: "%, percent, per cent"
    degrees: "°, ° (c|f), degree(s|)( celsius| fahrenheit|)"
    kelvin: kelvin, k
    most: max, maximum, highest, full, brightest
    least: min, minimum, lowest, dimmest
    fully: all the way, completely, fully
    half: half, halfway
    to: to, (change|switch|transition|go|set) to
    by: by
    at: at
    code: (with |using |is |as |)(the |my |)(code|access code|key code|secret code|security code|pin code|pin|pin number|passcode|passkey|password|codeword|code word|passphrase|pass word|pass phrase|combination|magic word|secret word|secret number)( is|)
    # Small words.
    filler: please, kindly, um, uh, erm, hmm, actually, quickly, right away, all the way, for a (moment|sec|bit), again, usage, using, consumption, just, now, right now, currently, current, still, hey, hi, hello, for me, a (bit|little|little bit|touch), slightly, completely, fully, level, value, state, status, reading, setting, that are, there, at the moment, you, be, been
    polite: (can|could|would|will) you, (i|we) (want|need|would like)( you|) to, i'd like( you|) to, let's, go ahead and, (can|could|may) (i|we) (get|have)
    article: the, a, an, my, our, your, this, that, these, those, some
    preposition: in, on, at, to, of, for, from, with, into, onto, inside, by, over, out of
    and: and, then, after that, plus, &, as well as
    pause_mark: "(,|;|.|?|!)"
    also: also, too, as well, (what|how) about, same (for|in|with)
    except: except( for|), but( not|), apart from, other than, (but|and) (leave|keep)
    # After this one, an exception can be an order of its own.
    but: but
    all: all, every, each, both, everything, everyone, everybody, everywhere, (in |around |)the (whole |entire |)house, whole, entire
    here: here, (this|the) (room|area|space)
    it: it, it's, it is, them, they, that, this, those, these
    # How a reason begins that is given before an order: "it's late, lights off".
    preface: it's, it is, i'm, i am, we're, we are
    me: i, we, i'm, i am, we're, we are, my
    "yes": yes, yeah, yep, sure, ok, okay, do it, confirm, approve, i (confirm|approve)
    "no": no, nope, cancel, never mind, nevermind, forget it, neither, none, nothing
    thanks: thanks, thank you, cheers
    or: or
    # Questions.
    is: is, are, was, were, am, do, does, have, has, isn't, aren't, should, shall, (can|could|may) (i|we), will, did (i|we|you|someone|anyone) leave
    ask: (what|how) about, what, what's, whats, how( much|), how far( open|), how's, where, where's, where can i find, when, tell me( if| whether|), check( if| whether|), (do you|to) know( if| whether|), (wonder|wondering)( if| whether|), show me, give me, explain, according to
    # It asks only at the start of a sentence.
    read: read( me| out|)
    which: which, who, who's, (what|which) (rooms|areas), list (the|all)
    count: how many
    any: any, anything, anyone, anybody, someone, somebody
    did: did, didn't
    # They add nothing to a question, unless a device is called so.
    idle: use, need(s|), new, left, remaining, low, high, like, doing, showing, say
    why_not: what (stopped|prevented|kept)
    why: what (stopped|prevented|kept|turned|switched), why, how come, who (turned|switched|opened|closed|locked|unlocked)
    failed: failed, fail, failures, (went|go|gone) wrong, (did not|didn't) work
    answer: answer, respond, reply
    # With one of these, nothing is done.
    never: not, don't, do not, never, no, leave, keep, without, won't, can't, cannot, shouldn't, no longer
    later: if, when, whenever, unless, until, till, once, after, before, while, later, second(s|) from now, seconds, minute(s|), hour(s|), o'clock, pm, p m, a m, every (day|morning|evening|night), (sunset|sunrise|midnight|noon)
    span: seconds, minute(s|), hour(s|)
    today: today, tonight, this (morning|afternoon|evening)
    tomorrow: tomorrow
    week: (this|next) week, (this |)weekend
    # Hints that a question is about a calendar, a list, or what is playing.
    agenda: appointment(s|), meeting(s|), event(s|), schedule, scheduled, agenda, plans, planned
    tasks: (need|have) to (do|buy|get|call), chores
    title: sings, singing, singer, artist, album
  # The singular, the usual word first; then the plural.
  sort:
    light: light, lamp, bulb, light … up, illuminate / lights, lamps, bulbs, lighting
    fan: fan / fans
    switch: switch / switches
    plug: plug, outlet, socket / plugs, outlets, sockets
    lock: lock, deadbolt / locks
    door: door / doors
    garage: garage door, garage / garage doors
    gate: gate / gates
    window: window / windows
    blind: blind / blinds
    shade: shade / shades
    shutter: shutter / shutters
    curtain: curtain / curtains, drapes
    awning: awning / awnings
    cover: cover / covers
    valve: valve, water, tap, irrigate, watering / valves
    thermostat: thermostat, heating, heat, heater, radiator, ac, air condition(er|ing), aircon, cooling / thermostats, radiators
    humidifier: humidifier, dehumidifier / humidifiers
    water_heater: water heater, boiler, hot water
    media: media( player|), player / media players, players
    playback: music, song, track, item, show, playback, audio, episode, tune, music (by|from)
    tv: tv, television, telly / tvs
    speaker: speaker, stereo / speakers
    vacuum: vacuum( cleaner|), vacuuming, cleaning, hoover, robot( vacuum|) / vacuums
    alarm: (home |)alarm( system|)
    siren: siren / sirens
    printer: printer, printing, print job / printers
    scene: scene
    script: script, routine
    button: button
    list: list, (todo|to do)( list|), shopping, grocery, groceries, task(s|) / lists
    calendar: calendar / calendars
    weather: weather, outside, outdoors, sunny, cloudy, raining, rainy, snowing, windy, foggy
    person: person, anyone, anybody, someone, somebody, everyone, everybody / people
    sensor: sensor, detector, used, consumed / sensors
    motion: motion, movement
    everything: "device / devices"
  color:
    {
      white: white,
      red: red,
      orange: orange,
      yellow: yellow,
      green: green,
      turquoise: "turquoise, cyan",
      blue: blue,
      purple: "purple, violet",
      pink: pink,
      brown: brown,
    }
  # Words for a thermostat that say what it is to do.
  mode: { heat: "heating, heat, heater", cool: "cooling, ac, air condition(er|ing), aircon" }
  white:
    {
      "1900": "candle light, candlelight",
      "2700": "(warm|soft) white",
      "4000": "(cool|cold|neutral) white",
      "6500": "daylight, day light",
    }
  # What can be searched for, by Home Assistant's media classes.
  media:
    track: song, track
    album: album
    artist: artist, band, (music|songs|something) (by|from)
    playlist: playlist
    podcast: podcast
    movie: movie, film
    tv_show: (tv |)show, (tv |)series
  # Words in names that may stand for a word that no name has.
  like:
    front: entry, entrance, entryway
    entry: front, entrance, entryway
    back: rear
    rear: back
    garden: yard, backyard, lawn
    yard: garden, backyard
    lawn: garden, yard, backyard
    outside: outdoor, garden, yard, backyard, terrace, patio, porch, balcony
    outdoor: outside, garden, yard, backyard, terrace, patio, porch, balcony
    plants: garden, yard, backyard, lawn
    flowers: garden, yard, backyard
    grass: lawn, garden, yard, backyard
    power: energy
    electricity: energy, power
    upstairs: upper
    upper: upstairs
    ground: downstairs
    downstairs: ground, lower
    lounge: living
    hall: hallway, corridor
    hallway: hall, corridor
    kitchen: kitchenette
    fridge: refrigerator
    television: tv
    telly: tv, television
    roof: rooftop
    machine: maker
    sprinkler: irrigation
    irrigation: sprinkler
    shopping: grocery, groceries
    grocery: shopping, groceries
    task: todo, chore
    todo: task, chore
    todo list: task, chore
    to do list: task, chore
  # Words in names that tell against a device, where several would do.
  unlike:
    shopping: task, todo, chore
    grocery: task, todo, chore
    task: shopping, grocery, groceries

# How a statement is read. Lists are written as under `words`.
statements:
  # Whether a verb can end its clause, and comes before the subject after an adverb.
  verb_last: "no"
  endings: ing, ed, s, e, y, i
  # Regular expressions, tried on words in lower case and without accents.
  pattern:
    plural: ^(we|they|you)$|([^su]s|children|people)$| and\b
    ongoing: (?<!th|morn|even|ceil|build|spr|str|land|^r|^k)ing$
    verb: ..([^su]s|ed)$
    done: ...ed$
    # Where a value begins, if no verb parts it from its subject.
    value: ^(next|every) \w+day\b
    future: ^will\b|^(am|is|are) (going|about) to (be|\w+ (the|a|on|at|in|tomorrow))\b
  # Each entry is "this = that".
  swap:
    spelling: >-
      won't = will not, can't = can not, cannot = can not, ain't = is not, isnt = is not, arent = are not, wasnt = was not,
      dont = do not, doesnt = does not, didnt = did not, hasnt = has not, im = I am, it's = it is, that's = that is, he's = he is,
      she's = she is, there's = there is, theres = there is, what's = what is, whats = what is, where's = where is,
      wheres = where is, who's = who is, when's = when is, how's = how is, let's = let us, nobody = not somebody,
      nobody's = not somebody is, nothing = not something, nor = and not, wi-fi = wifi
    suffix: n't = not, 're = are, 'm = am, 'll = will, 've = have, 'd = would
    # A verb's forms for one and for several. The first is the one that joins a subject to a state.
    finite: be = is are, have = has have, go = goes go, do = does do
    # How a verb that is not listed there ends for one, in place of its ending for several.
    ending: ch = ches, sh = shes, ss = sses, ry = ries, - = s
    # From "I put A into B" to "A is in B".
    subject: them = they
    place: into = in, onto = on
  word:
    # What stands around a statement.
    preface: >-
      ok, okay, hey, hi, oh, well, so, and, but, also, please, um, uh, yes, yeah, fyi, by the way, just so you know, listen,
      anyway, sorry, thanks, thank you, (can|could|would|will) you, i (want|need|would like) you to, for the record, because
    closing: please, thanks, thank you, by the way, though, for me
    "no": no, nope
    that: that
    whether: if, whether
    retain: >-
      remember( this|), note( down|), (make|take) (a |)note( of|), (do not|never) forget, (keep|bear) in mind, write down,
      memori(s|z)e, for future reference
    retain_after: (remember|note|do not forget) (that|this), keep that in mind
    certain: >-
      definitely, certainly, for sure, absolutely, clearly, obviously, without a doubt, i (just |)(saw|checked|noticed), i can see,
      i know( for a fact|), i am (absolutely |)(sure|certain|positive), i do not doubt, i have no doubt, i can confirm, i swear
    probable: >-
      probably, (most |very |)likely, presumably, no doubt, almost certainly, (i|we) (think|believe|guess|reckon|suppose|suspect|assume|expect|bet),
      i am (pretty|fairly|quite|almost) (sure|certain), (it |)(seems|appears|looks|sounds) (like|as if|as though), it (seems|appears),
      as far as i know, if i remember (right|rightly|correctly), it is likely
    possible: maybe, perhaps, possibly, it is possible, it (may|might) be, there is a chance
    doubt: >-
      (i|we) (really |)doubt, (i am |we are |)not (so |quite |really |)(sure|certain|convinced), i am unsure, i do not know, it is (unlikely|doubtful),
      not (necessarily|always|usually)
    disbelief: (i|we) do not (think|believe|reckon|suppose), it does not (look|seem) (like|as if)
    untrue: it is (not true|not the case|false|untrue|wrong)
    "true": it is true, i (am afraid|mean), it turns out, you should know
    hearsay: >-
      apparently, allegedly, supposedly, reportedly, (i|we) (have |just |)(heard|hear|read), (i|we) (was|were|am|are|have been|got) told,
      (rumour|rumor|word) has it, word is, it is said, (or |)so i (hear|heard|am told)
    according: according to, (i|we) (have |)heard from, (i|we) (was|were) told by
    said: >-
      said, says, say, (is|was|keeps) saying, mention(ed|s), claim(ed|s), report(ed|s), wrote, writes, texted( me|), insist(ed|s), swears, swore,
      confirm(ed|s), explained, warned( me| us|), heard, (is|was) (sure|told), noticed, knows, let (me|us) know
    told: told, tells, informed, reminded
    thinks: thinks, think, thought, believe(s|d|), reckon(s|), suspect(s|)
    denied: denie(s|d), doubts
    # What asserts nothing.
    condition: >-
      if, whether, unless, suppose, supposing, imagine, assum(e|ing), pretend(s|ed|ing|), in case, (let us|lets) say, provided that, as long as,
      hypothetically, dream(t|ed), (just |)(kidding|joking), or (not|maybe)
    when: when, whenever, once, until, as soon as, either, or
    unreal: would, could, should, shall, ought, used to, (is|are|was|were) (supposed|meant) to
    wish: hope(s|d|fully|), hoping, wish(es|), (i|we) (want|need|would like), (need|needs|has|have) to, must not
    later: tomorrow, tonight, soon, later, next (week|month|year)
    order: >-
      to, turn, switch, set, make, put, open, close, shut, lock, unlock, start, stop, play, pause, dim, add, remove, delete, check, ensure, keep, let,
      tell, say, call, remind, send, show, give, get, go, take, bring, buy, leave, print, announce, see, find, ask, verify, confirm, do not, never, be
    # Questions, and forgetting.
    ask: >-
      do you (know|remember|recall|think), (tell|remind) me, i (wonder|was wondering|am wondering|forget|forgot), (have you |)any idea,
      i (want|need|would like) to know, i (can|do) not (remember|recall), is it true
    tag: >-
      (is|are|was|were|does|do|has|have|did) (not |)(it|they|he|she|there), right, correct, eh, innit, or (not|what), (do not|do) you think, is that (right|true)
    where: where( exactly|), whereabouts
    what: what, when, who, which, how, why, whose, what (time|colour|color|day|size), how (old|much|many)
    known: >-
      what (do|did|can) you (know|remember|recall|tell me), what you (know|remember), what have (i told you|you remembered),
      what did i (tell you|ask you to remember)
    about: about, regarding
    who_said: who (said|says|told (you|me|us)|thinks|claims|reported)
    forget: forget( about|), stop remembering
    last: that, this, what i (just |)(said|told you), everything i just (said|told you), the last (thing|one)( i said| i told you|), that last (thing|one|bit)
    everything: (everything|all|it all)( you know| you remember| i told you| i have told you| i ever told you| i said| i have said| about me| you know about me|)
    # Verbs.
    be: is, are, am, (has|have) been, (is|are) (kept|stored|located|hidden|parked)
    was: was, were, had been
    lies: lives, live, sits, sit, lies, hangs, hang, stays, belongs, belong, (is|are) (lying|sitting|hanging)
    has: has, have, had, can, will, (has|have) got
    does: does, do
    did: did
    seems: seem(s|)( to|), appear(s|) to, look(s|), sound(s|), must
    might: might, may
    rumoured: (is|are) (said|reported|rumoured) to
    stopped: (has |have |)(stopped|finished|quit)
    started: (has |have |)started, keep(s|)
    acts: leak(s|), drip(s|), work(s|), run(s|), beep(s|), rattle(s|), flicker(s|)
    verb: >-
      like(s|), love(s|), hate(s|), prefer(s|), need(s|), take(s|), eat(s|), drink(s|), go(es|), come(s|), cost(s|), use(s|), own(s|), wear(s|), get(s|),
      starts, ends, opens, closes, finishes, expires, arrives, leaves, sleeps, plays, sticks, smells, broke, died, went, came, took
    put: put, left, keep, keeps, hid, hidden, placed, moved, parked, stored, found, hung, leave
    # A deed that leaves a thing in the state of the same name.
    left_so: locked, unlocked, closed, shut, opened, fed, fixed, repaired, emptied, charged, unplugged, armed, disarmed
    # Around a verb.
    helper: has, have, had, did, does, do, just, also, already, me, us, earlier, today, yesterday, this morning, last
    not: not( any longer|), no( longer| more|), never, neither
    idle: still, now, right now, currently, actually, really, again, any( |)more, already, yet, just, at the moment, unfortunately, indeed, always, usually
    and: and( also|), so, because, plus
    but: but, although, though, while, whereas
    # Subjects and values.
    article: the, a, an, my, our, your, his, her, their, this, that, these, those, some, any, all, both
    i: i, we
    vague: it, this, that, these, those, he, she, they, you, there, here, something, everything, me, us, them, him, today, one
    somebody: somebody, someone, people, everyone, everybody, they, he, she, it
    there: there
    place: >-
      in, on, at, under, underneath, beneath, below, behind, beside, by, near, next to, inside, outside, above, between, on top of, in front of,
      into, onto, with, (up|down|out|over|back) (in|on|at|by)
    there_alone: upstairs, downstairs, outside, inside, indoors, outdoors, next door
    preposition: of, for, to, from, about, and, off
    time: >-
      (mon|tues|wednes|thurs|fri|satur|sun)day(s|), january, february, march, april, may, june, july, august, september, october, november, december,
      noon, midnight, weekend(s|), morning(s|), evening(s|), night, o'clock, pm, every, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
    # States that pass.
    passing: >-
      on, off, open, closed, shut, locked, unlocked, (at |)home, away, out, in, up, down, back, here, gone, asleep, awake, broken, fixed, repaired, empty, full,
      wet, dry, hot, cold, warm, clean, dirty, ill, sick, flat, dead, low, stuck, jammed, blocked, flooded, missing, lost, ready, done, finished, busy,
      online, offline, armed, disarmed, charged, fed, late, fine, ok, okay, loud, frozen, (un|)plugged( in|), (switched|turned) (on|off),
      on (fire|holiday|vacation), out of, in use
    trait: allergic, afraid, scared, called, named, married, born, due, made
    abbreviation: mr, mrs, ms, dr, st, approx, a.m, p.m, e.g

# How statements are compared.
beliefs:
  words:
    opposites: open/closed, open/shut, on/off, locked/unlocked, full/empty, wet/dry, clean/dirty, awake/asleep, home/away, working/broken, alive/dead, hot/cold
    # A subject that ends in one of these has one value at a time.
    properties: password, number, name, birthday, colour, color, address, size, date, day, time, brand, model
    because: because of, because, due to, caused by
    # Said to a satellite, a subject that ends in one of these is for the adults only.
    secrets: password, passphrase, number
    retain: remember that
    household: everyone, everybody, all of us, us all, the (?:whole )?(?:household|family|house)
    adults: the (?:other )?adults, the parents, the grown-ups
    also: also, too
    # After "no, it is", these give no new value.
    dismissals: wrong, false, untrue, incorrect, true, right, alright, correct, enough
    # The next five are regular expressions, as is `task`. WHOM stands for `household` or `adults`.
    share: >-
      ^(?:please,? )?(?:(?:remember|note)(?: this)? for|share(?: this)? with) (?:WHOM)(?:[,:] (?:that )?| that | (?=(?:the|our|my) ))
    confidence: >-
      ^(?:please,? )?(?:(?:remember|note)(?: this)?,? )?(?:(?:just|only) for (?:me|myself)|for (?:me|myself) (?:only|alone)|privately|in (?:private|confidence)|(?:just )?between (?:us|you and me)|(?:do not|don['’]t) tell (?:anyone|anybody))(?:[,:] (?:but )?(?:remember )?(?:that )?| that | (?=(?:the|our|my) ))
    correction: >-
      ^(?:(?:oh|ok|okay|well|um),? )?(?:(?:no|nope|wait|wrong|oops) ?[,.:!–—-]+ ?|no (?=(?:no|wait|sorry|actually|the|my|our|it|i|he|she|they|on|at|in)\b)|(?:sorry|actually|correction|i meant?|make that|scratch that|that(?: i|['’])s (?:wrong|not right))[,.:!]* )+(?:not [^,]+, (?:but )?)?
    never_mind: ^(?:(?:no|oh|actually),? )?(?:forget (?:about )?it|scratch that)\W*$
    future: \bwill be( .+)
    pronoun: ^(?:it|he|she|they)(['’]s)?(?= )
    codes: code, pin, combination
    task: (forget|remember) to\b
    recall: remember, know, told
    # A model may make a wish of a remark that has one of these.
    discomforts: too, dark, bright, cold, hot, warm, freezing, chilly, loud, quiet, stuffy
  # Regular expressions for the kinds of a value. A subject has one value of each kind at a time.
  kinds:
    time: >-
      (?:(?:at|around) )?(?:\d\d?:\d\d(?: ?[ap]\.?m)?|\d\d?(?:\.\d\d)? ?[ap]\.?m|\w+ o['’]?clock|(?:half|quarter) (?:past|to) \w+|noon|midnight)|(?:at|around)
      (?:\d\d?(?:\.\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?: (?:fifteen|thirty|forty-five))?(?= on | in | every |\s*$)|(?:in
      the )?(?:morning|afternoon|evening)|at night
    day: >-
      (?:(?:on|in|at|this|next|every) )?(?:the )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tonight|tomorrow|weekends?|(?<=(?:this|next)
      )(?:week|month|year)|christmas|easter|(?:(?:\d\d?(?:st|nd|rd|th)?|[a-z-]+(?:st|nd|rd|th))
      (?:of )?)?(?:january|february|march|april|may|june|july|august|september|october|november|december)(?:
      (?:the )?\d\d?(?:st|nd|rd|th)?)?(?:,? \d\d\d\d)?|\d\d?(?:st|nd|rd|th)(?= at |\s*$)|\d\d\d\d-\d\d-\d\d|\d\d?/\d\d?(?:/\d+)?)
    name: (?:called|named) .+
    colour: >-
      (?:(?:light|dark|bright|pale) )?(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|silver|gold|beige|turquoise)
    number: >-
      [$€£]?\d+(?:[.,]\d+)*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand
    # A subject that begins so can have a name for its value.
    definite: the|my|our
    # These say no more than "is".
    filler: instead|after all|(?:has |have )?(?:moved|postponed|rescheduled|changed)|takes place

# The card and the panel.
ui:
  just_now: just now
  loading: Loading
  close: Close
  code: Code
  sends: "{attempts, plural, one {# send} other {# sends}}"
  no_reading: No reading yet
  believed: not confirmed
  unconfirmed: New, and not confirmed
  no_driver: No driver
  low: "{supply} is low"
  no_commands: No commands yet. Each one will appear here, with what really came of it.
  no_own_commands: You have given no commands yet.
  mended: repeated by the hub
  put_right: Put right
  paused: Attest Hub is paused. It does not watch or mend, and warns only of important devices.
  no_approvals: Nothing waits for a decision.
  away: Attest Hub is not answering. What you see may be out of date. Trying again…
  never_reached: Attest Hub cannot be reached from this browser. Is it running? Trying again…
  connection_away: "No connection to {name}. Commands wait for it until they expire."
  storage: The ledger cannot be written, so no command is taken. Is the disk full?
  error:
    other: "That did not work: {detail}."
    unreachable: Attest Hub did not answer.
    unauthorized: Attest Hub does not accept this sign-in.
    forbidden: Your role does not allow that.
    not_found: That is no longer there. Someone may have been quicker.
    too_many_guesses: Too many wrong tries. Wait a moment.
    away: Home Assistant is away, so Attest Hub cannot tell who you are.
  outcome:
    requested: Received
    held: Needs approval
    waiting: Waiting
    admitted: Queued
    started: Sending
    completed: Checking
    verified: Verified
    failed: Failed
    uncertain: Uncertain
    sent: Sent
    already: No change
    superseded: Superseded
    refused: Refused
    expired: Expired
    cancelled: Withdrawn
  grade:
    controller: Controller
    device: Device
    witness: Witness
    person: Person
  grade_help:
    controller: Home Assistant or a bridge reports the state.
    device: The device itself reports the state.
    witness: A separate sensor saw it.
    person: Someone in the household says so.
  risk:
    routine: Routine
    guarded: Guarded
    external: External
    exposed: Open to Assist
    unknown: Unknown
  control:
    lock: Lock
    unlock: Unlock
    open_valve: Open
    close_valve: Close
    alarm_arm_away: Arm
    alarm_disarm: Disarm
    start: Start
    return_to_base: Dock
    press: Press
    print: Print…
    cancel_job: Cancel
    turn_on: Run
  approval:
    approve: Approve
    deny: Deny
    confirm: Confirm
    ignore: Ignore
    "yes": "Yes"
    "no": "No"
    left: "{left} left"
    waiting: Waiting for an adult to decide.
    always: "Always allow {name} to do this"
    always_shared:
      broker: Anyone who can publish to the broker can use this permission.
      others: Others act under this name too, and can use this permission.
    news: "Approval needed: {what}"
  goal:
    scheduled: "Starts in {left}"
    trying: "Trying, {left} left"
    running: "Ends in {left}"
    held: "Holding, {left} left"
    due: "Due in {left}"
    ending: Due, and not done yet
    on_time: Longest on-time
    then: "Then: {what}"
    cancel: Cancel
    leaves: "Cancelling a goal leaves its device as it is: what is on stays on."
    more: "Show more ({more})"
  why:
    title: Why?
    none: The hub knows of no command to this device.
    by_others: The last command was someone else's. Only an adult sees those.
    truncated: Older causes are left out.
    withdraw: Withdraw
    settle: The hub could not see what happened. Did you?
    did: It worked
    did_not: It did not

card:
  description: Approvals, and what really came of each command.
  approvals: Approvals
  devices: Devices
  goals: Open goals
  recent: Recent commands
  no_device: "{id} is unknown to the hub, or not yours to see."
  label:
    title: Title
    entities: Entities
    devices: "Hub device (such as mqtt:lamp)"
    recent: Recent commands
    goals: Show open goals
    approvals: Show approvals
  invalid:
    title: title must be text.
    entities: "entities must be a list of up to {devices} entity ids."
    devices: "devices must be a list of up to {devices} device ids."
    approvals: approvals must be true or false.
    goals: goals must be true or false.
    recent: "recent must be a whole number from 0 to {recent}."

panel:
  save: Save
  remove: Remove
  previous: Previous
  next: Next
  device: Device
  pick_one: Pick one from the list.
  no_match: Nothing matches.
  connection:
    the MQTT broker: MQTT broker
    the network: Network
  role:
    owner: Owner
    adult: Adult
    child: Child
    guest: Guest
    automation: Automation
    agent: Agent
    satellite: Satellite
  role_help:
    owner: Does everything, and sets policy
    adult: Commands and approves
    child: Gives routine commands, and may ask for others
    satellite: Gives routine commands and hears the states of exposed devices
    guest: Only looks, and not at locks or doors
  sign_in:
    title: Sign in
    home_assistant: Sign in with Home Assistant
    token: Token
    token_help: The hub printed an owner's token at its first start. An owner can make more.
    submit: Sign in
    out: "Sign out {name}"
  overview:
    title: Overview
    goals: Open goals
    wrong: Needs a look
    nothing_wrong: Nothing has gone wrong in the last 24 hours.
    recent: Recent commands
    connections: Connections
    connected: Connected
    away: "Away: {detail}"
    ledger: Ledger
    recording: Recording
    watching: Recording, and watching every call in Home Assistant
    nothing_own_wrong: None of your commands has gone wrong in the last 24 hours.
  devices:
    title: Devices
    search: Search by name, area or label
    show: Show
    filter:
      commanded: Those that take commands
      guarded: Guarded
      blind: Cannot be confirmed
      offline: Offline
      all: All, with sensors
    confirms: Confirmed by
    risk: Risk
    success: Success
    time: Answer time
    blind: Not confirmable
    blind_help: It only repeats what it is told, or its effect cannot be seen.
    success_of: "{total, plural, one {Its last command was {done, plural, =0 {not verified} other {verified}}} other {{done} of its last # commands {done, plural, one {was} other {were}} verified}}"
    answers_in: "It usually answers in {time}"
    range: "{from} to {to} of {total}"
    none: There are no devices that you may see. An owner can connect Home Assistant, or give you another role.
  approvals:
    title: Approvals
    waiting: Waiting for a decision
    new_devices: New devices
    all: All of them
  network:
    title: Network
    found_title: Found on the network
    found_help: Names and models are the devices' own word. A device gets commands once you confirm it, or if Home Assistant has it.
    none: Nothing has been found. Turn on discovery in the options, or add a device by its address.
    address: An address, such as 192.168.1.20 or ipp://192.168.1.20/ipp/print
    add: Add
    forget: Forget
    undo: Undo
    url: A URL to play
    play: Play
    standing: { new: New, confirmed: Confirmed, ignored: Ignored }
    offline: offline
    capability:
      { plays_audio: plays audio, plays_video: plays video, shows_images: shows images, prints: prints }
    services: "Services with no driver: {count}"
    ignored: "Ignored: {count}"
    merges_title: One device, several routes
    merges_help: Routes to one device share a queue and the higher risk, and the device itself is read. Merge those that Home Assistant's registry does not.
    by_registry: "Merged by Home Assistant's registry: {count}"
    same_as: "The same as {name}"
    route: This device
    into: is the same as
    merge: Merge
    echoes_title: Zigbee2MQTT's echo
    echoes_help: Zigbee2MQTT shows a command as done before the device reports. Without that echo, the hub has the device's own word, but one that never reports will look stale in Home Assistant.
    echoes: Echoes, so the hub asks it after each command
    only_echoes: Echoes, and cannot be asked
    reports: Reports for itself
    echo_off: Turn echo off
    echo_on: Turn echo on
  tools:
    title: "Tools"
    none: "There are none yet. A tool is a small driver that the local model or an agent writes for a device that has none."
    by: "Written by {name}. Last checked: {time}"
    source: "Source"
    external: "It reaches outside the home, so every command needs an approval."
    nothing_else: "It can reach nothing else, and makes {calls} {calls, plural, one {call} other {calls}} a minute at most."
    last_error: "The last error, in the words of the tool or its device"
    shows: "It shows: {state}"
    no_reading: "It has no reading."
    shows_help: "Look at the device itself before you answer."
    read: "Read again"
    right: "That is right"
    wrong: "That is wrong"
    credential: "{header} for {url}"
    grant: "Grant"
    grant_help: "Read the source first. Once granted, it can make these calls whenever it runs, even when it is only asked to read."
    revoke: "Revoke"
    allow_repairs: "Allow more repairs"
    describe_title: "Describe a device"
    describe_help: "The local model writes a driver from your words. Nothing runs until you grant it. Leave passwords out."
    name: "Its name"
    description: "Its address, how it is read, what it answers, and how it is switched"
    write: "Write a driver"
    authoring:
      writing: "The model is writing. This can take minutes."
      proposed: "The driver passed its check at try {attempts}."
      failed: "No driver came of it: {problem}"
    status:
      faulty: "It did not pass its check."
      proposed: "It waits for an owner's grant, and does not run."
      probation: "On probation: {done} of {total} runs {done, plural, one {is} other {are}} confirmed. Its readings are only believed."
      confirmed: "Confirmed: its readings count as a controller's."
    need:
      http: "Send {methods} to {url} and the paths below it"
      fixed: "Read exactly {url}"
      socket: "Send anything over {type} to {host}, port {port}"
      inside: "In the home."
      outside: "Outside the home."
      credential: "The hub adds your credential as {header}."
    stopped:
      time: "It was stopped for running too long."
      memory: "It was stopped for using too much memory."
      budget: "It was stopped for making too many calls."
      not_granted: "It was stopped from reaching something that is not granted."
      redirect: "It was stopped from following a redirect."
      credential: "It was stopped from returning a credential."
      too_large: "It was stopped for sending or getting too much."
      busy: "It did not run, since too many runs were under way."
  beliefs:
    title: Beliefs
    house_title: The house
    house_help: Where several sources speak of one thing. A belief is never a reading, and moves nothing.
    no_house: Nothing has several sources yet. People's trackers, a garage with a contact, witnesses and your own questions appear here.
    told_title: What the hub was told
    told_help: "Try “I was told the boiler is leaking”, or “remember that the spare key is in the shed”. What you tell it is yours alone, unless you begin with “remember for everyone”."
    no_told: It has been told nothing that you may read.
    statement: A statement
    tell: Tell
    nothing_asserted: That asserts nothing. Questions, wishes and hypotheticals do not.
    search: Search
    forget: Forget
    status:
      {
        unknown: Unknown,
        contested: Contested,
        rejected: Rejected,
        tentative: Tentative,
        likely: Likely,
        accepted: Accepted,
      }
    value:
      { "yes": "Yes", "no": "No", home: At home, not_home: Away, already: so already, not_yet: not so yet }
    score: "Score {score}, uncalibrated."
    estimate: "Of {resolved} {resolved, plural, one {prediction} other {predictions}} with a score from {from} to {to}, {percent}% came true."
    no_estimate: "There is no calibrated estimate: {resolved} of the {needs} predictions that it takes with a score from {from} to {to} {resolved, plural, one {has} other {have}} been resolved."
    truth: "Known by the word of {who}, {ago}."
    says: "{value}, {ago}"
    silent: Says nothing
    repeats: only repeats the others
    stance: { asserts: "{who} said so", denies: "{who} denied it", doubts: "{who} doubted it" }
    hedge: { certain: certainly, probable: probably, possible: perhaps }
    reported: "heard from {by}"
    hearsay: hearsay
    cause: "because {cause}"
    memory:
      {
        own: your own,
        household: the household's,
        adults: the adults',
        retained: retained,
        working: kept for a week,
      }
    untrusted: "Untrusted: {sources}"
    really: "It is really:"
    questions_title: Your questions
    questions_help: Ask one thing of several sources, such as “Anyone home”. It becomes a sensor in Home Assistant that says yes, no or unknown, and a voice can ask it in those words.
    name: The question
    combine_label: How its sources count
    combine: { weigh: Weigh them against each other, any: Yes if any says yes, all: Yes if all say yes }
    source: A source
    means_yes: The state that means yes
    add_source: Add source
    when: { is: "{name} is {value}", above: "{name} is above {value}", below: "{name} is below {value}" }
    framework_title: Framework
    framework_help: How the arbiter judges sources that disagree. The default suits most houses.
    default: "Default ({name})"
    problem: "{file} was not loaded: {message}"
  verdict:
    title: The arbiter's verdict
    by: "Judged by {name} {version}, {time}"
    weight: "weight {weight}"
    repeated_by: "repeated by {names}"
    denies: "not {value}"
    states: States visited
    rejected: "{value} was ruled out: {reason}."
    held: "Verdict: {value}"
    none: "No verdict: {reason}."
    reason:
      outweighed: more speaks for another
      denied: it was denied
      contradicts_fact: it does not fit what was read
      contradicts_reading: a current reading says otherwise
      stale: too old
      superseded: something newer took its place
      synthesized: it was generated
      unsure: it was said with no conviction
      unproven_source: its source is unproven
      erratic_source: its source is often wrong
      contrary_source: its source is mostly wrong
      no_evidence: there is no live evidence
      counterbalanced: the sides weigh about the same
      unreliable_source: its only source has been wrong too often
      all_ruled_out: every value was ruled out
      frameworks_disagree: the frameworks disagree
      not_resolved: the machine did not decide
      plugin_failed: a plug-in failed
      step_limit: the machine ran out of steps
  agents:
    title: Agents
    help: An agent connects to /mcp with a token of its own, and can approve nothing. Make one under People, with the role Agent.
    none: No agent has a token.
    no_devices: No devices
    all_devices: All devices but cameras and whereabouts
    budget: "{count} {count, plural, one {command} other {commands}} a minute"
    person: A model has used this person's token.
    limits: Devices and budget
    rate: Commands a minute
    save: Save
    tainted: "It has read outsiders' text from {sources}, so its commands wait for a person."
    clear: Clear
    clear_sure: "Has {name} started afresh, with that text out of its conversation and its memory?"
  tasks:
    title: Tasks
    help: An agent takes a task on and reports. The hub then reads the devices itself. Commanding one of them yourself ends the task.
    none: There are no tasks.
    what: What is to be done
    wanted: "Wanted state, such as on"
    set: Set the task
    cancel: Cancel
    details: Terms and findings
    allowed: It may command
    untrusted: It rests on outsiders' text from
    says_done: The worker says that it is done
    gave_up: The worker gave up
    set_by: "set by {name}"
    cost: "{spent} of {budget} spent, {failures} failed"
    due: "due {time}"
    when:
      {
        is: "{name} must be {value}",
        above: "{name} must be above {value}",
        below: "{name} must be below {value}",
      }
    found:
      {
        "true": The hub saw that it is,
        "false": The hub saw that it is not,
        unseen: The hub could not see,
        pending: Not checked,
      }
    state:
      open: Waiting for an agent
      accepted: "{worker} is working on it"
      verified: Verified
      failed: Failed
      uncertain: Uncertain
      expired: Expired
      cancelled: "Cancelled by {name}"
      overridden: "Overridden by {name}"
  history:
    title: History
    outcome: Outcome
    any_outcome: Any outcome
    requester: Asked by
    anyone: Anyone
    until: Until
    gap: "Not watching from {from} to {to}."
    gap_open: "Not watching since {from}."
    gap_why:
      stopped: The hub was not running.
      away: Home Assistant was away.
      paused: The hub was paused.
      storage: The disk could not be written, so some calls were not kept.
      too_large: A call went to a group of more than 1,000 devices.
    newer: Newer
    older: Older
    imported: Imported
    imported_note: This is another ledger's word. This hub saw none of it.
  transfer:
    title: Export
    help: The spreadsheet holds every receipt that the filters above pick.
    help_owner: An export holds all history and the beliefs that you may read. It carries no people, tokens or policy.
    csv: Download CSV
    export: Export all
    import: Import…
    busy: This can take a few minutes…
    exported: "Exported. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    added: "Added. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    known: "Known already. Entries: {entries}, receipts: {receipts}, beliefs: {beliefs}."
    left_out_title: Left out
    not_exported: Left out by the export
    left_out:
      people: People and programs, with their roles
      tokens: Tokens
      grants: Grants
      tools: Granted tools, with their credentials
      rules: Other rules and settings
      authority_entries: Entries on policy, tools and the ledger's upkeep
      replay_entries: Entries that serve only a replay
      damaged_entries: Entries that are lost or cannot be read
      damaged_parts: Stretches of receipts, watched calls or beliefs that cannot be read
      dropped_entries: Entries that the size cap has dropped
      redacted_words: The words of redacted entries
      unfinished_receipts: Receipts that have not ended
      watched_calls: Watched calls that needed no attention
      others_transcripts: What others said to the hub
      others_memory: What others keep in their own memory
      superseded_beliefs: Statements that newer ones replaced
      verdicts: The arbiter's verdicts, and corrections
      reliability: Records of how reliable a source is
      transcripts: The words of transcripts
      too_old: What is older than all that the size cap has kept
      altered_receipts: Receipts that differ from their entries
      lapsed_beliefs: Working memory that is over a week old
      codes: Statements that hold a code
      causes: Causes that statements gave
      taken_ids: Statements whose id is in use
      no_room: Statements that memory has no room for
  health:
    title: Health
    hush: Hush…
    mode:
      snoozed: Snooze for a day
      muted: Mute
      unpowered: Normally unpowered
    settings: Settings
    settings_help: Mending, witnesses, hushed devices, the pause, and removing the hub from Home Assistant.
  alerts:
    title: Alerts
    help: Try again what was missed, or say that you have dealt with it. Owners choose the important devices here.
    open_title: Open incidents
    open_help: An incident ends when the device is as it was asked to be, or someone has dealt with it.
    none: There is no incident.
    important: Important
    retry_sure: "Send this again? {asked}"
    devices_title: Important devices
    devices_help: Their failures go to the adults' phones at once. Locks, doors, valves and alarms are important unless you say otherwise.
    add: Mark as important
    suggestions_title: Suggestions
    suggestions_help: It could cost something if one of these missed a command.
    decline: Not important
    reason:
      water: It seems to control water.
      freezer: It seems to be a freezer or a fridge.
      pump: It seems to be a pump.
      heater: It seems to heat.
      siren: It seems to be a siren.
  watching:
    title: Watching
    pause_title: Pause
    pause_help: While it is paused, the hub does not watch, mend or warn. Commands sent to it still work, and are still guarded.
    paused: Pause the hub
    mending_title: Mending
    mending_help: When a device misses a call from Home Assistant, the hub repeats it if that is harmless, unless someone has been at the device.
    areas: Areas
    labels: Labels
    devices: Devices
    add: Mend this too
    all: Mend the whole house
    except: "Never mend these:"
    excepted: Device to leave out
    add_exception: Leave this out
    longest_on_title: Longest on-time
    longest_on_help: The hub switches the device off, or closes it, once it has been on for this long, whoever switched it on.
    limited: Device to limit
    minutes: Minutes
    limit: Set limit
    off_after: "At most {time}"
    witnesses_title: Witnesses
    witnesses_help: A witness is a separate sensor, such as a plug's power or a door's contact. Its word outranks the device's.
    sensor: Sensor
    state: It is
    test: when the sensor is
    above: above
    below: below
    value: Value
    lag: Seconds to follow
    tie: Make it a witness
    suggested: Seen to move together. Only you can say whether one really shows the other.
    together: "They moved together {together} of {of} times."
    rule:
      is: "It is {state} when {sensor} is {value}."
      above: "It is {state} when {sensor} is above {value}."
      below: "It is {state} when {sensor} is below {value}."
    hushes_title: Hushed devices
    hushes_help: Their commands still get receipts, but raise no incident. Hush a device on the Health page.
    no_hushes: No device is hushed.
    until: "Snoozed until {time}"
    removal_title: Remove from Home Assistant
    removal_help: Takes out the card, the script, the blueprints, and the hub's entities and notifications. Do this before uninstalling.
    remove: Remove it all
    remove_sure: Dashboards that show the card, and automations that use the script, will stop working. Go on?
    removed: It has been removed, and stays out until you install it again.
    left: "It is not all removed yet, and the hub keeps trying. Still there: {left}"
    lacking: "It is not all installed yet, and the hub keeps trying. Still to do: {left}"
    install: Install it again
  voice:
    title: Voice
    talk_title: Say something
    talk_help: "Try “turn off the kitchen lights”, “is everything locked” or “what failed today”. Guarded commands still need approval."
    sentence: A command or a question
    here: Where you are
    nowhere: No room
    send: Send
    by:
      parser: Understood by Home Assistant's parser
      resolver: Understood by the hub
      planner: Understood by the model
      memory: Handled by the hub's memory
      reader: Answered by the model
      home_assistant: Handled by Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, one {token} other {tokens}}"
    usage_unknown: "{seconds} s, tokens not known"
    untrusted: Rests on text from outside the household
    opened_title: Opened to voice
    opened_help: A voice reaches what is exposed to Assist, and these. Open a lock here, and Home Assistant's own agent never sees it.
    reachable: "Within reach now: {count}."
    open: Open to voice
    names_title: Names
    names_help: Devices name themselves, and a name could try to instruct a model. So a model sees only the names that you confirm. All names work without that.
    no_names: Every name within reach of a voice has been typed or confirmed.
    confirm: "Confirm {count} of {total}"
    quiet_title: Quiet hours
    quiet_help: If a command fails after the reply, the satellite says so. In these hours, the phones do instead.
    quiet: Keep quiet
    from: from
    to: to
    intents_title: Custom intents
    intents_help: Home Assistant handles these by itself, without the gate. List only those that move no device.
    intent: An intent's name
    add: Add
    model_title: Model
    model_help: Optional. It plans what the hub does not understand by itself, and answers from calendars and lists.
    host_none: There is no Ollama host. Set its URL in the options to use one.
    host_asleep: The Ollama host is asleep. All else works without it.
    no_model: No model
    tier:
      none: Pick the host's memory below, and pull the model that suits it.
      text: Text
      embeddings: Text, and embeddings for finding devices
      vision: Text and vision
    memory: The host's memory
    for_memory: "{memory} GB of memory: {model}"
    for_search: "For finding devices: {model}"
    pull:
      start: Pull
      running: "Pulling {model}: {completed} of {total} GB"
      done: "{model} is ready."
      failed: "{model} could not be pulled: {detail}"
  people:
    title: People
    help: People come from Home Assistant. Its administrators start as owners, and everyone else as a guest.
    none: Nobody yet. Connect Home Assistant, or make a token with a person's role.
    role: Role
    role_of: "Role of {name}"
    phones: Phones
    phones_help: Owners and adults get each approval as a notification in the Home Assistant app, and can decide right there.
    no_phone: Has not signed in to the Home Assistant app on a phone.
    no_phones: This needs Home Assistant, and its app on a phone.
    tokens: Tokens
    tokens_help: A token lets a program, or a person without Home Assistant, use the hub under a name of its own.
    token_name: Name
    token_devices: Only these device ids
    unlimited: All devices of the role
    limited: Limited to a list of devices
    create: Make token
    made: Copy it now. It is shown only this once.
    revoke: Revoke
    revoke_sure: "Revoke the token of {name}? Whatever uses it stops working."
  policy:
    title: Policy
    grants: Always allowed
    grants_help: These guarded commands run without asking. Add one by choosing "Always allow" on a request.
    no_grants: Every guarded command is asked about.
    risks: Risk classes
    risks_help: Say what a device really is, such as the switch that opens a gate.
    no_risks: Every device has the risk of its kind.
    command: Command
    every_command: Every command
    around: Ways around the hub
    around_help: The hub guards only what is sent through it. These guarded devices can also be reached without it.
    no_ways: There is no guarded device.
    way:
      home_assistant: Any user or automation in Home Assistant can command it.
      assist: It is exposed to Assist, so a voice can too.
      broker: Anyone who can publish to its MQTT topic can command it.
    changes: Changes
    changes_help: Each is recorded in the ledger, with who made it.
    no_changes: Nothing has been changed yet.
  ledger:
    title: Ledger
    head: Head
    head_help: Keep it somewhere else. With it, ledger verify also catches a file that was cut short or swapped.
    epoch: "Epoch {epoch}"
    restored: A backup was restored
    restored_help: It may have brought back grants and tokens that you had revoked. Tick the grants that still hold, and check the people and their tokens.
    restored_short: Standing grants allow nothing until you confirm them.
    review: Review
    acknowledge: Acknowledge
    waiting: Waits to be confirmed
    confirm: Confirm
    redact: Redact
    redact_title: Redact words
    redact_help: Every command and sentence that has this text loses its words, for good. What happened, and when, stays. Backups and exports are not changed.
    text: Text to redact
    sure: "Entries that lose their words: {entries}. Receipts: {receipts}. This cannot be undone."
    sure_text: "Entries that lose their words: {entries}. Receipts: {receipts}. The text also leaves the household's memory and your own. This cannot be undone."
    done: "Redacted. Entries: {entries}. Receipts: {receipts}."
    in_household: The household still has this text, perhaps as a name. Remove it there, and redact again.
  change:
    requesters: { put: "{about} is set as: {role}", drop: "{about} was removed" }
    tokens: { put: "{about} got a token", drop: "A token of {about} was revoked" }
    grants: { put: "{requester} may always: {about}", drop: "{requester} must ask again: {about}" }
    risks: { put: "{about} is classed as: {risk}", drop: "{about} has the risk of its kind again" }
    confirmations: { put: "{about} was confirmed or ignored", drop: "{about} is new again" }
    merges: { put: "{about} was merged into another device", drop: "{about} is a device of its own again" }
    witnesses: { put: "{about} got a witness", drop: "{about} lost its witness" }
    taints: { put: "{about} read outsiders' text", drop: "{about} was cleared" }
    tools: { put: "{about} was granted, or its probation moved", drop: "{about} lost its grant" }
    hushes: { put: "{about} was hushed", drop: "{about} is no longer hushed" }
    settings:
      {
        paused: The pause was switched,
        mending: Mending was changed,
        installed: The parts in Home Assistant were removed or installed,
        setup: The first run was finished,
        epoch: A backup was restored or that was acknowledged,
        test: A test approval was answered,
        questions: A question was defined or removed,
        framework: The arbiter's framework was chosen,
        voice_opened: What is opened to voice was changed,
        voice_names: Names were confirmed,
        voice_intents: The intents that Home Assistant handles were changed,
        trust: What a device's state is worth was declared or taken back,
        voice_quiet_hours: The quiet hours were changed,
      }
  review:
    title: Review
    help: Routine commands just run. Guarded ones wait for an adult, so choose that for whatever can open the house.
    none: There is nothing to review.
    unknown: Guarded only because the hub does not know what they do
    suspects: Routine, but they may work a door, so no command to them is repeated
    beside: "Part of the same device as {name}"
    named: Its name suggests a door
    rest_routine: The rest are routine
  setup:
    title: First run
    invite: Welcome to Attest Hub
    invite_help: Five short steps say who may approve, on which phone, what needs approval, and which names are right.
    start: Set up
    again: Open the first-run page again
    roles: Roles
    test: Try an approval
    test_help: It goes wherever a real request would, and moves nothing.
    send_test: Send a test approval
    answered_here: "{name} answered on a screen, {time}."
    answered_phone: "{name} answered on their phone, {time}."
    finish: Done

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
        description: How long the model may take to answer. Left out, it is 20.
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
