# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (voz)"
  one: uno
  more: "{spelt} más"
  name_in: "{name} en {area}"
  "yes": "Sí, {rest}"
  "no": "No, {rest}"
  done: hecho
  not_understood: No lo he entendido.
  no_device: No encuentro ningún dispositivo así.
  unable: "No puedo hacer eso con {names}"
  too_much: Es demasiado a la vez. Vuelve a intentarlo en un momento.
  too_long: Es demasiado largo para mí.
  not_saved: No he podido guardarlo. Puede que el disco esté lleno.
  mistake: Algo ha salido mal en el hub. Los detalles están en su registro.
  introduced: Aún no tengo permiso para aceptar comandos aquí. Se lo he pedido a un propietario.
  heard_yes: Un sí de viva voz no aprueba nada. Las aprobaciones se dan en un teléfono o en el panel de control.
  heard_no: De acuerdo.
  heard_thanks: De nada.
  which: "¿Cuál: {names}?"
  which_of_many: "Hay {count}. ¿Cuál, o en qué habitación?"
  which_device: "¿Qué dispositivo?"
  all_of_them: "¿Te refieres a {names}?"
  spared: "No he tocado {names}"
  not_found: "No he encontrado {text} para {name}"
  searching: "Sigo buscando {text}"
  own_locks: Solo puedo hablar de las cerraduras que tienes permiso para ver
  unseen_locks: hay una cerradura que no está al alcance de la voz, así que no puedo responder por toda la casa
  no_search: "No he podido buscar en {name}"
  title: "{name} está reproduciendo {title}"
  title_by: "{name} está reproduciendo {title}, de {artist}"
  parser_only:
    asked: Parecía una pregunta, así que no he cambiado nada. Dilo como una orden.
    later: Solo puedo hacer cosas a una hora concreta si me lo pides en inglés o alemán. No he cambiado nada.
    long_number: Solo acepto códigos y números largos en inglés o alemán. No he cambiado nada.
  outcome:
    held:
      other: "{name} necesita aprobación en un teléfono o en el panel de control"
    under_way:
      other: "{name}: en curso, aún sin confirmar"
    verified:
      other: "{name}: {shown}"
      already: "{name} ya estaba así: {shown}"
      late: "{name} al final lo ha hecho: {shown}"
      settled: "alguien ha visto que {name} lo ha hecho"
      add_item: "He añadido {item} a {name}"
      update_item: "He marcado {item} en {name}"
      remove_item: "He quitado {item} de {name}"
      print: "{name} lo ha impreso"
      cancel_job: "{name} ya no tiene ningún trabajo mío"
    failed:
      other: "{name} no lo ha hecho"
      wrong_state: "{name} no lo ha hecho, y su estado es: {shown}"
      fault: "{name} indica: {shown}"
      stalled: "{name} se ha puesto en marcha, pero su estado sigue siendo: {shown}"
      reverted: "{name} ha vuelto a su estado anterior: {shown}"
      witness: "{name} no lo ha hecho, según su sensor"
      blind:
        offline: "{name} no tiene conexión"
        rejected: "{name} ha rechazado el comando"
    uncertain:
      other: "{name} no ha respondido, así que no puedo decir si ha funcionado"
      reverted: "{name} no se ha quedado así, y su estado es: {shown}"
      blind:
        unobservable: "Lo he enviado a {name}, pero no puedo comprobarlo"
        echo: "Lo he enviado a {name}, que no puede confirmar nada"
        no_job: "{name} no muestra el trabajo, así que no puedo decir si se ha hecho"
        already: "parece que {name} ya está así"
        not_pressed: "parece que {name} ya está en esa posición, así que no he enviado nada"
        not_moving: "{name} no se estaba moviendo, así que no he enviado nada"
    superseded:
      other: "otra cosa ha tomado el control de {name}"
    refused:
      other: "no se ha enviado nada a {name}"
      blind:
        forbidden: "no tienes permiso para controlar {name}"
        denied: "se ha denegado el comando para {name}"
        bad_params: "{name} no admite ese ajuste"
        over_budget: ha habido demasiados comandos en poco tiempo
        too_many_pending: ya hay demasiadas solicitudes por aprobar
    expired:
      other: "el comando para {name} no se ha podido enviar a tiempo"
      blind:
        not_decided: "nadie ha aprobado el comando para {name}"
    cancelled:
      other: "se ha retirado el comando para {name}"
  many:
    all: "{count, plural, =2 {{names}} other {los {spelt} dispositivos}}: {shown}"
    some_of: "{spelt} de {total}: {shown}"
    held: "{names} necesitan aprobación en un teléfono o en el panel de control"
    under_way: "{names}: en curso, aún sin confirmar"
    failed: "{names} no lo han hecho"
    failed_offline: "{names} no tienen conexión"
    uncertain: "{names} no lo han confirmado"
    uncertain_already: "parece que {names} ya están así"
    uncertain_not_pressed: "parece que {names} ya están en esa posición"
    uncertain_echo: "Lo he enviado a {names}, que no pueden confirmar nada"
    uncertain_unobservable: "Lo he enviado a {names}, pero no puedo comprobarlo"
    superseded: "otra cosa ha tomado el control de {names}"
    refused_forbidden: "no tienes permiso para controlar {names}"
    unsent: "no se ha enviado nada a {names}"
    untold: "{count, plural, one {uno más no lo ha} other {{spelt} más no lo han}} confirmado"
  setting:
    plain: "{state}"
    other: "ajustado a {amount}"
    brightness: "{state} al {amount}"
    percentage: "al {amount}"
    current_position: "al {amount}"
    volume_level: "con el volumen al {amount}"
    hs_color: "{state}, en ese color"
    muted: en silencio
    unmuted: de nuevo con sonido
  unit:
    degrees: "{amount, plural, one {# grado} other {# grados}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name}: {shown}"
    many: "{names}: {shown}"
    believed: "{name}: {shown}, según lo último que sé, pero no puedo confirmarlo"
    offline: "{name} no tiene conexión, así que no puedo saberlo"
    unknown: "No tengo ninguna lectura de {name}"
    untold: "hay {count, plural, one {uno} other {{spelt}}} más"
  aspect:
    temperature: "{amount}"
    target: "ajustado a {amount}"
    humidity: "{amount} de humedad"
    battery: "{amount}"
    brightness: "{amount}"
    white: "{amount}"
    volume: "volumen al {amount}"
    position: "{amount}"
    speed: "{amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": encendido
    "off": apagado
    open: abierto
    close: cerrado
    lock: bloqueado
    unlock: desbloqueado
    play: reproduciendo
    pause: en pausa
    home: en casa
    away: fuera
  count:
    none_sure: "que yo sepa, ninguno está {state}"
    some: "{count, plural, =0 {ninguno está {state}} one {uno está {state}: {names}} other {{spelt} indican «{state}»: {names}}}"
    all: "{count, plural, one {el único que veo está {state}} =2 {{names} indican «{state}»} other {los {spelt} que veo indican «{state}»}}"
    unsure: "No puedo asegurar nada de {names}"
  state:
    home: en casa
    not_home: fuera de casa
    zone: "en {zone}"
    returning: volviendo a su base
    partlycloudy: parcialmente nublado
    clear-night: despejado
    sunny: soleado
    cloudy: nublado
    rainy: lluvioso
    pouring: muy lluvioso
    snowy: nevando
    fog: con niebla
    windy: con viento
    door:
      "on": abierto
      "off": cerrado
    garage_door:
      "on": abierto
      "off": cerrado
    window:
      "on": abierto
      "off": cerrado
    opening:
      "on": abierto
      "off": cerrado
    lock:
      "on": desbloqueado
      "off": bloqueado
    motion:
      "on": detectando movimiento
      "off": sin movimiento
    occupancy:
      "on": ocupado
      "off": libre
    moisture:
      "on": mojado
      "off": seco
    battery:
      "on": con poca carga
      "off": con carga suficiente
  belief:
    "yes": sí
    "no": "no"
    says: "{name} indicaba «{shown}» {ago}"
    silent: "{name} no indica nada"
    state:
      sure: "{name}: {shown}"
      probably: "{name}: probablemente {shown}. {says}"
      possibly: "{name}: quizá {shown}. {says}"
      contested: "No puedo decir cómo está {name}, porque sus fuentes no coinciden: {says}"
      unknown: "No sé cómo está {name}: {says}"
      told: "{name}: {shown}, según dijo {who} {ago}. {says}"
  why:
    tried: "{who} dio el último comando {ago}, y {outcome}"
  time:
    unfit: "No puedo programar eso para {names}, así que no he enviado nada"
    offer: "{count, plural, one {¿Lo hago cuando vuelva?} other {¿Lo hago cuando vuelvan?}}"
    trying: "Voy a {what} en cuanto pueda, y lo seguiré intentando durante {span}"
    owes: "Sigo intentando {what}"
    set: "ajustar {name} a {level}"
    change: "cambiar {name}"
    unit:
      second: "{count, plural, one {# segundo} other {# segundos}}"
      minute: "{count, plural, one {# minuto} other {# minutos}}"
      hour: "{count, plural, one {# hora} other {# horas}}"
      day: "{count, plural, one {# día} other {# días}}"
