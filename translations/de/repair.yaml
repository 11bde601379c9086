voice:
  repair:
    unaccounted: "Ich habe {words} nicht verstanden und deshalb nichts geändert."
    unknown: "Ich habe {words} nicht verstanden."
    quoted: "„{text}“"
    nothing_to_undo: Es gibt nichts rückgängig zu machen.
    withdrawn: "ich habe den Befehl an {names} zurückgezogen"
    lasting: "bei {names} kann ich das nicht rückgängig machen"
    help: >-
      Sag mir, was ich tun soll, etwa „mach das Licht aus“ oder „stell die Heizung auf 20“. Oder frag, etwa „ist alles
      abgeschlossen“ oder „warum ist die Lampe an“. Wenn ich mich irre, sag „mach das rückgängig“.
    offer:
      "on": "Soll ich {names} einschalten?"
      "off": "Soll ich {names} ausschalten?"
      open: "Soll ich {names} öffnen?"
      close: "Soll ich {names} schließen?"
      lock: "Soll ich {names} abschließen?"
      unlock: "Soll ich {names} aufschließen?"
      raise: "Soll ich {names} höher stellen?"
      lower: "Soll ich {names} niedriger stellen?"
      set: "Soll ich {names} auf {amount} stellen?"
      play: "Soll ich {names} fortsetzen?"
      pause: "Soll ich {names} pausieren?"
      start: "Soll ich {names} starten?"
      add: "Soll ich {item} zu {names} hinzufügen?"
      stop: "Soll ich {names} stoppen?"
