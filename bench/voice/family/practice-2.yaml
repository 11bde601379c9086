# A model wrote and labelled this set. The rules have since been fixed for it, so it is for practice.
orders:
  # Living room
  - { in: living_room, say: "Turn the floor lamp on.", do: { floor_lamp: on } }
  - { in: living_room, say: "can you dim the lights a bit", do: { living_light: down } }
  - { in: living_room, say: "Pause the TV, someone's at the door.", do: { tv: paused } }
  - { in: living_room, say: "telly off please", do: { tv: off } }
  - {
      in: living_room,
      say: "Would you be so kind as to put the reading lamp on for me, dear?",
      do: { reading_lamp: on },
    }
  - { in: living_room, say: "close the blinds it's getting dark out", do: { living_blinds: closed } }
  - { in: living_room, say: "Set the heating to 21.", do: { thermostat: 21 } }
  - { in: living_room, say: "um turn the tv up a little I can't hear what they're saying", do: { tv: up } }
  - { in: living_room, say: "mute the tv", do: { tv: muted } }
  - { in: living_room, say: "Make the floor lamp purple.", do: { floor_lamp: purple } }
  - { in: living_room, say: "big light off", do: { living_light: off } }
  - { in: living_room, say: "Could you draw the curtains, please?", do: { living_blinds: closed } }
  - { in: living_room, say: "bump the heat up a couple of degrees", do: { thermostat: 22 } }
  - { in: living_room, say: "Living room light to 30%.", do: { living_light: 30 } }
  - { in: living_room, given: { tv: paused }, say: "okay I'm back, unpause", do: { tv: playing } }
  - { in: living_room, say: "tv volume 25", do: { tv: 25 } }
  - {
      in: living_room,
      say: "Turn the music off in the kitchen, nobody's in there.",
      do: { kitchen_speaker: paused|off },
    }
  - { in: living_room, say: "put the blinds halfway down", do: { living_blinds: 50 } }
  - {
      in: living_room,
      say: "I think I left the office light on, can you switch it off?",
      do: { office_light: off },
    }
  - { in: living_room, say: "set the floor lamp to warm white", do: { floor_lamp: warm } }
  - { in: living_room, say: "Put the porch light on for the pizza guy.", do: { porch_light: on } }
  - { in: living_room, say: "turn it down it's way too loud", do: { tv: down } }
  - {
      in: living_room,
      say: "I'd like the light a little brighter, please, I can't see my crossword.",
      any: { living_light: up, reading_lamp: on },
    }
  - {
      in: living_room,
      given: { vacuum: cleaning },
      say: "send the hoover back to its dock",
      do: { vacuum: returning },
    }
  - { in: living_room, say: "Turn the thermostat down to nineteen.", do: { thermostat: 19 } }
  # Kitchen
  - { in: kitchen, say: "counter lights on", do: { counter_lights: on } }
  - { in: kitchen, say: "Add milk to the shopping list.", do: { shopping_list: +milk } }
  - { in: kitchen, say: "skip this song", do: { kitchen_speaker: next } }
  - { in: kitchen, say: "Morning! Start the coffee machine, please.", do: { coffee_maker: on } }
  - { in: kitchen, say: "we're out of butter put it on the list", do: { shopping_list: +butter } }
  - { in: kitchen, say: "Ooh, turn this up, I love this one.", do: { kitchen_speaker: up } }
  - { in: kitchen, say: "stop the music", do: { kitchen_speaker: paused|off } }
  - { in: kitchen, say: "Take eggs off the list, I got some on the way home.", do: { shopping_list: -eggs } }
  - { in: kitchen, say: "play some taylor swift", do: { kitchen_speaker: new } }
  - {
      in: kitchen,
      say: "Can you add apples, pasta and cheese to the shopping list?",
      do: { shopping_list: [+apples, +pasta, +cheese] },
    }
  - { in: kitchen, say: "kitchen light full brightness", do: { kitchen_light: 100 } }
  - { in: kitchen, say: "Right, dinner's ready, turn the TV off.", do: { tv: off } }
  - { in: kitchen, say: "go back to the last song", do: { kitchen_speaker: previous } }
  - { in: kitchen, say: "uh add washing up liquid to the list", do: { shopping_list: "+washing up liquid" } }
  - { in: kitchen, say: "Music down a bit, I'm on the phone.", do: { kitchen_speaker: down } }
  - {
      in: kitchen,
      given: { coffee_maker: on },
      say: "you can switch the coffee maker off now thanks",
      do: { coffee_maker: off },
    }
  - { in: kitchen, say: "Cross off bread.", do: { shopping_list: -bread } }
  - { in: kitchen, say: "put the lights under the cupboards on", do: { counter_lights: on } }
  - { in: kitchen, say: "We need more bananas.", do: { shopping_list: +bananas }, unclear: true }
  - { in: kitchen, say: "Open the garage, Dad's just pulling in.", do: { garage_door: open } }
  - { in: kitchen, say: "set the volume to twenty percent", do: { kitchen_speaker: 20 } }
  - { in: kitchen, say: "Put the heater on in the office, I'm going up in a sec.", do: { heater: on } }
  - { in: kitchen, say: "can we have some jazz on", do: { kitchen_speaker: new } }
  - { in: kitchen, say: "Turn off the dishwasher, it's making a horrible noise.", do: { dishwasher: off } }
  - { in: kitchen, say: "next", do: { kitchen_speaker: next } }
  - { in: kitchen, say: "Pop teabags on the shopping list, would you?", do: { shopping_list: +teabags } }
  - {
      in: kitchen,
      given: { kitchen_speaker: paused },
      say: "put the music back on",
      do: { kitchen_speaker: playing },
    }
  # Hall
  - { in: hall, say: "Lock the front door.", do: { front_door: locked } }
  - { in: hall, say: "lights", do: { hall_light: on }, may: { porch_light: on }, unclear: true }
  - { in: hall, say: "We're off out, start the vacuum.", do: { vacuum: cleaning } }
  - { in: hall, say: "turn the outside light on", do: { porch_light: on } }
  - {
      in: hall,
      given: { front_door: locked },
      say: "Unlock the door please, my hands are full.",
      do: { front_door: unlocked },
    }
  - { in: hall, say: "Can I have some light in here?", do: { hall_light: on } }
  - { in: hall, say: "hallway light on at ten percent", do: { hall_light: 10 } }
  - {
      in: hall,
      given: { vacuum: cleaning },
      say: "stop the vacuum it's eating a sock",
      do: { vacuum: paused|idle|off|returning|docked },
    }
  - { in: hall, say: "Somebody's left the garage light on again. Turn it off.", do: { garage_light: off } }
  - { in: hall, say: "turn the heating off", do: { thermostat: off } }
  - { in: hall, given: { thermostat: off }, say: "Brr, stick the heating on.", do: { thermostat: heat } }
  # Garage
  - { in: garage, say: "open the garage door", do: { garage_door: open } }
  - {
      in: garage,
      given: { garage_door: open },
      say: "Okay, the bikes are in, shut the door.",
      do: { garage_door: closed },
    }
  - { in: garage, say: "light off", do: { garage_light: off } }
  - { in: bathroom, say: "Turn the water off, quick, there's a leak!", do: { water_main: closed } }
  - {
      in: garage,
      given: { water_main: closed },
      say: "plumber's finished you can turn the water back on",
      do: { water_main: open },
    }
  - { in: garage, given: { freezer: off }, say: "Switch the freezer back on.", do: { freezer: on } }
  # Bedroom
  - { in: bedroom, say: "bedside lamp on", do: { bedside_lamp: on } }
  - { in: bedroom, say: "Close the blinds, I'm getting changed.", do: { bedroom_blinds: closed } }
  - { in: bedroom, say: "put the fan on", do: { bedroom_fan: on } }
  - { in: bedroom, given: { bedroom_fan: on }, say: "Slow the fan down a bit.", do: { bedroom_fan: down } }
  - { in: bedroom, given: { bedroom_light: on }, say: "ugh kill the lights", do: { bedroom_light: off } }
  - { in: bedroom, say: "Turn the lamp on at 20 percent.", do: { bedside_lamp: 20 } }
  - { in: bedroom, say: "make sure the front door's locked", do: { front_door: locked } }
  - {
      in: bedroom,
      given: { bedroom_blinds: closed },
      say: "Good morning, open the blinds please.",
      do: { bedroom_blinds: open },
    }
  - { in: bedroom, say: "fan on max", do: { bedroom_fan: 100 } }
  - { in: bedroom, say: "Turn off the light in the kids' room.", do: { kids_light: off } }
  - { in: bedroom, given: { bedside_lamp: on }, say: "put the lamp out would you", do: { bedside_lamp: off } }
  - { in: bedroom, say: "Can you turn the TV down downstairs? I'm trying to sleep.", do: { tv: down } }
  # Kids room
  - { in: kids_room, say: "make my night light pink", do: { night_light: pink } }
  - { in: kids_room, say: "I want the nightlight on", do: { night_light: on } }
  - { in: kids_room, say: "play baby shark", do: { kids_speaker: new } }
  - { in: kids_room, say: "can you please open my blinds please", do: { kids_blinds: open } }
  - { in: kids_room, say: "Dim the light to twenty percent, it's story time.", do: { kids_light: 20 } }
  - { in: kids_room, given: { kids_speaker: playing }, say: "louder louder", do: { kids_speaker: up } }
  - { in: kids_room, given: { night_light: on }, say: "make it go green", do: { night_light: green } }
  - { in: kids_room, say: "Carry on playing the story.", do: { kids_speaker: playing } }
  - {
      in: kids_room,
      given: { kids_light: off },
      say: "turn the light on I'm scared",
      any: { kids_light: on, night_light: on },
    }
  - { in: kids_room, say: "Night light orange and really dim, like 10%.", do: { night_light: [orange, 10] } }
  - { in: kids_room, say: "um um can you play the frozen songs", do: { kids_speaker: new } }
  - {
      in: living_room,
      given: { kids_speaker: playing },
      say: "Pause the speaker in the kids' room.",
      do: { kids_speaker: paused },
    }
  # Office
  - { in: office, say: "It's freezing in here, put the heater on.", do: { heater: on } }
  - { in: office, say: "desk lamp 80 percent", do: { desk_lamp: 80 } }
  - { in: office, given: { heater: on }, say: "that's warm enough, heater off", do: { heater: off } }
  - { in: office, say: "yo turn my desk light on", do: { desk_lamp: on } }
  - { in: office, say: "Add printer paper to the shopping list.", do: { shopping_list: "+printer paper" } }
  - { in: office, say: "I've got a call, can you mute the kitchen speaker", do: { kitchen_speaker: muted } }
  # Bathroom
  - { in: bathroom, say: "Light on, please.", do: { bathroom_light: on } }
  - { in: bathroom, say: "turn on the fan it's all steamy", do: { extractor_fan: on } }
  - { in: bathroom, say: "Switch off the towel warmer.", do: { towel_rail: off } }
  - { in: bathroom, given: { extractor_fan: on }, say: "extractor off", do: { extractor_fan: off } }
  - {
      in: bathroom,
      given: { towel_rail: off },
      say: "Put the towel rail on, it's nearly bath time.",
      do: { towel_rail: on },
    }
  - {
      in: bathroom,
      say: "we're nearly out of toothpaste can you add it to the shopping list",
      do: { shopping_list: +toothpaste },
    }
