panel:
  activity:
    all: Alle Befehle
    today: Heute
    filters: Filter
    clear: Filter zurücksetzen
    outcome: Ergebnis
    any_outcome: Jedes
    requester: Angefragt von
    anyone: Allen
    from: Von
    to: Bis
    older: Ältere zeigen
    running: Läuft noch
    commands: "{count, plural, one {# Befehl} other {# Befehle}}"
    commands_troubled: "{troubled} von {count} Befehlen misslungen"
    its_runs: Alle Durchläufe
    imported: Importiert
    imported_note: Diese Befehle wurden importiert. Dieser Hub hat keinen davon gesehen.
    only_imported: Alles, was dieser Hub bisher hat, wurde importiert.
    gaps: "{count, plural, one {# Lücke} other {# Lücken}} in der Beobachtung"
    gap: "Von {from} bis {to}"
    gap_open: "Seit {from}"
    gap_why:
      stopped: Der Hub lief nicht.
      away: Home Assistant war nicht erreichbar.
      paused: Der Hub war pausiert.
      storage: Der Datenträger ließ sich nicht beschreiben, daher fehlen einige Aufrufe.
      too_large: Ein Aufruf ging an eine Gruppe mit mehr als 1.000 Geräten.
  automations:
    title: Automationen
    search: Automationen suchen
    none: Noch ist keine Automation gelaufen. Jede erscheint hier nach ihrem ersten Durchlauf.
    no_runs: Kein neuerer Durchlauf
    troubled: "{count, plural, one {# Durchlauf} other {# Durchläufe}} misslungen"
    well: "{count, plural, one {# Durchlauf} other {# Durchläufe}} gelungen"
    running: "{count, plural, one {# läuft} other {# laufen}} noch"
    commands: Alle ihre Befehle
    kept: Nur neuere Durchläufe zählen. Gelungene vergisst der Hub bei einem Neustart.
  data:
    title: Deine Daten
    spreadsheet: Tabelle
    spreadsheet_help: Jeder Befehl. Eine Auswahl triffst du mit den Filtern unter Aktivität.
    export: Export
    export_help: Verlauf und Gedächtnis, ohne Personen, Token und Einstellungen.
    import: Import
    import_help: Fügt den Export eines anderen Hubs hinzu. Das bewegt kein Gerät.
    bad_file: "Nichts wurde importiert, denn das ist kein vollständiger Export ({detail})."
    show_imported: Importierte Befehle zeigen
    redact_title: Wortlaut löschen
    redact_help: Entfernt einen Namen oder anderen Text aus dem Verlauf und dem Gedächtnis des Hubs. In Sicherungen und Exporten bleibt er.
    text: Zu löschender Text
    redact: Löschen
    redact_receipt: Wortlaut löschen…
    sure_title: Endgültig löschen?
    sure: "Gelöscht wird der Wortlaut von: {what}. Im Verlauf bleibt nur, wann etwas geschah."
    sure_more: "Gelöscht wird der Wortlaut von: {what}, und weiteren. Im Verlauf bleibt nur, wann etwas geschah."
    sure_nothing: Nichts, was du lesen darfst, enthält diesen Text. Er kann noch in dem stehen, was andere dem Hub gesagt haben.
    count:
      receipts: "{count, plural, one {# Befehl} other {# Befehle}}"
      entries: "{count, plural, one {# Protokolleintrag} other {# Protokolleinträge}}"
      memories: "{count, plural, one {# Erinnerung} other {# Erinnerungen}}"
    done: "Gelöscht: {what}."
    not_found: Nichts enthielt diesen Text.
    under_way: Etwas davon läuft noch. Warte das Ende ab oder brich es ab.
    in_household: Die Einstellungen enthalten diesen Text noch, vielleicht als Namen. Entferne ihn dort und lösche erneut.
  transfer:
    csv: CSV herunterladen
    export: Alles exportieren
    import: Importieren…
    busy: Das kann einige Minuten dauern…
    exported: "Exportiert. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    added: "Hinzugefügt. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    known: "Schon bekannt. Einträge: {entries}, Quittungen: {receipts}, Annahmen: {beliefs}."
    left_out_title: Ausgelassen
    not_exported: Schon im Export ausgelassen
    left_out:
      people: Personen und Programme mit ihren Rollen
      tokens: Token
      grants: Dauerfreigaben
      tools: Freigegebene Werkzeuge mit ihren Zugangsdaten
      rules: Weitere Regeln und Einstellungen
      authority_entries: Einträge zu Regeln, Werkzeugen und zur Pflege des Protokolls
      replay_entries: Einträge, die nur dem Nachspielen dienen
      damaged_entries: Einträge, die verloren oder nicht lesbar sind
      damaged_parts: Abschnitte von Quittungen, beobachteten Aufrufen oder Annahmen, die nicht lesbar sind
      dropped_entries: Einträge, die der Größengrenze gewichen sind
      redacted_words: Der Wortlaut geschwärzter Einträge
      unfinished_receipts: Quittungen, die noch offen sind
      watched_calls: Beobachtete Aufrufe ohne Auffälligkeit
      others_transcripts: Was andere dem Hub gesagt haben
      others_memory: Was andere im eigenen Gedächtnis haben
      superseded_beliefs: Aussagen, die neuere ersetzt haben
      verdicts: Urteile und Korrekturen
      reliability: Aufzeichnungen zur Zuverlässigkeit von Quellen
      transcripts: Der Wortlaut von Gesprochenem
      too_old: Was älter ist als alles, was die Größengrenze behalten hat
      altered_receipts: Quittungen, die von ihren Einträgen abweichen
      lapsed_beliefs: Arbeitsgedächtnis, das über eine Woche alt ist
      codes: Aussagen, die einen Code enthalten
      causes: Ursachen, die Aussagen nannten
      taken_ids: Aussagen, deren Kennung vergeben ist
      no_room: Aussagen, für die das Gedächtnis keinen Platz hat
