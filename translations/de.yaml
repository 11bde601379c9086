configuration:
  language:
    name: Sprache
    description: Für Ergebnisse und Mitteilungen. Ohne Angabe gilt die von Home Assistant.
  log_level:
    name: Protokollstufe
    description: Wie ausführlich das Protokoll ist. Mit debug nennt es jeden Befehl.
  http:
    name: HTTP-API
    description: Das Panel und die Karte brauchen hier nichts.
    fields:
      host:
        name: Adresse
        description: Mit 0.0.0.0 erreichen Programme auf anderen Rechnern die API auf Port 8099, mit einem Token.
      port:
        name: Port
        description: "Ohne Angabe 8099. Ohne Adresse erreichen ihn nur Home Assistant und andere Add-ons."
  mqtt:
    name: MQTT-Broker
    description: Leer lassen, um das Mosquitto-Add-on zu verwenden. Der Hub arbeitet auch ohne Broker.
    fields:
      url:
        name: URL
        description: "Ein anderer Broker, etwa mqtt://host:1883."
      username:
        name: Benutzername
      password:
        name: Passwort
      ca_file:
        name: Zertifizierungsstelle
        description: "Für mqtts:// mit einer eigenen Zertifizierungsstelle: ihre Datei im Konfigurationsordner dieses Add-ons, etwa ca.pem."
      base_topic:
        name: Basis-Topic
        description: Die Wurzel der Topics des Hubs. Ohne Angabe gilt attest.
  ollama:
    name: Ollama
    description: Optional. Ein Modell übernimmt die Sätze, die der Hub nicht selbst versteht.
    fields:
      url:
        name: URL
        description: "Der Ollama-Rechner, etwa http://host:11434."
      model:
        name: Modell
        description: Ohne Angabe wählt der Hub eines, das der Rechner hat.
      timeout_s:
        name: Wartezeit in Sekunden
        description: So lange darf das Modell für eine Antwort brauchen. Das Laden zählt nicht mit. Ohne Angabe sind es 20.
      keep_alive_s:
        name: Sekunden, die das Modell geladen bleibt
        description: Ohne Angabe bleibt es geladen und antwortet sofort.
  discovery:
    name: Gerätesuche
    description: Findet Lautsprecher, Fernseher und Drucker im Netzwerk. Befehle bekommt ein Gerät erst, wenn es bestätigt ist.
    fields:
      enabled:
        name: Nach Geräten suchen
      interfaces:
        name: Netzwerkschnittstellen
        description: Etwa eth0. Ohne Angabe werden alle verwendet.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Seine Geräte werden von selbst gefunden, wenn es denselben Broker nutzt.
    fields:
      base_topic:
        name: Basis-Topic
        description: Ohne Angabe gilt zigbee2mqtt.
  history:
    name: Verlauf
    description: Wie lange das Protokoll was behält.
    fields:
      transcript_days:
        name: Tage für Mitschriften
        description: Danach wird geschwärzt, was zum Hub gesagt wurde. Ohne Angabe sind es 30.
      max_mb:
        name: Höchstgröße in MB
        description: Darüber wird der älteste Verlauf verworfen. Ohne Angabe bleibt alles.
  limits:
    name: Grenzen
    description: Sie verhindern, dass eine einzelne Automation das Haus überflutet.
    fields:
      commands_per_minute:
        name: Befehle pro Minute
        description: Je Absender. Ohne Angabe sind es 1200.
  mqtt_gateways:
    name: MQTT-Gateways
    description: Funkmodule oder Bridges, die sich mehrere MQTT-Geräte teilen, und wie schnell sie genutzt werden dürfen.
  mqtt_devices:
    name: MQTT-Geräte
    description: Geräte, die der Hub direkt steuert. Die Entitäten von Home Assistant brauchen hier keinen Eintrag.
