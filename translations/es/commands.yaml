# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: El texto se ha borrado.
  requested: "Se ha recibido un comando para {name}."
  waiting:
    other: "El hub volverá a intentarlo con {name}."
    not_due: "Un comando para {name} espera su hora."
    offline: "{name} no tiene conexión. El hub enviará el comando cuando vuelva."
    away: "Ahora no se puede contactar con {name}. El hub enviará el comando cuando pueda."
    missed: "{name} aún no lo ha hecho. El hub sigue intentándolo."
    busy: "El comando para {name} tiene que esperar a otros. El hub sigue intentándolo."
  held: "Un comando para {name} espera aprobación."
  admitted: "Un comando para {name} espera su turno."
  started: "Se está enviando un comando para {name}."
  completed: "Se ha entregado un comando para {name}, que aún no está confirmado."
  verified:
    other: "{name}: {shown}."
    already: "{name} ya tenía ese estado: {shown}."
    late: "{name} al final lo ha hecho: {shown}."
    put_right: "{name} no atendió la llamada y el hub lo ha corregido. Estado: {shown}."
    list: "{name} muestra el cambio."
    settled: "{detail} dice que {name} lo ha hecho."
  failed:
    other: "{name} no lo ha hecho. Estado: {shown}. {detail}"
    unknown_device: "{detail} dio un comando para {name}, una entidad que no existe o está deshabilitada."
    run_stopped: "{name} no ha recibido el comando: {detail} se detuvo antes de ese paso."
    offline: "{name} no ha recibido el comando: no tiene conexión."
    rejected: "Se ha rechazado el comando para {name}: {detail}"
    fault: "{name} informa de una avería. Estado: {shown}."
    stalled: "{name} se puso en marcha, pero no llegó. Estado: {shown}."
    witness: "{name} no lo ha hecho. Estado según {detail}: {shown}."
    reverted: "{name} no se ha quedado así. Estado: {shown}."
    tug_of_war: "El hub ha dejado de mantener el estado de {name}, porque {detail} lo revertía una y otra vez."
    not_undone: "{detail} cambió {name} y el hub dejó de mantener su estado, porque deshacerlo no sería seguro."
    settled: "{detail} dice que {name} no lo ha hecho."
    list: "{name} no muestra el cambio. {detail}"
  uncertain:
    other: "{name} no ha respondido, así que el hub no puede decir si funcionó. {detail}"
    echo: "{name} solo repite lo que se le dice, así que el hub no puede decir si funcionó."
    no_job: "{name} no muestra el trabajo, así que el hub no puede decir si se hizo. No se vuelve a enviar. {detail}"
    unobservable: "El comando se ha enviado a {name}. Su efecto no se puede ver."
    already: "Parece que {name} ya estaba así, pero no lo ha confirmado."
    reverted: "{name} no se ha quedado así. Estado: {shown}. Puede que haya vuelto por su cuenta o que alguien lo haya cambiado."
    not_pressed: "Parece que {name} ya está en esa posición, así que no se ha enviado nada. No lo ha confirmado."
    paused: "El hub se puso en pausa antes de ver qué hizo {name}."
    not_moving: "No se vio que {name} se moviera, así que no se ha enviado nada: un comando de parada podría haber iniciado el movimiento."
    offline: "{name} perdió la conexión después de enviarse el comando."
    away: "El comando se envió a {name} y después se perdió la conexión con {detail}."
    restart: "El hub se ha reiniciado y no puede decir si el comando para {name} funcionó. Compruébalo."
    storage: "El comando se ha enviado a {name}, pero no se puede escribir en la bitácora, así que no tiene resultado."
  superseded:
    other: "Un comando más reciente para {name} ha sustituido a este."
    changed_elsewhere: "{name} ha cambiado de un modo que el hub no pidió. Estado: {shown}."
    called_elsewhere: "Alguien más dio un comando para {name}, así que el hub no ha intervenido."
    taken_over: "Alguien más ha cambiado {name}, así que el hub no interviene."
  refused:
    other: "No se ha enviado nada: {detail}."
    denied: "No se ha enviado nada: se ha denegado el comando para {name}."
    forbidden: "No se ha enviado nada: falta el permiso para {name}."
    unconfirmed: "No se ha enviado nada: se está ignorando {name}."
  expired:
    other: "El comando para {name} caducó antes de su turno. No se ha enviado nada."
    away: "El comando para {name} caducó mientras no había conexión con {detail}. No se ha enviado nada."
    not_decided: "Nadie decidió a tiempo sobre el comando para {name}. No se ha enviado nada."
    too_late: "El comando para {name} no se pudo enviar a su hora y se descartó. No se ha enviado nada."
    code_lost: "El comando para {name} necesita un código o un texto que el hub no guarda y que se perdió al reiniciar."
    restart: "El hub se reinició antes de enviar el comando para {name}. No se ha enviado nada."
  cancelled:
    other: "{detail} ha retirado el comando para {name}. No se ha enviado nada."
    not_permitted: "El comando para {name} ya no estaba permitido cuando llegó su turno. No se ha enviado nada."
    goal_cancelled: "{detail} ha cancelado el objetivo para {name}."
    restored: "El objetivo para {name} venía de una copia de seguridad restaurada, así que se ha descartado."
  job:
    completed: "{name} lo ha impreso."
    pending: "El trabajo sigue esperando en {name}. Aún puede imprimirse. {reasons}"
    held: "{name} tiene el trabajo retenido. Aún puede imprimirse. {reasons}"
    processing: "{name} no ha terminado el trabajo. {reasons}"
    stopped: "{name} se ha detenido y no lo ha hecho. {reasons}"
    canceled: "Se ha cancelado el trabajo en {name}."
    aborted: "{name} ha abandonado el trabajo. {reasons}"
    playing: "{name} lo está reproduciendo."
    buffering: "{name} aceptó la URL, pero la reproducción no avanza. Comprueba que puede acceder a ella y reproducirla."
    replaced: "{name} pasó a otra cosa antes de reproducirlo."
  withheld:
    done: "El comando para {name} se ha cumplido."
    other: "No está confirmado que se haya cumplido el comando para {name}."
    witness: su sensor
  members:
    name: varios dispositivos
    count: "{done} de {total} {done, plural, one {lo ha} other {lo han}} hecho."
    more: "Y {more} más."
  run:
    count:
      done: "{done} de {total} {done, plural, one {hecho} other {hechos}}"
      none: ningún comando a dispositivos
      put_right: "{count, plural, one {# corregido} other {# corregidos}}"
      sent: "{count, plural, one {# enviado} other {# enviados}} sin confirmar"
      superseded: "{count, plural, one {# sustituido} other {# sustituidos}}"
      waiting: "{count} en espera"
    failure:
      other: "{name} no lo ha hecho"
      offline: "{name} no tiene conexión"
      unknown_device: "{name} no existe"
      uncertain: "{name} no ha respondido"
      refused: "se ha rechazado el comando para {name}"
      expired: "el comando para {name} ha caducado"
    more: "y {more} más"
    ending:
      running: Sigue en ejecución.
      stopped: Una condición o un tiempo de espera detuvo la ejecución.
      cancelled: Se detuvo o se reinició antes de terminar.
      unknown: Home Assistant no tiene ninguna traza de cómo terminó.
    died:
      error: "{name} se detuvo por un error{where}."
      interrupted: "Home Assistant se reinició e interrumpió {name}{where}."
    at_step: "en el paso {step} ({label})"
    in_script: "en {name}"
    error:
      unknown_action: La acción no existe.
      template: No se pudo calcular una plantilla o un valor.
      invalid_data: La acción recibió datos incorrectos.
      timeout: El paso tardó demasiado.
      stop: El propio paso informa de un error.
    never: "No llegó a hacer esto: {what}."
    perhaps: "{what} (si se cumplía su condición)"
    before: "Antes de eso: {counts}."
    partial: El hub solo vio una parte.
