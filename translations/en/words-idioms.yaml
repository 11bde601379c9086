# Each line is "idiom => plain words", and they are tried in turn. The idiom is a regular expression, in which "$" is the end of a clause.
# {device} names devices, {item} is a few words for a list, {name} has capitals, and any other slot is any words.
words:
  idioms: |-
    (?:we(?:'re| are)|i'm|(?:we|i)(?:'ve| have)?) (?:(?:all|nearly|almost|running|run|ran|just) )*(?:out of|low on|need(?: some)?(?: more)?|finished the|used the last of the) {item}[,.]? (?:so |(?:can|could|will|would) you |please )*(?:put|add|stick|pop)(?: it| that| them| those| some(?: more)?| more)? (?:on|to|onto) (?<list>(?:the|my|our) (?:\w+ )?list) => add {item} to {list}
    (?:i|we)(?:'ve| have)? (?:already |just )?(?:got|bought|picked up) (?:the |some )?{item}(?: already)?[,.]? (?:so |you can |(?:can|could) you |please )*(?:take|cross|tick|check) (?:it|that|them|those) off(?: (?:the|my|our) (?:shopping )?list)?$ => take {item} off the shopping list
    (?:cross|tick|scratch) (?:the )?{item} off$ => cross {item} off the list
    (?:we|i) need {item} on (?<list>the (?:\w+ )?list) => add {item} to {list}
    (?<verb>add|put) {item}(?:, no,|,? (?:no,? wait|no,? sorry|no,? actually|no,? make that|actually|sorry|(?:sorry,? )?i mean),?) (?<meant>[^,.]+ (?:to|on) (?:the|my|our) (?:\w+ )?list) => {verb} {meant}
    ^(?:the )?(?<list>(?:shopping|grocery) list)[,:]? add {text}$ => add {text} to the {list}
    what do (?:we|i) (?:still )?need (?:from|at) the (?:shops?|store|supermarket|grocery store) => what is on the shopping list
    (?:put|stick) on (?:some |a bit of )?{name}$ => play {name}
    (?:put|stick) (?:some|a bit of) {name} on$ => play {name}
    (?:put|stick) (?<name>\w+ \w+) on$ => play {name}
    (?:put|stick)(?: on)? (?:some |a bit of )?(?<genre>jazz|rock|pop|blues|reggae|hip hop|classical|lullabies|white noise|nursery rhymes|(?!(?:the|some|my|that|on|your|our|this|his|her|their|more|no) )\w+ (?:music|songs))(?: on)?$ => play {genre}
    i (?:wanna|want to) hear {name}$ => play {name}
    (?:i (?:hate|don't like)|not) this (?:song|one|track)[,.!]? (?:next|skip)(?: it| one| song)? => next song
    (?:set|put|start) (?:a |the )?sleep timer (?:on|for) {device} (?:for|to|of) {text}$ => turn off {device} in {text}
    (?:set|put) (?:a|an) {text} sleep timer (?:on|for) {device}$ => turn off {device} in {text}
    ^(?:(?:set|put) )?{device} (?:on a )?sleep timer,? (?:for |to )?{text}$ => turn off {device} in {text}
    (?:set|put) {device} on (?:a|an) {text} sleep timer => turn off {device} in {text}
    (?:set|put|stick|run) {device} on (?:a|an) (?<text>[\w -]+ ?(?:minute|hour)) timer => turn on {device} for {text}
    (?:set|put|stick|run) {device} on a timer for => turn on {device} for
    give (?:me|us) (?<text>[\w ]+ (?:minutes|hours?)) of {device}$ => turn on {device} for {text}
    (?:have|get|i want|i'd like) {device} ready (?:at|for) => turn on {device} at
    (?<verb>is|are) {device} (?:still )?(?<state>on|off|open|closed|shut|locked|unlocked)[?,.]? (?:and )?if (?:so|it is|they are|yes),? => if {device} {verb} {state},
    (?<verb>is|are) {device} (?<state>on|off|open|closed|shut|locked|unlocked)[?,.]? (?:and )?if (?:not|it isn't|it's not|they aren't),? => if {device} {verb} not {state},
    what(?:'s| is) (?<what>the (?:heating|heat|thermostat)) (?:on|at|set at|set on)(?= now| right now| at the moment|$) => what is {what} set to
    (?:knock|take) (?<text>[\w ]+ degrees?) off {device}$ => turn {device} down {text}
    (?<way>up|down|by|warmer|cooler) (?:a|another) degree => {way} one degree
    a degree (?<way>warmer|cooler|colder|higher|lower) => one degree {way}
    (?:crank|blast) (?<what>the (?:heat|heating|volume|music))$ => turn up {what}
    make it (?:all )?dark(?<where> in here)?$ => turn off the lights{where}
    let there be light => turn on the lights
    (?:get|have|tell|ask) (?<what>the (?:robot|vacuum|hoover))(?: to)? (?:do the floors?|clean(?: up)?|start cleaning) => start {what}
    (?:send|run) (?<what>the (?:robot|vacuum|hoover)) (?:round|around|out) => start {what}
    (?:heated towel (?:rail|rack)|towel (?:warmer|heater|radiator|rack)) => towel rail
    under[ -](?:cabinet|counter|cupboard) => counter
    (?:that's )?enough (?:of )?(?:the |that )?{device}[,.!]? (?:turn|switch) (?:it|them) off => turn off the {device}
    ^(?:no more|(?:that's )?enough) music => stop the music
    (?:i|we) don't need (?:the |any )?{item}(?: any ?more)?[,.]? (?:so |you can )*(?:take|cross) (?:it|that|them|those) off (?<list>the (?:\w+ )?list) => take {item} off {list}
    to (?:about |like )?(?:a|one) third$ => to 33 percent
    to (?:about |like )?(?:a|one) quarter$ => to 25 percent
    to (?:about |like )?three quarters$ => to 75 percent
    give (?:me|us|it|them|him|her|the kids) (?:another )?(?<text>\w+) (?:more )?minutes,? (?:and )?then => in {text} minutes
