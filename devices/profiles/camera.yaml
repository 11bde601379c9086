# Switching a camera either way decides who is watched.
risk: guarded
within: 15
wide: false
commands:
  # Its state says whether someone streams or records, and not whether it is on.
  turn_on: { feature: 1, property: power, repeat: false }
  turn_off: { feature: 1, property: power, repeat: false }
  enable_motion_detection: { property: motion_detection, expect: { motion_detection: true } }
  disable_motion_detection: { property: motion_detection, expect: { motion_detection: null } }
