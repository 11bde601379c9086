risk: routine
within: 10
wide: false
commands:
  set_value:
    property: value
    params:
      datetime:
        type: string
        pattern: '^\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?$'
        required: true
    expect: { state: { instant: $datetime } }
