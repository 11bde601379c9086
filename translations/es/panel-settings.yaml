# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Avanzado
    details: Detalles
    find_device: Buscar un dispositivo
    owners_only: Solo un propietario puede cambiar los demás ajustes.
    about:
      alerts: Dispositivos importantes y a qué teléfonos se avisa
      approval: Qué espera a un adulto y qué se permite siempre
      watching: Pausar el hub y ver los ajustes de cada dispositivo
      people: Quién puede hacer qué
      tokens: Acceso para programas
      connections: A qué está conectado el hub
      data: Exportar, importar o borrar el historial
      setup: Repetir los primeros pasos
      removal: Quitar el hub de Home Assistant antes de desinstalarlo
      agents: Qué puede tocar cada agente de IA
      tasks: Trabajo para agentes, que el hub comprueba
      drivers: Para dispositivos sin integración
      ledger: Comprobar que no se ha alterado
      changes: Quién cambió cada ajuste
    amiss:
      paused: El hub está en pausa
      away: Hay una conexión caída
      driver: Un controlador espera a un propietario
      damaged: Está dañada
      restored: Se ha restaurado una copia de seguridad
  auto_retry:
    title: Reintento automático
    all: Reenviar los comandos no cumplidos, en toda la casa
    help: El hub solo repite lo que se puede enviar dos veces sin riesgo. Se detiene en cuanto alguien usa el dispositivo.
    only: Solo en algunos lugares
    only_help: Estos se reintentan aunque el interruptor esté desactivado.
    only_device: Añadir un dispositivo
    except: Excepciones
    except_help: Estos nunca se reintentan.
    except_device: Excluir un dispositivo
    by: Por dispositivo, área o etiqueta
    chosen: "{count, plural, one {# elegido} other {# elegidos}}"
    areas: Áreas
    labels: Etiquetas
  important:
    title: Alertas
    help: Cuando un dispositivo importante no cumple un comando, se avisa al instante en los teléfonos de los adultos. Los demás fallos se reúnen en un solo aviso.
    devices: Dispositivos importantes
    devices_help: Las cerraduras, puertas, válvulas y alarmas son importantes desde el principio.
    add_device: Añadir un dispositivo
    suggestions: Sugerencias
    accept: Importante
    decline: No es importante
    drop_sure: "¿{name} no es importante?"
    drop_means: No se avisará a ningún teléfono cuando no cumpla un comando.
    reason:
      water: Parece que controla agua.
      freezer: Parece un congelador o un frigorífico.
      pump: Parece una bomba.
      heater: Parece que calienta.
      siren: Parece una sirena.
  policy:
    title: Qué necesita aprobación
    help: Todo lo que puede abrir la casa espera a un adulto. Las luces, las persianas y cerrar con llave funcionan sin más.
    review: Revisa estos
    review_help: Elige Protegido para todo lo que pueda abrir la casa.
    unknown: Protegidos, porque el hub no sabe qué hacen
    suspects: Rutinarios, pero podrían accionar una puerta
    beside: "Parte del mismo dispositivo que {name}"
    named: Su nombre sugiere una puerta
    rest_routine: Los demás son rutinarios
    risks: Tus reglas
    risks_help: Indica qué es en realidad un dispositivo, como el interruptor que abre un portón.
    classify: Añadir una regla
    command: Comando
    every_command: Todos los comandos
    lower:
      title: "{what}: ¿reducir la protección?"
      routine: Los niños, las automatizaciones, los agentes y una voz en la habitación podrían usarlo sin aprobación.
      guarded: Un propietario podría permitirlo para siempre.
      usual: Podría ejecutarse sin aprobación.
      action: Reducir
    grants: Siempre permitido
    grants_help: Elige «Permitir siempre» en una solicitud y aparecerá aquí.
    waiting: Por confirmar
    around: Vías que evitan el hub
    around_help: El hub solo protege lo que se envía a través de él.
    no_ways: No ve ninguna otra vía hacia un dispositivo protegido.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Cualquiera de sus usuarios y automatizaciones puede controlarlos.
      assist: Una voz puede controlarlos. Deja de exponerlos a Assist en Home Assistant.
      broker: Cualquiera que pueda publicar en sus temas puede controlarlos. Restríngelo en el bróker.
  watching:
    title: Vigilancia
    help: El hub comprueba todos los comandos de Home Assistant, los dé quien los dé.
    pause: Pausar el hub
    pause_help: Deja de vigilar y de reintentar
    pause_sure: "¿Pausar el hub?"
    pause_means: Hasta que quites la pausa, el hub solo avisa de los dispositivos importantes. Los comandos que se le envían siguen funcionando y siguen protegidos.
    by_device: Para un dispositivo
    by_device_help: Abre un dispositivo para que un sensor lo compruebe, limitar su tiempo encendido o silenciarlo.
    open: Abrir
    list:
      witness: Testigos
      longest-on: Tiempos máximos encendido
      hush: Dispositivos silenciados
    confirmed_by: "Lo confirma {sensor}"
    suggested: Posibles testigos
    together: "{sensor} cambió con él {together} de {of} veces"
  people:
    title: Personas
    help: Aquí aparecen todos los que tienen cuenta en Home Assistant. Los administradores empiezan como propietarios y los demás, como invitados.
    none: Aún no hay nadie.
    name: Nombre
    role: Rol
    add: Añadir una persona
    add_there: Añadir una persona en Home Assistant
    add_help: Para alguien sin cuenta en Home Assistant. Recibe un enlace con el que inicia sesión.
    add_action: Añadir
    name_taken: "El nombre «{name}» ya está en uso."
    new_link: Nuevo enlace de acceso
    link_for: "Enlace de acceso para {name}"
    link_help: Quien tenga este enlace puede iniciar sesión como esta persona.
    make_owner:
      title: "¿Dar a {name} el rol de propietario?"
      text: Un propietario puede abrir todas las puertas y cambiar todos los ajustes, incluido tu rol.
      action: Hacer propietario
    make_adult:
      title: "¿Dar a {name} el rol de adulto?"
      text: Un adulto puede abrir todas las puertas, aprobar solicitudes y leer todo el historial.
      action: Hacer adulto
    demote_sure: "¿Quitar a {name} el rol de propietario?"
    demote_me: Perderás estos ajustes al instante. Solo otro propietario puede devolvértelos.
    demote_only: Ninguna otra persona es propietaria. Solo el primer token del hub podría cambiar los ajustes.
    demote_other: Ya no podrá cambiar los ajustes.
    demote: Cambiar el rol
    last_owner: La casa necesita un propietario. Dale antes ese rol a otra persona.
    remove_sure: "¿Eliminar a {name}?"
    remove_means: Se cierra su sesión y se retira lo que haya pedido.
    phones: Teléfonos
    phones_help: Reciben alertas y solicitudes en la app de Home Assistant.
    no_phone: No ha iniciado sesión en la app en ningún teléfono
    no_phones: Aún no hay ninguno. Un propietario o un adulto debe iniciar sesión en la app de Home Assistant.
  role_help:
    automation: Da comandos rutinarios y puede solicitar otros
    agent: Como una automatización, con un cupo menor, y acepta tareas
  limit:
    title: Solo algunos dispositivos
    "off": Si no, todo lo que permite el rol
    "on": Solo los dispositivos de abajo
    add: Añadir un dispositivo
    none: Ningún dispositivo
    only: "Solo {names}"
    count: "{count} {count, plural, one {dispositivo} other {dispositivos}}"
  tokens:
    title: Tokens
    help: Un token permite que un programa, como Node-RED, use el hub con un nombre propio.
    none: No hay tokens.
    add: Nuevo token
    make: Crear token
    made: "Token para {name}"
    for_program: Dáselo al programa como token de portador (bearer).
    for_agent: El agente se conecta con él a /mcp.
    once: Solo se muestra esta vez.
    copy: Copiar
    copied: Copiado
    copy_by_hand: Está seleccionado. Cópialo tú.
    since: "Creado: {time}"
    revoke: Revocar
    revoke_sure: "¿Revocar el token de {name}?"
    revoke_means: Todo lo que lo use dejará de funcionar.
    last_owner: Sin este token, ningún propietario podría iniciar sesión. Crea otro antes.
  connections:
    title: Conexiones
    help: Las conexiones se configuran en las opciones del hub. Si una se cae, se reintenta sola.
    help_add_on: Las conexiones se configuran en la pestaña Configuración del complemento. Si una se cae, se reintenta sola.
    connected: Conectado
    away: Sin conexión
  connection:
    the sandbox: Controladores
  removal:
    title: Quitarlo todo
    help: Hazlo antes de desinstalar el hub, para que no quede nada de él.
    installed:
      done: Lo que el hub añade a Home Assistant
      detail: La tarjeta, el script, los planos y las entidades y notificaciones del hub
      not_yet: Aún no se ha instalado todo
    removed:
      done: Quitado
      detail: No volverá hasta que lo instales de nuevo.
      not_yet: Aún no se ha quitado todo
    trying: El hub sigue intentándolo.
    remove: Quitarlo todo
    sure: "¿Quitarlo todo?"
    means: Los paneles de control que muestran la tarjeta y las automatizaciones que usan el script dejarán de funcionar.
    install: Instalar de nuevo
  agents:
    title: Agentes
    help: Un agente de IA usa el hub con su propio token. Puede pedir aprobaciones, pero nunca darlas.
    none: No hay agentes.
    add: Añadir un agente
    budget: "{count} {count, plural, one {comando} other {comandos}} por minuto"
    rate: Comandos por minuto
    held: "Los comandos de {name} esperan aprobación"
    tainted: "Un modelo con este token ha leído texto de terceros en {sources}."
    clear: Volver a confiar
    clear_sure: "¿Ha empezado {name} de cero?"
    clear_means: Ese texto ya no debe estar en su conversación ni en su memoria.
  tasks:
    title: Tareas
    help: Un agente acepta una tarea. Cuando informa del resultado, el hub comprueba los dispositivos por sí mismo.
    none: No hay tareas.
    add: Nueva tarea
    what: Qué hay que hacer
    wanted: Está hecha cuando el dispositivo está
    never: "{name} nunca puede tener el estado «{state}»."
    set: Crear la tarea
    cancel: Cancelar
    over: Esa tarea ya ha terminado.
    allowed: "Puede controlar {names}"
    cost: "Comandos usados: {spent} de {budget}, fallidos: {failures}"
    untrusted: Se basa en texto de terceros de
    says_done: El agente dice que está hecha
    gave_up: El agente ha desistido
    set_by: "creada por {name}"
    due: "plazo: {time}"
    when:
      is: "{name} debe indicar {value}"
      above: "{name} debe estar por encima de {value}"
      below: "{name} debe estar por debajo de {value}"
    found:
      "true": El hub vio que es así
      "false": El hub vio que no es así
      unseen: El hub no pudo verlo
      pending: Sin comprobar
    state:
      open: Esperando a un agente
      accepted: "{worker} está trabajando en ella"
      verified: Verificada
      failed: Fallida
      uncertain: Incierta
      expired: Caducada
      cancelled: "Cancelada por {name}"
      overridden: "Anulada por {name}"
  ledger:
    title: Bitácora
    help: La bitácora anota cada comando y cada decisión de modo que se note si algo se altera después.
    check: Comprobar ahora
    checking: Comprobando…
    checking_help: Con años de historial puede tardar unos minutos. Mientras, la casa sigue funcionando.
    sound: La bitácora está intacta
    sound_help: "No hay indicios de cambios. Comprobada: {time}"
    damaged: La bitácora está dañada o se ha alterado
    damaged_help: Guarda una copia de los datos del hub y restáuralos desde una copia de seguridad.
    unchecked: La comprobación no ha terminado
    unchecked_help: Eso no dice nada sobre la bitácora. Vuelve a intentarlo.
    head: Última entrada
    head_help: Guarda esto en otro lugar. Con ello, ledger verify también detecta un archivo truncado o sustituido.
    epoch: "Época {epoch}"
    restored: Se ha restaurado una copia de seguridad
    restored_help: Puede haber recuperado autorizaciones y tokens que habías revocado. Marca las autorizaciones que siguen vigentes y revisa las personas y sus tokens.
    acknowledge: Confirmar
  changes:
    title: Cambios
    none: Aún no se ha cambiado nada.
  change:
    other: Se cambió un ajuste
    hushes:
      put: "Se silenció {about}"
      drop: "Se dejó de silenciar {about}"
    settings:
      mending: Se cambió el reintento automático
      important: Se cambiaron los dispositivos importantes
      longest_on: Se cambió un tiempo máximo encendido
      paused: Se activó o desactivó la pausa
      installed: Se quitaron o instalaron los elementos de Home Assistant
      setup: Se terminó la configuración inicial
      epoch: Se restauró una copia de seguridad o se confirmó su restauración
      test: Se respondió a una aprobación de prueba
      questions: Se definió o eliminó una pregunta
      framework: Se eligió el marco del árbitro
      voice_opened: Se cambió lo que está al alcance de la voz
      voice_names: Se confirmaron nombres
      voice_intents: Se cambiaron las intenciones que gestiona Home Assistant
      trust: Se declaró o retiró cuánto vale el estado de un dispositivo
      voice_quiet_hours: Se cambiaron las horas de silencio
    requesters:
      put: "{about} tiene el rol: {role}"
      drop: "Se eliminó a {about}"
    tokens:
      put: "{about} recibió un token"
      drop: "Se revocó un token de {about}"
    grants:
      put: "{requester} siempre puede: {about}"
      drop: "{requester} debe volver a pedir permiso: {about}"
    risks:
      put: "{about} se clasifica como: {risk}"
      drop: "{about} vuelve a tener el riesgo de su tipo"
    confirmations:
      put: "Se confirmó o ignoró {about}"
      drop: "{about} vuelve a ser un dispositivo nuevo"
    merges:
      put: "{about} se fusionó con otro dispositivo"
      drop: "{about} vuelve a ser un dispositivo aparte"
    witnesses:
      put: "{about} recibió un testigo"
      drop: "{about} perdió su testigo"
    taints:
      put: "{about} leyó texto de terceros"
      drop: "{about} vuelve a ser de confianza"
    tools:
      put: "Se autorizó {about} o cambió su periodo de prueba"
      drop: "{about} perdió su autorización"
  drivers:
    title: Controladores
    help: El modelo local o un agente pueden escribir un pequeño controlador para un dispositivo que no lo tenga. Nada se ejecuta hasta que un propietario lo permita.
    none: No hay controladores.
    by: "Escrito por {name} · {time}"
    claims: "Dice ser {kind}"
    kind:
      light: una luz
      switch: un interruptor
      lock: una cerradura
      cover: una persiana, una puerta o un portón
      button: un botón
      binary_sensor: un sensor de dos estados
      sensor: un sensor
    reaches: A qué puede acceder
    nothing_else: "A nada más, y con {calls} {calls, plural, one {llamada} other {llamadas}} por minuto como máximo."
    external: Accede fuera de la casa, así que cada comando necesita aprobación.
    source: Código fuente
    last_error: Su último error
    shows: "Muestra: {state}"
    no_reading: No tiene lectura
    read_first: Vuelve a leer el dispositivo antes.
    grant: Permitir
    grant_help: Lee antes el código. Una vez permitido, puede hacer estas llamadas siempre que se ejecute, aunque solo se le pida leer.
    changed: El controlador o sus direcciones han cambiado. Revísalo de nuevo.
    bad_credential: Una credencial tiene al menos 4 caracteres, sin tildes ni eñes.
    revoke: Revocar
    revoke_sure: "¿Revocar {name}?"
    revoke_means: Su dispositivo deja de funcionar aquí, sus credenciales se eliminan y tendrá que ganarse la confianza de nuevo.
    remove: Eliminar
    remove_sure: "¿Eliminar {name}?"
    remove_means: Su código y sus credenciales se eliminan para siempre.
    describe: Encargar un controlador
    description: Describe el dispositivo
    description_help: Su dirección, cómo se lee, qué responde y cómo se acciona. No incluyas contraseñas.
    no_model: Hace falta un modelo local que no esté ocupado. Indica ollama.url en las opciones del hub.
    name_taken: Ya hay un controlador con ese nombre.
    authoring:
      writing: El modelo está escribiendo. Puede tardar minutos.
      proposed: El controlador está listo, arriba.
      failed: No se ha obtenido ningún controlador.
    status:
      faulty: No ha superado su comprobación
      proposed: No se ejecuta hasta que un propietario lo permita
      probation: "A prueba: {done} de {total} ejecuciones confirmadas"
      confirmed: Confirmado, así que sus lecturas cuentan
    shows_help: Mira el propio dispositivo antes de responder.
    read: Volver a leer
    right: Es correcto
    wrong: Es incorrecto
    credential: "{header} para {url}"
    allow_repairs: Permitir más reparaciones
    write: Escribir un controlador
    need:
      http: "Enviar {methods} a {url} y a sus subrutas"
      fixed: "Leer exactamente {url}"
      socket: "Enviar cualquier cosa por {type} a {host}, puerto {port}"
      inside: Dentro de la casa.
      outside: Fuera de la casa.
      credential: "El hub añade tu credencial como {header}."
    stopped:
      time: Se detuvo por tardar demasiado.
      memory: Se detuvo por usar demasiada memoria.
      budget: Se detuvo por hacer demasiadas llamadas.
      not_granted: Se le impidió acceder a algo no autorizado.
      redirect: Se le impidió seguir una redirección.
      credential: Se le impidió devolver una credencial.
      too_large: Se detuvo por enviar o recibir demasiado.
      busy: No se ejecutó, porque había demasiadas ejecuciones en curso.
