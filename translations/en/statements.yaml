# How a statement is read. Lists are written as under `words`.
statements:
  # Whether a verb can end its clause, and comes before the subject after an adverb.
  verb_last: "no"
  endings: ing, ed, s, e, y, i
  # Regular expressions, tried on words in lower case and without accents.
  pattern:
    plural: ^(we|they|you)$|([^su]s|children|people)$| and\b
    ongoing: (?<!th|morn|even|ceil|build|spr|str|land|^r|^k)ing$
    verb: ..([^su]s|ed)$
    done: ...ed$
    # Where a value begins, if no verb parts it from its subject.
    value: ^(next|every) \w+day\b
    future: ^will\b|^(am|is|are) (going|about) to (be|\w+ (the|a|on|at|in|tomorrow))\b
  # Each entry is "this = that".
  swap:
    spelling: >-
      won't = will not, can't = can not, cannot = can not, ain't = is not, isnt = is not, arent = are not, wasnt = was not,
      dont = do not, doesnt = does not, didnt = did not, hasnt = has not, im = I am, it's = it is, that's = that is, he's = he is,
      she's = she is, there's = there is, theres = there is, what's = what is, whats = what is, where's = where is,
      wheres = where is, who's = who is, when's = when is, how's = how is, let's = let us, nobody = not somebody,
      nobody's = not somebody is, nothing = not something, nor = and not, wi-fi = wifi
    suffix: n't = not, 're = are, 'm = am, 'll = will, 've = have, 'd = would
    # A verb's forms for one and for several. The first is the one that joins a subject to a state.
    finite: be = is are, have = has have, go = goes go, do = does do
    # How a verb that is not listed there ends for one, in place of its ending for several.
    ending: ch = ches, sh = shes, ss = sses, ry = ries, - = s
    # From "I put A into B" to "A is in B".
    subject: them = they
    place: into = in, onto = on
  word:
    # What stands around a statement.
    preface: >-
      ok, okay, hey, hi, oh, well, so, and, but, also, please, um, uh, yes, yeah, fyi, by the way, just so you know, listen,
      anyway, sorry, thanks, thank you, (can|could|would|will) you, i (want|need|would like) you to, for the record, because
    closing: please, thanks, thank you, by the way, though, for me
    "no": no, nope
    that: that
    whether: if, whether
    retain: >-
      remember( this|), note( down|), (make|take) (a |)note( of|), (do not|never) forget, (keep|bear) in mind, write down,
      memori(s|z)e, for future reference
    retain_after: (remember|note|do not forget) (that|this), keep that in mind
    certain: >-
      definitely, certainly, for sure, absolutely, clearly, obviously, without a doubt, i (just |)(saw|checked|noticed), i can see,
      i know( for a fact|), i am (absolutely |)(sure|certain|positive), i do not doubt, i have no doubt, i can confirm, i swear
    probable: >-
      probably, (most |very |)likely, presumably, no doubt, almost certainly, (i|we) (think|believe|guess|reckon|suppose|suspect|assume|expect|bet),
      i am (pretty|fairly|quite|almost) (sure|certain), (it |)(seems|appears|looks|sounds) (like|as if|as though), it (seems|appears),
      as far as i know, if i remember (right|rightly|correctly), it is likely
    possible: maybe, perhaps, possibly, it is possible, it (may|might) be, there is a chance
    doubt: >-
      (i|we) (really |)doubt, (i am |we are |)not (so |quite |really |)(sure|certain|convinced), i am unsure, i do not know, it is (unlikely|doubtful),
      not (necessarily|always|usually)
    disbelief: (i|we) do not (think|believe|reckon|suppose), it does not (look|seem) (like|as if)
    untrue: it is (not true|not the case|false|untrue|wrong)
    "true": it is true, i (am afraid|mean), it turns out, you should know
    hearsay: >-
      apparently, allegedly, supposedly, reportedly, (i|we) (have |just |)(heard|hear|read), (i|we) (was|were|am|are|have been|got) told,
      (rumour|rumor|word) has it, word is, it is said, (or |)so i (hear|heard|am told)
    according: according to, (i|we) (have |)heard from, (i|we) (was|were) told by
    said: >-
      said, says, say, (is|was|keeps) saying, mention(ed|s), claim(ed|s), report(ed|s), wrote, writes, texted( me|), insist(ed|s), swears, swore,
      confirm(ed|s), explained, warned( me| us|), heard, (is|was) (sure|told), noticed, knows, let (me|us) know
    told: told, tells, informed, reminded
    thinks: thinks, think, thought, believe(s|d|), reckon(s|), suspect(s|)
    denied: denie(s|d), doubts
    # What asserts nothing.
    condition: >-
      if, whether, unless, suppose, supposing, imagine, assum(e|ing), pretend(s|ed|ing|), in case, (let us|lets) say, provided that, as long as,
      hypothetically, dream(t|ed), (just |)(kidding|joking), or (not|maybe)
    when: when, whenever, once, until, as soon as, either, or
    unreal: would, could, should, shall, ought, used to, (is|are|was|were) (supposed|meant) to
    wish: hope(s|d|fully|), hoping, wish(es|), (i|we) (want|need|would like), (need|needs|has|have) to, must not
    later: tomorrow, tonight, soon, later, next (week|month|year)
    order: >-
      to, turn, switch, set, make, put, open, close, shut, lock, unlock, start, stop, play, pause, dim, add, remove, delete, check, ensure, keep, let,
      tell, say, call, remind, send, show, give, get, go, take, bring, buy, leave, print, announce, see, find, ask, verify, confirm, do not, never, be
    # Questions, and forgetting.
    ask: >-
      do you (know|remember|recall|think), (tell|remind) me, i (wonder|was wondering|am wondering|forget|forgot), (have you |)any idea,
      i (want|need|would like) to know, i (can|do) not (remember|recall), is it true
    tag: >-
      (is|are|was|were|does|do|has|have|did) (not |)(it|they|he|she|there), right, correct, eh, innit, or (not|what), (do not|do) you think, is that (right|true)
    where: where( exactly|), whereabouts
    what: what, when, who, which, how, why, whose, what (time|colour|color|day|size), how (old|much|many)
    known: >-
      what (do|did|can) you (know|remember|recall|tell me), what you (know|remember), what have (i told you|you remembered),
      what did i (tell you|ask you to remember)
    about: about, regarding
    who_said: who (said|says|told (you|me|us)|thinks|claims|reported)
    forget: forget( about|), stop remembering
    last: that, this, what i (just |)(said|told you), everything i just (said|told you), the last (thing|one)( i said| i told you|), that last (thing|one|bit)
    everything: (everything|all|it all)( you know| you remember| i told you| i have told you| i ever told you| i said| i have said| about me| you know about me|)
    # Verbs.
    be: is, are, am, (has|have) been, (is|are) (kept|stored|located|hidden|parked)
    was: was, were, had been
    lies: lives, live, sits, sit, lies, hangs, hang, stays, belongs, belong, (is|are) (lying|sitting|hanging)
    has: has, have, had, can, will, (has|have) got
    does: does, do
    did: did
    seems: seem(s|)( to|), appear(s|) to, look(s|), sound(s|), must
    might: might, may
    rumoured: (is|are) (said|reported|rumoured) to
    stopped: (has |have |)(stopped|finished|quit)
    started: (has |have |)started, keep(s|)
    acts: leak(s|), drip(s|), work(s|), run(s|), beep(s|), rattle(s|), flicker(s|)
    verb: >-
      like(s|), love(s|), hate(s|), prefer(s|), need(s|), take(s|), eat(s|), drink(s|), go(es|), come(s|), cost(s|), use(s|), own(s|), wear(s|), get(s|),
      starts, ends, opens, closes, finishes, expires, arrives, leaves, sleeps, plays, sticks, smells, broke, died, went, came, took
    put: put, left, keep, keeps, hid, hidden, placed, moved, parked, stored, found, hung, leave, hide, park, store, hang
    # A deed that leaves a thing in the state of the same name.
    left_so: locked, unlocked, closed, shut, opened, fed, fixed, repaired, emptied, charged, unplugged, armed, disarmed
    # Around a verb.
    helper: has, have, had, did, does, do, just, also, already, me, us, earlier, today, yesterday, this morning, last
    not: not( any longer|), no( longer| more|), never, neither
    idle: still, now, right now, currently, actually, really, again, any( |)more, already, yet, just, at the moment, unfortunately, indeed, always, usually
    and: and( also|), so, because, plus
    but: but, although, though, while, whereas
    # Subjects and values.
    article: the, a, an, my, our, your, his, her, their, this, that, these, those, some, any, all, both
    i: i, we
    vague: it, this, that, these, those, he, she, they, you, there, here, something, everything, me, us, them, him, today, one
    somebody: somebody, someone, people, everyone, everybody, they, he, she, it
    there: there
    place: >-
      in, on, at, under, underneath, beneath, below, behind, beside, by, near, next to, inside, outside, above, between, on top of, in front of,
      into, onto, with, (up|down|out|over|back) (in|on|at|by)
    there_alone: upstairs, downstairs, outside, inside, indoors, outdoors, next door
    preposition: of, for, to, from, about, and, off
    time: >-
      (mon|tues|wednes|thurs|fri|satur|sun)day(s|), january, february, march, april, may, june, july, august, september, october, november, december,
      noon, midnight, weekend(s|), morning(s|), evening(s|), night, o'clock, pm, every, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
    # States that pass.
    passing: >-
      on, off, open, closed, shut, locked, unlocked, (at |)home, away, out, in, up, down, back, here, gone, asleep, awake, broken, fixed, repaired, empty, full,
      wet, dry, hot, cold, warm, clean, dirty, ill, sick, flat, dead, low, stuck, jammed, blocked, flooded, missing, lost, ready, done, finished, busy,
      online, offline, armed, disarmed, charged, fed, late, fine, ok, okay, loud, frozen, (un|)plugged( in|), (switched|turned) (on|off),
      on (fire|holiday|vacation), out of, in use
    trait: allergic, afraid, scared, called, named, married, born, due, made
    abbreviation: mr, mrs, ms, dr, st, approx, a.m, p.m, e.g

