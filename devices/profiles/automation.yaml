# An automation may do anything, and may be what guards the house.
risk: unknown
within: 5
wide: false
commands:
  turn_on: { property: power, expect: { state: on } }
  turn_off:
    property: power
    params:
      stop_actions: { type: boolean }
    expect: { state: off }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