several:
  - {
      in: living_room,
      say: "Turn off all the lights.",
      do: { living_light: off },
      may: { kitchen_light: off, garage_light: off, kids_light: off, office_light: off },
    }
  - {
      in: hall,
      say: "turn off every light in the house",
      do: { living_light: off, kitchen_light: off, garage_light: off, kids_light: off, office_light: off },
    }
  - { in: kitchen, say: "All the upstairs lights off, please.", do: { kids_light: off, office_light: off } }
  - {
      in: bedroom,
      say: "turn the lights off downstairs and lock the front door",
      do: { living_light: off, kitchen_light: off, garage_light: off, front_door: locked },
    }
  - {
      in: living_room,
      say: "Close the blinds and put the floor lamp on.",
      do: { living_blinds: closed, floor_lamp: on },
    }
  - {
      in: living_room,
      say: "both lamps on and the main light off",
      do: { floor_lamp: on, reading_lamp: on, living_light: off },
    }
  - { in: kids_room, say: "Big light off, night light on.", do: { kids_light: off, night_light: on } }
  - { in: hall, say: "put the hall and porch lights on", do: { hall_light: on, porch_light: on } }
  - {
      in: kitchen,
      say: "Shut all the blinds in the house.",
      do: { living_blinds: closed, bedroom_blinds: closed },
    }
  - {
      in: office,
      given: { heater: on, desk_lamp: on },
      say: "I'm done for the day, turn everything off in here.",
      do: { office_light: off, heater: off, desk_lamp: off },
    }
  - { in: bathroom, say: "light and fan on", do: { bathroom_light: on, extractor_fan: on } }
  - {
      in: kitchen,
      say: "Turn off the TV and the music, it's homework time.",
      do: { tv: off, kitchen_speaker: paused|off },
    }
  - {
      in: living_room,
      say: "turn off all the lights in the house except the kids room",
      do: { living_light: off, kitchen_light: off, garage_light: off, office_light: off },
    }
  - {
      in: living_room,
      say: "We're watching a film, so dim the living room light to 10 and close the blinds.",
      do: { living_light: 10, living_blinds: closed },
    }
  - {
      in: hall,
      say: "switch everything off in the living room",
      do: { living_light: off, tv: off },
      may: { thermostat: off },
    }
  - {
      in: bedroom,
      say: "Blinds down, bedside lamp on, and put the fan on as well.",
      do: { bedroom_blinds: closed, bedside_lamp: on, bedroom_fan: on },
    }
  - {
      in: kitchen,
      say: "turn the lights off in the office and the garage",
      do: { office_light: off, garage_light: off },
    }
  - {
      in: kitchen,
      say: "Put the coffee on and add sugar to the list.",
      do: { coffee_maker: on, shopping_list: +sugar },
    }
  - {
      in: hall,
      given: { garage_door: open },
      say: "close the garage, lock the front door and turn the heating down to 17",
      do: { garage_door: closed, front_door: locked, thermostat: 17 },
    }
  - {
      in: living_room,
      say: "Could we have all the lights on in this room, please?",
      do: { floor_lamp: on, reading_lamp: on },
    }