approval:
  asked: "Lo ha pedido {name}."
  asked_shared:
    broker: "Viene de {name}, que puede usar cualquiera con acceso al bróker."
    others: "Viene de {name}. El hub no puede saber quién está detrás."
  guarded: Es un comando protegido.
  unknown: No se sabe qué hace este dispositivo, así que está protegido.
  external: Envía o elimina algo, y eso necesita aprobación cada vez.
  unconfirmed: El dispositivo solo se ha anunciado. Al aprobar, confirmas también que es de la casa.
  another_host: Otro equipo dice ahora ser este dispositivo. Confírmalo solo si lo has sustituido o restablecido.
  untrusted: "Se basa en texto ajeno al hogar: {sources}."
  confirmation:
    what: "Confirmar {device}"
    why: Un dispositivo que se anuncia solo aparece en la lista. Recibe comandos cuando alguien confirma que es de la casa.
  satellite:
    what: "Permitir comandos rutinarios desde {name}"
    why: "Cualquiera que esté al alcance de la voz podrá darlos y preguntar lo mismo que un adulto: sobre lo expuesto a Assist, su historial y lo que el hogar ha pedido recordar. Su rol se puede cambiar en Ajustes > Personas. Los comandos protegidos seguirán necesitando aprobación."
  conflict:
    what: "¿{device}?"
    why: Sus fuentes no coinciden, y volver a leerlas no lo ha aclarado. Tu respuesta le dice al hub de cuál fiarse.
  memory:
    what: "Dejar que {name} recuerde: «{device}»"
    why: "Se basa en texto ajeno al hogar: {sources}. Si se guarda, seguirá sin ser de confianza."
  test:
    what: Aprobación de prueba
    why: "{name} está comprobando que las aprobaciones llegan. No se moverá nada."
