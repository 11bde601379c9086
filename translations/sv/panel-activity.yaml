# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Alla kommandon
    today: I dag
    filters: Filter
    clear: Rensa filtren
    outcome: Utfall
    any_outcome: Alla
    requester: Begärt av
    anyone: Vem som helst
    from: Från
    to: Till
    older: Visa äldre
    running: Pågår fortfarande
    commands: "{count, plural, one {# kommando} other {# kommandon}}"
    commands_troubled: "{troubled} av {count} kommandon gick fel"
    its_runs: Alla körningar
    imported: Importerat
    imported_note: De här kommandona är importerade. Den här hubben såg inget av dem.
    only_imported: Allt den här hubben har hittills är importerat.
    gaps: "{count, plural, one {# lucka} other {# luckor}} i det hubben såg"
    gap: "Från {from} till {to}"
    gap_open: "Sedan {from}"
    gap_why:
      stopped: Hubben var inte igång.
      away: Home Assistant gick inte att nå.
      paused: Hubben var pausad.
      storage: Det gick inte att skriva till disken, så vissa anrop sparades inte.
      too_large: Ett anrop gick till en grupp med fler än 1 000 enheter.
  automations:
    title: Automatiseringar
    search: Sök automatiseringar
    none: Ingen automatisering har körts än. De visas här när de har körts.
    no_runs: Inte körd nyligen
    troubled: "{count, plural, one {# körning} other {# körningar}} gick fel"
    well: "{count, plural, one {# körning} other {# körningar}} gick bra"
    running: "{count} pågår fortfarande"
    commands: Alla dess kommandon
    kept: Bara de senaste körningarna räknas. De som gick bra glöms när hubben startar om.
  data:
    title: Dina data
    spreadsheet: Kalkylblad
    spreadsheet_help: Alla kommandon. Använd filtren under Aktivitet för att välja ut några.
    export: Export
    export_help: Historik och minne, utan personer, token eller inställningar.
    import: Import
    import_help: Lägger till en export från en annan hubb. Ingen enhet påverkas.
    bad_file: "Inget importerades, eftersom det här inte är en fullständig export ({detail})."
    show_imported: Visa importerade kommandon
    redact_title: Radera text
    redact_help: Tar bort ett namn eller annan text ur historiken och hubbens minne. Den finns kvar i säkerhetskopior och exporter.
    text: Text att radera
    redact: Radera
    redact_receipt: Radera texten…
    sure_title: Radera för gott?
    sure: "Det här raderar texten i {what}. Historiken behåller bara när något hände."
    sure_more: "Det här raderar texten i {what}, med mera. Historiken behåller bara när något hände."
    sure_nothing: Inget som du får läsa innehåller texten. Den kan ändå finnas i det andra har sagt till hubben.
    count:
      receipts: "{count, plural, one {# kommando} other {# kommandon}}"
      entries: "{count, plural, one {# post} other {# poster}} i liggaren"
      memories: "{count, plural, one {# minne} other {# minnen}}"
    done: "Raderat: {what}."
    not_found: Texten fanns ingenstans.
    under_way: En del av det pågår fortfarande. Vänta tills det är klart eller avbryt det.
    in_household: Texten finns kvar i inställningarna, kanske som ett namn. Ta bort den där och radera igen.
  transfer:
    csv: Ladda ner CSV
    export: Exportera allt
    import: Importera…
    busy: Det kan ta några minuter…
    exported: "Exporterat. Poster: {entries}, kvitton: {receipts}, uppfattningar: {beliefs}."
    added: "Tillagt. Poster: {entries}, kvitton: {receipts}, uppfattningar: {beliefs}."
    known: "Redan känt. Poster: {entries}, kvitton: {receipts}, uppfattningar: {beliefs}."
    left_out_title: Utelämnat
    not_exported: Utelämnat i exporten
    left_out:
      people: Personer och program, med sina roller
      tokens: Token
      grants: Tillåtelser
      tools: Tillåtna verktyg, med sina inloggningsuppgifter
      rules: Andra regler och inställningar
      authority_entries: Poster om regler, verktyg och liggarens underhåll
      replay_entries: Poster som bara behövs för återuppspelning
      damaged_entries: Poster som är förlorade eller oläsbara
      damaged_parts: Oläsbara avsnitt av kvitton, bevakade anrop eller uppfattningar
      dropped_entries: Poster som storleksgränsen har tagit bort
      redacted_words: Texten i raderade poster
      unfinished_receipts: Kvitton som inte är avslutade
      watched_calls: Bevakade anrop som inte krävde någon åtgärd
      others_transcripts: Det andra har sagt till hubben
      others_memory: Det andra har i sitt eget minne
      superseded_beliefs: Påståenden som har ersatts av nyare
      verdicts: Domarens utslag, och rättelser
      reliability: Uppgifter om hur pålitlig en källa är
      transcripts: Texten i transkriptioner
      too_old: Det som är äldre än allt storleksgränsen har behållit
      altered_receipts: Kvitton som avviker från sina poster
      lapsed_beliefs: Arbetsminne som är över en vecka gammalt
      codes: Påståenden som innehåller en kod
      causes: Orsaker som påståenden angav
      taken_ids: Påståenden vars id redan används
      no_room: Påståenden som inte får plats i minnet
