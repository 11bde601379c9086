# Model-written. The hub's rules were tuned on these, so their score says nothing of unseen sentences.
orders:
  - { in: hall, say: "Can you put the hall light on?", do: { hall_light: on } }
  - { in: kitchen, say: "lights off", do: { kitchen_light: off } }
  - { in: living_room, say: "telly off please", do: { tv: off } }
  - { in: living_room, say: "ugh just pause it", do: { tv: paused } }
  - { in: living_room, say: "Turn the TV down a bit, would you?", do: { tv: down } }
  - { in: living_room, say: "mute the tv real quick", do: { tv: muted } }
  - { in: kitchen, say: "skip this song", do: { kitchen_speaker: next } }
  - { in: kitchen, say: "louder", do: { kitchen_speaker: up } }
  - { in: kitchen, say: "Stop the music.", do: { kitchen_speaker: paused|off } }
  - { in: kitchen, say: "yo play some Taylor Swift", do: { kitchen_speaker: new } }
  - { in: kids_room, say: "play baby shark pleeease", do: { kids_speaker: new } }
  - { in: kids_room, say: "I want my night light on", do: { night_light: on } }
  - { in: kids_room, say: "make my night light pink", do: { night_light: pink } }
  - { in: kids_room, say: "can you turn the big light off", do: { kids_light: off } }
  - { in: kids_room, say: "um um can you open the blinds", do: { kids_blinds: open } }
  - { in: bedroom, say: "Shut the blinds, please.", do: { bedroom_blinds: closed } }
  - { in: bedroom, say: "put the blinds halfway down", do: { bedroom_blinds: 50 } }
  - { in: bedroom, say: "bedside lamp to twenty percent", do: { bedside_lamp: 20 } }
  - { in: bedroom, say: "stick the fan on", do: { bedroom_fan: on } }
  - { in: bedroom, given: { bedroom_fan: on }, say: "fan on full", do: { bedroom_fan: 100 } }
  - { in: bedroom, say: "Make sure the front door's locked.", do: { front_door: locked } }
  - { in: hall, say: "lock the door", do: { front_door: locked } }
  - { in: hall, say: "Open up the garage for me.", do: { garage_door: open } }
  - { in: kitchen, say: "get the coffee maker going", do: { coffee_maker: on } }
  - { in: kitchen, say: "start the coffee", do: { coffee_maker: on } }
  - { in: living_room, say: "bump the heating up to 22", do: { thermostat: 22 } }
  - { in: living_room, say: "Turn the heat down two degrees.", do: { thermostat: 18 } }
  - { in: office, say: "I'm freezing, put the heater on", do: { heater: on } }
  - { in: office, say: "kill the lights", do: { office_light: off } }
  - { in: living_room, say: "dim the lights a little", do: { living_light: down } }
  - { in: living_room, say: "Okay, could we have the floor lamp on, thanks.", do: { floor_lamp: on } }
  - { in: living_room, say: "make the floor lamp blue", do: { floor_lamp: blue } }
  - { in: kitchen, say: "someone left the garage light on, turn it off", do: { garage_light: off } }
  - { in: kitchen, say: "Turn the water off, there's a leak!", do: { water_main: closed } }
  - { in: hall, say: "start the vacuum", do: { vacuum: cleaning } }
  - { in: hall, given: { vacuum: cleaning }, say: "send the vacuum home", do: { vacuum: returning } }
  - { in: bathroom, say: "extractor on", do: { extractor_fan: on } }
  - { in: bathroom, say: "you can switch the towel rail off now", do: { towel_rail: off } }
  - { in: kitchen, say: "add milk to the shopping list", do: { shopping_list: +milk } }
  - { in: kitchen, say: "We're out of butter, put it on the list.", do: { shopping_list: +butter } }
  - { in: kitchen, say: "take eggs off the list", do: { shopping_list: -eggs } }
  - { in: hall, say: "Porch light on, Grandma's coming.", do: { porch_light: on } }
  - { in: kitchen, say: "hey can you like turn the counter lights on", do: { counter_lights: on } }
  - { in: kitchen, say: "kitchen light all the way up", do: { kitchen_light: 100 } }
  - {
      in: garage,
      say: "turn on the dehumidifier",
      answer: ["offline|unavailable|not available|reach|responding"],
    }
  - { in: kids_room, say: "music back on", do: { kids_speaker: playing } }
  - { in: kitchen, say: "Turn Emma's night light on for her.", unclear: true, do: { night_light: on } }
  - { in: living_room, say: "volume 15", do: { tv: 15 } }
  - { in: office, say: "I need the desk lamp", do: { desk_lamp: on } }
  - { in: hall, say: "Would you mind turning off the light in the garage?", do: { garage_light: off } }
  - { in: bedroom, say: "turn of the office light", do: { office_light: off } }
