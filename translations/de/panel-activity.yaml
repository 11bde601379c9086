panel:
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
      storage: Der Datenträger ließ sich nicht beschreiben, daher fehlen einige Aufrufe.
      too_large: Ein Aufruf ging an eine Gruppe mit mehr als 1.000 Geräten.
    newer: Neuere
    older: Ältere
    imported: Importiert
    imported_note: Das stammt aus einem anderen Protokoll. Dieser Hub hat nichts davon gesehen.
  transfer:
    title: Export
    help: Die Tabelle enthält jede Quittung, auf die die Filter oben passen.
    help_owner: Ein Export enthält den ganzen Verlauf und die Annahmen, die du lesen darfst, aber keine Personen, Token oder Regeln.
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
