# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Idioma
    description: Para los comprobantes y las notificaciones. Si se omite, es el de Home Assistant.
  log_level:
    name: Nivel de registro
    description: Cuánto detalla el registro. Con debug, muestra todos los comandos.
  http:
    name: API HTTP
    description: El panel y la tarjeta no necesitan nada aquí.
    fields:
      host:
        name: Dirección de escucha
        description: Con 0.0.0.0, los programas de otros equipos acceden a la API por el puerto 8099, con un token.
      port:
        name: Puerto
        description: "Si se omite, es 8099. Sin dirección, solo llegan a él Home Assistant y otros complementos."
  mqtt:
    name: Bróker MQTT
    description: Déjalo vacío para usar el complemento Mosquitto. El hub también funciona sin bróker.
    fields:
      url:
        name: URL
        description: "Otro bróker, como mqtt://host:1883."
      username:
        name: Nombre de usuario
      password:
        name: Contraseña
      ca_file:
        name: Autoridad de certificación
        description: "Para mqtts:// con una autoridad privada: su archivo en la carpeta de configuración de este complemento, como ca.pem."
      base_topic:
        name: Tema base
        description: La raíz de los temas del hub. Si se omite, es attest.
  ollama:
    name: Ollama
    description: Opcional. Un modelo se ocupa de las frases que el hub no entiende por sí solo.
    fields:
      url:
        name: URL
        description: "El servidor de Ollama, como http://host:11434."
      model:
        name: Modelo
        description: Si se omite, el hub elige uno de los que tenga el servidor.
      timeout_s:
        name: Segundos de espera
        description: Cuánto puede tardar el modelo en responder, una vez cargado. Si se omite, son 20.
      keep_alive_s:
        name: Segundos que el modelo sigue cargado
        description: Si se omite, el modelo permanece cargado para responder al instante.
  discovery:
    name: Descubrimiento
    description: Busca altavoces, televisores e impresoras en la red. Ninguno recibe comandos hasta que se confirma.
    fields:
      enabled:
        name: Buscar dispositivos
      interfaces:
        name: Interfaces de red
        description: Por ejemplo, eth0. Si se deja vacío, se usan todas.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Sus dispositivos se detectan solos si usa el mismo bróker.
    fields:
      base_topic:
        name: Tema base
        description: Si se omite, es zigbee2mqtt.
  history:
    name: Historial
    description: Qué guarda la bitácora y durante cuánto tiempo.
    fields:
      transcript_days:
        name: Días que se guardan las transcripciones
        description: Después se borra lo que se le dijo al hub. Si se omite, son 30.
      max_mb:
        name: Tamaño máximo en MB
        description: Al superarlo, se descarta el historial más antiguo. Si se omite, no se descarta nada.
  limits:
    name: Límites
    description: Evitan que una sola automatización sature la casa.
    fields:
      commands_per_minute:
        name: Comandos por minuto
        description: Para cada solicitante. Si se omite, son 1200.
  mqtt_gateways:
    name: Pasarelas MQTT
    description: Radios o puentes que comparten varios dispositivos MQTT, y a qué ritmo se puede usar cada uno.
  mqtt_devices:
    name: Dispositivos MQTT
    description: Dispositivos que el hub controla directamente. Las entidades de Home Assistant no hace falta añadirlas aquí.