# How statements are compared.
beliefs:
  words:
    opposites: open/closed, open/shut, on/off, locked/unlocked, full/empty, wet/dry, clean/dirty, awake/asleep, home/away, working/broken, alive/dead, hot/cold
    # A subject that ends in one of these has one value at a time.
    properties: password, number, name, birthday, colour, color, address, size, date, day, time, brand, model
    because: because of, because, due to, caused by
    # Said to a satellite, a subject that ends in one of these is for the adults only.
    secrets: password, passphrase, number
    retain: remember that
    household: everyone, everybody, all of us, us all, the (?:whole )?(?:household|family|house)
    adults: the (?:other )?adults, the parents, the grown-ups
    also: also, too
    # After "no, it is", these give no new value.
    dismissals: wrong, false, untrue, incorrect, true, right, alright, correct, enough
    # The next five are regular expressions, as is `task`. WHOM stands for `household` or `adults`.
    share: >-
      ^(?:please,? )?(?:(?:remember|note)(?: this)? for|share(?: this)? with) (?:WHOM)(?:[,:] (?:that )?| that | (?=(?:the|our|my) ))
    confidence: >-
      ^(?:please,? )?(?:(?:remember|note)(?: this)?,? )?(?:(?:just|only) for (?:me|myself)|for (?:me|myself) (?:only|alone)|privately|in (?:private|confidence)|(?:just )?between (?:us|you and me)|(?:do not|don['’]t) tell (?:anyone|anybody))(?:[,:] (?:but )?(?:remember )?(?:that )?| that | (?=(?:the|our|my) ))
    correction: >-
      ^(?:(?:oh|ok|okay|well|um),? )?(?:(?:no|nope|wait|wrong|oops) ?[,.:!–—-]+ ?|no wait |no (?=(?:no|wait|sorry|actually|the|my|our|it|i|he|she|they|on|at|in)\b)|(?:sorry|actually|correction|i meant?|make that|scratch that|that(?: i|['’])s (?:wrong|not right))[,.:!]* )+(?:not [^,]+, (?:but )?)?
    never_mind: ^(?:(?:no|oh|actually),? )?(?:forget (?:about )?it|scratch that)\W*$
    future: \bwill be( .+)
    pronoun: ^(?:it|he|she|they)(['’]s)?(?= )
    codes: code, pin, combination
    task: (forget|remember) to\b
    recall: remember, know, told
    speaker: i, we
    # They say nothing of what a question is about.
    light: >-
      do, did, has, have, had, been, will, can, can't, should, again, anything, anyone, someone, about, say, said, tell, told, remind, remember, know,
      day, time, date, last, next, exactly, please, usually, supposed, meant, get, got, long, much, many, need
    # The words of each group find one another.
    alike: >-
      bin/rubbish/trash/garbage, lend/lent/borrowed, feed/fed, buy/bought, pay/paid, give/gave/given, take/took/taken,
      come/came/arrive/visit, leave/left, go/goes/went, hide/hid/hidden, keep/kept, bring/brought, change/replace, end/expire,
      wifi/wlan/wireless, password/passphrase, mum/mom/mother, dad/father, grandma/granny/gran/nan, phone/telephone/mobile,
      name/called/named, doctor/gp, bike/bicycle
    asks_when: \b(?:when|(?:what|which) (?:day|time|date|night))\b
    parked_told: \b(I|we)(?:['’](?:ve|m|re)| have| am| are| just)* parked(?= (?:in|on|at|by|near|behind|outside|opposite|next|under)\b)
    car_told: $1 parked the car
    parked_asked: >-
      \b(?:where|(?:what|which) (?:level|floor|row|street|bay|spot)) (?:(?:did|have|am|are) )?(?:I|we) park(?:ed)?(?: (?:the|my|our) car)?(?: on| in| again)?(?=\W*$)
    car_asked: where is the car
    # A model may make a wish of a remark that has one of these.
    discomforts: >-
      too, dark, bright, cold, hot, warm, freezing, chilly, loud, quiet, stuffy, shining, glare, dazzling, blinding, gloomy, noisy,
      deafening, draught, draughty, draft, drafty, icy, numb, shivering, sweating, steamy, stinks, see, hear
  # Regular expressions for the kinds of a value. A subject has one value of each kind at a time.
  kinds:
    time: >-
      (?:(?:at|around) )?(?:\d\d?:\d\d(?: ?[ap]\.?m)?|\d\d?(?:\.\d\d)? ?[ap]\.?m|\w+ o['’]?clock|(?:half|quarter) (?:past|to) \w+|noon|midnight)|(?:at|around)
      (?:\d\d?(?:\.\d\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)(?: (?:fifteen|thirty|forty-five))?(?= on | in | every |\s*$)|(?:in
      the )?(?:morning|afternoon|evening)|at night
    day: >-
      (?:(?:on|in|at|this|next|every) )?(?:the )?(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|today|tonight|tomorrow|weekends?|(?<=(?:this|next)
      )(?:week|month|year)|christmas|easter|(?:(?:\d\d?(?:st|nd|rd|th)?|[a-z-]+(?:st|nd|rd|th))
      (?:of )?)?(?:january|february|march|april|may|june|july|august|september|october|november|december)(?:
      (?:the )?\d\d?(?:st|nd|rd|th)?)?(?:,? \d\d\d\d)?|\d\d?(?:st|nd|rd|th)(?= at |\s*$)|\d\d\d\d-\d\d-\d\d|\d\d?/\d\d?(?:/\d+)?)
    name: (?:called|named) .+
    colour: >-
      (?:(?:light|dark|bright|pale) )?(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|silver|gold|beige|turquoise)
    number: >-
      [$€£]?\d+(?:[.,]\d+)*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand
    # A subject that begins so can have a name for its value.
    definite: the|my|our
    # These say no more than "is".
    filler: instead|after all|(?:has |have )?(?:moved|postponed|rescheduled|changed)|takes place
