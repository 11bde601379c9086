receipt:
  requested: "Ein Befehl an {name} ist eingegangen."
  held: "Ein Befehl an {name} wartet auf Freigabe."
  admitted: "Ein Befehl an {name} wartet, bis er an der Reihe ist."
  started: "Ein Befehl an {name} wird gesendet."
  completed: "Ein Befehl an {name} wurde übergeben und ist noch nicht bestätigt."
  verified:
    other: "{name} ist {shown}."
    already: "{name} war schon {shown}."
    late: "{name} ist nun doch {shown}."
    list: "{name} zeigt die Änderung."
    settled: "{detail} sagt, dass es bei {name} geklappt hat."
  failed:
    other: "{name} hat es nicht ausgeführt und ist {shown}. {detail}"
    offline: "{name} ist offline und hat den Befehl nicht erhalten."
    rejected: "Der Befehl an {name} wurde zurückgewiesen: {detail}"
    fault: "{name} meldet eine Störung: {shown}."
    stalled: "{name} ist losgefahren, aber nicht angekommen: {shown}."
    witness: "{name} hat es nicht ausgeführt. Laut {detail} ist der Zustand {shown}."
    reverted: "{name} ist nicht so geblieben und ist jetzt {shown}."
    settled: "{detail} sagt, dass es bei {name} nicht geklappt hat."
    list: "{name} zeigt die Änderung nicht. {detail}"
  uncertain:
    other: "{name} hat nicht geantwortet. Ob es geklappt hat, weiß der Hub nicht. {detail}"
    echo: "{name} wiederholt nur, was befohlen wurde. Ob es geklappt hat, weiß der Hub nicht."
    unobservable: "Der Befehl ging an {name}. Seine Wirkung ist nicht zu sehen."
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
  refused:
    other: "Es wurde nichts gesendet: {detail}."
    denied: "Es wurde nichts gesendet: Der Befehl an {name} wurde abgelehnt."
    forbidden: "Es wurde nichts gesendet: Für {name} fehlt die Berechtigung."
    over_budget: "Es wurde nichts gesendet: Es kamen zu viele Befehle in kurzer Zeit."
    unconfirmed: "Es wurde nichts gesendet: {name} ist noch nicht bestätigt."
    storage: "Es wurde nichts gesendet: Das Protokoll lässt sich nicht schreiben."
  expired:
    other: "Der Befehl an {name} ist abgelaufen, bevor er an der Reihe war. Es wurde nichts gesendet."
    away: "Der Befehl an {name} ist abgelaufen, während {detail} nicht erreichbar war. Es wurde nichts gesendet."
    not_decided: "Niemand hat rechtzeitig über den Befehl an {name} entschieden. Es wurde nichts gesendet."
    restart: "Der Hub wurde neu gestartet, bevor der Befehl an {name} hinausging. Es wurde nichts gesendet."
  cancelled:
    other: "{detail} hat den Befehl an {name} zurückgezogen. Es wurde nichts gesendet."
    not_permitted: "Der Befehl an {name} war nicht mehr erlaubt, als er an der Reihe war. Es wurde nichts gesendet."
  members:
    name: mehrere Geräte
    count: "{done} von {total} sind erledigt."
    more: "Und {more} weitere."

approval:
  asked: "{name} hat darum gebeten."
  asked_shared: "Die Anfrage kam über {name}. Das kann jeder nutzen, der Zugang zum Broker hat."
  guarded: "Der Befehl ist geschützt."
  unknown: "Was dieses Gerät tut, ist unbekannt. Daher ist es geschützt."
  external: "Dabei wird etwas versendet oder gelöscht. Das braucht jedes Mal eine Freigabe."
  untrusted: "Die Anfrage beruht auf Text, der nicht aus dem Haushalt stammt: {sources}."
  confirmation:
    what: "{device} bestätigen"
    why: "Ein Gerät, das sich selbst meldet, wird nur aufgelistet. Befehle bekommt es erst, wenn jemand bestätigt, dass es hierher gehört."
  test:
    what: "Testfreigabe"
    why: "{name} prüft, ob Freigaben ankommen. Es bewegt sich nichts."

