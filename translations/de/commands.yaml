receipt:
  redacted: "Der Wortlaut wurde geschwärzt."
  requested: "Ein Befehl an {name} ist eingegangen."
  waiting:
    other: "Der Hub versucht es bei {name} noch einmal."
    not_due: "Ein Befehl an {name} wartet auf seine Zeit."
    offline: "{name} ist offline. Der Hub sendet den Befehl, sobald das Gerät zurück ist."
    away: "{name} ist gerade nicht erreichbar. Der Hub sendet den Befehl, sobald es geht."
    missed: "{name} hat es noch nicht getan. Der Hub versucht es weiter."
    busy: "Der Befehl an {name} muss auf andere warten. Der Hub versucht es weiter."
  held: "Ein Befehl an {name} wartet auf Freigabe."
  admitted: "Ein Befehl an {name} wartet, bis er an der Reihe ist."
  started: "Ein Befehl an {name} wird gesendet."
  completed: "Ein Befehl an {name} wurde übergeben und ist noch nicht bestätigt."
  verified:
    other: "{name} ist {shown}."
    already: "{name} war schon {shown}."
    late: "{name} ist nun doch {shown}."
    put_right: "{name} hatte den Aufruf verpasst. Der Hub hat nachgebessert: Es ist {shown}."
    list: "{name} zeigt die Änderung."
    settled: "{detail} sagt, dass es bei {name} geklappt hat."
  failed:
    other: "{name} hat es nicht ausgeführt und ist {shown}. {detail}"
    unknown_device: "{detail} hat {name} einen Befehl gegeben, aber diese Entität gibt es nicht, oder sie ist deaktiviert."
    run_stopped: "{name} hat den Befehl nicht erhalten: {detail} brach vor diesem Schritt ab."
    offline: "{name} ist offline und hat den Befehl nicht erhalten."
    rejected: "Der Befehl an {name} wurde zurückgewiesen: {detail}"
    fault: "{name} meldet eine Störung: {shown}."
    stalled: "{name} ist losgefahren, aber nicht angekommen: {shown}."
    witness: "{name} hat es nicht ausgeführt. Laut {detail} ist der Zustand {shown}."
    reverted: "{name} ist nicht so geblieben und ist jetzt {shown}."
    tug_of_war: "Der Hub hält {name} nicht länger, weil {detail} es immer wieder zurückgestellt hat."
    not_undone: "{detail} hat {name} geändert. Der Hub lässt es so, weil das Zurückstellen nicht sicher wäre."
    settled: "{detail} sagt, dass es bei {name} nicht geklappt hat."
    list: "{name} zeigt die Änderung nicht. {detail}"
  uncertain:
    other: "{name} hat nicht geantwortet. Ob es geklappt hat, weiß der Hub nicht. {detail}"
    echo: "{name} wiederholt nur, was befohlen wurde. Ob es geklappt hat, weiß der Hub nicht."
    no_job: "{name} führt den Auftrag nicht auf. Ob er erledigt wurde, weiß der Hub nicht. Er wird nicht noch einmal gesendet. {detail}"
    unobservable: "Der Befehl ging an {name}. Seine Wirkung ist nicht zu sehen."
    already: "{name} scheint schon so gewesen zu sein, hat es aber nicht bestätigt."
    reverted: "{name} ist nicht so geblieben: Es ist {shown}. Das Gerät kann zurückgefallen sein, oder jemand hat es verstellt."
    not_pressed: "{name} scheint schon so weit zu sein, daher wurde nichts gesendet. Bestätigt ist das nicht."
    paused: "Der Hub wurde pausiert, bevor er sah, was {name} tat."
    not_moving: "{name} war nicht in Bewegung zu sehen, daher wurde nichts gesendet: Ein Stopp hätte den Antrieb starten können."
    offline: "{name} ging offline, nachdem der Befehl gesendet war."
    away: "Der Befehl ging an {name}, danach war {detail} nicht mehr erreichbar."
    restart: "Der Hub wurde neu gestartet und weiß nicht, ob der Befehl an {name} gewirkt hat. Bitte sieh nach."
    storage: "Der Befehl ging an {name}, aber das Protokoll lässt sich nicht schreiben. Daher gibt es kein Ergebnis."
  superseded:
    other: "Ein neuerer Befehl an {name} hat diesen abgelöst."
    changed_elsewhere: "{name} hat sich ohne Zutun des Hubs geändert und ist {shown}."
    called_elsewhere: "Jemand anderes hat {name} einen Befehl gegeben, daher hält sich der Hub heraus."
    taken_over: "Jemand anderes hat {name} geändert, also lässt der Hub es in Ruhe."
  refused:
    other: "Es wurde nichts gesendet: {detail}."
    denied: "Es wurde nichts gesendet: Der Befehl an {name} wurde abgelehnt."
    forbidden: "Es wurde nichts gesendet: Für {name} fehlt die Berechtigung."
    unconfirmed: "Es wurde nichts gesendet: {name} wird ignoriert."
  expired:
    other: "Der Befehl an {name} ist abgelaufen, bevor er an der Reihe war. Es wurde nichts gesendet."
    away: "Der Befehl an {name} ist abgelaufen, während {detail} nicht erreichbar war. Es wurde nichts gesendet."
    not_decided: "Niemand hat rechtzeitig über den Befehl an {name} entschieden. Es wurde nichts gesendet."
    too_late: "Der Befehl an {name} konnte nicht rechtzeitig gesendet werden und ist entfallen. Es wurde nichts gesendet."
    code_lost: "Der Befehl an {name} braucht einen Code oder Text, den der Hub nicht speichert. Er ging bei einem Neustart verloren."
    restart: "Der Hub wurde neu gestartet, bevor der Befehl an {name} hinausging. Es wurde nichts gesendet."
  cancelled:
    other: "{detail} hat den Befehl an {name} zurückgezogen. Es wurde nichts gesendet."
    not_permitted: "Der Befehl an {name} war nicht mehr erlaubt, als er an der Reihe war. Es wurde nichts gesendet."
    goal_cancelled: "Das Ziel für {name} wurde von {detail} abgebrochen."
    restored: "Das Ziel für {name} stammte aus einer zurückgespielten Sicherung und ist entfallen."
  job:
    completed: "{name} hat es gedruckt."
    pending: "Der Auftrag wartet noch auf {name}. Er kann noch gedruckt werden. {reasons}"
    held: "{name} hält den Auftrag zurück. Er kann noch gedruckt werden. {reasons}"
    processing: "{name} hat den Auftrag nicht abgeschlossen. {reasons}"
    stopped: "{name} hat angehalten und es nicht ausgeführt. {reasons}"
    canceled: "Der Auftrag auf {name} wurde abgebrochen."
    aborted: "{name} hat den Auftrag aufgegeben. {reasons}"
    playing: "{name} spielt es ab."
    buffering: "{name} hat die URL angenommen, aber die Position rückt nicht vor. Prüfe, ob das Gerät sie erreicht und abspielen kann."
    replaced: "{name} ist zu etwas anderem übergegangen, bevor es lief."
  withheld:
    done: "Der Befehl an {name} ist erledigt."
    other: "Der Befehl an {name} ist nicht als erledigt bestätigt."
    witness: Sensor
  members:
    name: mehrere Geräte
    count: "{done} von {total} {done, plural, one {ist} other {sind}} erledigt."
    more: "Und {more, plural, one {ein weiteres} other {{more} weitere}}."
  run:
    count:
      done: "{done} von {total} erledigt"
      none: keine Befehle an Geräte
      put_right: "{count} nachgeholt"
      sent: "{count} gesendet, aber nicht bestätigt"
      superseded: "{count} abgelöst"
      waiting: "{count} {count, plural, one {wartet} other {warten}}"
    failure:
      other: "{name} hat es nicht ausgeführt"
      offline: "{name} ist offline"
      unknown_device: "{name} gibt es nicht"
      uncertain: "{name} hat nicht geantwortet"
      refused: "der Befehl an {name} wurde abgelehnt"
      expired: "der Befehl an {name} ist verfallen"
    more: "und {more} weitere"
    ending:
      running: Der Ablauf läuft noch.
      stopped: Eine Bedingung oder ein Zeitlimit hat den Ablauf beendet.
      cancelled: Der Ablauf wurde vor seinem Ende gestoppt oder neu gestartet.
      unknown: Home Assistant hat keinen Trace davon, wie der Ablauf endete.
    died:
      error: "{name} brach{where} mit einem Fehler ab."
      interrupted: "Ein Neustart von Home Assistant hat {name}{where} abgebrochen."
    at_step: "bei Schritt {step} ({label})"
    in_script: "in {name}"
    error:
      unknown_action: Die Aktion gibt es nicht.
      template: Ein Template oder ein Wert ließ sich nicht auswerten.
      invalid_data: Die Aktion bekam falsche Daten.
      timeout: Der Schritt dauerte zu lange.
      stop: Der Schritt selbst meldet einen Fehler.
    never: "Nicht mehr ausgeführt: {what}."
    perhaps: "{what} (falls die Bedingung galt)"
    before: "Davor: {counts}."
    partial: Der Hub hat nur einen Teil davon gesehen.