several:
  - { in: kitchen, say: "turn off the kitchen lights and the TV", do: { kitchen_light: off, tv: off } }
  - {
      in: living_room,
      say: "Close the blinds and put the reading lamp on.",
      do: { living_blinds: closed, reading_lamp: on },
    }
  - {
      in: hall,
      say: "lock the front door and turn on the porch light",
      do: { front_door: locked, porch_light: on },
    }
  - { in: kids_room, say: "light off night light on", do: { kids_light: off, night_light: on } }
  - {
      in: office,
      say: "Heater on, desk lamp on, office light off.",
      do: { heater: on, desk_lamp: on, office_light: off },
    }
  - {
      in: kitchen,
      say: "add apples bananas and rice to the shopping list",
      do: { shopping_list: [+apples, +bananas, +rice] },
    }
  - { in: kitchen, say: "Put cheese and ham on the shopping list.", do: { shopping_list: [+cheese, +ham] } }
  - { in: hall, say: "turn off all the lights upstairs", do: { kids_light: off, office_light: off } }
  - {
      in: bedroom,
      say: "All the lights off except the kids room.",
      do: { living_light: off, kitchen_light: off, garage_light: off, office_light: off },
    }
  - {
      in: bedroom,
      say: "close all the blinds in the house",
      do: { living_blinds: closed, bedroom_blinds: closed },
    }
  - { in: living_room, say: "both lamps on", do: { floor_lamp: on, reading_lamp: on } }
  - {
      in: living_room,
      say: "pause the tv and turn the lights up",
      do: { tv: paused, living_light: up },
      may: { floor_lamp: on, reading_lamp: on },
    }
  - {
      in: kitchen,
      say: "turn off the lights in the office and the garage",
      do: { office_light: off, garage_light: off },
    }
  - { in: bathroom, say: "light and fan on please", do: { bathroom_light: on, extractor_fan: on } }
  - {
      in: kids_room,
      say: "make the night light green and set it to 10 percent",
      do: { night_light: [green, 10] },
    }
  - {
      in: living_room,
      say: "turn everything off in here",
      do: { living_light: off, tv: off },
      may: { thermostat: off },
    }
  - in: hall
    say: "We're leaving, turn everything off."
    do: { living_light: off, kitchen_light: off, garage_light: off, kids_light: off, office_light: off }
    may:
      { tv: off, kitchen_speaker: off, kids_speaker: off, towel_rail: off, dishwasher: off, thermostat: off }
  - { in: living_room, say: "turn off the TV but leave the light on", do: { tv: off } }
