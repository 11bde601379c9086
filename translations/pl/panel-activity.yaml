# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Wszystkie polecenia
    today: Dzisiaj
    filters: Filtry
    clear: Wyczyść filtry
    outcome: Wynik
    any_outcome: Dowolny
    requester: Zlecający
    anyone: Ktokolwiek
    from: Od
    to: Do
    older: Pokaż starsze
    running: Nadal trwa
    commands: "{count, plural, one {# polecenie} few {# polecenia} many {# poleceń} other {# polecenia}}"
    commands_troubled: "Polecenia z problemami: {troubled} z {count}"
    its_runs: Wszystkie przebiegi
    imported: Zaimportowane
    imported_note: Te polecenia zaimportowano. Ten hub nie widział żadnego z nich.
    only_imported: Wszystko, co ten hub dotąd ma, pochodzi z importu.
    gaps: "{count, plural, one {# luka} few {# luki} many {# luk} other {# luki}} w obserwacjach huba"
    gap: "Od {from} do {to}"
    gap_open: "Od {from}"
    gap_why:
      stopped: Hub nie działał.
      away: Home Assistant był niedostępny.
      paused: Hub był wstrzymany.
      storage: Nie dało się pisać na dysku, więc części wywołań nie zachowano.
      too_large: Wywołanie trafiło do grupy ponad 1000 urządzeń.
  automations:
    title: Automatyzacje
    search: Szukaj automatyzacji
    none: Żadna automatyzacja jeszcze się nie uruchomiła. Każda pojawi się tu po pierwszym przebiegu.
    no_runs: Brak ostatnich przebiegów
    troubled: "{count, plural, one {# przebieg} few {# przebiegi} many {# przebiegów} other {# przebiegi}} z problemami"
    well: "{count, plural, one {# udany przebieg} few {# udane przebiegi} many {# udanych przebiegów} other {# udane przebiegi}}"
    running: "{count} w toku"
    commands: Wszystkie jej polecenia
    kept: Liczą się tylko ostatnie przebiegi. Udane są zapominane po restarcie huba.
  data:
    title: Twoje dane
    spreadsheet: Arkusz
    spreadsheet_help: Wszystkie polecenia. Aby wybrać część, użyj filtrów w sekcji Aktywność.
    export: Eksport
    export_help: Historia i pamięć, bez osób, tokenów i ustawień.
    import: Import
    import_help: Dodaje eksport z innego huba. Nie steruje żadnym urządzeniem.
    bad_file: "Niczego nie zaimportowano, bo to nie jest pełny eksport ({detail})."
    show_imported: Pokaż zaimportowane polecenia
    redact_title: Wymazywanie treści
    redact_help: Usuwa imię lub dowolny inny tekst z historii i pamięci huba. W kopiach zapasowych i eksportach tekst zostaje.
    text: Tekst do wymazania
    redact: Wymaż
    redact_receipt: Wymaż treść…
    sure_title: Wymazać na zawsze?
    sure: "Zostanie wymazana treść: {what}. W historii pozostanie tylko czas zdarzeń."
    sure_more: "Zostanie wymazana treść: {what} i inne. W historii pozostanie tylko czas zdarzeń."
    sure_nothing: Tego tekstu nie ma w niczym, co możesz czytać. Może jednak być w tym, co mówili hubowi inni.
    count:
      receipts: "{count, plural, one {# polecenie} few {# polecenia} many {# poleceń} other {# polecenia}}"
      entries: "{count, plural, one {# wpis} few {# wpisy} many {# wpisów} other {# wpisy}} rejestru"
      memories: "{count, plural, one {# wpis} few {# wpisy} many {# wpisów} other {# wpisy}} w pamięci"
    done: "Wymazano: {what}."
    not_found: Nigdzie nie było tego tekstu.
    under_way: Część nadal trwa. Poczekaj na zakończenie lub ją anuluj.
    in_household: Ten tekst nadal jest w ustawieniach, może jako nazwa. Usuń go stamtąd i wymaż ponownie.
  transfer:
    csv: Pobierz CSV
    export: Eksportuj wszystko
    import: Importuj…
    busy: To może potrwać kilka minut…
    exported: "Wyeksportowano. Wpisy: {entries}, pokwitowania: {receipts}, przekonania: {beliefs}."
    added: "Dodano. Wpisy: {entries}, pokwitowania: {receipts}, przekonania: {beliefs}."
    known: "Już znane. Wpisy: {entries}, pokwitowania: {receipts}, przekonania: {beliefs}."
    left_out_title: Pominięte
    not_exported: Pominięte w eksporcie
    left_out:
      people: Osoby i programy wraz z rolami
      tokens: Tokeny
      grants: Zezwolenia
      tools: Dozwolone narzędzia wraz z danymi logowania
      rules: Inne reguły i ustawienia
      authority_entries: Wpisy o zasadach, narzędziach i utrzymaniu rejestru
      replay_entries: Wpisy służące tylko do odtwarzania
      damaged_entries: Wpisy utracone lub nieczytelne
      damaged_parts: Nieczytelne fragmenty pokwitowań, obserwowanych wywołań lub przekonań
      dropped_entries: Wpisy usunięte przez limit rozmiaru
      redacted_words: Treść wymazanych wpisów
      unfinished_receipts: Niezakończone pokwitowania
      watched_calls: Obserwowane wywołania, które nie wymagały uwagi
      others_transcripts: To, co mówili hubowi inni
      others_memory: To, co inni trzymają we własnej pamięci
      superseded_beliefs: Stwierdzenia zastąpione nowszymi
      verdicts: Werdykty arbitra i korekty
      reliability: Zapisy o wiarygodności źródeł
      transcripts: Treść transkrypcji
      too_old: Dane starsze niż wszystko, co zachował limit rozmiaru
      altered_receipts: Pokwitowania niezgodne ze swoimi wpisami
      lapsed_beliefs: Pamięć robocza starsza niż tydzień
      codes: Stwierdzenia zawierające kod
      causes: Przyczyny podane w stwierdzeniach
      taken_ids: Stwierdzenia o zajętym identyfikatorze
      no_room: Stwierdzenia, na które brak miejsca w pamięci
