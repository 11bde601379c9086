# A blind set of family talk, written by a model from README.md and house.yaml alone.
orders:
  # Lights
  - { in: kitchen, say: "can I have the counter lights on while I chop these", do: { counter_lights: on } }
  - { in: living_room, say: "pop the reading lamp on for me would you dear", do: { reading_lamp: on } }
  - { in: living_room, say: "turn the big light off", do: { living_light: off } }
  - { in: hall, say: "stick the outside light on", do: { porch_light: on } }
  - { in: kitchen, say: "dad's left the garage light on again switch it off", do: { garage_light: off } }
  - { in: bathroom, say: "light on please I need a wee", do: { bathroom_light: on } }
  - { in: office, say: "okay I'm done in here kill the lights", do: { office_light: off } }
  - { in: bedroom, say: "um could you put the little lamp by the bed on", do: { bedside_lamp: on } }
  - { in: kids_room, say: "I want my night light", do: { night_light: on } }
  - { in: kids_room, say: "make my night light go pink please", do: { night_light: pink } }
  - { in: living_room, say: "yo make the floor lamp purple", do: { floor_lamp: purple } }
  - {
      in: living_room,
      given: { floor_lamp: on },
      say: "change the floor lamp to a nice warm white",
      do: { floor_lamp: warm },
    }
  - { in: living_room, say: "bring the lights down a bit", do: { living_light: down } }
  - { in: kitchen, say: "kitchen light all the way up", do: { kitchen_light: 100 } }
  - { in: bedroom, say: "bedside lamp at like fifteen percent", do: { bedside_lamp: 15 } }
  - { in: office, say: "give me the desk lamp at 80%", do: { desk_lamp: 80 } }
  - {
      in: living_room,
      say: "would you be so kind as to put the light out in the children's room",
      do: { kids_light: off },
    }
  - { in: kids_room, say: "make it a little bit darker but not all dark", do: { kids_light: down } }
  - { in: hall, say: "let's have some light in the hallway", do: { hall_light: on } }
  - {
      in: living_room,
      given: { reading_lamp: on },
      say: "make the reading lamp brighter I can't do my crossword",
      do: { reading_lamp: up },
    }
  - { in: kitchen, say: "nobody's in the study so that light can go off", do: { office_light: off } }
  - { in: kids_room, say: "turn on the the night light the green colour", do: { night_light: green } }
  - { in: bedroom, say: "put the main light on half", do: { bedroom_light: 50 } }
  - { in: living_room, say: "turn of the kitchen light", do: { kitchen_light: off } }
  - { in: kids_room, say: "can you do the knight light blue", do: { night_light: blue } }
  - { in: garage, say: "right that's me finished lights out", do: { garage_light: off } }
  - { in: living_room, say: "I'd like the standing lamp on if it's no trouble", do: { floor_lamp: on } }
  - { in: kitchen, say: "dim the kids' light to thirty", do: { kids_light: 30 } }
  # Television and music
  - { in: living_room, say: "pause it pause it I need the loo", do: { tv: paused } }
  - { in: kitchen, say: "turn the telly off dinner's ready", do: { tv: off } }
  - { in: living_room, say: "turn the television up I can't hear a word they're saying", do: { tv: up } }
  - { in: living_room, say: "mute the TV the phone's ringing", do: { tv: muted } }
  - { in: living_room, given: { tv: paused }, say: "okay I'm back you can unpause", do: { tv: playing } }
  - { in: living_room, given: { tv: off }, say: "can I have the TV on pretty please", do: { tv: on|playing } }
  - { in: living_room, say: "TV volume twenty five", do: { tv: 25 } }
  - { in: kitchen, say: "ugh skip this one", do: { kitchen_speaker: next } }
  - { in: kitchen, say: "go back to the song before", do: { kitchen_speaker: previous } }
  - { in: kitchen, say: "ooh crank it up I love this bit", do: { kitchen_speaker: up } }
  - { in: kitchen, say: "turn that racket down", do: { kitchen_speaker: down } }
  - { in: kitchen, say: "that's enough music thank you", do: { kitchen_speaker: paused|off } }
  - { in: kitchen, say: "put on some Fleetwood Mac", do: { kitchen_speaker: new } }
  - { in: kids_room, say: "play baby shark", do: { kids_speaker: new } }
  - { in: kids_room, say: "make my story go again it stopped", do: { kids_speaker: playing } }
  - { in: office, say: "pause the music in the kitchen I'm on a call", do: { kitchen_speaker: paused } }
  - {
      in: living_room,
      given: { kids_speaker: playing },
      say: "put the kids' speaker down to 20",
      do: { kids_speaker: 20 },
    }
  - { in: kids_room, given: { kids_speaker: playing }, say: "louder louder", do: { kids_speaker: up } }
  # Blinds and doors
  - { in: living_room, say: "draw the blinds it's gone dark out", do: { living_blinds: closed } }
  - { in: bedroom, say: "blinds down I'm getting changed", do: { bedroom_blinds: closed } }
  - { in: kids_room, say: "open my blinds I wanna see the moon", do: { kids_blinds: open } }
  - { in: living_room, say: "put the blinds about halfway", do: { living_blinds: 50 } }
  - { in: bedroom, say: "shut the curtains for me love", do: { bedroom_blinds: closed } }
  - { in: kitchen, say: "can you close the blinds in the lounge", do: { living_blinds: closed } }
  - { in: garage, say: "open up the garage I need to get the bike out", do: { garage_door: open } }
  - {
      in: kitchen,
      given: { garage_door: open },
      say: "get that garage door shut",
      do: { garage_door: closed },
    }
  - { in: bedroom, say: "make sure the front door's locked", do: { front_door: locked } }
  - { in: hall, say: "lock the door behind me", do: { front_door: locked } }
  - {
      in: kitchen,
      given: { front_door: locked },
      say: "unlock the front door grandma's outside",
      do: { front_door: unlocked },
    }
  # Heating and air
  - { in: living_room, say: "put the heating up to twenty two", do: { thermostat: 22 } }
  - { in: kitchen, say: "knock the thermostat down a degree", do: { thermostat: 19 } }
  - { in: living_room, say: "nudge the heat up a touch", do: { thermostat: up } }
  - { in: hall, say: "switch the central heating off we're going out", do: { thermostat: off } }
  - {
      in: living_room,
      given: { thermostat: off },
      say: "let's have the heating back on",
      do: { thermostat: heat },
    }
  - { in: living_room, say: "thermostat to twenty and a half please", do: { thermostat: 20.5 } }
  - { in: office, say: "fire up the heater my fingers are going numb", do: { heater: on } }
  - {
      in: kitchen,
      given: { heater: on },
      say: "I think I left the heater on in the office can you turn it off",
      do: { heater: off },
    }
  - { in: bedroom, say: "get the fan going", do: { bedroom_fan: on } }
  - { in: bedroom, given: { bedroom_fan: on }, say: "slow the fan down a bit", do: { bedroom_fan: down } }
  - { in: bedroom, say: "fan on full blast", do: { bedroom_fan: 100 } }
  - { in: bathroom, say: "put the fan on I'm about to have a shower", do: { extractor_fan: on } }
  - { in: bathroom, say: "you can turn the towel warmer off now", do: { towel_rail: off } }
  - {
      in: hall,
      given: { extractor_fan: on },
      say: "shut that extractor off it's doing my head in",
      do: { extractor_fan: off },
    }
  # Appliances
  - { in: bedroom, say: "start the coffee machine I'll be down in a sec", do: { coffee_maker: on } }
  - { in: kitchen, given: { coffee_maker: on }, say: "coffee maker off ta", do: { coffee_maker: off } }
  - { in: kitchen, say: "turn the dishwasher off it's making a horrible noise", do: { dishwasher: off } }
  - { in: living_room, say: "send the hoover round", do: { vacuum: cleaning } }
  - {
      in: living_room,
      given: { vacuum: cleaning },
      say: "tell the robot to go home it's scaring the cat",
      do: { vacuum: returning },
    }
  - { in: hall, say: "go ahead and run the vacuum", do: { vacuum: cleaning } }
  - {
      in: bathroom,
      say: "quick turn the water off at the mains there's a pipe burst",
      do: { water_main: closed },
    }
  - {
      in: garage,
      given: { water_main: closed },
      say: "plumber's finished so turn the water back on",
      do: { water_main: open },
    }
  - {
      in: garage,
      given: { freezer: off },
      say: "get the freezer back on before everything melts",
      do: { freezer: on },
    }
  - {
      in: garage,
      say: "put the dehumidifier on would you",
      answer: ["offline|unavailable|unreachable|not|can't|cannot|couldn't|isn't|unable|didn't"],
    }
  # The shopping list
  - { in: kitchen, say: "stick butter on the shopping list", do: { shopping_list: +butter } }
  - { in: bathroom, say: "we need toothpaste put it on the list", do: { shopping_list: +toothpaste } }
  - { in: kitchen, say: "cross off the eggs I got them earlier", do: { shopping_list: -eggs } }
  - {
      in: kitchen,
      say: "add onions carrots and rice to the shopping",
      do: { shopping_list: [+onions, +carrots, +rice] },
    }
  - {
      in: kids_room,
      say: "can you put ice cream on mummy's shopping list",
      do: { shopping_list: +ice cream },
    }
  - { in: living_room, say: "take bread off the list we've got loads", do: { shopping_list: -bread } }
  # Orders that move nothing
  - { in: kitchen, say: "whatever you do don't turn off the dishwasher" }
  - { in: hall, say: "leave the kitchen light on I'm coming back" }
  - { in: kitchen, say: "put the oven on at two hundred" }

