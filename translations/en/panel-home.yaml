panel:
  home:
    state:
      well: All is well
      needs: "{count, plural, one {One thing needs you} other {# things need you}}"
      unwell: The hub has a problem
      paused: The hub is paused
      own: None of your commands needs a look
      empty: No devices yet
    watching: "The hub watches {count, plural, one {one device} other {# devices}}."
    knows: "The hub knows {count, plural, one {one device} other {# devices}}."
    connect: Devices appear when the hub is connected to Home Assistant, Zigbee2MQTT or MQTT.
    connections: Check the connections
    approvals: Waiting for approval
    failures: Needs a look
    important: Important
    dealt_with: Dealt with
    retry_sure: Send this again?
    look: Review
    restored: A backup was restored
    restored_help: What was always allowed needs approval again until you have checked it.
    drivers: "{count, plural, one {A driver waits} other {# drivers wait}} for you"
    drivers_help: A new driver does nothing until you allow it.
    found: "{count, plural, one {A new device was} other {# new devices were}} found"
    found_help: Confirm what is yours, and ignore the rest.
    advice: Worth improving
    scheduled: Scheduled
    runs: Latest automations
    week: The last 7 days
    week_no_commands: There have been no commands.
    week_no_misses: "{commands, plural, one {There was one command, and it did not miss} other {There were # commands, and none missed}}."
    week_misses: "{misses, plural, other {#}} of {commands, plural, one {# command} other {# commands}} missed. The hub put {count, plural, =0 {none} other {#}} right."
    day: "{misses} missed, {count} put right"
    left: Not put right
  report:
    title: Health report
    do:
      device: Open device
      edit: Edit automation
      runs: Show its runs
      expose: Open Home Assistant
      auto_retry: Switch on auto-retry
      unpowered: It is often off at the wall
      mute: Mute
      witness: Add a sensor
      applied: Saved. Open device
  setup:
    title: Set up
    invite: Welcome to Attest Hub
    invite_help: Three short steps show what the hub can do for this house.
    start: Set up
    step:
      people: People
      approval: Approval
      house: Your house
    back: Back
    next: Next
    finish: Done
    roles: Who lives here?
    roles_help: Owners and adults approve risky commands, such as unlocking a door.
    phones: Which phones should be asked?
    phones_help: They get requests for approval, and hear when an important device fails.
    test: Try an approval
    test_help: It goes wherever a real request would, and moves nothing.
    send_test: Send a test
    answered_here: "{name} answered on a screen, {time}."
    answered_phone: "{name} answered on their phone, {time}."
    review: What needs approval?
    review_help: Unlocking, disarming and moving a door or gate always wait for an adult. So does whatever the hub does not know.
    no_review: The hub knows what all your devices do, so there is nothing to decide.
    names: Are these names yours?
    names_help: The language model is told only the names that a person has confirmed.
    confirmable: "{count, plural, other {#}} of {total, plural, one {# device} other {# devices}} can be confirmed"
    blind: "{count, plural, one {This one never reports what it did} other {These # never report what they did}}, so the hub cannot say “done” without a sensor."
    important: These look important
    important_help: If a ticked one misses a command, the adults' phones hear of it at once.
    none_important: The hub has found no lock, valve, heater or pump.
