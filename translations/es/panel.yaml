# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Inicio
    devices: Dispositivos
    activity: Actividad
    assistant: Asistente
    settings: Ajustes
  back: "Volver a {page}"
  save: Guardar
  remove: Quitar
  device: Dispositivo
  no_match: No hay coincidencias.
  translated:
    note: Un modelo ha traducido este texto del inglés y ningún hablante nativo lo ha revisado. Las horas, los códigos y lo que hay que recordar solo se entienden en inglés y alemán.
  connection:
    the MQTT broker: Bróker MQTT
    the network: Red
  role:
    owner: Propietario
    adult: Adulto
    child: Niño
    guest: Invitado
    automation: Automatización
    agent: Agente
    satellite: Satélite
  role_help:
    owner: Lo hace todo y fija las reglas
    adult: Da comandos y aprueba
    child: Da comandos rutinarios y puede solicitar otros
    satellite: Da comandos rutinarios y oye el estado de los dispositivos expuestos
    guest: Solo mira, y no ve cerraduras ni puertas
  sign_in:
    title: Iniciar sesión
    home_assistant: Iniciar sesión con Home Assistant
    token: Token
    token_help: El hub mostró un token de propietario en su primer inicio. Un propietario puede crear más.
    submit: Iniciar sesión
    out: "Cerrar la sesión de {name}"
