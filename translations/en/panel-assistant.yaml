panel:
  beliefs:
    title: Beliefs
    house_title: The house
    house_help: Where several sources speak of one thing. A belief is never a reading, and moves nothing.
    no_house: Nothing has several sources yet. People's trackers, a garage with a contact, witnesses and your own questions appear here.
    told_title: What the hub was told
    told_help: "Try “I was told the boiler is leaking”, or “remember that the spare key is in the shed”. What you tell it is yours alone, unless you begin with “remember for everyone”."
    no_told: It has been told nothing that you may read.
    statement: A statement
    tell: Tell
    nothing_asserted: That asserts nothing. Questions, wishes and hypotheticals do not.
    search: Search
    forget: Forget
    status:
      {
        unknown: Unknown,
        contested: Contested,
        rejected: Rejected,
        tentative: Tentative,
        likely: Likely,
        accepted: Accepted,
      }
    value:
      { "yes": "Yes", "no": "No", home: At home, not_home: Away, already: so already, not_yet: not so yet }
    score: "Score {score}, uncalibrated."
    estimate: "Of {resolved} {resolved, plural, one {prediction} other {predictions}} with a score from {from} to {to}, {percent}% came true."
    no_estimate: "There is no calibrated estimate: {resolved} of the {needs} predictions that it takes with a score from {from} to {to} {resolved, plural, one {has} other {have}} been resolved."
    truth: "Known by the word of {who}, {ago}."
    says: "{value}, {ago}"
    silent: Says nothing
    repeats: only repeats the others
    stance: { asserts: "{who} said so", denies: "{who} denied it", doubts: "{who} doubted it" }
    hedge: { certain: certainly, probable: probably, possible: perhaps }
    reported: "heard from {by}"
    hearsay: hearsay
    cause: "because {cause}"
    memory:
      {
        own: your own,
        household: the household's,
        adults: the adults',
        retained: retained,
        working: kept for a week,
      }
    untrusted: "Untrusted: {sources}"
    really: "It is really:"
    questions_title: Your questions
    questions_help: Ask one thing of several sources, such as “Anyone home”. It becomes a sensor in Home Assistant that says yes, no or unknown, and a voice can ask it in those words.
    name: The question
    combine_label: How its sources count
    combine: { weigh: Weigh them against each other, any: Yes if any says yes, all: Yes if all say yes }
    source: A source
    means_yes: The state that means yes
    add_source: Add source
    when: { is: "{name} is {value}", above: "{name} is above {value}", below: "{name} is below {value}" }
    framework_title: Framework
    framework_help: How the arbiter judges sources that disagree. The default suits most houses.
    default: "Default ({name})"
    problem: "{file} was not loaded: {message}"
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
    talk_help: "Try “turn off the kitchen lights”, “is everything locked” or “what failed today”. Guarded commands still need approval."
    sentence: A command or a question
    here: Where you are
    nowhere: No room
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
    opened_title: Opened to voice
    opened_help: A voice reaches what is exposed to Assist, and these. Open a lock here, and Home Assistant's own agent never sees it.
    reachable: "Within reach now: {count}."
    open: Open to voice
    names_title: Names
    names_help: Devices name themselves, and a name could try to instruct a model. So a model sees only the names that you confirm. All names work without that.
    no_names: Every name within reach of a voice has been typed or confirmed.
    confirm: "Confirm {count} of {total}"
    quiet_title: Quiet hours
    quiet_help: If a command fails after the reply, the satellite says so. In these hours, the phones do instead.
    quiet: Keep quiet
    from: from
    to: to
    intents_title: Custom intents
    intents_help: Home Assistant handles these by itself, without the gate. List only those that move no device.
    intent: An intent's name
    add: Add
    model_title: Model
    model_help: Optional. It plans what the hub does not understand by itself, and answers from calendars and lists.
    host_none: There is no Ollama host. Set its URL in the options to use one.
    host_asleep: The Ollama host is asleep. All else works without it.
    no_model: No model
    tier:
      none: Pick the host's memory below, and pull the model that suits it.
      text: Text
      embeddings: Text, and embeddings for finding devices
      vision: Text and vision
    memory: The host's memory
    for_memory: "{memory} GB of memory: {model}"
    for_search: "For finding devices: {model}"
    pull:
      start: Pull
      running: "Pulling {model}: {completed} of {total} GB"
      done: "{model} is ready."
      failed: "{model} could not be pulled: {detail}"
