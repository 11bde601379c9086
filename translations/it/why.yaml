# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: L’hub si è avviato.
  policy: "{who} ha stabilito la regola che lo consente."
  renamed: Quella regola ha seguito un’entità al suo nuovo ID.
  heard: "L’hub ha sentito da {who}: «{text}»"
  usage: "{purpose} ({model}) ha impiegato {seconds} s e {tokens} token."
  usage_unknown: "{purpose} ({model}) ha impiegato {seconds} s; i token non sono noti."
  purpose:
    planner: Il pianificatore
    reader: Il lettore
    embedding: La ricerca
  request: "{who} ha chiesto: {what}."
  sent_once:
    door: Viene inviato una volta sola, perché il dispositivo potrebbe azionare una porta. Un proprietario può riesaminarlo.
    pulse: Viene inviato una volta sola, perché si è visto che il dispositivo torna indietro da sé.
    toggle: Viene inviato una volta sola, perché un secondo invio potrebbe annullare il primo.
  watched: "{who} ha chiamato: {what}. L’hub ha solo osservato."
  watched_through: "{who} ha chiamato, tramite {through}: {what}. L’hub ha solo osservato."
  mends: "L’hub ha ripetuto la chiamata di {who}: {what}."
  step: "L’hub ha provato per conto di {who}: {what}."
  owed:
    ending: "L’obiettivo fissato da {who} doveva finire con: {what}."
    undo: "{against} l’ha modificato mentre {who} ne faceva mantenere lo stato, quindi l’hub ha iniziato ad annullare la modifica: {what}."
    on_time: "Aveva raggiunto la sua accensione massima: {what}."
  timing:
    after: "Doveva iniziare dopo {time}."
    at: "Inizio previsto: {time}."
    within: "Andava tentato per {time}."
    for: "Doveva durare {time}."
    until: "Fine prevista: {time}."
    hold: Nel frattempo le automazioni non dovevano modificarlo.
  duration:
    seconds: "{count, plural, one {# secondo} other {# secondi}}"
    minutes: "{count, plural, one {# minuto} other {# minuti}}"
    hours: "{count, plural, one {# ora} other {# ore}}"
  held: "È stato trattenuto per l’approvazione. {why}"
  approve: "{who} l’ha approvato."
  deny: "{who} l’ha negato."
  approve_by_phone: "{who} l’ha approvato dal telefono."
  deny_by_phone: "{who} l’ha negato dal telefono."
  testimony: "{who} ha detto com’è andata."
  own_request: "{who} aveva effettuato l’accesso, quindi la richiesta valeva come approvazione."
  confirmed: Il dispositivo è stato confermato, quindi la richiesta è andata avanti.
  shared: Era in corso un comando uguale, quindi questa richiesta ne condivide l’esito.
  attempt: "È iniziato il tentativo {attempt}."
  after_miss: "Lo stato era ancora {shown}, quindi è iniziato il tentativo {attempt}."
  after_silence: "Non è arrivata risposta, quindi è iniziato il tentativo {attempt}."
  more_attempts: "È andata avanti così fino al tentativo {attempt}."
  checkpoint: L’invio ha raggiunto un punto di controllo.
  handover: "L’invio non è stato completato: {detail}"
  reading: "Il dispositivo ha segnalato: {shown}."
  resumed: Dopo il riavvio, il dispositivo è stato riletto.
  task:
    open: "{who} ha assegnato un incarico."
    accepted: "{who} ha accettato l’incarico e ne ha riservato i dispositivi."
    reported: "{who} ha riferito sull’incarico."
  import: Ciò che segue è stato importato. È la parola di un altro registro, e questo hub non ne ha visto nulla.
  restored: È stato ripristinato un backup.
  hidden: "(Cancellato, o non visibile a te.)"