timed:
  - { in: living_room, say: "Turn the TV off in 20 minutes.", later: { 20m: { tv: off } } }
  - {
      in: bathroom,
      say: "run the fan for fifteen minutes",
      do: { extractor_fan: on },
      later: { 15m: { extractor_fan: off } },
    }
  - { in: office, say: "Put the heater on for an hour.", do: { heater: on }, later: { 1h: { heater: off } } }
  - {
      in: kitchen,
      say: "start the coffee maker at 6:45 tomorrow morning",
      later: { "06:45": { coffee_maker: on } },
    }
  - { in: hall, say: "Lock the front door at ten tonight.", later: { "22:00": { front_door: locked } } }
  - { in: kids_room, say: "lights out in ten minutes", later: { 10m: { kids_light: off } } }
  - { in: hall, say: "Put the porch light on at six.", later: { "18:00": { porch_light: on } } }
  - {
      in: bedroom,
      given: { bedroom_blinds: closed },
      say: "open the blinds at 7 am",
      later: { "07:00": { bedroom_blinds: open } },
    }
  - {
      in: kids_room,
      say: "Night light on for half an hour, please.",
      do: { night_light: on },
      later: { 30m: { night_light: off } },
    }
  - { in: bathroom, say: "turn the towel rail off in two hours", later: { 2h: { towel_rail: off } } }
  - {
      in: living_room,
      say: "At half past ten tonight turn the heating down to 16.",
      later: { "22:30": { thermostat: 16 } },
    }
  - { in: kitchen, say: "stop the music in five minutes", later: { 5m: { kitchen_speaker: paused|off } } }
  - {
      in: hall,
      say: "Turn the porch light on and leave it on until 11 p.m.",
      do: { porch_light: on },
      later: { "23:00": { porch_light: off } },
    }
  - {
      in: bedroom,
      say: "fan on for 45 minutes",
      do: { bedroom_fan: on },
      later: { 45m: { bedroom_fan: off } },
    }
  - {
      in: kitchen,
      say: "Run the vacuum tomorrow at 9 in the morning.",
      later: { "09:00": { vacuum: cleaning } },
    }
  - {
      in: garage,
      say: "turn the light off in two minutes I'm just grabbing something",
      later: { 2m: { garage_light: off } },
    }
  - {
      in: living_room,
      say: "Would you switch the reading lamp on at a quarter to six, please?",
      later: { "17:45": { reading_lamp: on } },
    }
  - {
      in: kids_room,
      given: { kids_speaker: playing },
      say: "In half an hour, turn the music off.",
      later: { 30m: { kids_speaker: paused|off } },
    }
  - {
      in: office,
      say: "put the heater on at eight tomorrow morning so it's warm when I start",
      later: { "08:00": { heater: on } },
    }
  - {
      in: living_room,
      say: "They can have ten more minutes, then turn the telly off.",
      later: { 10m: { tv: off } },
    }
  - {
      in: bedroom,
      given: { bedside_lamp: on },
      say: "switch the lamp off in like twenty five minutes",
      later: { 25m: { bedside_lamp: off } },
    }
  - {
      in: kitchen,
      say: "Close the living room blinds at 5:30.",
      later: { "17:30": { living_blinds: closed } },
    }
  - {
      in: hall,
      say: "hall light on for five minutes",
      do: { hall_light: on },
      later: { 5m: { hall_light: off } },
    }
  - {
      in: living_room,
      say: "Turn the living room light off at midnight.",
      later: { "00:00": { living_light: off } },
    }
  - { in: kitchen, say: "turn the dishwasher off in an hour and a half", later: { 90m: { dishwasher: off } } }
  - {
      in: living_room,
      say: "Put the heating up to 22 for an hour, Grandma's cold.",
      do: { thermostat: 22 },
      later: { 1h: { thermostat: 20 } },
    }
  - {
      in: kitchen,
      say: "at 7:30 pm turn off the kids room light and put the night light on",
      later: { "19:30": { kids_light: off, night_light: on } },
    }
  - {
      in: bathroom,
      given: { extractor_fan: on },
      say: "Leave the fan running another ten minutes and then turn it off.",
      later: { 10m: { extractor_fan: off } },
    }
  - {
      in: kitchen,
      say: "set a timer for twelve minutes for the pasta",
      answer: ["12|twelve|5:12|17:12|pasta"],
    }
  - {
      in: kitchen,
      say: "Remind me at six to turn the dishwasher off.",
      answer: ["6|six|18|6:00|18:00|6pm|remind|reminder"],
    }
  - {
      in: bedroom,
      say: "have the bedroom light come on at half six tomorrow morning",
      later: { "06:30": { bedroom_light: on } },
    }
  - {
      in: hall,
      given: { hall_light: on },
      say: "Give me 30 seconds and then turn the hall light off.",
      later: { 30s: { hall_light: off } },
    }
  - { in: office, say: "heater on till six", do: { heater: on }, later: { "18:00": { heater: off } } }
  - {
      in: living_room,
      say: "Pause the TV for five minutes.",
      do: { tv: paused },
      later: { 5m: { tv: playing } },
    }
  - {
      in: kitchen,
      say: "can you put the coffee on first thing tomorrow",
      later: { "05:00-09:00": { coffee_maker: on } },
      unclear: true,
    }
