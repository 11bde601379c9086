# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Język
    description: Dla pokwitowań i powiadomień. Domyślnie taki jak w Home Assistant.
  log_level:
    name: Poziom logowania
    description: Jak szczegółowy jest log. Na poziomie debug zawiera każde polecenie.
  http:
    name: API HTTP
    description: Panel i karta niczego tu nie wymagają.
    fields:
      host:
        name: Adres nasłuchiwania
        description: Przy 0.0.0.0 programy na innych komputerach łączą się z API na porcie 8099, używając tokenu.
      port:
        name: Port
        description: "Domyślnie 8099. Bez adresu mają do niego dostęp tylko Home Assistant i inne dodatki."
  mqtt:
    name: Broker MQTT
    description: Zostaw puste, aby użyć dodatku Mosquitto. Hub działa też bez brokera.
    fields:
      url:
        name: URL
        description: "Inny broker, np. mqtt://host:1883."
      username:
        name: Nazwa użytkownika
      password:
        name: Hasło
      ca_file:
        name: Urząd certyfikacji
        description: "Dla mqtts:// z prywatnym urzędem: jego plik w folderze konfiguracji tego dodatku, np. ca.pem."
      base_topic:
        name: Temat bazowy
        description: Początek tematów huba. Domyślnie attest.
  ollama:
    name: Ollama
    description: Opcjonalnie. Model zajmuje się zdaniami, których hub sam nie rozumie.
    fields:
      url:
        name: URL
        description: "Host Ollama, np. http://host:11434."
      model:
        name: Model
        description: Domyślnie hub wybiera jeden z dostępnych na hoście.
      timeout_s:
        name: Czas oczekiwania w sekundach
        description: Ile czasu ma załadowany model na odpowiedź. Domyślnie 20.
      keep_alive_s:
        name: Czas trzymania modelu w pamięci w sekundach
        description: Domyślnie model pozostaje załadowany, aby odpowiadać od razu.
  discovery:
    name: Wykrywanie
    description: Znajduje w sieci głośniki, telewizory i drukarki. Żadne urządzenie nie dostaje poleceń przed potwierdzeniem.
    fields:
      enabled:
        name: Szukaj urządzeń
      interfaces:
        name: Interfejsy sieciowe
        description: Na przykład eth0. Domyślnie używane są wszystkie.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Jego urządzenia są znajdowane automatycznie, jeśli używa tego samego brokera.
    fields:
      base_topic:
        name: Temat bazowy
        description: Domyślnie zigbee2mqtt.
  history:
    name: Historia
    description: Co i jak długo przechowuje rejestr.
    fields:
      transcript_days:
        name: Liczba dni przechowywania transkrypcji
        description: Po tym czasie słowa skierowane do huba są wymazywane. Domyślnie 30.
      max_mb:
        name: Limit rozmiaru w MB
        description: Po jego przekroczeniu najstarsza historia jest usuwana. Domyślnie nic nie jest usuwane.
  limits:
    name: Limity
    description: Nie pozwalają jednej automatyzacji zasypać domu poleceniami.
    fields:
      commands_per_minute:
        name: Polecenia na minutę
        description: Dla każdego zlecającego. Domyślnie 1200.
  mqtt_gateways:
    name: Bramki MQTT
    description: Moduły radiowe lub mostki wspólne dla kilku urządzeń MQTT oraz dozwolone tempo ich użycia.
  mqtt_devices:
    name: Urządzenia MQTT
    description: Urządzenia, którymi hub steruje bezpośrednio. Encji Home Assistant nie trzeba tu wpisywać.
