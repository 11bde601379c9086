# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: Le parole sono state cancellate.
  requested: "È stato ricevuto un comando per {name}."
  waiting:
    other: "L’hub riproverà con {name}."
    not_due: "Un comando per {name} attende il suo orario."
    offline: "{name} è offline. L’hub invierà il comando quando tornerà online."
    away: "{name} ora non è raggiungibile. L’hub invierà il comando appena potrà."
    missed: "{name} non ha ancora eseguito il comando. L’hub continua a provare."
    busy: "Il comando per {name} deve attenderne altri. L’hub continua a provare."
  held: "Un comando per {name} attende l’approvazione."
  admitted: "Un comando per {name} attende il suo turno."
  started: "È in corso l’invio di un comando a {name}."
  completed: "Un comando per {name} è stato inoltrato e non è ancora confermato."
  verified:
    other: "{name}: {shown}."
    already: "{name}: lo stato era già {shown}."
    late: "{name}: alla fine lo stato è {shown}."
    put_right: "{name} ha mancato il comando e l’hub lo ha recuperato: lo stato è {shown}."
    list: "{name} mostra la modifica."
    settled: "{detail} dice che {name} ha eseguito il comando."
  failed:
    other: "{name} non ha eseguito il comando: lo stato è {shown}. {detail}"
    unknown_device: "{detail} ha dato un comando a {name}, un dispositivo inesistente o disabilitato."
    run_stopped: "{name} non ha ricevuto il comando: l’esecuzione di {detail} si è fermata prima di quel passaggio."
    offline: "{name} non ha ricevuto il comando: è offline."
    rejected: "Il comando per {name} è stato respinto: {detail}"
    fault: "{name} segnala un guasto: lo stato è {shown}."
    stalled: "{name} ha iniziato ma non ha finito: lo stato è {shown}."
    witness: "{name} non ha eseguito il comando. Secondo {detail}, lo stato è {shown}."
    reverted: "{name} non ha mantenuto lo stato: ora è {shown}."
    tug_of_war: "L’hub ha smesso di mantenere lo stato di {name}, perché {detail} continuava a cambiarlo."
    not_undone: "{detail} ha modificato {name} e l’hub ha lasciato stare, perché annullare la modifica non sarebbe sicuro."
    settled: "{detail} dice che {name} non ha eseguito il comando."
    list: "{name} non mostra la modifica. {detail}"
  uncertain:
    other: "{name} non ha risposto, quindi l’hub non sa dire se ha funzionato. {detail}"
    echo: "{name} si limita a ripetere ciò che riceve, quindi l’hub non sa dire se ha funzionato."
    no_job: "{name} non elenca il lavoro, quindi l’hub non sa dire se è stato eseguito. Non viene inviato di nuovo. {detail}"
    unobservable: "Il comando è stato inviato a {name}. Il suo effetto non è visibile."
    already: "Sembra che {name} fosse già così, ma non l’ha confermato."
    reverted: "{name} non ha mantenuto lo stato: ora è {shown}. Può essere cambiato da sé, o può averlo cambiato qualcuno."
    not_pressed: "{name} sembra già in posizione, quindi non è stato inviato nulla. Non l’ha confermato."
    paused: "L’hub è stato messo in pausa prima di vedere che cosa ha fatto {name}."
    not_moving: "{name} non risultava in movimento, quindi non è stato inviato nulla: uno stop avrebbe potuto avviare il movimento."
    offline: "{name} ha perso la connessione dopo l’invio del comando."
    away: "Il comando è stato inviato a {name}, poi si è persa la connessione con {detail}."
    restart: "L’hub si è riavviato e non sa dire se il comando per {name} ha funzionato. Controlla."
    storage: "Il comando è stato inviato a {name}, ma non si può scrivere nel registro, quindi non ha un esito."
  superseded:
    other: "Un comando più recente per {name} ha preso il posto di questo."
    changed_elsewhere: "{name} ha cambiato stato in un modo che l’hub non ha chiesto: ora è {shown}."
    called_elsewhere: "Qualcun altro ha dato un comando a {name}, quindi l’hub non è intervenuto."
    taken_over: "Qualcun altro ha modificato {name}, quindi l’hub non interviene."
  refused:
    other: "Non è stato inviato nulla: {detail}."
    denied: "Non è stato inviato nulla: il comando per {name} è stato negato."
    forbidden: "Non è stato inviato nulla: manca il permesso per {name}."
    unconfirmed: "Non è stato inviato nulla: {name} è tra i dispositivi ignorati."
  expired:
    other: "Il comando per {name} è scaduto prima del suo turno. Non è stato inviato nulla."
    away: "Il comando per {name} è scaduto mentre {detail} non era raggiungibile. Non è stato inviato nulla."
    not_decided: "Nessuno ha deciso in tempo sul comando per {name}. Non è stato inviato nulla."
    too_late: "Il comando per {name} non poteva partire in tempo, quindi è stato scartato. Non è stato inviato nulla."
    code_lost: "Il comando per {name} richiede un codice o un testo che l’hub non salva, e che è andato perso con un riavvio."
    restart: "L’hub si è riavviato prima di inviare il comando per {name}. Non è stato inviato nulla."
  cancelled:
    other: "{detail} ha ritirato il comando per {name}. Non è stato inviato nulla."
    not_permitted: "Al suo turno, il comando per {name} non era più consentito. Non è stato inviato nulla."
    goal_cancelled: "{detail} ha annullato l’obiettivo per {name}."
    restored: "L’obiettivo per {name} proveniva da un backup ripristinato, quindi è stato scartato."
  job:
    completed: "{name} ha completato la stampa."
    pending: "Il lavoro è ancora in attesa su {name}. Potrebbe ancora essere stampato. {reasons}"
    held: "{name} trattiene il lavoro. Potrebbe ancora essere stampato. {reasons}"
    processing: "{name} non ha finito il lavoro. {reasons}"
    stopped: "{name} ha interrotto il lavoro senza completarlo. {reasons}"
    canceled: "Il lavoro su {name} è stato annullato."
    aborted: "{name} ha abbandonato il lavoro. {reasons}"
    playing: "{name} lo sta riproducendo."
    buffering: "{name} ha accettato l’URL, ma la riproduzione non avanza. Controlla che possa raggiungerlo e riprodurlo."
    replaced: "{name} ha iniziato altro prima di riprodurlo."
  withheld:
    done: "Il comando per {name} è stato eseguito."
    other: "Non è confermato che il comando per {name} sia stato eseguito."
    witness: il suo sensore
  members:
    name: più dispositivi
    count: "{done, plural, one {# eseguito} other {# eseguiti}} su {total}."
    more: "{more, plural, one {E un altro} other {E altri #}}."
  run:
    count:
      done: "{done, plural, one {# eseguito} other {# eseguiti}} su {total}"
      none: nessun comando ai dispositivi
      put_right: "{count, plural, one {# recuperato} other {# recuperati}}"
      sent: "{count, plural, one {# inviato ma non confermato} other {# inviati ma non confermati}}"
      superseded: "{count, plural, one {# sostituito} other {# sostituiti}}"
      waiting: "{count} in attesa"
    failure:
      other: "{name} non ha eseguito il comando"
      offline: "{name} è offline"
      unknown_device: "{name} non esiste"
      uncertain: "{name} non ha risposto"
      refused: "il comando per {name} è stato rifiutato"
      expired: "il comando per {name} è scaduto"
    more: "{more, plural, one {e un altro} other {e altri #}}"
    ending:
      running: L’esecuzione è ancora in corso.
      stopped: Una condizione o un timeout ha fermato l’esecuzione.
      cancelled: L’esecuzione è stata fermata o riavviata prima della fine.
      unknown: Home Assistant non ha traccia di come è finita.
    died:
      error: "Un errore ha fermato {name}{where}."
      interrupted: "Home Assistant si è riavviato e ha interrotto {name}{where}."
    at_step: "al passaggio {step} ({label})"
    in_script: "in {name}"
    error:
      unknown_action: L’azione non esiste.
      template: Non è stato possibile calcolare un template o un valore.
      invalid_data: L’azione ha ricevuto dati errati.
      timeout: Il passaggio ha richiesto troppo tempo.
      stop: Il passaggio stesso segnala un errore.
    never: "Non ha mai eseguito: {what}."
    perhaps: "{what} (se la condizione era vera)"
    before: "Prima: {counts}."
    partial: L’hub ne ha visto solo una parte.
