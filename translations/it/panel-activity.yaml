# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Tutti i comandi
    today: Oggi
    filters: Filtri
    clear: Azzera i filtri
    outcome: Esito
    any_outcome: Qualsiasi
    requester: Richiesto da
    anyone: Chiunque
    from: Dal
    to: Al
    older: Mostra precedenti
    running: Ancora in corso
    commands: "{count, plural, one {# comando} other {# comandi}}"
    commands_troubled: "Comandi andati male: {troubled} su {count}"
    its_runs: Tutte le sue esecuzioni
    imported: Importati
    imported_note: Questi comandi sono stati importati. Questo hub non ne ha visto nessuno.
    only_imported: Tutto ciò che questo hub ha finora è stato importato.
    gaps: "{count, plural, one {# lacuna} other {# lacune}} in ciò che l’hub ha visto"
    gap: "Da {from} a {to}"
    gap_open: "Da {from}"
    gap_why:
      stopped: L’hub non era in esecuzione.
      away: Home Assistant non era raggiungibile.
      paused: L’hub era in pausa.
      storage: Non si poteva scrivere sul disco, quindi alcune chiamate non sono state conservate.
      too_large: Una chiamata era diretta a un gruppo di oltre 1000 dispositivi.
  automations:
    title: Automazioni
    search: Cerca automazioni
    none: Nessuna automazione è ancora stata eseguita. Ognuna compare qui dopo la prima esecuzione.
    no_runs: Nessuna esecuzione recente
    troubled: "{count, plural, one {# esecuzione andata} other {# esecuzioni andate}} male"
    well: "{count, plural, one {# esecuzione andata} other {# esecuzioni andate}} bene"
    running: "{count} ancora in corso"
    commands: Tutti i suoi comandi
    kept: Si contano solo le esecuzioni recenti. Quelle andate bene vengono dimenticate al riavvio dell’hub.
  data:
    title: I tuoi dati
    spreadsheet: Foglio di calcolo
    spreadsheet_help: Tutti i comandi. Per sceglierne alcuni, usa i filtri in Attività.
    export: Esportazione
    export_help: Cronologia e memoria, senza persone, token o impostazioni.
    import: Importazione
    import_help: Aggiunge l’esportazione di un altro hub. Non aziona alcun dispositivo.
    bad_file: "Non è stato importato nulla, perché questa non è un’esportazione completa ({detail})."
    show_imported: Mostra i comandi importati
    redact_title: Cancella parole
    redact_help: Toglie un nome o un altro testo dalla cronologia e dalla memoria dell’hub. Nei backup e nelle esportazioni resta.
    text: Testo da cancellare
    redact: Cancella
    redact_receipt: Cancella le sue parole…
    sure_title: Cancellare per sempre?
    sure: "Verranno cancellate le parole di {what}. La cronologia conserva solo quando è successo qualcosa."
    sure_more: "Verranno cancellate le parole di {what}, e di altro ancora. La cronologia conserva solo quando è successo qualcosa."
    sure_nothing: Nulla di ciò che puoi leggere contiene questo testo. Potrebbe comunque trovarsi in ciò che altri hanno detto all’hub.
    count:
      receipts: "{count, plural, one {# comando} other {# comandi}}"
      entries: "{count, plural, one {# voce del registro} other {# voci del registro}}"
      memories: "{count, plural, one {# ricordo} other {# ricordi}}"
    done: "Cancellazione eseguita: {what}."
    not_found: Questo testo non compariva da nessuna parte.
    under_way: Una parte è ancora in corso. Attendi che finisca o annullala.
    in_household: Le impostazioni contengono ancora questo testo, forse come nome. Toglilo da lì e cancella di nuovo.
  transfer:
    csv: Scarica CSV
    export: Esporta tutto
    import: Importa…
    busy: Può volerci qualche minuto…
    exported: "Esportato. Voci: {entries}, ricevute: {receipts}, convinzioni: {beliefs}."
    added: "Aggiunto. Voci: {entries}, ricevute: {receipts}, convinzioni: {beliefs}."
    known: "Già noto. Voci: {entries}, ricevute: {receipts}, convinzioni: {beliefs}."
    left_out_title: Escluso
    not_exported: Escluso dall’esportazione
    left_out:
      people: Persone e programmi, con i loro ruoli
      tokens: Token
      grants: Autorizzazioni
      tools: Strumenti autorizzati, con le loro credenziali
      rules: Altre regole e impostazioni
      authority_entries: Voci su regole, strumenti e manutenzione del registro
      replay_entries: Voci che servono solo a un replay
      damaged_entries: Voci perse o illeggibili
      damaged_parts: Tratti illeggibili di ricevute, chiamate sorvegliate o convinzioni
      dropped_entries: Voci scartate per il limite di dimensione
      redacted_words: Le parole cancellate dalle voci
      unfinished_receipts: Ricevute non concluse
      watched_calls: Chiamate sorvegliate che non richiedevano attenzione
      others_transcripts: Ciò che altri hanno detto all’hub
      others_memory: Ciò che altri tengono nella propria memoria
      superseded_beliefs: Affermazioni sostituite da altre più recenti
      verdicts: I verdetti dell’arbitro e le correzioni
      reliability: Dati sull’affidabilità delle fonti
      transcripts: Le parole delle trascrizioni
      too_old: Ciò che è più vecchio di quanto il limite di dimensione ha conservato
      altered_receipts: Ricevute che differiscono dalle loro voci
      lapsed_beliefs: Memoria di lavoro più vecchia di una settimana
      codes: Affermazioni che contengono un codice
      causes: Cause indicate nelle affermazioni
      taken_ids: Affermazioni con un ID già in uso
      no_room: Affermazioni per cui non c’è spazio in memoria