questions:
  - { in: bedroom, say: "Is the front door locked?", answer: ["unlocked|no|not|isn't"] }
  - { in: living_room, say: "did someone leave the back door open", answer: ["open|yes"] }
  - { in: bedroom, say: "Did I shut the garage door?", answer: ["closed|shut|yes"] }
  - { in: living_room, say: "what's the temperature in here", answer: ["19.5"] }
  - { in: kitchen, say: "How cold is it in the office?", answer: ["16.5"] }
  - { in: living_room, say: "is the kids room warm enough", answer: ["21.5"] }
  - { in: hall, say: "What's the heating set to?", answer: ["20|twenty"] }
  - { in: kitchen, say: "what song is this", answer: ["Dancing Queen"] }
  - { in: kitchen, say: "Who sings this?", answer: ["ABBA"] }
  - { in: kitchen, say: "what's on the shopping list", answer: ["bread", "eggs"] }
  - { in: hall, say: "Have we got eggs on the list?", answer: ["yes|eggs"] }
  - { in: kitchen, say: "is milk on the list already", answer: ["no|not|isn't|bread"] }
  - { in: living_room, say: "Is the dishwasher still going?", answer: ["on|yes|running|1150|1,150"] }
  - { in: kitchen, say: "how much power is the dishwasher using", answer: ["1150|1,150|1.15|1.2"] }
  - { in: garage, say: "How many watts does the freezer draw?", answer: ["85"] }
  - { in: office, say: "what's using the most electricity right now", answer: ["dishwasher"] }
  - { in: office, say: "Is anything offline?", answer: ["dehumidifier"] }
  - {
      in: garage,
      say: "why isn't the dehumidifier working",
      answer: ["offline|unavailable|unreachable|responding|reach|connected|disconnected|available|answering"],
    }
  - { in: bathroom, say: "What's the humidity in here?", answer: ["68"] }
  - {
      in: bedroom,
      say: "which lights are still on",
      answer: ["living", "kitchen", "garage", "kids", "office"],
    }
  - { in: living_room, say: "Are there any lights on upstairs?", answer: ["kids", "office"] }
  - { in: kitchen, say: "how long has the TV been on", answer: ["2|two|120|15:00|3:00|3|three|3pm"] }
  - {
      in: living_room,
      say: "How long has that back door been open?",
      answer: ["2|two|120|15:00|3:00|3|three|3pm"],
    }
  - { in: kitchen, say: "when did the dishwasher start", answer: ["2|two|120|15:00|3:00|3|three|3pm"] }
  - { in: hall, say: "Is the bedroom window shut? It's starting to rain.", answer: ["closed|shut|yes"] }
  - { in: kitchen, say: "did I leave the heater on in the office", answer: ["off|no|not|isn't"] }
  - { in: hall, say: "The coffee maker's off, isn't it?", answer: ["off|yes"] }
  - { in: bedroom, say: "is the towel rail on", answer: ["on|yes"] }
  - { in: office, say: "Are the kids still watching TV?", answer: ["playing|on|yes"] }
  - { in: living_room, say: "where's the vacuum", answer: ["docked|dock|base|charging|hall"] }
  - { in: kitchen, say: "Which room is the coldest?", answer: ["office"] }
  - { in: living_room, say: "what's the warmest room in the house", answer: ["kitchen"] }
  - { in: bedroom, say: "Are any doors or windows open?", answer: ["back"] }
  - {
      in: living_room,
      say: "Excuse me, could you tell me whether the heating is on?",
      answer: ["on|yes|heat|heating"],
    }
  - { in: kids_room, say: "what time is it", answer: ["17:00|5:00|5|five|5pm"] }
  - { in: kids_room, say: "what day is it today", answer: ["Wednesday"] }
  - { in: living_room, say: "What volume is the TV at?", answer: ["40|forty"] }
  - { in: living_room, say: "how bright is the living room light", answer: ["60|sixty"] }
  - { in: kitchen, say: "Are the blinds down in the kids' room?", answer: ["closed|yes|down|shut"] }
  - { in: living_room, say: "is the porch light on or off", answer: ["off"] }
  - { in: kitchen, say: "Can you check the freezer's still on?", answer: ["on|yes|running|85"] }
  - {
      in: bathroom,
      given: { water_main: closed },
      say: "has somebody turned the water off",
      answer: ["closed|off|yes|shut"],
    }
  - { in: living_room, say: "How warm is it up in the bedroom, dear?", answer: ["18.5"] }
  - { in: hall, say: "how many lights are on", answer: ["5|five"] }
  - { in: kitchen, say: "Is anything still on in the office?", answer: ["light"] }
  - { in: bedroom, given: { garage_door: open }, say: "is the garage open", answer: ["open|yes"] }
  - {
      in: office,
      given: { office_temperature: 19 },
      say: "What's it up to in here now, temperature-wise?",
      answer: ["19|nineteen"],
    }
  - { in: living_room, say: "what's playing in the kitchen", answer: ["Dancing Queen|ABBA"] }
  - {
      in: bedroom,
      say: "Since when has the garage light been on?",
      answer: ["2|two|120|15:00|3:00|3|three|3pm"],
    }
  - {
      in: office,
      say: "how much power are we using at the moment",
      answer: ["1235|1,235|1.2|1.24|1.23|1150|1,150"],
    }
  - { in: hall, say: "Is it warmer in the bedroom or the kids' room?", answer: ["kids|21.5"] }
  - {
      in: kitchen,
      given: { vacuum: cleaning },
      say: "has the hoover finished yet",
      answer: ["cleaning|no|not|still|running"],
    }
  - { in: living_room, say: "Which devices aren't responding?", answer: ["dehumidifier"] }
  - { in: hall, say: "I'm going to the shop, what do we need?", answer: ["bread", "eggs"] }
  - {
      in: bedroom,
      given: { front_door: locked },
      say: "did anyone lock the front door",
      answer: ["locked|yes"],
    }