script:
  lost: Attest Hub no ha respondido. Puede que haya aceptado el comando o puede que no.
  sent: Attest Hub no está disponible. El comando se ha enviado directamente y no se ha comprobado.
  not_routine: Attest Hub no está disponible, y sin él solo se envían los comandos rutinarios.
  goal: Attest Hub no está disponible, y solo él puede iniciar o terminar un comando más tarde. No se ha enviado nada.
  changed: Attest Hub no está disponible, y alguien ha cambiado el dispositivo desde que se dio el comando. No se ha enviado nada.
  title: Attest Hub no estaba disponible cuando una automatización lo necesitó
command:
  other: "{name}: {command}"
  turn_on: "Encender {name}"
  turn_off: "Apagar {name}"
  toggle: "Alternar {name}"
  lock: "Bloquear {name}"
  unlock: "Desbloquear {name}"
  open: "Abrir {name}"
  open_cover: "Abrir {name}"
  close_cover: "Cerrar {name}"
  stop_cover: "Detener {name}"
  set_cover_position: "Mover {name}"
  open_valve: "Abrir {name}"
  close_valve: "Cerrar {name}"
  alarm_disarm: "Desarmar {name}"
  alarm_arm_away: "Armar {name}"
  press: "Pulsar {name}"
  set_temperature: "Ajustar {name}"
  set_value: "Ajustar {name}"
  select_option: "Ajustar {name}"
  media_play: "Reproducir en {name}"
  media_pause: "Pausar {name}"
  media_play_pause: "Reproducir o pausar {name}"
  media_stop: "Detener {name}"
  play_media: "Reproducir en {name}"
  print: "Imprimir en {name}"
  cancel_job: "Cancelar la impresión en {name}"
  start: "Iniciar {name}"
  return_to_base: "Enviar {name} a su base"
state:
  heat: en modo calor
  cool: en modo frío
  heat_cool: en modo calor y frío
  auto: en automático
  dry: en modo seco
  fan_only: en modo ventilador
  error: con error
  done: hecho
  "on": encendido
  "off": apagado
  locked: bloqueado
  unlocked: desbloqueado
  locking: bloqueándose
  unlocking: desbloqueándose
  jammed: atascado
  open: abierto
  closed: cerrado
  opening: abriéndose
  closing: cerrándose
  stopped: detenido
  unavailable: no disponible
  unknown: desconocido
  playing: reproduciendo
  paused: en pausa
  idle: inactivo
  standby: en reposo
  cleaning: limpiando
  returning: volviendo
  docked: en la base
  disarmed: desarmado
  arming: armándose
  armed_away: armado (ausente)
  armed_home: armado (en casa)
  armed_night: armado (noche)
  armed_vacation: armado (vacaciones)
  triggered: disparado
  home: en casa
  not_home: fuera
  printing: imprimiendo
  buffering: cargando
  pending: pendiente
  held: retenido
  processing: en curso
  completed: terminado
attribute:
  current_position: posición
  current_tilt_position: inclinación
  color_temp_kelvin: temperatura de color
  hs_color: color
  is_volume_muted: silenciado
  sensor: lectura del sensor
  volume_level: volumen
  media_content_id: URL
  media_content_type: tipo
  own_jobs: trabajos sin terminar
  brightness: brillo
  position: posición
  humidity: humedad
  percentage: velocidad
  temperature: temperatura
  transition: transición
  value: valor
  pages: páginas
  copies: copias
  format: formato
  text: texto
connection:
  the MQTT broker: el bróker MQTT
  the network: la red
