# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: agora mesmo
  loading: Carregando
  close: Fechar
  cancel: Cancelar
  more: "Mostrar mais ({more})"
  code: Código
  sends: "{attempts, plural, one {# tentativa} other {# tentativas}}"
  no_reading: Ainda sem leitura
  believed: não confirmado
  unconfirmed: Novo e não confirmado
  no_driver: Sem driver
  low: "{supply}: nível baixo"
  no_commands: Ainda não há comandos. Cada um aparecerá aqui, com o resultado real.
  no_own_commands: Você ainda não deu nenhum comando.
  mended: repetido pelo hub
  put_right: Corrigido
  paused: O Attest Hub está pausado. Ele não monitora nem reenvia, e só avisa sobre dispositivos importantes.
  no_approvals: Nada aguarda decisão.
  away: O Attest Hub não responde. O que você vê pode estar desatualizado. Tentando de novo…
  never_reached: Não é possível acessar o Attest Hub deste navegador. Ele está em execução? Tentando de novo…
  connection_away: "Sem conexão: {name}. Os comandos aguardam até expirar."
  storage: Não é possível gravar no livro de registro, então nenhum comando é aceito. O disco está cheio?
  owner: Proprietário
  error:
    other: "Não funcionou: {detail}."
    unreachable: O Attest Hub não respondeu.
    unauthorized: O Attest Hub não aceita este login.
    forbidden: Sua função não permite isso.
    not_found: Isso não está mais lá. Talvez alguém tenha sido mais rápido.
    too_many_guesses: Muitas tentativas erradas. Aguarde um momento.
    invalid: Algum dado não é válido. Confira e tente de novo.
    too_big: Algum dado é longo ou grande demais.
    too_small: Algum dado está faltando ou é pequeno demais.
    unknown_device: O hub não conhece esse dispositivo.
    too_large: Isso é grande demais.
    internal: Algo deu errado no hub. O log tem mais detalhes.
  outcome:
    requested: Recebido
    held: Requer aprovação
    waiting: Aguardando
    admitted: Na fila
    started: Enviando
    completed: Verificando
    verified: Verificado
    failed: Falhou
    uncertain: Incerto
    sent: Enviado
    already: Sem mudança
    superseded: Substituído
    refused: Recusado
    expired: Expirado
    cancelled: Retirado
  grade:
    controller: Segundo o Home Assistant
    z2m: Segundo o Zigbee2MQTT
    tool: Segundo o driver
    device: Segundo o dispositivo
    witness: Um sensor viu
    person: Uma pessoa viu
  tap:
    sure: "{what}?"
    guarded: Isto pode abrir a casa ou está marcado como arriscado. Ninguém mais será consultado.
    unknown: O hub não sabe o que isto aciona. Ninguém mais será consultado.
    external: Isto vai além da casa e não pode ser desfeito.
    asks: Um adulto precisa aprovar antes.
    ask: Pedir
    waiting:
      offline: Aguarda o dispositivo
    failed:
      offline: "Falhou: estava offline"
      fault: "Falhou: com defeito"
      stalled: "Falhou: emperrou"
    uncertain:
      echo: Enviado, sem confirmar
      unobservable: Enviado, sem confirmar
    refused:
      denied: Negado por um adulto
    expired:
      not_decided: Não aprovado a tempo
      away: "Expirou: sem conexão"
  risk:
    routine: De rotina
    guarded: Protegido
    external: Externo
    exposed: Exposto ao Assist
    unknown: Efeito desconhecido
  control:
    lock: Trancar
    unlock: Destrancar
    open_valve: Abrir
    close_valve: Fechar
    alarm_arm_away: Armar
    alarm_disarm: Desarmar
    start: Iniciar
    return_to_base: Para a base
    press: Pressionar
    print: Imprimir…
    cancel_job: Cancelar
    turn_on: Executar
  approval:
    approve: Aprovar
    deny: Negar
    confirm: Confirmar
    ignore: Ignorar
    "yes": Sim
    "no": Não
    left: "Expira em {left}"
    waiting: Aguardando a decisão de um adulto.
    over: Isto não está mais pendente.
    always: "Sempre permitir que {name} faça isto"
    always_shared:
      broker: Qualquer um que possa publicar no broker pode usar esta permissão.
      others: Outros também agem com este nome e podem usar esta permissão.
    news: "Aprovação necessária: {what}"
  goal:
    scheduled: "Começa em {left}"
    trying: "Tentando, {left}"
    running: "Termina em {left}"
    held: "Mantém por {left}"
    due: "Vence em {left}"
    ending: Venceu, não feito
    on_time: Tempo máximo ligado
    then: "Depois: {what}"
    cancel: Cancelar
    leaves: "Cancelar deixa o dispositivo como está: o que está ligado continua ligado."
  why:
    title: Por quê?
    none: O hub não sabe de nenhum comando para este dispositivo.
    by_others: O último comando foi de outra pessoa. Só um adulto vê esses comandos.
    truncated: As causas mais antigas foram omitidas.
    withdraw: Retirar
    settle: O hub não conseguiu ver o que aconteceu. Você viu?
    did: Funcionou
    did_not: Não funcionou
card:
  name:
    card: Attest Hub
    tile: Bloco do Attest Hub
    badge: Attest Hub
  description:
    card: As aprovações e o resultado real de cada comando.
    tile: Um dispositivo e o resultado real de cada toque.
    badge: Se está tudo bem ou se algo precisa de você.
  badge:
    loading: Attest Hub
    away: Hub não responde
    approvals: "{count} para aprovar"
    troubles: "{count} para conferir"
    stopped: Hub não aceita comandos
    disconnected: Conexão perdida
    paused: Hub pausado
    well: Tudo certo
    running: Hub em execução
    nothing: Nada precisa de você.
  approvals: Aprovações
  devices: Dispositivos
  goals: Agendado
  troubles: Ainda requer atenção
  recent: Comandos recentes
  no_device: "O hub não conhece {name}. Edite o cartão e escolha outro dispositivo."
  hidden_device: "Você não tem permissão para ver {name}. Peça a um proprietário do Attest Hub."
  guest: "Como convidado, você só pode olhar, e nem tudo. Para fazer mais, peça a um proprietário que mude a função de {name} no Attest Hub, em Configurações > Pessoas."
  choose_device: Edite o cartão e escolha um dispositivo.
  label:
    title: Título
    name: Nome
    entity: Entidade
    device: Ou um dispositivo do próprio hub
    entities: Entidades
    devices: Dispositivos do próprio hub
    recent: Comandos recentes
    goals: Mostrar o que está agendado
    approvals: Mostrar aprovações
  invalid:
    title: title deve ser texto.
    name: name deve ser texto.
    entity: entity deve ser um único ID de entidade.
    device: device deve ser um único ID de dispositivo.
    entities: "entities deve ser uma lista de até {devices} IDs de entidade."
    devices: "devices deve ser uma lista de até {devices} IDs de dispositivo."
    approvals: approvals deve ser true ou false.
    goals: goals deve ser true ou false.
    recent: "recent deve ser um número inteiro de 0 a {recent}."
