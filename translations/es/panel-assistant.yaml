# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Memoria
    tell_title: Cuéntale algo al hub
    tell_help: Escribe en inglés o alemán, por ejemplo «remember that the spare key is in the shed». Solo lo ves tú, salvo que empieces con «remember for everyone».
    statement: Una afirmación
    tell: Contar
    nothing_asserted: Ahí no hay nada que recordar. Di cómo es o está algo.
    told: Lo que se le ha contado
    none: Nada todavía.
    search: Buscar
    forget: Olvidar
    forget_title: "¿Olvidar esto?"
  questions:
    title: Preguntas
    own: Tus preguntas
    own_help: Pregunta una misma cosa a varios dispositivos, como «Alguien en casa». La respuesta se convierte en un sensor de Home Assistant.
    none: Un propietario puede añadir preguntas, como «Alguien en casa».
    house: Personas y puertas
    house_help: El hub las compara por sí solo, porque varios dispositivos informan de cada una.
    add: Añadir una pregunta
    edit: Editar
    edit_title: Editar la pregunta
    remove_title: "¿Eliminar «{name}»?"
    remove_help: Su sensor también desaparece de Home Assistant.
    name: La pregunta
    name_help: Se puede hacer por voz con estas palabras, en inglés o alemán.
    example: Alguien en casa
    sources: Qué significa sí
    add_source: Añadir un dispositivo o una persona
    means_yes: "Qué significa sí para {name}"
    comparison: "Cómo se compara {name}"
    when:
      state: "indica {state}"
      is: es
      above: es mayor que
      at_least: es como mínimo
      below: es menor que
      at_most: es como máximo
    combine:
      title: La respuesta es sí cuando
      any: Alguno lo dice
      any_help: Para «Alguien en casa» o «Alguna ventana abierta»
      all: Todos lo dicen
      all_help: Para «Todo cerrado con llave»
      weigh: Hay más a favor que en contra
      weigh_help: Para sensores que vigilan lo mismo, como el motor de un garaje y su contacto
    no_sources: Añade al menos un dispositivo o una persona.
    name_taken: Ya hay una pregunta con estas palabras.
    never: "{name} nunca podría decir que sí a eso. Cámbialo o quítalo."
    too_many: No caben más preguntas. Elimina una antes.
    advanced: Avanzado
    framework: Marco
    framework_help: Cómo juzga el hub a los dispositivos que no coinciden. El predeterminado sirve para la mayoría de las casas.
    default: "Predeterminado ({name})"
    problem: "No se ha cargado {file}: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, probablemente: {why}."
      tentative: "{answer}, quizá: {why}."
      against: "Pero {against}."
      contested: "Es difícil saberlo: {why}."
      unknown: "No se sabe: {why}."
      no_sources: No se sabe, porque sus dispositivos ya no están.
      told: "{answer}: lo dijo {who} {ago}."
      more: "{more} más"
    clause:
      is: "{name} indica «{state}»"
      silent: "{name} no indica nada"
      moves: "{name} detecta movimiento"
      still: "{name} no detecta movimiento"
      still_for: "{name} lleva {span} sin detectar movimiento"
    state:
      home: en casa
      away: fuera
      detected: activado
      clear: despejado
      wet: mojado
      dry: seco
      connected: conectado
      disconnected: desconectado
      low: bajo
      normal: normal
      problem: con problemas
      ok: bien
    status:
      contested: otros dicen lo contrario
      rejected: probablemente no es cierto
    checked: "comprobado por {who}"
    really: "¿Qué es lo cierto?"
    is_true: "¿Es cierto?"
    workings: Cómo se ha deducido
    untrusted: "Esto se basa en texto ajeno al hogar: {sources}"
    value:
      "yes": Sí
      "no": "No"
      home: En casa
      not_home: Fuera
      already: ya es así
      not_yet: aún no es así
    score: "Puntuación {score}, sin calibrar."
    estimate: "De {resolved} {resolved, plural, one {predicción} other {predicciones}} con una puntuación de {from} a {to}, se cumplió el {percent} %."
    no_estimate: "No hay una estimación calibrada: {resolved, plural, one {se ha} other {se han}} resuelto {resolved} de las {needs} predicciones necesarias con una puntuación de {from} a {to}."
    repeats: solo repite a los demás
    stance:
      asserts: "{who} lo afirmó"
      denies: "{who} lo negó"
      doubts: "{who} lo puso en duda"
    hedge:
      certain: sin duda
      probable: probablemente
      possible: quizá
    reported: "según {by}"
    hearsay: de oídas
    cause: "porque {cause}"
    memory:
      own: Solo lo ves tú
      household: Lo ve todo el hogar
      adults: Lo ven los adultos
      retained: Se guarda para siempre
      working: Se guarda una semana
  verdict:
    title: El veredicto del árbitro
    by: "Juzgado por {name} {version}, {time}"
    weight: "peso {weight}"
    repeated_by: "repetido por {names}"
    denies: "no {value}"
    states: Estados recorridos
    rejected: "Se descartó {value}: {reason}."
    held: "Veredicto: {value}"
    none: "Sin veredicto: {reason}."
    reason:
      outweighed: hay más a favor de otro valor
      denied: se negó
      contradicts_fact: no encaja con lo leído
      contradicts_reading: una lectura actual dice otra cosa
      stale: demasiado antiguo
      superseded: lo sustituyó algo más reciente
      synthesized: es un dato generado
      unsure: se dijo sin convicción
      unproven_source: su fuente no está contrastada
      erratic_source: su fuente se equivoca a menudo
      contrary_source: su fuente se equivoca casi siempre
      no_evidence: no hay pruebas vigentes
      counterbalanced: las partes pesan casi lo mismo
      unreliable_source: su única fuente se ha equivocado demasiadas veces
      all_ruled_out: se descartaron todos los valores
      frameworks_disagree: los marcos no coinciden
      not_resolved: la máquina no decidió
      plugin_failed: falló un plugin
      step_limit: la máquina agotó sus pasos
  voice:
    title: Voz
    talk_title: Di algo
    talk_help: Prueba con «apaga las luces de la cocina».
    sentence: Un comando o una pregunta
    here: Dónde estás
    nowhere: En ninguna habitación concreta
    send: Enviar
    by:
      parser: Entendido por el analizador de Home Assistant
      resolver: Entendido por el hub
      planner: Entendido por el modelo
      memory: Gestionado por la memoria del hub
      reader: Respondido por el modelo
      home_assistant: Gestionado por Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, one {token} other {tokens}}"
    usage_unknown: "{seconds} s, tokens desconocidos"
    untrusted: Se basa en texto ajeno al hogar
    no_names: Todos los nombres al alcance de la voz se han escrito a mano o confirmado.
    confirm: "Confirmar {count} de {total}"
    from: Desde
    to: Hasta
    intents_title: Intenciones personalizadas
    intent: Nombre de una intención
    add: Añadir
    model_help: Opcional. Planifica lo que el hub no entiende por sí solo y responde a partir de calendarios y listas.
    host_none: No hay servidor de Ollama. Para usar uno, indica su URL en las opciones.
    host_asleep: El servidor de Ollama está en reposo. Todo lo demás funciona sin él.
    tier:
      none: Elige abajo la memoria del servidor y descarga el modelo adecuado.
      text: Texto
      embeddings: Texto, y embeddings para encontrar dispositivos
      vision: Texto y visión
    memory: Memoria del servidor
    for_memory: "{memory} GB de memoria: {model}"
    for_search: "Para encontrar dispositivos: {model}"
    pull:
      start: Descargar
      running: "Descargando {model}: {completed} de {total} GB"
      done: "{model} está listo."
      failed: "No se ha podido descargar {model}: {detail}"
    satellites: Satélites de voz
    no_satellites: Ninguno todavía. En Home Assistant, elige Attest Hub como agente de conversación de un asistente de voz y da un comando.
    commands: Puede dar comandos
    only_asks: Solo puede preguntar
    quiet_title: Horas de silencio
    quiet_help: Un fallo tardío se avisa en los teléfonos, no en voz alta.
    reach: Al alcance de la voz
    reachable: "{count, plural, one {# dispositivo} other {# dispositivos}}: lo expuesto a Assist y lo que añadas aquí."
    open: Añadir un dispositivo
    model_title: Modelo de lenguaje
    no_model: Ninguno. La voz funciona sin él.
    asleep: Su servidor está en reposo
    names_waiting: "{count, plural, one {# nombre} other {# nombres}} por confirmar"
    names_title: Nombres que puede ver el modelo
    names_help: Los dispositivos eligen su propio nombre, y un nombre podría intentar dar instrucciones al modelo. Desmarca los que parezcan raros.
    intents_help: Home Assistant las gestiona por sí solo y el hub no las comprueba. Incluye solo las que no mueven ningún dispositivo.
