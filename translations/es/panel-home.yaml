# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Todo va bien
      needs: "{count, plural, one {Una cosa necesita} other {# cosas necesitan}} tu atención"
      unwell: El hub tiene un problema
      paused: El hub está en pausa
      own: No hay que revisar ninguno de tus comandos
      empty: Aún no hay dispositivos
    watching: "El hub vigila {count, plural, one {un dispositivo} other {# dispositivos}}."
    knows: "El hub conoce {count, plural, one {un dispositivo} other {# dispositivos}}."
    connect: Los dispositivos aparecen cuando el hub está conectado a Home Assistant, Zigbee2MQTT o MQTT.
    connections: Comprobar las conexiones
    approvals: Por aprobar
    failures: Por revisar
    important: Importante
    dealt_with: Resuelto
    retry_sure: "¿Enviar de nuevo?"
    look: Revisar
    restored: Se ha restaurado una copia de seguridad
    restored_help: Lo que estaba siempre permitido vuelve a necesitar aprobación hasta que lo revises.
    drivers: "{count, plural, one {Un controlador espera} other {# controladores esperan}} tu decisión"
    drivers_help: Un controlador nuevo no hace nada hasta que lo permitas.
    found: "{count, plural, one {Se ha encontrado un dispositivo nuevo} other {Se han encontrado # dispositivos nuevos}}"
    found_help: Confirma los tuyos e ignora el resto.
    advice: Conviene mejorar
    scheduled: Programado
    runs: Últimas automatizaciones
    week: Los últimos 7 días
    week_no_commands: No ha habido comandos.
    week_no_misses: "{commands, plural, one {Hubo un comando y no falló} other {Hubo # comandos y ninguno falló}}."
    week_misses: "{misses, plural, one {Falló #} other {Fallaron #}} de {commands, plural, one {# comando} other {# comandos}}. El hub {count, plural, =0 {no corrigió ninguno} other {corrigió #}}."
    day: "Fallos: {misses}, corregidos: {count}"
    left: Sin corregir
  report:
    title: Informe de estado
    do:
      device: Abrir dispositivo
      edit: Editar automatización
      runs: Ver sus ejecuciones
      expose: Abrir Home Assistant
      auto_retry: Activar reintento automático
      unpowered: Suele apagarse desde la pared
      mute: Silenciar
      witness: Añadir un sensor
      applied: Guardado. Abrir dispositivo
  setup:
    title: Configuración inicial
    invite: Te damos la bienvenida a Attest Hub
    invite_help: Tres pasos breves muestran lo que el hub puede hacer por esta casa.
    start: Configurar
    step:
      people: Personas
      approval: Aprobación
      house: Tu casa
    back: Atrás
    next: Siguiente
    finish: Listo
    roles: "¿Quién vive aquí?"
    roles_help: Los propietarios y los adultos aprueban los comandos arriesgados, como desbloquear una puerta.
    phones: "¿A qué teléfonos hay que preguntar?"
    phones_help: Reciben las solicitudes de aprobación y un aviso cuando falla un dispositivo importante.
    test: Prueba una aprobación
    test_help: Llega adonde llegaría una solicitud real y no mueve nada.
    send_test: Enviar una prueba
    answered_here: "{name} respondió en una pantalla, {time}."
    answered_phone: "{name} respondió en su teléfono, {time}."
    review: "¿Qué necesita aprobación?"
    review_help: Desbloquear, desarmar y mover una puerta o un portón siempre esperan a un adulto. También todo lo que el hub no conoce.
    no_review: El hub sabe qué hacen todos tus dispositivos, así que no hay nada que decidir.
    names: "¿Son tuyos estos nombres?"
    names_help: Al modelo de lenguaje solo se le dan los nombres que ha confirmado una persona.
    confirmable: "{count, plural, one {Se puede confirmar #} other {Se pueden confirmar #}} de {total, plural, one {# dispositivo} other {# dispositivos}}"
    blind: "{count, plural, one {Este nunca informa de lo que ha hecho} other {Estos # nunca informan de lo que han hecho}}, así que el hub no puede decir «hecho» sin un sensor."
    important: Estos parecen importantes
    important_help: Si uno de los marcados no cumple un comando, se avisa al instante en los teléfonos de los adultos.
    none_important: El hub no ha encontrado cerraduras, válvulas, calefactores ni bombas.
