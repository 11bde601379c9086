# What the hub says aloud. Most are clauses, which get their capital and their stop when they are put together.
# {spelt} is {count} as it is spoken, such as "three".
voice:
  language: English
  satellite: "{name} (voice)"
  # After a name that ends in one of these, the verb changes.
  plural_names: lights, lamps, spots, blinds, shades, shutters, curtains, doors, windows, speakers, sprinklers, fans, tasks
  plural_verbs: { is: are, was: were, has: have, needs: need, seems: seem }
  one: one
  more: "{spelt} more"
  name_in: "{name} in {area}"
  "yes": "Yes, {rest}"
  "no": "No, {rest}"
  done: done
  not_understood: I did not understand that.
  no_device: I cannot find a device like that.
  unable: "I cannot do that with {names}"
  never: I have not changed anything.
  later: I can do things at a set time, or on a condition that I can check now, and could not read that as either. I have not changed anything.
  which_code: I could not tell where the code begins and ends. Say just the code.
  one_code: Give me one code for one device at a time. I have not changed anything.
  too_much: That is too much at once. Try again in a moment.
  too_long: That is too long for me.
  not_saved: I could not save that. The disk may be full.
  mistake: Something went wrong in the hub. Its log has the details.
  introduced: I may not take commands here yet. I have asked an owner to allow it.
  heard_yes: A spoken yes approves nothing. Approvals are given on a phone or on the dashboard.
  heard_no: All right.
  heard_thanks: You are welcome.
  which: "Which one: {names}?"
  which_of_many: "There are {count} of those. Which one, or in which room?"
  which_device: Which device?
  all_of_them: "Do you mean {names}?"
  spared: "I left {names} alone"
  not_found: "I found no {text} for {name}"
  searching: "I am still looking for {text}"
  own_locks: I can speak only of the locks that you may see
  unseen_locks: there is a lock that is not open to voice, so I cannot speak for the whole house
  no_search: "I could not search on {name}"
  which_list: Tell me which list to print, such as the shopping list.
  nothing_to_print: "there is nothing on {name} to print"
  supplies:
    out: "{name} is out of {names}"
    low: "{name} is low on {names}"
    fine: "{name} is not short of ink or toner"
    unsaid: "{name} does not say how much ink or toner it has"
    level: "{supply} is at {level}%"
    no_paper: "{name} is out of paper"
    paper: "{name} does not say that it needs paper"
    marker: ink or toner
  title: "{name} is playing {title}"
  title_by: "{name} is playing {title} by {artist}"
  read: "The model says: {answer}"
  read_from: "According to {source}, as the model reads it: {answer}"
  model:
    asleep: I would need the model for that, and its host is asleep.
    missing: I would need a model for that, and its host does not have one.
    slow: The model took too long, so I did nothing.
    busy: The model is busy, so I did nothing.
    garbled: I got no usable answer from the model, so I did nothing.
  # By state, and then by command, by reason, or by reason with nothing seen.
  outcome:
    held: { other: "{name} needs approval on a phone or on the dashboard" }
    under_way: { other: "{name} is under way, and not confirmed yet" }
    verified:
      other: "{name} is {shown}"
      already: "{name} was already {shown}"
      late: "{name} is {shown} after all"
      settled: "someone saw {name} do it"
      add_item: "I added {item} to {name}"
      update_item: "I ticked off {item} on {name}"
      remove_item: "I took {item} off {name}"
      print: "{name} has printed it"
      cancel_job: "{name} has no job of mine left"
    failed:
      other: "{name} did not do it"
      wrong_state: "{name} did not do it: it is {shown}"
      fault: "{name} is {shown}"
      stalled: "{name} set off but is still {shown}"
      reverted: "{name} went back to {shown}"
      witness: "{name} did not do it, by its sensor"
      blind: { offline: "{name} is offline", rejected: "{name} turned the command down" }
    uncertain:
      other: "{name} did not answer, so I cannot say whether it worked"
      reverted: "{name} did not stay that way: it is {shown}"
      blind:
        unobservable: "I sent that to {name}, but cannot check it"
        echo: "I sent it to {name}, which cannot confirm anything"
        no_job: "{name} does not list the job, so I cannot say whether it was done"
        already: "{name} seems to be that way already"
        not_pressed: "{name} seems to be there already, so I sent nothing"
        not_moving: "{name} was not moving, so I sent nothing"
    superseded: { other: "something else took over {name}" }
    refused:
      other: "nothing was sent to {name}"
      blind:
        forbidden: "you may not command {name}"
        denied: "the command to {name} was denied"
        bad_params: "{name} cannot be set to that"
        over_budget: there have been too many commands just now
        too_many_pending: too many requests wait for approval already
    expired:
      other: "the command to {name} could not be sent in time"
      blind: { not_decided: "nobody approved the command to {name}" }
    cancelled: { other: "the command to {name} was withdrawn" }
  many:
    all: "{count, plural, =2 {{names}} other {all {spelt}}} are {shown}"
    some_of: "{spelt} of {total} {count, plural, one {is} other {are}} {shown}"
    held: "{names} need approval on a phone or on the dashboard"
    under_way: "{names} are under way, and not confirmed yet"
    failed: "{names} did not do it"
    failed_offline: "{names} are offline"
    uncertain: "{names} did not confirm it"
    uncertain_already: "{names} seem to be that way already"
    uncertain_not_pressed: "{names} seem to be there already"
    uncertain_echo: "I sent it to {names}, which cannot confirm anything"
    uncertain_unobservable: "I sent that to {names}, but cannot check it"
    superseded: "something else took over {names}"
    refused_forbidden: "you may not command {names}"
    unsent: "nothing was sent to {names}"
    untold: "{count, plural, one {one} other {{spelt}}} more did not confirm it"
  setting:
    plain: "{state}"
    other: "set to {amount}"
    brightness: "{state} at {amount}"
    percentage: "at {amount}"
    current_position: "at {amount}"
    volume_level: "at {amount} volume"
    hs_color: "{state}, in that colour"
    muted: muted
    unmuted: no longer muted
  unit:
    degrees: "{amount, plural, one {# degree} other {# degrees}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name} is {shown}"
    many: "{names} are {shown}"
    believed: "{name} was last said to be {shown}, which I cannot confirm"
    offline: "{name} is offline, so I cannot tell"
    unknown: "I have no reading of {name}"
    untold: "there {count, plural, one {is one} other {are {spelt}}} more"
  aspect:
    temperature: "at {amount}"
    target: "set to {amount}"
    humidity: "at {amount} humidity"
    battery: "at {amount}"
    brightness: "at {amount}"
    white: "at {amount}"
    volume: "at {amount} volume"
    position: "at {amount}"
    speed: "at {amount}"
    with_temperature: "{state}, at {amount}"
  asked:
    {
      "on": "on",
      "off": "off",
      open: open,
      close: closed,
      lock: locked,
      unlock: unlocked,
      play: playing,
      pause: paused,
      home: at home,
      away: away,
    }
  count:
    none_sure: "none is known to be {state}"
    some: "{count, plural, =0 {none is {state}} one {one is {state}: {names}} other {{spelt} are {state}: {names}}}"
    all: "{count, plural, one {the only one that I can see is} =2 {{names} are both} other {all {spelt} that I can see are}} {state}"
    unsure: "I cannot vouch for {names}"
  # States that sound better said another way, by a binary sensor's class or for any device.
  state:
    home: at home
    not_home: away
    zone: "at {zone}"
    returning: returning to its dock
    partlycloudy: partly cloudy
    clear-night: clear
    door: { "on": open, "off": closed }
    garage_door: { "on": open, "off": closed }
    window: { "on": open, "off": closed }
    opening: { "on": open, "off": closed }
    lock: { "on": unlocked, "off": locked }
    motion: { "on": detecting motion, "off": clear }
    occupancy: { "on": occupied, "off": clear }
    moisture: { "on": wet, "off": dry }
    battery: { "on": low, "off": not low }
  belief:
    kept: I will remember that
    kept_shared: I will remember that for the household
    noted: noted
    noted_shared: noted, for the household
    kept_adults: I will remember that for the adults, who find it in the panel
    noted_adults: noted for the adults, who find it in the panel
    not_shared: You cannot share that, so I have not kept it.
    noted_hearsay: noted, as something that you were told
    differs: I have also been told otherwise
    no_cause: I left out the cause, which only an owner can state
    no_codes: I do not keep codes.
    no_secrets: I do not say passwords aloud, since anyone could ask. Adults find them in the panel.
    full: My memory is full. Ask me to forget something first.
    forgot: "I have forgotten what I was told about {subject}"
    forgot_all: "I have forgotten all that you told me"
    forgot_nothing: I was told nothing about that
    forgot_no_last: I have kept nothing from your last sentence. Say what I should forget
    forget_which: "say which to forget: {names}"
    forget_not_yours: only an adult can make me forget what someone else said
    forget_all_not_here: I forget one thing at a time here. The panel lists them all
    not_told: nobody has told me anything
    not_told_about: "I do not know: nobody has told me about {topic}"
    nearest: I have nothing on just that. This is the nearest
    more: "there {count, plural, one {is one} other {are {spelt}}} more on the panel"
    someone: someone
    said: { you: "you said {ago} {claim}", other: "{who} said {ago} {claim}" }
    heard: { you: "you had heard {ago} {claim}", other: "{who} had heard {ago} {claim}" }
    heard_from:
      you: "you had it from {by} {ago} {claim}"
      other: "{who} had it from {by} {ago} {claim}"
    read:
      you: "you had it from outside the household, from {by}, {ago} {claim}"
      other: "{who} had it from outside the household, from {by}, {ago} {claim}"
    claim:
      plain: "that {text}"
      probable: "that probably {text}"
      possible: "that perhaps {text}"
      denies: "that it is not so that {text}"
      doubts: "that it is doubtful that {text}"
    because: "{text}, because {cause}"
    confirmed: "{who} has confirmed that"
    refuted: "{who} has said that this is wrong"
    lead:
      probably: probably
      possibly: possibly
      probably_not: probably not
      possibly_not: possibly not
      contested: I have been told different things
      unknown: I do not know how it is now
    "yes": "yes"
    "no": "no"
    says: "{name} says {shown}, as of {ago}"
    silent: "{name} says nothing"
    # Of a device or a person, and then of an owner's question.
    state:
      sure: "{name} is {shown}"
      probably: "{name} is probably {shown}: {says}"
      possibly: "{name} may be {shown}: {says}"
      contested: "I cannot tell how {name} is, since its sources disagree: {says}"
      unknown: "I do not know about {name}: {says}"
      told: "{name} is {shown}, by the word of {who} {ago}: {says}"
    answer:
      sure: "{shown}"
      probably: "probably {shown}: {says}"
      possibly: "possibly {shown}: {says}"
      contested: "I cannot tell, since the sources disagree: {says}"
      unknown: "I do not know: {says}"
      told: "{shown}, by the word of {who} {ago}"
  why:
    tried: "{who} gave the last command {ago}, and {outcome}"
    before: before that, it was {state}
    since: "as for why it is {state}: {cause}"
  failed:
    hidden: guests cannot hear the history
    none_all: no command has failed today
    none_own: none of your commands has failed today
    some: "{count, plural, one {one command} other {{spelt} commands}} failed or went unconfirmed today"
    at_least: "at least {count} commands failed or went unconfirmed today"
    rest: the rest is on the panel
  notes:
    some: "{source} has {count, plural, one {{notes}} other {{spelt}: {notes}}}"
    playing: "{source} shows {notes}"
    none: "I found nothing on {source}"
    silent: "I could not read {source}"
    timed: "{what} {when} at {time}"
    all_day: "{what} {when}"
    placed: "{what}, at {place}"
    today: today
    tomorrow: tomorrow
    "on": "on {weekday}"
