risk: routine
within: 10
commands:
  set_humidity:
    property: humidity
    params:
      humidity: { type: integer, min: min_humidity, max: max_humidity, required: true }
    expect:
      { humidity: { is: $humidity, tolerance: 0.5, rounded_to: target_humidity_step, likely_steps: [5, 10] } }
  set_mode:
    feature: 1
    property: mode
    params:
      mode: { type: string, options: available_modes, required: true }
    expect: { mode: $mode }
  turn_on: { property: power, expect: { state: on } }
  turn_off: { property: power, expect: { state: off } }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
