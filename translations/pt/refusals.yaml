# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: o hub recusou
    bad_request: o pedido não é válido
    too_large: o pedido é grande demais
    retained: o comando foi publicado com “retain”
    unknown_device: o hub não conhece esse dispositivo
    unknown_command: o dispositivo não tem esse comando
    bad_params: falta um valor ou ele não serve para este dispositivo
    state_unknown: o comando depende do estado do dispositivo, que não é conhecido
    no_targets: nenhum dispositivo ali aceita este comando
    id_in_use: esse identificador já está em uso
    over_budget: houve comandos demais em pouco tempo
    queue_full: não há mais espaço para isso agora
    too_many_pending: há pedidos demais ainda pendentes
    too_many_goals: já há coisas demais agendadas
    away: falta agora uma conexão de que o hub precisa
    stale_fence: a tarefa não tem mais o dispositivo
    leased: uma tarefa está usando o dispositivo
    storage: não é possível gravar no livro de registro
    conflict: não é possível assim, ou algo mudou nesse meio-tempo
    no_device: nenhum alto-falante ou impressora responde nesse endereço da rede doméstica
    bad_file: o arquivo está vazio, cortado ou alterado
  # By the hub's very words.
  detail:
    the hub does not keep codes: o hub não guarda códigos
    another import is under way: há outra importação em andamento
    the device is gone: o dispositivo não existe mais
    it does not answer: o dispositivo não responde
    the send was not acknowledged in time: o envio não foi confirmado a tempo
    the broker did not answer in time: o broker não respondeu a tempo
    Home Assistant did not get it in time: o Home Assistant não recebeu a tempo
    Home Assistant went away: a conexão com o Home Assistant caiu
    Zigbee2MQTT went away: a conexão com o Zigbee2MQTT caiu
