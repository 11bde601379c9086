# What the hub understands by itself. Each value is a list of phrases, and a phrase may be in several lists.
# "(a|b)c" is "ac" and "bc". "send … home" is a verb at the start of a clause, with its particle further on.
words:
  language: en
  endings: s, e
  numbers: zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, (a |one |)hundred
  units: one, two, three, four, five, six, seven, eight, nine
  couple: a couple( of|)
  fraction: { "5": "and a half, point five" }
  ordinals: first, second, third, fourth, fifth
  ten_and_unit: "{ten} {unit}"
  # They add nothing after a place's name.
  places: room, floor, area, level
  # A light with one of these in its name is "the light" of its room.
  main_lights: ceiling, main, overhead
  # A light with one of these in its name is none of "the lights" of a room indoors.
  outdoors: porch, outside, outdoor, garden, patio, yard, backyard, terrace, balcony, driveway
  # A room with one of these in its name belongs to someone, so "her light" may be in it.
  own_rooms: bedroom, nursery, kids, children, childrens, playroom, guest, office, study
  # Whether an order can end with its verb.
  verb_last: "no"
  # What "'s" stands for, where it is no possessive.
  contraction: is
  # Whether "all the lights" are those in the room, unless they are to go off.
  all_means_here: "no"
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
    able, afternoon, air, alone, angry, apartment, arrive, arrived, arriving, ask, asleep, atmosphere, attic, awake, awful, baby, bad, bag,
    bake, baking, balcony, barely, basement, bath, bathroom, bed, bedroom, bedtime, begin, bell, best, better, big, bill, birthday, blanket,
    blast, blow, blowing, board, boil, book, bored, boring, bottle, breakfast, breathe, breeze, broadcast, broken, brother, brush, burn,
    burning, busy, buy, call, calm, came, candle, care, carpet, ceiling, cellar, chair, chance, cheer, child, children, chill, cinema, city,
    clear, clock, closet, clothes, coat, coffee, come, comes, coming, company, computer, concentrate, console, cook, cooker, cooking, corner,
    couch, cover, crumbs, cup, dad, dance, dancing, darkness, daughter, defrost, defrosting, cleaning, burst, leak, leaking, pipe, loaded,
    unloading, dawn, day, deafening, deck, dentist, desk, dine, dining, dinner, dish, dishes, dishwasher, doctor, downstairs, draft, draught,
    dress, dressed, drink, drinking, drive, driver, dryer, dusk, dust, early, ears, easy, eat, eating, electrician, empty, end, energy,
    evening, exercise, expensive, extractor, eyes, face, family, fancy, fast, father, feed, feel, feeling, feels, feet, fell, felt, filthy,
    find, fine, finish, finished, fire, fireplace, fix, flat, flowers, focus, food, forecast, forget, forgot, freeze, freezer, fresh, friday,
    fridge, friend, friends, frosty, fun, furnace, game, gaming, gas, gentle, getting, glad, glow, gone, good, goodbye, goodnight, great,
    grill, guest, guests, gym, hair, hands, happy, hard, hardly, harsh, hate, head, headache, heading, hear, hearing, heavy, help, holiday,
    homework, horrible, hungry, hurt, hurts, husband, ice, icebox, icy, idea, indoors, iron, job, kettle, kid, kids, kind, lady, laptop,
    large, late, laundry, lazy, learn, leaving, letting, library, life, lighter, like, listen, listening, little, live, living, loft, long,
    looking, looks, lovely, lunch, machine, making, man, meal, mess, messy, microwave, middle, mild, mind, mirror, mist, mode, mom, moment,
    monday, money, month, mood, morning, mother, mow, mower, mum, nap, neighbor, neighbors, neighbour, neighbours, news, nice, nicer, night,
    noise, normal, nursery, office, old, oven, overheating, pantry, party, peace, pet, phone, picture, piece, pitch, place, plant, pleasant,
    plumber, pool, postman, privacy, problem, projector, pump, purifier, radio, rain, read, reading, ready, relax, relaxed, relaxing, rest,
    right, romantic, rug, safe, saturday, sauna, save, saving, scared, school, screen, seat, seem, seems, shine, shining, short, shower,
    sick, sight, sink, sister, sit, sitting, sky, sleep, sleeping, slow, small, smell, smells, smelly, smoke, smoky, snow, sofa, soft, son,
    sort, spooky, stair, stairs, stale, stand, stay, staying, steam, steamy, sticky, stifling, stink, stinks, stop, storm, stove, strong,
    study, stuff, summer, sun, sunday, sunlight, supper, sure, sweat, table, take, taking, talk, talking, tea, terrible, thing, think,
    thirsty, thursday, tidy, toast, toaster, toasty, toilet, tree, tropical, try, trying, tuesday, unbearable, uncomfortable, upstairs, use,
    useful, vacation, vent, view, visit, visiting, wait, waiting, wake, waking, walk, wall, warming, wash, washer, washing, waste, wasting,
    watching, wednesday, wet, wife, wind, winter, wish, woke, woman, work, working, workout, world, worse, writing, wrong, year, yoga,
    annoying, absolutely, baking, bathing, bathtime, blinded, boiled, bright, brushing, bursting, calling, carrying, changed, changing,
    chopping, cleaning, climbing, cold, colouring, concentrating, cramming, decorating, doing, downloading, dozing, drawing, drained,
    drenched, dripping, driving, dropping, drying, dying, emptying, exhausted, expecting, falling, feeding, finishing, fixing, flood,
    flooded, flooding, folding, frightened, frying, going, grabbing, having, heating, hiding, hoping, hoovering, hosting, ill, ironing,
    knackered, knitting, leaks, lying, meditating, melting, mending, mopping, moving, napping, nearly, nervous, nipping, nodding, numb,
    outside, packing, painting, parched, parking, perished, popping, pooped, poorly, practising, pulling, putting, resting, revising,
    running, rushing, settling, sewing, shattered, shaving, showering, sleepy, soaked, sorting, squinting, starting, starving, struggling,
    stuck, studying, taking, terrified, tidying, toasting, typing, unpacking, unwell, wiped, wrapped, wrapping, zonked, bang, banging,
    beeping, blocks, bones, bucket, buzzing, car, cat, cheap, cost, costing, costs, cycle, damp, dog, electric, everywhere, fingers, floor,
    fortune, funny, gushing, icicles, load, loads, nan, nose, plates, pouring, puddle, rattling, smelling, socks, spraying, toes, towels,
    weird, gasping, desperate, famished, hungover, freezing, frozen, boiling, buzzing, cosy, comfy, snuggled, tucked, jammed, jamming, spoon,
    fork, knife, tablet, blocked, overflowing, dried, tripped, fuse, meter, bills, expensive, chilly, shaking, blue, meeting, nappy, bottles,
    washed, hot, sauna, fridge, oven, arctic, baltic, igloo, warmed, cooled, bought, switched, turned, lost, used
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
  # What is said around an order.
  talk:
    # These add nothing at the start of a sentence, and these at its end.
    opening: >-
      that's it, oh no, uh oh, dude, bro, bruh, man, omg, yay, hmm, quick, hurry( up|), guys, right okay, (ok|okay) so,
      (real|one) quick (question|thing), (i'm|just) curious, out of (interest|curiosity), hiya, hello, hi, morning, seriously,
      for the love of god, go on, just (checking|wondering|to check), before i forget, while you're (at it|there), (i|we) forget,
      (i|we) can't remember, last thing, if you (can|could|don't mind), right, like, now then, look,
      (hey|hi|ok|okay|hello|oi|yo) (jarvis|nabu|mycroft|hub|house|home|computer|assistant|google|siri|alexa|there), jarvis, alexa, computer,
      oh, ooh, ah, aw, ugh, argh, oi, yo, br(r|rr|rrr), phew, whoa, wow, oops, whoops, gosh, god,
      (oh |)(my god|my gosh|for goodness sake|for god's sake), jeez, yikes, blimey, so, well, right then, alright( then|), all right( then|),
      anyway, also, listen up, come on, excuse me, sorry( to bother you|), hang on, hold on, wait, quick( question|), by the way,
      one more thing, you know what, tell you what, (do me|quick) a favo(u|)r( and|), be a (dear|love|pal|darling|star) and,
      i (think|reckon|guess|suppose), good (morning|evening|afternoon), ok, okay, hey, um, uh, sh(h|hh|hhh), shush, night night,
      rise and shine, (eh|er|erm), (right|ok|okay) that's it, that's enough, enough, whatever, (mm|hm), yikes, crikey,
      oh (dear|god|yeah|and), yeah, great, perfect, lovely, cool, if you wouldn't mind,
      when you (get|have) a (chance|sec|second|moment|minute), for (heaven's|pity's|crying out loud|pete's|christ's)( sake|), oh my days,
      for the last time, i said, honestly, goodnight, good night, ew, eww, yuck, ow, ouch, aww, oof, meh, gah, good, nice, thanks,
      fine, that's long enough, (love|hate) (it|this), before (i|we) (go|leave)( out| to bed|)
    closing: >-
      right, yeah, isn't it, aren't they,
      for (mum|mom|dad|grandma|grandpa|granny|him|her|them|(the|our) guests|the (delivery|pizza) (guy|man|driver)|the postman),
      before (i|we) forget, while you're at it, bro, bruh, man, lol, sweetie, sweetheart, honey, hon, pet, house, hub, computer, innit, eh,
      huh, do you know, if you (like|please|wouldn't mind|get a chance), if it's (no|not too much) (trouble|bother), there's a (love|dear), (that's|you're) (great|a star|the best),
      for (the|my|our) (takeaway|delivery|food|uber|taxi) (driver|guy|man|person),
      for (the|my|our) (visitors|babysitter|cleaner|plumber|neighbours|neighbors|little one|children|boys|girls|homework|shower|bath|story|nap|game|show),
      for (nana|nan|gran|mummy|mommy|daddy|homework|story time|bedtime), mate, buddy, pal, dude, love, dear, darling, jarvis, alexa, though,
      anyway, for once, by any chance, or what,
      if (you can|you could|you would|you don't mind|possible|that's ok|that's okay|that's alright),
      when you get a (chance|sec|second|moment), i (think|reckon|guess|suppose), (that'd|that would) be (great|lovely|nice), good night,
      goodnight, night night, for (the kids|the baby|the dog|the cat|dinner|reading|bed|the (movie|film)|goodness sake|god's sake),
      or (something|whatever), behind (me|us), for (a change|a start), for me, you (lot|muppet|idiot),
      for (the|a) (party|match|football|news|call|meeting|morning school run), for (lunch|tea|supper), i mean it,
      for (grandad|granddad|everyone), to wake (me|us|him|her|them)( up|)
    # A reason begins with one of these, with or without a comma before it.
    reason: >-
      (i was|we were) (watching|listening|reading|using), i (love|hate|really like|can't stand) (this|that),
      (someone|somebody|you|i|we|he|she|they) left, (i|we) (forgot|just got|keep), (going|heading|off) to (bed|sleep|work|school),
      heading (out|off|up), leaving now, (can't|cannot) (see|hear|sleep), they (are|need|want|can't), (he|she) (needs|wants|can't), i'm,
      i am, we're, we are, it's, it is, (he|she|there)( is|'s), they're, they are, you're, i've, we've, because, cause, cos, coz,
      since (i|we|it|the|nobody|he|she|they|you|it's|i'm|we're|you're), so (i|we|that|it|the|they|he|she|nobody),
      (nobody|no one|everyone|everybody|someone|somebody)( is|'s),
      (i|we) (can't|cannot|can hardly|can barely|have|had|need|want|wanna|gotta|feel|don't|do not), it (feels|stinks|smells|hurts|looks),
      (that|this)( is|'s) (too|way|far|much|so|enough), my (eyes|ears|head|feet|hands), time (for|to), bedtime,
      (dinner|bed|bath|nap|movie) time, i (love|hate) it, (the|this) (house|place|room) is, (i|we) (can|could) do with,
      i (just|only) (need|want), i (love|hate) (the|when), (we|i) (left|got|bought|might), so (you|everyone|dad|mum|mom), (no|nobody) needs,
      (i|we) (can't|cannot) (stand|think), as (nobody|it's|it is|we're|we are|i'm|i am), (i'll|we'll) be, (homework|story) time,
      (i|we) (just|already), (they|you)'ve, (he|she|they|it)'ll, (that|this)( is|'s) (a bit|really|awful|horrible|rubbish)
    # With one of these it needs the comma.
    subject: >-
      i, we, it (was|got|keeps), too, way too, nobody, no one, let's, goodnight, good night, night night, morning, (what|such) a,
      that's, (homework|tea|lunch|breakfast|supper|story|quiet|film|tidy up|sleep|sleepy) time, dinner, breakfast, lunch, supper
    # A verb after one of these gives no order: "I'm going to turn it off".
    governor: >-
      gonna, wanna, gotta, can, could, will, would, should, must, might, may, i'll, we'll, i'd, always, usually, often, sometimes, even,
      ever, only, better, rather, help, helping, let, he, she, they, him, her, them, me, us, who, that, dad, daddy, mum, mummy, mom, mommy,
      kids, children, people, someone, somebody, everyone, nobody, grandma, grandpa, guests, i've, we've, they've, you've, just, already
    # Somebody else's words, or words about words.
    hearsay: >-
      (was|were) like, goes, reads, wanted, dare, say, says, said, saying, tell, tells, told, telling, ask, asks, asked, asking, shout(s|ed|ing), yell(s|ed|ing), wrote,
      written, texted, heard, saw, quote, command, phrase, sentence, words, example, pretend(ing|), imagin(e|ing), dream(t|ed|ing),
      suppose(d|), thought, thinking, wonder(ed|ing|), talking to
    doubt: >-
      jok(e|es|ing), kidding, teasing, sarcastic, serious, lying, test(ing|), wrong, mistake, idea, mean, meant, sure, mind, unsure,
      undecided, decid(e|ed|ing), myself, ourselves, instead, rather, prefer, other, though, yet, think, forbidden, allowed, boiling over,
      simmer(ing|), the (pan|pot|hob|stove), silly, daft, stupid idea, crazy, trick, prank, pulling your leg, winding you up,
      messing( with you| about| around), last thing, (good|great|best|sure) way to, let it (finish|run), first,
      (tea|lunch|dinner|supper)time, (around|by|at|from) (tea|lunch|dinner|supper|breakfast|bed|bedtime|christmas|easter), next (month|year),
      not (now|really), as if, hypothetical(ly|), having you on, (yanking|pulling) your chain, bluffing, joshing, fooling( around|),
      taking the (mick|mickey|piss), only playing, being (funny|silly|ironic), already (closed|open|on|off|locked|shut|done),
      (closed|open|on|off|locked|shut) already, made of money, grows on trees
    # After an order about heat, one of these says that it is the cooker's.
    stove: sauce, soup, pasta, rice, onions, oil, butter, milk, chicken, eggs, bacon, pancakes, porridge, gravy, stew, curry, wok, saucepan, cooker
    # After an order, one of these makes a reason a second thought. With the others, an order waits for what was said before it.
    realises: oh, ah, ooh, hmm
    afterwards: (and |)then, after that
    # A time so near that it puts nothing off.
    imminent: soon, shortly, (in|for) a (bit|while|moment|mo|sec|second|minute|min|tick)
    # After one of these, a device is what "it" stands for: "I'm done with the TV, turn it off".
    uses: with, watching, using, hear, reading, listening to, enjoying, like, liked, love, hate, need
    # After a reason that ends so, an order may begin with its device.
    settled: >-
      home, ready, asleep, time, bedtime, done, bed, dark, freezing, leaving, finished, late, here, now, enough, cold, hot, tired, out, back,
      over, finished, starting, on the table, sleep
    # After an order for all, one of these may ask for an exception.
    reserved: needs, wants, using, hers, his, mine, theirs, yours, ours, still, scared, afraid
    # "It" never stands for one of these.
    person: >-
      dad, daddy, mum, mummy, mom, mommy, grandma, grandpa, granny, nana, kids, children, baby, someone, somebody, nobody, everyone, grandad,
      granddad, gran, nan, (i|we|you|they)'ve
    # A remark on a device that has one of these, or a discomfort of one of those, is a wish and nothing to remember.
    wanting: >-
      (need|needs|want|wants) (the|that|this|some|more|less|a|any|light|heat|music), (nobody|no one) (needs|wants), could do with,
      needs (to go|closing|opening|shutting|locking|turning|switching), can (both |all |)(go|come) (on|off), then it goes (on|off)
    body: my (eyes|ears|face|head|neck|feet|toes|hands|fingers), me
    # A reason that ends in one of these may say which devices: "the lights I'm not using".
    open_end: using, need, needed, use, necessary, watching, listening, not in, (it|them) on
    # After its subject, one of these makes a statement.
    predicate: stinks, burst, broke, needs, wants, can't, won't, keeps, hurts, hurt, looks, smells, came, got, fell, went, left, woke, arrived, finished, ended, just, will be, might
    # Complaints, which are answered with an offer.
    too_dark: (too |so |very |pretty |quite |)(dark|gloomy), pitch black, too dim, i can't see( anything| a thing|)
    too_bright: (too|so|very) bright, blinding
    too_cold: (too |so |very |pretty |quite |)(cold|chilly), freezing( cold|), nippy
    too_hot: (too |so |very |pretty |quite |)hot, (too|so) warm, boiling( hot|), roasting, sweltering
    too_quiet: too quiet, i can't hear( it| anything| a thing|)
    too_loud: (too |so |very |pretty |quite |)(loud|noisy), deafening
    hesitation: >-
      um, umm, uh, uhh, er, erm, hmm, ah, oh, well, you know( what|), what's it called, what do you call it,
      (the |)(thingy|whatsit|thingamajig), let me think, let's see
    # What follows takes the place of what came before.
    correction: >-
      (or |)no, nope, nah, wait, actually, sorry, oops, whoops, i mean, i meant, (or |)rather, or better, make that, correction, hang on,
      hold on, on second thought(s|), scratch that, never mind, nevermind, (forget|cancel) (it|that), not that( one|), wrong one,
      or actually, no(,|) that's too (much|high|low|loud|quiet|hot|cold|warm|bright|dark|long|early|late), or(,|) no,
      (oh |)god no, in fact, i meant to say, i wanted
    # After a correction, these give up the whole order, and those under `drops` one device of it.
    gives_up: leave (it|them|that)( on| off| alone| be| open|), forget about (it|that), (i've |i )changed my mind, don't bother
    drops: not, forget( about|), skip, leave, never mind
    # At the end of an order, it takes the order back.
    retraction: >-
      no, nope, nah, not, wait, hang on, hold on, don't( bother| worry| do (it|that)|), do not, never mind, nevermind, cancel,
      (forget|cancel|scratch|ignore|leave|strike) (it|that), forget about it, leave (it|them) (on|off|alone|be), not (now|yet|really),
      (maybe|better|perhaps) not, no need, (just|only|i'm|i'm only|i'm just|i was) (kidding|joking), (i've |i )changed my mind,
      i take (it|that) back, (it's|that's) (fine|ok|okay|alright), i'll do it( myself|), doesn't matter, yeah right, as if, (just |)(kidding|joking), jk, psych, sike
    # At the edge of a title, these are no part of it.
    untitled: me, us, for (me|us), now, right now, um, uh
    # One item of a list, although it has an "and".
    pair: fish and chips, salt and vinegar, mac(aroni|) and cheese, half and half, sweet and sour, cheese and onion
    # Items that may follow one another with no comma. The longest wins, so "chocolate milk" is one.
    staple: >-
      milk, (oat|almond|soy|soya|coconut|chocolate|rice|banana) milk, milk chocolate, bread( rolls| flour| sauce|), (banana|garlic) bread,
      (peanut |almond |)butter, butter beans, (cream |cottage |)cheese( crackers| biscuits|), eggs, (chocolate|easter) eggs,
      rice( flour| noodles| crackers|), pasta, noodles, flour, sugar, salt, ham, bacon, sausages, mince, yog(h|)urt(s|), cereal,
      coffee( beans|), tea( bags|), teabags, (orange|apple) juice, jam, honey, ketchup, (chocolate |)biscuits, cookies, crackers, crisps,
      chips, chocolate, ice cream, apples, bananas, oranges, pears, grapes, strawberries, lemons, tomatoes, potatoes, onions, carrots,
      peppers, mushrooms, peas, (baked |)beans, lettuce, cucumber(s|), broccoli, spinach, garlic, olive oil, beer, wine,
      toilet (roll|rolls|paper), kitchen roll, paper towels, bin bags, washing up liquid, dishwasher tablets, toothpaste, shampoo, soap,
      nappies, diapers, batteries, (cat|dog) food
    # After one of these come items for a list that is not named. Those after `needs` must be staples.
    adds: add
    lacks: >-
      (we|i) need (some more|more|to (buy|get)( some| more|)), (we're|we are|i'm) (all |nearly |almost |running )(out of|low on),
      we're low on, (we've|we have|we|i've) (just |)(run|ran) out of, remind (me|us) to (buy|get)( some| more|)
    needs: (we|i) need( some|), (we're|we are|i'm) out of
    # With one of these, "add …" may be said to a cook.
    cooking: more, stir, mix, water, some (salt|pepper|sugar|oil), a (bit|little|pinch|splash|dash|drop)
    # After "is milk on the list".
    adds_it: (add|put|stick|pop) (it|them|that|some)( on| on there| (on|to) the( shopping|) list|)
    # Unless it goes on to name music, it is about a game.
    game: let's play, (i|we) (want to|wanna) play, play (ball|catch|tag|football|cards|chess|lego|minecraft|roblox|fortnite)
    # What "put … on" plays, even if it has no capitals.
    music: >-
      jazz, rock, pop, blues, reggae, hip hop, rap, soul, disco, funk, country, folk, opera, classical, lo-fi, lofi, motown, lullabies,
      a lullaby, white noise, nursery rhymes, carols, abba, (the |)beatles, queen, adele, coldplay, taylor swift, ed sheeran, beyonce, elvis,
      bowie, (frank |)sinatra, mozart, beethoven, bach, baby shark, peppa pig, frozen, encanto, moana, let it go, (the |)wheels on the bus,
      twinkle twinkle( little star|)
    contrast: not, leave, keep
    # After an order that still waits, a sentence with one of these calls it off.
    objection: >-
      no, nope, nah, wait, hang on, hold on, stop, actually, on second thought(s|), change of plan(s|), (i've |i )changed my mind, never mind,
      nevermind, (cancel|scrap|scratch|forget|skip|leave|undo) (it|that|them), forget about (it|that), not (now|yet|today|tonight|tomorrow),
      (don't|do not)( bother| worry|), (don't|won't) need (it|that|the), (cancel|leave|keep) the, keep (it|them), no need,
      (make|change|move) (it|that), (a bit |)(earlier|later), after all
    praise: (that's |that is |much |)(perfect|lovely|great|good|nice|better|brilliant|fine|cool|awesome|excellent|just right), that's (it|all), that'll do
    # After a pause.
    go_on: go( on| ahead|), keep going, start( again|)
    only: just, only
    # It says that the last order was a mistake, which is then undone.
    mistake: >-
      no, nope, nah, i meant, i mean, i said, i wanted, i asked for, oops, whoops, not that( one|), (that's the |that was the |)wrong (one|light|lamp|room),
      instead, make that
    other: other
    overshot: >-
      (that's |that is |)(too much|too far), not that much
    more: >-
      (some |)more, again, further, keep going, (and |)another( one|), one more, (not enough|more than that)
    undo: >-
      undo( that| it| this| the last (one|thing|command)|), (revert|reverse) (that|it),
      (put|change|set|switch) (it|that|them) back( how it was| as it was| the way it was| to how it was| to what it was|), back (to |)(how|the way) it was,
      take (that|it) back, cancel that, i didn't (mean|want) (that|to|it), that was a mistake,
      (that's the |that was the |)wrong (one|light|lamp|room), not that( one|), take (it|that|them|those) (back |)off( the list|),
      (remove|delete) (it|that)
    checks: check
    asks_date: what (day|date|day of the week) is it( today|), what day is today, (what's|what is|tell me) (the|today's) date( today|), do you know what day it is( today|)
    asks_time: what time is it, (what's|what is|tell me|have you got|do you have|do you know) the time, (do you know|tell me) what time it is, how late is it
    help: >-
      help( me|), i need help, what (can|do) you do, what (else |)can (i|we) (say|ask|do|ask you|tell you), what else can you do,
      how does this work, how do (i use you|you work), what do you understand, what can you help( me|) with, can you help( me|)
  tag:
    # Actions. In a question, they are the state that is asked about.
    "on": "on, back on, activate, enable, illuminate, light … up, power … up, fire … up, running, active, activated, lit, occupied"
    "off": "off, back off, out, turn of, deactivate, disable, kill, extinguish, (shut|power) … down, cut, douse"
    # Of those, these are said only of a light.
    douses: out, extinguish, douse
    toggle: toggle
    open: open, opened, water, irrigate, draw back, draw … (back|open), opening, crack … open
    close: close, closed, shut, draw, closing, shutting
    stop: stop, halt, stopped, stopping
    lock: lock, locked, secure, secured, bolt, locking, double lock
    unlock: unlock, unlocked, unbolt, unlocking
    arm: arm, armed, arm … night
    disarm: disarm, disarmed
    play: play, playing, resume, unpause, continue, carry on, keep playing, listen to, watch, play … again
    pause: pause, paused, pausing, shut up, be quiet, shush, hush, (pause|stop) the (movie|film)
    next: next, skip, forward, (change|switch) … (song|track)
    previous: previous, last, replay, rewind, (go|skip|jump) back, (go|skip|jump) … back, play … again, back one
    # These mean the previous track only where no device is named.
    anew: play … again
    mute: mute, muted, silence
    unmute: unmute
    start: >-
      start, run, begin, brew, get … going, execute, launch, trigger, (change|switch|transition|go) to, starting, boil,
      make (me|us) (a|some), make some, kick off, set … going, send … out
    clean: clean, cleaning, vacuum, hoover, sweep, (clean|vacuum|hoover|sweep) the floor(s|), do the (floor|floors|hoovering|vacuuming), mop
    dock: >-
      dock, base, charger, (charging|docking) station, return, recharge, go (and |)charge, (send|bring|go|tell|return) … home,
      (send|bring) … back, back to (the |its |)(dock|base|charger), back home, go home, call … back
    press: press, push
    raise: >-
      up, raise, increase, higher, more, brighten, brighter, louder, faster, warmer, hotter, boost, raising, lift, lighter,
      less (dark|cold|chilly), not (so|as) cold, toastier, speed … up, pump … up, ramp … up, back up
    lower: >-
      down, lower, decrease, reduce, less, dim, dimmer, darker, quieter, softer, slower, cooler, colder, dimming, lowering, drop,
      not (so|as) (bright|loud|hot|warm), tone … down, slow … down, quieten, quiet … down, let … down, back down
    # A verb that needs another word to say what is to be done.
    set: turn, switch, set, make, put, change, adjust, bring, move, flip, get, send, go, tell, mark, heat, cool, pull, first turn, crank, bump, knock, pop, (i|we) (want|need|would like), i'd like, (can|could|may) (i|we) (get|have), make sure( that|), ensure( that|), turning, switching, putting, making, stick, flick, whack, shove, chuck, bung, nudge, roll, fire, power, give (me|us) (some|more|a bit more|less), gimme, (give|get) (me|us), i'd really like, we'd like, (i|we) (really|just) (want|need), i'd love, (i'm|we're) (gonna|going to) need, (i|we) could do with
    # It lets an order say how a thing is to be: "make sure the door is locked".
    ensure: make sure( that|), ensure( that|)
    # These give an order only after "would you mind".
    gerund: turning, switching, putting, making, opening, closing, shutting, locking, unlocking, dimming, pausing, stopping, starting, lowering, raising
    # So often meant otherwise that they need a device: "go on", "get out".
    weak: >-
      get, go( to|), (i|we) (want|need|would like), i'd like, watch, listen to, gimme, give (me|us) (some|more|a bit more|less), fire, power,
      cut, (give|get) (me|us), i'd really like, we'd like, (i|we) (really|just) (want|need), i'd love, (i'm|we're) (gonna|going to) need,
      (i|we) could do with, carry on, slow … down
    add: add, put, append, write, create, stick, pop, chuck, bung
    called: called, named, saying
    complete: complete, (check|tick|cross) off, tick, cross, mark, as (done|complete|completed), scratch, as bought
    remove: remove, delete, take
    print: print( out| off|), print … (out|off)
    # These say how a thing is, and give no order.
    been: opened, closed, locked, unlocked, secured, armed, disarmed, paused, muted, stopped, running, activated
    going: get, go
    still: still, again, been, currently, already
    # A sentence that begins with one of these, and has no "please", is about a thing: "the freezers off".
    topic: the, my, our, your, that, this, these, those
    home: home, at home, back home, back yet, got home
    away: away
    night: for the night, (for|in) night mode, arm … night
    # What is set, or asked about.
    white: (color|colour) temperature, warmth
    color: color, colour
    brightness: brightness, bright, brighten, brighter, dim, dimmer, darker, dark, lighter, less dark, not (so|as) bright, (really|nice and|super) bright
    volume: volume, sound, loud, louder, quieter, softer, noisy, not (so|as) loud
    position: position, how far( open|)
    speed: speed, faster, slower, fast
    target: target, set to, setpoint
    temperature: >-
      temperature, temp, hot, cold, warm, warmer, hotter, cooler, colder, heat, cool, freezing, chilly, less (cold|chilly),
      not (so|as) (hot|warm|cold), toastier, temperature wise
    humidity: humidity, humid, damp, muggy, steamy, moisture
    battery: battery, charge, charged
    ink: (out of |low on |)(ink|toner), (ink |toner |)cartridge(s|), supplies
    paper: (out of|low on|enough|any|much) paper, paper left
    percent: "%, percent, per cent"
    degrees: "°, ° (c|f), degree(s|)( celsius| fahrenheit|)"
    kelvin: kelvin, k
    most: max, maximum, highest, full, brightest, high, full (blast|power|whack), its (highest|brightest), (really|nice and|super) bright, as (bright|high|loud) as (it goes|it can go|possible|you can)
    least: min, minimum, lowest, dimmest, its (lowest|dimmest), as (dim|low) as (it goes|it can go|possible|you can)
    fully: all the way, completely, fully
    low: low, (really|very|super|quite|nice and) (dim|low)
    slightly: a (bit|little|little bit|touch|tad|smidge|tiny bit|wee bit|crack), slightly
    half: half, halfway, half way, medium
    to: to, (change|switch|transition|go|set) to, back to
    with: with
    by: by
    at: at
    code: (with |using |is |as |)(the |my |)(code|access code|key code|secret code|security code|pin code|pin|pin number|passcode|passkey|password|codeword|code word|passphrase|pass word|pass phrase|combination|magic word|secret word|secret number)( is|)
    # Small words.
    filler: >-
      please, a (nice|lovely), pwease, pweese, pleas, ple(e|ee|eee|eeee)ase, pleas(ee|eee), pretty please, fricking, frickin, friggin, dang,
      blooming, blasted, goddamn, totally, immediately, at once, this (second|minute), kindly, um, uh, erm, hmm, actually, quickly,
      right away, all the way, again, usage, using, consumption, just, now, right now, currently, current, still, hey, hi, hello, for me,
      a (bit|little|little bit|touch), slightly, completely, fully, level, value, state, status, setting, that are, there, at the moment, be,
      been, already, umm, uhh, er, oh, ah, maybe, perhaps, possibly, really, for (us|now), real quick, quick, straight away, this instant,
      asap, a (tad|smidge|smidgen|notch|tiny bit|wee bit|lot), bit, little, tad, much, way, even, kind of, kinda, sort of, about, around,
      roughly, exactly, instead, only, bloody, damn, darn, stupid, flipping, freaking, properly, at all, definitely, anymore, any more,
      right, like, yet, a crack, super, nice and, literally, basically, honestly, simply, mode, single, awfully, terribly, ones,
      just a (bit|little|touch|tad), please thank you( very much| so much|), a few, soft, pale, deep, thing,
      altogether, by itself, than that
    polite: >-
      (can|could|would|will) you, (i|we) (want|need|would like)( you|) to, i'd like( you|) to, let's, go ahead and,
      (can|could|may) (i|we) (get|have), please, pretty please, pls, plz, (would|do) you mind, (could|can|would|will) (ya|u),
      do you think you (could|can), any chance (you could|you can|of), is it possible to, would it be possible to,
      (would you be|are you) able to, i (wonder|was wondering) if you (could|can|would), you can, i'd love( it if you could| you to),
      (can|could) we, let's have, how about (we|you), why don't we, (can|could) it be, (can|could) (i|we) please (get|have),
      (i|we) (really|just) (want|need)( you|) to, (i|we) wanna, be a (dear|love|pal|darling|star) and,
      (i'd like|i want|we'd like|i would like) to have, be so (kind|good) as to, i'd really like( you|) to,
      (it'd|it would) be (great|nice|lovely|good) if you (could|would), do (me|us) a favo(u|)r( and|),
      i (wonder|was wondering) if you (might|would mind), might you, (can|could) i ask you to, (can|could) i get you to,
      (will|would) you kindly, i'd be (ever so |so |very |)grateful if (you'd|you would|you could), would it be too much trouble to,
      i don't suppose you could, do you think (we|i) could( have| get|)
    article: the, a, an, my, our, your, this, that, these, those, some, her, his, their
    preposition: in, on, at, to, of, for, from, with, into, onto, inside, by, over, out of
    and: and, then, after that, plus, &, as well as
    pause_mark: "(,|;|.|?|!)"
    also: also, too, as well, (what|how) about, same (for|in|with)
    except: except( for|), but( not|), apart from, other than, (but|and) (leave|keep), instead of, rather than, besides, excluding, just not
    # After this one, an exception can be an order of its own.
    but: but
    all: all, every, each, both, everything, everyone, everybody, everywhere, (in |around |)the (whole |entire |)house, whole, entire, all over
    both: both
    everywhere: everywhere, (in |around |)the (whole |entire |)house
    there: (in|up|down|out|over) there
    here: (in|up|down|out|over) there, here, (this|the) (room|area|space)
    it: it, it's, it is, them, they, that, this, those, these
    them: them, they, those, these
    you: you
    yours: your
    theirs: his, her, their
    ones: ones
    # How a remark begins.
    preface: it's, it is, i'm, i am, we're, we are
    me: i, we, i'm, i am, we're, we are, my
    "yes": yes, yeah, yep, sure, ok, okay, do it, confirm, approve, i (confirm|approve), yup, go ahead, please do, of course, alright, go for it, go on then, that's right
    "no": no, nope, cancel, never mind, nevermind, forget it, neither, none, nothing
    thanks: thanks, thank you, cheers, ta, thanks (a lot|so much|very much), thank you (so|very) much
    or: or
    # Questions.
    is: >-
      is, are, was, were, am, do, does, have, has, isn't, aren't, should, shall, (can|could|may) i, may we, will,
      did (i|we|you|someone|anyone) leave, (can|could) we play, (did|have) the (kids|children) (leave|left), (can|could) you even
    ask: (what|how) about, what, what's, whats, how( much|), how far( open|), how's, where, where's, where can i find, when, tell me( if| whether|), check( if| whether|), (do you|to) know( if| whether|), (wonder|wondering)( if| whether|), show me, give me, explain, according to, see (if|whether), let me know( if| whether|), any idea( if| whether|), remind me (if|whether), double check( if| whether| that|), check that
    # It asks only at the start of a sentence.
    read: read( me| out|)
    which: which, who, who's, (what|which) (rooms|areas), list (the|all)
    count: how many
    any: any, anything, anyone, anybody, someone, somebody, is (there |)something
    did: did, didn't, did (i|we|you) (remember|forget) to
    # They add nothing to a question, unless a device is called so.
    idle: >-
      reading, use, need(s|), new, left, remaining, low, high, like, doing, showing, say, right, ready, these days, mode,
      play (outside|nicely|nice|quietly|with|a game|fair|hide and seek), play (dead|along|it (cool|safe|by ear)|in your room), been out,
      anywhere, somewhere
    why_not: what (stopped|prevented|kept)
    why: what (stopped|prevented|kept|turned|switched), why, how come, who (turned|switched|opened|closed|locked|unlocked)
    failed: failed, fail, failures, (went|go|gone) wrong, (did not|didn't) work
    answer: answer, respond, reply
    # With one of these, nothing is done.
    never: not, don't, do not, never, no, leave, keep, without, won't, can't, cannot, shouldn't, no longer, isn't, aren't, doesn't, didn't, wouldn't, mustn't, nothing, none, neither
    later: >-
      if, when, whenever, unless, until, till, once, after, before, while, later, second(s|) from now, seconds, minute(s|), hour(s|),
      o'clock, pm, p m, a m, every (day|morning|evening|night), (sunset|sunrise|midnight|noon),
      (in|for) a (bit|while|little while|moment|mo|sec|second|minute|min|tick|jiffy), soon, shortly, eventually, sometime, afterwards,
      as (soon|long) as, in case, provided, briefly, temporarily, overnight, (mon|tues|wednes|thurs|fri|satur|sun)day(s|), daily,
      in the (morning|afternoon|evening), assuming, supposing, providing, given that, on condition,
      the (moment|second|minute) (i|we|it|he|she|they), (by the|every|each|next) time, on (my|our|your|the) way (out|in|up|down|back|past),
      fortnight, jiff, whoever, at the (adverts|ads|break|end|credits)
    span: seconds, minute(s|), hour(s|)
    today: today, tonight, this (morning|afternoon|evening)
    tomorrow: tomorrow
    week: (this|next) week, (this |)weekend
    # Hints that a question is about a calendar, a list, or what is playing.
    agenda: appointment(s|), meeting(s|), event(s|), schedule, scheduled, agenda, plans, planned
    tasks: (need|have) to (do|buy|get|call), chores
    title: sings, singing, singer, artist, album, band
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
    valve: valve, water, irrigate, watering / valves
    thermostat: thermostat, heating, heat, heater, radiator, ac, air condition(er|ing), aircon, cooling, a c, air con, central heating / thermostats, radiators
    humidifier: humidifier, dehumidifier / humidifiers
    water_heater: water heater, boiler, hot water
    media: media( player|), player / media players, players
    playback: >-
      music, song, track, item, show, playback, audio, episode, tune, tunes, story, podcast, audiobook, music (by|from), video,
      (that|this) (racket|noise|rubbish|din), film, movie, programme, cartoon, cartoons, songs, adverts, ads
    music: music, song, track, tune, tunes, songs
    tv: tv, television, telly, tele / tvs
    speaker: speaker, stereo / speakers
    vacuum: vacuum( cleaner|), vacuuming, hoovering, cleaning, hoover, robot( vacuum| hoover|), robovac, roomba / vacuums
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
  mode:
    {
      heat: "heating, central heating, heat, heater",
      cool: "cooling, ac, a c, air con, air condition(er|ing), aircon",
    }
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
    big: ceiling, main, overhead, light
    main: ceiling, overhead, big, light
    overhead: ceiling, main, light
    ceiling: overhead, main, light
    tap: faucet, valve
    radio: speaker, stereo
    worktop: counter
    countertop: counter
    cabinet: counter
    exhaust: extractor
    vent: extractor, exhaust
    extractor: exhaust, vent
    small: night, bedside, desk, reading, table, lamp
    side: bedside, table
    standing: floor
    tall: floor
    nursery: kids, children
    children: kids, nursery
    playroom: kids
    baby: kids, nursery
    master: bedroom
    stopcock: main
    entryway: hall, hallway, entrance
    foyer: hall, hallway, entrance
    corridor: hall, hallway
    loo: toilet, bathroom, wc
    toilet: bathroom, wc, loo
    restroom: bathroom, toilet
    sitting: living, lounge
    living: lounge, sitting
    study: office
    office: study
    stairs: stairway, staircase, landing
    basement: cellar
    cellar: basement
    attic: loft
    loft: attic
    patio: terrace, deck
    kids: children, kid, nursery
    bedside: nightstand, bed
    nightstand: bedside
    xmas: christmas
    washer: washing
    refrigerator: fridge
    maker: machine
    pot: maker, machine
    front: entry, entrance, entryway, porch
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
