panel:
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
