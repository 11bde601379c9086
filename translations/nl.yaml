# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Taal
    description: Voor ontvangstbewijzen en meldingen. Standaard die van Home Assistant.
  log_level:
    name: Logniveau
    description: Hoeveel er in het log komt. Met debug staat elke opdracht erin.
  http:
    name: HTTP-API
    description: Voor het paneel en de kaart hoef je hier niets in te vullen.
    fields:
      host:
        name: Luisteradres
        description: Met 0.0.0.0 bereiken programma’s op andere machines de API op poort 8099, met een token.
      port:
        name: Poort
        description: "Standaard 8099. Zonder adres bereiken alleen Home Assistant en andere add-ons deze poort."
  mqtt:
    name: MQTT-broker
    description: Laat dit leeg om de Mosquitto-add-on te gebruiken. De hub werkt ook zonder broker.
    fields:
      url:
        name: URL
        description: "Een andere broker, zoals mqtt://host:1883."
      username:
        name: Gebruikersnaam
      password:
        name: Wachtwoord
      ca_file:
        name: Certificaatautoriteit
        description: "Voor mqtts:// met een eigen autoriteit: het bestand ervan in de configuratiemap van deze add-on, zoals ca.pem."
      base_topic:
        name: Basistopic
        description: Het begin van de topics van de hub. Standaard attest.
  ollama:
    name: Ollama
    description: Optioneel. Een model behandelt de zinnen die de hub zelf niet begrijpt.
    fields:
      url:
        name: URL
        description: "De Ollama-host, zoals http://host:11434."
      model:
        name: Model
        description: Standaard kiest de hub er een dat de host heeft.
      timeout_s:
        name: Wachttijd in seconden
        description: Hoelang het model over een antwoord mag doen als het geladen is. Standaard 20.
      keep_alive_s:
        name: Seconden dat het model geladen blijft
        description: Standaard blijft het model geladen, zodat het meteen antwoordt.
  discovery:
    name: Detectie
    description: Vindt speakers, televisies en printers in het netwerk. Ze krijgen pas opdrachten als ze bevestigd zijn.
    fields:
      enabled:
        name: Apparaten zoeken
      interfaces:
        name: Netwerkinterfaces
        description: Zoals eth0. Laat je dit leeg, dan worden ze allemaal gebruikt.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: De apparaten worden vanzelf gevonden als het dezelfde broker gebruikt.
    fields:
      base_topic:
        name: Basistopic
        description: Standaard zigbee2mqtt.
  history:
    name: Geschiedenis
    description: Wat het register hoelang bewaart.
    fields:
      transcript_days:
        name: Dagen dat transcripties bewaard blijven
        description: Daarna wordt gewist wat er tegen de hub is gezegd. Standaard 30.
      max_mb:
        name: Maximale grootte in MB
        description: Daarboven vervalt de oudste geschiedenis. Standaard vervalt er niets.
  limits:
    name: Limieten
    description: Ze voorkomen dat één automatisering het huis overspoelt.
    fields:
      commands_per_minute:
        name: Opdrachten per minuut
        description: Per aanvrager. Standaard 1200.
  mqtt_gateways:
    name: MQTT-gateways
    description: Zenders of bridges die meerdere MQTT-apparaten delen, en hoe snel elk gebruikt mag worden.
  mqtt_devices:
    name: MQTT-apparaten
    description: Apparaten die de hub rechtstreeks bedient. Entiteiten van Home Assistant hoeven hier niet te staan.
