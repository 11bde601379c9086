risk: routine
within: 10
commands:
  set_value:
    property: value
    params:
      value: { type: number, min: min, max: max, required: true }
    expect: { state: { is: $value, rounded_to: step } }
steps:
  increment: { step: set_value, param: value, by: step, direction: up }
  decrement: { step: set_value, param: value, by: step, direction: down }
