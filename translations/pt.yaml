# Translated from the English by a model. No native speaker has checked it.
configuration:
  language:
    name: Idioma
    description: Para comprovantes e notificações. Se omitido, é o do Home Assistant.
  log_level:
    name: Nível de log
    description: O quanto o log detalha. Com debug, ele lista todos os comandos.
  http:
    name: API HTTP
    description: O painel e o cartão não precisam de nada aqui.
    fields:
      host:
        name: Endereço de escuta
        description: Com 0.0.0.0, programas de outras máquinas acessam a API pela porta 8099, com um token.
      port:
        name: Porta
        description: "Se omitida, é 8099. Sem endereço, só o Home Assistant e outros complementos chegam a ela."
  mqtt:
    name: Broker MQTT
    description: Deixe vazio para usar o complemento Mosquitto. O hub também funciona sem broker.
    fields:
      url:
        name: URL
        description: "Outro broker, como mqtt://host:1883."
      username:
        name: Nome de usuário
      password:
        name: Senha
      ca_file:
        name: Autoridade certificadora
        description: "Para mqtts:// com uma autoridade privada: o arquivo dela na pasta de configuração deste complemento, como ca.pem."
      base_topic:
        name: Tópico base
        description: A raiz dos tópicos do hub. Se omitido, é attest.
  ollama:
    name: Ollama
    description: Opcional. Um modelo cuida das frases que o hub não entende sozinho.
    fields:
      url:
        name: URL
        description: "O servidor do Ollama, como http://host:11434."
      model:
        name: Modelo
        description: Se omitido, o hub escolhe um dos que o servidor tem.
      timeout_s:
        name: Segundos de espera
        description: Quanto o modelo pode levar para responder, depois de carregado. Se omitido, são 20.
      keep_alive_s:
        name: Segundos para manter o modelo carregado
        description: Se omitido, o modelo fica carregado para responder na hora.
  discovery:
    name: Descoberta
    description: Encontra caixas de som, TVs e impressoras na rede. Nenhuma recebe comandos até ser confirmada.
    fields:
      enabled:
        name: Procurar dispositivos
      interfaces:
        name: Interfaces de rede
        description: Por exemplo, eth0. Se ficar vazio, todas são usadas.
  zigbee2mqtt:
    name: Zigbee2MQTT
    description: Os dispositivos dele são encontrados automaticamente, se ele usar o mesmo broker.
    fields:
      base_topic:
        name: Tópico base
        description: Se omitido, é zigbee2mqtt.
  history:
    name: Histórico
    description: O que o livro de registro guarda, e por quanto tempo.
    fields:
      transcript_days:
        name: Dias para guardar as transcrições
        description: Depois disso, o que foi dito ao hub é apagado. Se omitido, são 30.
      max_mb:
        name: Tamanho máximo em MB
        description: Acima dele, o histórico mais antigo é descartado. Se omitido, nada é descartado.
  limits:
    name: Limites
    description: Impedem que uma única automação sobrecarregue a casa.
    fields:
      commands_per_minute:
        name: Comandos por minuto
        description: Para cada solicitante. Se omitido, são 1200.
  mqtt_gateways:
    name: Gateways MQTT
    description: Rádios ou pontes que vários dispositivos MQTT compartilham, e em que ritmo cada um pode ser usado.
  mqtt_devices:
    name: Dispositivos MQTT
    description: Dispositivos que o hub comanda diretamente. As entidades do Home Assistant não precisam constar aqui.
