risk: routine
within: 20
# Cloud thermostats show what was asked until their next poll says otherwise.
falls_back: true
settle: 180
commands:
  set_hvac_mode:
    property: mode
    params:
      hvac_mode: { type: string, options: hvac_modes, required: true }
    expect: { state: $hvac_mode }
    may_act_as: [turn_on, turn_off]
  turn_on: { feature: 256, property: mode, expect: { state: { not: [off] } } }
  turn_off: { feature: 128, property: mode, expect: { state: off } }
  set_temperature:
    feature: 3
    property: temperature
    some_params: true
    params:
      temperature: { type: number, min: min_temp, max: max_temp, feature: 1 }
      target_temp_low: { type: number, min: min_temp, max: max_temp, feature: 2 }
      target_temp_high: { type: number, min: min_temp, max: max_temp, feature: 2 }
      hvac_mode: { type: string, options: hvac_modes }
    expect:
      state: $hvac_mode
      temperature: { is: $temperature, tolerance: 0.05, temperature: true }
      target_temp_low: { is: $target_temp_low, tolerance: 0.05, temperature: true }
      target_temp_high: { is: $target_temp_high, tolerance: 0.05, temperature: true }
    may_act_as: [set_hvac_mode, turn_on, turn_off]
  set_humidity:
    feature: 4
    property: humidity
    params:
      humidity: { type: integer, min: min_humidity, max: max_humidity, required: true }
    expect:
      { humidity: { is: $humidity, tolerance: 0.5, rounded_to: target_humidity_step, likely_steps: [5] } }
  set_fan_mode:
    feature: 8
    property: fan_mode
    params:
      fan_mode: { type: string, options: fan_modes, required: true }
    expect: { fan_mode: $fan_mode }
  set_preset_mode:
    feature: 16
    property: preset_mode
    params:
      preset_mode: { type: string, options: preset_modes, required: true }
    expect: { preset_mode: $preset_mode }
  set_swing_mode:
    feature: 32
    property: swing_mode
    params:
      swing_mode: { type: string, options: swing_modes, required: true }
    expect: { swing_mode: $swing_mode }
  set_swing_horizontal_mode:
    feature: 512
    property: swing_horizontal_mode
    params:
      swing_horizontal_mode: { type: string, options: swing_horizontal_modes, required: true }
    expect: { swing_horizontal_mode: $swing_horizontal_mode }
toggles:
  toggle: { when: [off], send: turn_on, otherwise: turn_off }