times:
  - { in: office, say: "heater on for twenty minutes", do: { heater: on }, later: { 20m: { heater: off } } }
  - {
      in: bathroom,
      say: "Run the fan for a quarter of an hour.",
      do: { extractor_fan: on },
      later: { 15m: { extractor_fan: off } },
    }
  - { in: living_room, say: "turn the tv off in half an hour", later: { 30m: { tv: off } } }
  - { in: kids_room, say: "In ten minutes, turn off the light.", later: { 10m: { kids_light: off } } }
  - { in: hall, say: "porch light on at six", later: { "18:00": { porch_light: on } } }
  - {
      in: kitchen,
      say: "Start the coffee maker at 6:45 tomorrow morning.",
      later: { "06:45": { coffee_maker: on } },
    }
  - { in: bedroom, say: "lock the front door at ten tonight", later: { "22:00": { front_door: locked } } }
  - {
      in: kids_room,
      say: "leave the night light on until morning",
      do: { night_light: on },
      later: { "05:00-09:00": { night_light: off } },
    }
  - {
      in: hall,
      say: "Put the porch light on till 11.",
      do: { porch_light: on },
      later: { "23:00": { porch_light: off } },
    }
  - {
      in: kitchen,
      say: "turn off the kids room light at half past seven",
      later: { "19:30": { kids_light: off } },
    }
  - { in: kitchen, say: "kids light off at eight thirty", later: { "20:30": { kids_light: off } } }
  - {
      in: bathroom,
      say: "switch the towel rail off in an hour and a half",
      later: { 90m: { towel_rail: off } },
    }
  - { in: living_room, say: "set the thermostat to 17 at 10 p.m.", later: { "22:00": { thermostat: 17 } } }
  - {
      in: living_room,
      say: "heating to 23 for an hour",
      do: { thermostat: 23 },
      later: { 1h: { thermostat: 20 } },
    }
  - {
      in: garage,
      say: "turn the freezer off for 2 hours I'm defrosting it",
      do: { freezer: off },
      later: { 2h: { freezer: on } },
    }
  - {
      in: garage,
      say: "turn off the freezer for a sec",
      unclear: true,
      do: { freezer: off },
      later: { 1s-10m: { freezer: on } },
    }
  - {
      in: kitchen,
      say: "Turn on the coffee maker in a bit.",
      unclear: true,
      later: { 1m-60m: { coffee_maker: on } },
    }
  - { in: office, say: "turn the heater on later" }
  - { in: living_room, say: "turn the TV off when this is over" }
  - { in: kitchen, say: "put the porch light on when dad gets home" }
  - {
      in: bedroom,
      say: "fan on for a couple of hours",
      unclear: true,
      do: { bedroom_fan: on },
      later: { 2h: { bedroom_fan: off } },
    }
  - { in: kids_room, say: "open the blinds at 7 am", later: { "07:00": { kids_blinds: open } } }
  - { in: kitchen, say: "garage light off at midnight", later: { "00:00": { garage_light: off } } }
  - { in: living_room, say: "five more minutes and then turn the tv off", later: { 5m: { tv: off } } }
  - {
      in: office,
      say: "Turn the heater on now and off at seven.",
      do: { heater: on },
      later: { "19:00": { heater: off } },
    }
  - {
      in: hall,
      say: "hall light on from 8 to 9 tonight",
      later: { "20:00": { hall_light: on }, "21:00": { hall_light: off } },
    }
  - { in: hall, given: { hall_light: on }, say: "keep the hall light off", do: { hall_light: off } }
  - { in: office, say: "if it's under 18 in here turn the heater on", do: { heater: on } }
  - { in: bedroom, say: "If it's over 25 in here, turn on the fan." }
questions:
  - { in: bedroom, say: "Did I lock the front door?", answer: ["unlocked|not locked"] }
  - { in: bedroom, say: "is the garage shut", answer: ["closed|shut"] }
  - { in: living_room, say: "is the back door still open", answer: ["open"] }
  - { in: kitchen, say: "Did someone leave the office light on?", answer: ["is on|yes"] }
  - { in: hall, say: "what lights are still on", answer: ["kitchen", "office", "garage"] }
  - { in: hall, say: "any lights on upstairs", answer: ["office", "kids"] }
  - { in: office, say: "how cold is it in here", answer: ["16.5"] }
  - { in: living_room, say: "What's the temperature in the kids' room?", answer: ["21.5"] }
  - { in: kitchen, say: "what's the heating set to", answer: ["20"] }
  - { in: hall, say: "Which room's the warmest?", answer: ["kitchen"] }
  - { in: hall, say: "where is it coldest", answer: ["office"] }
  - { in: kitchen, say: "how much power is the dishwasher using", answer: ["1150|1,150|1.15"] }
  - { in: kitchen, say: "What's using the most electricity right now?", answer: ["dishwasher"] }
  - { in: living_room, say: "is the dishwasher still running", answer: ["is on|yes"] }
  - { in: kitchen, say: "the freezer's on, right?", answer: ["is on|yes"] }
  - {
      in: bathroom,
      say: "how long has the towel rail been on",
      answer: ["2 hours|two hours|15:00|3:00|3 pm"],
    }
  - { in: hall, say: "Is anything offline?", answer: ["dehumidifier"] }
  - {
      in: garage,
      say: "why isn't the dehumidifier working",
      answer: ["offline|unavailable|not available|reach|responding"],
    }
  - { in: kitchen, say: "what's on the shopping list", answer: ["bread", "eggs"] }
  - { in: kitchen, say: "Are eggs on the list already?", answer: ["eggs|yes"] }
  - { in: kitchen, say: "what song is this", answer: ["dancing queen"] }
  - { in: bathroom, say: "how humid is it in here", answer: ["68"] }
  - { in: bedroom, say: "are any doors or windows open", answer: ["back door"] }
  - { in: kids_room, say: "what time is it", answer: ["5:00|17:00|5 pm"] }
  - { in: kids_room, say: "what day is it today", answer: ["wednesday"] }
  - { in: kitchen, say: "are the kids watching tv", answer: ["playing|is on"] }
  - { in: kitchen, say: "how bright is the living room light", answer: ["60"] }
  - { in: office, say: "I can't remember, is the water on?", answer: ["open|is on|yes"] }
