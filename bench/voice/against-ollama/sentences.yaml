# Model-written, in the format of ../family/README.md. The first 30 that only a model can take are used, so the last are spare.
wishes:
  - {
      in: living_room,
      say: "It's too dark to read in here.",
      any: { reading_lamp: on, floor_lamp: on, living_light: up },
    }
  - { in: living_room, say: "The neighbours can see right in.", do: { living_blinds: closed } }
  - { in: living_room, say: "I can't hear what they're saying in this film.", do: { tv: up } }
  - { in: living_room, say: "We've had enough television for today.", do: { tv: off } }
  - { in: living_room, say: "It's a bit nippy, I could do with some warmth.", do: { thermostat: up } }
  - { in: living_room, say: "Freeze the film, I need the loo.", do: { tv: paused } }
  - { in: living_room, say: "I could murder an espresso.", do: { coffee_maker: on } }
  - { in: living_room, say: "Give the floor lamp the colour of grass.", do: { floor_lamp: green } }
  - { in: bedroom, say: "Get some air moving in here.", do: { bedroom_fan: on } }
  - { in: bedroom, say: "I can't see a thing.", any: { bedroom_light: on, bedside_lamp: on } }
  - { in: bedroom, say: "The street lamp is shining in my face.", any: { bedroom_blinds: closed|down } }
  - { in: bedroom, say: "Secure the entrance for the night.", do: { front_door: locked } }
  - { in: bedroom, say: "I'd like to read in bed.", any: { bedside_lamp: on, bedroom_light: on } }
  - { in: bedroom, say: "Nobody needs light in the kitchen any more.", do: { kitchen_light: off } }
  - { in: office, say: "My fingers are turning to ice.", any: { heater: on, thermostat: up } }
  - { in: office, say: "Shed some light on my paperwork.", do: { desk_lamp: on } }
  - { in: office, say: "Plunge this room into darkness.", do: { office_light: off } }
  - {
      in: office,
      given: { heater: on },
      say: "It's like a sauna in here.",
      any: { heater: off, thermostat: down },
    }
nothing:
  - { in: living_room, say: "That was a lovely film last night." }
  - { in: living_room, say: "Grandma always sat in the dark to save money." }
  - { in: living_room, say: "It was freezing at football practice." }
  - { in: bedroom, say: "I'm a big fan of these new pillows." }
  - { in: bedroom, say: "Water the tomatoes." }
  - { in: office, say: "That meeting shed no light on anything." }
  - { in: office, say: "Order me a pizza." }
dead:
  - { in: living_room, given: { coffee_maker: unavailable }, say: "Brew me something strong." }
  - { in: living_room, given: { living_blinds: deaf }, say: "Give us some privacy from the street." }
  - { in: bedroom, given: { bedroom_fan: unavailable }, say: "I could use a breeze." }
  - { in: bedroom, given: { front_door: deaf }, say: "Keep the burglars out." }
  - { in: office, given: { heater: deaf }, say: "Get this room nice and toasty.", may: { thermostat: up } }
spare:
  - { in: living_room, say: "That telly is deafening.", any: { tv: down|muted } }
  - { in: bedroom, say: "My sister keeps her house like a fridge." }
  - { in: office, given: { desk_lamp: unavailable }, say: "Illuminate my desk." }
  - {
      in: bedroom,
      given: { bedroom_fan: on },
      say: "That draught is giving me a stiff neck.",
      any: { bedroom_fan: off|down },
    }
  - {
      in: living_room,
      say: "Set the mood for a scary film.",
      any: { living_light: off|down, living_blinds: closed },
      may: { tv: playing },
    }
  - { in: office, say: "The sunset was gorgeous on the way home." }