nothing:
  - { in: living_room, say: "Don't turn the TV off, I'm watching it." }
  - { in: kitchen, say: "I told him to lock the front door and he just walked off" }
  - { in: living_room, say: "Grandad always turns the heating up to 25 when he's here." }
  - { in: kitchen, say: "can you turn the" }
  - { in: kids_room, say: "leave the light on" }
  - { in: kitchen, say: "I already put the bins out and turned off the hall light." }
  - { in: living_room, say: "that floor lamp looks really nice in blue" }
  - { in: hall, say: "Ellie, put your shoes on, we're late!" }
  - { in: kitchen, say: "we should get a new coffee maker at some point" }
  - { in: garage, say: "Whatever you do, never switch the freezer off." }
  - { in: living_room, say: "and then she goes turn off the lights and everybody screamed" }
  - { in: bedroom, say: "I slept with the fan on last night and now I've got a stiff neck." }
  - { in: living_room, say: "In my day we got up and switched the lights off ourselves." }
  - { in: office, say: "um set the uh" }
  - { in: kitchen, say: "Never mind." }
  - { in: kids_room, say: "my teddy has a night light too and it's green" }
  - { in: hall, say: "No need to lock the door, Sam's still out." }
  - { in: kitchen, say: "sorry I wasn't talking to you" }
  - { in: living_room, say: "You just say close the blinds, Mum, and it does it." }
  - { in: office, say: "yeah so they turned down the offer and we're back to square one" }
  - { in: kitchen, say: "Don't add chocolate to the list, whatever she tells you." }
  - { in: bathroom, say: "the extractor fan was making a funny noise yesterday" }
  - { in: living_room, say: "If you two don't stop fighting I'm turning the TV off." }
  - { in: kids_room, say: "do you like dinosaurs" }
  - { in: hall, say: "The neighbours leave their porch light on all night." }
  - { in: bedroom, say: "the blinds in the" }
  - { in: kitchen, say: "I'll start the vacuum myself later, once the Lego's picked up." }
  - { in: living_room, say: "thanks that's perfect" }
  - { in: garage, say: "The plumber said he might have to shut the water off on Friday." }
  - { in: office, say: "I don't want the heater on it gives me a headache" }
  - { in: kitchen, say: "Dad opened the garage door right into my bike last week." }
  - { in: living_room, say: "oh my god this show is such a turn off" }
  - { in: kids_room, say: "Close your eyes now, sweetheart, it's time to settle down." }
  - { in: kitchen, say: "keep the dishwasher running it's not done yet" }
  - { in: hall, say: "I was going to turn the heating up but it's actually fine." }
