# A cover that does not say what it is could be a gate.
risk: unknown
risk_by_class:
  awning: routine
  blind: routine
  curtain: routine
  damper: routine
  shade: routine
  shutter: routine
  window: routine
  door: guarded
  garage: guarded
  gate: guarded
wired_as_toggle: [garage, gate]
within: 40
settle: 90
commands:
  open_cover:
    feature: 1
    property: position
    params:
      speed: &speed { type: string, options: supported_speeds, feature: 256 }
    expect:
      state: open
      current_position: { is: 100, tolerance: 1, margin: 3, optional: true }
    via: [opening]
  close_cover:
    feature: 2
    property: position
    params: { speed: *speed }
    expect:
      # Many motors stop counting a little short of their end, and so never say "closed".
      state: { is: closed, or: { state: open, current_position: { is: 0, tolerance: 1, margin: 2 } } }
    via: [closing]
  set_cover_position:
    feature: 4
    property: position
    params:
      position: { type: integer, min: 0, max: 100, required: true }
      speed: *speed
    expect:
      state: &still { not: [opening, closing] }
      current_position:
        { is: $position, tolerance: 1, margin: 3, likely_steps: [5, 10], possible_steps: [25] }
    via: [opening, closing]
    may_act_as: [open_cover, close_cover]
  stop_cover:
    feature: 8
    property: position
    expect: { state: *still }
    within: 10
    stop: true
    # On some motors a second stop means "go to the favourite position".
    repeat: false
    risk: routine
  open_cover_tilt:
    feature: 16
    property: tilt
    expect:
      # Slats that turn all the way round are open in the middle.
      current_tilt_position:
        { is: ["@open_tilt_position", 100], tolerance: 2, margin: 5, possible_margin: 30, may_lack: true }
    within: 15
  close_cover_tilt:
    feature: 32
    property: tilt
    expect:
      # Home Assistant says that slats close at an end, also where they close short of it.
      current_tilt_position:
        { is: ["@closed_tilt_positions", 0], tolerance: 2, margin: 10, possible_margin: 45, may_lack: true }
    within: 15
  set_cover_tilt_position:
    feature: 128
    property: tilt
    params:
      tilt_position: { type: integer, min: 0, max: 100, required: true }
    expect:
      current_tilt_position:
        {
          is: $tilt_position,
          tolerance: 2,
          margin: 5,
          likely_steps: [10, 12.5, 16.67, 20, 25],
          may_lack: true,
        }
    within: 15
    may_act_as: [open_cover_tilt, close_cover_tilt]
  stop_cover_tilt: { feature: 64, property: tilt, stop: true, repeat: false, risk: routine }
toggles:
  toggle: { when: [closed, closing], send: open_cover, otherwise: close_cover }
  toggle_cover_tilt: { send: open_cover_tilt, otherwise: close_cover_tilt }
