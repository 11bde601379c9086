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
  more_attempts: "It went on like that up to attempt {attempt}."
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
  fault: "that came of a command that {who} gave {ago}"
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
