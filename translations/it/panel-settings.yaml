# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Avanzate
    details: Dettagli
    find_device: Trova un dispositivo
    owners_only: Solo un proprietario può cambiare le altre impostazioni.
    about:
      alerts: I dispositivi importanti e i telefoni da avvisare
      approval: Che cosa attende un adulto e che cosa è sempre consentito
      watching: Metti in pausa l’hub e vedi le impostazioni dei singoli dispositivi
      people: Chi può fare che cosa
      tokens: Accesso per i programmi
      connections: A che cosa è connesso l’hub
      data: Esporta, importa o cancella la cronologia
      setup: Ripeti i primi passi
      removal: Togli l’hub da Home Assistant, prima di disinstallarlo
      agents: Che cosa può toccare ogni agente IA
      tasks: Lavoro per gli agenti, che l’hub controlla
      drivers: Per i dispositivi senza integrazione
      ledger: Controlla che il registro sia inalterato
      changes: Chi ha cambiato quale impostazione
    amiss:
      paused: L’hub è in pausa
      away: Una connessione è interrotta
      driver: Un driver attende un proprietario
      damaged: È danneggiato
      restored: È stato ripristinato un backup
  auto_retry:
    title: Reinvio automatico
    all: Invia di nuovo un comando mancato, in tutta la casa
    help: L’hub ripete solo ciò che è innocuo inviare due volte. Smette appena qualcuno usa il dispositivo.
    only: Solo in alcuni punti
    only_help: Per questi il reinvio vale anche a interruttore spento.
    only_device: Aggiungi un dispositivo
    except: Eccezioni
    except_help: Per questi non c’è mai reinvio.
    except_device: Escludi un dispositivo
    by: Per dispositivo, area o etichetta
    chosen: "{count, plural, one {# selezionato} other {# selezionati}}"
    areas: Aree
    labels: Etichette
  important:
    title: Avvisi
    help: Quando un dispositivo importante non esegue un comando, i telefoni degli adulti ricevono subito un avviso. Gli altri comandi mancati sono raccolti in un’unica notifica.
    devices: Dispositivi importanti
    devices_help: Serrature, porte, valvole e allarmi sono importanti fin dall’inizio.
    add_device: Aggiungi un dispositivo
    suggestions: Suggerimenti
    accept: Importante
    decline: Non importante
    drop_sure: "{name} non è importante?"
    drop_means: Nessun telefono verrà avvisato quando non esegue un comando.
    reason:
      water: Sembra comandare l’acqua.
      freezer: Sembra un congelatore o un frigorifero.
      pump: Sembra una pompa.
      heater: Sembra riscaldare.
      siren: Sembra una sirena.
  policy:
    title: Che cosa va approvato
    help: Tutto ciò che può aprire la casa attende un adulto. Luci, tapparelle e chiusura a chiave partono subito.
    review: Dai un’occhiata a questi
    review_help: Scegli Protetto per tutto ciò che può aprire la casa.
    unknown: Protetti, perché l’hub non sa che cosa fanno
    suspects: Ordinari, ma potrebbero azionare una porta
    beside: "Fa parte dello stesso dispositivo di {name}"
    named: Il nome fa pensare a una porta
    rest_routine: Gli altri sono ordinari
    risks: Le tue regole
    risks_help: Indica che cos’è davvero un dispositivo, ad esempio l’interruttore che apre un cancello.
    classify: Aggiungi una regola
    command: Comando
    every_command: Tutti i comandi
    lower:
      title: "{what}: ridurre la protezione?"
      routine: Bambini, automazioni, agenti e una voce nella stanza potrebbero poi usarlo senza approvazione.
      guarded: Un proprietario potrebbe poi consentirlo per sempre.
      usual: Potrebbe poi partire senza approvazione.
      action: Riduci
    grants: Sempre consentito
    grants_help: Scegli «Consenti sempre» in una richiesta e comparirà qui.
    waiting: In attesa di conferma
    around: Vie che aggirano l’hub
    around_help: L’hub protegge solo ciò che passa attraverso di esso.
    no_ways: Non vede altre vie verso un dispositivo protetto.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Tutti i suoi utenti e le sue automazioni possono comandarli.
      assist: Si possono comandare a voce. In Home Assistant, smetti di esporli ad Assist.
      broker: Chiunque possa pubblicare sui loro topic può comandarli. Limita l’accesso nel broker.
  watching:
    title: Sorveglianza
    help: L’hub controlla ogni comando in Home Assistant, chiunque l’abbia dato.
    pause: Metti in pausa l’hub
    pause_help: Smette di sorvegliare e di riprovare
    pause_sure: Mettere in pausa l’hub?
    pause_means: Finché non termini la pausa, l’hub avvisa solo per i dispositivi importanti. I comandi inviati all’hub funzionano ancora e restano protetti.
    by_device: Per un solo dispositivo
    by_device_help: Apri un dispositivo per farlo controllare da un sensore, limitare quanto resta acceso o silenziarlo.
    open: Apri
    list:
      witness: Testimoni
      longest-on: Accensioni massime
      hush: Dispositivi silenziati
    confirmed_by: "Confermato da {sensor}"
    suggested: Possibili testimoni
    together: "{sensor} l’ha seguito in {together} casi su {of}"
  people:
    title: Persone
    help: Qui compare chiunque abbia un account di Home Assistant. Gli amministratori partono come proprietari, tutti gli altri come ospiti.
    none: Non c’è ancora nessuno.
    name: Nome
    role: Ruolo
    add: Aggiungi una persona
    add_there: Aggiungi una persona in Home Assistant
    add_help: Per chi non ha un account di Home Assistant. Riceve un link con cui accedere.
    add_action: Aggiungi
    name_taken: "Il nome «{name}» è già in uso."
    new_link: Nuovo link di accesso
    link_for: "Link di accesso per {name}"
    link_help: Chiunque abbia questo link può accedere come questa persona.
    make_owner:
      title: "Dare a {name} il ruolo di proprietario?"
      text: Un proprietario può aprire ogni porta e cambiare ogni impostazione, anche il tuo ruolo.
      action: Rendi proprietario
    make_adult:
      title: "Dare a {name} il ruolo di adulto?"
      text: Un adulto può aprire ogni porta, approvare le richieste e leggere tutta la cronologia.
      action: Rendi adulto
    demote_sure: "Togliere a {name} il ruolo di proprietario?"
    demote_me: Perdi subito queste impostazioni. Solo un altro proprietario può restituirtele.
    demote_only: Nessun’altra persona è proprietaria. Solo il primo token dell’hub potrebbe poi cambiare le impostazioni.
    demote_other: Non potrà più cambiare le impostazioni.
    demote: Cambia il ruolo
    last_owner: La casa ha bisogno di un proprietario. Prima nominane un altro.
    remove_sure: "Rimuovere {name}?"
    remove_means: La sua sessione viene chiusa e le sue richieste vengono ritirate.
    phones: Telefoni
    phones_help: Ricevono avvisi e richieste nell’app di Home Assistant.
    no_phone: Non ha effettuato l’accesso all’app su alcun telefono
    no_phones: Non ce n’è ancora nessuno. Un proprietario o un adulto deve accedere all’app di Home Assistant.
  role_help:
    automation: Dà comandi ordinari e può richiedere gli altri
    agent: Come un’automazione, con un budget minore, e accetta incarichi
  limit:
    title: Solo alcuni dispositivi
    "off": Altrimenti, tutto ciò che il ruolo consente
    "on": Solo i dispositivi qui sotto
    add: Aggiungi un dispositivo
    none: Nessun dispositivo
    only: "Solo {names}"
    count: "{count} {count, plural, one {dispositivo} other {dispositivi}}"
  tokens:
    title: Token
    help: Un token permette a un programma, come Node-RED, di usare l’hub con un nome proprio.
    none: Non ci sono token.
    add: Nuovo token
    make: Crea token
    made: "Token per {name}"
    for_program: Dallo al programma come bearer token.
    for_agent: L’agente lo usa per connettersi a /mcp.
    once: Viene mostrato solo questa volta.
    copy: Copia
    copied: Copiato
    copy_by_hand: È selezionato. Copialo tu.
    since: "Creato: {time}"
    revoke: Revoca
    revoke_sure: "Revocare il token di {name}?"
    revoke_means: Tutto ciò che lo usa smette di funzionare.
    last_owner: Senza questo token nessun proprietario potrebbe accedere. Prima creane un altro.
  connections:
    title: Connessioni
    help: Le connessioni si impostano nelle opzioni dell’hub. Se una cade, viene ritentata automaticamente.
    help_add_on: Le connessioni si impostano nella scheda Configurazione del componente aggiuntivo. Se una cade, viene ritentata automaticamente.
    connected: Connesso
    away: Non connesso
  connection:
    the sandbox: Driver
  removal:
    title: Rimuovi tutto
    help: Fallo prima di disinstallare l’hub, così non ne resta nulla.
    installed:
      done: Che cosa aggiunge l’hub a Home Assistant
      detail: La scheda, lo script, i progetti, le entità e le notifiche dell’hub
      not_yet: Non è ancora tutto installato
    removed:
      done: Rimosso
      detail: Resta fuori finché non lo installi di nuovo.
      not_yet: Non è ancora tutto rimosso
    trying: L’hub continua a provare.
    remove: Rimuovi tutto
    sure: Rimuovere tutto?
    means: Le plance che mostrano la scheda e le automazioni che usano lo script smetteranno di funzionare.
    install: Installa di nuovo
  agents:
    title: Agenti
    help: Un agente IA usa l’hub con un token proprio. Può chiedere approvazioni, ma mai darne.
    none: Non ci sono agenti.
    add: Aggiungi un agente
    budget: "{count} {count, plural, one {comando} other {comandi}} al minuto"
    rate: Comandi al minuto
    held: "I comandi di {name} attendono l’approvazione"
    tainted: "Un modello con questo token ha letto testo di estranei da {sources}."
    clear: Ridai fiducia
    clear_sure: "{name} ha ricominciato da zero?"
    clear_means: Quel testo non deve più essere nella sua conversazione né nella sua memoria.
  tasks:
    title: Incarichi
    help: Un agente accetta un incarico. Quando riferisce, l’hub guarda da sé i dispositivi.
    none: Non ci sono incarichi.
    add: Nuovo incarico
    what: Che cosa va fatto
    wanted: È fatto quando il dispositivo è
    never: "{name} non può mai avere lo stato «{state}»."
    set: Assegna l’incarico
    cancel: Annulla
    over: Questo incarico è già concluso.
    allowed: "Può comandare {names}"
    cost: "Comandi usati: {spent} su {budget}, falliti: {failures}"
    untrusted: Si basa su testo di estranei da
    says_done: L’esecutore dice che è fatto
    gave_up: L’esecutore ha rinunciato
    set_by: "assegnato da {name}"
    due: "scadenza: {time}"
    when:
      is: "{name} deve indicare {value}"
      above: "{name} deve essere superiore a {value}"
      below: "{name} deve essere inferiore a {value}"
    found:
      "true": L’hub ha visto che è così
      "false": L’hub ha visto che non è così
      unseen: L’hub non ha potuto vedere
      pending: Non controllato
    state:
      open: In attesa di un agente
      accepted: "{worker} ci sta lavorando"
      verified: Verificato
      failed: Fallito
      uncertain: Incerto
      expired: Scaduto
      cancelled: "Annullato da {name}"
      overridden: "Scavalcato da {name}"
  ledger:
    title: Registro
    help: Il registro annota ogni comando e decisione, in modo che si veda se qualcosa è stato alterato in seguito.
    check: Controlla ora
    checking: Controllo in corso…
    checking_help: Per anni di cronologia può volerci qualche minuto. Intanto la casa continua a funzionare.
    sound: Il registro è integro
    sound_help: "Nessun segno di modifiche. Controllato: {time}"
    damaged: Il registro è danneggiato o è stato alterato
    damaged_help: Conserva una copia dei dati dell’hub e ripristinali da un backup.
    unchecked: Il controllo non è stato completato
    unchecked_help: Questo non dice nulla sul registro. Riprova.
    head: Ultima voce
    head_help: Conservala altrove. Con essa, ledger verify scopre anche un file troncato o sostituito.
    epoch: "Epoca {epoch}"
    restored: È stato ripristinato un backup
    restored_help: Potrebbe aver riportato autorizzazioni e token che avevi revocato. Seleziona le autorizzazioni ancora valide e controlla le persone e i loro token.
    acknowledge: Prendi atto
  changes:
    title: Modifiche
    none: Non è ancora stato modificato nulla.
  change:
    other: È stata modificata un’impostazione
    hushes:
      put: "{about}: avvisi silenziati"
      drop: "{about}: avvisi riattivati"
    settings:
      mending: Il reinvio automatico è stato modificato
      important: I dispositivi importanti sono stati modificati
      longest_on: Un’accensione massima è stata modificata
      paused: La pausa è stata attivata o terminata
      installed: Le parti in Home Assistant sono state rimosse o installate
      setup: La prima configurazione è stata completata
      epoch: È stato ripristinato un backup, o se ne è preso atto
      test: È stata data risposta a un’approvazione di prova
      questions: Una domanda è stata definita o rimossa
      framework: È stato scelto il framework dell’arbitro
      voice_opened: Ciò che è raggiungibile a voce è stato modificato
      voice_names: Sono stati confermati dei nomi
      voice_intents: Gli intenti gestiti da Home Assistant sono stati modificati
      trust: L’attendibilità dello stato di un dispositivo è stata dichiarata o ritirata
      voice_quiet_hours: Le ore di silenzio sono state modificate
    requesters:
      put: "{about} ha il ruolo: {role}"
      drop: "Rimozione di {about}"
    tokens:
      put: "{about} ha ricevuto un token"
      drop: "Un token di {about} è stato revocato"
    grants:
      put: "{requester} può sempre: {about}"
      drop: "{requester} deve di nuovo chiedere: {about}"
    risks:
      put: "{about} ha il rischio: {risk}"
      drop: "{about} ha di nuovo il rischio del suo tipo"
    confirmations:
      put: "{about}: dispositivo confermato o ignorato"
      drop: "{about} torna tra i dispositivi nuovi"
    merges:
      put: "{about}: dispositivo unito a un altro"
      drop: "{about} è di nuovo un dispositivo a sé"
    witnesses:
      put: "{about} ha ricevuto un testimone"
      drop: "{about} ha perso il suo testimone"
    taints:
      put: "{about} ha letto testo di estranei"
      drop: "{about} è di nuovo attendibile"
    tools:
      put: "{about} ha ricevuto l’autorizzazione, o il suo periodo di prova è cambiato"
      drop: "{about} ha perso l’autorizzazione"
  drivers:
    title: Driver
    help: Il modello locale o un agente può scrivere un piccolo driver per un dispositivo che non ne ha. Nulla viene eseguito finché un proprietario non lo autorizza.
    none: Non ci sono driver.
    by: "Scritto da {name} · {time}"
    claims: "Dichiara di essere {kind}"
    kind:
      light: una luce
      switch: un interruttore
      lock: una serratura
      cover: una tapparella, una porta o un cancello
      button: un pulsante
      binary_sensor: un sensore acceso o spento
      sensor: un sensore
    reaches: Che cosa può raggiungere
    nothing_else: "Nient’altro, e al massimo {calls} {calls, plural, one {chiamata} other {chiamate}} al minuto."
    external: Arriva fuori casa, quindi ogni comando va approvato.
    source: Codice sorgente
    last_error: Ultimo errore
    shows: "Indica: {state}"
    no_reading: Non ha letture
    read_first: Prima rileggi il dispositivo.
    grant: Autorizza
    grant_help: Leggi prima il codice. Una volta autorizzato, può fare queste chiamate a ogni esecuzione, anche quando gli si chiede solo di leggere.
    changed: Il driver o i suoi indirizzi sono cambiati. Esaminalo di nuovo.
    bad_credential: Una credenziale ha almeno 4 caratteri e nessun accento.
    revoke: Revoca
    revoke_sure: "Revocare {name}?"
    revoke_means: Il suo dispositivo smette di funzionare qui, le credenziali vengono eliminate e dovrà riguadagnarsi la fiducia.
    remove: Elimina
    remove_sure: "Eliminare {name}?"
    remove_means: Il codice e le credenziali vengono eliminati per sempre.
    describe: Fai scrivere un driver
    description: Descrivi il dispositivo
    description_help: Il suo indirizzo, come si legge, che cosa risponde e come si comanda. Non inserire password.
    no_model: Serve un modello locale che non sia occupato. Imposta ollama.url nelle opzioni dell’hub.
    name_taken: Esiste già un driver con questo nome.
    authoring:
      writing: Il modello sta scrivendo. Possono volerci minuti.
      proposed: Il driver è pronto, qui sopra.
      failed: Non ne è uscito alcun driver.
    status:
      faulty: Non ha superato il controllo
      proposed: Non viene eseguito finché un proprietario non lo autorizza
      probation: "In prova, esecuzioni confermate: {done} su {total}"
      confirmed: Confermato, quindi le sue letture contano
    shows_help: Guarda il dispositivo stesso prima di rispondere.
    read: Rileggi
    right: È giusto
    wrong: È sbagliato
    credential: "{header} per {url}"
    allow_repairs: Consenti altre riparazioni
    write: Scrivi un driver
    need:
      http: "Inviare {methods} a {url} e ai percorsi sottostanti"
      fixed: "Leggere esattamente {url}"
      socket: "Inviare qualsiasi cosa via {type} a {host}, porta {port}"
      inside: In casa.
      outside: Fuori casa.
      credential: "L’hub aggiunge la tua credenziale come {header}."
    stopped:
      time: È stato fermato perché durava troppo.
      memory: È stato fermato perché usava troppa memoria.
      budget: È stato fermato perché faceva troppe chiamate.
      not_granted: Gli è stato impedito di raggiungere qualcosa di non autorizzato.
      redirect: Gli è stato impedito di seguire un reindirizzamento.
      credential: Gli è stato impedito di restituire una credenziale.
      too_large: È stato fermato perché inviava o riceveva troppi dati.
      busy: Non è stato eseguito, perché c’erano troppe esecuzioni in corso.
