ui:
  just_now: gerade eben
  loading: Wird geladen
  close: Schließen
  cancel: Abbrechen
  more: "Mehr anzeigen ({more})"
  code: Code
  sends: "{attempts, plural, one {# Versuch} other {# Versuche}}"
  no_reading: Noch kein Wert
  believed: nicht bestätigt
  unconfirmed: Neu und nicht bestätigt
  no_driver: Kein Treiber
  low: "{supply} fast leer"
  no_commands: Noch keine Befehle. Jeder erscheint hier, mit dem, was wirklich daraus wurde.
  no_own_commands: Du hast noch keine Befehle gegeben.
  mended: vom Hub wiederholt
  put_right: Nachgeholt
  paused: Attest Hub ist pausiert. Er beobachtet nicht, wiederholt nichts und warnt nur bei wichtigen Geräten.
  no_approvals: Nichts wartet auf eine Entscheidung.
  away: Attest Hub antwortet nicht. Die Anzeige kann veraltet sein. Neuer Versuch läuft …
  never_reached: Attest Hub ist von diesem Browser aus nicht erreichbar. Läuft er? Neuer Versuch läuft …
  connection_away: "Nicht erreichbar ist {name}. Befehle warten darauf, bis sie ablaufen."
  storage: Das Protokoll lässt sich nicht schreiben, daher wird kein Befehl angenommen. Ist der Speicher voll?
  owner: Eigentümer
  error:
    other: "Das hat nicht geklappt: {detail}."
    unreachable: Attest Hub hat nicht geantwortet.
    unauthorized: Attest Hub akzeptiert diese Anmeldung nicht.
    forbidden: Deine Rolle erlaubt das nicht.
    not_found: Das gibt es nicht mehr. Vielleicht war jemand schneller.
    too_many_guesses: Zu viele Fehlversuche. Warte einen Moment.
    invalid: Eine Eingabe passt nicht. Prüfe sie und versuche es noch einmal.
    too_big: Eine Eingabe ist zu lang oder zu groß.
    too_small: Eine Eingabe fehlt oder ist zu klein.
    unknown_device: Der Hub kennt dieses Gerät nicht.
    too_large: Das ist zu groß.
    internal: Im Hub ist etwas schiefgegangen. Sein Log sagt mehr.
  outcome:
    requested: Eingegangen
    held: Braucht Freigabe
    waiting: Wartet
    admitted: Wartet
    started: Wird gesendet
    completed: Wird geprüft
    verified: Bestätigt
    failed: Fehlgeschlagen
    uncertain: Ungewiss
    sent: Gesendet
    already: Unverändert
    superseded: Ersetzt
    refused: Abgewiesen
    expired: Abgelaufen
    cancelled: Zurückgezogen
  grade:
    controller: Laut Home Assistant
    z2m: Laut Zigbee2MQTT
    tool: Laut Treiber
    device: Laut Gerät
    witness: Laut Sensor
    person: Laut einer Person
  tap:
    sure: "{what}?"
    guarded: Das kann das Haus öffnen oder gilt als riskant. Niemand sonst wird gefragt.
    unknown: Der Hub weiß nicht, was das auslöst. Niemand sonst wird gefragt.
    external: Das wirkt über das Haus hinaus und lässt sich nicht zurücknehmen.
    asks: Ein Erwachsener muss erst zustimmen.
    ask: Fragen
    waiting: { offline: Wartet auf das Gerät }
    failed: { offline: "Fehler: war offline", fault: "Fehler: Störung", stalled: "Fehler: blieb stecken" }
    uncertain: { echo: "Gesendet, unbestätigt", unobservable: "Gesendet, unbestätigt" }
    refused: { denied: Wurde abgelehnt }
    expired: { not_decided: Nicht rechtzeitig erlaubt, away: "Abgelaufen: getrennt" }
  risk:
    routine: Alltäglich
    guarded: Geschützt
    external: Extern
    exposed: Offen für Assist
    unknown: Wirkung unbekannt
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
    print: Drucken…
    cancel_job: Abbrechen
    turn_on: Ausführen
  approval:
    approve: Freigeben
    deny: Ablehnen
    confirm: Bestätigen
    ignore: Ignorieren
    "yes": Ja
    "no": Nein
    left: "noch {left}"
    waiting: Wartet auf die Entscheidung eines Erwachsenen.
    over: Das wartet nicht mehr.
    always: "Für {name} immer erlauben"
    always_shared:
      broker: Jeder, der an den Broker senden darf, kann diese Erlaubnis nutzen.
      others: Auch andere handeln unter diesem Namen und können diese Erlaubnis nutzen.
    news: "Freigabe nötig: {what}"
  goal:
    scheduled: "Beginnt in {left}"
    trying: "Noch {left} Zeit"
    running: "Endet in {left}"
    held: "Hält noch {left}"
    due: "Fällig in {left}"
    ending: Fällig, noch offen
    on_time: Längste Einschaltdauer
    then: "Danach: {what}"
    cancel: Abbrechen
    leaves: "Brichst du ab, bleibt das Gerät, wie es ist: Was an ist, bleibt an."
  why:
    title: Warum?
    none: Der Hub weiß von keinem Befehl an dieses Gerät.
    by_others: Der letzte Befehl kam von jemand anderem. Solche sehen nur Erwachsene.
    truncated: Ältere Ursachen sind ausgelassen.
    withdraw: Zurückziehen
    settle: Der Hub konnte nicht sehen, was passiert ist. Du vielleicht?
    did: Hat geklappt
    did_not: Hat nicht geklappt

