# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Språk
    description: För kvitton och aviseringar. Standard är samma som i Home Assistant.
  log_level:
    name: Loggnivå
    description: Hur mycket loggen berättar. Med debug listas varje kommando.
  http:
    name: HTTP-API
    description: Panelen och kortet behöver inget här.
    fields:
      host:
        name: Adress att lyssna på
        description: "Med 0.0.0.0 når program på andra datorer API:et på port 8099, med en token."
      port:
        name: Port
        description: "Utelämnad är den 8099. Utan adress når bara Home Assistant och andra tillägg den."
  mqtt:
    name: MQTT-broker
    description: Lämna tomt för att använda tillägget Mosquitto. Hubben fungerar även utan broker.
    fields:
      url:
        name: URL
        description: "En annan broker, till exempel mqtt://host:1883."
      username:
        name: Användarnamn
      password:
        name: Lösenord
      ca_file:
        name: Certifikatutfärdare
        description: "För mqtts:// med en egen utfärdare: dess fil i det här tilläggets konfigurationsmapp, till exempel ca.pem."
      base_topic:
        name: Basämne
        description: Roten för hubbens ämnen. Standard är attest.
  ollama:
    name: Ollama
    description: Valfritt. En modell tar hand om meningar som hubben inte förstår själv.
    fields:
      url:
        name: URL
        description: "Ollama-värden, till exempel http://host:11434."
      model:
        name: Modell
        description: Som standard väljer hubben en som finns på värden.
      timeout_s:
        name: Sekunder att vänta
        description: Hur lång tid modellen får på sig att svara när den är inläst. Standard är 20.
      keep_alive_s:
        name: Sekunder att hålla modellen inläst
        description: Som standard förblir modellen inläst, så att den svarar direkt.
  discovery:
    name: Upptäckt
    description: Hittar högtalare, tv-apparater och skrivare i nätverket. Ingen får kommandon förrän den har bekräftats.
    fields:
      enabled:
        name: Sök efter enheter
      interfaces:
        name: Nätverksgränssnitt
        description: Till exempel eth0. Lämnas det tomt används alla.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Enheterna hittas automatiskt om samma broker används.
    fields:
      base_topic:
        name: Basämne
        description: Standard är zigbee2mqtt.
  history:
    name: Historik
    description: Vad liggaren sparar och hur länge.
    fields:
      transcript_days:
        name: Dagar att spara transkriptioner
        description: Därefter raderas det som har sagts till hubben. Standard är 30.
      max_mb:
        name: Storleksgräns i MB
        description: Över gränsen tas den äldsta historiken bort. Som standard tas inget bort.
  limits:
    name: Gränser
    description: De hindrar en enskild automatisering från att dränka huset i kommandon.
    fields:
      commands_per_minute:
        name: Kommandon per minut
        description: För varje avsändare. Standard är 1200.
  mqtt_gateways:
    name: MQTT-gatewayer
    description: Radiosändare eller bryggor som flera MQTT-enheter delar, och hur snabbt var och en får användas.
  mqtt_devices:
    name: MQTT-enheter
    description: Enheter som hubben styr direkt. Home Assistants egna entiteter behöver inte anges här.