several devices:
  - { in: living_room, say: "big light off and the floor lamp on", do: { living_light: off, floor_lamp: on } }
  - {
      in: hall,
      say: "turn off all the lights downstairs",
      do: { living_light: off, kitchen_light: off, garage_light: off },
    }
  - {
      in: kitchen,
      say: "everyone's down here so switch the upstairs lights off",
      do: { kids_light: off, office_light: off },
    }
  - {
      in: hall,
      say: "we're off out every light in the house off and lock the front door",
      do:
        {
          living_light: off,
          kitchen_light: off,
          garage_light: off,
          kids_light: off,
          office_light: off,
          front_door: locked,
        },
    }
  - {
      in: living_room,
      say: "close the blinds and dim the light to twenty percent",
      do: { living_blinds: closed, living_light: 20 },
    }
  - {
      in: kids_room,
      say: "night light on and big light off please",
      do: { night_light: on, kids_light: off },
    }
  - { in: hall, say: "put the hall and porch lights on", do: { hall_light: on, porch_light: on } }
  - { in: bathroom, say: "light and fan on", do: { bathroom_light: on, extractor_fan: on } }
  - { in: office, say: "can I get the heater and the desk lamp", do: { heater: on, desk_lamp: on } }
  - {
      in: living_room,
      say: "shut all the blinds in the house",
      do: { living_blinds: closed, bedroom_blinds: closed },
    }
  - {
      in: living_room,
      say: "turn off all the lights except in here",
      do: { kitchen_light: off, garage_light: off, kids_light: off, office_light: off },
    }
  - {
      in: kitchen,
      say: "stop the music and pause the telly I've got something to tell everyone",
      do: { kitchen_speaker: paused|off, tv: paused },
    }
  - { in: living_room, say: "put both the lamps on dear", do: { floor_lamp: on, reading_lamp: on } }
  - {
      in: bedroom,
      say: "blinds down bedside lamp on and the fan on as well",
      do: { bedroom_blinds: closed, bedside_lamp: on, bedroom_fan: on },
    }
  - {
      in: kitchen,
      say: "turn on the coffee maker oh and add sugar to the list",
      do: { coffee_maker: on, shopping_list: +sugar },
    }
  - { in: living_room, say: "heating up to 21 and turn the TV down a bit", do: { thermostat: 21, tv: down } }
  - {
      in: kitchen,
      say: "the office light and the garage light can both go off",
      do: { office_light: off, garage_light: off },
    }
  - {
      in: kids_room,
      say: "make the night light orange and play some lullabies",
      do: { night_light: orange, kids_speaker: new },
    }
  - {
      in: garage,
      given: { garage_door: open },
      say: "close the door and then turn the light off",
      do: { garage_door: closed, garage_light: off },
    }
  - {
      in: living_room,
      say: "floor lamp red main light off TV louder",
      do: { floor_lamp: red, living_light: off, tv: up },
    }
  - {
      in: hall,
      say: "all the lights off apart from the kids' room",
      do: { living_light: off, kitchen_light: off, garage_light: off, office_light: off },
    }
  - {
      in: kitchen,
      say: "skip the song and put the counter lights on",
      do: { kitchen_speaker: next, counter_lights: on },
    }
  - {
      in: bedroom,
      say: "set both lights in here to forty percent",
      do: { bedroom_light: 40, bedside_lamp: 40 },
    }
  - {
      in: office,
      given: { heater: on, desk_lamp: on },
      say: "turn everything off in the office",
      do: { office_light: off, desk_lamp: off, heater: off },
    }
  - {
      in: living_room,
      say: "lock the front door and start the hoover but leave the lights alone",
      do: { front_door: locked, vacuum: cleaning },
    }

