# What the hub understands by itself. Each value is a list of phrases, and a phrase may be in several lists.
# "(a|b)c" is "ac" and "bc". "send … home" is a verb at the start of a clause, with its particle further on.
words:
  language: en
  endings: s, e
  numbers: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, (a |one |)hundred
  units: one, two, three, four, five, six, seven, eight, nine
  ordinals: first, second, third, fourth, fifth
  ten_and_unit: "{ten} {unit}"
  # They add nothing after a place's name.
  places: room, floor, area, level
  # Whether an order can end with its verb.
  verb_last: "no"
  # They ask to be let in without naming a door, so a password may follow.
  entry: let (me|us|him|her|them) (back |)(in|inside|through), open up, (buzz|get) (me|us) in, to get (in|inside), (can|could|may) (i|we) (come in|get in|enter)
  # In an order to open something, what follows one of these may be a password.
  means: with, using, use
  # A question that ends in one of these may try a password: "is swordfish correct".
  checks: correct, right, valid, wrong, accepted, work
  # A number beside one of these is part of a sum.
  arithmetic: times, plus, minus, divided, multiplied, squared, root
  # These are stored and shown to a model wherever they stand, as all the words under `tag` and `sort` are.
  small: >-
    about, above, across, ago, almost, along, already, although, always, among, another, around, because, behind,
    being, below, beside, between, blinding, boiling, bright, but, cannot, chilly, comfortable, comfy, cosier, cosy,
    could, cozier, cozy, damp, dark, date, dim, dirty, doesn't, done, drafty, draughty, dry, dull, during, dusty,
    either, else, enough, even, ever, far, few, freezing, frozen, glare, glaring, gloomy, going, gonna, got, had, he,
    her, hers, herself, him, himself, his, i'll, i've, its, let, lot, many, may, maybe, me, might, mine, most, much,
    muggy, must, myself, near, nearly, nobody, noisy, nor, not, off, often, oh, only, other, ought, ours, own,
    perhaps, pretty, quiet, quite, racket, rather, really, roasting, same, she, shivering, should, since, sleepy, so,
    something, sometimes, somewhere, soon, sorry, stuffy, such, sweating, sweaty, sweltering, than, that's, their,
    there's, they're, though, through, time, timer, tired, too, toward, towards, under, upon, us, very, wanna, want,
    wasn't, way, well, whether, whose, within, would, yet, you're, yours, yourself
  # These only within a sentence that is about no door, alarm or code.
  everyday: >-
    able, afternoon, air, alone, angry, apartment, arrive, arrived, arriving, ask, asleep, atmosphere, attic, awake,
    awful, baby, bad, bag, bake, baking, balcony, barely, basement, bath, bathroom, bed, bedroom, bedtime, begin,
    bell, best, better, big, bill, birthday, blanket, blast, blow, blowing, board, boil, book, bored, boring, bottle,
    breakfast, breathe, breeze, broadcast, broken, brother, brush, burn, burning, busy, buy, call, calm, came, candle,
    care, carpet, ceiling, cellar, chair, chance, cheer, child, children, chill, cinema, city, clear, clock, closet,
    clothes, coat, coffee, come, comes, coming, company, computer, concentrate, console, cook, cooker, cooking,
    corner, couch, cover, crumbs, cup, dad, dance, dancing, darkness, daughter, dawn, day, deafening, deck, dentist,
    desk, dine, dining, dinner, dish, dishes, dishwasher, doctor, downstairs, draft, draught, dress, dressed, drink,
    drinking, drive, driver, dryer, dusk, dust, early, ears, easy, eat, eating, electrician, empty, end, energy,
    evening, exercise, expensive, extractor, eyes, face, family, fancy, fast, father, feed, feel, feeling, feels,
    feet, fell, felt, filthy, find, fine, finish, finished, fire, fireplace, fix, flat, flowers, focus, food,
    forecast, forget, forgot, freeze, freezer, fresh, friday, fridge, friend, friends, frosty, fun, furnace, game,
    gaming, gas, gentle, getting, glad, glow, gone, good, goodbye, goodnight, great, grill, guest, guests, gym, hair,
    hands, happy, hard, hardly, harsh, hate, head, headache, heading, hear, hearing, heavy, help, holiday, homework,
    horrible, hungry, hurt, hurts, husband, ice, icebox, icy, idea, indoors, iron, job, kettle, kid, kids, kind, lady,
    laptop, large, late, laundry, lazy, learn, leaving, letting, library, life, lighter, like, listen, listening,
    little, live, living, loft, long, looking, looks, lovely, lunch, machine, making, man, meal, mess, messy,
    microwave, middle, mild, mind, mirror, mist, mode, mom, moment, monday, money, month, mood, morning, mother, mow,
    mower, mum, nap, neighbor, neighbors, neighbour, neighbours, news, nice, nicer, night, noise, normal, nursery,
    office, old, oven, overheating, pantry, party, peace, pet, phone, picture, piece, pitch, place, plant, pleasant,
    plumber, pool, postman, privacy, problem, projector, pump, purifier, radio, rain, read, reading, ready, relax,
    relaxed, relaxing, rest, right, romantic, rug, safe, saturday, sauna, save, saving, scared, school, screen, seat,
    seem, seems, shine, shining, short, shower, sick, sight, sink, sister, sit, sitting, sky, sleep, sleeping, slow,
    small, smell, smells, smelly, smoke, smoky, snow, sofa, soft, son, sort, spooky, stair, stairs, stale, stand,
    stay, staying, steam, steamy, sticky, stifling, stink, stinks, stop, storm, stove, strong, study, stuff, summer,
    sun, sunday, sunlight, supper, sure, sweat, table, take, taking, talk, talking, tea, terrible, thing, think,
    thirsty, thursday, tidy, toast, toaster, toasty, toilet, tree, tropical, try, trying, tuesday, unbearable,
    uncomfortable, upstairs, use, useful, vacation, vent, view, visit, visiting, wait, waiting, wake, waking, walk,
    wall, warming, wash, washer, washing, waste, wasting, watching, wednesday, wet, wife, wind, winter, wish, woke,
    woman, work, working, workout, world, worse, writing, wrong, year, yoga
  # A model that says one of these claims to have acted.
  claims: i have, i've, i will, i'll, i (turned|switched|set|made), done
  # These count only in a question that asks why.
  why:
    not: not, never, no longer, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, doesn't, don't, do not, won't, wouldn't, can't, cannot, didnt, doesnt, isnt
    occasion: last, as, though, although, even
    stay: stay, stays, stayed, staying, remain, remains, remained
    happen: come, comes, came, coming, go, goes, went, gone, going, get, gets, got, getting, turning, switching, turned, switched, turns, would, yet, anymore, automatically, itself, yesterday, properly, work, working, time
    "on": start, started, starting, run, light up
    open: opening
    close: closing
    lock: locking
  tag:
    # Actions. In a question, they are the state that is asked about.
    "on": "on, back on, activate, enable, illuminate, light … up, power … up, fire … up, running, active, activated, lit, occupied"
    "off": "off, back off, out, deactivate, disable, kill, extinguish, (shut|power) … down"
    toggle: toggle
    open: open, opened, water, irrigate, draw back, draw … (back|open)
    close: close, closed, shut, draw
    stop: stop, halt, stopped
    lock: lock, locked, secure, secured, bolt
    unlock: unlock, unlocked, unbolt
    arm: arm, armed, arm … night
    disarm: disarm, disarmed
    play: play, playing, resume, unpause, continue, carry on, keep playing, listen to, watch
    pause: pause, paused
    next: next, skip, forward, (change|switch) … (song|track)
    previous: previous, last, replay, rewind, (go|skip|jump) back, (go|skip|jump) … back, play … again
    mute: mute, muted, silence
    unmute: unmute
    start: start, run, begin, brew, get … going, execute, launch, trigger, (change|switch|transition|go) to
    clean: clean, cleaning, vacuum, hoover, sweep, (clean|vacuum|hoover|sweep) the floor(s|)
    dock: dock, base, charger, (charging|docking) station, return, recharge, go (and |)charge, (send|bring|go|tell|return) … home, (send|bring) … back, back to (the |its |)(dock|base|charger), back home
    press: press, push
    raise: up, raise, increase, higher, more, brighten, brighter, louder, faster, warmer, hotter, boost
    lower: down, lower, decrease, reduce, less, dim, dimmer, darker, quieter, softer, slower, cooler, colder
    # A verb that needs another word to say what is to be done.
    set: turn, switch, set, make, put, change, adjust, bring, move, flip, get, send, go, tell, mark, heat, cool, pull, first turn, crank, bump, knock, pop, (i|we) (want|need|would like), i'd like, (can|could|may) (i|we) (get|have)
    # So often meant otherwise that they need a device: "go on", "get out".
    weak: get, go( to|), (i|we) (want|need|would like), i'd like
    add: add, put, append, write, create
    called: called, named, saying
    complete: complete, (check|tick|cross) off, tick, cross, mark, as (done|complete|completed)
    remove: remove, delete, take
    print: print( out| off|), print … (out|off)
    # These say how a thing is, and give no order.
    been: opened, closed, locked, unlocked, secured, armed, disarmed, paused, muted, stopped, running, activated
    home: home, at home
    away: away
    night: arm … night
    # What is set, or asked about.
    white: (color|colour) temperature, warmth
    color: color, colour
    brightness: brightness, bright, brighten, brighter, dim, dimmer, darker
    volume: volume, sound, loud, louder, quieter, softer
    position: position, how far( open|)
    speed: speed, faster, slower
    target: target, set to, setpoint
    temperature: temperature, temp, hot, cold, warm, warmer, hotter, cooler, colder, heat, cool
    humidity: humidity, humid
    battery: battery, charge, charged
    ink: (out of |low on |)(ink|toner), (ink |toner |)cartridge(s|), supplies
    paper: (out of|low on|enough|any|much) paper, paper left
    percent: "%, percent, per cent"
    degrees: "°, ° (c|f), degree(s|)( celsius| fahrenheit|)"
    kelvin: kelvin, k
    most: max, maximum, highest, full, brightest
    least: min, minimum, lowest, dimmest
    fully: all the way, completely, fully
    half: half, halfway
    to: to, (change|switch|transition|go|set) to
    by: by
    at: at
    code: (with |using |is |as |)(the |my |)(code|access code|key code|secret code|security code|pin code|pin|pin number|passcode|passkey|password|codeword|code word|passphrase|pass word|pass phrase|combination|magic word|secret word|secret number)( is|)
    # Small words.
    filler: please, kindly, um, uh, erm, hmm, actually, quickly, right away, all the way, for a (moment|sec|bit), again, usage, using, consumption, just, now, right now, currently, current, still, hey, hi, hello, for me, a (bit|little|little bit|touch), slightly, completely, fully, level, value, state, status, reading, setting, that are, there, at the moment, you, be, been
    polite: (can|could|would|will) you, (i|we) (want|need|would like)( you|) to, i'd like( you|) to, let's, go ahead and, (can|could|may) (i|we) (get|have)
    article: the, a, an, my, our, your, this, that, these, those, some
    preposition: in, on, at, to, of, for, from, with, into, onto, inside, by, over, out of
    and: and, then, after that, plus, &, as well as
    pause_mark: "(,|;|.|?|!)"
    also: also, too, as well, (what|how) about, same (for|in|with)
    except: except( for|), but( not|), apart from, other than, (but|and) (leave|keep)
    # After this one, an exception can be an order of its own.
    but: but
    all: all, every, each, both, everything, everyone, everybody, everywhere, (in |around |)the (whole |entire |)house, whole, entire
    here: here, (this|the) (room|area|space)
    it: it, it's, it is, them, they, that, this, those, these
    # How a reason begins that is given before an order: "it's late, lights off".
    preface: it's, it is, i'm, i am, we're, we are
    me: i, we, i'm, i am, we're, we are, my
    "yes": yes, yeah, yep, sure, ok, okay, do it, confirm, approve, i (confirm|approve)
    "no": no, nope, cancel, never mind, nevermind, forget it, neither, none, nothing
    thanks: thanks, thank you, cheers
    or: or
    # Questions.
    is: is, are, was, were, am, do, does, have, has, isn't, aren't, should, shall, (can|could|may) (i|we), will, did (i|we|you|someone|anyone) leave
    ask: (what|how) about, what, what's, whats, how( much|), how far( open|), how's, where, where's, where can i find, when, tell me( if| whether|), check( if| whether|), (do you|to) know( if| whether|), (wonder|wondering)( if| whether|), show me, give me, explain, according to
    # It asks only at the start of a sentence.
    read: read( me| out|)
    which: which, who, who's, (what|which) (rooms|areas), list (the|all)
    count: how many
    any: any, anything, anyone, anybody, someone, somebody
    did: did, didn't
    # They add nothing to a question, unless a device is called so.
    idle: use, need(s|), new, left, remaining, low, high, like, doing, showing, say
    why_not: what (stopped|prevented|kept)
    why: what (stopped|prevented|kept|turned|switched), why, how come, who (turned|switched|opened|closed|locked|unlocked)
    failed: failed, fail, failures, (went|go|gone) wrong, (did not|didn't) work
    answer: answer, respond, reply
    # With one of these, nothing is done.
    never: not, don't, do not, never, no, leave, keep, without, won't, can't, cannot, shouldn't, no longer
    later: if, when, whenever, unless, until, till, once, after, before, while, later, second(s|) from now, seconds, minute(s|), hour(s|), o'clock, pm, p m, a m, every (day|morning|evening|night), (sunset|sunrise|midnight|noon)
    span: seconds, minute(s|), hour(s|)
    today: today, tonight, this (morning|afternoon|evening)
    tomorrow: tomorrow
    week: (this|next) week, (this |)weekend
    # Hints that a question is about a calendar, a list, or what is playing.
    agenda: appointment(s|), meeting(s|), event(s|), schedule, scheduled, agenda, plans, planned
    tasks: (need|have) to (do|buy|get|call), chores
    title: sings, singing, singer, artist, album
  # The singular, the usual word first; then the plural.
  sort:
    light: light, lamp, bulb, light … up, illuminate / lights, lamps, bulbs, lighting
    fan: fan / fans
    switch: switch / switches
    plug: plug, outlet, socket / plugs, outlets, sockets
    lock: lock, deadbolt / locks
    door: door / doors
    garage: garage door, garage / garage doors
    gate: gate / gates
    window: window / windows
    blind: blind / blinds
    shade: shade / shades
    shutter: shutter / shutters
    curtain: curtain / curtains, drapes
    awning: awning / awnings
    cover: cover / covers
    valve: valve, water, tap, irrigate, watering / valves
    thermostat: thermostat, heating, heat, heater, radiator, ac, air condition(er|ing), aircon, cooling / thermostats, radiators
    humidifier: humidifier, dehumidifier / humidifiers
    water_heater: water heater, boiler, hot water
    media: media( player|), player / media players, players
    playback: music, song, track, item, show, playback, audio, episode, tune, music (by|from)
    tv: tv, television, telly / tvs
    speaker: speaker, stereo / speakers
    vacuum: vacuum( cleaner|), vacuuming, cleaning, hoover, robot( vacuum|) / vacuums
    alarm: (home |)alarm( system|)
    siren: siren / sirens
    printer: printer, printing, print job / printers
    scene: scene
    script: script, routine
    button: button
    list: list, (todo|to do)( list|), shopping, grocery, groceries, task(s|) / lists
    calendar: calendar / calendars
    weather: weather, outside, outdoors, sunny, cloudy, raining, rainy, snowing, windy, foggy
    person: person, anyone, anybody, someone, somebody, everyone, everybody / people
    sensor: sensor, detector, used, consumed / sensors
    motion: motion, movement
    everything: "device / devices"
  color:
    {
      white: white,
      red: red,
      orange: orange,
      yellow: yellow,
      green: green,
      turquoise: "turquoise, cyan",
      blue: blue,
      purple: "purple, violet",
      pink: pink,
      brown: brown,
    }
  # Words for a thermostat that say what it is to do.
  mode: { heat: "heating, heat, heater", cool: "cooling, ac, air condition(er|ing), aircon" }
  white:
    {
      "1900": "candle light, candlelight",
      "2700": "(warm|soft) white",
      "4000": "(cool|cold|neutral) white",
      "6500": "daylight, day light",
    }
  # What can be searched for, by Home Assistant's media classes.
  media:
    track: song, track
    album: album
    artist: artist, band, (music|songs|something) (by|from)
    playlist: playlist
    podcast: podcast
    movie: movie, film
    tv_show: (tv |)show, (tv |)series
  # Words in names that may stand for a word that no name has.
  like:
    front: entry, entrance, entryway
    entry: front, entrance, entryway
    back: rear
    rear: back
    garden: yard, backyard, lawn
    yard: garden, backyard
    lawn: garden, yard, backyard
    outside: outdoor, garden, yard, backyard, terrace, patio, porch, balcony
    outdoor: outside, garden, yard, backyard, terrace, patio, porch, balcony
    plants: garden, yard, backyard, lawn
    flowers: garden, yard, backyard
    grass: lawn, garden, yard, backyard
    power: energy
    electricity: energy, power
    upstairs: upper
    upper: upstairs
    ground: downstairs
    downstairs: ground, lower
    lounge: living
    hall: hallway, corridor
    hallway: hall, corridor
    kitchen: kitchenette
    fridge: refrigerator
    television: tv
    telly: tv, television
    roof: rooftop
    machine: maker
    sprinkler: irrigation
    irrigation: sprinkler
    shopping: grocery, groceries
    grocery: shopping, groceries
    task: todo, chore
    todo: task, chore
    todo list: task, chore
    to do list: task, chore
  # Words in names that tell against a device, where several would do.
  unlike:
    shopping: task, todo, chore
    grocery: task, todo, chore
    task: shopping, grocery, groceries
