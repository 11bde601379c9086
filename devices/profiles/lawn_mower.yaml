risk: routine
within: 60
settle: 90
faults: [error]
wide: false
commands:
  # Nobody may start blades without a person's word on who is on the lawn.
  start_mowing: { feature: 1, property: activity, expect: { state: mowing }, repeat: false, risk: guarded }
  pause: { feature: 2, property: activity, expect: { state: [paused, idle, docked] }, stop: true }
  stop: { feature: 8, property: activity, expect: { state: { not: [mowing, returning, error] } }, stop: true }
  dock: { feature: 4, property: activity, expect: { state: [returning, docked] }, via: [paused, idle] }
