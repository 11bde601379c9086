risk: routine
within: 10
wide: false
commands:
  set_value:
    property: value
    params:
      time:
        type: string
        pattern: '^\d\d:\d\d:\d\d$'
        required: true
    expect: { state: $time }
