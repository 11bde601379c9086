risk: unknown
risk_by_class: { identify: routine }
within: 10
wide: false
commands:
  # Its state is a time that is written before the press is tried, so there is nothing to expect.
  press: {}
