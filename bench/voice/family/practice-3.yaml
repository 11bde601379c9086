# A model wrote and labelled this set. The rules have since been fixed for it, so it is for practice.
orders:
  - { in: living_room, say: "Can you put the reading lamp on for me, dear?", do: { reading_lamp: on } }
  - { in: living_room, say: "big light off", do: { living_light: off } }
  - { in: living_room, say: "um turn the telly down a bit", do: { tv: down } }
  - { in: living_room, say: "Pause it, I need the loo.", do: { tv: paused } }
  - { in: living_room, say: "shut the blinds it's pitch black out", do: { living_blinds: closed } }
  - { in: living_room, say: "Bump the heating up to 22.", do: { thermostat: 22 } }
  - { in: living_room, say: "make the floor lamp purple", do: { floor_lamp: purple } }
  - { in: living_room, say: "Mute the TV, Grandma's on the phone.", do: { tv: muted } }
  - {
      in: living_room,
      say: "dim the lights to like twenty percent",
      do: { living_light: 20 },
      may: { floor_lamp: 20, reading_lamp: 20 },
    }
  - { in: living_room, say: "Would you be so kind as to switch the television off?", do: { tv: off } }
  - { in: living_room, say: "knock the thermostat down a degree", do: { thermostat: 19 } }
  - { in: living_room, say: "blinds halfway please", do: { living_blinds: 50 } }
  - { in: living_room, say: "Turn it up, I can't hear what they're saying.", do: { tv: up } }
  - { in: living_room, say: "kill the music in the kitchen", do: { kitchen_speaker: paused|off } }
  - { in: living_room, given: { tv: paused }, say: "okay I'm back, unpause", do: { tv: playing } }
  - {
      in: living_room,
      say: "Somebody's left the garage light on, turn it off would you.",
      do: { garage_light: off },
    }
  - {
      in: living_room,
      given: { floor_lamp: on },
      say: "set the floor lamp to a warm white",
      do: { floor_lamp: warm },
    }
  - {
      in: living_room,
      given: { vacuum: cleaning },
      say: "ugh send the hoover back to its dock",
      do: { vacuum: returning },
    }
  - { in: living_room, say: "Pizza's on its way so stick the porch light on.", do: { porch_light: on } }
  - { in: living_room, say: "tv volume fifteen", do: { tv: 15 } }
  - { in: kitchen, say: "skip this song", do: { kitchen_speaker: next } }
  - { in: kitchen, say: "Add milk to the shopping list.", do: { shopping_list: +milk } }
  - { in: kitchen, say: "put the coffee on", do: { coffee_maker: on } }
  - { in: kitchen, say: "Can I get the lights over the counter on?", do: { counter_lights: on } }
  - { in: kitchen, say: "oh I love this one crank it up", do: { kitchen_speaker: up } }
  - { in: kitchen, say: "I got the eggs, you can cross them off.", do: { shopping_list: -eggs } }
  - { in: kitchen, say: "play some Taylor Swift", do: { kitchen_speaker: new } }
  - { in: kitchen, say: "Kitchen light on full, please.", do: { kitchen_light: 100 } }
  - { in: kitchen, say: "we're out of olive oil put it on the list", do: { shopping_list: +olive oil } }
  - { in: kitchen, say: "Go back to the song before this one.", do: { kitchen_speaker: previous } }
  - { in: kitchen, say: "Dinner's ready, turn the TV off in the living room.", do: { tv: off } }
  - { in: kitchen, say: "uh stop the music a sec", do: { kitchen_speaker: paused|off } }
  - {
      in: kitchen,
      say: "Turn the water off at the mains, quick, the sink's leaking!",
      do: { water_main: closed },
    }
  - { in: kitchen, say: "stick bananas on the shopping list for me", do: { shopping_list: +bananas } }
  - {
      in: kitchen,
      given: { coffee_maker: on },
      say: "You can switch the coffee machine off now.",
      do: { coffee_maker: off },
    }
  - { in: kitchen, say: "get the robot vacuum going", do: { vacuum: cleaning } }
  - { in: kitchen, say: "Put the speaker on 25 percent.", do: { kitchen_speaker: 25 } }
  - { in: kitchen, say: "take bread off the list", do: { shopping_list: -bread } }
  - { in: kitchen, say: "Open the garage for Dad.", do: { garage_door: open } }
  - { in: kitchen, given: { dishwasher: off }, say: "switch the dishwasher back on", do: { dishwasher: on } }
  - { in: hall, say: "Lock the front door.", do: { front_door: locked } }
  - {
      in: hall,
      say: "lights please I've got my hands full",
      do: { hall_light: on },
      may: { porch_light: on },
    }
  - {
      in: hall,
      given: { front_door: locked },
      say: "Unlock the door, it's only Grandpa.",
      do: { front_door: unlocked },
    }
  - { in: hall, say: "put the outside light on", do: { porch_light: on } }
  - {
      in: hall,
      given: { vacuum: cleaning },
      say: "Stop the vacuum, it's eating a shoelace!",
      do: { vacuum: paused|returning|docked|idle },
    }
  - { in: hall, say: "hall light on but only ten percent", do: { hall_light: 10 } }
  - { in: hall, say: "We're going out, turn the heating off.", do: { thermostat: off } }
  - { in: hall, say: "make sure the front door's locked will you", do: { front_door: locked } }
  - { in: garage, say: "open the door", do: { garage_door: open } }
  - {
      in: garage,
      given: { garage_door: open },
      say: "Right, car's in, close the garage.",
      do: { garage_door: closed },
    }
  - { in: garage, say: "I'm done in here, light off.", do: { garage_light: off } }
  - {
      in: garage,
      given: { water_main: closed },
      say: "okay the plumber's finished turn the water back on",
      do: { water_main: open },
    }
  - { in: garage, given: { freezer: off }, say: "Get the freezer back on right now.", do: { freezer: on } }
  - { in: garage, say: "add fish fingers to the shopping", do: { shopping_list: +fish fingers } }
  - { in: bedroom, say: "lamp on", do: { bedside_lamp: on } }
  - { in: bedroom, say: "Close the curtains, I'm getting changed.", do: { bedroom_blinds: closed } }
  - { in: bedroom, say: "could you put the fan on", do: { bedroom_fan: on } }
  - { in: bedroom, given: { bedroom_fan: on }, say: "Slow the fan down a little.", do: { bedroom_fan: down } }
  - { in: bedroom, say: "bedside lamp to thirty", do: { bedside_lamp: 30 } }
  - {
      in: bedroom,
      given: { bedroom_light: on },
      say: "Put the light out, please.",
      do: { bedroom_light: off },
    }
  - { in: bedroom, given: { bedroom_blinds: closed }, say: "blinds up", do: { bedroom_blinds: open } }
  - { in: bedroom, say: "Turn the TV down downstairs, I'm trying to have a nap.", do: { tv: down } }
  - { in: bedroom, say: "fan on max", do: { bedroom_fan: 100 } }
  - {
      in: bedroom,
      given: { bedside_lamp: on },
      say: "Make the lamp a touch brighter.",
      do: { bedside_lamp: up },
    }
  - { in: bedroom, say: "drop the heating to eighteen", do: { thermostat: 18 } }
  - { in: bedroom, say: "I forgot the office light, can you get it?", do: { office_light: off } }
  - { in: kids_room, say: "I want my night light on", do: { night_light: on } }
  - { in: kids_room, say: "make my night light pink pleeease", do: { night_light: pink } }
  - { in: kids_room, say: "play Baby Shark", do: { kids_speaker: new } }
  - { in: kids_room, say: "can you make the big light go off", do: { kids_light: off } }
  - { in: kids_room, say: "Carry on with the story.", do: { kids_speaker: playing } }
  - { in: kids_room, say: "open my blinds I wanna see the moon", do: { kids_blinds: open } }
  - { in: kids_room, given: { kids_speaker: playing }, say: "louder louder", do: { kids_speaker: up } }
  - {
      in: kids_room,
      given: { night_light: on },
      say: "make it green like a dinosaur",
      do: { night_light: green },
    }
  - { in: kids_room, say: "Bring the light down a bit, we're winding down.", do: { kids_light: down } }
  - {
      in: kids_room,
      given: { kids_speaker: playing },
      say: "not this song do the next one",
      do: { kids_speaker: next },
    }
  - { in: kids_room, say: "Night light at five percent.", do: { night_light: 5 } }
  - { in: office, say: "heater on it's freezing in here", do: { heater: on } }
  - { in: office, say: "Switch on the desk lamp.", do: { desk_lamp: on } }
  - { in: office, say: "yo turn the ceiling light off", do: { office_light: off } }
  - {
      in: office,
      say: "I've got a call, pause whatever's playing in the kitchen.",
      do: { kitchen_speaker: paused },
    }
  - { in: office, given: { heater: on }, say: "That's enough heat, heater off.", do: { heater: off } }
  - { in: office, given: { desk_lamp: on }, say: "desk lamp all the way up", do: { desk_lamp: 100 } }
  - { in: office, say: "put printer paper on the shopping list", do: { shopping_list: +printer paper } }
  - { in: bathroom, say: "Light on.", do: { bathroom_light: on } }
  - { in: bathroom, say: "run the fan I'm having a shower", do: { extractor_fan: on } }
  - { in: bathroom, say: "Turn off the towel warmer.", do: { towel_rail: off } }
  - {
      in: bathroom,
      given: { extractor_fan: on },
      say: "shut that extractor off it's so loud",
      do: { extractor_fan: off },
    }
  - { in: bathroom, say: "We need toothpaste, add it to the list.", do: { shopping_list: +toothpaste } }
  - {
      in: bathroom,
      say: "er, could I have the light on in the bedroom, please",
      do: { bedroom_light: on },
      may: { bedside_lamp: on },
    }
