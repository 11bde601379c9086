# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: el hub lo ha rechazado
    bad_request: la solicitud no es válida
    too_large: la solicitud es demasiado grande
    retained: el comando se publicó con «retain»
    unknown_device: el hub no conoce ese dispositivo
    unknown_command: el dispositivo no tiene ese comando
    bad_params: falta un valor o no sirve para este dispositivo
    state_unknown: el comando depende del estado del dispositivo, que no se conoce
    no_targets: ningún dispositivo de allí acepta este comando
    id_in_use: ese identificador ya está en uso
    over_budget: ha habido demasiados comandos en poco tiempo
    queue_full: ahora mismo no queda sitio para eso
    too_many_pending: hay demasiadas solicitudes pendientes
    too_many_goals: ya hay demasiadas cosas programadas
    away: falta ahora una conexión que el hub necesita para eso
    stale_fence: la tarea ya no tiene el dispositivo
    leased: una tarea está usando el dispositivo
    storage: no se puede escribir en la bitácora
    conflict: no se puede hacer así, o algo ha cambiado entretanto
    no_device: ningún altavoz ni impresora responde en esa dirección de la red doméstica
    bad_file: el archivo está vacío, cortado o modificado
  # By the hub's very words.
  detail:
    the hub does not keep codes: el hub no guarda códigos
    another import is under way: hay otra importación en curso
    the device is gone: el dispositivo ya no existe
    it does not answer: el dispositivo no responde
    the send was not acknowledged in time: el envío no se confirmó a tiempo
    the broker did not answer in time: el bróker no respondió a tiempo
    Home Assistant did not get it in time: Home Assistant no lo recibió a tiempo
    Home Assistant went away: se perdió la conexión con Home Assistant
    Zigbee2MQTT went away: se perdió la conexión con Zigbee2MQTT