incident:
  opened:
    one: { title: "{names} führt Befehle nicht aus", message: "{message}" }
    many:
      {
        title: "{count} Geräte hinter einem Gateway fallen aus",
        message: "{names}. Prüfe, was sie verbindet.",
      }
  recovered:
    one: { title: "{names} funktioniert wieder", message: "Attest Hub hat {names} antworten sehen." }
    many:
      {
        title: "Das Gateway funktioniert wieder",
        message: "Attest Hub hat alle ausgefallenen Geräte antworten sehen.",
      }

entity:
  pending_approvals: Offene Freigaben
  problem: Problem
  ledger_head: Protokollkopf
  outcome: Fehlschlag oder Korrektur

health:
  well: Nichts fällt aus, nichts wiederholt nur, kein Sensor ist verstummt, und kein geschütztes Gerät ist per Sprache erreichbar.
  voice:
    title: Nicht vor Sprachbefehlen geschützt
    remedy: Mache diese in Home Assistant unter Einstellungen > Sprachassistenten für Assist nicht mehr verfügbar.
    local: "Jeder in Hörweite kann es bedienen: Es ist für Assist verfügbar, und Befehle werden von {assistants} lokal verarbeitet."
    exposed: Es ist für Assist verfügbar, also kann ein Assistent es ohne den Hub bedienen.
  incidents:
    title: Fällt gerade aus
    remedy: Prüfe Strom und Verbindung. Jeder Eintrag verschwindet, sobald das Gerät wieder funktioniert.
    offline: "War offline, als es gebraucht wurde, seit {since}."
    failing: "Führt Befehle nicht aus, seit {since}."
  unreliable:
    title: Am unzuverlässigsten
    remedy: Stelle einen Router oder Repeater näher, oder schalte das Nachbessern ein. Was an der Wand aus ist, markiere als meist stromlos.
    missed: "{failed} der letzten {of} Befehle sind fehlgeschlagen."
    offline: "{failed} der letzten {of} Befehle sind fehlgeschlagen. Zuletzt war es offline."
  echoing:
    title: Diese wiederholen nur
    remedy: Sie wiederholen einen Befehl, egal was geschah. Gib ihnen eine Rückmeldung, oder mache einen Sensor zu ihrem Zeugen.
  silent:
    title: Stumme Sensoren
    remedy: Prüfe Batterie und Reichweite. Schalte stumm, was still sein soll.
    certain: "Er hat sich früher wiederholt und seit {since} nichts gemeldet."
    unsure: "Unverändert seit {since}. Ob er schweigt oder nur nichts Neues hat, lässt sich nicht sagen."

phone:
  title: Freigabe nötig
  channel: Freigaben
  approve: Freigeben
  deny: Ablehnen

trace:
  boot: "Der Hub wurde gestartet."
  policy: "{who} hat die Regel festgelegt, die es erlaubt."
  request: "{who} wollte: {what}."
  watched: "{who} rief auf: {what}. Der Hub hat nur zugesehen."
  watched_through: "{who} rief über {through} auf: {what}. Der Hub hat nur zugesehen."
  mends: "Der Hub wiederholte den Aufruf von {who}: {what}."
  held: "Der Befehl wartete auf Freigabe. {why}"
  approve: "{who} hat ihn freigegeben."
  deny: "{who} hat ihn abgelehnt."
  approve_by_phone: "{who} hat ihn am Telefon freigegeben."
  deny_by_phone: "{who} hat ihn am Telefon abgelehnt."
  testimony: "{who} hat gesagt, was daraus wurde."
  own_request: "{who} war angemeldet, daher galt die Anfrage als Freigabe."
  shared: "Ein gleicher Befehl lief schon. Diese Anfrage teilt sein Ergebnis."
  attempt: "Versuch {attempt} begann."
  after_miss: "Der Zustand war noch {shown}, daher begann Versuch {attempt}."
  after_silence: "Es kam keine Antwort, daher begann Versuch {attempt}."
  checkpoint: "Das Senden erreichte einen Zwischenstand."
  handover: "Das Senden wurde nicht abgeschlossen: {detail}"
  reading: "Das Gerät meldete: {shown}."
  resumed: "Nach dem Neustart wurde das Gerät erneut gelesen."
  hidden: "(Nicht angezeigt.)"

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
  start: "{name} starten"
  return_to_base: "{name} zur Station schicken"

