# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Tutto a posto
      needs: "{count, plural, one {Una cosa richiede} other {# cose richiedono}} la tua attenzione"
      unwell: L’hub ha un problema
      paused: L’hub è in pausa
      own: Nessuno dei tuoi comandi è da controllare
      empty: Ancora nessun dispositivo
    watching: "L’hub sorveglia {count, plural, one {un dispositivo} other {# dispositivi}}."
    knows: "L’hub conosce {count, plural, one {un dispositivo} other {# dispositivi}}."
    connect: I dispositivi compaiono quando l’hub è connesso a Home Assistant, Zigbee2MQTT o MQTT.
    connections: Controlla le connessioni
    approvals: In attesa di approvazione
    failures: Da controllare
    important: Importante
    dealt_with: Risolto
    retry_sure: Inviarlo di nuovo?
    look: Esamina
    restored: È stato ripristinato un backup
    restored_help: Ciò che era sempre consentito va di nuovo approvato, finché non l’avrai controllato.
    drivers: "{count, plural, one {Un driver ti attende} other {# driver ti attendono}}"
    drivers_help: Un nuovo driver non fa nulla finché non lo autorizzi.
    found: "{count, plural, one {È stato trovato un nuovo dispositivo} other {Sono stati trovati # nuovi dispositivi}}"
    found_help: Conferma ciò che è tuo e ignora il resto.
    advice: Da migliorare
    scheduled: In programma
    runs: Ultime automazioni
    week: Gli ultimi 7 giorni
    week_no_commands: Non ci sono stati comandi.
    week_no_misses: "{commands, plural, one {C’è stato un comando, e non è stato mancato} other {Ci sono stati # comandi, e nessuno è stato mancato}}."
    week_misses: "{misses, plural, one {# comando mancato} other {# comandi mancati}} su {commands, plural, other {#}}. L’hub {count, plural, =0 {non ne ha recuperato nessuno} one {ne ha recuperato #} other {ne ha recuperati #}}."
    day: "Mancati: {misses}, recuperati: {count}"
    left: Non recuperati
  report:
    title: Stato di salute
    do:
      device: Apri il dispositivo
      edit: Modifica l’automazione
      runs: Mostra le esecuzioni
      expose: Apri Home Assistant
      auto_retry: Attiva il reinvio automatico
      unpowered: È spesso senza corrente
      mute: Silenzia
      witness: Aggiungi un sensore
      applied: Salvato. Apri il dispositivo
  setup:
    title: Configurazione
    invite: Ti diamo il benvenuto in Attest Hub
    invite_help: Tre brevi passaggi mostrano che cosa può fare l’hub per questa casa.
    start: Configura
    step:
      people: Persone
      approval: Approvazione
      house: La tua casa
    back: Indietro
    next: Avanti
    finish: Fine
    roles: Chi abita qui?
    roles_help: Proprietari e adulti approvano i comandi rischiosi, come sbloccare una porta.
    phones: A quali telefoni chiedere?
    phones_help: Ricevono le richieste di approvazione e un avviso quando un dispositivo importante fallisce.
    test: Prova un’approvazione
    test_help: Arriva ovunque arriverebbe una richiesta vera, e non aziona nulla.
    send_test: Invia una prova
    answered_here: "{name} ha risposto da uno schermo, {time}."
    answered_phone: "{name} ha risposto dal telefono, {time}."
    review: Che cosa va approvato?
    review_help: Per sbloccare, disinserire l’allarme e muovere una porta o un cancello serve sempre un adulto. Lo stesso vale per tutto ciò che l’hub non conosce.
    no_review: L’hub sa che cosa fanno tutti i tuoi dispositivi, quindi non c’è nulla da decidere.
    names: Questi nomi sono tuoi?
    names_help: Il modello linguistico riceve solo i nomi confermati da una persona.
    confirmable: "{count, plural, one {# dispositivo confermabile} other {# dispositivi confermabili}} su {total, plural, other {#}}"
    blind: "{count, plural, one {Questo non segnala mai che cosa ha fatto} other {Questi # non segnalano mai che cosa hanno fatto}}, quindi senza un sensore l’hub non può dire «fatto»."
    important: Questi sembrano importanti
    important_help: Se uno di quelli selezionati non esegue un comando, i telefoni degli adulti ricevono subito un avviso.
    none_important: L’hub non ha trovato serrature, valvole, riscaldatori o pompe.
