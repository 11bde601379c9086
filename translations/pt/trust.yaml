# Translated from the English by a model. No native speaker has checked it.
trust:
  title: Como o hub sabe
  key:
    state: estado
    in_between: movimento
  origin:
    reported: informado pelo dispositivo
    acknowledged: gravado quando o recebimento de um comando é acusado
    assumed: apenas presumido
  reason:
    declared: Um proprietário disse que é assim.
    caught_by_witness: A testemunha contradisse o que ele mostrava. Ele volta a ser confiável após três verificações seguidas que coincidam.
    caught_by_read: O dispositivo foi consultado e contradisse o que mostrava. Ele volta a ser confiável após três verificações seguidas que coincidam.
    flagged: O Home Assistant marca o estado como presumido.
    sensor: Nenhum comando o define.
    state_topic: O dispositivo o publica em um tópico MQTT.
    no_state_topic: Não há tópico de estado MQTT, então o Home Assistant mostra o que foi pedido.
    same_topic: O tópico de estado MQTT também é um tópico de comando, então um comando volta como estado.
    optimistic: Está no modo otimista, então um comando aparece antes de o dispositivo responder.
    zigbee2mqtt: O Zigbee2MQTT publica o estado desejado quando o dispositivo acusa o recebimento do comando.
    direct: O dispositivo informa o hub diretamente.
    wraps: "Mostra o estado de {detail} e vale o mesmo que ele."
    remembers: "Mostra o ajudante {detail}, que só lembra o que foi enviado."
    reported: "A integração {detail} espera o dispositivo informar."
    acknowledged: "A integração {detail} o grava sem esperar o dispositivo informar."
    assumed: "A integração {detail} pode mostrar o que foi pedido mesmo que o dispositivo nunca tenha recebido."
    assumed_state: "A integração {detail} mostra este estado após um comando, sem consultar o dispositivo."
    holds_state: O próprio Home Assistant mantém este estado. Não há dispositivo por trás.
    holds_setting: É uma configuração. Não diz nada sobre o que o dispositivo faz com ela.
    unreviewed: Ninguém revisou como isto é obtido, então o hub julga pelo andamento de cada comando.
    before_result: Já tinha mudado quando a chamada terminou, como acontece com um eco.
    too_soon: Mudou antes do que um dispositivo conseguiria responder.
    after_result: Só mudou depois que a chamada terminou, como acontece quando um dispositivo informa.
    message: Mudou quando chegou uma mensagem MQTT.
    no_message: Mudou sem que nenhuma mensagem MQTT o indicasse.
    no_source: O template mudou sem que nenhuma entidade por trás dele mudasse.