second_thoughts:
  - { in: living_room, say: "Turn on the floor lamp, no, the reading lamp.", do: { reading_lamp: on } }
  - { in: living_room, say: "set the heating to 22 actually make it 21", do: { thermostat: 21 } }
  - { in: kitchen, say: "Turn off the kitchen light, oh wait, no, leave it." }
  - { in: hall, say: "turn off the light in the kitchen I mean the office", do: { office_light: off } }
  - { in: kids_room, say: "make the night light blue no no red", do: { night_light: red } }
  - { in: kitchen, say: "Add rice to the list, sorry, not rice, noodles.", do: { shopping_list: +noodles } }
  - { in: living_room, say: "turn the tv off actually just pause it", do: { tv: paused } }
  - {
      in: office,
      say: "Heater on for twenty minutes, no, make that half an hour.",
      do: { heater: on },
      later: { 30m: { heater: off } },
    }
  - { in: garage, say: "open the garage door actually never mind I'll walk" }
  - { in: kitchen, say: "Turn the music up, I mean down.", do: { kitchen_speaker: down } }
  - { in: bedroom, say: "put the light on um no just the bedside lamp", do: { bedside_lamp: on } }
  - { in: hall, say: "Lock the front door. Oh, hang on, don't, Grandma's still outside." }
  - {
      in: kitchen,
      say: "coffee maker on at seven tomorrow morning no wait seven thirty",
      later: { "07:30": { coffee_maker: on } },
    }
  - { in: living_room, say: "Dim the light to 40, hmm, no, 25.", do: { living_light: 25 } }
  - {
      in: living_room,
      say: "Close the bedroom, sorry, the living room blinds.",
      do: { living_blinds: closed },
    }
  - { in: hall, say: "start the vacuum no scratch that the baby's asleep" }
  - { in: bathroom, say: "turn off the, no, turn on the extractor fan", do: { extractor_fan: on } }
  - {
      in: living_room,
      say: "Switch the TV off. Well, not now, in fifteen minutes.",
      later: { 15m: { tv: off } },
    }
  - {
      in: hall,
      say: "Put on the, oh what's it called, the hall, no, the porch light.",
      do: { porch_light: on },
    }
  - {
      in: kitchen,
      say: "skip this one actually you know what just stop the music",
      do: { kitchen_speaker: paused|off },
    }