several devices:
  - {
      in: living_room,
      say: "Main light off and the floor lamp on.",
      do: { living_light: off, floor_lamp: on },
    }
  - {
      in: living_room,
      say: "close the blinds and dim the living room light to thirty",
      do: { living_blinds: closed, living_light: 30 },
    }
  - { in: living_room, say: "put both lamps on", do: { floor_lamp: on, reading_lamp: on } }
  - { in: living_room, say: "Turn off all the lights upstairs.", do: { kids_light: off, office_light: off } }
  - {
      in: living_room,
      say: "Switch off every light except the one in here.",
      do: { kitchen_light: off, garage_light: off, kids_light: off, office_light: off },
    }
  - {
      in: living_room,
      say: "telly off, reading lamp on, and heating up to twenty one",
      do: { tv: off, reading_lamp: on, thermostat: 21 },
    }
  - {
      in: kitchen,
      say: "Add butter, cheese and tomatoes to the list.",
      do: { shopping_list: [+butter, +cheese, +tomatoes] },
    }
  - {
      in: kitchen,
      say: "counter lights on and turn the music down",
      do: { counter_lights: on, kitchen_speaker: down },
    }
  - {
      in: kitchen,
      say: "Pause the TV and the music, I want to talk to everyone.",
      do: { tv: paused, kitchen_speaker: paused },
    }
  - {
      in: kitchen,
      say: "turn off the garage and office lights",
      do: { garage_light: off, office_light: off },
    }
  - { in: kitchen, say: "Take eggs off the list and add flour.", do: { shopping_list: [-eggs, +flour] } }
  - {
      in: kitchen,
      say: "close all the blinds in the house",
      do: { living_blinds: closed, bedroom_blinds: closed },
    }
  - { in: hall, say: "Lock up and put the porch light on.", do: { front_door: locked, porch_light: on } }
  - {
      in: hall,
      say: "we're off, all the lights off please",
      do: { living_light: off, kitchen_light: off, garage_light: off, kids_light: off, office_light: off },
    }
  - { in: hall, say: "Hall and porch lights on.", do: { hall_light: on, porch_light: on } }
  - { in: hall, say: "start the vacuum and um turn the TV off as well", do: { vacuum: cleaning, tv: off } }
  - {
      in: garage,
      given: { garage_door: open },
      say: "shut the garage door then turn the light off",
      do: { garage_door: closed, garage_light: off },
    }
  - {
      in: bedroom,
      say: "Turn the downstairs lights off and lock the front door.",
      do: { living_light: off, kitchen_light: off, garage_light: off, front_door: locked },
    }
  - { in: bedroom, say: "blinds down fan on", do: { bedroom_blinds: closed, bedroom_fan: on } }
  - {
      in: bedroom,
      given: { bedroom_light: on, bedside_lamp: on, bedroom_fan: on },
      say: "Everything off in here apart from the fan.",
      do: { bedroom_light: off, bedside_lamp: off },
      may: { bedroom_blinds: closed },
    }
  - {
      in: kids_room,
      say: "Big light off and make the night light blue.",
      do: { kids_light: off, night_light: blue },
    }
  - {
      in: kids_room,
      say: "turn my night light on and my music on too",
      do: { night_light: on, kids_speaker: playing },
    }
  - { in: office, say: "Heater and desk lamp on, please.", do: { heater: on, desk_lamp: on } }
  - { in: bathroom, say: "light and fan on", do: { bathroom_light: on, extractor_fan: on } }
  - {
      in: bathroom,
      given: { bathroom_light: on },
      say: "Turn off the light and the towel rail but put the extractor on.",
      do: { bathroom_light: off, towel_rail: off, extractor_fan: on },
    }