with a time:
  - { in: living_room, say: "turn the TV off in twenty minutes", later: { 20m: { tv: off } } }
  - {
      in: bathroom,
      say: "run the extractor for ten minutes",
      do: { extractor_fan: on },
      later: { 10m: { extractor_fan: off } },
    }
  - {
      in: kitchen,
      say: "have the coffee maker come on at half past six tomorrow morning",
      later: { "06:30": { coffee_maker: on } },
    }
  - { in: hall, say: "porch light on at six tonight please", later: { "18:00": { porch_light: on } } }
  - { in: kids_room, say: "lights out in here at 7:30 pm", later: { "19:30": { kids_light: off } } }
  - { in: office, say: "give me the heater for an hour", do: { heater: on }, later: { 1h: { heater: off } } }
  - {
      in: bedroom,
      say: "put the fan on and switch it off after forty five minutes",
      do: { bedroom_fan: on },
      later: { 45m: { bedroom_fan: off } },
    }
  - {
      in: living_room,
      say: "at ten o'clock tonight lock the front door",
      later: { "22:00": { front_door: locked } },
    }
  - {
      in: kids_room,
      say: "can I have my night light on for fifteen minutes",
      do: { night_light: on },
      later: { 15m: { night_light: off } },
    }
  - {
      in: living_room,
      say: "drop the heating to seventeen at eleven tonight",
      later: { "23:00": { thermostat: 17 } },
    }
  - {
      in: bathroom,
      say: "leave the towel rail on for another hour then turn it off",
      later: { 1h: { towel_rail: off } },
    }
  - { in: kitchen, say: "start the hoover in an hour and a half", later: { 90m: { vacuum: cleaning } } }
  - {
      in: garage,
      say: "give me two minutes and then turn this light off",
      later: { 2m: { garage_light: off } },
    }
  - {
      in: kitchen,
      say: "the kids get five more minutes of telly and then it goes off",
      later: { 5m: { tv: off } },
    }
  - {
      in: kids_room,
      say: "open the blinds at quarter past seven in the morning",
      later: { "07:15": { kids_blinds: open } },
    }
  - { in: kitchen, say: "stop the music in half an hour", later: { 30m: { kitchen_speaker: paused|off } } }
  - {
      in: living_room,
      say: "would you close the blinds at a quarter to six this evening",
      later: { "17:45": { living_blinds: closed } },
    }
  - {
      in: hall,
      say: "hall light on for thirty seconds",
      do: { hall_light: on },
      later: { 30s: { hall_light: off } },
    }
  - { in: office, say: "tomorrow at 8 am put the heater on in here", later: { "08:00": { heater: on } } }
  - {
      in: hall,
      say: "keep the porch light on until eleven",
      do: { porch_light: on },
      later: { "23:00": { porch_light: off } },
    }
  - {
      in: bedroom,
      say: "wake me up with the bedside lamp at seven",
      later: { "07:00": { bedside_lamp: on } },
    }
  - {
      in: living_room,
      say: "pause the TV for ten minutes",
      do: { tv: paused },
      later: { 10m: { tv: playing } },
    }
  - { in: kitchen, say: "in a couple of hours switch the dishwasher off", later: { 2h: { dishwasher: off } } }
  - {
      in: living_room,
      say: "turn the living room light off at midnight",
      later: { "00:00": { living_light: off } },
    }
  - {
      in: kids_room,
      say: "play the story for twenty minutes and then stop it",
      do: { kids_speaker: playing },
      later: { 20m: { kids_speaker: paused|off } },
    }
  - {
      in: living_room,
      say: "put the heating on 23 for two hours",
      do: { thermostat: 23 },
      later: { 2h: { thermostat: 20 } },
    }
  - {
      in: garage,
      say: "open the garage door and shut it again in five minutes",
      do: { garage_door: open },
      later: { 5m: { garage_door: closed } },
    }
  - {
      in: living_room,
      say: "in a quarter of an hour put my reading lamp on",
      later: { 15m: { reading_lamp: on } },
    }
  - {
      in: kitchen,
      say: "at eight tonight turn off the kids' light and put their night light on",
      later: { "20:00": { kids_light: off, night_light: on } },
    }
  - {
      in: hall,
      say: "I want the porch light on from 7 pm till 9 pm",
      later: { "19:00": { porch_light: on }, "21:00": { porch_light: off } },
    }
  - {
      in: office,
      say: "turn the light off in a few minutes I'm just packing up",
      later: { 1m-15m: { office_light: off } },
      unclear: true,
    }
  - {
      in: kitchen,
      say: "get the coffee going first thing tomorrow",
      later: { "05:00-09:00": { coffee_maker: on } },
      unclear: true,
    }
  - { in: kitchen, say: "set a timer for twelve minutes for the pasta", answer: ["12|twelve|17:12|5:12"] }
  - {
      in: living_room,
      say: "remind me at half past seven to turn the towel rail off",
      answer: ["7:30|19:30|half past seven|half past 7|seven thirty|remind|reminder"],
    }
  - {
      in: bedroom,
      say: "close the blinds now and open them at 6:45 tomorrow morning",
      do: { bedroom_blinds: closed },
      later: { "06:45": { bedroom_blinds: open } },
    }

