panel:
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
  approvals:
    title: Approvals
    waiting: Waiting for a decision
    new_devices: New devices
    all: All of them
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