remarks:
  - { in: garage, say: "the freezer's off!" }
  - { in: kitchen, say: "The garage door's open." }
  - { in: living_room, say: "who turned the heating off" }
  - { in: kitchen, say: "I already turned the coffee maker on" }
  - { in: kitchen, say: "Dad said to turn off the TV but I don't want to" }
  - { in: living_room, say: "Don't turn the TV off!" }
  - { in: living_room, say: "Jake, turn that TV off and come and eat." }
  - { in: hall, say: "you never lock the front door" }
  - { in: hall, say: "I'll open the garage in a minute" }
  - { in: kitchen, say: "we should really turn the water off before we go on holiday" }
  - { in: kids_room, say: "my teddy likes the light off" }
  - { in: kids_room, say: "mommy mommy the light is on" }
  - { in: kids_room, say: "are you a robot" }
  - { in: living_room, say: "turn the" }
  - { in: kitchen, say: "can you turn off the uh" }
  - { in: office, say: "so I told him just switch the heater on and he was like no" }
  - { in: bedroom, say: "that fan is such a turn off" }
  - { in: kitchen, say: "The milk's gone off." }
  - { in: living_room, say: "what happens if I turn off the freezer" }
  - { in: hall, say: "Should I lock the front door?" }
  - { in: living_room, say: "Turn off the AC." }
  - { in: kitchen, say: "turn off the oven" }
  - { in: bedroom, say: "turn on the lights in the basement" }
  - { in: living_room, say: "open your books to page twenty" }
  - { in: office, say: "Yesterday the heater was on for three hours." }
  - { in: hall, say: "ok I'm off see you at six" }
  - { in: kitchen, say: "no need to turn on the porch light" }
  - { in: living_room, say: "lights camera action" }
  - { in: bathroom, say: "stop turning the light on" }
  - { in: kitchen, say: "Remind me to turn off the dishwasher." }
  - { in: kitchen, say: "lights out at nine, you two, I mean it" }
  - { in: hall, say: "the hall light keeps turning on and off" }
  - { in: living_room, say: "mum can I turn the tv up" }
second thoughts:
  - { in: office, say: "turn on the heater, actually the desk lamp", do: { desk_lamp: on } }
  - { in: hall, say: "turn on the porch light um I mean the hall light", do: { hall_light: on } }
  - { in: living_room, say: "Turn off the TV. No wait, don't." }
  - { in: kitchen, say: "open the garage door oh never mind" }
  - { in: living_room, say: "set the thermostat to 23 no 21", do: { thermostat: 21 } }
  - { in: bedroom, say: "Open the, sorry, close the blinds.", do: { bedroom_blinds: closed } }
  - { in: kids_room, say: "make the night light red no no blue", do: { night_light: blue } }
  - { in: kitchen, say: "turn off the the the kitchen light", do: { kitchen_light: off } }
  - {
      in: office,
      say: "Heater on for ten minutes, no, make it twenty.",
      do: { heater: on },
      later: { 20m: { heater: off } },
    }
  - { in: living_room, say: "put the reading lamp on not the floor lamp", do: { reading_lamp: on } }
  - { in: kitchen, say: "add juice, no, lemonade to the shopping list", do: { shopping_list: +lemonade } }
  - { in: living_room, say: "turn off the tv actually just pause it", do: { tv: paused } }
  - { in: kitchen, say: "Turn off the freezer. Just kidding!" }
  - { in: hall, say: "porch light on at six or no at seven", later: { "19:00": { porch_light: on } } }