timed:
  - { in: living_room, say: "Turn the TV off in twenty minutes.", later: { 20m: { tv: off } } }
  - { in: living_room, say: "at six o'clock close the blinds", later: { "18:00": { living_blinds: closed } } }
  - {
      in: living_room,
      say: "Put the heating down to 17 at half past ten tonight.",
      later: { "22:30": { thermostat: 17 } },
    }
  - {
      in: living_room,
      say: "reading lamp on for an hour",
      do: { reading_lamp: on },
      later: { 1h: { reading_lamp: off } },
    }
  - {
      in: living_room,
      say: "Five more minutes and then the telly goes off.",
      later: { 5m: { tv: off } },
      unclear: true,
    }
  - {
      in: living_room,
      say: "set the thermostat to 22 for the next two hours",
      do: { thermostat: 22 },
      later: { 2h: { thermostat: 20 } },
    }
  - {
      in: living_room,
      say: "Have the porch light come on at quarter to six.",
      later: { "17:45": { porch_light: on } },
    }
  - {
      in: living_room,
      say: "pause the tv for ten minutes",
      do: { tv: paused },
      later: { 10m: { tv: playing } },
    }
  - {
      in: kitchen,
      say: "Start the coffee maker at seven tomorrow morning.",
      later: { "07:00": { coffee_maker: on } },
    }
  - { in: kitchen, say: "stop the music in half an hour", later: { 30m: { kitchen_speaker: paused|off } } }
  - {
      in: kitchen,
      say: "Coffee machine on, and switch it off again after fifteen minutes.",
      do: { coffee_maker: on },
      later: { 15m: { coffee_maker: off } },
    }
  - {
      in: kitchen,
      say: "run the vacuum at 9 am tomorrow when we're all out",
      later: { "09:00": { vacuum: cleaning } },
    }
  - {
      in: kitchen,
      say: "In an hour and a half, turn off the dishwasher.",
      later: { 90m: { dishwasher: off } },
    }
  - { in: kitchen, say: "set a timer for twelve minutes for the pasta" }
  - { in: kitchen, say: "Turn the kids' light off at half seven.", later: { "19:30": { kids_light: off } } }
  - {
      in: hall,
      say: "porch light on for ten minutes while I do the bins",
      do: { porch_light: on },
      later: { 10m: { porch_light: off } },
    }
  - { in: hall, say: "Lock the front door in two minutes.", later: { 2m: { front_door: locked } } }
  - {
      in: hall,
      say: "put the porch light on until eleven",
      do: { porch_light: on },
      later: { "23:00": { porch_light: off } },
    }
  - {
      in: hall,
      say: "At ten p.m. lock the door and turn the kitchen light off.",
      later: { "22:00": { front_door: locked, kitchen_light: off } },
    }
  - {
      in: garage,
      say: "give me thirty seconds then turn the light off",
      later: { 30s: { garage_light: off } },
    }
  - {
      in: garage,
      say: "Open the garage door and close it again in five minutes.",
      do: { garage_door: open },
      later: { 5m: { garage_door: closed } },
    }
  - {
      in: bedroom,
      say: "fan on for 45 minutes",
      do: { bedroom_fan: on },
      later: { 45m: { bedroom_fan: off } },
    }
  - {
      in: bedroom,
      given: { bedroom_blinds: closed },
      say: "Open the blinds at quarter past seven in the morning.",
      later: { "07:15": { bedroom_blinds: open } },
    }
  - {
      in: bedroom,
      given: { bedside_lamp: on },
      say: "I'm just going to finish this chapter, lamp off in a quarter of an hour.",
      later: { 15m: { bedside_lamp: off } },
    }
  - {
      in: bedroom,
      say: "tomorrow at 6:30 a.m. put the bedside lamp on",
      later: { "06:30": { bedside_lamp: on } },
    }
  - {
      in: bedroom,
      say: "Switch the living room light off at midnight.",
      later: { "00:00": { living_light: off } },
    }
  - {
      in: kids_room,
      say: "Night light on for two hours.",
      do: { night_light: on },
      later: { 2h: { night_light: off } },
    }
  - {
      in: kids_room,
      given: { kids_speaker: playing },
      say: "let the story play for another twenty minutes and then stop it",
      later: { 20m: { kids_speaker: paused|off } },
    }
  - {
      in: kids_room,
      say: "Put the night light on now and turn the big light off in ten minutes.",
      do: { night_light: on },
      later: { 10m: { kids_light: off } },
    }
  - {
      in: office,
      say: "um give me the heater for like twenty minutes",
      do: { heater: on },
      later: { 20m: { heater: off } },
    }
  - {
      in: office,
      given: { heater: on },
      say: "Leave the heater on till six and then turn it off.",
      later: { "18:00": { heater: off } },
    }
  - {
      in: office,
      say: "turn the heater on at eight tomorrow morning so it's warm when I start",
      later: { "08:00": { heater: on } },
    }
  - {
      in: bathroom,
      say: "Run the extractor for fifteen minutes.",
      do: { extractor_fan: on },
      later: { 15m: { extractor_fan: off } },
    }
  - { in: bathroom, say: "towel rail off in an hour", later: { 1h: { towel_rail: off } } }
  - {
      in: bathroom,
      given: { extractor_fan: on },
      say: "Turn the fan off in a few minutes.",
      later: { 2m-15m: { extractor_fan: off } },
      unclear: true,
    }
