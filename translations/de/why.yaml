trace:
  boot: "Der Hub wurde gestartet."
  policy: "{who} hat die Regel festgelegt, die es erlaubt."
  renamed: Diese Regel ist einer Entität zu ihrer neuen ID gefolgt.
  heard: "Der Hub hörte von {who}: „{text}“"
  usage: "{purpose} ({model}) brauchte {seconds} s und {tokens} {tokens, plural, one {Token} other {Tokens}}."
  usage_unknown: "{purpose} ({model}) brauchte {seconds} s; die Zahl der Tokens ist unbekannt."
  purpose: { planner: Der Planer, reader: Der Leser, embedding: Die Suche }
  request: "{who} wollte: {what}."
  sent_once:
    door: "Der Befehl wird nur einmal gesendet, weil das Gerät eine Tür bedienen könnte. Die Durchsicht kann das klären."
    pulse: "Der Befehl wird nur einmal gesendet, weil das Gerät schon von selbst zurückgefallen ist."
    toggle: "Der Befehl wird nur einmal gesendet, weil ein zweiter den ersten aufheben könnte."
  watched: "{who} rief auf: {what}. Der Hub hat nur zugesehen."
  watched_through: "{who} rief über {through} auf: {what}. Der Hub hat nur zugesehen."
  mends: "Der Hub wiederholte den Aufruf von {who}: {what}."
  step: "Der Hub hat es für {who} versucht: {what}."
  owed:
    ending: "Das Ziel von {who} sollte so enden: {what}."
    undo: "{against} hat es geändert, während {who} es halten ließ. Der Hub wollte das zurückstellen: {what}."
    on_time: "Die längste Einschaltdauer war erreicht: {what}."
  timing:
    after: "Der Start sollte verzögert werden: {time}."
    at: "Es sollte um {time} beginnen."
    within: "Es sollte {time} lang versucht werden."
    for: "Es sollte {time} dauern."
    until: "Es sollte bis {time} dauern."
    hold: "Automationen sollten es solange nicht ändern."
  duration:
    seconds: "{count, plural, one {# Sekunde} other {# Sekunden}}"
    minutes: "{count, plural, one {# Minute} other {# Minuten}}"
    hours: "{count, plural, one {# Stunde} other {# Stunden}}"
  held: "Der Befehl wartete auf Freigabe. {why}"
  approve: "{who} hat ihn freigegeben."
  deny: "{who} hat ihn abgelehnt."
  approve_by_phone: "{who} hat ihn am Telefon freigegeben."
  deny_by_phone: "{who} hat ihn am Telefon abgelehnt."
  testimony: "{who} hat gesagt, was daraus wurde."
  own_request: "{who} war angemeldet, daher galt die Anfrage als Freigabe."
  confirmed: "Das Gerät wurde bestätigt, daher ging die Anfrage weiter."
  shared: "Ein gleicher Befehl lief schon. Diese Anfrage teilt sein Ergebnis."
  attempt: "Versuch {attempt} begann."
  after_miss: "Der Zustand war noch {shown}, daher begann Versuch {attempt}."
  after_silence: "Es kam keine Antwort, daher begann Versuch {attempt}."
  more_attempts: "So ging es weiter bis zu Versuch {attempt}."
  checkpoint: "Das Senden erreichte einen Zwischenstand."
  handover: "Das Senden wurde nicht abgeschlossen: {detail}"
  reading: "Das Gerät meldete: {shown}."
  resumed: "Nach dem Neustart wurde das Gerät erneut gelesen."
  task:
    open: "{who} hat eine Aufgabe gestellt."
    accepted: "{who} hat die Aufgabe übernommen und ihre Geräte reserviert."
    reported: "{who} hat zur Aufgabe berichtet."
  import: "Das Folgende wurde importiert. Es stammt aus einem anderen Protokoll; dieser Hub hat nichts davon gesehen."
  restored: "Eine Sicherung wurde zurückgespielt."
  hidden: "(Geschwärzt oder nicht für dich sichtbar.)"

