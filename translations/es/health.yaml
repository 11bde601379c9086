# Translated from the English by a model. No native speaker has checked it.
health:
  well: Nada falla, todos los dispositivos se pueden confirmar, ningún sensor ha dejado de informar y ningún dispositivo protegido está abierto a la voz.
  voice:
    title: Sin protección frente a la voz
    remedy: En Home Assistant, ve a Ajustes > Asistentes de voz > Exponer y deja de exponerlos a Assist.
    local: "Cualquiera que esté cerca puede manejarlo con la voz: está expuesto a Assist y los comandos se gestionan localmente en {assistants}."
    exposed: Está expuesto a Assist, así que un asistente puede manejarlo sin el hub.
  incidents:
    title: Fallan ahora
    remedy: Comprueba su alimentación y su conexión. Cada aviso termina cuando el dispositivo está como se pidió o alguien se ha ocupado.
    offline: "Sin conexión cuando hacía falta, desde {since}."
    failing: "No hace lo que se le pide, desde {since}."
  weeks:
    title: Lo que ha hecho el hub
    from: "Semana del {date}"
    earlier: Semanas anteriores
    commands: "{commands, plural, one {# comando} other {# comandos}}, {misses, plural, =0 {ningún fallo} one {# fallo} other {# fallos}}."
    put_right: "El hub corrigió {count, plural, other {#}}: {how}."
    by:
      repeat: "{count, plural, other {#}} con un reenvío"
      goal: "{count, plural, other {#}} con un objetivo"
      auto_retry: "{count, plural, other {#}} con el reintento automático"
    unpowered: "{count, plural, one {# fallo fue} other {# fallos fueron}} de un dispositivo apagado desde la pared."
  notice:
    title: Tu semana con Attest Hub
    more: "Hay {more} más en el informe de estado."
  misses: "{of, plural, one {Falló su único comando de la última semana.} other {Fallos en la última semana: {misses} de sus # comandos.}}"
  put_right: "{count, plural, one {Se corrigió #} other {Se corrigieron #}}."
  trend:
    worse: Es peor que antes.
    better: Es mejor que antes.
    steady: Es más o menos como antes.
  advice:
    together: Suele fallar a la vez que otros, así que mira qué tienen en común.
    battery: Cambia o carga su batería.
    signal: Acércale un router o un repetidor.
    offline: Pierde la conexión a menudo, así que comprueba su alimentación y su conexión.
    dead: No ha obedecido ninguno, así que reinícialo o vuelve a emparejarlo.
    auto_retry: Actívale el reintento automático y acércale un router o un repetidor.
    range: Acércale un router o un repetidor y, si eso no ayuda, sustituye el dispositivo.
    missing: Llama a una entidad que no existe, así que edítala y elige la correcta.
    stopped: Se ha detenido por un error, así que abre su traza en Home Assistant y corrige ese paso.
    device: "La mayoría fueron de {name}, así que revisa ese dispositivo."
    spread: Fueron de muchos dispositivos, así que activa el reintento automático o haz que controle menos a la vez.
    none: Puede ser casualidad, así que aún no hay nada que hacer.
  sensors:
    title: Baterías y señal
    remedy: Estos datos vienen de los sensores de cada dispositivo.
    low: Tiene poca batería.
    battery: "Su batería está al {value} {unit}."
    signal: "Su señal es débil ({value} {unit})."
    troubled: Quizá por eso ha fallado con algún comando o ha dejado de informar.
  together:
    title: Fallan a la vez
    remedy: Mira qué tienen en común antes de sustituir alguno.
    times: "Estos {count} han fallado a la vez {times} veces en cuatro semanas."
    area: "Están en el área {area}."
    gateway: Dependen de la misma pasarela.
    time: "Ocurre entre las {from} y las {to}."
    advice:
      time: Busca qué se ejecuta a esa hora, como el reinicio de un router o una copia de seguridad, y cambia su hora o la de los comandos.
      area: Comprueba la corriente allí y el router o repetidor más cercano.
      gateway: Comprueba la alimentación, la conexión y el canal de radio de esa pasarela.
      other: Comprueba la red y la alimentación que comparten.
  conflicts:
    title: Automatizaciones que se anulan entre sí
    remedy: Gana el último comando, sea o no el que se quería.
    undone: "«{other}» deshizo en segundos su comando para {devices}, {times} de las últimas {of} veces. Añade una condición a una de las dos o únelas."
  unreliable:
    title: Los menos fiables
    remedy: Son los que más comandos fallaron en la última semana.
  automations:
    title: Automatizaciones con más fallos
    remedy: Cada dispositivo que controla una automatización cuenta como un comando.
  unpowered:
    title: Probablemente apagados desde la pared
    remedy: No hace falta sustituirlos. Deja encendidos sus interruptores o indica que suelen apagarse desde la pared. Si alguno siempre tiene corriente, comprueba su señal.
    offline: "{of, plural, one {No tenía conexión en su único comando de la última semana.} other {No tenía conexión en {offline} de sus # comandos de la última semana.}}"
  echoing:
    title: No se pueden confirmar
    remedy: Muestran un comando como hecho, pase lo que pase. Dales una forma de informar o haz que un sensor los compruebe.
  silent:
    title: Sensores que no informan
    remedy: Comprueba sus baterías y su alcance. Si es normal que alguno no informe, siléncialo.
    certain: "Solía repetir su lectura y no ha dicho nada desde {since}."
    unsure: "Sin cambios desde {since}. No se puede saber si ha dejado de informar o solo no tiene nada nuevo."
  problem:
    damaged:
      text: "{subject} está dañado ({detail})."
      remedy: Reinicia el hub. Apartará el archivo, conservará lo que se pueda leer y continuará.
    set_aside:
      text: "{subject} estaba dañado y se ha apartado como {detail}."
    missing:
      text: "{subject} falta o está vacío, o así era en el último inicio."
    rejected:
      text: "{subject} no coincidía con la bitácora y se ha apartado como {detail}."
      remedy: Prevalece la bitácora. Revisa las personas, los tokens y las aprobaciones en los Ajustes del panel, y haz allí cualquier cambio.
    loss:
      ledger_db: El hub ha conservado todo lo que se podía leer, y «attest-hub ledger verify» indica las entradas perdidas. Solo una copia de seguridad las recupera. Este aviso desaparece con ese archivo, al cabo de una semana.
      ledger_db_wal: Con él puede haberse perdido el historial más reciente. Revisa las personas, los tokens y las aprobaciones en los Ajustes del panel.
      beliefs_db: Puede que el hub haya olvidado lo que se le dijo. Detenlo y recupera beliefs.db de una copia de seguridad, o díselo de nuevo.
      tool_credentials_json: Vuelve a autorizar las herramientas que tenían credenciales.
      hub_mark: El hub lo crea de nuevo. Si avisa de una copia de seguridad restaurada, confírmalo en el panel, en Ajustes > Bitácora.
      segments: Detén el hub y recupera esa carpeta de una copia de seguridad.
      other: El hub lo crea de nuevo y no se pierde nada.
    unwritable:
      text: "No se puede escribir en {subject} ({detail})."
      remedy: Comprueba el espacio libre y los permisos de la carpeta de datos. El hub lo reintenta por sí solo.
    ledger_damaged:
      text: "{subject} está dañado ({detail}). Puede que no funcionen el sellado, el límite de tamaño ni parte del historial."
      remedy: Reinicia el hub, que conservará todo lo que se pueda leer. Si el daño persiste, restaura la carpeta de datos desde una copia de seguridad.
    ledger_altered:
      text: "La cadena de {subject} está rota ({detail})."
      remedy: Restaura la carpeta de datos desde una copia de seguridad. Hasta entonces, no te fíes del historial a partir de esa entrada.
    segment_damaged:
      text: "{subject} está dañado ({detail}), así que parte del historial antiguo no se puede leer."
      remedy: Recupera ese archivo de una copia de seguridad y reinicia el hub.
    segment_missing:
      text: "Falta {subject} y, con él, las entradas {detail}."
      remedy: Recupera de una copia de seguridad los archivos que faltan en segments/ y reinicia el hub.
    sealing:
      text: "No se puede sellar el historial antiguo, así que {subject} sigue creciendo ({detail})."
      remedy: Libera espacio en la carpeta de datos o repara el archivo indicado. El hub lo reintenta por sí solo.
    size_cap:
      text: "No se puede mantener el historial por debajo de history.max_mb ({detail})."
      remedy: Libera espacio en la carpeta de datos o repara el archivo indicado. El hub lo reintenta por sí solo.
    redaction:
      text: "No se puede borrar el texto cuyo plazo ha vencido ({detail})."
      remedy: Libera espacio en la carpeta de datos o repara el archivo indicado. El hub lo reintenta por sí solo.
    port:
      text: "No se puede abrir el puerto de Wyoming, así que Assist no llega al hub ({detail})."
      remedy: "Detén lo que esté usando ese puerto, o cambia {subject}.host o {subject}.port. El hub lo reintenta por sí solo."
    http_port:
      text: "No se puede abrir el puerto HTTP, así que los programas no llegan al hub ({detail})."
      remedy: "Detén lo que esté usando ese puerto, o cambia {subject}.host o {subject}.port. El hub lo reintenta por sí solo."
    discovery:
      text: "El descubrimiento no funciona ({detail})."
      remedy: Comprueba discovery.interfaces y la red de este equipo.