card:
  name: { card: Attest Hub, tile: Attest-Hub-Kachel, badge: Attest Hub }
  description:
    card: Freigaben, und was aus jedem Befehl wirklich wurde.
    tile: Ein Gerät, und was aus einem Tippen wirklich wurde.
    badge: Ob alles in Ordnung ist oder etwas auf dich wartet.
  badge:
    loading: Attest Hub
    away: Hub antwortet nicht
    approvals: "{count} freizugeben"
    troubles: "{count} zu prüfen"
    stopped: Hub nimmt keine Befehle an
    disconnected: Verbindung getrennt
    paused: Hub pausiert
    well: Alles in Ordnung
    running: Hub läuft
    nothing: Nichts wartet auf dich.
  approvals: Freigaben
  devices: Geräte
  goals: Geplant
  troubles: Noch zu prüfen
  recent: Letzte Befehle
  no_device: "Der Hub kennt {name} nicht. Bearbeite die Karte und wähle ein anderes Gerät."
  hidden_device: "Du darfst {name} nicht sehen. Frag einen Eigentümer von Attest Hub danach."
  guest: "Als Gast kannst du nur zusehen, und nicht bei allem. Für mehr bitte einen Eigentümer, in Attest Hub unter Einstellungen und dann Personen die Rolle von {name} zu ändern."
  choose_device: Bearbeite die Karte und wähle ein Gerät.
  label:
    title: Titel
    name: Name
    entity: Entität
    device: Oder ein eigenes Gerät des Hubs
    entities: Entitäten
    devices: Eigene Geräte des Hubs
    recent: Letzte Befehle
    goals: Geplantes anzeigen
    approvals: Freigaben anzeigen
  invalid:
    title: title muss Text sein.
    name: name muss Text sein.
    entity: entity muss eine Entitäts-ID sein.
    device: device muss eine Geräte-ID sein.
    entities: "entities muss eine Liste von höchstens {devices} Entitäts-IDs sein."
    devices: "devices muss eine Liste von höchstens {devices} Geräte-IDs sein."
    approvals: approvals muss true oder false sein.
    goals: goals muss true oder false sein.
    recent: "recent muss eine ganze Zahl von 0 bis {recent} sein."