cause:
  asked: "{who} wollte das {ago}"
  through: "{who} hat das {ago} über {through} getan"
  goal: "das hat {ago} ein Ziel getan, das {who} gesetzt hat"
  goal_ended: "die Zeit, die {who} dafür gesetzt hat, lief {ago} ab"
  fault: "das kam von einem Befehl, den {who} {ago} gegeben hat"
  unsure: "das hat sich {ago} geändert, einige Zeit nach einem Befehl von {who}, also war es dieser oder ein Schalter"
  thermostat: "{who} hat das {ago} geschaltet"
  device: "das hat sich {ago} ohne Befehl geändert, also war es ein Schalter, eine Fernbedienung oder das Gerät selbst"
  returned: "das Gerät war offline und kam {ago} so zurück"
  unwatched: das hat sich geändert, während der Hub nicht zusah
  unknown: der Hub hat keine Änderung gesehen
  withheld: der letzte Befehl kam von jemand anderem
  trigger:
    entity: der Auslöser war {entity}
    time: der Auslöser war die Uhrzeit
    sun: der Auslöser war der Sonnenstand
    start: der Auslöser war der Start von Home Assistant
    mqtt: der Auslöser war eine MQTT-Nachricht
    event: der Auslöser war ein Ereignis
    webhook: der Auslöser war ein Webhook
    tag: der Auslöser war ein Tag
  not:
    lost: "{who} hat den Befehl {ago} gesendet, aber {outcome}"
    error: "{who} ist {ago} an {error} gescheitert"
    condition: "{who} wurde {ago} ausgelöst, aber {condition} war nicht erfüllt"
    other_branch: "{who} lief {ago}, kam aber nicht zu diesem Schritt"
    step_disabled: "{who} lief {ago}, aber Schritt {step} ist deaktiviert"
    busy: "{who} wurde {ago} ausgelöst, lief aber noch"
    running: "{who} wurde {ago} ausgelöst und ist noch nicht bei diesem Schritt"
    stopped: "{who} wurde {ago} ausgelöst, aber vor diesem Schritt beendet"
    switched_off: "{who} ist ausgeschaltet"
    broken: "{who} konnte von Home Assistant nicht geladen werden"
    sent: "{who} hat den Befehl {ago} gesendet, und der Hub hat keinen Beleg, was daraus wurde"
    done: "{who} hat das zuletzt {ago} getan, und es hat geklappt"
    not_triggered: "{who} lief zuletzt {ago}, und Home Assistant hat keinen Trace eines Laufs, der das tun würde"
    never_triggered: "{who} wurde noch nie ausgelöst"
    no_trace: "{who} hat keine ID, daher führt Home Assistant dafür keine Traces"
    unread: "die Traces von {who} ließen sich nicht lesen"
    in_script: "{told}, und zwar in {script}"
    none: der Hub findet keine Automation, die das tun würde
  condition:
    entities: die Bedingung zu {entities}
    time: die Bedingung zur Uhrzeit
    sun: die Bedingung zum Sonnenstand
    template: eine Template-Bedingung
    other: eine Bedingung
  error:
    unknown_action: einer unbekannten Aktion
    template: einem Fehler in einem Template
    invalid_data: einer Aktion mit ungültigen Daten
    timeout: einer Zeitüberschreitung
    other: einem Fehler
  lost:
    offline: das Gerät war offline
    failed: das Gerät hat ihn nicht ausgeführt
    uncertain: das Gerät hat nicht geantwortet
    superseded: etwas anderes kam dazwischen
    refused: der Hub hat ihn abgelehnt
    expired: er ist verfallen
    cancelled: er wurde zurückgezogen
  ask:
    "on": Warum ging es nicht an?
    "off": Warum ging es nicht aus?
    open: Warum ging es nicht auf?
    closed: Warum ging es nicht zu?
    locked: Warum wurde nicht abgeschlossen?
    unlocked: Warum wurde nicht aufgeschlossen?
    any: Was haben seine Automationen getan?
  incomplete:
    withheld: was die Automationen getan haben, können nur Erwachsene fragen
    away: die Automationen lassen sich nicht lesen, weil Home Assistant nicht verbunden ist
    busy: die Automationen lassen sich gerade nicht lesen, frag gleich noch einmal
    unread: einige Automationen ließen sich nicht lesen
    more: es gibt noch mehr Automationen, die das tun können
