panel:
  settings:
    advanced: Advanced
    details: Details
    find_device: Find a device
    owners_only: Only an owner can change the other settings.
    about:
      alerts: Important devices, and whose phones are told
      approval: What waits for an adult, and what is always allowed
      watching: Pause the hub, and see what is set for single devices
      people: Who may do what
      tokens: Access for programs
      connections: What the hub is connected to
      data: Export, import or erase history
      setup: Go through the first steps again
      removal: Take the hub out of Home Assistant, before you uninstall it
      agents: What each AI agent may touch
      tasks: Work for agents, which the hub checks
      drivers: For devices that have no integration
      ledger: Check that the record is unaltered
      changes: Who changed which setting
    amiss:
      paused: The hub is paused
      away: A connection is down
      driver: A driver waits for an owner
      damaged: It is damaged
      restored: A backup was restored
  auto_retry:
    title: Auto-retry
    all: Send a missed command again, in the whole house
    help: The hub repeats only what is harmless to send twice. It stops as soon as someone uses the device.
    only: Only in some places
    only_help: These are retried even while the switch is off.
    only_device: Add a device
    except: Exceptions
    except_help: These are never retried.
    except_device: Leave out a device
    by: By device, area or label
    chosen: "{count} chosen"
    areas: Areas
    labels: Labels
  important:
    title: Alerts
    help: When an important device misses a command, the adults' phones are told at once. Other misses are gathered into one notice.
    devices: Important devices
    devices_help: Locks, doors, valves and alarms are important from the start.
    add_device: Add a device
    suggestions: Suggestions
    accept: Important
    decline: Not important
    drop_sure: Is {name} not important?
    drop_means: No phone will be told when it misses a command.
    reason:
      water: It seems to control water.
      freezer: It seems to be a freezer or a fridge.
      pump: It seems to be a pump.
      heater: It seems to heat.
      siren: It seems to be a siren.
  policy:
    title: What needs approval
    help: Whatever can open the house waits for an adult. Lights, blinds and locking up just run.
    review: Please look at these
    review_help: Choose Guarded for whatever can open the house.
    unknown: Guarded, since the hub does not know what they do
    suspects: Routine, but they may work a door
    beside: Part of the same device as {name}
    named: Its name suggests a door
    rest_routine: The rest are routine
    risks: Your rules
    risks_help: Say what a device really is, such as the switch that opens a gate.
    classify: Add a rule
    command: Command
    every_command: Every command
    lower:
      title: "{what}: lower the protection?"
      routine: Children, automations, agents and a voice in the room could then use it without an approval.
      guarded: An owner could then allow it for good.
      usual: It may then run without an approval.
      action: Lower it
    grants: Always allowed
    grants_help: Choose "Always allow" on a request, and it is listed here.
    waiting: Waits to be confirmed
    around: Ways around the hub
    around_help: The hub guards only what is sent through it.
    no_ways: It sees no other way to a guarded device.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Any of its users and automations can command these.
      assist: A voice can command these. Stop exposing them to Assist in Home Assistant.
      broker: Anyone who can publish to their topics can command these. Restrict that in the broker.
  watching:
    title: Watching
    help: The hub checks every command in Home Assistant, whoever gave it.
    pause: Pause the hub
    pause_help: It stops watching and retrying
    pause_sure: Pause the hub?
    pause_means: Until you end the pause, the hub warns only of important devices. Commands sent to it still work, and are still guarded.
    by_device: For one device
    by_device_help: Open a device to have a sensor check it, to limit how long it stays on, or to mute it.
    open: Open
    list:
      witness: Witnesses
      longest-on: Longest on-times
      hush: Muted devices
    confirmed_by: Confirmed by {sensor}
    suggested: Possible witnesses
    together: "{sensor} moved with it {together} of {of} times"
  people:
    title: People
    help: Everyone with a Home Assistant account is listed here. Administrators start as owners, and everyone else as a guest.
    none: Nobody is here yet.
    name: Name
    role: Role
    add: Add a person
    add_there: Add a person in Home Assistant
    add_help: For someone with no Home Assistant account. They get a link that signs them in.
    add_action: Add
    name_taken: The name "{name}" is taken.
    new_link: New sign-in link
    link_for: Sign-in link for {name}
    link_help: Whoever has this link can sign in as this person.
    make_owner:
      title: Make {name} an owner?
      text: An owner can open every door and change every setting, your own role too.
      action: Make owner
    make_adult:
      title: Make {name} an adult?
      text: An adult can open every door, approve requests and read all history.
      action: Make adult
    demote_sure: Should {name} no longer be an owner?
    demote_me: You lose these settings at once. Only another owner can give them back.
    demote_only: No other person is an owner. Only the hub's first token could then change settings.
    demote_other: They can then no longer change settings.
    demote: Change the role
    last_owner: The house needs an owner. Make someone else one first.
    remove_sure: Remove {name}?
    remove_means: They are signed out, and what they have asked for is withdrawn.
    phones: Phones
    phones_help: These get alerts and requests in the Home Assistant app.
    no_phone: Not signed in to the app on any phone
    no_phones: There is none yet. An owner or an adult must sign in to the Home Assistant app.
  role_help:
    automation: Gives routine commands, and may ask for others
    agent: Like an automation, with a smaller budget, and takes on tasks
  limit:
    title: Only some devices
    off: Otherwise, all that the role allows
    on: No device but those below
    add: Add a device
    none: No devices
    only: Only {names}
    count: "{count} {count, plural, one {device} other {devices}}"
  tokens:
    title: Tokens
    help: A token lets a program, such as Node-RED, use the hub under a name of its own.
    none: There are no tokens.
    add: New token
    make: Make token
    made: Token for {name}
    for_program: Give it to the program as its bearer token.
    for_agent: The agent connects to /mcp with it.
    once: It is shown only this once.
    copy: Copy
    copied: Copied
    copy_by_hand: It is selected. Please copy it yourself.
    since: "Made: {time}"
    revoke: Revoke
    revoke_sure: Revoke the token of {name}?
    revoke_means: Whatever uses it stops working.
    last_owner: No owner could sign in without this token. Make another first.
  connections:
    title: Connections
    help: Connections are set in the hub's options. One that is down is tried again by itself.
    help_add_on: Connections are set on the add-on's Configuration tab. One that is down is tried again by itself.
    connected: Connected
    away: Not connected
  connection:
    the sandbox: Drivers
  removal:
    title: Remove it all
    help: Do this before you uninstall the hub, so that nothing of it is left behind.
    installed:
      done: What the hub adds to Home Assistant
      detail: The card, the script, the blueprints, and the hub's entities and notifications
      not_yet: Not all installed yet
    removed:
      done: Removed
      detail: It stays out until you install it again.
      not_yet: Not all removed yet
    trying: The hub keeps trying.
    remove: Remove it all
    sure: Remove it all?
    means: Dashboards that show the card, and automations that use the script, will stop working.
    install: Install it again
  agents:
    title: Agents
    help: An AI agent uses the hub with a token of its own. It can ask for approvals, and never give one.
    none: There are no agents.
    add: Add an agent
    budget: "{count} {count, plural, one {command} other {commands}} a minute"
    rate: Commands a minute
    held: Commands from {name} wait for approval
    tainted: A model with this token has read outsiders' text from {sources}.
    clear: Trust again
    clear_sure: Has {name} started afresh?
    clear_means: That text must be out of its conversation and its memory.
  tasks:
    title: Tasks
    help: An agent takes a task on. When it reports back, the hub looks at the devices itself.
    none: There are no tasks.
    add: New task
    what: What is to be done
    wanted: It is done when the device is
    never: '{name} can never be "{state}".'
    set: Set the task
    cancel: Cancel
    over: That task has ended already.
    allowed: It may command {names}
    cost: "{spent} of {budget} commands used, {failures} failed"
    untrusted: It rests on outsiders' text from
    says_done: The worker says that it is done
    gave_up: The worker gave up
    set_by: set by {name}
    due: due {time}
    when:
      is: "{name} must be {value}"
      above: "{name} must be above {value}"
      below: "{name} must be below {value}"
    found:
      "true": The hub saw that it is
      "false": The hub saw that it is not
      unseen: The hub could not see
      pending: Not checked
    state:
      open: Waiting for an agent
      accepted: "{worker} is working on it"
      verified: Verified
      failed: Failed
      uncertain: Uncertain
      expired: Expired
      cancelled: Cancelled by {name}
      overridden: Overridden by {name}
  ledger:
    title: Ledger
    help: The ledger records every command and decision, in a way that shows if any was altered later.
    check: Check now
    checking: Checking…
    checking_help: Years of history can take a few minutes. The house goes on meanwhile.
    sound: The ledger is sound
    sound_help: "No sign of a change. Checked: {time}"
    damaged: The ledger is damaged or was altered
    damaged_help: Keep a copy of the hub's data, and restore it from a backup.
    unchecked: The check did not finish
    unchecked_help: That says nothing about the ledger. Try again.
    head: Newest entry
    head_help: Keep this somewhere else. With it, ledger verify also catches a file that was cut short or swapped.
    epoch: Epoch {epoch}
    restored: A backup was restored
    restored_help: It may have brought back grants and tokens that you had revoked. Tick the grants that still hold, and check the people and their tokens.
    acknowledge: Acknowledge
  changes:
    title: Changes
    none: Nothing has been changed yet.
  change:
    other: A setting was changed
    hushes:
      put: "{about} was muted"
      drop: "{about} is no longer muted"
    settings:
      mending: Auto-retry was changed
      important: The important devices were changed
      longest_on: A longest on-time was changed
      paused: The pause was switched
      installed: The parts in Home Assistant were removed or installed
      setup: The first run was finished
      epoch: A backup was restored or that was acknowledged
      test: A test approval was answered
      questions: A question was defined or removed
      framework: The arbiter's framework was chosen
      voice_opened: What is opened to voice was changed
      voice_names: Names were confirmed
      voice_intents: The intents that Home Assistant handles were changed
      trust: What a device's state is worth was declared or taken back
      voice_quiet_hours: The quiet hours were changed
    requesters:
      put: "{about} is set as: {role}"
      drop: "{about} was removed"
    tokens:
      put: "{about} got a token"
      drop: A token of {about} was revoked
    grants:
      put: "{requester} may always: {about}"
      drop: "{requester} must ask again: {about}"
    risks:
      put: "{about} is classed as: {risk}"
      drop: "{about} has the risk of its kind again"
    confirmations:
      put: "{about} was confirmed or ignored"
      drop: "{about} is new again"
    merges:
      put: "{about} was merged into another device"
      drop: "{about} is a device of its own again"
    witnesses:
      put: "{about} got a witness"
      drop: "{about} lost its witness"
    taints:
      put: "{about} read outsiders' text"
      drop: "{about} was cleared"
    tools:
      put: "{about} was granted, or its probation moved"
      drop: "{about} lost its grant"
  drivers:
    title: Drivers
    help: The local model or an agent can write a small driver for a device that has none. Nothing runs until an owner allows it.
    none: There are no drivers.
    by: Written by {name} · {time}
    claims: It claims to be {kind}
    kind:
      light: a light
      switch: a switch
      lock: a lock
      cover: a blind, a door or a gate
      button: a button
      binary_sensor: a sensor that is on or off
      sensor: a sensor
    reaches: What it may reach
    nothing_else: Nothing else, and {calls} {calls, plural, one {call} other {calls}} a minute at most.
    external: It reaches outside the home, so every command needs an approval.
    source: Source code
    last_error: Its last error
    shows: "It shows: {state}"
    no_reading: It has no reading
    read_first: Read the device again first.
    grant: Allow
    grant_help: Read the source first. Once allowed, it can make these calls whenever it runs, even when it is only asked to read.
    changed: The driver or its addresses have changed. Look at it again.
    bad_credential: A credential has at least 4 characters, and no accents.
    revoke: Revoke
    revoke_sure: Revoke {name}?
    revoke_means: Its device stops working here, its credentials are deleted, and it must earn trust anew.
    remove: Delete
    remove_sure: Delete {name}?
    remove_means: Its source and its credentials are deleted for good.
    describe: Have a driver written
    description: Describe the device
    description_help: Its address, how it is read, what it answers, and how it is switched. Leave passwords out.
    no_model: This needs a local model that is not busy. Set ollama.url in the hub's options.
    name_taken: There is a driver of that name already.
    authoring:
      writing: The model is writing. This can take minutes.
      proposed: The driver is ready, above.
      failed: No driver came of it.
    status:
      faulty: It did not pass its check
      proposed: It does not run until an owner allows it
      probation: "On trial: {done} of {total} runs confirmed"
      confirmed: Confirmed, so its readings count
    shows_help: Look at the device itself before you answer.
    read: Read again
    right: That is right
    wrong: That is wrong
    credential: "{header} for {url}"
    allow_repairs: Allow more repairs
    write: Write a driver
    need:
      http: Send {methods} to {url} and the paths below it
      fixed: Read exactly {url}
      socket: Send anything over {type} to {host}, port {port}
      inside: In the home.
      outside: Outside the home.
      credential: The hub adds your credential as {header}.
    stopped:
      time: It was stopped for running too long.
      memory: It was stopped for using too much memory.
      budget: It was stopped for making too many calls.
      not_granted: It was stopped from reaching something that is not granted.
      redirect: It was stopped from following a redirect.
      credential: It was stopped from returning a credential.
      too_large: It was stopped for sending or getting too much.
      busy: It did not run, since too many runs were under way.
