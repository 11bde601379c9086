# The card and the panel.
ui:
  just_now: just now
  loading: Loading
  close: Close
  cancel: Cancel
  more: "Show more ({more})"
  code: Code
  sends: "{attempts, plural, one {# try} other {# tries}}"
  no_reading: No reading yet
  believed: not confirmed
  unconfirmed: New, and not confirmed
  no_driver: No driver
  low: "{supply} is low"
  no_commands: No commands yet. Each one will appear here, with what really came of it.
  no_own_commands: You have given no commands yet.
  mended: repeated by the hub
  put_right: Put right
  paused: Attest Hub is paused. It does not watch or retry, and warns only of important devices.
  no_approvals: Nothing waits for a decision.
  away: Attest Hub is not answering. What you see may be out of date. Trying again…
  never_reached: Attest Hub cannot be reached from this browser. Is it running? Trying again…
  connection_away: "No connection to {name}. Commands wait for it until they expire."
  storage: The ledger cannot be written, so no command is taken. Is the disk full?
  owner: Owner
  error:
    other: "That did not work: {detail}."
    unreachable: Attest Hub did not answer.
    unauthorized: Attest Hub does not accept this sign-in.
    forbidden: Your role does not allow that.
    not_found: That is no longer there. Someone may have been quicker.
    too_many_guesses: Too many wrong tries. Wait a moment.
    invalid: Something that was entered does not fit. Check it, and try again.
    too_big: Something that was entered is too long or too large.
    too_small: Something that was entered is missing or too small.
    unknown_device: The hub does not know that device.
    too_large: That is too large.
    internal: Something went wrong in the hub. Its log says more.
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
    superseded: Replaced
    refused: Refused
    expired: Expired
    cancelled: Withdrawn
  grade:
    controller: Home Assistant says so
    z2m: Zigbee2MQTT says so
    tool: Its driver says so
    device: The device says so
    witness: A sensor saw it
    person: A person saw it
  tap:
    sure: "{what}?"
    guarded: This can open the house, or is marked as risky. Nobody else will be asked.
    unknown: The hub cannot tell what this sets off. Nobody else will be asked.
    external: This reaches beyond the house, and cannot be taken back.
    asks: An adult has to agree first.
    ask: Ask
    # One line on a phone, by outcome and reason.
    waiting: { offline: Waits for the device }
    failed:
      { offline: "Failed: it was offline", fault: "Failed: it has a fault", stalled: "Failed: it got stuck" }
    uncertain: { echo: "Sent, not confirmed", unobservable: "Sent, not confirmed" }
    refused: { denied: Denied by an adult }
    expired: { not_decided: Nobody approved in time, away: "Expired: no connection" }
  risk:
    routine: Routine
    guarded: Guarded
    external: External
    exposed: Open to Assist
    unknown: Unknown effect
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
    over: This no longer waits.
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
    leaves: "Cancelling leaves the device as it is: what is on stays on."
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
  name: { card: Attest Hub, tile: Attest Hub tile, badge: Attest Hub }
  description:
    card: Approvals, and what really came of each command.
    tile: One device, and what really came of a tap.
    badge: Whether all is well, or something needs you.
  badge:
    loading: Attest Hub
    away: Hub not answering
    approvals: "{count} to approve"
    troubles: "{count, plural, one {# needs} other {# need}} a look"
    stopped: Hub takes no commands
    disconnected: Connection lost
    paused: Hub paused
    well: All is well
    running: Hub running
    nothing: Nothing needs you.
  approvals: Approvals
  devices: Devices
  goals: Scheduled
  troubles: Still needs a look
  recent: Recent commands
  no_device: "The hub does not know {name}. Edit the card, and choose another."
  hidden_device: "You may not see {name}. Ask an owner of Attest Hub for it."
  guest: "As a guest you can only look, and not at everything. For more, ask an owner to change the role of {name} in Attest Hub, under Settings and then People."
  choose_device: Edit the card, and choose a device.
  label:
    title: Title
    name: Name
    entity: Entity
    device: Or one of the hub's own devices
    entities: Entities
    devices: The hub's own devices
    recent: Recent commands
    goals: Show what is scheduled
    approvals: Show approvals
  invalid:
    title: title must be text.
    name: name must be text.
    entity: entity must be one entity id.
    device: device must be one device id.
    entities: "entities must be a list of up to {devices} entity ids."
    devices: "devices must be a list of up to {devices} device ids."
    approvals: approvals must be true or false.
    goals: goals must be true or false.
    recent: "recent must be a whole number from 0 to {recent}."