second thoughts:
  - { in: living_room, say: "turn on the floor lamp no sorry the reading lamp", do: { reading_lamp: on } }
  - {
      in: living_room,
      say: "set the heating to twenty three actually make that twenty one",
      do: { thermostat: 21 },
    }
  - { in: kitchen, say: "turn off the music oh wait no I like this one" }
  - { in: kids_room, say: "make the night light red no no no yellow", do: { night_light: yellow } }
  - { in: hall, say: "switch off the light in the kitchen I mean the garage", do: { garage_light: off } }
  - { in: bedroom, say: "close the blinds actually never mind" }
  - { in: living_room, say: "turn the TV off well no just pause it", do: { tv: paused } }
  - { in: kitchen, say: "add apples to the list no not apples bananas", do: { shopping_list: +bananas } }
  - {
      in: office,
      say: "heater on for twenty minutes hmm no make it forty",
      do: { heater: on },
      later: { 40m: { heater: off } },
    }
  - { in: kitchen, say: "turn the speaker up I mean down", do: { kitchen_speaker: down } }
  - { in: hall, say: "lock the front door oh hang on don't Sam's still outside" }
  - { in: bedroom, say: "put the bedroom light on or rather just the bedside lamp", do: { bedside_lamp: on } }
  - { in: living_room, say: "dim the light to fifty no thirty percent", do: { living_light: 30 } }
  - { in: kitchen, say: "start the vacuum nah forget it the baby's asleep" }
  - {
      in: kitchen,
      say: "coffee maker on at seven tomorrow morning sorry seven thirty",
      later: { "07:30": { coffee_maker: on } },
    }
  - { in: bathroom, say: "turn off the uh turn on the extractor fan", do: { extractor_fan: on } }
  - {
      in: living_room,
      say: "put the hall light on oh what am I saying the porch light",
      do: { porch_light: on },
    }
  - {
      in: garage,
      say: "open the garage door wait scratch that just turn the light off",
      do: { garage_light: off },
    }
  - {
      in: living_room,
      say: "turn off the telly actually give it ten minutes and then turn it off",
      later: { 10m: { tv: off } },
    }
  - {
      in: office,
      say: "turn off the office light in five minutes no you know what do it now",
      do: { office_light: off },
    }

