# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: O hub iniciou.
  policy: "{who} definiu a regra que permite isso."
  renamed: Essa regra acompanhou uma entidade até seu novo ID.
  heard: "O hub ouviu de {who}: “{text}”"
  usage: "{purpose} ({model}) levou {seconds} s e usou {tokens} {tokens, plural, =0 {tokens} one {token} other {tokens}}."
  usage_unknown: "{purpose} ({model}) levou {seconds} s; não se sabe quantos tokens usou."
  purpose:
    planner: O planejador
    reader: O leitor
    embedding: A pesquisa
  request: "{who} pediu: {what}."
  sent_once:
    door: É enviado só uma vez, porque o dispositivo pode acionar uma porta. Um proprietário pode revisar isso.
    pulse: É enviado só uma vez, porque o dispositivo já foi visto voltando sozinho ao estado anterior.
    toggle: É enviado só uma vez, porque um segundo envio poderia desfazer o primeiro.
  watched: "{who} fez uma chamada: {what}. O hub só observou."
  watched_through: "{who} fez uma chamada por meio de {through}: {what}. O hub só observou."
  mends: "O hub repetiu a chamada de {who}: {what}."
  step: "O hub tentou em nome de {who}: {what}."
  owed:
    ending: "O objetivo que {who} definiu devia terminar com: {what}."
    undo: "{against} alterou o estado enquanto {who} o mantinha fixo, então o hub começou a desfazer isso: {what}."
    on_time: "O tempo máximo ligado tinha sido atingido: {what}."
  timing:
    after: "Devia começar depois de {time}."
    at: "Início previsto: {time}."
    within: "Devia ser tentado por {time}."
    for: "Devia durar {time}."
    until: "Devia durar até {time}."
    hold: Enquanto isso, as automações não deviam alterá-lo.
  duration:
    seconds: "{count, plural, one {# segundo} other {# segundos}}"
    minutes: "{count, plural, one {# minuto} other {# minutos}}"
    hours: "{count, plural, one {# hora} other {# horas}}"
  held: "Ficou aguardando aprovação. {why}"
  approve: "{who} aprovou."
  deny: "{who} negou."
  approve_by_phone: "{who} aprovou pelo celular."
  deny_by_phone: "{who} negou pelo celular."
  testimony: "{who} disse qual foi o resultado."
  own_request: "{who} tinha feito login, então o pedido valeu como aprovação."
  confirmed: O dispositivo foi confirmado, então o pedido prosseguiu.
  shared: Um comando igual estava em andamento, então este pedido tem o mesmo resultado.
  attempt: "A tentativa {attempt} começou."
  after_miss: "Ainda estava {shown}, então a tentativa {attempt} começou."
  after_silence: "Não houve resposta, então a tentativa {attempt} começou."
  more_attempts: "Continuou assim até a tentativa {attempt}."
  checkpoint: O envio chegou a um ponto de controle.
  handover: "O envio não foi concluído: {detail}"
  reading: "O dispositivo informou: {shown}."
  resumed: Após o reinício, o dispositivo foi lido de novo.
  task:
    open: "{who} criou uma tarefa."
    accepted: "{who} aceitou a tarefa e reservou os dispositivos dela."
    reported: "{who} informou sobre a tarefa."
  import: O que vem a seguir foi importado. É a palavra de outro livro de registro, e este hub não viu nada disso.
  restored: Um backup foi restaurado.
  hidden: "(Apagado, ou você não tem permissão para ver.)"
cause:
  asked: "{who} pediu isso {ago}"
  through: "{who} fez isso por meio de {through}, {ago}"
  goal: "um objetivo que {who} definiu fez isso {ago}"
  goal_ended: "o tempo que {who} definiu acabou {ago}"
  fault: "isso resultou de um comando que {who} deu {ago}"
  unsure: "mudou {ago}, algum tempo depois de um comando de {who}, então foi isso ou um interruptor"
  thermostat: "{who} fez o acionamento {ago}"
  device: "mudou {ago} sem nenhum comando, então foi um interruptor, um controle remoto ou o próprio dispositivo"
  returned: "voltou assim {ago}, depois de ficar offline"
  unwatched: mudou enquanto o hub não estava monitorando
  unknown: o hub não viu nenhuma mudança
  withheld: o último comando foi de outra pessoa
  trigger:
    entity: "o gatilho foi {entity}"
    time: o gatilho foi o horário
    sun: o gatilho foi o sol
    start: o gatilho foi a inicialização do Home Assistant
    mqtt: o gatilho foi uma mensagem MQTT
    event: o gatilho foi um evento
    webhook: o gatilho foi um webhook
    tag: o gatilho foi uma tag
  not:
    lost: "{who} enviou o comando {ago}, mas {outcome}"
    error: "{who} parou {ago} devido a {error}"
    condition: "{who} disparou {ago}, mas {condition} parou a execução"
    other_branch: "{who} rodou {ago}, mas não chegou a essa etapa"
    step_disabled: "{who} rodou {ago}, mas a etapa {step} está desativada"
    busy: "{who} disparou {ago}, mas ainda estava em execução"
    running: "{who} disparou {ago} e ainda não chegou a essa etapa"
    stopped: "{who} disparou {ago}, mas a execução foi parada antes dessa etapa"
    switched_off: "a automação {who} está desativada"
    broken: "o Home Assistant não conseguiu carregar {who}"
    sent: "{who} enviou o comando {ago}, e o hub não tem prova do resultado"
    done: "{who} fez isso pela última vez {ago}, e funcionou"
    not_triggered: "{who} rodou pela última vez {ago}, e o Home Assistant não tem rastreamento de uma execução que faria isso"
    never_triggered: "{who} nunca disparou"
    no_trace: "{who} não tem ID, então o Home Assistant não guarda seus rastreamentos"
    unread: "não foi possível ler os rastreamentos de {who}"
    in_script: "{told}, em {script}"
    none: o hub não encontra nenhuma automação que faria isso
  condition:
    entities: "a condição sobre {entities}"
    time: a condição de horário
    sun: a condição sobre o sol
    template: uma condição de template
    other: uma condição
  error:
    unknown_action: uma ação que não existe
    template: um erro em um template
    invalid_data: uma ação com dados inválidos
    timeout: um tempo limite esgotado
    other: um erro
  lost:
    offline: o dispositivo estava offline
    failed: o dispositivo não o cumpriu
    uncertain: o dispositivo não respondeu
    superseded: outra coisa o anulou
    refused: o hub o recusou
    expired: ele expirou
    cancelled: ele foi cancelado
  ask:
    "on": Por que não ligou?
    "off": Por que não desligou?
    open: Por que não abriu?
    closed: Por que não fechou?
    locked: Por que não trancou?
    unlocked: Por que não destrancou?
    any: O que as automações fizeram?
  incomplete:
    withheld: só um adulto pode perguntar o que as automações fizeram
    away: não é possível ler as automações, pois o Home Assistant não está conectado
    busy: não é possível ler as automações agora, então pergunte de novo em instantes
    unread: não foi possível ler algumas automações
    more: há mais automações que podem fazer isso