second thoughts:
  - { in: living_room, say: "Turn on the floor lamp, no, the reading lamp.", do: { reading_lamp: on } }
  - { in: living_room, say: "heating to twenty three actually no twenty one", do: { thermostat: 21 } }
  - { in: living_room, say: "Turn the TV off, oh wait, just pause it.", do: { tv: paused } }
  - { in: living_room, say: "close the blinds oh never mind I'll leave them" }
  - { in: living_room, say: "floor lamp red, hmm, no, make it orange", do: { floor_lamp: orange } }
  - { in: living_room, say: "Turn the telly up, I mean down, down.", do: { tv: down } }
  - { in: kitchen, say: "add apples to the list sorry not apples pears", do: { shopping_list: +pears } }
  - { in: kitchen, say: "Put the coffee on. Actually, don't, it's too late for coffee." }
  - { in: kitchen, say: "turn off the light in the off, uh, the garage", do: { garage_light: off } }
  - { in: kitchen, say: "Skip this, no, leave it, just turn it down.", do: { kitchen_speaker: down } }
  - { in: hall, say: "Hall light on, sorry, I meant the porch light.", do: { porch_light: on } }
  - { in: hall, say: "lock the door no wait Sam's still outside" }
  - { in: hall, say: "Start the vacuum, or, no, do it in an hour.", later: { 1h: { vacuum: cleaning } } }
  - { in: garage, say: "turn off the freezer no no not the freezer the light", do: { garage_light: off } }
  - { in: bedroom, say: "Open the, I mean, close the blinds.", do: { bedroom_blinds: closed } }
  - { in: bedroom, say: "bedside lamp at fifty percent, make that twenty", do: { bedside_lamp: 20 } }
  - { in: kids_room, say: "I want the night light blue no no yellow", do: { night_light: yellow } }
  - {
      in: office,
      say: "Heater on for an hour, well, half an hour's enough.",
      do: { heater: on },
      later: { 30m: { heater: off } },
    }
  - { in: office, say: "turn off the office light scratch that put the desk lamp on", do: { desk_lamp: on } }
  - {
      in: bathroom,
      say: "Switch on the, oh what's it called, the towel, no, the extractor fan.",
      do: { extractor_fan: on },
    }