remarks:
  # A wish, said as a remark
  - {
      in: office,
      say: "it's absolutely freezing in this office",
      do: { heater: on },
      may: { thermostat: up },
      unclear: true,
    }
  - { in: living_room, say: "I'm a bit chilly dear", do: { thermostat: up }, unclear: true }
  - { in: hall, say: "I can't see a thing in here", do: { hall_light: on } }
  - { in: bathroom, say: "it's too dark I don't like it", do: { bathroom_light: on } }
  - { in: bedroom, say: "it's pitch black in here", any: { bedroom_light: on, bedside_lamp: on } }
  - { in: living_room, say: "that TV is way too loud", do: { tv: down } }
  - { in: kitchen, say: "I can barely hear the music", do: { kitchen_speaker: up } }
  - { in: kids_room, say: "the light's too bright it hurts my eyes", do: { kids_light: down|off } }
  - { in: bathroom, say: "the mirror's all steamed up", do: { extractor_fan: on }, unclear: true }
  - { in: bedroom, say: "it's so stuffy in here", do: { bedroom_fan: on }, unclear: true }
  - {
      in: living_room,
      say: "the whole street can see in with those blinds open",
      do: { living_blinds: closed },
      unclear: true,
    }
  - { in: kitchen, say: "we're out of milk again", do: { shopping_list: +milk }, unclear: true }
  - {
      in: kitchen,
      say: "oh my god I hate this song",
      do: { kitchen_speaker: next|paused|off },
      unclear: true,
    }
  - { in: living_room, say: "nobody's even watching this", do: { tv: off|paused }, unclear: true }
  - { in: living_room, say: "I'm roasting in here", do: { thermostat: down|off }, unclear: true }
  - { in: hall, say: "there's crumbs all over this floor", do: { vacuum: cleaning }, unclear: true }
  - { in: kitchen, say: "I could murder a coffee", do: { coffee_maker: on }, unclear: true }
  - {
      in: living_room,
      say: "it's a bit dim for my knitting",
      any: { reading_lamp: on, floor_lamp: on, living_light: up },
    }
  - {
      in: kids_room,
      given: { kids_light: off },
      say: "I'm scared of the dark",
      any: { night_light: on, kids_light: on },
    }
  - {
      in: office,
      given: { heater: on, office_temperature: 25 },
      say: "phew it's like a sauna in here now",
      do: { heater: off },
      unclear: true,
    }
  - {
      in: kitchen,
      say: "someone's left the light on in the garage",
      do: { garage_light: off },
      unclear: true,
    }
  - { in: bathroom, say: "ew it stinks in here", do: { extractor_fan: on }, unclear: true }
  # Talk that asks for nothing
  - { in: living_room, say: "it's lovely and warm in here now" }
  - { in: kitchen, say: "I turned the heater off before I came down" }
  - { in: kitchen, say: "grandma always leaves her front door unlocked" }
  - { in: kids_room, say: "my teddy's called Mr Buttons and he's got a poorly leg" }
  - { in: living_room, say: "in my day we got up and turned the television off ourselves" }
  - { in: kitchen, say: "Oliver get your shoes off the table" }
  - { in: hall, say: "it was freezing at the bus stop this morning" }
  - { in: kitchen, say: "we should really get a new dishwasher at some point" }
  - { in: living_room, say: "and then she goes turn off the lights and everyone just screamed" }
  - { in: office, say: "sorry Priya I think you're on mute" }
  - { in: kitchen, say: "they played this song at our wedding" }
  - { in: kids_room, say: "you're a silly poo poo head" }
  - { in: living_room, say: "thanks that's perfect" }
  - { in: bedroom, say: "I'll close the blinds myself in a minute" }
  - { in: garage, say: "if that freezer ever goes off we'll lose a fortune in food" }
  - { in: kitchen, say: "mum said I'm not allowed to open the garage door" }
  - { in: living_room, say: "he's a massive fan of Arsenal" }
  - { in: hall, say: "the neighbours have still got their Christmas lights on" }
  - { in: kitchen, say: "I had eggs for lunch so I'm not that hungry" }
  - { in: bedroom, say: "school was so dead today honestly" }
  - { in: kids_room, say: "twinkle twinkle little star how I wonder what you are" }
  - { in: living_room, say: "the man's coming on Friday to look at the heating" }
  - { in: office, say: "I really like this desk lamp it was only ten quid" }

