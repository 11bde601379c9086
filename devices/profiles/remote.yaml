risk: routine
within: 30
wide: false
commands:
  # An infrared power code is often a toggle.
  turn_on:
    property: power
    params:
      activity: { type: string, options: activity_list, feature: 4 }
    expect: { state: on, current_activity: $activity }
    repeat: false
  turn_off: { property: power, expect: { state: off }, repeat: false }
  # A learnt code may open a gate, and its digits may be a PIN.
  send_command:
    params:
      command: { type: strings, required: true }
      device: { type: string, max: 200 }
      num_repeats: { type: integer, min: 0, max: 255 }
      delay_secs: { type: number, min: 0, max: 60 }
      hold_secs: { type: number, min: 0, max: 60 }
    risk: unknown
toggles:
  toggle: { when: [on], send: turn_off, otherwise: turn_on }
