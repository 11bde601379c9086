# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: ahora mismo
  loading: Cargando
  close: Cerrar
  cancel: Cancelar
  more: "Mostrar más ({more})"
  code: Código
  sends: "{attempts, plural, one {# intento} other {# intentos}}"
  no_reading: Aún sin lectura
  believed: sin confirmar
  unconfirmed: Nuevo y sin confirmar
  no_driver: Sin controlador
  low: "{supply}: nivel bajo"
  no_commands: Aún no hay comandos. Cada uno aparecerá aquí, con su resultado real.
  no_own_commands: Aún no has dado ningún comando.
  mended: repetido por el hub
  put_right: Corregido
  paused: Attest Hub está en pausa. No vigila ni reintenta, y solo avisa de los dispositivos importantes.
  no_approvals: No hay nada por decidir.
  away: Attest Hub no responde. Lo que ves puede estar desactualizado. Reintentando…
  never_reached: No se puede acceder a Attest Hub desde este navegador. ¿Está en marcha? Reintentando…
  connection_away: "Sin conexión: {name}. Los comandos esperan hasta que caducan."
  storage: No se puede escribir en la bitácora, así que no se aceptan comandos. ¿Está lleno el disco?
  owner: Propietario
  error:
    other: "No ha funcionado: {detail}."
    unreachable: Attest Hub no ha respondido.
    unauthorized: Attest Hub no acepta este inicio de sesión.
    forbidden: Tu rol no lo permite.
    not_found: Eso ya no está. Puede que alguien se haya adelantado.
    too_many_guesses: Demasiados intentos fallidos. Espera un momento.
    invalid: Algún dato no es válido. Revísalo y vuelve a intentarlo.
    too_big: Algún dato es demasiado largo o demasiado grande.
    too_small: Algún dato falta o es demasiado pequeño.
    unknown_device: El hub no conoce ese dispositivo.
    too_large: Es demasiado grande.
    internal: Algo ha salido mal en el hub. Su registro da más detalles.
  outcome:
    requested: Recibido
    held: Por aprobar
    waiting: En espera
    admitted: En cola
    started: Enviando
    completed: Comprobando
    verified: Verificado
    failed: Fallido
    uncertain: Incierto
    sent: Enviado
    already: Sin cambios
    superseded: Sustituido
    refused: Rechazado
    expired: Caducado
    cancelled: Retirado
  grade:
    controller: Lo dice Home Assistant
    z2m: Lo dice Zigbee2MQTT
    tool: Lo dice su controlador
    device: Lo dice el dispositivo
    witness: Lo vio un sensor
    person: Lo vio una persona
  tap:
    sure: "¿{what}?"
    guarded: Esto puede abrir la casa o está marcado como arriesgado. No se preguntará a nadie más.
    unknown: El hub no puede saber qué desencadena esto. No se preguntará a nadie más.
    external: Esto sale de la casa y no se puede deshacer.
    asks: Antes debe aprobarlo un adulto.
    ask: Pedir
    waiting:
      offline: Espera al dispositivo
    failed:
      offline: "Falló: sin conexión"
      fault: "Falló: avería"
      stalled: "Falló: se atascó"
    uncertain:
      echo: Enviado, sin confirmar
      unobservable: Enviado, sin confirmar
    refused:
      denied: Un adulto lo denegó
    expired:
      not_decided: No se aprobó a tiempo
      away: "Caducó: sin conexión"
  risk:
    routine: Rutinario
    guarded: Protegido
    external: Externo
    exposed: Expuesto a Assist
    unknown: Efecto desconocido
  control:
    lock: Bloquear
    unlock: Desbloquear
    open_valve: Abrir
    close_valve: Cerrar
    alarm_arm_away: Armar
    alarm_disarm: Desarmar
    start: Iniciar
    return_to_base: A la base
    press: Pulsar
    print: Imprimir…
    cancel_job: Cancelar
    turn_on: Ejecutar
  approval:
    approve: Aprobar
    deny: Denegar
    confirm: Confirmar
    ignore: Ignorar
    "yes": Sí
    "no": "No"
    left: "Caduca en {left}"
    waiting: A la espera de que decida un adulto.
    over: Esto ya no está pendiente.
    always: "Permitir siempre que {name} haga esto"
    always_shared:
      broker: Cualquiera que pueda publicar en el bróker puede usar este permiso.
      others: Otros también actúan con este nombre y pueden usar este permiso.
    news: "Se necesita aprobación: {what}"
  goal:
    scheduled: "Empieza en {left}"
    trying: "Intentando, {left}"
    running: "Termina en {left}"
    held: "Fijo {left} más"
    due: "Vence en {left}"
    ending: Vencido, aún sin hacer
    on_time: Tiempo máx. encendido
    then: "Después: {what}"
    cancel: Cancelar
    leaves: "Al cancelar, el dispositivo se queda como está: lo encendido sigue encendido."
  why:
    title: "¿Por qué?"
    none: Al hub no le consta ningún comando para este dispositivo.
    by_others: El último comando fue de otra persona. Esos solo los ve un adulto.
    truncated: Se omiten las causas más antiguas.
    withdraw: Retirar
    settle: El hub no ha podido ver qué pasó. ¿Lo has visto tú?
    did: Funcionó
    did_not: No funcionó
card:
  name:
    card: Attest Hub
    tile: Mosaico de Attest Hub
    badge: Attest Hub
  description:
    card: Las aprobaciones y el resultado real de cada comando.
    tile: Un dispositivo y el resultado real de cada toque.
    badge: Si todo va bien o algo necesita tu atención.
  badge:
    loading: Attest Hub
    away: El hub no responde
    approvals: "{count} por aprobar"
    troubles: "{count} por revisar"
    stopped: El hub no acepta comandos
    disconnected: Conexión perdida
    paused: Hub en pausa
    well: Todo va bien
    running: Hub en marcha
    nothing: Nada necesita tu atención.
  approvals: Aprobaciones
  devices: Dispositivos
  goals: Programado
  troubles: Aún por revisar
  recent: Comandos recientes
  no_device: "El hub no conoce {name}. Edita la tarjeta y elige otro dispositivo."
  hidden_device: "No tienes permiso para ver {name}. Pídeselo a un propietario de Attest Hub."
  guest: "Como invitado solo puedes mirar, y no todo. Para hacer más, pide a un propietario que cambie el rol de {name} en Attest Hub, en Ajustes > Personas."
  choose_device: Edita la tarjeta y elige un dispositivo.
  label:
    title: Título
    name: Nombre
    entity: Entidad
    device: O un dispositivo propio del hub
    entities: Entidades
    devices: Dispositivos propios del hub
    recent: Comandos recientes
    goals: Mostrar lo programado
    approvals: Mostrar aprobaciones
  invalid:
    title: title debe ser texto.
    name: name debe ser texto.
    entity: entity debe ser un solo ID de entidad.
    device: device debe ser un solo ID de dispositivo.
    entities: "entities debe ser una lista de hasta {devices} ID de entidad."
    devices: "devices debe ser una lista de hasta {devices} ID de dispositivo."
    approvals: approvals debe ser true o false.
    goals: goals debe ser true o false.
    recent: "recent debe ser un número entero de 0 a {recent}."