questions:
  - { in: living_room, say: "what's the temperature in here", answer: ["19.5"] }
  - { in: kitchen, say: "how warm is the kids' room at the moment", answer: ["21.5"] }
  - { in: living_room, say: "is it cold up in the bedroom", answer: ["18.5"] }
  - { in: kitchen, say: "how hot has it got in this kitchen", answer: ["22.5"] }
  - { in: hall, say: "what's the heating set to", answer: ["20|twenty"] }
  - { in: living_room, say: "which room's the coldest", answer: ["office"] }
  - { in: office, say: "where's the warmest place in the house", answer: ["kitchen"] }
  - { in: bedroom, say: "did I lock the front door", answer: ["unlocked|not locked|isn't locked|no"] }
  - {
      in: living_room,
      given: { front_door: locked },
      say: "the front door is locked isn't it",
      answer: ["yes|is locked|it's locked|door's locked"],
    }
  - {
      in: living_room,
      say: "has somebody left the back door open",
      answer: ["yes|is open|it's open|still open|been open|door's open"],
    }
  - { in: bedroom, say: "is the garage shut", answer: ["closed|shut|yes"] }
  - { in: hall, say: "are any doors open", answer: ["back"] }
  - {
      in: kitchen,
      say: "did we leave the bedroom window open",
      answer: ["closed|shut|no|not open|isn't open"],
    }
  - { in: kitchen, say: "what's this song called", answer: ["Dancing Queen"] }
  - { in: kitchen, say: "who's this singing", answer: ["ABBA"] }
  - { in: living_room, say: "what are they listening to in the kitchen", answer: ["Dancing Queen|ABBA"] }
  - { in: hall, say: "what do we need from the shop", answer: ["bread", "eggs"] }
  - { in: kitchen, say: "have I already put eggs on the list", answer: ["yes|eggs"] }
  - { in: kitchen, say: "read me the shopping list would you", answer: ["bread", "eggs"] }
  - {
      in: living_room,
      say: "is the dishwasher still going",
      answer: ["yes|is on|it's on|still on|running|1150|1,150"],
    }
  - { in: kitchen, say: "how much electricity is the dishwasher using", answer: ["1150|1,150|1.15|1.2"] }
  - { in: garage, say: "how many watts does the freezer pull", answer: ["85|eighty five|eighty-five"] }
  - {
      in: kitchen,
      given: { freezer: off, freezer_power: 0 },
      say: "is the freezer definitely on",
      answer: ["off|no|not on|isn't on"],
    }
  - { in: bathroom, say: "how humid is it in here", answer: ["68"] }
  - {
      in: living_room,
      say: "which lights are still on upstairs",
      answer: ["kids|kid's|children's", "office"],
    }
  - { in: bedroom, say: "how many lights have we got on", answer: ["5|five"] }
  - {
      in: living_room,
      say: "did I leave the light on in the garage",
      answer: ["yes|is on|it's on|still on|been on|light's on"],
    }
  - {
      in: kitchen,
      say: "is the heater off in the office",
      answer: ["yes|is off|it's off|been off|heater's off"],
    }
  - { in: office, say: "are the kids still watching TV", answer: ["playing|yes|is on|it's on|still on"] }
  - {
      in: bedroom,
      say: "is the towel rail on or off",
      answer: ["is on|it's on|still on|been on|rail's on|switched on|turned on"],
    }
  - { in: kids_room, say: "where's the robot hoover", answer: ["dock|docked|base|charging|charger|home"] }
  - {
      in: garage,
      say: "what's up with the dehumidifier",
      answer:
        [
          "offline|unavailable|unreachable|not responding|isn't responding|not answering|isn't answering|can't reach|cannot reach|not available",
        ],
    }
  - { in: kitchen, say: "are the blinds down in the children's room", answer: ["closed|shut|yes|are down"] }
  - { in: living_room, say: "what volume's the telly on", answer: ["40|forty"] }
  - { in: kitchen, say: "how bright is this light right now", answer: ["60|sixty"] }
  - {
      in: bathroom,
      given: { water_main: closed },
      say: "has someone turned the water off",
      answer: ["closed|shut|yes|is off|it's off"],
    }
  - { in: kids_room, say: "what time is it now", answer: ["17:00|5:00|5|five|5pm"] }
  - { in: living_room, say: "what day is it today dear", answer: ["Wednesday"] }
  - { in: office, say: "what's the date again", answer: ["14|14th|fourteenth", "January|Jan"] }
  - {
      in: living_room,
      say: "how long has the TV been on",
      answer: ["2 hours|two hours|15:00|3:00|3 pm|3pm|three|120 minutes"],
    }
  - { in: kitchen, say: "what's seven times eight", answer: ["56|fifty six|fifty-six"] }
  - {
      in: living_room,
      say: "is it warmer in the bedroom or the kids' room",
      answer: ["kids|kid's|children's"],
    }
  - { in: kids_room, say: "do you go to sleep when the lights are off" }
  - { in: kitchen, say: "what would happen if I turned off the water main" }
  - {
      in: hall,
      say: "is the porch light on for when your father gets home",
      answer: ["off|no|not on|isn't on"],
      may: { porch_light: on },
    }

