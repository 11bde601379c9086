# What the hub says when an order is not clear, or is taken back.
voice:
  repair:
    unaccounted: "I did not understand {words}, so I changed nothing."
    unknown: "I did not understand {words}."
    quoted: "“{text}”"
    nothing_to_undo: There is nothing to undo.
    withdrawn: "I withdrew the command to {names}"
    lasting: "I cannot undo that for {names}"
    help: >-
      Tell me what to do, such as “turn off the lights” or “set the heating to 20”. Or ask, such as “is everything locked” or
      “why is the lamp on”. If I get it wrong, say “undo that”.
    offer:
      "on": "Shall I turn on {names}?"
      "off": "Shall I turn off {names}?"
      open: "Shall I open {names}?"
      close: "Shall I close {names}?"
      lock: "Shall I lock {names}?"
      unlock: "Shall I unlock {names}?"
      raise: "Shall I turn up {names}?"
      lower: "Shall I turn down {names}?"
      set: "Shall I set {names} to {amount}?"
      play: "Shall I resume {names}?"
      pause: "Shall I pause {names}?"
      start: "Shall I start {names}?"
      stop: "Shall I stop {names}?"
      add: "Shall I add {item} to {names}?"
  # In a language that only Home Assistant's parser understands.
  parser_only:
    asked: That sounded like a question, so I changed nothing. Say it as an order.
    later: I can do things at a set time only if I am asked in English or German. I have not changed anything.
    long_number: I take codes and long numbers only in English or German. I have not changed anything.
