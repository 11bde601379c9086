# Translated from the English by a model. No native speaker has checked it.
panel:
  activity:
    all: Todos os comandos
    today: Hoje
    filters: Filtros
    clear: Limpar os filtros
    outcome: Resultado
    any_outcome: Qualquer um
    requester: Pedido por
    anyone: Qualquer um
    from: De
    to: Até
    older: Mostrar anteriores
    running: Em execução
    commands: "{count, plural, =0 {0 comandos} one {# comando} other {# comandos}}"
    commands_troubled: "{troubled} de {count} comandos com problema"
    its_runs: Todas as execuções
    imported: Importados
    imported_note: Estes comandos foram importados. Este hub não viu nenhum deles.
    only_imported: Tudo o que este hub tem até agora foi importado.
    gaps: "{count, plural, one {# lacuna} other {# lacunas}} no que o hub viu"
    gap: "De {from} a {to}"
    gap_open: "Desde {from}"
    gap_why:
      stopped: O hub não estava em execução.
      away: O Home Assistant estava indisponível.
      paused: O hub estava pausado.
      storage: Não foi possível gravar no disco, então algumas chamadas não foram guardadas.
      too_large: Uma chamada foi para um grupo de mais de 1.000 dispositivos.
  automations:
    title: Automações
    search: Pesquisar automações
    none: Nenhuma automação foi executada ainda. Cada uma aparece aqui depois de executada.
    no_runs: Sem execução recente
    troubled: "{count, plural, one {# execução deu} other {# execuções deram}} errado"
    well: "{count, plural, one {# execução deu} other {# execuções deram}} certo"
    running: "{count} ainda em execução"
    commands: Todos os comandos dela
    kept: Só as execuções recentes são contadas. As que deram certo são esquecidas quando o hub reinicia.
  data:
    title: Seus dados
    spreadsheet: Planilha
    spreadsheet_help: Todos os comandos. Para escolher alguns, use os filtros em Atividade.
    export: Exportar
    export_help: Histórico e memória, sem pessoas, tokens nem configurações.
    import: Importar
    import_help: Adiciona a exportação de outro hub. Não aciona nenhum dispositivo.
    bad_file: "Nada foi importado, pois esta não é uma exportação completa ({detail})."
    show_imported: Mostrar comandos importados
    redact_title: Apagar texto
    redact_help: Tira um nome ou qualquer outro texto do histórico e da memória do hub. Ele continua nos backups e nas exportações.
    text: Texto a apagar
    redact: Apagar
    redact_receipt: Apagar o texto…
    sure_title: Apagar para sempre?
    sure: "Isto apaga o texto de {what}. O histórico guarda apenas quando algo aconteceu."
    sure_more: "Isto apaga o texto de {what} e de outros itens. O histórico guarda apenas quando algo aconteceu."
    sure_nothing: Nada do que você pode ler contém este texto. Ele ainda pode estar no que outros disseram ao hub.
    count:
      receipts: "{count, plural, one {# comando} other {# comandos}}"
      entries: "{count, plural, one {# entrada} other {# entradas}} do livro de registro"
      memories: "{count, plural, one {# lembrança} other {# lembranças}}"
    done: "Apagado: {what}."
    not_found: Nada continha este texto.
    under_way: Uma parte ainda está em andamento. Espere terminar ou cancele.
    in_household: As configurações ainda contêm este texto, talvez como nome. Remova-o de lá e apague de novo.
  transfer:
    csv: Baixar CSV
    export: Exportar tudo
    import: Importar…
    busy: Isto pode levar alguns minutos…
    exported: "Exportado. Entradas: {entries}, comprovantes: {receipts}, crenças: {beliefs}."
    added: "Adicionado. Entradas: {entries}, comprovantes: {receipts}, crenças: {beliefs}."
    known: "Já conhecido. Entradas: {entries}, comprovantes: {receipts}, crenças: {beliefs}."
    left_out_title: Omitido
    not_exported: Omitido na exportação
    left_out:
      people: Pessoas e programas, com suas funções
      tokens: Tokens
      grants: Autorizações
      tools: Ferramentas autorizadas, com suas credenciais
      rules: Outras regras e configurações
      authority_entries: Entradas sobre regras, ferramentas e manutenção do livro de registro
      replay_entries: Entradas que só servem para reproduzir o histórico
      damaged_entries: Entradas perdidas ou ilegíveis
      damaged_parts: Trechos ilegíveis de comprovantes, chamadas observadas ou crenças
      dropped_entries: Entradas descartadas pelo limite de tamanho
      redacted_words: O texto apagado das entradas
      unfinished_receipts: Comprovantes ainda não encerrados
      watched_calls: Chamadas observadas que não precisaram de atenção
      others_transcripts: O que outros disseram ao hub
      others_memory: O que outros guardam na própria memória
      superseded_beliefs: Afirmações substituídas por outras mais recentes
      verdicts: Os vereditos do árbitro e as correções
      reliability: Dados sobre a confiabilidade de cada fonte
      transcripts: O texto das transcrições
      too_old: O que é anterior a tudo o que o limite de tamanho manteve
      altered_receipts: Comprovantes que diferem de suas entradas
      lapsed_beliefs: Memória de trabalho com mais de uma semana
      codes: Afirmações que contêm um código
      causes: Causas indicadas nas afirmações
      taken_ids: Afirmações cujo ID já está em uso
      no_room: Afirmações que não cabem na memória