approval:
  asked: "{name} hat darum gebeten."
  asked_shared:
    broker: "Die Anfrage kam über {name}. Das kann jeder nutzen, der Zugang zum Broker hat."
    others: "Die Anfrage kam über {name}. Wer dahinter steht, kann der Hub nicht erkennen."
  guarded: "Der Befehl ist geschützt."
  unknown: "Was dieses Gerät tut, ist unbekannt. Daher ist es geschützt."
  external: "Dabei wird etwas versendet oder gelöscht. Das braucht jedes Mal eine Freigabe."
  unconfirmed: "Das Gerät hat sich nur selbst gemeldet. Die Freigabe bestätigt auch, dass es hierher gehört."
  another_host: "Ein anderer Rechner gibt sich jetzt als dieses Gerät aus. Bestätige nur, wenn du es ersetzt oder zurückgesetzt hast."
  untrusted: "Die Anfrage beruht auf Text, der nicht aus dem Haushalt stammt: {sources}."
  confirmation:
    what: "{device} bestätigen"
    why: "Ein Gerät, das sich selbst meldet, wird nur aufgelistet. Befehle bekommt es erst, wenn jemand bestätigt, dass es hierher gehört."
  satellite:
    what: "Routinebefehle von {name} erlauben"
    why: "Dann kann jeder in Hörweite sie geben und fragen, was Erwachsene fragen dürfen: nach allem, was für Assist freigegeben ist, nach dessen Verlauf und nach dem, was für den Haushalt gemerkt wurde. Die Rolle lässt sich unter Einstellungen > Personen ändern. Geschützte Befehle brauchen weiter eine Freigabe."
  conflict:
    what: "{device}?"
    why: "Die Quellen widersprechen sich, und erneutes Lesen hat das nicht geklärt. Deine Antwort zeigt dem Hub, welcher er trauen kann."
  memory:
    what: "{name} soll sich merken: „{device}“"
    why: "Das beruht auf Text, der nicht aus dem Haushalt stammt: {sources}. Auch gemerkt bleibt es nicht vertrauenswürdig."
  test:
    what: "Testfreigabe"
    why: "{name} prüft, ob Freigaben ankommen. Es bewegt sich nichts."

