risk: routine
within: 5
wide: false
commands:
  increment: { expect: { state: { moves: up, limit: maximum } } }
  decrement: { expect: { state: { moves: down, limit: minimum } } }
  reset: { property: value, expect: { state: { is: "@initial" } } }
  set_value:
    property: value
    params:
      value: { type: integer, min: minimum, max: maximum, required: true }
    expect: { state: { is: $value } }
