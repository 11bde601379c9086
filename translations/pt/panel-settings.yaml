# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Avançado
    details: Detalhes
    find_device: Encontrar um dispositivo
    owners_only: Só um proprietário pode alterar as outras configurações.
    about:
      alerts: Dispositivos importantes e quais celulares são avisados
      approval: O que aguarda um adulto e o que é sempre permitido
      watching: Pausar o hub e ver os ajustes de cada dispositivo
      people: Quem pode fazer o quê
      tokens: Acesso para programas
      connections: A que o hub está conectado
      data: Exportar, importar ou apagar o histórico
      setup: Refazer os primeiros passos
      removal: Tirar o hub do Home Assistant antes de desinstalá-lo
      agents: Em que cada agente de IA pode mexer
      tasks: Trabalho para agentes, que o hub verifica
      drivers: Para dispositivos sem integração
      ledger: Verificar se o registro não foi alterado
      changes: Quem alterou qual configuração
    amiss:
      paused: O hub está pausado
      away: Uma conexão caiu
      driver: Um driver aguarda um proprietário
      damaged: Está danificado
      restored: Um backup foi restaurado
  auto_retry:
    title: Reenvio automático
    all: Reenviar comandos perdidos, na casa toda
    help: O hub só repete o que pode ser enviado duas vezes sem risco. Ele para assim que alguém usa o dispositivo.
    only: Só em alguns lugares
    only_help: Para estes há reenvio mesmo com a opção desativada.
    only_device: Adicionar dispositivo
    except: Exceções
    except_help: Para estes nunca há reenvio.
    except_device: Deixar um dispositivo de fora
    by: Por dispositivo, área ou rótulo
    chosen: "{count, plural, =0 {Nenhum escolhido} one {# escolhido} other {# escolhidos}}"
    areas: Áreas
    labels: Rótulos
  important:
    title: Alertas
    help: Quando um dispositivo importante perde um comando, os celulares dos adultos são avisados na hora. As outras falhas são reunidas em um só aviso.
    devices: Dispositivos importantes
    devices_help: Fechaduras, portas, válvulas e alarmes são importantes desde o início.
    add_device: Adicionar dispositivo
    suggestions: Sugestões
    accept: Importante
    decline: Não é importante
    drop_sure: "{name} não é importante?"
    drop_means: Nenhum celular será avisado quando o dispositivo perder um comando.
    reason:
      water: Parece controlar água.
      freezer: Parece ser um freezer ou uma geladeira.
      pump: Parece ser uma bomba.
      heater: Parece aquecer.
      siren: Parece ser uma sirene.
  policy:
    title: O que requer aprovação
    help: Tudo o que pode abrir a casa aguarda um adulto. Luzes, persianas e trancar funcionam direto.
    review: Confira estes
    review_help: Escolha Protegido para tudo o que pode abrir a casa.
    unknown: Protegidos, pois o hub não sabe o que fazem
    suspects: De rotina, mas podem acionar uma porta
    beside: "Parte do mesmo dispositivo que {name}"
    named: O nome sugere uma porta
    rest_routine: Os demais são de rotina
    risks: Suas regras
    risks_help: Diga o que um dispositivo realmente é, como o interruptor que abre um portão.
    classify: Adicionar regra
    command: Comando
    every_command: Todos os comandos
    lower:
      title: "{what}: reduzir a proteção?"
      routine: Crianças, automações, agentes e uma voz no cômodo poderiam usá-lo sem aprovação.
      guarded: Um proprietário poderia permiti-lo para sempre.
      usual: Ele poderá ser executado sem aprovação.
      action: Reduzir
    grants: Sempre permitido
    grants_help: Escolha “Sempre permitir” em um pedido, e ele aparece aqui.
    waiting: Aguarda confirmação
    around: Caminhos que contornam o hub
    around_help: O hub só protege o que é enviado por meio dele.
    no_ways: Ele não vê outro caminho até um dispositivo protegido.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Qualquer usuário ou automação dele pode comandá-los.
      assist: Uma voz pode comandá-los. Deixe de expô-los ao Assist no Home Assistant.
      broker: Qualquer um que possa publicar nos tópicos deles pode comandá-los. Restrinja isso no broker.
  watching:
    title: Monitoramento
    help: O hub verifica todos os comandos no Home Assistant, não importa quem os deu.
    pause: Pausar o hub
    pause_help: Ele para de monitorar e de reenviar
    pause_sure: Pausar o hub?
    pause_means: Até você encerrar a pausa, o hub só avisa sobre dispositivos importantes. Os comandos enviados a ele continuam funcionando e continuam protegidos.
    by_device: Para um dispositivo
    by_device_help: Abra um dispositivo para que um sensor o verifique, para limitar o tempo ligado ou para silenciá-lo.
    open: Abrir
    list:
      witness: Testemunhas
      longest-on: Tempos máximos ligado
      hush: Dispositivos silenciados
    confirmed_by: "Confirmado por {sensor}"
    suggested: Possíveis testemunhas
    together: "{sensor} mudou junto {together} de {of} vezes"
  people:
    title: Pessoas
    help: Todos que têm conta no Home Assistant aparecem aqui. Os administradores começam como proprietários, e os demais, como convidados.
    none: Ainda não há ninguém.
    name: Nome
    role: Função
    add: Adicionar pessoa
    add_there: Adicionar pessoa no Home Assistant
    add_help: Para alguém sem conta no Home Assistant. A pessoa recebe um link para entrar.
    add_action: Adicionar
    name_taken: "O nome “{name}” já está em uso."
    new_link: Novo link de acesso
    link_for: "Link de acesso para {name}"
    link_help: Quem tiver este link pode entrar como esta pessoa.
    make_owner:
      title: "Dar a {name} a função de proprietário?"
      text: Um proprietário pode abrir todas as portas e alterar todas as configurações, inclusive a sua função.
      action: Tornar proprietário
    make_adult:
      title: "Dar a {name} a função de adulto?"
      text: Um adulto pode abrir todas as portas, aprovar pedidos e ler todo o histórico.
      action: Tornar adulto
    demote_sure: "Tirar de {name} a função de proprietário?"
    demote_me: Você perde estas configurações na hora. Só outro proprietário pode devolvê-las.
    demote_only: Nenhuma outra pessoa é proprietária. Só o primeiro token do hub poderia alterar as configurações.
    demote_other: A pessoa não poderá mais alterar as configurações.
    demote: Mudar a função
    last_owner: A casa precisa de um proprietário. Dê essa função a outra pessoa antes.
    remove_sure: "Remover {name}?"
    remove_means: A sessão da pessoa é encerrada, e o que ela pediu é retirado.
    phones: Celulares
    phones_help: Eles recebem alertas e pedidos no app do Home Assistant.
    no_phone: Não entrou no app em nenhum celular
    no_phones: Ainda não há nenhum. Um proprietário ou adulto precisa entrar no app do Home Assistant.
  role_help:
    automation: Dá comandos de rotina e pode pedir outros
    agent: Como uma automação, com uma cota menor, e assume tarefas
  limit:
    title: Só alguns dispositivos
    "off": Caso contrário, tudo o que a função permite
    "on": Só os dispositivos abaixo
    add: Adicionar dispositivo
    none: Nenhum dispositivo
    only: "Só {names}"
    count: "{count} {count, plural, one {dispositivo} other {dispositivos}}"
  tokens:
    title: Tokens
    help: Um token permite que um programa, como o Node-RED, use o hub com um nome próprio.
    none: Não há tokens.
    add: Novo token
    make: Criar token
    made: "Token para {name}"
    for_program: Informe-o ao programa como bearer token.
    for_agent: O agente se conecta a /mcp com ele.
    once: Ele só é mostrado desta vez.
    copy: Copiar
    copied: Copiado
    copy_by_hand: Está selecionado. Copie-o manualmente.
    since: "Criado: {time}"
    revoke: Revogar
    revoke_sure: "Revogar o token de {name}?"
    revoke_means: Tudo o que o usa deixa de funcionar.
    last_owner: Sem este token, nenhum proprietário conseguiria entrar. Crie outro antes.
  connections:
    title: Conexões
    help: As conexões são definidas nas opções do hub. Se uma cair, ele tenta de novo sozinho.
    help_add_on: As conexões são definidas na aba Configuração do complemento. Se uma cair, o hub tenta de novo sozinho.
    connected: Conectado
    away: Sem conexão
  connection:
    the sandbox: Drivers
  removal:
    title: Remover tudo
    help: Faça isto antes de desinstalar o hub, para que nada dele fique para trás.
    installed:
      done: O que o hub adiciona ao Home Assistant
      detail: O cartão, o script, os blueprints e as entidades e notificações do hub
      not_yet: Nem tudo foi instalado ainda
    removed:
      done: Removido
      detail: Nada volta até você instalar de novo.
      not_yet: Nem tudo foi removido ainda
    trying: O hub continua tentando.
    remove: Remover tudo
    sure: Remover tudo?
    means: Os dashboards que mostram o cartão e as automações que usam o script vão parar de funcionar.
    install: Instalar de novo
  agents:
    title: Agentes
    help: Um agente de IA usa o hub com um token próprio. Ele pode pedir aprovações, mas nunca dá-las.
    none: Não há agentes.
    add: Adicionar agente
    budget: "{count} {count, plural, one {comando} other {comandos}} por minuto"
    rate: Comandos por minuto
    held: "Os comandos de {name} aguardam aprovação"
    tainted: "Um modelo com este token leu texto de terceiros em {sources}."
    clear: Confiar de novo
    clear_sure: "{name} recomeçou do zero?"
    clear_means: Esse texto não pode mais estar na conversa nem na memória do agente.
  tasks:
    title: Tarefas
    help: Um agente assume uma tarefa. Quando ele informa o resultado, o próprio hub confere os dispositivos.
    none: Não há tarefas.
    add: Nova tarefa
    what: O que deve ser feito
    wanted: Está feita quando o dispositivo está
    never: "{name} nunca pode ter o estado “{state}”."
    set: Criar a tarefa
    cancel: Cancelar
    over: Essa tarefa já terminou.
    allowed: "Pode comandar {names}"
    cost: "Comandos usados: {spent} de {budget}, com falha: {failures}"
    untrusted: Baseia-se em texto de terceiros vindo de
    says_done: O agente diz que está feita
    gave_up: O agente desistiu
    set_by: "criada por {name}"
    due: "prazo: {time}"
    when:
      is: "{name} deve indicar {value}"
      above: "{name} deve estar acima de {value}"
      below: "{name} deve estar abaixo de {value}"
    found:
      "true": O hub viu que está assim
      "false": O hub viu que não está assim
      unseen: O hub não conseguiu ver
      pending: Não verificado
    state:
      open: Aguardando um agente
      accepted: "{worker} está trabalhando nela"
      verified: Verificada
      failed: Falhou
      uncertain: Incerta
      expired: Expirada
      cancelled: "Cancelada por {name}"
      overridden: "Anulada por {name}"
  ledger:
    title: Livro de registro
    help: O livro de registro anota cada comando e decisão de um modo que revela se algo foi alterado depois.
    check: Verificar agora
    checking: Verificando…
    checking_help: Anos de histórico podem levar alguns minutos. Enquanto isso, a casa continua funcionando.
    sound: O livro de registro está íntegro
    sound_help: "Nenhum sinal de alteração. Verificado: {time}"
    damaged: O livro de registro está danificado ou foi alterado
    damaged_help: Guarde uma cópia dos dados do hub e restaure-os de um backup.
    unchecked: A verificação não terminou
    unchecked_help: Isso não diz nada sobre o livro de registro. Tente de novo.
    head: Última entrada
    head_help: Guarde isto em outro lugar. Com isso, ledger verify também detecta um arquivo truncado ou trocado.
    epoch: "Época {epoch}"
    restored: Um backup foi restaurado
    restored_help: Ele pode ter trazido de volta autorizações e tokens que você tinha revogado. Marque as autorizações que ainda valem e confira as pessoas e seus tokens.
    acknowledge: Confirmar
  changes:
    title: Alterações
    none: Nada foi alterado ainda.
  change:
    other: Uma configuração foi alterada
    hushes:
      put: "Avisos de {about} silenciados"
      drop: "Avisos de {about} reativados"
    settings:
      mending: O reenvio automático foi alterado
      important: Os dispositivos importantes foram alterados
      longest_on: Um tempo máximo ligado foi alterado
      paused: A pausa foi ativada ou desativada
      installed: Os itens no Home Assistant foram removidos ou instalados
      setup: A configuração inicial foi concluída
      epoch: Um backup foi restaurado ou a restauração foi confirmada
      test: Uma aprovação de teste foi respondida
      questions: Uma pergunta foi definida ou removida
      framework: O método do árbitro foi escolhido
      voice_opened: O que está ao alcance da voz foi alterado
      voice_names: Nomes foram confirmados
      voice_intents: As intenções que o Home Assistant processa foram alteradas
      trust: A confiança no estado de um dispositivo foi declarada ou retirada
      voice_quiet_hours: O horário de silêncio foi alterado
    requesters:
      put: "{about} tem a função: {role}"
      drop: "Remoção de {about}"
    tokens:
      put: "{about} recebeu um token"
      drop: "Um token de {about} foi revogado"
    grants:
      put: "{requester} sempre pode: {about}"
      drop: "{requester} precisa pedir de novo: {about}"
    risks:
      put: "{about} tem a classificação: {risk}"
      drop: "{about} voltou a ter o risco do seu tipo"
    confirmations:
      put: "O dispositivo {about} foi confirmado ou ignorado"
      drop: "{about} voltou a ser um dispositivo novo"
    merges:
      put: "O dispositivo {about} foi mesclado a outro"
      drop: "{about} voltou a ser um dispositivo separado"
    witnesses:
      put: "{about} ganhou uma testemunha"
      drop: "{about} perdeu a testemunha"
    taints:
      put: "{about} leu texto de terceiros"
      drop: "{about} voltou a ser confiável"
    tools:
      put: "{about} recebeu autorização, ou seu período de teste mudou"
      drop: "{about} perdeu a autorização"
  drivers:
    title: Drivers
    help: O modelo local ou um agente pode escrever um pequeno driver para um dispositivo que não tem nenhum. Nada é executado até um proprietário permitir.
    none: Não há drivers.
    by: "Escrito por {name} · {time}"
    claims: "Diz ser {kind}"
    kind:
      light: uma luz
      switch: um interruptor
      lock: uma fechadura
      cover: uma persiana, uma porta ou um portão
      button: um botão
      binary_sensor: um sensor de dois estados
      sensor: um sensor
    reaches: O que ele pode acessar
    nothing_else: "Nada mais, e no máximo {calls} {calls, plural, one {chamada} other {chamadas}} por minuto."
    external: Ele acessa algo fora da casa, então cada comando requer aprovação.
    source: Código-fonte
    last_error: Último erro
    shows: "Ele mostra: {state}"
    no_reading: Não tem leitura
    read_first: Leia o dispositivo de novo antes.
    grant: Permitir
    grant_help: Leia o código antes. Depois de permitido, ele pode fazer estas chamadas sempre que for executado, mesmo que só se peça uma leitura.
    changed: O driver ou os endereços dele mudaram. Confira de novo.
    bad_credential: Uma credencial tem pelo menos 4 caracteres, sem acentos.
    revoke: Revogar
    revoke_sure: "Revogar {name}?"
    revoke_means: O dispositivo para de funcionar aqui, as credenciais são excluídas, e o driver terá de ganhar confiança de novo.
    remove: Excluir
    remove_sure: "Excluir {name}?"
    remove_means: O código e as credenciais são excluídos para sempre.
    describe: Pedir um driver
    description: Descreva o dispositivo
    description_help: O endereço, como ele é lido, o que responde e como é acionado. Não inclua senhas.
    no_model: É preciso um modelo local que não esteja ocupado. Defina ollama.url nas opções do hub.
    name_taken: Já existe um driver com esse nome.
    authoring:
      writing: O modelo está escrevendo. Isto pode levar minutos.
      proposed: O driver está pronto, acima.
      failed: Nenhum driver foi gerado.
    status:
      faulty: Não passou na verificação
      proposed: Não é executado até um proprietário permitir
      probation: "Em teste: {done} de {total} execuções confirmadas"
      confirmed: Confirmado, então as leituras dele valem
    shows_help: Olhe o próprio dispositivo antes de responder.
    read: Ler de novo
    right: Está certo
    wrong: Está errado
    credential: "{header} para {url}"
    allow_repairs: Permitir mais reparos
    write: Escrever um driver
    need:
      http: "Enviar {methods} para {url} e os caminhos abaixo"
      fixed: "Ler exatamente {url}"
      socket: "Enviar qualquer coisa por {type} para {host}, porta {port}"
      inside: Dentro da casa.
      outside: Fora da casa.
      credential: "O hub adiciona sua credencial como {header}."
    stopped:
      time: Foi interrompido por demorar demais.
      memory: Foi interrompido por usar memória demais.
      budget: Foi interrompido por fazer chamadas demais.
      not_granted: Foi impedido de acessar algo não autorizado.
      redirect: Foi impedido de seguir um redirecionamento.
      credential: Foi impedido de devolver uma credencial.
      too_large: Foi interrompido por enviar ou receber dados demais.
      busy: Não foi executado, pois havia execuções demais em andamento.
