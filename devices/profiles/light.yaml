risk: routine
within: 5
# Other integrations rewrite brightness and colour, and a flash ends where it began.
watched: { judged_by: [state], hidden_by: [flash] }
commands:
  turn_on:
    property: power
    params:
      brightness:
        type: integer
        min: 0
        max: 255
        zero: turn_off
        needs: &dims
          supported_color_modes: [brightness, color_temp, hs, xy, rgb, rgbw, rgbww, white]
      brightness_pct: { type: number, min: 0, max: 100, as: brightness, times: 2.55, needs: *dims }
      brightness_step: { type: integer, min: -255, max: 255, as: brightness, step: true, needs: *dims }
      brightness_step_pct:
        { type: number, min: -100, max: 100, as: brightness, times: 2.55, step: true, needs: *dims }
      color_temp_kelvin:
        type: integer
        min: min_color_temp_kelvin
        max: max_color_temp_kelvin
        exclusive: color
        needs: { supported_color_modes: [color_temp] }
      hs_color:
        type: numbers
        maxima: [360, 100]
        exclusive: color
        needs: &colored
          supported_color_modes: [hs, xy, rgb, rgbw, rgbww]
      rgb_color: { type: numbers, maxima: [255, 255, 255], exclusive: color, needs: *colored }
      effect: { type: string, options: effect_list, feature: 4 }
      transition: &transition { type: number, min: 0, max: 6553 }
    expect:
      state: on
      # Many dimmers keep whole percents, and Zigbee stops at 254.
      brightness: { is: $brightness, tolerance: 3 }
      # One mired is about 40 K at the cold end, and some lamps keep coarser steps.
      color_temp_kelvin: { is: $color_temp_kelvin, tolerance: 100 }
      # A lamp clips a colour to its own gamut.
      hs_color: { color: [$hs_color, $rgb_color], tolerance: 25 }
      effect: $effect
  turn_off:
    property: power
    params: { transition: *transition }
    expect: { state: off }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
