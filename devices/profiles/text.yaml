risk: routine
within: 10
wide: false
commands:
  set_value:
    # Checking a password would mean writing it into a receipt.
    needs: { mode: [text] }
    property: value
    params:
      value: { type: string, keep: text, min: min, max: max, required: true }
    expect: { state: $value }
    # An infrared blaster sends the code that it is given, each time.
    repeat: false
