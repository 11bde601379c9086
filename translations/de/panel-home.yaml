panel:
  home:
    state:
      well: Alles in Ordnung
      needs: "{count, plural, one {Eine Sache wartet auf dich} other {# Dinge warten auf dich}}"
      unwell: Der Hub hat ein Problem
      paused: Der Hub ist pausiert
      own: Mit deinen Befehlen ist alles in Ordnung
      empty: Noch keine Geräte
    watching: "Der Hub beobachtet {count, plural, one {ein Gerät} other {# Geräte}}."
    knows: "Der Hub kennt {count, plural, one {ein Gerät} other {# Geräte}}."
    connect: Geräte erscheinen, sobald der Hub mit Home Assistant, Zigbee2MQTT oder MQTT verbunden ist.
    connections: Verbindungen prüfen
    approvals: Wartet auf Freigabe
    failures: Zu prüfen
    important: Wichtig
    dealt_with: Erledigt
    retry_sure: Erneut senden?
    look: Ansehen
    restored: Eine Sicherung wurde zurückgespielt
    restored_help: Was immer erlaubt war, braucht wieder eine Freigabe, bis du es geprüft hast.
    drivers: "{count, plural, one {Ein Treiber wartet} other {# Treiber warten}} auf dich"
    drivers_help: Ein neuer Treiber tut nichts, bis du es erlaubst.
    found: "{count, plural, one {Ein neues Gerät wurde} other {# neue Geräte wurden}} gefunden"
    found_help: Bestätige, was dir gehört, und ignoriere den Rest.
    advice: Das ginge besser
    scheduled: Geplant
    runs: Letzte Automationen
    week: Die letzten 7 Tage
    week_no_commands: Es gab keine Befehle.
    week_no_misses: "{commands, plural, one {Es gab einen Befehl, und er wurde nicht verpasst} other {Es gab # Befehle, und keiner wurde verpasst}}."
    week_misses: "Von {commands, plural, one {# Befehl} other {# Befehlen}} {misses, plural, one {wurde #} other {wurden #}} verpasst. Der Hub hat {count, plural, =0 {keinen} other {#}} nachgeholt."
    day: "{misses} verpasst, {count} nachgeholt"
    left: Offen geblieben
  report:
    title: Zustandsbericht
    do:
      device: Gerät öffnen
      edit: Automation bearbeiten
      runs: Durchläufe zeigen
      expose: Home Assistant öffnen
      auto_retry: Wiederholung einschalten
      unpowered: Es ist oft stromlos
      mute: Stummschalten
      witness: Sensor hinzufügen
      applied: Gespeichert. Gerät öffnen
  setup:
    title: Einrichtung
    invite: Willkommen bei Attest Hub
    invite_help: Drei kurze Schritte zeigen, was der Hub für dieses Haus tun kann.
    start: Einrichten
    step:
      people: Personen
      approval: Freigabe
      house: Dein Haus
    back: Zurück
    next: Weiter
    finish: Fertig
    roles: Wer wohnt hier?
    roles_help: Eigentümer und Erwachsene geben riskante Befehle frei, etwa das Aufschließen einer Tür.
    phones: Welche Telefone werden gefragt?
    phones_help: Sie erhalten Anfragen zur Freigabe und erfahren, wenn ein wichtiges Gerät versagt.
    test: Eine Freigabe ausprobieren
    test_help: Sie geht überall hin, wohin eine echte Anfrage ginge, und bewegt nichts.
    send_test: Test senden
    answered_here: "{name} hat am Bildschirm geantwortet, {time}."
    answered_phone: "{name} hat am Telefon geantwortet, {time}."
    review: Was braucht eine Freigabe?
    review_help: Aufschließen, Entschärfen und das Bewegen von Tür oder Tor warten immer auf einen Erwachsenen, ebenso alles, was der Hub nicht kennt.
    no_review: Der Hub weiß, was alle deine Geräte tun. Es gibt nichts zu entscheiden.
    names: Sind das deine Namen?
    names_help: Das Sprachmodell erfährt nur Namen, die ein Mensch bestätigt hat.
    confirmable: "{count, plural, other {#}} von {total, plural, one {# Gerät} other {# Geräten}} {count, plural, one {lässt} other {lassen}} sich bestätigen"
    blind: "{count, plural, one {Dieses meldet nie, was es getan hat} other {Diese # melden nie, was sie getan haben}}. Ohne einen Sensor kann der Hub nicht „erledigt“ sagen."
    important: Diese scheinen wichtig
    important_help: Verpasst ein angehaktes Gerät einen Befehl, erfahren es die Telefone der Erwachsenen sofort.
    none_important: Der Hub hat kein Schloss, kein Ventil, keine Heizung und keine Pumpe gefunden.