remarks:
  - { in: living_room, say: "It's a bit chilly in here.", may: { thermostat: up } }
  - {
      in: living_room,
      say: "I can hardly see my crossword.",
      any: { reading_lamp: on, floor_lamp: on, living_light: up },
      unclear: true,
    }
  - { in: living_room, say: "that TV is way too loud", do: { tv: down }, unclear: true }
  - { in: living_room, say: "In my day we got up and turned the lights off ourselves." }
  - { in: living_room, say: "Don't turn the TV off, I'm watching it." }
  - { in: living_room, say: "that floor lamp was a wedding present you know" }
  - { in: living_room, say: "The neighbours can see right in.", may: { living_blinds: closed } }
  - { in: living_room, say: "so then she goes turn off the lights and everyone just screamed" }
  - { in: living_room, say: "Thank you, dear, that's lovely." }
  - { in: living_room, say: "we should really get new blinds for this room" }
  - { in: living_room, say: "Your father always has the heating on twenty-five at home." }
  - { in: living_room, say: "mum can I have a biscuit" }
  - { in: kitchen, say: "Oh, this song takes me back." }
  - { in: kitchen, say: "we're nearly out of milk", may: { shopping_list: +milk } }
  - { in: kitchen, say: "Ellie, go and wash your hands, dinner's in five minutes." }
  - { in: kitchen, say: "I could murder a coffee.", may: { coffee_maker: on } }
  - { in: kitchen, say: "I put the dishwasher on after lunch" }
  - {
      in: kitchen,
      say: "I can't hear myself think with this music.",
      any: { kitchen_speaker: down|paused|off|muted },
      unclear: true,
    }
  - { in: kitchen, say: "Jake, it's your turn to empty the dishwasher tonight." }
  - { in: kitchen, say: "the eggs from that farm shop were really good" }
  - { in: kitchen, say: "Yeah, no, I'll ring you back, I'm just doing the kids' tea." }
  - { in: kitchen, say: "If you don't eat your peas I'm turning the TV off." }
  - { in: hall, say: "I'm home!", may: { hall_light: on } }
  - { in: hall, say: "it's so dark in here I can't find my shoes", do: { hall_light: on }, unclear: true }
  - { in: hall, say: "Next door forgot to lock their front door last week and got burgled." }
  - { in: hall, say: "the vacuum got stuck under the sofa again yesterday" }
  - { in: hall, say: "Has anybody seen my reading glasses?" }
  - { in: garage, say: "Whatever you do, never switch the freezer off." }
  - { in: garage, say: "the garage door squeaks when it opens" }
  - { in: garage, say: "The plumber said he might have to shut off the water on Friday." }
  - { in: bedroom, say: "God, I'm tired." }
  - {
      in: bedroom,
      given: { bedroom_light: on },
      say: "ow that's too bright",
      do: { bedroom_light: down },
      unclear: true,
    }
  - { in: bedroom, say: "I slept so much better with the fan on last night." }
  - { in: bedroom, say: "no need to close the blinds yet" }
  - {
      in: kids_room,
      given: { kids_light: off },
      say: "it's too dark I'm scared",
      any: { night_light: on, kids_light: on },
    }
  - { in: kids_room, say: "my favourite colour is purple" }
  - { in: kids_room, say: "are you a robot do you live in the wall" }
  - { in: kids_room, say: "And the little bear turned off his light and went to sleep. The end." }
  - { in: kids_room, say: "tell me a joke" }
  - {
      in: office,
      say: "My fingers are like ice in here.",
      any: { heater: on, thermostat: up },
      unclear: true,
    }
  - { in: office, say: "Sorry, you're on mute, can you turn your camera on?" }
  - { in: office, say: "that heater costs a fortune to run" }
  - { in: office, say: "ugh I hate maths" }
  - { in: bathroom, say: "The mirror's all steamed up.", may: { extractor_fan: on } }
  - { in: bathroom, say: "ooh the towels are nice and warm" }
