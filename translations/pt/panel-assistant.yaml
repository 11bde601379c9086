# Translated from the English by a model. No native speaker has checked it.
panel:
  memory:
    title: Memória
    tell_title: Conte algo ao hub
    tell_help: Escreva em inglês ou alemão, por exemplo “remember that the spare key is in the shed”. Só você vê, a menos que comece com “remember for everyone”.
    statement: Uma afirmação
    tell: Contar
    nothing_asserted: Não há nada para lembrar aí. Diga como algo é ou está.
    told: O que contaram a ele
    none: Nada ainda.
    search: Pesquisar
    forget: Esquecer
    forget_title: Esquecer isto?
  questions:
    title: Perguntas
    own: Suas perguntas
    own_help: Pergunte a mesma coisa a vários dispositivos, como “Alguém em casa”. A resposta vira um sensor no Home Assistant.
    none: Um proprietário pode adicionar perguntas, como “Alguém em casa”.
    house: Pessoas e portas
    house_help: O hub as compara sozinho, pois vários dispositivos informam sobre cada uma.
    add: Adicionar pergunta
    edit: Editar
    edit_title: Editar a pergunta
    remove_title: "Remover “{name}”?"
    remove_help: O sensor dela também sai do Home Assistant.
    name: A pergunta
    name_help: Ela pode ser feita por voz com estas palavras, em inglês ou alemão.
    example: Alguém em casa
    sources: O que significa sim
    add_source: Adicionar dispositivo ou pessoa
    means_yes: "O que significa sim para {name}"
    comparison: "Como comparar {name}"
    when:
      state: "indica {state}"
      is: é
      above: é maior que
      at_least: é no mínimo
      below: é menor que
      at_most: é no máximo
    combine:
      title: A resposta é sim quando
      any: Algum deles diz que sim
      any_help: Para “Alguém em casa” ou “Alguma janela aberta”
      all: Todos dizem que sim
      all_help: Para “Tudo trancado”
      weigh: Há mais a favor do que contra
      weigh_help: Para sensores que observam a mesma coisa, como o motor de um portão e seu contato
    no_sources: Adicione pelo menos um dispositivo ou uma pessoa.
    name_taken: Já existe uma pergunta com estas palavras.
    never: "{name} nunca poderia dizer sim a isso. Altere ou remova."
    too_many: Não há espaço para outra pergunta. Remova uma antes.
    advanced: Avançado
    framework: Método
    framework_help: Como o hub julga dispositivos que divergem. O padrão serve para a maioria das casas.
    default: "Padrão ({name})"
    problem: "{file} não foi carregado: {message}"
  beliefs:
    answer:
      accepted: "{answer}: {why}."
      likely: "{answer}, provavelmente: {why}."
      tentative: "{answer}, talvez: {why}."
      against: "Mas {against}."
      contested: "Difícil dizer: {why}."
      unknown: "Não se sabe: {why}."
      no_sources: Não se sabe, pois os dispositivos não existem mais.
      told: "{answer}: {who} disse isso {ago}."
      more: "mais {more}"
    clause:
      is: "{name} indica “{state}”"
      silent: "{name} não indica nada"
      moves: "{name} detecta movimento"
      still: "{name} não detecta movimento"
      still_for: "{name} não detecta movimento há {span}"
    state:
      home: em casa
      away: ausente
      detected: acionado
      clear: sem detecção
      wet: molhado
      dry: seco
      connected: conectado
      disconnected: desconectado
      low: baixo
      normal: normal
      problem: com problema
      ok: bem
    status:
      contested: outros dizem o contrário
      rejected: provavelmente não é verdade
    checked: "conferido por {who}"
    really: Qual é a verdade?
    is_true: É verdade?
    workings: Como isto foi deduzido
    untrusted: "Isto se baseia em texto de fora da casa: {sources}"
    value:
      "yes": Sim
      "no": Não
      home: Em casa
      not_home: Ausente
      already: já é assim
      not_yet: ainda não é assim
    score: "Pontuação {score}, não calibrada."
    estimate: "De {resolved} {resolved, plural, one {previsão} other {previsões}} com pontuação de {from} a {to}, {percent}% se confirmaram."
    no_estimate: "Não há estimativa calibrada: {resolved} das {needs} previsões necessárias com pontuação de {from} a {to} {resolved, plural, =0 {foram resolvidas} one {foi resolvida} other {foram resolvidas}}."
    repeats: só repete os outros
    stance:
      asserts: "{who} afirmou"
      denies: "{who} negou"
      doubts: "{who} duvidou"
    hedge:
      certain: com certeza
      probable: provavelmente
      possible: talvez
    reported: "segundo {by}"
    hearsay: de ouvir dizer
    cause: "porque {cause}"
    memory:
      own: Só você vê
      household: Os moradores veem
      adults: Os adultos veem
      retained: Guardado para sempre
      working: Guardado por uma semana
  verdict:
    title: O veredito do árbitro
    by: "Julgado por {name} {version}, {time}"
    weight: "peso {weight}"
    repeated_by: "repetido por {names}"
    denies: "não {value}"
    states: Estados percorridos
    rejected: "O valor {value} foi descartado: {reason}."
    held: "Veredito: {value}"
    none: "Sem veredito: {reason}."
    reason:
      outweighed: há mais a favor de outro
      denied: foi negado
      contradicts_fact: não condiz com o que foi lido
      contradicts_reading: uma leitura atual diz outra coisa
      stale: antigo demais
      superseded: algo mais recente o substituiu
      synthesized: é um dado gerado
      unsure: foi dito sem convicção
      unproven_source: a fonte não é comprovada
      erratic_source: a fonte erra com frequência
      contrary_source: a fonte erra na maioria das vezes
      no_evidence: não há evidência válida no momento
      counterbalanced: os lados pesam quase o mesmo
      unreliable_source: a única fonte já errou vezes demais
      all_ruled_out: todos os valores foram descartados
      frameworks_disagree: os métodos divergem
      not_resolved: a máquina não decidiu
      plugin_failed: um plug-in falhou
      step_limit: a máquina esgotou suas etapas
  voice:
    title: Voz
    talk_title: Diga algo
    talk_help: Experimente “desligue as luzes da cozinha”.
    sentence: Um comando ou uma pergunta
    here: Onde você está
    nowhere: Em nenhum cômodo específico
    send: Enviar
    by:
      parser: Entendido pelo analisador do Home Assistant
      resolver: Entendido pelo hub
      planner: Entendido pelo modelo
      memory: Processado pela memória do hub
      reader: Respondido pelo modelo
      home_assistant: Processado pelo Home Assistant
    usage: "{seconds} s, {tokens} {tokens, plural, =0 {tokens} one {token} other {tokens}}"
    usage_unknown: "{seconds} s, tokens desconhecidos"
    untrusted: Baseia-se em texto de fora da casa
    no_names: Todos os nomes ao alcance da voz foram digitados ou confirmados.
    confirm: "Confirmar {count} de {total}"
    from: De
    to: Até
    intents_title: Intenções personalizadas
    intent: Nome de uma intenção
    add: Adicionar
    model_help: Opcional. Ele planeja o que o hub não entende sozinho e responde com base em calendários e listas.
    host_none: Não há servidor do Ollama. Para usar um, informe a URL nas opções.
    host_asleep: O servidor do Ollama está em repouso. Todo o resto funciona sem ele.
    tier:
      none: Escolha abaixo a memória do servidor e baixe o modelo adequado.
      text: Texto
      embeddings: Texto, e embeddings para encontrar dispositivos
      vision: Texto e visão
    memory: Memória do servidor
    for_memory: "{memory} GB de memória: {model}"
    for_search: "Para encontrar dispositivos: {model}"
    pull:
      start: Baixar
      running: "Baixando {model}: {completed} de {total} GB"
      done: "{model} está pronto."
      failed: "Não foi possível baixar {model}: {detail}"
    satellites: Satélites de voz
    no_satellites: Nenhum ainda. No Home Assistant, escolha o Attest Hub como agente de conversação de um assistente de voz e dê um comando.
    commands: Pode dar comandos
    only_asks: Só pode perguntar
    quiet_title: Horário de silêncio
    quiet_help: Uma falha tardia é avisada nos celulares, e não em voz alta.
    reach: Ao alcance da voz
    reachable: "{count, plural, =0 {Nenhum dispositivo} one {# dispositivo} other {# dispositivos}}: o que está exposto ao Assist e o que você adicionar aqui."
    open: Adicionar dispositivo
    model_title: Modelo de linguagem
    no_model: Nenhum. A voz funciona sem ele.
    asleep: O servidor está em repouso
    names_waiting: "{count, plural, one {# nome} other {# nomes}} para confirmar"
    names_title: Nomes que o modelo pode ver
    names_help: Os dispositivos escolhem o próprio nome, e um nome pode tentar dar instruções ao modelo. Desmarque os que parecerem estranhos.
    intents_help: O Home Assistant as processa sozinho, e o hub não as verifica. Liste só as que não acionam nenhum dispositivo.
