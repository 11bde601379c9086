# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Todos los comandos
    today: Hoy
    filters: Filtros
    clear: Quitar los filtros
    outcome: Resultado
    any_outcome: Cualquiera
    requester: Pedido por
    anyone: Cualquiera
    from: Desde
    to: Hasta
    older: Mostrar anteriores
    running: En ejecución
    commands: "{count, plural, one {# comando} other {# comandos}}"
    commands_troubled: "{troubled} de {count} comandos con problemas"
    its_runs: Todas sus ejecuciones
    imported: Importados
    imported_note: Estos comandos se importaron. Este hub no vio ninguno.
    only_imported: Todo lo que tiene este hub hasta ahora es importado.
    gaps: "{count, plural, one {# laguna} other {# lagunas}} en lo que vio el hub"
    gap: "De {from} a {to}"
    gap_open: "Desde {from}"
    gap_why:
      stopped: El hub no estaba en marcha.
      away: Home Assistant no estaba disponible.
      paused: El hub estaba en pausa.
      storage: No se podía escribir en el disco, así que algunas llamadas no se guardaron.
      too_large: Una llamada fue a un grupo de más de 1000 dispositivos.
  automations:
    title: Automatizaciones
    search: Buscar automatizaciones
    none: Aún no se ha ejecutado ninguna automatización. Cada una aparecerá aquí cuando se ejecute.
    no_runs: Sin ejecuciones recientes
    troubled: "{count, plural, one {# ejecución salió} other {# ejecuciones salieron}} mal"
    well: "{count, plural, one {# ejecución salió} other {# ejecuciones salieron}} bien"
    running: "{count} aún en ejecución"
    commands: Todos sus comandos
    kept: Solo se cuentan las ejecuciones recientes. Las que salieron bien se olvidan al reiniciar el hub.
  data:
    title: Tus datos
    spreadsheet: Hoja de cálculo
    spreadsheet_help: Todos los comandos. Para elegir algunos, usa los filtros de Actividad.
    export: Exportar
    export_help: El historial y la memoria, sin personas, tokens ni ajustes.
    import: Importar
    import_help: Añade la exportación de otro hub. No mueve ningún dispositivo.
    bad_file: "No se ha importado nada, porque no es una exportación completa ({detail})."
    show_imported: Mostrar los comandos importados
    redact_title: Borrar texto
    redact_help: Quita un nombre o cualquier otro texto del historial y de la memoria del hub. Las copias de seguridad y las exportaciones lo conservan.
    text: Texto que borrar
    redact: Borrar
    redact_receipt: Borrar su texto…
    sure_title: "¿Borrar para siempre?"
    sure: "Se borrará el texto de {what}. El historial solo conservará cuándo ocurrió algo."
    sure_more: "Se borrará el texto de {what} y de otros elementos. El historial solo conservará cuándo ocurrió algo."
    sure_nothing: Nada de lo que puedes leer contiene este texto. Aún podría estar en lo que otros le han dicho al hub.
    count:
      receipts: "{count, plural, one {# comando} other {# comandos}}"
      entries: "{count, plural, one {# entrada} other {# entradas}} de la bitácora"
      memories: "{count, plural, one {# recuerdo} other {# recuerdos}}"
    done: "Borrado: {what}."
    not_found: Nada contenía este texto.
    under_way: Una parte sigue en curso. Espera a que termine o cancélala.
    in_household: Los ajustes aún contienen este texto, quizá como nombre. Quítalo de allí y vuelve a borrar.
  transfer:
    csv: Descargar CSV
    export: Exportar todo
    import: Importar…
    busy: Puede tardar unos minutos…
    exported: "Exportado. Entradas: {entries}, comprobantes: {receipts}, creencias: {beliefs}."
    added: "Añadido. Entradas: {entries}, comprobantes: {receipts}, creencias: {beliefs}."
    known: "Ya conocido. Entradas: {entries}, comprobantes: {receipts}, creencias: {beliefs}."
    left_out_title: Omitido
    not_exported: Omitido en la exportación
    left_out:
      people: Personas y programas, con sus roles
      tokens: Tokens
      grants: Autorizaciones
      tools: Herramientas autorizadas, con sus credenciales
      rules: Otras reglas y ajustes
      authority_entries: Entradas sobre reglas, herramientas y mantenimiento de la bitácora
      replay_entries: Entradas que solo sirven para reproducir el historial
      damaged_entries: Entradas perdidas o ilegibles
      damaged_parts: Tramos ilegibles de comprobantes, llamadas observadas o creencias
      dropped_entries: Entradas descartadas por el límite de tamaño
      redacted_words: El texto borrado de las entradas
      unfinished_receipts: Comprobantes que no han terminado
      watched_calls: Llamadas observadas que no necesitaron atención
      others_transcripts: Lo que otros le dijeron al hub
      others_memory: Lo que otros guardan en su propia memoria
      superseded_beliefs: Afirmaciones sustituidas por otras más recientes
      verdicts: Los veredictos del árbitro y las correcciones
      reliability: Datos sobre la fiabilidad de cada fuente
      transcripts: El texto de las transcripciones
      too_old: Lo anterior a todo lo que conserva el límite de tamaño
      altered_receipts: Comprobantes que difieren de sus entradas
      lapsed_beliefs: Memoria de trabajo de hace más de una semana
      codes: Afirmaciones que contienen un código
      causes: Causas indicadas en las afirmaciones
      taken_ids: Afirmaciones cuyo ID ya está en uso
      no_room: Afirmaciones que no caben en la memoria
