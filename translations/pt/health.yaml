# Translated from the English by a model. No native speaker has checked it.
health:
  well: Nada está falhando, todos os dispositivos podem ser confirmados, nenhum sensor parou de informar e nenhum dispositivo protegido está aberto à voz.
  voice:
    title: Sem proteção contra voz
    remedy: No Home Assistant, em Configurações > Assistentes de voz > Expor, deixe de expô-los ao Assist.
    local: "Qualquer pessoa por perto pode acioná-lo por voz: ele está exposto ao Assist, e os comandos são processados localmente por {assistants}."
    exposed: Está exposto ao Assist, então um assistente pode acioná-lo sem o hub.
  incidents:
    title: Falhando agora
    remedy: Confira a energia e a conexão deles. Cada aviso termina quando o dispositivo fica como foi pedido ou quando alguém resolve.
    offline: "Offline quando foi necessário, desde {since}."
    failing: "Não obedece aos comandos desde {since}."
  weeks:
    title: O que o hub fez
    from: "Semana de {date}"
    earlier: Semanas anteriores
    commands: "{commands, plural, =0 {Nenhum comando} one {# comando} other {# comandos}}, {misses, plural, =0 {nenhuma falha} one {# falha} other {# falhas}}."
    put_right: "O hub corrigiu {count, plural, other {#}}: {how}."
    by:
      repeat: "{count, plural, other {#}} enviando de novo"
      goal: "{count, plural, other {#}} com um objetivo"
      auto_retry: "{count, plural, other {#}} com o reenvio automático"
    unpowered: "{count, plural, one {# falha foi} other {# falhas foram}} em um dispositivo desligado no interruptor."
  notice:
    title: Sua semana com o Attest Hub
    more: "Há mais {more} no relatório de saúde."
  misses: "{of, plural, one {Seu único comando na última semana falhou.} other {Falhas na última semana: {misses} de # comandos.}}"
  put_right: "O hub corrigiu {count, plural, other {#}}."
  trend:
    worse: Está pior do que antes.
    better: Está melhor do que antes.
    steady: Está mais ou menos como antes.
  advice:
    together: Costuma falhar junto com outros, então veja o que eles têm em comum.
    battery: Troque ou carregue a bateria.
    signal: Coloque um roteador ou repetidor mais perto dele.
    offline: Fica offline com frequência, então confira a energia e a conexão.
    dead: Não obedeceu a nenhum, então reinicie-o ou pareie-o de novo.
    auto_retry: Ative o reenvio automático para ele e coloque um roteador ou repetidor mais perto.
    range: Coloque um roteador ou repetidor mais perto e, se não ajudar, troque o dispositivo.
    missing: Ela chama uma entidade que não existe, então edite-a e escolha a correta.
    stopped: Ela parou com um erro, então abra o rastreamento no Home Assistant e corrija essa etapa.
    device: "A maioria foi em {name}, então confira esse dispositivo."
    spread: Foram em muitos dispositivos, então ative o reenvio automático ou faça-a comandar menos de uma vez.
    none: Pode ser acaso, então ainda não há nada a fazer.
  sensors:
    title: Baterias e sinal
    remedy: Estes dados vêm dos sensores de cada dispositivo.
    low: A bateria está fraca.
    battery: "A bateria está em {value} {unit}."
    signal: "O sinal está fraco ({value} {unit})."
    troubled: Talvez por isso tenha perdido comandos ou parado de informar.
  together:
    title: Estes falham juntos
    remedy: Veja o que eles têm em comum antes de trocar algum.
    times: "Estes {count} falharam juntos {times} vezes em quatro semanas."
    area: "Eles estão na área {area}."
    gateway: Eles dependem do mesmo gateway.
    time: "Acontece entre {from} e {to}."
    advice:
      time: Procure o que roda nesse horário, como o reinício de um roteador ou um backup, e mude o horário disso ou dos comandos.
      area: Confira a energia no local e o roteador ou repetidor mais próximo.
      gateway: Confira a energia, a conexão e o canal de rádio desse gateway.
      other: Confira a rede e a energia que eles têm em comum.
  conflicts:
    title: Automações que se anulam
    remedy: Vale o último comando, seja ou não o desejado.
    undone: "“{other}” desfez em segundos o comando dela para {devices}, em {times} das últimas {of} vezes. Dê uma condição a uma das duas ou junte-as."
  unreliable:
    title: Os menos confiáveis
    remedy: Estes foram os que mais perderam comandos na última semana.
  automations:
    title: Automações com mais falhas
    remedy: Cada dispositivo que uma automação comanda conta como um comando.
  unpowered:
    title: Provavelmente desligados no interruptor
    remedy: Não é preciso trocá-los. Deixe os interruptores ligados ou marque que costumam ser desligados no interruptor. Se algum sempre tem energia, confira o sinal.
    offline: "{of, plural, one {Estava offline em seu único comando na última semana.} other {Estava offline em {offline} de seus # comandos na última semana.}}"
  echoing:
    title: Estes não podem ser confirmados
    remedy: Eles mostram um comando como cumprido, aconteça o que acontecer. Dê a eles um meio de informar o estado ou use um sensor para verificá-los.
  silent:
    title: Sensores que não informam
    remedy: Confira as baterias e o alcance. Se for normal que algum não informe, silencie-o.
    certain: "Costumava repetir a leitura e não diz nada desde {since}."
    unsure: "Sem mudança desde {since}. Não dá para saber se parou de informar ou só não tem novidade."
  problem:
    damaged:
      text: "{subject} está danificado ({detail})."
      remedy: Reinicie o hub. Ele separa o arquivo, mantém o que pode ser lido e continua.
    set_aside:
      text: "{subject} estava danificado e foi separado como {detail}."
    missing:
      text: "{subject} está ausente ou vazio, ou estava na última inicialização."
    rejected:
      text: "{subject} não correspondia ao livro de registro e foi separado como {detail}."
      remedy: Vale o livro de registro. Confira as pessoas, os tokens e as aprovações nas Configurações do painel, e faça ali qualquer mudança.
    loss:
      ledger_db: O hub manteve tudo o que pôde ser lido, e “attest-hub ledger verify” indica as entradas perdidas. Só um backup as recupera. Este aviso some junto com esse arquivo, depois de uma semana.
      ledger_db_wal: O histórico mais recente pode ter se perdido com ele. Confira as pessoas, os tokens e as aprovações nas Configurações do painel.
      beliefs_db: O hub pode ter esquecido o que lhe contaram. Pare-o e recupere beliefs.db de um backup, ou conte de novo.
      tool_credentials_json: Autorize de novo as ferramentas que tinham credenciais.
      hub_mark: O hub o recria. Se ele avisar de um backup restaurado, confirme isso no painel, em Configurações > Livro de registro.
      segments: Pare o hub e recupere essa pasta de um backup.
      other: O hub o recria, e nada se perde.
    unwritable:
      text: "Não é possível gravar em {subject} ({detail})."
      remedy: Confira o espaço livre e as permissões da pasta de dados. O hub tenta de novo sozinho.
    ledger_damaged:
      text: "{subject} está danificado ({detail}). A selagem, o limite de tamanho e parte do histórico podem não funcionar."
      remedy: Reinicie o hub, que manterá tudo o que puder ser lido. Se o dano continuar, restaure a pasta de dados de um backup.
    ledger_altered:
      text: "A cadeia em {subject} está quebrada ({detail})."
      remedy: Restaure a pasta de dados de um backup. Até lá, não confie no histórico a partir dessa entrada.
    segment_damaged:
      text: "{subject} está danificado ({detail}), então parte do histórico antigo não pode ser lida."
      remedy: Recupere esse arquivo de um backup e reinicie o hub.
    segment_missing:
      text: "Falta {subject} e, com ele, as entradas {detail}."
      remedy: Recupere de um backup os arquivos que faltam em segments/ e reinicie o hub.
    sealing:
      text: "Não é possível selar o histórico antigo, então {subject} continua crescendo ({detail})."
      remedy: Libere espaço na pasta de dados ou repare o arquivo indicado. O hub tenta de novo sozinho.
    size_cap:
      text: "Não é possível manter o histórico abaixo de history.max_mb ({detail})."
      remedy: Libere espaço na pasta de dados ou repare o arquivo indicado. O hub tenta de novo sozinho.
    redaction:
      text: "Não é possível apagar o texto cujo prazo venceu ({detail})."
      remedy: Libere espaço na pasta de dados ou repare o arquivo indicado. O hub tenta de novo sozinho.
    port:
      text: "Não é possível abrir a porta do Wyoming, então o Assist não chega ao hub ({detail})."
      remedy: "Pare o que estiver usando essa porta, ou altere {subject}.host ou {subject}.port. O hub tenta de novo sozinho."
    http_port:
      text: "Não é possível abrir a porta HTTP, então os programas não chegam ao hub ({detail})."
      remedy: "Pare o que estiver usando essa porta, ou altere {subject}.host ou {subject}.port. O hub tenta de novo sozinho."
    discovery:
      text: "A descoberta não está funcionando ({detail})."
      remedy: Confira discovery.interfaces e a rede desta máquina.
