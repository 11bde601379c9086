# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (voce)"
  one: uno
  more: "{count, plural, one {un altro} other {altri {spelt}}}"
  name_in: "{name} in {area}"
  "yes": "Sì, {rest}"
  "no": "No, {rest}"
  done: fatto
  not_understood: Non ho capito.
  no_device: Non trovo un dispositivo del genere.
  unable: "Non posso farlo con {names}"
  too_much: Sono troppe cose insieme. Riprova tra un momento.
  too_long: È troppo lungo per me.
  not_saved: Non ho potuto salvarlo. Forse il disco è pieno.
  mistake: Qualcosa è andato storto nell’hub. I dettagli sono nel log.
  introduced: Qui non posso ancora accettare comandi. Ho chiesto a un proprietario di consentirlo.
  heard_yes: Un sì a voce non approva nulla. Le approvazioni si danno dal telefono o dalla plancia.
  heard_no: Va bene.
  heard_thanks: Prego.
  which: "Quale: {names}?"
  which_of_many: "Ce ne sono {count}. Quale, o in quale stanza?"
  which_device: Quale dispositivo?
  all_of_them: "Intendi {names}?"
  spared: "Non ho toccato {names}"
  not_found: "Non ho trovato {text} per {name}"
  searching: "Sto ancora cercando {text}"
  own_locks: Posso parlare solo delle serrature che puoi vedere
  unseen_locks: una serratura non è raggiungibile a voce, quindi non posso rispondere per tutta la casa
  no_search: "Non ho potuto cercare su {name}"
  title: "{name} sta riproducendo {title}"
  title_by: "{name} sta riproducendo {title} di {artist}"
  parser_only:
    asked: Sembrava una domanda, quindi non ho cambiato nulla. Dillo come un ordine.
    later: Posso agire a un orario stabilito solo se me lo chiedi in inglese o in tedesco. Non ho cambiato nulla.
    long_number: Accetto codici e numeri lunghi solo in inglese o in tedesco. Non ho cambiato nulla.
  outcome:
    held:
      other: "per {name} serve un’approvazione dal telefono o dalla plancia"
    under_way:
      other: "il comando per {name} è in corso, e non è ancora confermato"
    verified:
      other: "{name}: {shown}"
      already: "{name}: già {shown}"
      late: "{name}: alla fine lo stato è {shown}"
      settled: "qualcuno ha visto che {name} l’ha fatto"
      add_item: "Ho aggiunto {item} a {name}"
      update_item: "Ho spuntato {item} in {name}"
      remove_item: "Ho tolto {item} da {name}"
      print: "{name} ha completato la stampa"
      cancel_job: "{name} non ha più lavori miei"
    failed:
      other: "{name} non ha eseguito il comando"
      wrong_state: "{name} non ha eseguito il comando: lo stato è {shown}"
      fault: "{name}: {shown}"
      stalled: "{name} ha iniziato, ma lo stato è ancora {shown}"
      reverted: "{name}: lo stato è di nuovo {shown}"
      witness: "secondo il suo sensore, {name} non ha eseguito il comando"
      blind:
        offline: "{name} è offline"
        rejected: "{name} ha respinto il comando"
    uncertain:
      other: "{name} non ha risposto, quindi non so dire se ha funzionato"
      reverted: "{name} non ha mantenuto lo stato: ora è {shown}"
      blind:
        unobservable: "Ho inviato il comando a {name}, ma non posso verificarlo"
        echo: "Ho inviato il comando a {name}, che non può confermare nulla"
        no_job: "{name} non elenca il lavoro, quindi non so dire se è stato eseguito"
        already: "{name} sembra essere già così"
        not_pressed: "{name} sembra già in posizione, quindi non ho inviato nulla"
        not_moving: "{name} non era in movimento, quindi non ho inviato nulla"
    superseded:
      other: "qualcos’altro ha preso il controllo di {name}"
    refused:
      other: "non è stato inviato nulla a {name}"
      blind:
        forbidden: "non hai il permesso di comandare {name}"
        denied: "il comando per {name} è stato negato"
        bad_params: "{name} non accetta questa impostazione"
        over_budget: ci sono appena stati troppi comandi
        too_many_pending: troppe richieste attendono già un’approvazione
    expired:
      other: "non è stato possibile inviare in tempo il comando per {name}"
      blind:
        not_decided: "nessuno ha approvato il comando per {name}"
    cancelled:
      other: "il comando per {name} è stato ritirato"
  many:
    all: "per {count, plural, =2 {{names}} other {tutti e {spelt}}} lo stato è {shown}"
    some_of: "per {spelt} su {total} lo stato è {shown}"
    held: "per {names} serve un’approvazione dal telefono o dalla plancia"
    under_way: "i comandi per {names} sono in corso, e non sono ancora confermati"
    failed: "{names} non hanno eseguito il comando"
    failed_offline: "{names} sono offline"
    uncertain: "{names} non hanno dato conferma"
    uncertain_already: "{names} sembrano essere già così"
    uncertain_not_pressed: "{names} sembrano già in posizione"
    uncertain_echo: "Ho inviato il comando a {names}, che non possono confermare nulla"
    uncertain_unobservable: "Ho inviato il comando a {names}, ma non posso verificarlo"
    superseded: "qualcos’altro ha preso il controllo di {names}"
    refused_forbidden: "non hai il permesso di comandare {names}"
    unsent: "non è stato inviato nulla a {names}"
    untold: "{count, plural, one {un altro non ha} other {altri {spelt} non hanno}} dato conferma"
  setting:
    plain: "{state}"
    other: "impostato su {amount}"
    brightness: "{state}, luminosità {amount}"
    percentage: "impostato su {amount}"
    current_position: "in posizione {amount}"
    volume_level: "a volume {amount}"
    hs_color: "{state}, in quel colore"
    muted: senza audio
    unmuted: di nuovo con l’audio
  unit:
    degrees: "{amount, plural, one {# grado} other {# gradi}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name}: {shown}"
    many: "{names}: {shown}"
    believed: "{name}: l’ultimo stato indicato è {shown}, ma non posso confermarlo"
    offline: "{name} è offline, quindi non so dirlo"
    unknown: "Non ho letture per {name}"
    untold: "{count, plural, one {ce n’è un altro} other {ce ne sono altri {spelt}}}"
  aspect:
    temperature: "{amount}"
    target: "impostato su {amount}"
    humidity: "{amount} di umidità"
    battery: "{amount}"
    brightness: "{amount}"
    white: "{amount}"
    volume: "volume {amount}"
    position: "{amount}"
    speed: "{amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": acceso
    "off": spento
    open: aperto
    close: chiuso
    lock: bloccato
    unlock: sbloccato
    play: in riproduzione
    pause: in pausa
    home: in casa
    away: fuori casa
  count:
    none_sure: "che io sappia, nessuno è {state}"
    some: "{count, plural, =0 {nessuno è {state}} one {uno è {state}: {names}} other {per {spelt} lo stato è {state}: {names}}}"
    all: "{count, plural, one {l’unico che vedo è} =2 {per {names} lo stato è} other {per tutti e {spelt} quelli che vedo lo stato è}} {state}"
    unsure: "Non posso garantire per {names}"
  state:
    home: in casa
    not_home: fuori casa
    zone: "nella zona {zone}"
    returning: in rientro alla base
    partlycloudy: parzialmente nuvoloso
    clear-night: sereno
    sunny: soleggiato
    cloudy: nuvoloso
    rainy: piovoso
    pouring: molto piovoso
    snowy: nevoso
    fog: nebbioso
    windy: ventoso
    door:
      "on": aperto
      "off": chiuso
    garage_door:
      "on": aperto
      "off": chiuso
    window:
      "on": aperto
      "off": chiuso
    opening:
      "on": aperto
      "off": chiuso
    lock:
      "on": sbloccato
      "off": bloccato
    motion:
      "on": movimento rilevato
      "off": nessun movimento
    occupancy:
      "on": occupato
      "off": libero
    moisture:
      "on": bagnato
      "off": asciutto
    battery:
      "on": livello basso
      "off": livello normale
  belief:
    "yes": sì
    "no": "no"
    says: "{name} indicava {shown} {ago}"
    silent: "{name} non indica nulla"
    state:
      sure: "{name}: {shown}"
      probably: "{name}: probabilmente {shown}. {says}"
      possibly: "{name}: forse {shown}. {says}"
      contested: "Non so dire lo stato di {name}, perché le fonti non concordano: {says}"
      unknown: "Non conosco lo stato di {name}: {says}"
      told: "{name}: {shown}, a quanto ha detto {who} {ago}. {says}"
  why:
    tried: "{who} ha dato l’ultimo comando {ago}, e {outcome}"
  time:
    unfit: "Non posso farlo a tempo con {names}, quindi non ho inviato nulla"
    offer: "{count, plural, one {Vuoi che lo faccia quando torna online?} other {Vuoi che lo faccia quando tornano online?}}"
    trying: "Cercherò di {what} appena possibile, e continuerò a provare per {span}"
    owes: "Sto ancora cercando di {what}"
    set: "impostare {name} su {level}"
    change: "modificare {name}"
    unit:
      second: "{count, plural, one {un secondo} other {# secondi}}"
      minute: "{count, plural, one {un minuto} other {# minuti}}"
      hour: "{count, plural, one {un’ora} other {# ore}}"
      day: "{count, plural, one {un giorno} other {# giorni}}"
