risk: routine
within: 10
wide: false
commands:
  set_value:
    property: value
    params:
      date:
        type: string
        pattern: '^\d{4}-\d\d-\d\d$'
        required: true
    expect: { state: $date }