cause:
  asked: "l’ha chiesto {who} {ago}"
  through: "l’ha fatto {who} tramite {through}, {ago}"
  goal: "l’ha fatto {ago} un obiettivo fissato da {who}"
  goal_ended: "il tempo fissato da {who} è scaduto {ago}"
  fault: "è dipeso da un comando dato da {who} {ago}"
  unsure: "lo stato è cambiato {ago}, qualche tempo dopo un comando di {who}, quindi è stato quello o un interruttore"
  thermostat: "{who} l’ha commutato {ago}"
  device: "lo stato è cambiato {ago} senza alcun comando, quindi è stato un interruttore, un telecomando o il dispositivo stesso"
  returned: "il dispositivo è tornato così {ago}, dopo essere stato offline"
  unwatched: lo stato è cambiato mentre l’hub non sorvegliava
  unknown: l’hub non ha visto cambiare lo stato
  withheld: l’ultimo comando era di qualcun altro
  trigger:
    entity: "l’attivazione è venuta da {entity}"
    time: l’attivazione è venuta dall’orario
    sun: l’attivazione è venuta dal sole
    start: l’attivazione è venuta dall’avvio di Home Assistant
    mqtt: l’attivazione è venuta da un messaggio MQTT
    event: l’attivazione è venuta da un evento
    webhook: l’attivazione è venuta da un webhook
    tag: l’attivazione è venuta da un tag
  not:
    lost: "{who} ha inviato il comando {ago}, ma {outcome}"
    error: "l’esecuzione di {who} si è fermata {ago} per {error}"
    condition: "l’esecuzione di {who} è partita {ago}, ma {condition} l’ha fermata"
    other_branch: "l’esecuzione di {who} è partita {ago}, ma non è arrivata a quel passaggio"
    step_disabled: "l’esecuzione di {who} è partita {ago}, ma il passaggio {step} è disabilitato"
    busy: "{who} ha ricevuto un’attivazione {ago}, ma era ancora in esecuzione"
    running: "l’esecuzione di {who} è partita {ago}, e non è ancora arrivata a quel passaggio"
    stopped: "l’esecuzione di {who} è partita {ago}, ma è stata fermata prima di quel passaggio"
    switched_off: "l’automazione {who} è disattivata"
    broken: "Home Assistant non ha potuto caricare {who}"
    sent: "{who} ha inviato il comando {ago}, e l’hub non ha prove di com’è andata"
    done: "{who} l’ha fatto l’ultima volta {ago}, e ha funzionato"
    not_triggered: "l’ultima esecuzione di {who} è stata {ago}, e Home Assistant non ha traccia di un’esecuzione che lo farebbe"
    never_triggered: "{who} non ha mai ricevuto un’attivazione"
    no_trace: "{who} non ha un ID, quindi Home Assistant non ne conserva le tracce"
    unread: "non è stato possibile leggere le tracce di {who}"
    in_script: "{told}, in {script}"
    none: l’hub non trova alcuna automazione che lo farebbe
  condition:
    entities: "la condizione su {entities}"
    time: la condizione sull’orario
    sun: la condizione sul sole
    template: una condizione con template
    other: una condizione
  error:
    unknown_action: un’azione che non esiste
    template: un errore in un template
    invalid_data: un’azione con dati non validi
    timeout: un timeout
    other: un errore
  lost:
    offline: il dispositivo era offline
    failed: il dispositivo non l’ha eseguito
    uncertain: il dispositivo non ha risposto
    superseded: qualcos’altro ha prevalso
    refused: l’hub l’ha rifiutato
    expired: è scaduto
    cancelled: è stato annullato
  ask:
    "on": Perché non si è acceso?
    "off": Perché non si è spento?
    open: Perché non si è aperto?
    closed: Perché non si è chiuso?
    locked: Perché non si è bloccato?
    unlocked: Perché non si è sbloccato?
    any: Che cosa hanno fatto le sue automazioni?
  incomplete:
    withheld: solo un adulto può chiedere che cosa hanno fatto le automazioni
    away: non si possono leggere le automazioni, perché Home Assistant non è connesso
    busy: ora non si possono leggere le automazioni, quindi chiedi di nuovo tra un momento
    unread: non è stato possibile leggere alcune automazioni
    more: ci sono altre automazioni che possono farlo