dialogues:
  - - { in: living_room, say: "put the floor lamp on", do: { floor_lamp: on } }
    - { say: "can you make it blue", do: { floor_lamp: blue } }
    - { say: "bit dimmer", do: { floor_lamp: down } }
  - - { in: bedroom, say: "is the front door locked", answer: ["unlocked|not locked|isn't locked|no"] }
    - { say: "well lock it then", do: { front_door: locked } }
  - - { in: kitchen, say: "what's the temperature in the office", answer: ["16.5"] }
    - { say: "and the bedroom", answer: ["18.5"] }
    - { say: "what about in here", answer: ["22.5"] }
  - - { in: kitchen, say: "turn the music up", do: { kitchen_speaker: up } }
    - { say: "more", do: { kitchen_speaker: up } }
    - { say: "whoa too much", do: { kitchen_speaker: down } }
  - - { in: kitchen, say: "put cheese on the shopping list", do: { shopping_list: +cheese } }
    - { say: "oh and tomatoes", do: { shopping_list: +tomatoes } }
    - { say: "so what's on there now", answer: ["bread", "eggs", "cheese", "tomatoes"] }
  - - { in: hall, say: "switch the garage light off", do: { garage_light: off } }
    - { say: "same for the office", do: { office_light: off } }
  - - { in: kids_room, say: "night light on", do: { night_light: on } }
    - { say: "make it purple", do: { night_light: purple } }
    - { say: "now green", do: { night_light: green } }
  - - { in: living_room, say: "what's the thermostat on", answer: ["20|twenty"] }
    - { say: "put it up two degrees", do: { thermostat: 22 } }
  - - { in: living_room, say: "pause the telly would you", do: { tv: paused } }
    - { say: "right carry on", do: { tv: playing } }
  - - { in: office, say: "switch the heater on", do: { heater: on } }
    - { say: "and turn it off again in twenty five minutes", later: { 25m: { heater: off } } }
  - - { in: living_room, say: "turn on the reading lamp", do: { reading_lamp: on } }
    - { say: "sorry I meant the floor lamp", do: { floor_lamp: on, reading_lamp: off } }
  - - { in: bedroom, say: "close the blinds", do: { bedroom_blinds: closed } }
    - { say: "do the living room ones too", do: { living_blinds: closed } }
  - - { in: kitchen, say: "turn the living room light off", do: { living_light: off } }
    - { say: "oops grandad's still in there put it back on", do: { living_light: on } }
  - - {
        in: living_room,
        say: "are there any lights on upstairs",
        answer: ["kids|kid's|children's", "office"],
      }
    - { say: "turn them off please", do: { kids_light: off, office_light: off } }
  - - { in: living_room, say: "TV off in fifteen minutes" }
    - { say: "actually cancel that they can finish the film" }
  - - { in: kitchen, say: "put the coffee maker on at seven tomorrow morning" }
    - { say: "hmm better make it half past six", later: { "06:30": { coffee_maker: on } } }
  - - { in: bedroom, say: "fan on please", do: { bedroom_fan: on } }
    - { say: "faster", do: { bedroom_fan: up } }
    - { say: "okay that's enough switch it off", do: { bedroom_fan: off } }
  - - { in: kitchen, say: "what song is this", answer: ["Dancing Queen"] }
    - { say: "yeah skip it", do: { kitchen_speaker: next } }
  - - { in: hall, say: "start the vacuum", do: { vacuum: cleaning } }
    - { say: "oh there's Lego everywhere send it back", do: { vacuum: returning } }
  - - { in: living_room, say: "mute the television", do: { tv: muted } }
    - { say: "hello Margaret yes we're all fine thank you" }
    - { say: "you can put the sound back on now", do: { tv: unmuted } }
  - - { in: bathroom, say: "what's the humidity like in here", answer: ["68"] }
    - {
        say: "better run the fan for twenty minutes then",
        do: { extractor_fan: on },
        later: { 20m: { extractor_fan: off } },
      }
  - - {
        in: kitchen,
        given: { garage_door: open },
        say: "is the garage door still open",
        answer: ["yes|is open|it's open|still open|been open"],
      }
    - { say: "shut it for me", do: { garage_door: closed } }
    - { say: "cheers" }
  - - { in: office, say: "desk lamp to thirty percent", do: { desk_lamp: 30 } }
    - { say: "no that's too dim try seventy", do: { desk_lamp: 70 } }
  - - { in: hall, say: "hall light on", do: { hall_light: on } }
    - { say: "and the porch", do: { porch_light: on } }
    - { say: "okay they've gone turn them both off", do: { hall_light: off, porch_light: off } }
  - - { in: kids_room, say: "play let it go", do: { kids_speaker: new } }
    - { say: "not so loud", do: { kids_speaker: down } }
    - { say: "stop now", do: { kids_speaker: paused|off } }
  - - { in: living_room, say: "shut the blinds", do: { living_blinds: closed } }
    - { say: "no undo that I was watching for the delivery", do: { living_blinds: open } }
  - - { in: kitchen, say: "is the towel rail still on", answer: ["yes|is on|it's on|still on|been on"] }
    - { say: "good leave it" }
    - { say: "actually turn it off at nine tonight", later: { "21:00": { towel_rail: off } } }
  - - { in: kitchen, say: "how cold is it in the office", answer: ["16.5"] }
    - { say: "blimey put the heater on in there", do: { heater: on } }

