risk: routine
within: 5
# Adaptive Lighting and the like change these inside a call, and leave no trace of it.
rewritable: [brightness, color_temp_kelvin, hs_color, color_mode, effect]
commands:
  turn_on:
    property: power
    params:
      brightness:
        type: integer
        min: 0
        max: 255
        zero: turn_off
        fitted: true
        needs: &dims
          supported_color_modes: [brightness, color_temp, hs, xy, rgb, rgbw, rgbww, white]
      brightness_pct: { type: number, min: 0, max: 100, as: brightness, times: 2.55, needs: *dims }
      brightness_step:
        { type: integer, min: -255, max: 255, as: brightness, step: true, fitted: true, needs: *dims }
      brightness_step_pct:
        type: number
        min: -100
        max: 100
        as: brightness
        times: 2.55
        step: true
        fitted: true
        needs: *dims
      color_temp_kelvin:
        type: integer
        min: min_color_temp_kelvin
        max: max_color_temp_kelvin
        fitted: true
        exclusive: color
        # Home Assistant converts between colours and colour temperatures.
        needs: &tinted
          supported_color_modes: [color_temp, hs, xy, rgb, rgbw, rgbww]
      hs_color: { type: numbers, maxima: [360, 100], exclusive: color, needs: *tinted }
      xy_color: { type: numbers, maxima: [1, 1], exclusive: color, needs: *tinted }
      rgb_color: { type: numbers, maxima: [255, 255, 255], exclusive: color, needs: *tinted }
      rgbw_color: { type: numbers, maxima: [255, 255, 255, 255], exclusive: color, needs: *tinted }
      rgbww_color: { type: numbers, maxima: [255, 255, 255, 255, 255], exclusive: color, needs: *tinted }
      color_name: { type: color_name, exclusive: color, needs: *tinted }
      white:
        type: integer
        min: 0
        max: 255
        or_true: true
        zero: turn_off
        fitted: true
        exclusive: color
        needs: { supported_color_modes: [white] }
      profile: { type: string, keep: text, max: 100, exclusive: color, needs: *dims }
      effect: { type: string, options: effect_list, feature: 4, fitted: true }
      flash: &flash { type: string, options: [short, long], feature: 8, hides_effect: true }
      transition: &transition { type: number, min: 0, max: 6553, fitted: true }
    expect:
      state: on
      # Many dimmers keep whole percents, some keep 10 or 20 levels, and Zigbee stops at 254.
      brightness:
        { is: [$brightness, $white], tolerance: 2, margin: 3, likely_steps: [12.75, 25.5], may_lack: true }
      hs_color: { color: true }
      # Home Assistant does not show what a light profile holds.
      color_mode: { unseen: $profile }
      effect: $effect
  turn_off:
    property: power
    params: { transition: *transition, flash: *flash }
    expect: { state: off }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
