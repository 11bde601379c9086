# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Alle opdrachten
    today: Vandaag
    filters: Filters
    clear: Filters wissen
    outcome: Uitkomst
    any_outcome: Alle
    requester: Gevraagd door
    anyone: Iedereen
    from: Van
    to: Tot
    older: Oudere tonen
    running: Loopt nog
    commands: "{count, plural, one {# opdracht} other {# opdrachten}}"
    commands_troubled: "{troubled} van de {count} opdrachten {troubled, plural, one {ging} other {gingen}} mis"
    its_runs: Alle uitvoeringen
    imported: Geïmporteerd
    imported_note: Deze opdrachten zijn geïmporteerd. Deze hub heeft er geen van gezien.
    only_imported: Alles wat deze hub tot nu toe heeft, is geïmporteerd.
    gaps: "{count, plural, one {# gat} other {# gaten}} in wat de hub heeft gezien"
    gap: "Van {from} tot {to}"
    gap_open: "Sinds {from}"
    gap_why:
      stopped: De hub draaide niet.
      away: Home Assistant was niet bereikbaar.
      paused: De hub was gepauzeerd.
      storage: Er kon niet naar de schijf worden geschreven, dus sommige aanroepen zijn niet bewaard.
      too_large: Een aanroep ging naar een groep van meer dan 1000 apparaten.
  automations:
    title: Automatiseringen
    search: Automatiseringen zoeken
    none: Er is nog geen automatisering uitgevoerd. Zodra dat gebeurt, verschijnt die hier.
    no_runs: Geen recente uitvoering
    troubled: "{count, plural, one {# uitvoering ging} other {# uitvoeringen gingen}} mis"
    well: "{count, plural, one {# uitvoering ging} other {# uitvoeringen gingen}} goed"
    running: "{count} nog bezig"
    commands: Alle opdrachten
    kept: Alleen recente uitvoeringen tellen mee. Wat goed ging, wordt vergeten als de hub herstart.
  data:
    title: Je gegevens
    spreadsheet: Spreadsheet
    spreadsheet_help: Alle opdrachten. Gebruik de filters onder Activiteit om een selectie te maken.
    export: Exporteren
    export_help: Geschiedenis en geheugen, zonder personen, tokens of instellingen.
    import: Importeren
    import_help: Voegt de export van een andere hub toe. Er wordt geen apparaat bediend.
    bad_file: "Er is niets geïmporteerd, want dit is geen volledige export ({detail})."
    show_imported: Geïmporteerde opdrachten tonen
    redact_title: Woorden wissen
    redact_help: Haalt een naam of andere tekst uit de geschiedenis en het geheugen van de hub. In back-ups en exports blijft die staan.
    text: Te wissen tekst
    redact: Wissen
    redact_receipt: De woorden wissen…
    sure_title: Definitief wissen?
    sure: "Dit wist de woorden van {what}. De geschiedenis bewaart alleen wanneer er iets gebeurde."
    sure_more: "Dit wist de woorden van {what}, en van meer. De geschiedenis bewaart alleen wanneer er iets gebeurde."
    sure_nothing: Deze tekst staat in niets wat jij mag lezen. Hij kan nog wel staan in wat anderen tegen de hub hebben gezegd.
    count:
      receipts: "{count, plural, one {# opdracht} other {# opdrachten}}"
      entries: "{count, plural, one {# registerregel} other {# registerregels}}"
      memories: "{count, plural, one {# herinnering} other {# herinneringen}}"
    done: "Gewist: {what}."
    not_found: Deze tekst stond nergens in.
    under_way: Een deel loopt nog. Wacht tot het klaar is, of annuleer het.
    in_household: Deze tekst staat nog in de instellingen, misschien als naam. Verwijder hem daar en wis opnieuw.
  transfer:
    csv: CSV downloaden
    export: Alles exporteren
    import: Importeren…
    busy: Dit kan een paar minuten duren…
    exported: "Geëxporteerd. Regels: {entries}, ontvangstbewijzen: {receipts}, overtuigingen: {beliefs}."
    added: "Toegevoegd. Regels: {entries}, ontvangstbewijzen: {receipts}, overtuigingen: {beliefs}."
    known: "Al bekend. Regels: {entries}, ontvangstbewijzen: {receipts}, overtuigingen: {beliefs}."
    left_out_title: Weggelaten
    not_exported: Weggelaten bij de export
    left_out:
      people: Personen en programma’s, met hun rollen
      tokens: Tokens
      grants: Toestemmingen
      tools: Toegestane tools, met hun inloggegevens
      rules: Overige regels en instellingen
      authority_entries: Registerregels over beleid, tools en het onderhoud van het register
      replay_entries: Registerregels die alleen voor een replay dienen
      damaged_entries: Registerregels die verloren of onleesbaar zijn
      damaged_parts: Onleesbare reeksen ontvangstbewijzen, bewaakte aanroepen of overtuigingen
      dropped_entries: Registerregels die door de maximale grootte zijn vervallen
      redacted_words: De woorden van gewiste registerregels
      unfinished_receipts: Ontvangstbewijzen die nog niet zijn afgerond
      watched_calls: Bewaakte aanroepen die geen aandacht vroegen
      others_transcripts: Wat anderen tegen de hub hebben gezegd
      others_memory: Wat anderen in hun eigen geheugen bewaren
      superseded_beliefs: Uitspraken die door nieuwere zijn vervangen
      verdicts: De oordelen van de arbiter, en correcties
      reliability: Gegevens over hoe betrouwbaar een bron is
      transcripts: De woorden van transcripties
      too_old: Wat ouder is dan alles wat binnen de maximale grootte is bewaard
      altered_receipts: Ontvangstbewijzen die afwijken van hun registerregels
      lapsed_beliefs: Werkgeheugen van meer dan een week oud
      codes: Uitspraken met een code erin
      causes: Oorzaken die in uitspraken zijn genoemd
      taken_ids: Uitspraken waarvan het ID al in gebruik is
      no_room: Uitspraken waarvoor het geheugen geen plaats heeft