questions:
  - { in: living_room, say: "What's the temperature in here?", answer: ["19.5"] }
  - { in: living_room, say: "what's the heating set to", answer: ["20|twenty"] }
  - { in: living_room, say: "Did anyone lock the front door?", answer: ["unlocked|no|not|isn't"] }
  - { in: living_room, say: "is the garage shut", answer: ["closed|shut|yes"] }
  - { in: living_room, say: "Which lights are on upstairs?", answer: ["kids|kid's|kids'", "office"] }
  - { in: living_room, say: "what's that song playing in the kitchen", answer: ["Dancing Queen"] }
  - { in: living_room, say: "Is the dishwasher still going?", answer: ["yes|on|running|1150|1,150"] }
  - { in: living_room, say: "how loud is the TV", answer: ["40|forty"] }
  - { in: living_room, say: "There's a draught. Is there a door open somewhere?", answer: ["back"] }
  - { in: living_room, say: "Which is the coldest room in the house?", answer: ["office"] }
  - { in: living_room, say: "is the heating actually on", answer: ["yes|on|heating|heat|heats"] }
  - { in: kitchen, say: "What's on the shopping list?", answer: ["bread", "eggs"] }
  - { in: kitchen, say: "who sings this", answer: ["ABBA"] }
  - { in: kitchen, say: "Have we got milk on the list?", answer: ["no|not|isn't|only|don't|doesn't"] }
  - { in: kitchen, say: "how much power is the dishwasher using", answer: ["1150|1,150|1.15|1.2"] }
  - { in: kitchen, say: "Is the TV still on in the living room?", answer: ["yes|on|playing"] }
  - { in: kitchen, say: "um did I leave the heater on in the office", answer: ["no|off|not|isn't"] }
  - { in: kitchen, say: "What time is it?", answer: ["17:00|5:00|5|five|5pm"] }
  - { in: kitchen, say: "how warm is it in the kids' room", answer: ["21.5"] }
  - { in: kitchen, say: "How many things are on the shopping list?", answer: ["2|two|bread"] }
  - { in: kitchen, say: "how long has the back door been open", answer: ["2|two|15:00|3:00|3|three|120"] }
  - { in: hall, say: "Are any windows open?", answer: ["no|closed|shut|none|not"] }
  - { in: hall, say: "where's the vacuum", answer: ["docked|dock|base|charging|hall"] }
  - {
      in: hall,
      say: "Before we go, what lights have been left on?",
      answer: ["living", "kitchen", "garage", "kids|kid's|kids'", "office"],
    }
  - { in: hall, say: "is the porch light on", answer: ["no|off|not|isn't"] }
  - { in: hall, given: { coffee_maker: on }, say: "The coffee maker's off, isn't it?", answer: ["no|on"] }
  - { in: hall, say: "What day is it today, dear?", answer: ["Wednesday"] }
  - {
      in: garage,
      say: "is the dehumidifier working",
      answer: ["offline|unavailable|unreachable|reach|responding|answering|no|not|isn't"],
    }
  - { in: garage, say: "How many watts is the freezer pulling?", answer: ["85"] }
  - {
      in: garage,
      given: { water_main: closed },
      say: "Is the water turned on?",
      answer: ["no|closed|off|shut|not"],
    }
  - { in: bedroom, say: "Is the back door closed?", answer: ["no|open|not|isn't"] }
  - { in: bedroom, given: { front_door: locked }, say: "front door's locked right", answer: ["yes|locked"] }
  - { in: bedroom, say: "how cold is it in here", answer: ["18.5"] }
  - { in: bedroom, say: "Has the little one still got her light on in the kids' room?", answer: ["yes|on"] }
  - {
      in: bedroom,
      given: { garage_door: open },
      say: "can you check if I closed the garage door",
      answer: ["open|no|not"],
    }
  - { in: bedroom, say: "Is it warmer in the kitchen or the living room?", answer: ["kitchen"] }
  - { in: kids_room, say: "is my night light on", answer: ["no|off|not|isn't"] }
  - { in: kids_room, say: "How bright is the light in here at the moment?", answer: ["60|sixty"] }
  - { in: kids_room, say: "are the blinds open in the living room", answer: ["yes|open"] }
  - {
      in: office,
      given: { office_temperature: 14 },
      say: "How many degrees is it in this room?",
      answer: ["14|fourteen"],
    }
  - {
      in: office,
      say: "is anything playing downstairs",
      answer: ["TV|television", "kitchen|speaker|Dancing Queen"],
    }
  - { in: office, say: "Is the freezer still switched on?", answer: ["yes|on|running"] }
  - { in: bathroom, say: "what's the humidity like in here", answer: ["68"] }
  - { in: bathroom, say: "Is the towel rail on or off?", answer: ["on"] }
  - {
      in: bathroom,
      given: { bedroom_window: on },
      say: "did I leave the bedroom window open",
      answer: ["yes|open"],
    }
