# The words for times and conditions. Lists are written as in words.yaml.
words:
  time:
    # Lengths of time.
    in: in( another|), after( another|), wait( for| another|), (in|after) (exactly|precisely), (hang|hold) on
    for: for( another| the next| a further| just| only| exactly| at most| no more than|), another, (but |)(just|only) for
    hence: from now, later, time, from now on
    long: long, more, longer
    about: about, around, roughly, like, approximately, exactly, say, maybe
    a: a, an
    couple: (a |)couple( of|)
    half: half( a| an|), a half
    quarter: (a |)quarter( of a| of an|)
    three_quarters: three quarters( of|) (a|an)
    one_and_a_half: ""
    two_and_a_half: ""
    and_a_half: and a half
    half_hour: ""
    quarter_hour: ""
    three_quarter_hour: ""
    more: more, extra
    extra: (for |)another, more, extra, longer, add, extend( it| that|)( by|), (push|put) (it|that) back( by|), delay (it|that)( by|), later
    and: and
    second: second(s|), sec(s|)
    minute: minute(s|), min(s|)
    hour: hour(s|), hr(s|), h
    days: day(s|)
    weeks: week(s|)
    # No telling how long, or when.
    a_while: >-
      a (little |short |wee |quick |good |)(bit|while|moment|mo|sec|second|minute|tick|jiffy), a little, awhile, some time,
      (a few|several|some)( more|) (seconds|secs|minutes|mins|hours|days), ages, hours, days
    soon: >-
      later( on|), soon, shortly, eventually, (at some|some) (point|time), sometime, afterwards,
      (at|around|after|before) (dinner|lunch|breakfast|tea|bed)( time|time|), next week, (at|on|over) the weekend, this weekend
    briefly: briefly, temporarily, momentarily
    # The clock.
    at: at, by, (at |)around, at about
    until: until, till, til, untill, up (until|till), through (to|until|till)
    from: from, starting( at| from|), between
    oclock: o'clock, o clock
    one_oclock: ""
    oh: oh, o, zero
    sharp: sharp, on the dot, ish, or so
    am: am, a.m, a.m., a m
    pm: pm, p.m, p.m., p m
    past: past, after
    before: to, before
    half_past: half past, half
    half_to: ""
    quarter_to: ""
    noon: (twelve |)(noon|midday)
    midnight: (twelve |)midnight
    rising: sunrise, sun up, dawn, daybreak
    setting: sunset, sundown, dusk, nightfall
    # After one of these, a number is no hour.
    measure: "%, percent, per cent, °, degree(s|), kelvin, k"
    # Days. The library chrono-node reads the words of these lists.
    tomorrow: tomorrow
    near_day: today, (the |)day after tomorrow
    weekday: (mon|tues|wednes|thurs|fri|satur|sun)day
    month: (of |)(january|february|march|april|may|june|july|august|september|october|november|december)
    next: next, this
    "on": "on"
    the: the
    ordinal: st, nd, rd, th
    # Parts of the day. Those under `alone` are a time wherever they stand.
    morning: (in the |this |the |)morning, first thing( in the morning|)
    afternoon: (in the |this |the |)afternoon
    evening: (in the |this |the |)evening
    night: (at |)night, tonight
    alone: (in the|this) (morning|afternoon|evening), first thing( in the morning|), at night, tonight
    all_night: all night( long|), overnight, (for |)the (whole|rest of the) night, through the night
    all_day: all (day|evening)( long|), (for |)the (whole|rest of the) (day|evening)
    # It says how long only after "keep".
    the_night: for (the night|tonight|today|the day|the evening)
    back: (when|once|as soon as) (it's|it is|it comes|they're|they are) (back( online| up|)|online( again|)|reachable( again|))
    repeat: >-
      (every|each) (single |other |)(day|morning|afternoon|evening|night|week|weekday|weekend|hour|monday|tuesday|wednesday|thursday|friday|saturday|sunday),
      everyday, daily, nightly, weekly, hourly, (on |at |)(weekdays|weekends|weeknights|school days|workdays), (on |)(mon|tues|wednes|thurs|fri|satur|sun)days,
      (in the |)(mornings|evenings), always
    # After one of these, a time is neither a start nor an end.
    other_lead: before, by, within, over, every, each, since, last, than, under, good, not
    # They take the words of a time away from it.
    no_time: good (morning|afternoon|evening|night)
    # Around an order.
    timer: timer(s|), remind(er|), wake, snooze, an alarm, alarm clock
    frame: set a timer to, (remember|don't forget|do not forget) to
    because: because, cause, so that, so (i|we|it|it's|the|that's), since (i|we|it|it's|the), as (i|we)
    # After an order's own time, these begin to explain it. `then_too` does so only after a start.
    meanwhile: while (i|we|i'm|we're|the|they|he|she)
    then_too: when (it's|it is|we've|we're|i'm|i|we|they), (i'll|we'll|they'll|he'll|she'll) (be|have), (i|we) should be, it'll be
    so: so
    give: give (it|me|us|them|him|her|the kids)
    now: now, right away, straight away, immediately, do it (now|right now)
    then: then, after that
    correction: >-
      no, nope, or(,|) (no|rather|better), actually, sorry, i mean(t|), make (it|that), change (it|that) to, move (it|that) to, rather, instead,
      wait, no wait, scratch that, let's (say|make it), better, give it, add, extend( it| that|)( by|), hang on,
      hold on, oops, on second thought(s|), (but |)not (now|yet|right now), change of plan(s|), nah, in fact, (push|put) (it|that) back( to| by|),
      delay (it|that)( by|), bring (it|that) forward to, give (me|us|them|him|her|the kids), (can|could) (you|we) (make|change) (it|that)( to|)
    aside: >-
      (,|.|!|?), um, uh, er, erm, oh, please, ok, okay, just, say, maybe, about, well, hmm, thanks, thank you, do it, do that, then,
      let's say, you know what, fine
    agreed: >-
      yes, yeah, yep, yup, sure, ok, okay, alright, all right, please, do it, do that, please do, go ahead, go on, go for it, sounds good, good idea,
      why not, of course, that would be (great|good|nice), if you (can|would|could), fine, when it('s| is) back( online|)
  # Orders in other words. With `keep` it needs no time, and `stay` needs `should`.
  timed_order:
    keep: keep, hold
    leave: leave, let
    stay: stay, remain
    should: should, can, must, (needs|need|has|have) to
    be: be
    arrange: set, have, make, get, let, tell, schedule, program, (i|we) (want|need|would like), i'd like
    have: have, schedule, program
    schedule: schedule, program
    prevent: (don't|do not) let
    level: at
    kept:
      "on": (turned |switched |stay |)on, running, run, going, lit
      "off": (turned |switched |stay |)off
      open: (stay |)open
      close: (stay |)(closed|shut)
      lock: locked
      play: playing, play
    become:
      "on": (to |)(come|go|turn|switch|kick)( back|) on, to (start|run|be on), (turned|switched) on, (to |)kick in
      "off": (to |)(go|turn|switch|shut)( back|) off, to (stop|be off), (turned|switched) off
      open: to open, opened, (to |)(go|come) up
      close: to (close|shut), closed, (to |)(go|come) down
      lock: to lock, locked
      play: to play
  plain_order:
    "on": turn on {what}
    "off": turn off {what}
    open: open {what}
    close: close {what}
    lock: lock {what}
    play: resume {what}
    set: set {what} to {level}
    add: add {what} to the shopping list
  condition:
    if: (but |)(only |)if, in case, provided( that|)
    unless: unless, (but not|except) if
    # It would have to be watched for.
    whenever: when, whenever, as soon as, once, every time, ever, gets, goes, drops, falls, rises, reaches, starts, even if
    over: over, above, (more|higher|warmer|hotter) than
    under: under, below, (less|lower|colder|cooler) than
    at_least: at least, or (more|above|over|higher|warmer)
    at_most: at most, or (less|below|under|lower|colder)
    warmth: (warmer|hotter|colder|cooler) than
    not: not, isn't, aren't, isnt, hasn't been
    none: no, none of, nothing
    nobody: nobody, no one, noone, nobody's, no one's
    in: ""
    out: ""
    rain: raining, rains, rainy
    idle: already, yet, still, inside, they're, there's, left, reads, shows, says, (i|we|someone) left
