panel:
  picker:
    matches: Matches
    none: No device matches.
    more: "{more} more. Type to narrow it down."
    gone: "{id} (not found)"
    remove: "Remove {name}"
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
