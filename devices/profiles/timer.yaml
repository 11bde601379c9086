risk: routine
within: 5
wide: false
commands:
  start:
    property: run
    params:
      duration: { type: string, pattern: '^\d+(:\d\d?){0,2}$' }
    expect: { state: active }
    # A second start begins it anew.
    repeat: false
  pause: { property: run, expect: { state: [paused, idle] } }
  cancel: { property: run, expect: { state: idle } }
  finish: { property: run, expect: { state: idle }, repeat: false }
