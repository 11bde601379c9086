# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: l’hub lo ha rifiutato
    bad_request: la richiesta non è valida
    too_large: la richiesta è troppo grande
    retained: il comando è stato pubblicato con «retain»
    unknown_device: l’hub non conosce quel dispositivo
    unknown_command: il dispositivo non ha quel comando
    bad_params: un valore manca o non è adatto a questo dispositivo
    state_unknown: il comando dipende dallo stato del dispositivo, che non è noto
    no_targets: lì nessun dispositivo accetta questo comando
    id_in_use: quell’identificativo è già in uso
    over_budget: troppi comandi in poco tempo
    queue_full: al momento non c’è più spazio
    too_many_pending: troppe richieste sono ancora in sospeso
    too_many_goals: ci sono già troppe cose programmate
    away: manca una connessione di cui l’hub ha bisogno
    stale_fence: l’incarico non ha più il dispositivo
    leased: un incarico sta usando il dispositivo
    storage: non si può scrivere nel registro
    conflict: così non è possibile, oppure nel frattempo qualcosa è cambiato
    no_device: a quell’indirizzo della rete di casa non risponde alcun altoparlante o stampante
    bad_file: il file è vuoto, troncato o modificato
  # By the hub's very words.
  detail:
    the hub does not keep codes: l’hub non conserva i codici
    another import is under way: è in corso un’altra importazione
    the device is gone: il dispositivo non esiste più
    it does not answer: il dispositivo non risponde
    the send was not acknowledged in time: l’invio non è stato confermato in tempo
    the broker did not answer in time: il broker non ha risposto in tempo
    Home Assistant did not get it in time: Home Assistant non l’ha ricevuto in tempo
    Home Assistant went away: la connessione a Home Assistant è caduta
    Zigbee2MQTT went away: la connessione a Zigbee2MQTT è caduta
