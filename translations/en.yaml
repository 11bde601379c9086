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
    settled: "{detail} says that {name} did it."
  failed:
    other: "{name} did not do it: it is {shown}. {detail}"
    offline: "{name} did not get the command: it is offline."
    rejected: "The command to {name} was turned down: {detail}"
    fault: "{name} reports a fault: it is {shown}."
    stalled: "{name} set off but did not get there: it is {shown}."
    witness: "{name} did not do it. By {detail}, it is {shown}."
    reverted: "{name} did not stay that way: it is {shown}."
    settled: "{detail} says that {name} did not do it."
    list: "{name} does not show the change. {detail}"
  uncertain:
    other: "{name} did not answer, so the hub cannot say whether it worked. {detail}"
    echo: "{name} only repeats what it is told, so the hub cannot say whether it worked."
    unobservable: "The command went to {name}. Its effect cannot be seen."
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
  confirmation:
    what: "Confirm {device}"
    why: "A device that announces itself is only listed. It gets commands once someone confirms that it belongs here."
  test:
    what: "Test approval"
    why: "{name} is checking that approvals arrive. Nothing will move."

incident:
  opened:
    one: { title: "{names} is not doing what it is told", message: "{message}" }
    many:
      {
        title: "{count} devices behind one gateway are failing",
        message: "{names}. Check what connects them.",
      }
  recovered:
    one: { title: "{names} works again", message: "Attest Hub has seen {names} answer." }
    many:
      { title: "The gateway works again", message: "Attest Hub has seen all of its failing devices answer." }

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
    remedy: Check their power and their connection. Each is cleared when it is seen to work.
    offline: "Offline when it was needed, since {since}."
    failing: "Not doing what it is told, since {since}."
  unreliable:
    title: Least reliable
    remedy: Move a router or repeater nearer, or switch on mending. Mark what is off at the wall as normally unpowered.
    missed: "{failed} of its last {of} commands failed."
    offline: "{failed} of its last {of} commands failed. The last time, it was offline."
  echoing:
    title: These only echo
    remedy: They repeat a command whatever happened. Give them a way to report, or tie a sensor to each as its witness.
  silent:
    title: Silent sensors
    remedy: Check their batteries and their range. Mute one that is meant to be quiet.
    certain: "It used to repeat itself, and has said nothing since {since}."
    unsure: "Unchanged since {since}. Whether it is silent or only has nothing new cannot be told."

phone:
  title: Approval needed
  channel: Approvals
  approve: Approve
  deny: Deny

trace:
  boot: "The hub started."
  policy: "{who} set the policy that allows it."
  request: "{who} asked: {what}."
  watched: "{who} called: {what}. The hub only watched."
  watched_through: "{who} called, through {through}: {what}. The hub only watched."
  mends: "The hub repeated the call of {who}: {what}."
  held: "It was held for approval. {why}"
  approve: "{who} approved it."
  deny: "{who} denied it."
  approve_by_phone: "{who} approved it on their phone."
  deny_by_phone: "{who} denied it on their phone."
  testimony: "{who} said what became of it."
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
  alarm_arm_away: "Arm {name}"
  press: "Press {name}"
  set_temperature: "Set {name}"
  set_value: "Set {name}"
  select_option: "Set {name}"
  media_play: "Play on {name}"
  media_pause: "Pause {name}"
  media_play_pause: "Play or pause {name}"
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

# The card and the panel.
ui:
  just_now: just now
  loading: Loading
  close: Close
  code: Code
  sends: "{attempts} sends"
  no_reading: No reading yet
  believed: not confirmed
  unconfirmed: New, and not confirmed
  no_commands: No commands yet. Each one will appear here, with what really came of it.
  no_own_commands: You have given no commands yet.
  mended: repeated by the hub
  paused: Attest Hub is paused. It does not watch, mend or warn.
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
    admitted: Queued
    started: Sending
    completed: Checking
    verified: Verified
    failed: Failed
    uncertain: Uncertain
    sent: Sent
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
    turn_on: Run
  approval:
    approve: Approve
    deny: Deny
    confirm: Confirm
    ignore: Ignore
    left: "{left} left"
    waiting: Waiting for an adult to decide.
    always: "Always allow {name} to do this"
    always_shared: Anyone who can publish to the broker can use this permission.
    news: "Approval needed: {what}"
  why:
    title: Why?
    none: The hub knows of no command to this device.
    by_others: The last command was someone else's. Only an adult sees those.
    elsewhere: "Changed elsewhere, {time}: no call was behind it. A wall switch, a remote or the device itself did that."
    unwatched: It changed while the hub was not watching.
    truncated: Older causes are left out.
    withdraw: Withdraw
    settle: The hub could not see what happened. Did you?
    did: It worked
    did_not: It did not

