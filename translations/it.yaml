# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Lingua
    description: Per ricevute e notifiche. Se omessa, è quella di Home Assistant.
  log_level:
    name: Livello di log
    description: Quanto è dettagliato il log. Con debug elenca ogni comando.
  http:
    name: API HTTP
    description: Per il pannello e la scheda qui non serve nulla.
    fields:
      host:
        name: Indirizzo di ascolto
        description: Con 0.0.0.0, i programmi su altre macchine raggiungono l’API sulla porta 8099, con un token.
      port:
        name: Porta
        description: "Se omessa, è 8099. Senza indirizzo la raggiungono solo Home Assistant e gli altri add-on."
  mqtt:
    name: Broker MQTT
    description: Lascia vuoto per usare il componente aggiuntivo Mosquitto. L’hub funziona anche senza broker.
    fields:
      url:
        name: URL
        description: "Un altro broker, ad esempio mqtt://host:1883."
      username:
        name: Nome utente
      password:
        name: Password
      ca_file:
        name: Autorità di certificazione
        description: "Per mqtts:// con un’autorità privata: il suo file nella cartella di configurazione di questo add-on, ad esempio ca.pem."
      base_topic:
        name: Topic di base
        description: La radice dei topic dell’hub. Se omesso, è attest.
  ollama:
    name: Ollama
    description: Facoltativo. Un modello si occupa delle frasi che l’hub non capisce da solo.
    fields:
      url:
        name: URL
        description: "L’host di Ollama, ad esempio http://host:11434."
      model:
        name: Modello
        description: Se omesso, l’hub ne sceglie uno tra quelli dell’host.
      timeout_s:
        name: Secondi di attesa
        description: Quanto può impiegare il modello a rispondere, una volta caricato. Se omesso, è 20.
      keep_alive_s:
        name: Secondi per cui tenere caricato il modello
        description: Se omesso, il modello resta caricato, così risponde subito.
  discovery:
    name: Rilevamento
    description: Trova altoparlanti, televisori e stampanti in rete. Nessuno riceve comandi finché non è confermato.
    fields:
      enabled:
        name: Cerca dispositivi
      interfaces:
        name: Interfacce di rete
        description: Ad esempio eth0. Se vuoto, si usano tutte.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: I suoi dispositivi vengono trovati automaticamente, se usa lo stesso broker.
    fields:
      base_topic:
        name: Topic di base
        description: Se omesso, è zigbee2mqtt.
  history:
    name: Cronologia
    description: Che cosa conserva il registro, e per quanto.
    fields:
      transcript_days:
        name: Giorni di conservazione delle trascrizioni
        description: Dopo, ciò che è stato detto all’hub viene cancellato. Se omesso, è 30.
      max_mb:
        name: Dimensione massima in MB
        description: Oltre il limite, la cronologia più vecchia viene scartata. Se omessa, non si scarta nulla.
  limits:
    name: Limiti
    description: Impediscono a un’automazione di sommergere la casa di comandi.
    fields:
      commands_per_minute:
        name: Comandi al minuto
        description: Per ogni richiedente. Se omesso, è 1200.
  mqtt_gateways:
    name: Gateway MQTT
    description: Radio o bridge condivisi da più dispositivi MQTT, e il ritmo a cui si può usare ciascuno.
  mqtt_devices:
    name: Dispositivi MQTT
    description: Dispositivi che l’hub comanda direttamente. Le entità di Home Assistant non vanno inserite qui.
