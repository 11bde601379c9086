# Translated from the English by a model. No native speaker has checked it.
panel:
  home:
    state:
      well: Tudo certo
      needs: "{count, plural, one {Uma coisa precisa} other {# coisas precisam}} de você"
      unwell: O hub está com um problema
      paused: O hub está pausado
      own: Nenhum dos seus comandos requer atenção
      empty: Ainda não há dispositivos
    watching: "O hub monitora {count, plural, =0 {0 dispositivos} one {um dispositivo} other {# dispositivos}}."
    knows: "O hub conhece {count, plural, =0 {0 dispositivos} one {um dispositivo} other {# dispositivos}}."
    connect: Os dispositivos aparecem quando o hub está conectado ao Home Assistant, ao Zigbee2MQTT ou ao MQTT.
    connections: Conferir as conexões
    approvals: Aguardando aprovação
    failures: Requer atenção
    important: Importante
    dealt_with: Resolvido
    retry_sure: Enviar de novo?
    look: Revisar
    restored: Um backup foi restaurado
    restored_help: O que era sempre permitido volta a exigir aprovação até você conferir.
    drivers: "{count, plural, one {Um driver aguarda} other {# drivers aguardam}} você"
    drivers_help: Um driver novo não faz nada até você permitir.
    found: "{count, plural, one {Um novo dispositivo foi encontrado} other {# novos dispositivos foram encontrados}}"
    found_help: Confirme o que é seu e ignore o resto.
    advice: Vale melhorar
    scheduled: Agendado
    runs: Últimas automações
    week: Últimos 7 dias
    week_no_commands: Não houve comandos.
    week_no_misses: "{commands, plural, one {Houve um comando, e ele não falhou} other {Houve # comandos, e nenhum falhou}}."
    week_misses: "{misses, plural, one {# falha} other {# falhas}} em {commands, plural, one {# comando} other {# comandos}}. O hub {count, plural, =0 {não corrigiu nenhuma} other {corrigiu #}}."
    day: "Falhas: {misses}, corrigidas: {count}"
    left: Sem correção
  report:
    title: Relatório de saúde
    do:
      device: Abrir dispositivo
      edit: Editar automação
      runs: Ver execuções
      expose: Abrir o Home Assistant
      auto_retry: Ativar reenvio automático
      unpowered: Costuma ser desligado no interruptor
      mute: Silenciar
      witness: Adicionar sensor
      applied: Salvo. Abrir dispositivo
  setup:
    title: Configuração inicial
    invite: Boas-vindas ao Attest Hub
    invite_help: Três etapas curtas mostram o que o hub pode fazer por esta casa.
    start: Configurar
    step:
      people: Pessoas
      approval: Aprovação
      house: Sua casa
    back: Voltar
    next: Avançar
    finish: Concluir
    roles: Quem mora aqui?
    roles_help: Proprietários e adultos aprovam comandos arriscados, como destrancar uma porta.
    phones: Quais celulares devem ser consultados?
    phones_help: Eles recebem os pedidos de aprovação e um aviso quando um dispositivo importante falha.
    test: Teste uma aprovação
    test_help: Ela chega aonde um pedido real chegaria, e não aciona nada.
    send_test: Enviar um teste
    answered_here: "{name} respondeu em uma tela, {time}."
    answered_phone: "{name} respondeu pelo celular, {time}."
    review: O que requer aprovação?
    review_help: Destrancar, desarmar e mover uma porta ou um portão sempre aguardam um adulto. O mesmo vale para o que o hub não conhece.
    no_review: O hub sabe o que todos os seus dispositivos fazem, então não há nada a decidir.
    names: Estes nomes são seus?
    names_help: O modelo de linguagem só recebe os nomes que uma pessoa confirmou.
    confirmable: "É possível confirmar {count, plural, other {#}} de {total, plural, =0 {0 dispositivos} one {# dispositivo} other {# dispositivos}}"
    blind: "{count, plural, one {Este nunca informa o que fez} other {Estes # nunca informam o que fizeram}}, então o hub não pode dizer “feito” sem um sensor."
    important: Estes parecem importantes
    important_help: Se um dos marcados perder um comando, os celulares dos adultos são avisados na hora.
    none_important: O hub não encontrou fechaduras, válvulas, aquecedores nem bombas.
