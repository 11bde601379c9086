# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Resultados
    none: Nenhum dispositivo corresponde.
    more: "Mais {more}. Digite para filtrar."
    gone: "{id} (não encontrado)"
    remove: "Remover {name}"
  devices:
    yours: Na casa
    search: Pesquisar por nome, área ou rótulo
    show: Mostrar
    filter:
      commanded: Controláveis
      troubled: Requerem atenção
      offline: Offline
      guarded: Requerem aprovação
      blind: Não confirmáveis
      all: Todos, com sensores
    area: Área
    any_area: Todas as áreas
    count: "{count, plural, =0 {0 dispositivos} one {# dispositivo} other {# dispositivos}}"
    show_all: Mostrar todos os dispositivos
    confirms: Como é confirmado
    success: Sucesso
    blind: Não confirmável
    success_of: "{total, plural, one {O último comando {done, plural, =0 {não foi verificado} other {foi verificado}}} other {{done} dos últimos # comandos {done, plural, =0 {foram verificados} one {foi verificado} other {foram verificados}}}}"
    answers_in: "Costuma responder em {time}"
    none: Não há dispositivos que você possa ver. Um proprietário pode conectar o Home Assistant ou dar outra função a você.
  one:
    missing: "Não há nenhum dispositivo {id} que você possa ver."
    all_devices: Todos os dispositivos
    no_area: Sem área
    why: Por que está assim?
    findings: Requer atenção
    goals: Agendado
    commands: Comandos
    all_commands: Todos os comandos dele
    settings: Configurações
    evidence: Como um comando é confirmado
    grade:
      none: O hub envia o comando, mas não consegue ver se funcionou.
      controller: Costuma estar certo, mas não é o próprio dispositivo que diz.
      device: O dispositivo informa o hub depois de cada comando.
      witness: Um sensor independente verifica. Não há nada melhor.
    better:
      witness: Um sensor poderia verificá-lo
      witness_help: A potência de uma tomada ou o contato de uma porta mostra o que realmente aconteceu.
      choose: Escolher um sensor
      suggested: Talvez este sensor possa verificá-lo
      together: "Eles mudaram juntos {together} de {of} vezes."
      tie: Usar
      echo: Ele poderia informar por conta própria
      echo_help: O Zigbee2MQTT mostra um comando como cumprido antes de o dispositivo responder.
    last:
      again: Tentar de novo
      dismiss: Resolvido
      settle: Funcionou?
      details: Detalhes
    finding:
      new: Ninguém o confirmou
      new_help: Ele recebe comandos quando um adulto disser que é da casa.
      offline: Está offline
      offline_help: Confira a energia e a conexão.
      important: Pode ser importante
      unknown: O hub não sabe o que ele faz
      unknown_help: Por isso, cada comando requer aprovação. Ele pode abrir a casa ou causar danos?
      do:
        review: Revisar
        unpowered: Costuma ser desligado no interruptor
        muted: Silenciar
        sensor: Mostrar o sensor
        auto_retry: Ativar reenvio automático
        important: Marcar como importante
        unimportant: Não é importante
        routine: É inofensivo
        guarded: Continuar perguntando
    important:
      title: Importante
      help: Uma falha é avisada na hora nos celulares dos adultos.
    auto_retry:
      title: Reenvio automático
      help: Se ele perder uma chamada do Home Assistant, o hub a reenvia quando não há risco.
      always: Todos os comandos dele passam pelo hub, que os repete quando não há risco.
      excepted: Desativado, porque a área ou o rótulo dele está nas exceções.
    on_time:
      title: Tempo máximo ligado
      help: O hub o desliga ou fecha depois desse tempo ligado, não importa quem o ligou.
      minutes: Minutos
      at_most: "No máximo {time}"
      none: Sem limite
    witness:
      title: Testemunha
      none: Nenhum sensor o verifica
      help: Uma testemunha é um sensor independente, como a potência de uma tomada ou o contato de uma porta. A palavra dela vale mais que a do dispositivo.
      sensor: Sensor
      now: "Agora o sensor indica {value}."
      state: O dispositivo está
      test: quando o sensor está
      above: acima de
      below: abaixo de
      value: Valor
      lag: Segundos que o sensor pode levar para acompanhar
      unfit: Esse sensor não pode verificar este dispositivo. Escolha um que meça por conta própria e não seja calculado a partir de outros.
      rule:
        is: "Está {state} quando {sensor} indica {value}."
        above: "Está {state} quando {sensor} está acima de {value}."
        below: "Está {state} quando {sensor} está abaixo de {value}."
    risk:
      title: Risco
      some: "Requer aprovação: {some}"
      custom:
        name: Definido por comando
        help: Um proprietário classificou alguns dos comandos dele.
      usual:
        name: O normal para o tipo
        help: Destrancar requer aprovação; uma lâmpada, não.
      routine:
        name: De rotina
        help: Os comandos dele não requerem aprovação.
      guarded:
        name: Protegido
        help: Os comandos dele requerem a aprovação de um adulto.
      external:
        name: Externo
        help: Os comandos dele requerem aprovação toda vez, sem “sempre permitir”.
    mute:
      title: Silenciar
      until: "Silenciado até {time}"
      none:
        name: Não silenciado
        help: Você recebe um aviso quando ele falha.
      snoozed:
        name: Por um dia
        help: Os avisos voltam amanhã.
      unpowered:
        name: Costuma ser desligado no interruptor
        help: Você não recebe aviso de que ele está offline.
      muted:
        name: Sempre
        help: Os comandos dele continuam na lista.
    trust:
      title: De onde vem o estado
      none:
        name: Deixar o hub deduzir
        help: É o certo para quase todos os dispositivos.
      reported:
        name: O dispositivo informa
        help: O que ele mostra vale como prova.
      acknowledged:
        name: O dispositivo só acusa o recebimento dos comandos
        help: O hub o consulta depois, se puder.
      assumed:
        name: É apenas presumido
        help: O que ele mostra depois de um comando não prova nada.
  network:
    title: Dispositivos encontrados
    tab: "{count, plural, =0 {Encontrados} one {Encontrados (# novo)} other {Encontrados (# novos)}}"
    confirm_all: "Confirmar todos ({count})"
    forget_sure: "Esquecer {name}?"
    forget_help: O dispositivo não recebe comandos até ser encontrado e confirmado de novo.
    add_title: Adicionar por endereço
    add_help: "Para uma caixa de som ou impressora que não foi encontrada, como 192.168.1.20 ou ipp://192.168.1.20/ipp/print."
    not_one: Não é possível mesclá-los assim. Ambos devem ser dispositivos individuais e confirmados, e o que fica é o do Home Assistant.
    found_help: Nomes e modelos são informados pelos próprios dispositivos. Um dispositivo recebe comandos quando você o confirma ou se já está no Home Assistant.
    none: Nenhum alto-falante ou impressora foi encontrado. O hub os procura enquanto a descoberta está ativada nas opções.
    address: Endereço
    add: Adicionar
    forget: Esquecer
    undo: Desfazer
    url: URL para reproduzir
    play: Reproduzir
    standing:
      new: Novo
      confirmed: Confirmado
      ignored: Ignorado
    offline: offline
    capability:
      plays_audio: reproduz áudio
      plays_video: reproduz vídeo
      shows_images: mostra imagens
      prints: imprime
    services: "Serviços sem driver: {count}"
    merges_title: Mesclar um dispositivo listado duas vezes
    merges_help: Um dispositivo pode ser acessado de duas formas, como pelo Home Assistant e diretamente. Depois de mesclado, aparece uma só vez e mantém o risco mais alto.
    by_registry: "Já mesclados: {count}"
    same_as: "O mesmo que {name}"
    route: O duplicado
    into: O que fica
    merge: Mesclar
    echoes_title: O eco do Zigbee2MQTT
    echoes_help: O Zigbee2MQTT mostra um comando como cumprido antes de o dispositivo informar. Sem esse eco, o hub tem a palavra do próprio dispositivo, mas um que nunca informa parecerá desatualizado no Home Assistant.
    echoes: Tem eco, então o hub o consulta após cada comando
    only_echoes: Tem eco e não pode ser consultado
    reports: Informa por conta própria
    echo_off: Desativar eco
    echo_on: Ativar eco