state:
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
connection:
  the MQTT broker: der MQTT-Broker

ui:
  just_now: gerade eben
  loading: Wird geladen
  close: Schließen
  code: Code
  sends: "{attempts} Versuche"
  no_reading: Noch kein Wert
  believed: nicht bestätigt
  unconfirmed: Neu und nicht bestätigt
  no_commands: Noch keine Befehle. Jeder erscheint hier, mit dem, was wirklich daraus wurde.
  no_own_commands: Du hast noch keine Befehle gegeben.
  mended: vom Hub wiederholt
  paused: Attest Hub ist pausiert. Er beobachtet nicht, bessert nicht nach und warnt nicht.
  no_approvals: Nichts wartet auf eine Entscheidung.
  away: Attest Hub antwortet nicht. Die Anzeige kann veraltet sein. Neuer Versuch läuft …
  never_reached: Attest Hub ist von diesem Browser aus nicht erreichbar. Läuft er? Neuer Versuch läuft …
  connection_away: "Nicht erreichbar ist {name}. Befehle warten darauf, bis sie ablaufen."
  storage: Das Protokoll lässt sich nicht schreiben, daher wird kein Befehl angenommen. Ist der Speicher voll?
  error:
    other: "Das hat nicht geklappt: {detail}."
    unreachable: Attest Hub hat nicht geantwortet.
    unauthorized: Attest Hub akzeptiert diese Anmeldung nicht.
    forbidden: Deine Rolle erlaubt das nicht.
    not_found: Das gibt es nicht mehr. Vielleicht war jemand schneller.
    too_many_guesses: Zu viele Fehlversuche. Warte einen Moment.
    away: Home Assistant ist nicht erreichbar, daher weiß Attest Hub nicht, wer du bist.
  outcome:
    requested: Eingegangen
    held: Braucht Freigabe
    admitted: Wartet
    started: Wird gesendet
    completed: Wird geprüft
    verified: Bestätigt
    failed: Fehlgeschlagen
    uncertain: Ungewiss
    sent: Gesendet
    superseded: Abgelöst
    refused: Abgewiesen
    expired: Abgelaufen
    cancelled: Zurückgezogen
  grade:
    controller: Zentrale
    device: Gerät
    witness: Zeuge
    person: Person
  grade_help:
    controller: Home Assistant oder eine Bridge meldet den Zustand.
    device: Das Gerät selbst meldet den Zustand.
    witness: Ein unabhängiger Sensor hat es gesehen.
    person: Jemand aus dem Haushalt sagt es.
  risk:
    routine: Alltäglich
    guarded: Geschützt
    external: Extern
    exposed: Offen für Assist
    unknown: Unbekannt
  control:
    lock: Abschließen
    unlock: Aufschließen
    open_valve: Öffnen
    close_valve: Schließen
    alarm_arm_away: Scharf
    alarm_disarm: Unscharf
    start: Starten
    return_to_base: Zur Station
    press: Drücken
    turn_on: Ausführen
  approval:
    approve: Freigeben
    deny: Ablehnen
    confirm: Bestätigen
    ignore: Ignorieren
    left: "noch {left}"
    waiting: Wartet auf die Entscheidung eines Erwachsenen.
    always: "Für {name} immer erlauben"
    always_shared: Jeder, der an den Broker senden darf, kann diese Erlaubnis nutzen.
    news: "Freigabe nötig: {what}"
  why:
    title: Warum?
    none: Der Hub weiß von keinem Befehl an dieses Gerät.
    by_others: Der letzte Befehl kam von jemand anderem. Solche sehen nur Erwachsene.
    elsewhere: "Anderswo geändert, {time}: Es stand kein Aufruf dahinter. Das war ein Wandschalter, eine Fernbedienung oder das Gerät selbst."
    unwatched: Es hat sich geändert, während der Hub nicht zusah.
    truncated: Ältere Ursachen sind ausgelassen.
    withdraw: Zurückziehen
    settle: Der Hub konnte nicht sehen, was passiert ist. Du vielleicht?
    did: Hat geklappt
    did_not: Hat nicht geklappt

