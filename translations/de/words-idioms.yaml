# Written as in English.
words:
  idioms: |-
    mach(?:e)? (?:mal |bitte |doch )*licht(?: bitte)?$ => mach das Licht an
    wir (?:haben kein(?:e|en)?|brauchen(?: noch)?) {item}(?: mehr)?[,.]? (?:setz|schreib)e? (?:es|sie|ihn|das) auf die (?<list>\w*liste) => setze {item} auf die {list}
    ist {device} (?:noch )?(?<state>an|aus|offen|zu)[?,.]? (?:wenn|falls) ja,? => wenn {device} {state} ist,
