risk: routine
risk_by_class: { gas: guarded }
within: 40
settle: 90
commands:
  open_valve:
    feature: 1
    property: position
    expect:
      state: open
      current_position: { is: 100, tolerance: 1, margin: 3, optional: true }
    via: [opening]
  close_valve:
    feature: 2
    property: position
    expect:
      # At 1%, its motor may have stopped counting, or it may still let something through.
      state:
        is: closed
        or: { state: open, current_position: { is: 0, tolerance: 1 }, is_closed: { unseen: true } }
    via: [closing]
    # Shutting off a leak must wait neither for a person nor for a budget.
    risk: routine
    reserve: true
  set_valve_position:
    feature: 4
    property: position
    params:
      position: { type: integer, min: 0, max: 100, required: true }
    expect:
      state: &still { not: [opening, closing] }
      current_position:
        { is: $position, tolerance: 1, margin: 3, likely_steps: [5, 10], possible_steps: [25] }
    via: [opening, closing]
    may_act_as: [open_valve, close_valve]
  stop_valve:
    { feature: 8, property: position, expect: { state: *still }, within: 10, stop: true, risk: routine }
toggles:
  toggle: { when: [closed, closing], send: open_valve, otherwise: close_valve }
