# Translated from the English by a model. No native speaker has checked it.
health:
  well: Nulla fallisce, ogni dispositivo è confermabile, nessun sensore tace e nessun dispositivo protetto si può comandare a voce.
  voice:
    title: Non protetti dalla voce
    remedy: In Home Assistant, in Impostazioni > Assistenti vocali > Esponi, smetti di esporli ad Assist.
    local: "Chiunque sia a portata di voce può azionarlo: è esposto ad Assist, e i comandi sono gestiti localmente da {assistants}."
    exposed: È esposto ad Assist, quindi un assistente può azionarlo senza l’hub.
  incidents:
    title: Problemi in corso
    remedy: Controlla alimentazione e connessione. Ogni problema si chiude quando il dispositivo è nello stato richiesto, o quando qualcuno se n’è occupato.
    offline: "Offline quando serviva, da {since}."
    failing: "Non esegue i comandi, da {since}."
  weeks:
    title: Che cosa ha fatto l’hub
    from: "Settimana: {date}"
    earlier: Settimane precedenti
    commands: "{commands, plural, one {# comando} other {# comandi}}, {misses, plural, =0 {nessuno mancato} one {# mancato} other {# mancati}}."
    put_right: "L’hub ne ha {count, plural, one {recuperato #} other {recuperati #}}: {how}."
    by:
      repeat: "{count, plural, other {#}} con un nuovo invio"
      goal: "{count, plural, other {#}} con un obiettivo"
      auto_retry: "{count, plural, other {#}} con il reinvio automatico"
    unpowered: "{count, plural, one {# comando mancato riguardava} other {# comandi mancati riguardavano}} un dispositivo senza corrente."
  notice:
    title: La tua settimana con Attest Hub
    more: "Nello stato di salute {more, plural, one {ce n’è un altro} other {ce ne sono altri #}}."
  misses: "{of, plural, one {Il suo unico comando dell’ultima settimana è stato mancato.} other {Comandi mancati nell’ultima settimana: {misses} su #.}}"
  put_right: "{count, plural, one {# è stato recuperato} other {# sono stati recuperati}}."
  trend:
    worse: È peggio di prima.
    better: È meglio di prima.
    steady: È più o meno come prima.
  advice:
    together: Di solito fallisce insieme ad altri, quindi guarda che cosa hanno in comune.
    battery: Cambia o ricarica la batteria.
    signal: Mettigli più vicino un router o un ripetitore.
    offline: È spesso offline, quindi controlla alimentazione e connessione.
    dead: Non ne ha eseguito nessuno, quindi riavvialo o associalo di nuovo.
    auto_retry: Attiva il suo reinvio automatico e mettigli più vicino un router o un ripetitore.
    range: Mettigli più vicino un router o un ripetitore, e sostituiscilo se non basta.
    missing: Chiama un’entità che non esiste, quindi modificala e scegli quella giusta.
    stopped: Si è fermata per un errore, quindi apri la sua traccia in Home Assistant e correggi quel passaggio.
    device: "La maggior parte riguardava {name}, quindi occupati di quel dispositivo."
    spread: Riguardavano molti dispositivi, quindi attiva il reinvio automatico o falle comandare meno dispositivi alla volta.
    none: Può essere un caso, quindi per ora non c’è nulla da fare.
  sensors:
    title: Batterie e segnale
    remedy: I valori vengono dai sensori di ciascun dispositivo.
    low: La batteria è quasi scarica.
    battery: "Livello della batteria: {value} {unit}."
    signal: "Il segnale è debole ({value} {unit})."
    troubled: Forse è per questo che ha mancato dei comandi o tace.
  together:
    title: Questi falliscono insieme
    remedy: Guarda che cosa hanno in comune prima di sostituirne uno.
    times: "Questi {count} hanno mancato un comando insieme {times} volte in quattro settimane."
    area: "Sono nell’area {area}."
    gateway: Sono dietro lo stesso gateway.
    time: "Succede nella fascia {from}–{to}."
    advice:
      time: Cerca che cosa avviene a quell’ora, come il riavvio di un router o un backup, e sposta quello o i comandi.
      area: Controlla lì l’alimentazione, e il router o ripetitore più vicino.
      gateway: Controlla alimentazione, connessione e canale radio di quel gateway.
      other: Controlla la rete e l’alimentazione che hanno in comune.
  conflicts:
    title: Automazioni che si annullano a vicenda
    remedy: Vince l’ultimo comando, qualunque fosse quello voluto.
    undone: "«{other}» ha annullato in pochi secondi il suo comando per {devices}, {times} delle ultime {of} volte. Aggiungi una condizione a una delle due, o uniscile."
  unreliable:
    title: I meno affidabili
    remedy: Hanno mancato più comandi di tutti nell’ultima settimana.
  automations:
    title: Automazioni con più comandi mancati
    remedy: Ogni dispositivo comandato da un’automazione conta come un comando.
  unpowered:
    title: Probabilmente spenti dall’interruttore
    remedy: Non serve sostituirli. Lascia accesi i loro interruttori a muro, o contrassegnali come spesso senza corrente. Se uno è sempre alimentato, controlla il segnale.
    offline: "{of, plural, one {Era offline per il suo unico comando dell’ultima settimana.} other {Nell’ultima settimana era offline per {offline} dei suoi # comandi.}}"
  echoing:
    title: Questi non sono confermabili
    remedy: Mostrano un comando come eseguito, qualunque cosa sia successa. Fa’ in modo che segnalino lo stato, o falli controllare da un sensore.
  silent:
    title: Sensori che tacciono
    remedy: Controlla batterie e portata. Silenzia quelli per cui è normale tacere.
    certain: "Prima si faceva sentire regolarmente, e non dice nulla da {since}."
    unsure: "Invariato da {since}. Non si può dire se tace o se non ha nulla di nuovo."
  problem:
    damaged:
      text: "{subject} è danneggiato ({detail})."
      remedy: Riavvia l’hub. Metterà da parte il file, terrà ciò che è leggibile e andrà avanti.
    set_aside:
      text: "{subject} era danneggiato ed è stato messo da parte come {detail}."
    missing:
      text: "{subject} manca o è vuoto, o era così all’ultimo avvio."
    rejected:
      text: "{subject} non corrispondeva al registro ed è stato messo da parte come {detail}."
      remedy: Fa fede il registro. Controlla persone, token e approvazioni nelle Impostazioni del pannello, e fai lì ogni modifica.
    loss:
      ledger_db: L’hub ha tenuto tutto ciò che era leggibile, e «attest-hub ledger verify» indica le voci perse. Solo un backup può recuperarle. Questo avviso sparisce con quel file, dopo una settimana.
      ledger_db_wal: Con esso potrebbe essere andata persa la cronologia più recente. Controlla persone, token e approvazioni nelle Impostazioni del pannello.
      beliefs_db: L’hub potrebbe aver dimenticato ciò che gli è stato detto. Fermalo e ripristina beliefs.db da un backup, oppure ridiglielo.
      tool_credentials_json: Autorizza di nuovo gli strumenti che avevano credenziali.
      hub_mark: L’hub lo ricrea. Se segnala un backup ripristinato, prendine atto nel pannello, in Impostazioni > Registro.
      segments: Ferma l’hub e ripristina quella cartella da un backup.
      other: L’hub lo ricrea e non si perde nulla.
    unwritable:
      text: "Non si può scrivere in {subject} ({detail})."
      remedy: Controlla lo spazio libero e i permessi della cartella dei dati. L’hub riprova da solo.
    ledger_damaged:
      text: "{subject} è danneggiato ({detail}). La sigillatura, il limite di dimensione e parte della cronologia potrebbero non funzionare."
      remedy: Riavvia l’hub, che terrà tutto ciò che è leggibile. Se il danno resta, ripristina la cartella dei dati da un backup.
    ledger_altered:
      text: "La catena in {subject} è spezzata ({detail})."
      remedy: Ripristina la cartella dei dati da un backup. Fino ad allora, non fidarti della cronologia da quella voce in poi.
    segment_damaged:
      text: "{subject} è danneggiato ({detail}), quindi parte della vecchia cronologia è illeggibile."
      remedy: Ripristina quel file da un backup e riavvia l’hub.
    segment_missing:
      text: "Manca {subject}, e con esso le voci {detail}."
      remedy: Ripristina da un backup i file mancanti in segments/ e riavvia l’hub.
    sealing:
      text: "La vecchia cronologia non si può sigillare, quindi {subject} continua a crescere ({detail})."
      remedy: Libera spazio nella cartella dei dati o ripara il file indicato. L’hub riprova da solo.
    size_cap:
      text: "Non si riesce a tenere la cronologia sotto history.max_mb ({detail})."
      remedy: Libera spazio nella cartella dei dati o ripara il file indicato. L’hub riprova da solo.
    redaction:
      text: "Non si riesce a cancellare le parole scadute ({detail})."
      remedy: Libera spazio nella cartella dei dati o ripara il file indicato. L’hub riprova da solo.
    port:
      text: "Non si può aprire la porta Wyoming, quindi Assist non raggiunge l’hub ({detail})."
      remedy: "Ferma ciò che usa quella porta, o cambia {subject}.host o {subject}.port. L’hub riprova da solo."
    http_port:
      text: "Non si può aprire la porta HTTP, quindi i programmi non raggiungono l’hub ({detail})."
      remedy: "Ferma ciò che usa quella porta, o cambia {subject}.host o {subject}.port. L’hub riprova da solo."
    discovery:
      text: "Il rilevamento non funziona ({detail})."
      remedy: Controlla discovery.interfaces e la rete di questa macchina.
