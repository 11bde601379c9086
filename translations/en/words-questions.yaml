# The words of questions about more than a state, and of cancelling. Lists are written as in words.yaml.
words:
  question:
    # With one of these, it is a question however it begins.
    question: how long, since when, list, anything, any, what's, whats, what
    # They add nothing to any of these questions.
    idle: >-
      (can|could|would) you, been, had, turning, switching, got, (i|we|you)('ve|), someone, somebody, anyone, anybody, anything, something, stuff, things, up, going, gonna, right now, at the moment,
      currently, already, so far, actually, exactly, ago, set( up|), list, (do|did) (i|we|you), that's, one(s|), all right, ok, okay, in the house,
      around the house, at all, for now, know, was it, is it that, it's been, has it been since
    # It asks what the hub was told.
    told: (tell|told) you about
    # Goals.
    scheduled: >-
      schedule(d|s|), planned, pending, queued( up|), lined up, programmed, (set |)for later, (going to|gonna|will you) do( later|), waiting( to happen|),
      timed (command|action)(s|), (going to|gonna|due to|set to) (happen|(turn|come|go|switch) (on|off))( later|), hold(s|)
    timer: timer(s|)( running| going| active|), (active|running) timer(s|), countdown(s|), sleep timer
    remaining: how much longer, how (much time|many minutes|long)( is| has|) (left|remaining), time left, (remaining|to go) on, (what's|what is) left on the, how long (until|till|before|will)
    upcoming: (when|what time) (will|does|is|do|are), when's
    # With `how_long`, it asks what remains.
    yet: left, to go
    ahead: coming up, (happening|on) (later|next)
    diary: (my|our) schedule
    not: don't
    cancel: cancel, call off, scrap, abort, stop (keeping|holding), unschedule, (never mind|forget|forget about|don't bother with) the
    take_back: >-
      no, nope, don't, undo, never mind, nevermind, forget (it|that|about it|about that), scratch that, take (that|it) back, don't bother,
      don't do (it|that), (i |i've |)changed my mind, leave (it|them)( on| off| alone| be| as it is| open| running| going|), no need,
      keep (it|them) (on|open|running|going), (it|that) doesn't matter
    # After "on for an hour", one of these takes back only the end.
    stay: (leave|keep) (it|them) (on|open|running|going)
    remove: delete, remove, clear, stop, drop, kill, forget( about|), get rid of, turn off, end
    # Since when.
    how_long: (for |)how long( for|'s|), long, (for |)a long time, all (day|night), how many (hours|minutes|days), since when
    when_last: (when|what time) was the last time( that|), how long ago, how long (has it been |is it |)since, last time
    when: when, (at |)what time
    past: did( i| we| you|), was, were, last, has, have, today, yesterday, used, consumed, this (week|month|year)
    became:
      "on": (come|comes|coming|came|go|goes|going|went|turn|turns|turned|switch|switches|switched|put)( back|) on, start(ed|), run, ran, running, used
      "off": (go|goes|going|went|turn|turns|turned|switch|switches|switched) off, stop(s|ped|), finish(ed|)
      open: opened
      close: closed
      lock: locked, lock up
      unlock: unlocked
      home: (come|came|get|got|arrive|arrived)( back|) (home|back|in), arrive(d|)
      away: leave( home| the house|), go out, gone
    # Reachability.
    offline: >-
      offline, off line, unavailable, unreachable, unresponsive, disconnected, (not|isn't|aren't|stopped) (responding|answering|working|connected|online|reachable|available),
      (dropped|fallen|fell|gone) (off|offline)( the network|), lost( its|) connection, (anything|devices|what's|what is) (down|dead|broken|not working), can't you reach
    online: online, working, reachable, connected, responding
    working: working
    why: why, how come
    # Rooms.
    room: room(s|), place, part of the house, area, spot, where, it
    warmest: warmest, hottest, highest temperature, (which|what)( room| one|) is (warmer|hotter), (warmer|hotter) than
    coldest: coldest, coolest, chilliest, lowest temperature, (which|what)( room| one|) is (colder|cooler), (colder|cooler) than
    compared: (warmer|hotter|colder|cooler) than
    dampest: (the |)most (humid|damp|humidity), dampest, muggiest, wettest, highest humidity
    driest: driest, least humid, lowest humidity
    # In the name of a sensor or an area.
    appliance: fridge, refrigerator, freezer, oven, grill, boiler, water, tank, pool, aquarium, cpu, processor, battery, soil, flow, sauna, kettle
    outside: outside, outdoor(s|), garden, yard, backyard, balcony, terrace, patio, porch
    house: (whole |)house(hold|), home, total, mains, grid, overall, altogether
    source: solar, pv, production, export, inverter
    # Power.
    power: power, electricity, watts, juice, energy
    energy: kwh, kilowatt hours
    consumption: (power |energy |electricity |)(consumption|usage), (power|energy|electricity) (use|draw), wattage
    uses: use(s|d|), using, draw(s|), drawing, pull(s|), pulling, consume(s|d|), consuming, eating, burning
    how_much: how (much|many), what (is|does|are), what's
    most: (the |)most, biggest, highest, so much, all the
    # Automations.
    automation: automation(s|), routine(s|), script(s|), scene
    worked: >-
      (work|run|go|ran|went|worked)( ok| okay| properly| fine| well| through| alright|), fire(d|), trigger(ed|), succeed(ed|), finish(ed|), complete(d|),
      fail(ed|ing|), successful(ly|), happen, kick in, working, (go|went) wrong
    lately: last night, this (morning|afternoon|evening), tonight, earlier, overnight, yet, recently, not, didn't, how