approval:
  asked: "L’ha chiesto {name}."
  asked_shared:
    broker: "Proviene da {name}, che chiunque abbia accesso al broker può usare."
    others: "Proviene da {name}. L’hub non sa chi c’è dietro."
  guarded: È un comando protetto.
  unknown: Non si sa che cosa faccia questo dispositivo, quindi è protetto.
  external: Invia o elimina qualcosa, e per questo serve ogni volta un’approvazione.
  unconfirmed: Il dispositivo si è solo annunciato. Approvando confermi anche che è di casa.
  another_host: Ora un altro host dichiara di essere questo dispositivo. Confermalo solo se l’hai sostituito o ripristinato.
  untrusted: "Si basa su testo esterno alla famiglia: {sources}."
  confirmation:
    what: "Confermare {device}"
    why: Un dispositivo che si annuncia viene solo elencato. Riceve comandi quando qualcuno conferma che è di casa.
  satellite:
    what: "Consentire comandi ordinari da {name}"
    why: "Chiunque sia a portata di voce potrà darli e chiedere ciò che può chiedere un adulto: su ciò che è esposto ad Assist, sulla sua cronologia e su ciò che la famiglia ha fatto ricordare. Il ruolo si può cambiare in Impostazioni > Persone. Per i comandi protetti servirà comunque un’approvazione."
  conflict:
    what: "{device}?"
    why: Le fonti non concordano, e rileggerle non ha chiarito. La tua risposta dice all’hub di quale fidarsi.
  memory:
    what: "Consentire a {name} di ricordare: «{device}»"
    why: "Si basa su testo esterno alla famiglia: {sources}. Se viene conservato, resta non attendibile."
  test:
    what: Approvazione di prova
    why: "{name} sta controllando che le approvazioni arrivino. Non si muoverà nulla."
