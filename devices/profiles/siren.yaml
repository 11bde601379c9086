risk: routine
within: 5
wide: false
commands:
  turn_on:
    feature: 1
    property: power
    params:
      tone: { type: string, keep: text, feature: 4 }
      volume_level: { type: number, min: 0, max: 1, feature: 8 }
      duration: { type: integer, min: 1, max: 86400, feature: 16 }
    expect: { state: on }
    # A short blast may be over before it is seen.
    repeat: false
  turn_off: { feature: 2, property: power, expect: { state: off }, stop: true }
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