dialogues:
  - - { in: hall, say: "turn on the porch light", do: { porch_light: on } }
    - { say: "no, the hall light", do: { hall_light: on, porch_light: off } }
  - - { in: living_room, say: "Turn off the kitchen light.", do: { kitchen_light: off } }
    - { say: "Oops, undo that.", do: { kitchen_light: on } }
  - - { in: living_room, say: "floor lamp and reading lamp on", do: { floor_lamp: on, reading_lamp: on } }
    - { say: "ok turn them off again", do: { floor_lamp: off, reading_lamp: off } }
  - - { in: kitchen, say: "is the garage light on", answer: ["is on|yes"] }
    - { say: "well turn it off then", do: { garage_light: off } }
  - - { in: bedroom, say: "Is the front door locked?", answer: ["unlocked|not locked"] }
    - { say: "Lock it, please.", do: { front_door: locked } }
  - - { in: living_room, say: "turn on the lamp", may: { floor_lamp: on, reading_lamp: on } }
    - { say: "the reading one", do: { reading_lamp: on }, may: { floor_lamp: off } }
  - - { in: living_room, say: "turn the tv down", do: { tv: down } }
    - { say: "bit more", do: { tv: down } }
  - - { in: bedroom, say: "bedside lamp on", do: { bedside_lamp: on } }
    - { say: "too bright", do: { bedside_lamp: down } }
  - - { in: living_room, say: "turn off the tv in ten minutes", answer: ["ten|10|5:10|17:10"] }
    - { say: "actually cancel that" }
  - - { in: hall, say: "Turn the porch light on at nine tonight." }
    - { say: "What have you got scheduled?", answer: ["porch"], later: { "21:00": { porch_light: on } } }
  - - { in: office, say: "turn on the heater", do: { heater: on } }
    - { say: "only for half an hour", later: { 30m: { heater: off } } }
  - - { in: living_room, say: "Set the heating to 24.", do: { thermostat: 24 } }
    - { say: "Sorry, I meant 21.", do: { thermostat: 21 } }
  - - { in: kitchen, say: "turn off the office light", do: { office_light: off } }
    - { say: "and the garage one too", do: { garage_light: off } }
  - - { in: hall, say: "how warm is the bedroom", answer: ["18.5"] }
    - { say: "what about the office", answer: ["16.5"] }
  - - { in: bedroom, say: "close the blinds", do: { bedroom_blinds: closed } }
    - { say: "no put them back", do: { bedroom_blinds: open } }
  - - { in: kids_room, say: "night light on", do: { night_light: on } }
    - { say: "make it purple", do: { night_light: purple } }
    - { say: "thank you house" }
  - - { in: kitchen, say: "put pasta on the shopping list", do: { shopping_list: +pasta } }
    - { say: "oh and tomatoes", do: { shopping_list: +tomatoes } }
  - - { in: kitchen, say: "coffee maker on at 7 tomorrow morning" }
    - { say: "make that 7:30", later: { "07:30": { coffee_maker: on } } }
memory:
  - - { in: kitchen, say: "remember that the bins go out on Thursday" }
    - { say: "when do the bins go out", answer: ["thursday"] }
  - - { in: hall, say: "Remember I parked on level three." }
    - { say: "Where did I park?", answer: ["three|3"] }
  - - { in: office, say: "remember the wifi password is purple monkey" }
    - { say: "what's the wifi password", answer: ["purple monkey"] }
  - - { in: hall, say: "Don't forget the spare key is under the blue pot." }
    - { say: "Where's the spare key?", answer: ["blue pot"] }
  - - { in: kitchen, say: "make a note that Emma's allergic to peanuts" }
    - { say: "what is Emma allergic to", answer: ["peanuts"] }
  - - { in: kitchen, say: "remember the plumber is coming on Friday at two" }
    - { say: "what did I say about the plumber", answer: ["friday"] }
  - - { in: kids_room, say: "remember my favourite dinosaur is triceratops" }
    - { say: "what's my favourite dinosaur", answer: ["triceratops"] }
  - - { in: office, say: "Remember that the passports are in the top drawer." }
    - { say: "Where did we put the passports?", answer: ["top drawer"] }
  - - { in: garage, say: "remember that we turn the water off when we go away" }
    - { say: "what did I tell you about the water", answer: ["go away"] }