card:
  description: Freigaben, und was aus jedem Befehl wirklich wurde.
  approvals: Freigaben
  devices: Geräte
  recent: Letzte Befehle
  no_device: "{id} ist dem Hub unbekannt oder für dich nicht sichtbar."
  label:
    title: Titel
    entities: Entitäten
    devices: "Hub-Gerät (etwa mqtt:lamp)"
    recent: Letzte Befehle
    approvals: Freigaben anzeigen
  invalid:
    title: title muss Text sein.
    entities: "entities muss eine Liste von höchstens {devices} Entitäts-IDs sein."
    devices: "devices muss eine Liste von höchstens {devices} Geräte-IDs sein."
    approvals: approvals muss true oder false sein.
    recent: "recent muss eine ganze Zahl von 0 bis {recent} sein."

panel:
  save: Speichern
  remove: Entfernen
  previous: Zurück
  next: Weiter
  device: Gerät
  pick_one: Wähle eines aus der Liste.
  no_match: Keine Treffer.
  connection:
    the MQTT broker: MQTT-Broker
  role:
    owner: Eigentümer
    adult: Erwachsener
    child: Kind
    guest: Gast
    automation: Automation
    agent: Agent
  role_help:
    owner: Darf alles und legt die Regeln fest
    adult: Gibt Befehle und Freigaben
    child: Gibt alltägliche Befehle und darf um andere bitten
    guest: Sieht nur zu, aber keine Schlösser oder Türen
  sign_in:
    title: Anmelden
    home_assistant: Mit Home Assistant anmelden
    token: Token
    token_help: Beim ersten Start hat der Hub ein Token für den Eigentümer ausgegeben. Eigentümer können weitere erstellen.
    submit: Anmelden
    out: "{name} abmelden"
  overview:
    title: Übersicht
    wrong: Bitte ansehen
    nothing_wrong: In den letzten 24 Stunden ist nichts schiefgegangen.
    recent: Letzte Befehle
    connections: Verbindungen
    connected: Verbunden
    away: "Nicht erreichbar: {detail}"
    ledger: Protokoll
    recording: Zeichnet auf
    watching: Zeichnet auf und beobachtet jeden Aufruf in Home Assistant
    nothing_own_wrong: Keiner deiner Befehle ist in den letzten 24 Stunden schiefgegangen.
  devices:
    title: Geräte
    search: Nach Name, Bereich oder Label suchen
    show: Anzeigen
    filter:
      commanded: Steuerbare
      guarded: Geschützte
      blind: Nicht prüfbare
      offline: Offline
      all: Alle, mit Sensoren
    confirms: Bestätigt durch
    risk: Risiko
    success: Erfolg
    time: Antwortzeit
    blind: Nicht prüfbar
    blind_help: Es wiederholt nur, was befohlen wurde, oder seine Wirkung ist nicht zu sehen.
    success_of: "{done} der letzten {total} Befehle wurden bestätigt"
    answers_in: "Antwortet meist in {time}"
    range: "{from} bis {to} von {total}"
    none: Es gibt keine Geräte, die du sehen darfst. Ein Eigentümer kann Home Assistant verbinden oder dir eine andere Rolle geben.
  approvals:
    title: Freigaben
    waiting: Wartet auf Entscheidung
    new_devices: Neue Geräte
    all: Alle
  history:
    title: Verlauf
    outcome: Ergebnis
    any_outcome: Jedes Ergebnis
    requester: Angefragt von
    anyone: Von allen
    until: Bis
    gap: "Nicht beobachtet von {from} bis {to}."
    gap_open: "Nicht beobachtet seit {from}."
    gap_why:
      stopped: Der Hub lief nicht.
      away: Home Assistant war nicht erreichbar.
      paused: Der Hub war pausiert.
    newer: Neuere
    older: Ältere
  health:
    title: Zustand
    hush: Ruhe …
    mode:
      snoozed: Einen Tag schlummern
      muted: Stummschalten
      unpowered: Meist stromlos
    settings: Einstellungen
    settings_help: Nachbessern, Zeugen, stumme Geräte, die Pause und das Entfernen des Hubs aus Home Assistant.
  watching:
    title: Beobachten
    pause_title: Pause
    pause_help: In der Pause beobachtet der Hub nicht, bessert nicht nach und warnt nicht. Befehle an ihn funktionieren weiter und bleiben geschützt.
    paused: Den Hub pausieren
    mending_title: Nachbessern
    mending_help: Schlägt ein alltäglicher Aufruf aus Home Assistant fehl, wiederholt der Hub ihn einige Sekunden lang, außer jemand war am Gerät.
    areas: Bereiche
    labels: Labels
    devices: Geräte
    add: Auch nachbessern
    witnesses_title: Zeugen
    witnesses_help: Ein Zeuge ist ein eigener Sensor, etwa die Leistung einer Steckdose oder ein Türkontakt. Sein Wort zählt mehr als das des Geräts.
    sensor: Sensor
    state: Es ist
    test: bei Sensorwert
    above: über
    below: unter
    value: Wert
    lag: Sekunden Verzögerung
    tie: Zum Zeugen machen
    suggested: Diese ändern sich zusammen. Ob das eine wirklich das andere zeigt, weißt nur du.
    together: "Sie änderten sich {together} von {of} Mal zusammen."
    rule:
      is: "Es ist {state}, wenn {sensor} {value} ist."
      above: "Es ist {state}, wenn {sensor} über {value} liegt."
      below: "Es ist {state}, wenn {sensor} unter {value} liegt."
    hushes_title: Stumme Geräte
    hushes_help: Ihre Befehle bekommen weiter Belege, lösen aber keine Meldung aus. Stummschalten kannst du auf der Seite Zustand.
    no_hushes: Kein Gerät ist stummgeschaltet.
    until: "Schlummert bis {time}"
    removal_title: Aus Home Assistant entfernen
    removal_help: Entfernt die Karte, das Skript, die Blueprints sowie die Entitäten und Meldungen des Hubs. Tu das vor dem Deinstallieren.
    remove: Alles entfernen
    remove_sure: Dashboards mit der Karte und Automationen mit dem Skript funktionieren danach nicht mehr. Fortfahren?
    removed: Alles ist entfernt und bleibt es, bis du es wieder installierst.
    left: "Entfernt, bis auf: {left}"
    install: Wieder installieren
  people:
    title: Personen
    help: Die Personen kommen aus Home Assistant. Administratoren beginnen als Eigentümer, alle anderen als Gäste.
    none: Noch niemand. Verbinde Home Assistant oder erstelle ein Token mit der Rolle einer Person.
    role: Rolle
    role_of: "Rolle von {name}"
    phones: Telefone
    phones_help: Eigentümer und Erwachsene erhalten jede Anfrage als Mitteilung in der Home-Assistant-App und können dort entscheiden.
    no_phone: Ist auf keinem Telefon in der Home-Assistant-App angemeldet.
    no_phones: Dafür braucht es Home Assistant und seine App auf einem Telefon.
    tokens: Tokens
    tokens_help: Mit einem Token nutzt ein Programm oder eine Person ohne Home Assistant den Hub unter eigenem Namen.
    token_name: Name
    token_devices: Nur diese Geräte-IDs (optional)
    create: Token erstellen
    made: Kopiere es jetzt. Es wird nur dieses eine Mal angezeigt.
    revoke: Widerrufen
    revoke_sure: "Das Token von {name} widerrufen? Was es nutzt, funktioniert danach nicht mehr."
  policy:
    title: Regeln
    grants: Immer erlaubt
    grants_help: Diese geschützten Befehle laufen ohne Nachfrage. Wähle bei einer Anfrage „immer erlauben“, um einen hinzuzufügen.
    no_grants: Bei jedem geschützten Befehl wird nachgefragt.
    risks: Risikoklassen
    risks_help: Sag, was ein Gerät wirklich ist, etwa der Schalter, der ein Tor öffnet.
    no_risks: Jedes Gerät hat das Risiko seiner Art.
    command: Befehl
    every_command: Jeder Befehl
    around: Wege am Hub vorbei
    around_help: Der Hub schützt nur, was durch ihn gesendet wird. Diese geschützten Geräte sind auch ohne ihn erreichbar.
    no_ways: Es gibt kein geschütztes Gerät.
    way:
      home_assistant: Jeder Benutzer und jede Automation in Home Assistant kann es steuern.
      assist: Es ist für Assist verfügbar, also auch per Sprache.
      broker: Jeder, der an sein MQTT-Topic senden darf, kann es steuern.
    changes: Änderungen
    changes_help: Jede steht im Protokoll, zusammen mit dem, der sie gemacht hat.
    no_changes: Bisher wurde nichts geändert.
  change:
    requesters: { put: "{about} ist eingetragen als: {role}", drop: "{about} wurde entfernt" }
    tokens: { put: "{about} hat ein Token erhalten", drop: "Ein Token von {about} wurde widerrufen" }
    grants: { put: "{requester} darf immer: {about}", drop: "{requester} muss wieder fragen: {about}" }
    risks: { put: "{about} ist eingestuft als: {risk}", drop: "{about} hat wieder das Risiko seiner Art" }
    confirmations: { put: "{about} wurde bestätigt oder ignoriert", drop: "{about} gilt wieder als neu" }
    witnesses: { put: "{about} hat einen Zeugen bekommen", drop: "{about} hat seinen Zeugen verloren" }
    hushes: { put: "{about} wurde stummgeschaltet", drop: "{about} ist nicht mehr stumm" }
    settings:
      {
        paused: Die Pause wurde umgeschaltet,
        mending: Das Nachbessern wurde geändert,
        installed: Die Teile in Home Assistant wurden entfernt oder installiert,
        setup: Die Einrichtung wurde abgeschlossen,
        test: Eine Testfreigabe wurde beantwortet,
      }
  review:
    title: Durchsicht
    help: Alltägliche Befehle laufen einfach. Geschützte warten auf einen Erwachsenen. Wähle das für alles, was das Haus öffnen kann.
    none: Es gibt nichts durchzusehen.
    unknown: Nur geschützt, weil der Hub nicht weiß, was sie tun
    suspects: Alltäglich, aber sie könnten eine Tür bedienen
    beside: "Gehört zum selben Gerät wie {name}"
    named: Der Name deutet auf eine Tür hin
    rest_routine: Der Rest ist alltäglich
  setup:
    title: Einrichtung
    invite: Willkommen bei Attest Hub
    invite_help: Vier kurze Schritte legen fest, wer freigeben darf, auf welchem Telefon, und was eine Freigabe braucht.
    start: Einrichten
    again: Die Einrichtung erneut öffnen
    roles: Rollen
    test: Eine Freigabe ausprobieren
    test_help: Sie geht überall hin, wohin eine echte Anfrage ginge, und bewegt nichts.
    send_test: Testfreigabe senden
    answered_here: "{name} hat am Bildschirm geantwortet, {time}."
    answered_phone: "{name} hat am Telefon geantwortet, {time}."
    finish: Fertig

