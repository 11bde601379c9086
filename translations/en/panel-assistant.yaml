panel:
  memory:
    title: Memory
    tell_title: Tell the hub something
    tell_help: "Try “remember that the spare key is in the shed”. Only you see it, unless you begin with “remember for everyone”."
    statement: A statement
    tell: Tell
    nothing_asserted: There is nothing to remember in that. Say how something is.
    told: What it was told
    none: Nothing yet.
    search: Search
    forget: Forget
    forget_title: Forget this?
  questions:
    title: Questions
    own: Your questions
    own_help: "Ask one thing of several devices, such as “Anyone home”. The answer becomes a sensor in Home Assistant."
    none: "An owner can add questions, such as “Anyone home”."
    house: People and doors
    house_help: The hub compares these by itself, since several devices speak of each.
    add: Add a question
    edit: Edit
    edit_title: Edit the question
    remove_title: "Remove “{name}”?"
    remove_help: Its sensor goes from Home Assistant too.
    name: The question
    name_help: A voice can ask it in these words.
    example: Anyone home
    sources: What means yes
    add_source: Add a device or person
    means_yes: "What means yes for {name}"
    comparison: "How {name} is compared"
    when:
      state: "is {state}"
      is: is
      above: is above
      at_least: is at least
      below: is below
      at_most: is at most
    combine:
      title: The answer is yes if
      any: Any of them says so
      any_help: "For “Anyone home” or “A window open”"
      all: All of them say so
      all_help: "For “Everything locked”"
      weigh: More speaks for it than against it
      weigh_help: For sensors that watch one thing, such as a garage's opener and its contact
    no_sources: Add at least one device or person.
    name_taken: There is a question with these words already.
    never: "{name} could never say yes to that. Change it or remove it."
    too_many: There is no room for another question. Remove one first.
    advanced: Advanced
    framework: Framework
    framework_help: How the hub judges devices that disagree. The default suits most houses.
    default: "Default ({name})"
    problem: "{file} was not loaded: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, probably: {why}."
      tentative: "{answer}, perhaps: {why}."
      against: "But {against}."
      contested: "Hard to say: {why}."
      unknown: "Not known: {why}."
      no_sources: Not known, since its devices are gone.
      told: "{answer}: {who} said so {ago}."
      more: "{more} more"
    clause:
      is: "{name} is {state}"
      silent: "{name} says nothing"
      moves: "{name} sees movement"
      still: "{name} sees no movement"
      still_for: "{name} has seen no movement for {span}"
    state:
      home: at home
      away: away
      detected: triggered
      clear: clear
      wet: wet
      dry: dry
      connected: connected
      disconnected: disconnected
      low: low
      normal: normal
      problem: in trouble
      ok: fine
    status:
      contested: others say otherwise
      rejected: probably not true
    checked: "checked by {who}"
    really: What is true?
    is_true: Is it true?
    workings: How this was worked out
    untrusted: "This rests on text from outside the household: {sources}"
    value:
      { "yes": "Yes", "no": "No", home: At home, not_home: Away, already: so already, not_yet: not so yet }
    score: "Score {score}, uncalibrated."
    estimate: "Of {resolved} {resolved, plural, one {prediction} other {predictions}} with a score from {from} to {to}, {percent}% came true."
    no_estimate: "There is no calibrated estimate: {resolved} of the {needs} predictions that it takes with a score from {from} to {to} {resolved, plural, one {has} other {have}} been resolved."
    repeats: only repeats the others
    stance: { asserts: "{who} said so", denies: "{who} denied it", doubts: "{who} doubted it" }
    hedge: { certain: certainly, probable: probably, possible: perhaps }
    reported: "heard from {by}"
    hearsay: hearsay
    cause: "because {cause}"
    memory:
      {
        own: Only you see it,
        household: The household sees it,
        adults: The adults see it,
        retained: Kept for good,
        working: Kept for a week,
      }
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
  voice:
    title: Voice
    talk_title: Say something
    talk_help: "Try “turn off the kitchen lights”, “is everything locked” or “what failed today”."
    sentence: A command or a question
    here: Where you are
    nowhere: In no particular room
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
    no_names: Every name within reach of a voice has been typed or confirmed.
    confirm: "Confirm {count} of {total}"
    from: From
    to: To
    intents_title: Custom intents
    intent: An intent's name
    add: Add
    model_help: Optional. It plans what the hub does not understand by itself, and answers from calendars and lists.
    host_none: There is no Ollama host. Set its URL in the options to use one.
    host_asleep: The Ollama host is asleep. All else works without it.
    tier:
      none: Pick the host's memory below, and download the model that suits it.
      text: Text
      embeddings: Text, and embeddings for finding devices
      vision: Text and vision
    memory: The host's memory
    for_memory: "{memory} GB of memory: {model}"
    for_search: "For finding devices: {model}"
    pull:
      start: Download
      running: "Downloading {model}: {completed} of {total} GB"
      done: "{model} is ready."
      failed: "{model} could not be downloaded: {detail}"
    satellites: Voice satellites
    no_satellites: None yet. Choose Attest Hub as a voice assistant's conversation agent in Home Assistant, and give a command.
    commands: May give commands
    only_asks: May only ask
    quiet_title: Quiet hours
    quiet_help: A late failure is told on the phones, and not aloud.
    reach: What a voice reaches
    reachable: "{count, plural, one {# device} other {# devices}}: what is exposed to Assist, and what you add here."
    open: Add a device
    model_title: Language model
    no_model: None. Voice works without one.
    asleep: Its host is asleep
    names_waiting: "{count, plural, one {# name} other {# names}} to confirm"
    names_title: Names that the model may see
    names_help: Devices name themselves, and a name could try to instruct the model. Untick any that looks odd.
    intents_help: Home Assistant handles these by itself, and the hub does not check them. List only those that move no device.
