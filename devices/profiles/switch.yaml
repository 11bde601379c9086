risk: routine
within: 5
commands:
  turn_on: { property: power, expect: { state: on } }
  turn_off: { property: power, expect: { state: off } }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
