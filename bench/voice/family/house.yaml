# The family's house: each room's entities, with their states and attributes as Home Assistant names them.
kinds:
  dimmer: &dimmer { supported_color_modes: [brightness], brightness: 153 }
  colour:
    &colour {
      supported_color_modes: [hs, color_temp],
      brightness: 153,
      min_color_temp_kelvin: 2000,
      max_color_temp_kelvin: 6500,
    }
  blind: &blind { device_class: blind, supported_features: [open, close, set_position, stop] }
  player: &player
    volume_level: 0.4
    media_track: 3
    supported_features:
      [
        turn_on,
        turn_off,
        play,
        pause,
        stop,
        volume_set,
        volume_step,
        volume_mute,
        next_track,
        previous_track,
        play_media,
        search_media,
      ]
  degrees: &degrees { device_class: temperature, unit_of_measurement: °C }
  watts: &watts { device_class: power, unit_of_measurement: W }

rooms:
  Living room:
    floor: Downstairs
    entities:
      light.living_light: { name: Living room light, state: on, <<: *dimmer }
      light.floor_lamp: { name: Floor lamp, state: off, <<: *colour }
      light.reading_lamp: { name: Reading lamp, state: off, <<: *dimmer }
      media_player.tv: { name: TV, state: playing, device_class: tv, <<: *player }
      cover.living_blinds: { name: Living room blinds, state: open, <<: *blind }
      climate.thermostat:
        {
          name: Thermostat,
          state: heat,
          hvac_modes: [off, heat],
          hvac_action: heating,
          temperature: 20,
          current_temperature: 19.5,
          supported_features: [target_temperature, turn_on, turn_off],
        }
      sensor.living_temperature: { name: Living room temperature, state: 19.5, <<: *degrees }
  Kitchen:
    floor: Downstairs
    entities:
      light.kitchen_light: { name: Kitchen light, state: on, <<: *dimmer }
      light.counter_lights: { name: Counter lights, state: off }
      switch.coffee_maker: { name: Coffee maker, state: off, device_class: outlet }
      switch.dishwasher: { name: Dishwasher, state: on, device_class: outlet, device: dishwasher }
      sensor.dishwasher_power: { name: Dishwasher power, state: 1150, device: dishwasher, <<: *watts }
      media_player.kitchen_speaker:
        {
          name: Kitchen speaker,
          state: playing,
          device_class: speaker,
          media_title: Dancing Queen,
          media_artist: ABBA,
          <<: *player,
        }
      binary_sensor.back_door: { name: Back door, state: on, device_class: door }
      sensor.kitchen_temperature: { name: Kitchen temperature, state: 22.5, <<: *degrees }
      todo.shopping_list:
        {
          name: Shopping list,
          items: [bread, eggs],
          supported_features: [create_todo_item, delete_todo_item, update_todo_item],
        }
  Hall:
    floor: Downstairs
    entities:
      light.hall_light: { name: Hall light, state: off, <<: *dimmer }
      light.porch_light: { name: Porch light, state: off }
      lock.front_door: { name: Front door, state: unlocked }
      vacuum.vacuum:
        { name: Vacuum, state: docked, supported_features: [start, stop, pause, return_home, state] }
  Garage:
    floor: Downstairs
    entities:
      light.garage_light: { name: Garage light, state: on }
      cover.garage_door: { name: Garage door, state: closed, device_class: garage }
      switch.freezer: { name: Freezer, state: on, device_class: outlet, device: freezer }
      sensor.freezer_power: { name: Freezer power, state: 85, device: freezer, <<: *watts }
      valve.water_main: { name: Water main, state: open, device_class: water }
      switch.dehumidifier: { name: Dehumidifier, state: unavailable, device_class: outlet }
  Bedroom:
    floor: Upstairs
    entities:
      light.bedroom_light: { name: Bedroom light, state: off, <<: *dimmer }
      light.bedside_lamp: { name: Bedside lamp, state: off, <<: *dimmer }
      fan.bedroom_fan: { name: Bedroom fan, state: off, percentage: 50, supported_features: [set_speed] }
      cover.bedroom_blinds: { name: Bedroom blinds, state: open, <<: *blind }
      binary_sensor.bedroom_window: { name: Bedroom window, state: off, device_class: window }
      sensor.bedroom_temperature: { name: Bedroom temperature, state: 18.5, <<: *degrees }
  Kids room:
    floor: Upstairs
    entities:
      light.kids_light: { name: Kids room light, state: on, <<: *dimmer }
      light.night_light: { name: Night light, state: off, <<: *colour }
      media_player.kids_speaker:
        { name: Kids room speaker, state: paused, device_class: speaker, <<: *player }
      cover.kids_blinds: { name: Kids room blinds, state: closed, <<: *blind }
      sensor.kids_temperature: { name: Kids room temperature, state: 21.5, <<: *degrees }
  Office:
    floor: Upstairs
    entities:
      light.office_light: { name: Office light, state: on }
      light.desk_lamp: { name: Desk lamp, state: off, <<: *dimmer }
      switch.heater: { name: Heater, state: off, device_class: outlet }
      sensor.office_temperature: { name: Office temperature, state: 16.5, <<: *degrees }
  Bathroom:
    floor: Upstairs
    entities:
      light.bathroom_light: { name: Bathroom light, state: off }
      fan.extractor_fan: { name: Extractor fan, state: off }
      switch.towel_rail: { name: Towel rail, state: on }
      sensor.bathroom_humidity:
        { name: Bathroom humidity, state: 68, device_class: humidity, unit_of_measurement: "%" }
