# A scene whose contents are known has the risk of its members, and is checked member by member.
risk: unknown
within: 10
wide: false
commands:
  turn_on:
    params:
      transition: { type: number, min: 0, max: 6553 }
