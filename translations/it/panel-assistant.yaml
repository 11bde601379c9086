# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Memoria
    tell_title: Di’ qualcosa all’hub
    tell_help: Qui l’hub capisce solo inglese e tedesco. Prova «remember that the spare key is in the shed». Lo vedi solo tu, a meno che non inizi con «remember for everyone».
    statement: Un’affermazione
    tell: Invia
    nothing_asserted: Qui non c’è nulla da ricordare. Di’ come sta una cosa.
    told: Che cosa gli è stato detto
    none: Ancora nulla.
    search: Cerca
    forget: Dimentica
    forget_title: Dimenticarlo?
  questions:
    title: Domande
    own: Le tue domande
    own_help: Fai una sola domanda a più dispositivi, come «Qualcuno in casa». La risposta diventa un sensore in Home Assistant.
    none: Un proprietario può aggiungere domande, come «Qualcuno in casa».
    house: Persone e porte
    house_help: L’hub le confronta da solo, perché di ognuna parlano più dispositivi.
    add: Aggiungi una domanda
    edit: Modifica
    edit_title: Modifica la domanda
    remove_title: "Rimuovere «{name}»?"
    remove_help: Anche il suo sensore sparisce da Home Assistant.
    name: La domanda
    name_help: Si può fare a voce con queste parole, in inglese o in tedesco.
    example: Qualcuno in casa
    sources: Che cosa vale come sì
    add_source: Aggiungi un dispositivo o una persona
    means_yes: "Che cosa vale come sì per {name}"
    comparison: "Come confrontare {name}"
    when:
      state: "è {state}"
      is: è
      above: è superiore a
      at_least: è almeno
      below: è inferiore a
      at_most: è al massimo
    combine:
      title: La risposta è sì se
      any: Lo dice almeno uno
      any_help: Per «Qualcuno in casa» o «Una finestra aperta»
      all: Lo dicono tutti
      all_help: Per «Tutto chiuso a chiave»
      weigh: Ci sono più indizi a favore che contro
      weigh_help: Per sensori che osservano la stessa cosa, come il motore di un garage e il suo contatto
    no_sources: Aggiungi almeno un dispositivo o una persona.
    name_taken: Esiste già una domanda con queste parole.
    never: "Così {name} non potrebbe mai dire di sì. Modifica la condizione o rimuovila."
    too_many: Non c’è posto per un’altra domanda. Prima rimuovine una.
    advanced: Avanzate
    framework: Framework
    framework_help: Come l’hub giudica i dispositivi in disaccordo. Quello predefinito va bene per la maggior parte delle case.
    default: "Predefinito ({name})"
    problem: "Il file {file} non è stato caricato: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, probabilmente: {why}."
      tentative: "{answer}, forse: {why}."
      against: "Però {against}."
      contested: "Difficile dirlo: {why}."
      unknown: "Non si sa: {why}."
      no_sources: Non si sa, perché i suoi dispositivi non ci sono più.
      told: "{answer}: l’ha detto {who} {ago}."
      more: "{more, plural, one {un altro} other {altri #}}"
    clause:
      is: "{name} indica «{state}»"
      silent: "{name} non indica nulla"
      moves: "{name} rileva movimento"
      still: "{name} non rileva movimento"
      still_for: "{name} non rileva movimento da {span}"
    state:
      home: in casa
      away: fuori casa
      detected: rilevato
      clear: libero
      wet: bagnato
      dry: asciutto
      connected: connesso
      disconnected: disconnesso
      low: basso
      normal: normale
      problem: in difficoltà
      ok: a posto
    status:
      contested: altri dicono diversamente
      rejected: probabilmente non è vero
    checked: "controllato da {who}"
    really: Qual è la verità?
    is_true: È vero?
    workings: Come ci si è arrivati
    untrusted: "Si basa su testo esterno alla famiglia: {sources}"
    value:
      "yes": Sì
      "no": "No"
      home: In casa
      not_home: Fuori casa
      already: già così
      not_yet: non ancora così
    score: "Punteggio {score}, non calibrato."
    estimate: "Su {resolved} {resolved, plural, one {previsione} other {previsioni}} con punteggio da {from} a {to}, la quota avverata è {percent}%."
    no_estimate: "Non c’è una stima calibrata: servono {needs} previsioni con punteggio da {from} a {to}, e {resolved, plural, one {ne è stata risolta #} other {ne sono state risolte #}}."
    repeats: ripete soltanto gli altri
    stance:
      asserts: "{who} l’ha affermato"
      denies: "{who} l’ha negato"
      doubts: "{who} ne ha dubitato"
    hedge:
      certain: certamente
      probable: probabilmente
      possible: forse
    reported: "sentito da {by}"
    hearsay: per sentito dire
    cause: "perché {cause}"
    memory:
      own: Lo vedi solo tu
      household: Lo vede la famiglia
      adults: Lo vedono gli adulti
      retained: Conservato per sempre
      working: Conservato per una settimana
  verdict:
    title: Il verdetto dell’arbitro
    by: "Giudicato da {name} {version}, {time}"
    weight: "peso {weight}"
    repeated_by: "ripetuto da {names}"
    denies: "non {value}"
    states: Stati visitati
    rejected: "Il valore {value} è stato escluso: {reason}."
    held: "Verdetto: {value}"
    none: "Nessun verdetto: {reason}."
    reason:
      outweighed: ci sono più indizi per un altro
      denied: è stato negato
      contradicts_fact: non concorda con ciò che è stato letto
      contradicts_reading: una lettura attuale dice altro
      stale: troppo vecchio
      superseded: qualcosa di più recente ha preso il suo posto
      synthesized: è stato generato
      unsure: è stato detto senza convinzione
      unproven_source: la fonte non è comprovata
      erratic_source: la fonte sbaglia spesso
      contrary_source: la fonte sbaglia il più delle volte
      no_evidence: non ci sono prove attuali
      counterbalanced: le parti hanno circa lo stesso peso
      unreliable_source: l’unica fonte ha sbagliato troppo spesso
      all_ruled_out: tutti i valori sono stati esclusi
      frameworks_disagree: i framework non concordano
      not_resolved: la macchina non ha deciso
      plugin_failed: un plug-in ha dato errore
      step_limit: la macchina ha esaurito i passi
  voice:
    title: Voce
    talk_title: Di’ qualcosa
    talk_help: Prova «spegni le luci in cucina» o «accendi le luci in soggiorno».
    sentence: Un comando o una domanda
    here: Dove ti trovi
    nowhere: In nessuna stanza in particolare
    send: Invia
    by:
      parser: Compreso dal parser di Home Assistant
      resolver: Compreso dall’hub
      planner: Compreso dal modello
      memory: Gestito dalla memoria dell’hub
      reader: Risposta del modello
      home_assistant: Gestito da Home Assistant
    usage: "{seconds} s, {tokens} token"
    usage_unknown: "{seconds} s, token non noti"
    untrusted: Si basa su testo esterno alla famiglia
    no_names: Tutti i nomi raggiungibili a voce sono stati digitati o confermati.
    confirm: "Conferma {count} su {total}"
    from: Dalle
    to: Alle
    intents_title: Intenti personalizzati
    intent: Nome di un intento
    add: Aggiungi
    model_help: Facoltativo. Pianifica ciò che l’hub non capisce da solo e risponde in base a calendari e liste.
    host_none: Non c’è un host Ollama. Per usarne uno, imposta il suo URL nelle opzioni.
    host_asleep: L’host Ollama è in sospensione. Tutto il resto funziona anche senza.
    tier:
      none: Scegli qui sotto la memoria dell’host e scarica il modello adatto.
      text: Testo
      embeddings: Testo, ed embedding per trovare i dispositivi
      vision: Testo e immagini
    memory: Memoria dell’host
    for_memory: "{memory} GB di memoria: {model}"
    for_search: "Per trovare i dispositivi: {model}"
    pull:
      start: Scarica
      running: "Download di {model}: {completed} su {total} GB"
      done: "{model} è pronto."
      failed: "Impossibile scaricare {model}: {detail}"
    satellites: Satelliti vocali
    no_satellites: Ancora nessuno. In Home Assistant scegli Attest Hub come agente di conversazione di un assistente vocale, e dai un comando.
    commands: Può dare comandi
    only_asks: Può solo fare domande
    quiet_title: Ore di silenzio
    quiet_help: Un errore tardivo viene segnalato sui telefoni, non a voce.
    reach: Che cosa si raggiunge a voce
    reachable: "{count, plural, one {# dispositivo} other {# dispositivi}}: ciò che è esposto ad Assist e ciò che aggiungi qui."
    open: Aggiungi un dispositivo
    model_title: Modello linguistico
    no_model: Nessuno. La voce funziona anche senza.
    asleep: Il suo host è in sospensione
    names_waiting: "{count, plural, one {# nome} other {# nomi}} da confermare"
    names_title: Nomi che il modello può vedere
    names_help: I dispositivi si danno il nome da soli, e un nome potrebbe tentare di dare istruzioni al modello. Deseleziona quelli che sembrano strani.
    intents_help: Home Assistant li gestisce da solo e l’hub non li controlla. Elenca solo quelli che non azionano dispositivi.