dialogues:
  - - { in: living_room, say: "Put the floor lamp on.", do: { floor_lamp: on } }
    - { say: "make it blue", do: { floor_lamp: blue } }
    - { say: "A bit dimmer.", do: { floor_lamp: down } }
  - - { in: living_room, say: "turn the TV down", do: { tv: down } }
    - { say: "more", do: { tv: down } }
  - - { in: living_room, say: "Is the front door locked?", answer: ["no|unlocked|not|isn't"] }
    - { say: "Well, lock it then.", do: { front_door: locked } }
  - - { in: living_room, say: "what's the thermostat on", answer: ["20|twenty"] }
    - { say: "put it up two degrees", do: { thermostat: 22 } }
  - - { in: living_room, say: "Switch on the floor lamp.", do: { floor_lamp: on } }
    - { say: "Oh, not that one, I meant the reading lamp.", do: { reading_lamp: on, floor_lamp: off } }
  - - { in: living_room, say: "close the blinds", do: { living_blinds: closed } }
    - { say: "and in the bedroom", do: { bedroom_blinds: closed } }
  - - { in: living_room, say: "TV off.", do: { tv: off } }
    - { say: "hey I was watching that put it back on", do: { tv: on|playing } }
  - - { in: living_room, say: "Turn the telly off in ten minutes." }
    - { say: "Oh, all right, make it twenty.", later: { 20m: { tv: off } } }
  - - { in: kitchen, say: "add pasta to the shopping list", do: { shopping_list: +pasta } }
    - { say: "and onions", do: { shopping_list: +onions } }
    - { say: "Okay, read me the list.", answer: ["bread", "eggs", "pasta", "onions"] }
  - - { in: kitchen, say: "What's this song?", answer: ["Dancing Queen"] }
    - { say: "ew skip it", do: { kitchen_speaker: next } }
  - - { in: kitchen, say: "How warm is it in the bedroom?", answer: ["18.5"] }
    - { say: "What about the office?", answer: ["16.5"] }
    - { say: "Brr. Put the heater on in there.", do: { heater: on } }
  - - { in: kitchen, say: "put rice on the list", do: { shopping_list: +rice } }
    - { say: "oh hang on we've got some, take it off again", do: { shopping_list: -rice } }
  - - { in: kitchen, say: "Pause the music.", do: { kitchen_speaker: paused } }
    - { say: "Hello? Yes, speaking. No, thank you, we're not interested." }
    - { say: "Okay, music back on.", do: { kitchen_speaker: playing } }
  - - { in: kitchen, say: "turn the coffee maker on at seven tomorrow morning" }
    - { say: "actually cancel that I'm having a lie in" }
  - - { in: kitchen, say: "Is the garage light on?", answer: ["yes|on"] }
    - { say: "Turn it off, please.", do: { garage_light: off } }
    - { say: "The office one too.", do: { office_light: off } }
  - - { in: hall, say: "porch light on", do: { porch_light: on } }
    - { say: "and turn it off in half an hour", later: { 30m: { porch_light: off } } }
  - - { in: hall, say: "Start the vacuum.", do: { vacuum: cleaning } }
    - { say: "Oh no, there's Lego everywhere, send it home.", do: { vacuum: returning } }
  - - { in: hall, say: "which lights are on upstairs", answer: ["kids|kid's|kids'", "office"] }
    - { say: "switch them both off", do: { kids_light: off, office_light: off } }
  - - { in: garage, say: "Open the garage door.", do: { garage_door: open } }
    - { say: "thanks" }
    - { say: "Okay, you can close it now.", do: { garage_door: closed } }
  - - { in: bedroom, say: "fan on", do: { bedroom_fan: on } }
    - { say: "faster", do: { bedroom_fan: up } }
    - { say: "nah too cold turn it off", do: { bedroom_fan: off } }
  - - { in: bedroom, say: "Turn off the kitchen light.", do: { kitchen_light: off } }
    - { say: "Oops, undo that, Mum's still down there.", do: { kitchen_light: on } }
  - - { in: bedroom, say: "set the bedside lamp to", may: { bedside_lamp: on } }
    - { say: "sorry, bedside lamp to forty percent", do: { bedside_lamp: 40 } }
  - - { in: kids_room, say: "make my night light red", do: { night_light: red } }
    - { say: "now green", do: { night_light: green } }
    - { say: "now do purple", do: { night_light: purple } }
  - - { in: kids_room, say: "turn off the light", do: { kids_light: off } }
    - { say: "no no too dark turn it on again", do: { kids_light: on } }
  - - { in: office, say: "Is the heater on?", answer: ["no|off|not|isn't"] }
    - {
        say: "Give it half an hour then, would you?",
        do: { heater: on },
        later: { 30m: { heater: off } },
        unclear: true,
      }
  - - { in: office, say: "desk lamp to eighty percent", do: { desk_lamp: 80 } }
    - { say: "no I said eighteen", do: { desk_lamp: 18 } }
  - - { in: bathroom, say: "How humid is it in here?", answer: ["68"] }
    - { say: "Better put the fan on.", do: { extractor_fan: on } }
    - { say: "Just for ten minutes.", later: { 10m: { extractor_fan: off } } }
  - - {
        in: living_room,
        say: "Could you turn the, um, the thingy on?",
        may: { reading_lamp: on, floor_lamp: on },
      }
    - { say: "The reading lamp, dear.", do: { reading_lamp: on }, may: { floor_lamp: off } }
