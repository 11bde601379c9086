# Translated from the English by a model. No native speaker has checked it.
panel:
  place:
    home: Início
    devices: Dispositivos
    activity: Atividade
    assistant: Assistente
    settings: Configurações
  back: "Voltar para {page}"
  save: Salvar
  remove: Remover
  device: Dispositivo
  no_match: Nenhum resultado.
  translated:
    note: Um modelo traduziu este texto do inglês, e nenhum falante nativo o revisou. Horários, códigos e coisas para lembrar só são entendidos em inglês e alemão.
  connection:
    the MQTT broker: Broker MQTT
    the network: Rede
  role:
    owner: Proprietário
    adult: Adulto
    child: Criança
    guest: Convidado
    automation: Automação
    agent: Agente
    satellite: Satélite
  role_help:
    owner: Faz tudo e define as regras
    adult: Dá comandos e aprova
    child: Dá comandos de rotina e pode pedir outros
    satellite: Dá comandos de rotina e ouve o estado dos dispositivos expostos
    guest: Só olha, e não vê fechaduras nem portas
  sign_in:
    title: Entrar
    home_assistant: Entrar com o Home Assistant
    token: Token
    token_help: O hub exibiu um token de proprietário na primeira inicialização. Um proprietário pode criar outros.
    submit: Entrar
    out: "Sair da conta de {name}"
