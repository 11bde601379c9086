risk: routine
within: 20
falls_back: true
settle: 180
commands:
  turn_on: { feature: 8, property: mode, expect: { state: { not: [off] } } }
  turn_off: { feature: 8, property: mode, expect: { state: off } }
  set_operation_mode:
    feature: 2
    property: mode
    params:
      operation_mode: { type: string, options: operation_list, required: true }
    expect: { state: $operation_mode }
    may_act_as: [turn_on, turn_off]
  set_temperature:
    feature: 1
    property: temperature
    params:
      temperature: { type: number, min: min_temp, max: max_temp, required: true }
      operation_mode: { type: string, options: operation_list }
    expect:
      state: $operation_mode
      temperature: { is: $temperature, tolerance: 0.05, temperature: true }
    may_act_as: [set_operation_mode, turn_on, turn_off]
  set_away_mode:
    feature: 4
    property: away_mode
    params:
      away_mode: { type: boolean, required: true }
    expect: { away_mode: $away_mode }