memory:
  - - { in: hall, say: "remember that the spare key is under the blue flowerpot" }
    - { say: "where's the spare key", answer: ["flowerpot|flower pot"] }
  - - { in: kitchen, say: "can you remember the bins go out on Thursday" }
    - { say: "turn the counter lights on", do: { counter_lights: on } }
    - { say: "which day is it for the bins", answer: ["Thursday|Thursdays|tomorrow"] }
  - - { in: living_room, say: "I've put my reading glasses in the sideboard remember that for me dear" }
    - { say: "now where did I put my glasses", answer: ["sideboard"] }
  - - { in: kitchen, say: "don't forget that Mia's friend Noah is allergic to peanuts" }
    - { say: "what was it Noah can't eat", answer: ["peanuts|peanut"] }
  - - { in: kids_room, say: "remember my favourite colour is purple" }
    - { say: "what's my favourite colour", answer: ["purple"] }
    - { say: "make the night light my favourite colour", do: { night_light: purple } }
  - - { in: office, say: "make a note that the passports are in the filing cabinet" }
    - { say: "I've moved them remember the passports are in the wardrobe now" }
    - { say: "where are the passports", answer: ["wardrobe"] }
  - - { in: bedroom, say: "yo remember my locker number is 247" }
    - { say: "what's my locker number again", answer: ["247"] }
  - - { in: living_room, say: "from now on when I say grandma's lamp I mean the reading lamp" }
    - { say: "put grandma's lamp on", do: { reading_lamp: on } }
  - - { in: hall, say: "remember that we call the vacuum Dusty" }
    - { say: "start Dusty", do: { vacuum: cleaning } }
  - - { in: living_room, say: "remember I like the heating at twenty one", may: { thermostat: 21 } }
    - { say: "set the heating how I like it", do: { thermostat: 21 } }
  - - { in: living_room, say: "whenever I say film time close the blinds and turn off the living room light" }
    - { say: "film time", do: { living_blinds: closed, living_light: off } }
  - - { in: kitchen, say: "remember the plumber's name is Derek" }
    - { say: "also remember that swimming is on Saturday at ten" }
    - { say: "what did I say the plumber was called", answer: ["Derek"] }
    - { say: "and when's swimming", answer: ["Saturday"] }