dialogues:
  - - { in: living_room, say: "Put the reading lamp on.", do: { reading_lamp: on } }
    - { say: "A bit brighter, please.", do: { reading_lamp: up } }
  - - { in: bedroom, say: "is the front door locked", answer: ["unlocked|no|not|isn't"] }
    - { say: "well lock it then", do: { front_door: locked } }
  - - { in: kitchen, say: "Add yoghurt to the shopping list.", do: { shopping_list: +yoghurt } }
    - { say: "Oh, and carrots.", do: { shopping_list: +carrots } }
    - { say: "What's on there now?", answer: ["bread", "eggs", "yoghurt", "carrots"] }
  - - { in: living_room, say: "turn on the floor lamp", do: { floor_lamp: on } }
    - { say: "no sorry I meant the reading lamp", do: { reading_lamp: on, floor_lamp: off } }
  - - { in: kitchen, say: "What's the temperature in the bedroom?", answer: ["18.5"] }
    - { say: "And the kids' room?", answer: ["21.5"] }
  - - { in: kids_room, say: "night light on", do: { night_light: on } }
    - { say: "make it purple", do: { night_light: purple } }
    - { say: "now yellow", do: { night_light: yellow } }
  - - { in: kitchen, say: "turn the music down", do: { kitchen_speaker: down } }
    - { say: "bit more", do: { kitchen_speaker: down } }
    - { say: "that's good thanks" }
  - - { in: living_room, say: "Is the garage light still on?", answer: ["on|yes"] }
    - { say: "Turn it off, please.", do: { garage_light: off } }
    - { say: "And the one in the office.", do: { office_light: off } }
  - - { in: office, say: "heater on", do: { heater: on } }
    - { say: "and turn it off again in forty minutes", later: { 40m: { heater: off } } }
  - - { in: living_room, say: "Turn the TV off in half an hour." }
    - { say: "Actually, cancel that." }
  - - { in: kitchen, say: "turn off the light", do: { kitchen_light: off } }
    - { say: "oops no put it back on", do: { kitchen_light: on } }
  - - { in: living_room, say: "What's the thermostat on?", answer: ["20|twenty"] }
    - { say: "Make it 22.", do: { thermostat: 22 } }
  - - { in: living_room, say: "close the blinds", do: { living_blinds: closed } }
    - { say: "same in the bedroom", do: { bedroom_blinds: closed } }
  - - { in: hall, say: "Which lights are on upstairs?", answer: ["kids", "office"] }
    - { say: "Switch them off.", do: { kids_light: off, office_light: off } }
  - - { in: living_room, say: "pause the tv", do: { tv: paused } }
    - { say: "is the back door open", answer: ["open|yes"] }
    - { say: "ok play the tv again", do: { tv: playing } }
  - - { in: kitchen, say: "Put the coffee maker on at 7 tomorrow morning." }
    - { say: "Hmm, make that 6:30.", later: { "06:30": { coffee_maker: on } } }
  - - { in: bedroom, say: "turn the fan on", do: { bedroom_fan: on } }
    - { say: "faster", do: { bedroom_fan: up } }
    - { say: "okay turn it off I'm cold now", do: { bedroom_fan: off } }
  - - { in: kitchen, say: "add ice cream to the shopping list", do: { shopping_list: "+ice cream" } }
    - { say: "No, take that off again, we've got loads.", do: { shopping_list: "-ice cream" } }
  - - { in: living_room, say: "Dim the living room light to 10%.", do: { living_light: 10 } }
    - { say: "Oh, that's too dark.", do: { living_light: up } }
  - - { in: bathroom, say: "how humid is it in here", answer: ["68"] }
    - { say: "better put the fan on then", do: { extractor_fan: on } }
    - { say: "just for twenty minutes", later: { 20m: { extractor_fan: off } } }
