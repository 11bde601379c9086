# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Risultati
    none: Nessun dispositivo corrisponde.
    more: "{more, plural, one {Un altro} other {Altri #}}. Digita per restringere la ricerca."
    gone: "{id} (non trovato)"
    remove: "Rimuovi {name}"
  devices:
    yours: In casa
    search: Cerca per nome, area o etichetta
    show: Mostra
    filter:
      commanded: Comandabili
      troubled: Da controllare
      offline: Offline
      guarded: Con approvazione
      blind: Non confermabili
      all: Tutti, con i sensori
    area: Area
    any_area: Tutte le aree
    count: "{count, plural, one {# dispositivo} other {# dispositivi}}"
    show_all: Mostra tutti i dispositivi
    confirms: Come viene confermato
    success: Riuscita
    blind: Non confermabile
    success_of: "{total, plural, one {L’ultimo comando {done, plural, =0 {non è stato verificato} other {è stato verificato}}} other {Degli ultimi # comandi, {done} {done, plural, one {è stato verificato} other {sono stati verificati}}}}"
    answers_in: "Di solito risponde in {time}"
    none: Non ci sono dispositivi che puoi vedere. Un proprietario può collegare Home Assistant o darti un altro ruolo.
  one:
    missing: "Non c’è alcun dispositivo {id} che puoi vedere."
    all_devices: Tutti i dispositivi
    no_area: In nessuna area
    why: Perché è così?
    findings: Da controllare
    goals: In programma
    commands: Comandi
    all_commands: Tutti i suoi comandi
    settings: Impostazioni
    evidence: Come viene confermato un comando
    grade:
      none: L’hub invia il comando, ma non può vedere se ha funzionato.
      controller: Di solito è giusto, ma non è il dispositivo stesso a dirlo.
      device: L’hub riceve una risposta dal dispositivo dopo ogni comando.
      witness: Lo controlla un sensore separato. Non c’è di meglio.
    better:
      witness: Un sensore potrebbe controllarlo
      witness_help: La potenza di una presa o il contatto di una porta mostra che cosa è successo davvero.
      choose: Scegli un sensore
      suggested: Questo sensore forse può controllarlo
      together: "Sono cambiati insieme in {together} casi su {of}."
      tie: Usalo
      echo: Potrebbe segnalare da sé il suo stato
      echo_help: Zigbee2MQTT mostra un comando come eseguito prima che il dispositivo abbia risposto.
    last:
      again: Riprova
      dismiss: Risolto
      settle: Ha funzionato?
      details: Dettagli
    finding:
      new: Nessuno l’ha confermato
      new_help: Riceve comandi quando un adulto dice che è di casa.
      offline: È offline
      offline_help: Controlla alimentazione e connessione.
      important: Potrebbe essere importante
      unknown: L’hub non sa che cosa fa
      unknown_help: Quindi ogni comando va approvato. Può aprire la casa o fare danni?
      do:
        review: Esamina
        unpowered: È spesso senza corrente
        muted: Silenzia
        sensor: Mostra il sensore
        auto_retry: Attiva il reinvio automatico
        important: Segna come importante
        unimportant: Non importante
        routine: È innocuo
        guarded: Continua a chiedere
    important:
      title: Importante
      help: Un errore arriva subito sui telefoni degli adulti.
    auto_retry:
      title: Reinvio automatico
      help: Se non esegue un comando di Home Assistant, l’hub lo invia di nuovo quando è innocuo farlo.
      always: Tutti i suoi comandi passano dall’hub, che li ripete quando è innocuo farlo.
      excepted: Disattivato, perché la sua area o etichetta è esclusa.
    on_time:
      title: Accensione massima
      help: L’hub lo spegne, o lo chiude, quando è acceso da questo tempo, chiunque l’abbia acceso.
      minutes: Minuti
      at_most: "Al massimo {time}"
      none: Nessun limite
    witness:
      title: Testimone
      none: Nessun sensore lo controlla
      help: Un testimone è un sensore separato, come la potenza di una presa o il contatto di una porta. La sua parola conta più di quella del dispositivo.
      sensor: Sensore
      now: "Ora il sensore indica {value}."
      state: Il dispositivo è
      test: quando il sensore è
      above: superiore a
      below: inferiore a
      value: Valore
      lag: Secondi che il sensore può impiegare a reagire
      unfit: Questo sensore non può controllare questo dispositivo. Scegline uno che misura da sé e non è calcolato da altri.
      rule:
        is: "È {state} quando {sensor} indica {value}."
        above: "È {state} quando {sensor} è superiore a {value}."
        below: "È {state} quando {sensor} è inferiore a {value}."
    risk:
      title: Rischio
      some: "Serve l’approvazione per: {some}"
      custom:
        name: Impostato per comando
        help: Un proprietario ha classificato alcuni dei suoi comandi.
      usual:
        name: Il solito per il suo tipo
        help: Per sbloccare serve l’approvazione, per una lampada no.
      routine:
        name: Ordinario
        help: I suoi comandi non richiedono approvazione.
      guarded:
        name: Protetto
        help: I suoi comandi richiedono l’approvazione di un adulto.
      external:
        name: Esterno
        help: I suoi comandi richiedono l’approvazione ogni volta, senza «Consenti sempre».
    mute:
      title: Silenzia
      until: "Silenziato fino a {time}"
      none:
        name: Non silenziato
        help: Ricevi un avviso quando fallisce.
      snoozed:
        name: Per un giorno
        help: Gli avvisi riprendono domani.
      unpowered:
        name: Spesso senza corrente
        help: Non ricevi avvisi quando è offline.
      muted:
        name: Sempre
        help: I suoi comandi vengono comunque elencati.
    trust:
      title: Da dove viene il suo stato
      none:
        name: Lascia decidere all’hub
        help: Va bene per quasi tutti i dispositivi.
      reported:
        name: Lo segnala il dispositivo
        help: Ciò che mostra vale come prova.
      acknowledged:
        name: Il dispositivo conferma solo la ricezione
        help: Se può, l’hub lo interroga dopo.
      assumed:
        name: È solo presunto
        help: Ciò che mostra dopo un comando non prova nulla.
  network:
    title: Dispositivi trovati
    tab: "{count, plural, =0 {Trovati} one {Trovati (# nuovo)} other {Trovati (# nuovi)}}"
    confirm_all: "Conferma tutti ({count})"
    forget_sure: "Dimenticare {name}?"
    forget_help: Non riceve comandi finché non viene trovato e confermato di nuovo.
    add_title: Aggiungi per indirizzo
    add_help: "Per un altoparlante o una stampante che non compare, ad esempio 192.168.1.20 o ipp://192.168.1.20/ipp/print."
    not_one: Non si possono unire così. Devono essere entrambi dispositivi singoli e confermati, e va tenuto quello di Home Assistant.
    found_help: Nomi e modelli sono quelli dichiarati dai dispositivi. Un dispositivo riceve comandi quando lo confermi, o se è in Home Assistant.
    none: Non sono stati trovati altoparlanti o stampanti. L’hub li cerca finché il rilevamento è attivo nelle sue opzioni.
    address: Indirizzo
    add: Aggiungi
    forget: Dimentica
    undo: Annulla
    url: Un URL da riprodurre
    play: Riproduci
    standing:
      new: Nuovo
      confirmed: Confermato
      ignored: Ignorato
    offline: offline
    capability:
      plays_audio: riproduce audio
      plays_video: riproduce video
      shows_images: mostra immagini
      prints: stampa
    services: "Servizi senza driver: {count}"
    merges_title: Unisci un dispositivo elencato due volte
    merges_help: Un dispositivo può essere raggiungibile in due modi, ad esempio tramite Home Assistant e direttamente. Una volta unito, compare una volta sola e mantiene il rischio più alto.
    by_registry: "Già uniti: {count}"
    same_as: "Coincide con {name}"
    route: Il doppione
    into: Quello da tenere
    merge: Unisci
    echoes_title: L’eco di Zigbee2MQTT
    echoes_help: Zigbee2MQTT mostra un comando come eseguito prima che il dispositivo lo segnali. Senza questa eco l’hub ha la parola del dispositivo stesso, ma uno che non segnala mai nulla apparirà non aggiornato in Home Assistant.
    echoes: Fa eco, quindi l’hub lo interroga dopo ogni comando
    only_echoes: Fa eco e non si può interrogare
    reports: Segnala da sé il suo stato
    echo_off: Disattiva l’eco
    echo_on: Attiva l’eco
