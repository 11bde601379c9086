# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Come lo sa l’hub
  key:
    state: stato
    in_between: movimento
  origin:
    reported: segnalato dal dispositivo
    acknowledged: scritto alla conferma di ricezione di un comando
    assumed: solo presunto
  reason:
    declared: L’ha dichiarato un proprietario.
    caught_by_witness: Il suo testimone ha smentito ciò che mostrava. Torna attendibile dopo tre controlli concordi di fila.
    caught_by_read: Il dispositivo, interrogato, ha smentito ciò che mostrava. Torna attendibile dopo tre controlli concordi di fila.
    flagged: Home Assistant indica il suo stato come presunto.
    sensor: Nessun comando lo imposta.
    state_topic: Il dispositivo lo pubblica su un topic MQTT.
    no_state_topic: Non ha un topic MQTT di stato, quindi Home Assistant mostra ciò che è stato chiesto.
    same_topic: Il suo topic MQTT di stato è anche un topic di comando, quindi il comando torna indietro come stato.
    optimistic: È in modalità ottimistica, quindi un comando compare prima che il dispositivo abbia risposto.
    zigbee2mqtt: Zigbee2MQTT pubblica lo stato voluto quando il dispositivo conferma di aver ricevuto il comando.
    direct: L’hub lo sa direttamente dal dispositivo.
    wraps: "Mostra lo stato di {detail}, e vale quanto quello."
    remembers: "Mostra l’aiutante {detail}, che ricorda solo ciò che è stato inviato."
    reported: "L’integrazione {detail} attende una segnalazione."
    acknowledged: "L’integrazione {detail} lo scrive senza attendere una segnalazione."
    assumed: "L’integrazione {detail} può mostrare ciò che è stato chiesto anche se il dispositivo non l’ha mai ricevuto."
    assumed_state: "L’integrazione {detail} mostra questo stato dopo un comando, senza interrogare il dispositivo."
    holds_state: Questo stato lo tiene Home Assistant stesso. Dietro non c’è alcun dispositivo.
    holds_setting: È un’impostazione. Non dice che cosa ne faccia il dispositivo.
    unreviewed: Nessuno ha esaminato da dove viene, quindi l’hub lo giudica da come va ogni comando.
    before_result: È cambiato entro la fine della chiamata, come fa un’eco.
    too_soon: È cambiato prima che un dispositivo potesse rispondere.
    after_result: È cambiato solo dopo la fine della chiamata, come fa una segnalazione.
    message: È cambiato all’arrivo di un messaggio MQTT.
    no_message: È cambiato senza che un messaggio MQTT lo avesse indicato.
    no_source: Il suo template è cambiato senza che cambiasse alcuna entità su cui si basa.
