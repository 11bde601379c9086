# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: El hub se inició.
  policy: "{who} fijó la regla que lo permite."
  renamed: Esa regla siguió a una entidad a su nuevo ID.
  heard: "El hub oyó de {who}: «{text}»"
  usage: "{purpose} ({model}) tardó {seconds} s y usó {tokens} {tokens, plural, one {token} other {tokens}}."
  usage_unknown: "{purpose} ({model}) tardó {seconds} s; no se sabe cuántos tokens usó."
  purpose:
    planner: El planificador
    reader: El lector
    embedding: La búsqueda
  request: "{who} pidió: {what}."
  sent_once:
    door: Se envía una sola vez, porque el dispositivo podría accionar una puerta. Un propietario puede revisarlo.
    pulse: Se envía una sola vez, porque se ha visto que el dispositivo vuelve solo a su estado anterior.
    toggle: Se envía una sola vez, porque un segundo envío podría deshacer el primero.
  watched: "{who} hizo una llamada: {what}. El hub solo observó."
  watched_through: "{who} hizo una llamada a través de {through}: {what}. El hub solo observó."
  mends: "El hub repitió la llamada de {who}: {what}."
  step: "El hub lo intentó en nombre de {who}: {what}."
  owed:
    ending: "El objetivo que fijó {who} debía terminar con: {what}."
    undo: "{against} lo cambió mientras {who} lo mantenía fijo, así que el hub se puso a deshacerlo: {what}."
    on_time: "Había alcanzado su tiempo máximo encendido: {what}."
  timing:
    after: "Debía empezar al cabo de {time}."
    at: "Hora de inicio prevista: {time}."
    within: "Debía intentarse durante {time}."
    for: "Debía durar {time}."
    until: "Hora de fin prevista: {time}."
    hold: Mientras tanto, las automatizaciones no debían cambiarlo.
  duration:
    seconds: "{count, plural, one {# segundo} other {# segundos}}"
    minutes: "{count, plural, one {# minuto} other {# minutos}}"
    hours: "{count, plural, one {# hora} other {# horas}}"
  held: "Quedó pendiente de aprobación. {why}"
  approve: "{who} lo aprobó."
  deny: "{who} lo denegó."
  approve_by_phone: "{who} lo aprobó en su teléfono."
  deny_by_phone: "{who} lo denegó en su teléfono."
  testimony: "{who} dijo cuál fue el resultado."
  own_request: "{who} había iniciado sesión, así que la solicitud valió como aprobación."
  confirmed: Se confirmó el dispositivo, así que la solicitud siguió adelante.
  shared: Había un comando igual en curso, así que esta solicitud comparte su resultado.
  attempt: "Empezó el intento {attempt}."
  after_miss: "Seguía {shown}, así que empezó el intento {attempt}."
  after_silence: "No hubo respuesta, así que empezó el intento {attempt}."
  more_attempts: "Siguió así hasta el intento {attempt}."
  checkpoint: El envío llegó a un punto de control.
  handover: "El envío no se completó: {detail}"
  reading: "El dispositivo informó: {shown}."
  resumed: Tras el reinicio, se volvió a leer el dispositivo.
  task:
    open: "{who} creó una tarea."
    accepted: "{who} aceptó la tarea y reservó sus dispositivos."
    reported: "{who} informó sobre la tarea."
  import: Lo que sigue se importó. Lo dice otra bitácora, y este hub no vio nada de ello.
  restored: Se restauró una copia de seguridad.
  hidden: "(Borrado, o no tienes permiso para verlo)."
cause:
  asked: "{who} lo pidió {ago}"
  through: "{who} lo hizo a través de {through}, {ago}"
  goal: "lo hizo {ago} un objetivo que fijó {who}"
  goal_ended: "el tiempo que fijó {who} se agotó {ago}"
  fault: "se debe a un comando que {who} dio {ago}"
  unsure: "cambió {ago}, un rato después de un comando de {who}, así que fue eso o un interruptor"
  thermostat: "{who} lo accionó {ago}"
  device: "cambió {ago} sin ningún comando, así que fue un interruptor, un mando o el propio dispositivo"
  returned: "volvió así {ago}, tras estar sin conexión"
  unwatched: cambió mientras el hub no vigilaba
  unknown: el hub no ha visto que cambiara
  withheld: el último comando fue de otra persona
  trigger:
    entity: "el desencadenante fue {entity}"
    time: el desencadenante fue la hora
    sun: el desencadenante fue el sol
    start: el desencadenante fue el inicio de Home Assistant
    mqtt: el desencadenante fue un mensaje MQTT
    event: el desencadenante fue un evento
    webhook: el desencadenante fue un webhook
    tag: el desencadenante fue una etiqueta
  not:
    lost: "{who} envió el comando {ago}, pero {outcome}"
    error: "{who} se detuvo {ago} por {error}"
    condition: "{who} se activó {ago}, pero {condition} detuvo la ejecución"
    other_branch: "{who} se ejecutó {ago}, pero no llegó a ese paso"
    step_disabled: "{who} se ejecutó {ago}, pero su paso {step} está deshabilitado"
    busy: "{who} se activó {ago}, pero aún se estaba ejecutando"
    running: "{who} se activó {ago} y aún no ha llegado a ese paso"
    stopped: "{who} se activó {ago}, pero se detuvo antes de ese paso"
    switched_off: "la automatización {who} está desactivada"
    broken: "Home Assistant no pudo cargar {who}"
    sent: "{who} envió el comando {ago}, y el hub no tiene pruebas del resultado"
    done: "{who} lo hizo por última vez {ago}, y funcionó"
    not_triggered: "{who} se ejecutó por última vez {ago}, y Home Assistant no tiene ninguna traza de una ejecución que hiciera eso"
    never_triggered: "{who} nunca se ha activado"
    no_trace: "{who} no tiene ID, así que Home Assistant no guarda sus trazas"
    unread: "no se han podido leer las trazas de {who}"
    in_script: "{told}, en {script}"
    none: el hub no encuentra ninguna automatización que haga eso
  condition:
    entities: "su condición sobre {entities}"
    time: su condición sobre la hora
    sun: su condición sobre el sol
    template: una condición de plantilla
    other: una condición
  error:
    unknown_action: una acción que no existe
    template: un error en una plantilla
    invalid_data: una acción con datos no válidos
    timeout: un tiempo de espera agotado
    other: un error
  lost:
    offline: el dispositivo no tenía conexión
    failed: el dispositivo no lo hizo
    uncertain: el dispositivo no respondió
    superseded: otra cosa lo anuló
    refused: el hub lo rechazó
    expired: caducó
    cancelled: se canceló
  ask:
    "on": "¿Por qué no se encendió?"
    "off": "¿Por qué no se apagó?"
    open: "¿Por qué no se abrió?"
    closed: "¿Por qué no se cerró?"
    locked: "¿Por qué no se bloqueó?"
    unlocked: "¿Por qué no se desbloqueó?"
    any: "¿Qué hicieron sus automatizaciones?"
  incomplete:
    withheld: solo un adulto puede preguntar qué hicieron las automatizaciones
    away: no se pueden leer las automatizaciones, porque Home Assistant no está conectado
    busy: ahora no se pueden leer las automatizaciones, así que vuelve a preguntar en un momento
    unread: no se han podido leer algunas automatizaciones
    more: hay más automatizaciones que pueden hacer eso