script:
  lost: Attest Hub non ha risposto. Potrebbe aver preso in carico il comando oppure no.
  sent: Attest Hub non è attivo. Il comando è stato inviato direttamente, senza verifica.
  not_routine: Attest Hub non è attivo, e senza di esso si inviano solo i comandi ordinari.
  goal: Attest Hub non è attivo, ed è l’unico che può avviare o terminare un comando più tardi. Non è stato inviato nulla.
  changed: Attest Hub non è attivo, e qualcuno ha modificato il dispositivo dopo che il comando è stato dato. Non è stato inviato nulla.
  title: Attest Hub non era raggiungibile quando serviva a un’automazione
command:
  other: "{name}: {command}"
  turn_on: "Accendere {name}"
  turn_off: "Spegnere {name}"
  toggle: "Commutare {name}"
  lock: "Bloccare {name}"
  unlock: "Sbloccare {name}"
  open: "Aprire {name}"
  open_cover: "Aprire {name}"
  close_cover: "Chiudere {name}"
  stop_cover: "Fermare {name}"
  set_cover_position: "Muovere {name}"
  open_valve: "Aprire {name}"
  close_valve: "Chiudere {name}"
  alarm_disarm: "Disinserire {name}"
  alarm_arm_away: "Inserire {name}"
  press: "Premere {name}"
  set_temperature: "Impostare {name}"
  set_value: "Impostare {name}"
  select_option: "Impostare {name}"
  media_play: "Riprodurre su {name}"
  media_pause: "Mettere in pausa {name}"
  media_play_pause: "Avviare o mettere in pausa {name}"
  media_stop: "Fermare {name}"
  play_media: "Riprodurre su {name}"
  print: "Stampare su {name}"
  cancel_job: "Annullare la stampa su {name}"
  start: "Avviare {name}"
  return_to_base: "Rimandare {name} alla base"
state:
  heat: in riscaldamento
  cool: in raffrescamento
  heat_cool: in modalità caldo/freddo
  auto: in automatico
  dry: in deumidificazione
  fan_only: in sola ventilazione
  error: in errore
  done: fatto
  "on": acceso
  "off": spento
  locked: bloccato
  unlocked: sbloccato
  locking: in fase di blocco
  unlocking: in fase di sblocco
  jammed: inceppato
  open: aperto
  closed: chiuso
  opening: in apertura
  closing: in chiusura
  stopped: fermo
  unavailable: non disponibile
  unknown: sconosciuto
  playing: in riproduzione
  paused: in pausa
  idle: inattivo
  standby: in standby
  cleaning: in pulizia
  returning: in rientro
  docked: alla base
  disarmed: disinserito
  arming: in inserimento
  armed_away: inserito (fuori casa)
  armed_home: inserito (in casa)
  armed_night: inserito (notte)
  armed_vacation: inserito (vacanza)
  triggered: in allarme
  home: in casa
  not_home: fuori casa
  printing: in stampa
  buffering: in caricamento
  pending: in attesa
  held: trattenuto
  processing: in elaborazione
  completed: completato
attribute:
  current_position: posizione
  current_tilt_position: inclinazione
  color_temp_kelvin: temperatura colore
  hs_color: colore
  is_volume_muted: muto
  sensor: lettura del sensore
  volume_level: volume
  media_content_id: URL
  media_content_type: tipo
  own_jobs: lavori non finiti
  brightness: luminosità
  position: posizione
  humidity: umidità
  percentage: livello
  temperature: temperatura
  transition: transizione
  value: valore
  pages: pagine
  copies: copie
  format: formato
  text: testo
connection:
  the MQTT broker: il broker MQTT
  the network: la rete