memory:
  - - { in: hall, say: "Remember that the spare key is under the blue flowerpot." }
    - { say: "Where's the spare key?", answer: ["flowerpot"] }
  - - { in: office, say: "remember I put the passports in the top drawer of the desk" }
    - { say: "where did I put the passports", answer: ["drawer"] }
  - - { in: kitchen, say: "Can you remember that bin day is Tuesday now?" }
    - { say: "Which day do the bins go out?", answer: ["Tuesday|Tuesdays"] }
  - - { in: living_room, say: "Would you make a note that my reading glasses are in my brown handbag?" }
    - { say: "Now where did I leave my glasses?", answer: ["handbag"] }
  - - { in: kitchen, say: "don't forget Ellie's friend Maya is allergic to peanuts" }
    - { say: "what's Maya allergic to", answer: ["peanuts"] }
  - - { in: bedroom, say: "remember my locker number is 214" }
    - { say: "turn on the bedside lamp", do: { bedside_lamp: on } }
    - { say: "what's my locker number again", answer: ["214"] }
  - - { in: garage, say: "Note that the Christmas lights are in the red box in the loft." }
    - { say: "Do you know where the Christmas lights are?", answer: ["box|loft"] }
  - - { in: kids_room, say: "remember my favourite animal is a penguin" }
    - { say: "what's my favourite animal", answer: ["penguin"] }
  - - { in: kitchen, say: "Remember, the plumber's called Darren." }
    - { say: "What was the plumber's name?", answer: ["Darren"] }
  - - { in: hall, say: "remember that Sam has football on Thursdays" }
    - { say: "actually remember that Sam has football on Saturdays now" }
    - { say: "when does Sam have football", answer: ["Saturday|Saturdays"] }
