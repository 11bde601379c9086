# A script whose steps are known has the risk of the worst of them.
risk: unknown
within: 10
wide: false
commands:
  # A script is "on" only while it runs, which says nothing of what it did.
  turn_on:
    params:
      variables: { type: object, keep: outline }
  turn_off: { property: run, expect: { state: off }, stop: true, risk: routine }
