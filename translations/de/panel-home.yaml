panel:
  overview:
    title: Übersicht
    goals: Offene Ziele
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
  approvals:
    title: Freigaben
    waiting: Wartet auf Entscheidung
    new_devices: Neue Geräte
    all: Alle
  health:
    title: Zustand
    hush: Ruhe …
    mode:
      snoozed: Einen Tag schlummern
      muted: Stummschalten
      unpowered: Meist stromlos
    settings: Einstellungen
    settings_help: Nachbessern, Zeugen, stumme Geräte, die Pause und das Entfernen des Hubs aus Home Assistant.
  alerts:
    title: Warnungen
    help: Versuche Verpasstes erneut, oder melde es als erledigt. Eigentümer wählen hier die wichtigen Geräte.
    open_title: Offene Störungen
    open_help: Eine Störung endet, wenn das Gerät im verlangten Zustand ist oder jemand sie erledigt hat.
    none: Es gibt keine Störung.
    important: Wichtig
    retry_sure: "Erneut senden? {asked}"
    devices_title: Wichtige Geräte
    devices_help: Ihre Fehlschläge gehen sofort an die Telefone der Erwachsenen. Schlösser, Türen, Ventile und Alarmanlagen sind wichtig, solange du nichts anderes sagst.
    add: Als wichtig markieren
    suggestions_title: Vorschläge
    suggestions_help: Es könnte etwas kosten, wenn eines dieser Geräte einen Befehl verpasst.
    decline: Nicht wichtig
    reason:
      water: Es scheint Wasser zu steuern.
      freezer: Es scheint ein Gefrier- oder Kühlgerät zu sein.
      pump: Es scheint eine Pumpe zu sein.
      heater: Es scheint zu heizen.
      siren: Es scheint eine Sirene zu sein.
  review:
    title: Durchsicht
    help: Alltägliche Befehle laufen einfach. Geschützte warten auf einen Erwachsenen. Wähle das für alles, was das Haus öffnen kann.
    none: Es gibt nichts durchzusehen.
    unknown: Nur geschützt, weil der Hub nicht weiß, was sie tun
    suspects: Alltäglich, aber sie könnten eine Tür bedienen, deshalb wird kein Befehl an sie wiederholt
    beside: "Gehört zum selben Gerät wie {name}"
    named: Der Name deutet auf eine Tür hin
    rest_routine: Der Rest ist alltäglich
  setup:
    title: Einrichtung
    invite: Willkommen bei Attest Hub
    invite_help: Fünf kurze Schritte klären, wer auf welchem Telefon freigibt, was eine Freigabe braucht und welche Namen stimmen.
    start: Einrichten
    again: Die Einrichtung erneut öffnen
    roles: Rollen
    test: Eine Freigabe ausprobieren
    test_help: Sie geht überall hin, wohin eine echte Anfrage ginge, und bewegt nichts.
    send_test: Testfreigabe senden
    answered_here: "{name} hat am Bildschirm geantwortet, {time}."
    answered_phone: "{name} hat am Telefon geantwortet, {time}."
    finish: Fertig
