risk: routine
within: 30
settle: 90
faults: [error]
commands:
  # On some robots a second start begins the job anew.
  start: { feature: 8192, property: activity, expect: { state: cleaning }, repeat: false }
  clean_spot: { feature: 1024, property: activity, expect: { state: cleaning }, repeat: false }
  clean_area:
    feature: 16384
    property: activity
    params:
      cleaning_area_id: { type: strings, keep: text, required: true }
    expect: { state: cleaning }
    repeat: false
    may_act_as: [start]
  pause: { feature: 4, property: activity, expect: { state: [paused, idle, docked] }, stop: true }
  stop:
    { feature: 8, property: activity, expect: { state: { not: [cleaning, returning, error] } }, stop: true }
  return_to_base:
    { feature: 16, property: activity, expect: { state: [returning, docked] }, via: [paused, idle] }
  locate: { feature: 512 }
  set_fan_speed:
    feature: 32
    property: fan_speed
    params:
      fan_speed: { type: string, options: fan_speed_list, required: true }
    expect: { fan_speed: $fan_speed }
