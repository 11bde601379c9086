# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Cómo lo sabe el hub
  key:
    state: estado
    in_between: movimiento
  origin:
    reported: comunicado por el dispositivo
    acknowledged: escrito al acusarse recibo de un comando
    assumed: solo supuesto
  reason:
    declared: Lo ha dicho un propietario.
    caught_by_witness: Su testigo contradijo lo que mostraba. Vuelve a ser de confianza tras tres comprobaciones seguidas que coincidan.
    caught_by_read: Se preguntó al dispositivo y contradijo lo que mostraba. Vuelve a ser de confianza tras tres comprobaciones seguidas que coincidan.
    flagged: Home Assistant marca su estado como supuesto.
    sensor: Ningún comando lo establece.
    state_topic: El dispositivo lo publica en un tema MQTT.
    no_state_topic: No tiene tema de estado MQTT, así que Home Assistant muestra lo que se haya pedido.
    same_topic: Su tema de estado MQTT es también un tema de comandos, así que un comando vuelve como estado.
    optimistic: Está en modo optimista, así que un comando se muestra antes de que el dispositivo responda.
    zigbee2mqtt: Zigbee2MQTT publica el estado deseado cuando el dispositivo acusa recibo del comando.
    direct: El dispositivo informa directamente al hub.
    wraps: "Muestra el estado de {detail} y vale lo mismo que ese."
    remembers: "Muestra el ayudante {detail}, que solo recuerda lo que se envió."
    reported: "La integración {detail} espera a que el dispositivo informe."
    acknowledged: "La integración {detail} lo escribe sin esperar a que el dispositivo informe."
    assumed: "La integración {detail} puede mostrar lo que se pidió aunque el dispositivo nunca lo recibiera."
    assumed_state: "La integración {detail} muestra este estado tras un comando, sin preguntar al dispositivo."
    holds_state: Este estado lo guarda el propio Home Assistant. No hay ningún dispositivo detrás.
    holds_setting: Es un ajuste. No dice nada de lo que el dispositivo hace con él.
    unreviewed: Nadie ha revisado cómo se obtiene, así que el hub lo juzga por cómo va cada comando.
    before_result: Ya había cambiado al terminar la llamada, como ocurre con un eco.
    too_soon: Cambió antes de lo que un dispositivo podría haber respondido.
    after_result: No cambió hasta después de terminar la llamada, como ocurre cuando un dispositivo informa.
    message: Cambió al llegar un mensaje MQTT.
    no_message: Cambió sin que ningún mensaje MQTT lo indicara.
    no_source: Su plantilla cambió sin que cambiara ninguna de las entidades de las que depende.
