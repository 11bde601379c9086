voice:
  time:
    now: "es ist {now}"
    when: Wann soll ich das tun?
    what_time: Um wie viel Uhr?
    how_long: Für wie lange?
    repeats: Ich erledige Dinge einmal. Für Wiederholungen braucht es eine Automation in Home Assistant. Ich habe nichts geändert.
    one_time: Mir war nicht klar, welche Zeit wozu gehört. Sag eins nach dem anderen. Ich habe nichts geändert.
    no_timer: Daraus konnte ich keinen Timer machen, und Erinnerungen führe ich nicht. Ich habe nichts geändert.
    past: Diese Zeit ist schon vorbei. Ich habe nichts geändert.
    too_far: Das ist mehr als ein Jahr hin. Ich habe nichts geändert.
    unfit: "mit {names} geht das nicht für eine bestimmte Zeit, also habe ich nichts gesendet"
    offer: "{count, plural, one {Soll ich es nachholen, wenn das Gerät wieder da ist?} other {Soll ich es nachholen, wenn sie wieder da sind?}}"
    will: "{when} werde ich {what}"
    will_for: "{when} werde ich {what}, {lasting}"
    holds: "ich halte {name} {lasting} so"
    trying: "ich werde {what}, sobald es geht, und versuche es {span} lang"
    owes: "das steht noch aus: {what}"
    meant: "das soll {lasting} gelten"
    approval: das braucht dann eine Freigabe am Telefon oder im Dashboard
    set: "{name} auf {level} stellen"
    change: "{name} umstellen"
    in: "in {span}"
    for: "für {span}"
    until: "bis {moment}"
    moment:
      yesterday: "gestern um {time} Uhr"
      today: "heute um {time} Uhr"
      tomorrow: "morgen um {time} Uhr"
      midnight: heute um Mitternacht
      date: "{date} um {time} Uhr"
      on_date: "am {date} um {time} Uhr"
    unit:
      second: "{count, plural, one {# Sekunde} other {# Sekunden}}"
      minute: "{count, plural, one {# Minute} other {# Minuten}}"
      hour: "{count, plural, one {# Stunde} other {# Stunden}}"
      day: "{count, plural, one {# Tag} other {# Tagen}}"
    none: ich habe nichts geplant
    none_of_yours: ich habe nichts geplant, worum hier gebeten wurde
    more: "im Panel gibt es noch {spelt}"
    cancelled: "abgebrochen: {what}"
    cancelled_many: "ich habe {spelt} abgebrochen und die Geräte gelassen, wie sie sind"
    let_go: "abgebrochen. Ich halte {name} nicht mehr so"
    on_time: "{name} hat eine längste Einschaltdauer, die nur Eigentümer ändern können"
    cancel_which: Sag, für welches Gerät ich abbrechen soll, oder sag alles abbrechen.
  since:
    for: "{name} ist seit {span} {shown}"
    since: "{name} ist seit {moment} {shown}"
    not: "{name} ist {shown}, und zwar seit {moment}"
    until: "{name} war zuletzt bis {moment} {asked} und ist jetzt {shown}"
    at_least: "{name} ist spätestens seit {moment} {shown}. Den Wechsel habe ich nicht gesehen"
    unknown: "{name} ist {shown}. Den Wechsel habe ich nicht gesehen und weiß daher nicht, seit wann"
    withheld: "{name} ist {shown}. Seit wann, erfahren nur angemeldete Erwachsene"
  offline:
    some: "{count, plural, one {{names} ist} other {{names} sind}} offline"
    online: "{count, plural, one {{names} ist} other {{names} sind}} nicht offline"
    unsure: "von {names} habe ich keine aktuelle Meldung"
    none: nichts, was ich sehe, ist offline
  rooms:
    warmest: "am wärmsten {count, plural, one {ist} other {sind}} {names}, mit {shown}"
    coldest: "am kältesten {count, plural, one {ist} other {sind}} {names}, mit {shown}"
    dampest: "am feuchtesten {count, plural, one {ist} other {sind}} {names}, mit {shown}"
    driest: "am trockensten {count, plural, one {ist} other {sind}} {names}, mit {shown}"
    only: "ich habe nur einen Messwert für {names}: {shown}"
    none: dazu habe ich für keinen Raum einen Messwert
  power:
    most: "von dem, was ich messen kann, liegt vorn: {meters}"
    one: "{name} mit {shown}"
    unmetered: "ich sehe keinen Leistungssensor für {names}"
    none: ich sehe keinen Leistungssensor
  runs:
    ran: "{name} lief zuletzt {moment}"
    running: "{name} begann {moment} und ist noch nicht fertig"
    stopped: "{name} lief zuletzt {moment} und brach mit einem Fehler ab"
    cut_short: "{name} begann zuletzt {moment} und lief nicht bis zum Ende"
    all: "{total, plural, one {der Befehl wurde} other {alle # Befehle wurden}} bestätigt"
    some: "{count} von {total} Befehlen {count, plural, one {wurde} other {wurden}} bestätigt"
    missed: "bei {names} hat es nicht geklappt"
    partial: einen Teil davon habe ich nicht beobachtet
    none: davon habe ich in letzter Zeit keinen Lauf gesehen
    fine: "{count, plural, one {ich habe eine laufen sehen, und sie braucht keine Aufmerksamkeit} other {ich habe {spelt} laufen sehen, und keine braucht Aufmerksamkeit}}"
    hidden: wie Automationen liefen, erfahren nur angemeldete Erwachsene. Es steht im Panel
  condition:
    unmet: also habe ich nichts geändert. Ich prüfe das nur einmal und warte nicht darauf
    unsure: das entscheidet es nicht, also habe ich nichts geändert
