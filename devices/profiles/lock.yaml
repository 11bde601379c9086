risk: guarded
within: 15
faults: [jammed]
commands:
  lock:
    property: bolt
    params: &code
      code: { type: string, max: 64, secret: true }
    expect: { state: locked }
    via: [locking]
    risk: routine
    reserve: true
  unlock:
    property: bolt
    params: *code
    expect: { state: [unlocked, open] }
    via: [unlocking]
  open:
    feature: 1
    property: bolt
    params: *code
    # Many locks pull the latch and only ever say "unlocked".
    expect: { state: { is: open, loosely: [unlocked] } }
    via: [unlocking, unlocked, opening]
    repeat: false
    may_act_as: [unlock]
