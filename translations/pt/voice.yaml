# Translated from the English by a model. No native speaker has checked it.
voice:
  satellite: "{name} (voz)"
  one: "1"
  more: "mais {spelt}"
  name_in: "{name} ({area})"
  "yes": "Sim, {rest}"
  "no": "Não, {rest}"
  done: feito
  not_understood: Não entendi.
  no_device: Não encontrei nenhum dispositivo assim.
  unable: "Não consigo fazer isso com {names}"
  too_much: É muita coisa de uma vez. Tente de novo em instantes.
  too_long: Isso é longo demais para mim.
  not_saved: Não consegui salvar. O disco pode estar cheio.
  mistake: Algo deu errado no hub. Os detalhes estão no log.
  introduced: Ainda não tenho permissão para aceitar comandos aqui. Pedi a um proprietário que permita.
  heard_yes: Um sim falado não aprova nada. As aprovações são dadas no celular ou no dashboard.
  heard_no: Tudo bem.
  heard_thanks: De nada.
  which: "Qual: {names}?"
  which_of_many: "Há {count}. Qual, ou em que cômodo?"
  which_device: Qual dispositivo?
  all_of_them: "Você quer dizer {names}?"
  spared: "Não mexi em {names}"
  not_found: "Não encontrei {text} para {name}"
  searching: "Ainda estou procurando {text}"
  own_locks: Só posso falar das fechaduras que você tem permissão para ver
  unseen_locks: há uma fechadura fora do alcance da voz, então não posso responder pela casa toda
  no_search: "Não consegui pesquisar em {name}"
  title: "{name} está tocando {title}"
  title_by: "{name} está tocando {title}, de {artist}"
  parser_only:
    asked: Isso pareceu uma pergunta, então não mudei nada. Diga como uma ordem.
    later: Só consigo fazer algo com hora marcada se o pedido for em inglês ou alemão. Não mudei nada.
    long_number: Só aceito códigos e números longos em inglês ou alemão. Não mudei nada.
  outcome:
    held:
      other: "{name} precisa de aprovação no celular ou no dashboard"
    under_way:
      other: "{name}: em andamento, ainda sem confirmação"
    verified:
      other: "{name}: {shown}"
      already: "{name} já estava assim: {shown}"
      late: "{name} acabou cumprindo o comando: {shown}"
      settled: "alguém viu {name} cumprir o comando"
      add_item: "Adicionei {item} em {name}"
      update_item: "Marquei {item} em {name}"
      remove_item: "Tirei {item} de {name}"
      print: "{name} concluiu a impressão"
      cancel_job: "{name} não tem mais nenhum trabalho meu"
    failed:
      other: "{name} não cumpriu o comando"
      wrong_state: "{name} não cumpriu o comando, e o estado é: {shown}"
      fault: "{name} indica: {shown}"
      stalled: "{name} começou, mas o estado ainda é: {shown}"
      reverted: "{name} voltou ao estado anterior: {shown}"
      witness: "{name} não cumpriu o comando, segundo o sensor"
      blind:
        offline: "{name} está offline"
        rejected: "{name} rejeitou o comando"
    uncertain:
      other: "{name} não respondeu, então não sei dizer se funcionou"
      reverted: "{name} não ficou assim, e o estado é: {shown}"
      blind:
        unobservable: "Enviei para {name}, mas não consigo verificar"
        echo: "Enviei para {name}, que não consegue confirmar nada"
        no_job: "{name} não lista o trabalho, então não sei dizer se ele foi feito"
        already: "{name} parece já estar assim"
        not_pressed: "{name} parece já estar nessa posição, então não enviei nada"
        not_moving: "{name} não estava em movimento, então não enviei nada"
    superseded:
      other: "outra coisa assumiu o controle de {name}"
    refused:
      other: "nada foi enviado para {name}"
      blind:
        forbidden: "você não tem permissão para comandar {name}"
        denied: "o comando para {name} foi negado"
        bad_params: "{name} não aceita esse ajuste"
        over_budget: houve comandos demais agora há pouco
        too_many_pending: já há pedidos demais aguardando aprovação
    expired:
      other: "o comando para {name} não pôde ser enviado a tempo"
      blind:
        not_decided: "ninguém aprovou o comando para {name}"
    cancelled:
      other: "o comando para {name} foi retirado"
  many:
    all: "{count, plural, =2 {{names}} other {os {spelt} dispositivos}}: {shown}"
    some_of: "{spelt} de {total}: {shown}"
    held: "{names} precisam de aprovação no celular ou no dashboard"
    under_way: "{names}: em andamento, ainda sem confirmação"
    failed: "{names} não cumpriram o comando"
    failed_offline: "{names} estão offline"
    uncertain: "{names} não confirmaram"
    uncertain_already: "{names} parecem já estar assim"
    uncertain_not_pressed: "{names} parecem já estar nessa posição"
    uncertain_echo: "Enviei para {names}, que não conseguem confirmar nada"
    uncertain_unobservable: "Enviei para {names}, mas não consigo verificar"
    superseded: "outra coisa assumiu o controle de {names}"
    refused_forbidden: "você não tem permissão para comandar {names}"
    unsent: "nada foi enviado para {names}"
    untold: "mais {count, plural, one {um não confirmou} other {{spelt} não confirmaram}}"
  setting:
    plain: "{state}"
    other: "ajustado para {amount}"
    brightness: "{state} em {amount}"
    percentage: "em {amount}"
    current_position: "em {amount}"
    volume_level: "com o volume em {amount}"
    hs_color: "{state}, nessa cor"
    muted: no mudo
    unmuted: com som de novo
  unit:
    degrees: "{amount, plural, =0 {0 graus} one {# grau} other {# graus}}"
    kelvin: "{amount, number, ::group-off} kelvin"
  is:
    seen: "{name}: {shown}"
    many: "{names}: {shown}"
    believed: "{name}: {shown}, pela última informação, que não consigo confirmar"
    offline: "{name} está offline, então não sei dizer"
    unknown: "Não tenho leitura de {name}"
    untold: "há mais {count, plural, one {um} other {{spelt}}}"
  aspect:
    temperature: "{amount}"
    target: "ajustado para {amount}"
    humidity: "{amount} de umidade"
    battery: "{amount}"
    brightness: "{amount}"
    white: "{amount}"
    volume: "volume em {amount}"
    position: "{amount}"
    speed: "{amount}"
    with_temperature: "{state}, {amount}"
  asked:
    "on": ligado
    "off": desligado
    open: aberto
    close: fechado
    lock: trancado
    unlock: destrancado
    play: tocando
    pause: em pausa
    home: em casa
    away: fora de casa
  count:
    none_sure: "que eu saiba, nenhum está {state}"
    some: "{count, plural, =0 {nenhum está {state}} one {um está {state}: {names}} other {{spelt} indicam “{state}”: {names}}}"
    all: "{count, plural, one {o único que vejo está {state}} =2 {{names} indicam “{state}”} other {os {spelt} que vejo indicam “{state}”}}"
    unsure: "Não posso garantir nada sobre {names}"
  state:
    home: em casa
    not_home: fora de casa
    zone: "na zona {zone}"
    returning: voltando para a base
    partlycloudy: parcialmente nublado
    clear-night: céu limpo
    sunny: ensolarado
    cloudy: nublado
    rainy: chuvoso
    pouring: com chuva forte
    snowy: nevando
    fog: com neblina
    windy: ventando
    door:
      "on": aberto
      "off": fechado
    garage_door:
      "on": aberto
      "off": fechado
    window:
      "on": aberto
      "off": fechado
    opening:
      "on": aberto
      "off": fechado
    lock:
      "on": destrancado
      "off": trancado
    motion:
      "on": detectando movimento
      "off": sem movimento
    occupancy:
      "on": ocupado
      "off": livre
    moisture:
      "on": molhado
      "off": seco
    battery:
      "on": com pouca carga
      "off": com carga suficiente
  belief:
    "yes": sim
    "no": não
    says: "{name} indicava “{shown}” {ago}"
    silent: "{name} não indica nada"
    state:
      sure: "{name}: {shown}"
      probably: "{name}: provavelmente {shown}. {says}"
      possibly: "{name}: talvez {shown}. {says}"
      contested: "Não sei dizer como está {name}, pois as fontes divergem: {says}"
      unknown: "Não sei como está {name}: {says}"
      told: "{name}: {shown}, segundo o que {who} disse {ago}. {says}"
  why:
    tried: "{who} deu o último comando {ago}, e {outcome}"
  time:
    unfit: "Não consigo programar isso para {names}, então não enviei nada"
    offer: "{count, plural, one {Quer que eu faça isso quando o dispositivo voltar?} other {Quer que eu faça isso quando os dispositivos voltarem?}}"
    trying: "Vou {what} assim que puder, e continuo tentando por {span}"
    owes: "Ainda estou tentando {what}"
    set: "ajustar {name} para {level}"
    change: "alterar {name}"
    unit:
      second: "{count, plural, one {# segundo} other {# segundos}}"
      minute: "{count, plural, one {# minuto} other {# minutos}}"
      hour: "{count, plural, one {# hora} other {# horas}}"
      day: "{count, plural, one {# dia} other {# dias}}"