configuration:
  language:
    name: Sprache
    description: Für Ergebnisse und Mitteilungen. Ohne Angabe gilt die von Home Assistant.
  log_level:
    name: Protokollstufe
    description: Wie ausführlich das Protokoll ist. Mit debug nennt es jeden Befehl.
  mqtt:
    name: MQTT-Broker
    description: Leer lassen, um das Mosquitto-Add-on zu verwenden. Der Hub arbeitet auch ohne Broker.
    fields:
      url:
        name: URL
        description: "Ein anderer Broker, etwa mqtt://host:1883."
      username:
        name: Benutzername
      password:
        name: Passwort
      base_topic:
        name: Basis-Topic
        description: Die Wurzel der Topics des Hubs. Ohne Angabe gilt attest.
  limits:
    name: Grenzen
    description: Sie verhindern, dass eine einzelne Automation das Haus überflutet.
    fields:
      commands_per_minute:
        name: Befehle pro Minute
        description: Je Absender. Ohne Angabe sind es 1200.
  mqtt_gateways:
    name: MQTT-Gateways
    description: Funkmodule oder Bridges, die sich mehrere MQTT-Geräte teilen, und wie schnell sie genutzt werden dürfen.
  mqtt_devices:
    name: MQTT-Geräte
    description: Geräte, die der Hub direkt steuert. Die Entitäten von Home Assistant brauchen hier keinen Eintrag.

network:
  8099/tcp: Die HTTP-API, für Programme auf anderen Rechnern. Das Panel und die Karte brauchen sie nicht.
