# An automation may do anything when it is pressed.
risk: unknown
within: 5
wide: false
commands:
  press: {}
