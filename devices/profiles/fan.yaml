risk: routine
within: 10
commands:
  turn_on:
    feature: 32
    property: power
    params:
      percentage: { type: integer, min: 0, max: 100, feature: 1, zero: turn_off, exclusive: speed }
      preset_mode: { type: string, options: preset_modes, feature: 9, exclusive: speed }
    expect:
      state: on
      percentage: &speed { is: $percentage, tolerance: 1, rounded_up_to: percentage_step }
      preset_mode: $preset_mode
  turn_off: { feature: 16, property: power, expect: { state: off } }
  set_percentage:
    feature: 1
    property: power
    params:
      percentage: { type: integer, min: 0, max: 100, required: true, zero: turn_off }
    expect: { percentage: *speed }
    may_act_as: [turn_on, turn_off]
  set_preset_mode:
    # Home Assistant lets a fan with speeds have presets too, without the feature.
    feature: 9
    property: power
    params:
      preset_mode: { type: string, options: preset_modes, required: true }
    expect: { preset_mode: $preset_mode }
    may_act_as: [turn_on]
  oscillate:
    feature: 2
    property: oscillating
    params:
      oscillating: { type: boolean, required: true }
    expect: { oscillating: $oscillating }
  set_direction:
    feature: 4
    property: direction
    params:
      direction: { type: string, options: [forward, reverse], required: true }
    expect: { direction: $direction }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
steps:
  increase_speed:
    step: set_percentage
    param: percentage
    by: percentage_step
    direction: up
    params: &size
      percentage_step: { type: integer, min: 0, max: 100 }
  decrease_speed:
    { step: set_percentage, param: percentage, by: percentage_step, direction: down, params: *size }
