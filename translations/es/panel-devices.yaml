# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Coincidencias
    none: Ningún dispositivo coincide.
    more: "{more} más. Escribe para acotar."
    gone: "{id} (no encontrado)"
    remove: "Quitar {name}"
  devices:
    yours: En la casa
    search: Buscar por nombre, área o etiqueta
    show: Mostrar
    filter:
      commanded: Controlables
      troubled: Por revisar
      offline: Sin conexión
      guarded: Necesitan aprobación
      blind: No se pueden confirmar
      all: Todos, con sensores
    area: Área
    any_area: Todas las áreas
    count: "{count, plural, one {# dispositivo} other {# dispositivos}}"
    show_all: Mostrar todos los dispositivos
    confirms: Cómo se confirma
    success: Éxito
    blind: No se puede confirmar
    success_of: "{total, plural, one {Su último comando {done, plural, =0 {no se verificó} other {se verificó}}} other {{done, plural, one {Se verificó} other {Se verificaron}} {done} de sus últimos # comandos}}"
    answers_in: "Suele responder en {time}"
    none: No hay dispositivos que puedas ver. Un propietario puede conectar Home Assistant o darte otro rol.
  one:
    missing: "No hay ningún dispositivo {id} que puedas ver."
    all_devices: Todos los dispositivos
    no_area: Sin área
    why: "¿Por qué está así?"
    findings: Por revisar
    goals: Programado
    commands: Comandos
    all_commands: Todos sus comandos
    settings: Ajustes
    evidence: Cómo se confirma un comando
    grade:
      none: El hub envía el comando, pero no puede ver si funcionó.
      controller: Suele ser correcto, pero no lo dice el propio dispositivo.
      device: El dispositivo informa al hub después de cada comando.
      witness: Lo comprueba un sensor independiente. No hay nada mejor.
    better:
      witness: Un sensor podría comprobarlo
      witness_help: La potencia de un enchufe o el contacto de una puerta muestran lo que pasó de verdad.
      choose: Elegir un sensor
      suggested: Quizá este sensor pueda comprobarlo
      together: "Cambiaron a la vez {together} de {of} veces."
      tie: Usarlo
      echo: Podría informar por sí mismo
      echo_help: Zigbee2MQTT muestra un comando como hecho antes de que el dispositivo responda.
    last:
      again: Reintentar
      dismiss: Resuelto
      settle: "¿Funcionó?"
      details: Detalles
    finding:
      new: Nadie lo ha confirmado
      new_help: Recibirá comandos cuando un adulto diga que es de la casa.
      offline: No tiene conexión
      offline_help: Comprueba su alimentación y su conexión.
      important: Puede ser importante
      unknown: El hub no sabe qué hace
      unknown_help: Por eso cada comando necesita aprobación. ¿Puede abrir la casa o causar daños?
      do:
        review: Revisar
        unpowered: Suele apagarse desde la pared
        muted: Silenciar
        sensor: Mostrar el sensor
        auto_retry: Activar reintento automático
        important: Marcar como importante
        unimportant: No es importante
        routine: Es inofensivo
        guarded: Seguir preguntando
    important:
      title: Importante
      help: Un fallo se avisa al instante en los teléfonos de los adultos.
    auto_retry:
      title: Reintento automático
      help: Si no atiende una llamada de Home Assistant, el hub la reenvía cuando no hay riesgo.
      always: Todos sus comandos pasan por el hub, que los repite cuando no hay riesgo.
      excepted: Desactivado, porque su área o su etiqueta está excluida.
    on_time:
      title: Tiempo máximo encendido
      help: El hub lo apaga o lo cierra cuando lleva este tiempo encendido, lo haya encendido quien sea.
      minutes: Minutos
      at_most: "Como máximo {time}"
      none: Sin límite
    witness:
      title: Testigo
      none: Ningún sensor lo comprueba
      help: Un testigo es un sensor independiente, como la potencia de un enchufe o el contacto de una puerta. Su palabra vale más que la del dispositivo.
      sensor: Sensor
      now: "Ahora el sensor indica {value}."
      state: El dispositivo está
      test: cuando el sensor está
      above: por encima de
      below: por debajo de
      value: Valor
      lag: Segundos que puede tardar el sensor en reflejarlo
      unfit: Ese sensor no puede comprobar este dispositivo. Elige uno que mida por sí mismo y no se calcule a partir de otros.
      rule:
        is: "Está {state} cuando {sensor} indica {value}."
        above: "Está {state} cuando {sensor} está por encima de {value}."
        below: "Está {state} cuando {sensor} está por debajo de {value}."
    risk:
      title: Riesgo
      some: "Necesita aprobación: {some}"
      custom:
        name: Definido por comando
        help: Un propietario ha clasificado algunos de sus comandos.
      usual:
        name: Lo habitual para su tipo
        help: Desbloquear necesita aprobación; una lámpara, no.
      routine:
        name: Rutinario
        help: Sus comandos no necesitan aprobación.
      guarded:
        name: Protegido
        help: Sus comandos necesitan la aprobación de un adulto.
      external:
        name: Externo
        help: Sus comandos necesitan aprobación cada vez, sin «permitir siempre».
    mute:
      title: Silenciar
      until: "Silenciado hasta {time}"
      none:
        name: Sin silenciar
        help: Se te avisa cuando falla.
      snoozed:
        name: Durante un día
        help: Mañana se te vuelve a avisar.
      unpowered:
        name: Suele apagarse desde la pared
        help: No se te avisa de que no tiene conexión.
      muted:
        name: Siempre
        help: Sus comandos siguen apareciendo en la lista.
    trust:
      title: De dónde viene su estado
      none:
        name: Que lo deduzca el hub
        help: Es lo adecuado para casi todos los dispositivos.
      reported:
        name: Lo comunica el dispositivo
        help: Lo que muestra cuenta como prueba.
      acknowledged:
        name: El dispositivo solo acusa recibo de los comandos
        help: El hub le pregunta después, si puede.
      assumed:
        name: Solo se supone
        help: Lo que muestra tras un comando no prueba nada.
  network:
    title: Dispositivos encontrados
    tab: "{count, plural, =0 {Encontrados} one {Encontrados (# nuevo)} other {Encontrados (# nuevos)}}"
    confirm_all: "Confirmar todos ({count})"
    forget_sure: "¿Olvidar {name}?"
    forget_help: No recibirá comandos hasta que se encuentre y se confirme de nuevo.
    add_title: Añadir por dirección
    add_help: "Para un altavoz o una impresora que no aparece, como 192.168.1.20 o ipp://192.168.1.20/ipp/print."
    not_one: No se pueden fusionar así. Ambos deben ser dispositivos individuales y confirmados, y el que se conserva es el de Home Assistant.
    found_help: Los nombres y modelos son los que dicen los propios dispositivos. Un dispositivo recibe comandos cuando lo confirmas o si ya está en Home Assistant.
    none: No se ha encontrado ningún altavoz ni impresora. El hub los busca mientras el descubrimiento está activado en sus opciones.
    address: Dirección
    add: Añadir
    forget: Olvidar
    undo: Deshacer
    url: URL que reproducir
    play: Reproducir
    standing:
      new: Nuevo
      confirmed: Confirmado
      ignored: Ignorado
    offline: sin conexión
    capability:
      plays_audio: reproduce audio
      plays_video: reproduce vídeo
      shows_images: muestra imágenes
      prints: imprime
    services: "Servicios sin controlador: {count}"
    merges_title: Fusionar un dispositivo que aparece dos veces
    merges_help: Se puede llegar a un dispositivo por dos vías, como a través de Home Assistant y directamente. Una vez fusionado, aparece una sola vez y conserva el riesgo más alto.
    by_registry: "Ya fusionados: {count}"
    same_as: "Es el mismo que {name}"
    route: El duplicado
    into: El que se conserva
    merge: Fusionar
    echoes_title: El eco de Zigbee2MQTT
    echoes_help: Zigbee2MQTT muestra un comando como hecho antes de que el dispositivo informe. Sin ese eco, el hub tiene la palabra del propio dispositivo, pero uno que nunca informa se verá desactualizado en Home Assistant.
    echoes: Hace eco, así que el hub le pregunta tras cada comando
    only_echoes: Hace eco y no se le puede preguntar
    reports: Informa por sí mismo
    echo_off: Desactivar eco
    echo_on: Activar eco