memory:
  - - { in: hall, say: "Remember that the spare key is under the blue flowerpot." }
    - { say: "Where's the spare key?", answer: ["flowerpot|pot"] }
  - - { in: kitchen, say: "just so you know the bins go out on Thursday" }
    - { say: "turn the music down", do: { kitchen_speaker: down } }
    - { say: "what day do the bins go out", answer: ["Thursday|Thursdays|tomorrow"] }
  - - { in: office, say: "Make a note that the passports are in the bottom drawer of the desk." }
    - { say: "Where did I put the passports?", answer: ["bottom", "drawer"] }
  - - { in: kids_room, say: "my teddy is called Waffles can you remember that" }
    - { say: "what's my teddy's name", answer: ["Waffles"] }
  - - { in: living_room, say: "I'm putting my glasses on the mantelpiece, don't let me forget." }
    - { say: "Put the reading lamp on, please.", do: { reading_lamp: on } }
    - { say: "Now where did I leave my glasses?", answer: ["mantelpiece|mantel"] }
  - - { in: kitchen, say: "Remember, Ellie's friend Maya is allergic to peanuts." }
    - { say: "What was it Maya can't eat?", answer: ["peanuts|peanut"] }
  - - { in: garage, say: "remember the Christmas lights are in the red box on the top shelf" }
    - { say: "which box are the Christmas lights in", answer: ["red"] }
  - - { in: bedroom, say: "Remember my dentist appointment is on Monday." }
    - { say: "Actually, they've moved the dentist to Friday, remember that instead." }
    - { say: "When's my dentist appointment?", answer: ["Friday"] }
  - - { in: hall, say: "um remember my locker number is 214" }
    - { say: "what's my locker number again", answer: ["214"] }
  - - { in: kitchen, say: "For future reference, the plumber's name is Darren." }
    - { say: "Is the back door open?", answer: ["yes|open"] }
    - { say: "What's the plumber called?", answer: ["Darren"] }
  - - { in: living_room, say: "keep in mind Grandma likes the heating at 23" }
    - { say: "what temperature does Grandma like", answer: ["23|twenty-three|twenty three"] }
  - - { in: garage, say: "Can you remember that we lent the ladder to Steve next door?" }
    - { say: "Who's got our ladder?", answer: ["Steve"] }
