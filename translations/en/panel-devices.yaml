panel:
  picker:
    matches: Matches
    none: No device matches.
    more: "{more} more. Type to narrow it down."
    gone: "{id} (not found)"
    remove: "Remove {name}"
  devices:
    yours: In the house
    search: Search by name, area or label
    show: Show
    filter:
      commanded: Controllable
      troubled: Need a look
      offline: Offline
      guarded: Need approval
      blind: Cannot be confirmed
      all: All, with sensors
    area: Area
    any_area: All areas
    count: "{count, plural, one {# device} other {# devices}}"
    show_all: Show all devices
    confirms: How it is confirmed
    success: Success
    blind: Cannot be confirmed
    success_of: "{total, plural, one {Its last command was {done, plural, =0 {not verified} other {verified}}} other {{done} of its last # commands {done, plural, one {was} other {were}} verified}}"
    answers_in: "It usually answers in {time}"
    none: There are no devices that you may see. An owner can connect Home Assistant, or give you another role.
  # The page of one device.
  one:
    missing: "There is no device {id} that you may see."
    all_devices: All devices
    no_area: In no area
    why: Why is it so?
    findings: Needs a look
    goals: Scheduled
    commands: Commands
    all_commands: All its commands
    settings: Settings
    evidence: How a command is confirmed
    grade:
      none: The hub sends the command, but cannot see whether it worked.
      controller: That is usually right, but it is not the device's own word.
      device: The hub hears from the device after each command.
      witness: A separate sensor checks it. There is nothing better.
    better:
      witness: A sensor could check it
      witness_help: A plug's power or a door's contact shows what really happened.
      choose: Choose a sensor
      suggested: This sensor may be able to check it
      together: "They changed together {together} of {of} times."
      tie: Use it
      echo: It could report for itself
      echo_help: Zigbee2MQTT shows a command as done before the device has answered.
    last: { again: Try again, dismiss: Dealt with, settle: Did it work?, details: Details }
    finding:
      new: Nobody has confirmed it
      new_help: It gets commands once an adult says that it belongs here.
      offline: It is offline
      offline_help: Check its power and its connection.
      important: It may be important
      unknown: The hub does not know what it does
      unknown_help: So each command needs approval. Can it open the house, or do harm?
      do:
        review: Review
        unpowered: It is often off at the wall
        muted: Mute
        sensor: Show the sensor
        auto_retry: Switch on auto-retry
        important: Mark as important
        unimportant: Not important
        routine: It is harmless
        guarded: Keep asking
    important:
      title: Important
      help: A failure goes to the adults' phones at once.
    auto_retry:
      title: Auto-retry
      help: If it misses a call from Home Assistant, the hub sends it again where that is harmless.
      always: All its commands go through the hub, which repeats them where that is harmless.
      excepted: Off, because its area or label is left out.
    on_time:
      title: Longest on-time
      help: The hub switches it off, or closes it, once it has been on for this long, whoever switched it on.
      minutes: Minutes
      at_most: "At most {time}"
      none: No limit
    witness:
      title: Witness
      none: No sensor checks it
      help: A witness is a separate sensor, such as a plug's power or a door's contact. Its word outranks the device's.
      sensor: Sensor
      now: "The sensor is {value} now."
      state: The device is
      test: when the sensor is
      above: above
      below: below
      value: Value
      lag: Seconds that the sensor may take to follow
      unfit: That sensor cannot check this device. Choose one that measures for itself, and is not worked out from others.
      rule:
        is: "It is {state} when {sensor} is {value}."
        above: "It is {state} when {sensor} is above {value}."
        below: "It is {state} when {sensor} is below {value}."
    risk:
      title: Risk
      some: "Needs approval: {some}"
      custom: { name: Set for each command, help: An owner has classed some of its commands. }
      usual: { name: As usual for its kind, help: "Unlocking needs approval, and a lamp does not." }
      routine: { name: Routine, help: Its commands need no approval. }
      guarded: { name: Guarded, help: Its commands need an adult's approval. }
      external: { name: External, help: 'Its commands need approval every time, with no "always allow".' }
    mute:
      title: Mute
      until: "Muted until {time}"
      none: { name: Not muted, help: You are told when it fails. }
      snoozed: { name: For a day, help: You are told again tomorrow. }
      unpowered: { name: Often off at the wall, help: You are not told that it is offline. }
      muted: { name: Always, help: Its commands are still listed. }
    trust:
      title: Where its state comes from
      none: { name: Let the hub work it out, help: This is right for nearly all devices. }
      reported: { name: The device reports it, help: What it shows counts as proof. }
      acknowledged:
        { name: The device only acknowledges commands, help: The hub asks it afterwards if it can. }
      assumed: { name: It is only assumed, help: What it shows after a command proves nothing. }
  network:
    title: Found devices
    tab: "{count, plural, =0 {Found} other {Found (# new)}}"
    confirm_all: "Confirm all {count}"
    forget_sure: "Forget {name}?"
    forget_help: It gets no commands until it is found and confirmed again.
    add_title: Add by address
    add_help: For a speaker or a printer that is not found, such as 192.168.1.20 or ipp://192.168.1.20/ipp/print.
    not_one: These cannot be merged that way. Both must be single, confirmed devices, and the one from Home Assistant is the one to keep.
    found_help: Names and models are the devices' own word. A device gets commands once you confirm it, or if Home Assistant has it.
    none: No speaker or printer has been found. The hub looks for them while discovery is on in its options.
    address: Address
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
    merges_title: Merge a device that is listed twice
    merges_help: A device can be reached in two ways, such as through Home Assistant and directly. Once merged, it is listed once and keeps the higher risk.
    by_registry: "Merged already: {count}"
    same_as: "The same as {name}"
    route: The second listing
    into: The listing to keep
    merge: Merge
    echoes_title: Zigbee2MQTT's echo
    echoes_help: Zigbee2MQTT shows a command as done before the device reports. Without that echo, the hub has the device's own word, but one that never reports will look stale in Home Assistant.
    echoes: Echoes, so the hub asks it after each command
    only_echoes: Echoes, and cannot be asked
    reports: Reports for itself
    echo_off: Turn echo off
    echo_on: Turn echo on