card:
  description: Approvals, and what really came of each command.
  approvals: Approvals
  devices: Devices
  recent: Recent commands
  no_device: "{id} is unknown to the hub, or not yours to see."
  label:
    title: Title
    entities: Entities
    devices: "Hub device (such as mqtt:lamp)"
    recent: Recent commands
    approvals: Show approvals
  invalid:
    title: title must be text.
    entities: "entities must be a list of up to {devices} entity ids."
    devices: "devices must be a list of up to {devices} device ids."
    approvals: approvals must be true or false.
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
  role:
    owner: Owner
    adult: Adult
    child: Child
    guest: Guest
    automation: Automation
    agent: Agent
  role_help:
    owner: Does everything, and sets policy
    adult: Commands and approves
    child: Gives routine commands, and may ask for others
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
    success_of: "{done} of its last {total} commands were verified"
    answers_in: "It usually answers in {time}"
    range: "{from} to {to} of {total}"
    none: There are no devices that you may see. An owner can connect Home Assistant, or give you another role.
  approvals:
    title: Approvals
    waiting: Waiting for a decision
    new_devices: New devices
    all: All of them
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
    newer: Newer
    older: Older
  health:
    title: Health
    hush: Hush…
    mode:
      snoozed: Snooze for a day
      muted: Mute
      unpowered: Normally unpowered
    settings: Settings
    settings_help: Mending, witnesses, hushed devices, the pause, and removing the hub from Home Assistant.
  watching:
    title: Watching
    pause_title: Pause
    pause_help: While it is paused, the hub does not watch, mend or warn. Commands sent to it still work, and are still guarded.
    paused: Pause the hub
    mending_title: Mending
    mending_help: When a routine call from Home Assistant fails, the hub repeats it for a few seconds, unless someone has been at the device.
    areas: Areas
    labels: Labels
    devices: Devices
    add: Mend this too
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
    left: "Removed, except for: {left}"
    install: Install it again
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
    token_devices: Only these device ids (optional)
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
  change:
    requesters: { put: "{about} is set as: {role}", drop: "{about} was removed" }
    tokens: { put: "{about} got a token", drop: "A token of {about} was revoked" }
    grants: { put: "{requester} may always: {about}", drop: "{requester} must ask again: {about}" }
    risks: { put: "{about} is classed as: {risk}", drop: "{about} has the risk of its kind again" }
    confirmations: { put: "{about} was confirmed or ignored", drop: "{about} is new again" }
    witnesses: { put: "{about} got a witness", drop: "{about} lost its witness" }
    hushes: { put: "{about} was hushed", drop: "{about} is no longer hushed" }
    settings:
      {
        paused: The pause was switched,
        mending: Mending was changed,
        installed: The parts in Home Assistant were removed or installed,
        setup: The first run was finished,
        test: A test approval was answered,
      }
  review:
    title: Review
    help: Routine commands just run. Guarded ones wait for an adult, so choose that for whatever can open the house.
    none: There is nothing to review.
    unknown: Guarded only because the hub does not know what they do
    suspects: Routine, but they may work a door
    beside: "Part of the same device as {name}"
    named: Its name suggests a door
    rest_routine: The rest are routine
  setup:
    title: First run
    invite: Welcome to Attest Hub
    invite_help: Four short steps say who may approve, on which phone, and what needs approval.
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

network:
  8099/tcp: The HTTP API, for programs on other machines. The panel and the card do not need it.