script:
  lost: Attest Hub hat nicht geantwortet. Ob der Befehl angenommen wurde, ist offen.
  sent: Attest Hub läuft nicht. Der Befehl wurde direkt gesendet und nicht geprüft.
  not_routine: Attest Hub läuft nicht, und ohne den Hub werden nur alltägliche Befehle gesendet.
  goal: Attest Hub läuft nicht, und nur der Hub kann einen Befehl später beginnen oder beenden. Es wurde nichts gesendet.
  changed: Attest Hub läuft nicht, und jemand hat das Gerät seit dem Befehl verstellt. Es wurde nichts gesendet.
  title: Attest Hub war nicht da, als eine Automation den Hub brauchte

command:
  other: "{name}: {command}"
  turn_on: "{name} einschalten"
  turn_off: "{name} ausschalten"
  toggle: "{name} umschalten"
  lock: "{name} abschließen"
  unlock: "{name} aufschließen"
  open: "{name} öffnen"
  open_cover: "{name} öffnen"
  close_cover: "{name} schließen"
  stop_cover: "{name} anhalten"
  set_cover_position: "{name} bewegen"
  open_valve: "{name} öffnen"
  close_valve: "{name} schließen"
  alarm_disarm: "{name} unscharf schalten"
  alarm_arm_away: "{name} scharf schalten"
  press: "{name} drücken"
  set_temperature: "{name} einstellen"
  set_value: "{name} einstellen"
  select_option: "{name} einstellen"
  media_play: "Auf {name} abspielen"
  media_pause: "{name} pausieren"
  media_play_pause: "{name} abspielen oder pausieren"
  media_stop: "{name} stoppen"
  play_media: "Auf {name} abspielen"
  print: "Auf {name} drucken"
  cancel_job: "Druck auf {name} abbrechen"
  start: "{name} starten"
  return_to_base: "{name} zur Station schicken"

state:
  done: erledigt
  "on": an
  "off": aus
  locked: abgeschlossen
  unlocked: aufgeschlossen
  locking: beim Abschließen
  unlocking: beim Aufschließen
  jammed: verklemmt
  open: offen
  closed: geschlossen
  opening: beim Öffnen
  closing: beim Schließen
  stopped: angehalten
  unavailable: nicht verfügbar
  unknown: unbekannt
  playing: bei der Wiedergabe
  paused: pausiert
  idle: im Leerlauf
  standby: in Bereitschaft
  cleaning: beim Reinigen
  returning: auf dem Rückweg
  docked: an der Station
  disarmed: unscharf
  arming: beim Scharfschalten
  armed_away: scharf (abwesend)
  armed_home: scharf (zu Hause)
  armed_night: scharf (Nacht)
  armed_vacation: scharf (Urlaub)
  triggered: ausgelöst
  home: zu Hause
  not_home: abwesend
  heat: auf Heizen gestellt
  cool: auf Kühlen gestellt
  heat_cool: auf Heizen und Kühlen gestellt
  auto: auf Automatik
  dry: auf Entfeuchten gestellt
  fan_only: auf Lüften gestellt
  error: gestört
  printing: beim Drucken
  buffering: beim Laden
  pending: wartend
  held: zurückgehalten
  processing: in Arbeit
  completed: fertig
attribute:
  brightness: Helligkeit
  current_position: Position
  position: Position
  current_tilt_position: Neigung
  color_temp_kelvin: Farbtemperatur
  hs_color: Farbe
  humidity: Luftfeuchte
  is_volume_muted: stumm
  percentage: Stufe
  sensor: Sensorwert
  temperature: Temperatur
  transition: Übergang
  value: Wert
  volume_level: Lautstärke
  media_content_id: URL
  media_content_type: Typ
  own_jobs: offene Aufträge
  pages: Seiten
  copies: Kopien
  format: Format
  text: Text
connection:
  the MQTT broker: der MQTT-Broker
  the network: das Netzwerk
