# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: poco fa
  loading: Caricamento
  close: Chiudi
  cancel: Annulla
  more: "Mostra altri ({more})"
  code: Codice
  sends: "{attempts, plural, one {# tentativo} other {# tentativi}}"
  no_reading: Ancora nessuna lettura
  believed: non confermato
  unconfirmed: Nuovo, non confermato
  no_driver: Nessun driver
  low: "{supply} in esaurimento"
  no_commands: Ancora nessun comando. Ognuno comparirà qui, con il suo esito reale.
  no_own_commands: Non hai ancora dato comandi.
  mended: ripetuto dall’hub
  put_right: Recuperato
  paused: Attest Hub è in pausa. Non sorveglia e non riprova, e avvisa solo per i dispositivi importanti.
  no_approvals: Non c’è nulla da decidere.
  away: Attest Hub non risponde. Ciò che vedi potrebbe non essere aggiornato. Nuovo tentativo…
  never_reached: Attest Hub non è raggiungibile da questo browser. È in esecuzione? Nuovo tentativo…
  connection_away: "Nessuna connessione con {name}. I comandi restano in attesa finché non scadono."
  storage: Non si può scrivere nel registro, quindi nessun comando viene accettato. Il disco è pieno?
  owner: Proprietario
  error:
    other: "Non ha funzionato: {detail}."
    unreachable: Attest Hub non ha risposto.
    unauthorized: Attest Hub non accetta questo accesso.
    forbidden: Il tuo ruolo non lo consente.
    not_found: Non c’è più. Forse qualcuno ha fatto prima.
    too_many_guesses: Troppi tentativi errati. Attendi un momento.
    invalid: Uno dei dati inseriti non va bene. Controlla e riprova.
    too_big: Uno dei dati inseriti è troppo lungo o troppo grande.
    too_small: Uno dei dati manca o è troppo piccolo.
    unknown_device: L’hub non conosce questo dispositivo.
    too_large: È troppo grande.
    internal: Qualcosa è andato storto nell’hub. I dettagli sono nel log.
  outcome:
    requested: Ricevuto
    held: Da approvare
    waiting: In attesa
    admitted: In coda
    started: In invio
    completed: In verifica
    verified: Verificato
    failed: Fallito
    uncertain: Incerto
    sent: Inviato
    already: Invariato
    superseded: Sostituito
    refused: Rifiutato
    expired: Scaduto
    cancelled: Ritirato
  grade:
    controller: Lo dice Home Assistant
    z2m: Lo dice Zigbee2MQTT
    tool: Lo dice il suo driver
    device: Lo dice il dispositivo
    witness: L’ha visto un sensore
    person: L’ha visto una persona
  tap:
    sure: "{what}?"
    guarded: Può aprire la casa, o è segnato come rischioso. Non verrà chiesto a nessun altro.
    unknown: L’hub non sa che cosa mette in moto. Non verrà chiesto a nessun altro.
    external: Ha effetto fuori casa e non si può annullare.
    asks: Prima serve il consenso di un adulto.
    ask: Chiedi
    waiting:
      offline: Attende il dispositivo
    failed:
      offline: "Fallito: era offline"
      fault: "Fallito: ha un guasto"
      stalled: "Fallito: si è fermato"
    uncertain:
      echo: Inviato, non confermato
      unobservable: Inviato, non confermato
    refused:
      denied: Negato da un adulto
    expired:
      not_decided: Non approvato in tempo
      away: "Scaduto: non connesso"
  risk:
    routine: Ordinario
    guarded: Protetto
    external: Esterno
    exposed: Esposto ad Assist
    unknown: Effetto sconosciuto
  control:
    lock: Blocca
    unlock: Sblocca
    open_valve: Apri
    close_valve: Chiudi
    alarm_arm_away: Inserisci
    alarm_disarm: Disinserisci
    start: Avvia
    return_to_base: Alla base
    press: Premi
    print: Stampa…
    cancel_job: Annulla
    turn_on: Esegui
  approval:
    approve: Approva
    deny: Nega
    confirm: Conferma
    ignore: Ignora
    "yes": Sì
    "no": "No"
    left: "ancora {left}"
    waiting: In attesa che un adulto decida.
    over: Non è più in attesa.
    always: "Consenti sempre a {name} di farlo"
    always_shared:
      broker: Chiunque possa pubblicare sul broker può usare questa autorizzazione.
      others: Anche altri agiscono con questo nome e possono usare questa autorizzazione.
    news: "Serve un’approvazione: {what}"
  goal:
    scheduled: "Inizia tra {left}"
    trying: "Riprova per {left}"
    running: "Finisce tra {left}"
    held: "Mantiene per {left}"
    due: "Previsto tra {left}"
    ending: Ancora da eseguire
    on_time: Accensione massima
    then: "Poi: {what}"
    cancel: Annulla
    leaves: "Se annulli, il dispositivo resta com’è: ciò che è acceso resta acceso."
  why:
    title: Perché?
    none: All’hub non risulta alcun comando per questo dispositivo.
    by_others: L’ultimo comando era di qualcun altro. Quelli li vede solo un adulto.
    truncated: Le cause più vecchie sono omesse.
    withdraw: Ritira
    settle: L’hub non ha potuto vedere che cosa è successo. E tu?
    did: Ha funzionato
    did_not: Non ha funzionato
card:
  name:
    card: Attest Hub
    tile: Riquadro Attest Hub
    badge: Attest Hub
  description:
    card: Le approvazioni e l’esito reale di ogni comando.
    tile: Un dispositivo e l’esito reale di un tocco.
    badge: Se va tutto bene o se serve il tuo intervento.
  badge:
    loading: Attest Hub
    away: L’hub non risponde
    approvals: "{count} da approvare"
    troubles: "{count} da controllare"
    stopped: L’hub non accetta comandi
    disconnected: Connessione persa
    paused: Hub in pausa
    well: Tutto a posto
    running: Hub attivo
    nothing: Non devi fare nulla.
  approvals: Approvazioni
  devices: Dispositivi
  goals: In programma
  troubles: Ancora da controllare
  recent: Comandi recenti
  no_device: "L’hub non conosce {name}. Modifica la scheda e scegli un altro dispositivo."
  hidden_device: "Non hai il permesso di vedere {name}. Chiedilo a un proprietario di Attest Hub."
  guest: "Come ospite puoi solo guardare, e non tutto. Per fare di più, chiedi a un proprietario di cambiare il ruolo di {name} in Attest Hub, in Impostazioni e poi Persone."
  choose_device: Modifica la scheda e scegli un dispositivo.
  label:
    title: Titolo
    name: Nome
    entity: Entità
    device: Oppure un dispositivo proprio dell’hub
    entities: Entità
    devices: Dispositivi propri dell’hub
    recent: Comandi recenti
    goals: Mostra ciò che è in programma
    approvals: Mostra le approvazioni
  invalid:
    title: title deve essere un testo.
    name: name deve essere un testo.
    entity: entity deve essere un solo ID di entità.
    device: device deve essere un solo ID di dispositivo.
    entities: "entities deve essere un elenco di massimo {devices} ID di entità."
    devices: "devices deve essere un elenco di massimo {devices} ID di dispositivo."
    approvals: approvals deve essere true o false.
    goals: goals deve essere true o false.
    recent: "recent deve essere un numero intero da 0 a {recent}."
