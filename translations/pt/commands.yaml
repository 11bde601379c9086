# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: O texto foi apagado.
  requested: "Um comando para {name} foi recebido."
  waiting:
    other: "O hub vai tentar de novo com {name}."
    not_due: "Um comando para {name} aguarda o horário."
    offline: "{name} está offline. O hub enviará o comando quando a conexão voltar."
    away: "Não é possível acessar {name} agora. O hub enviará o comando quando puder."
    missed: "{name} ainda não cumpriu o comando. O hub continua tentando."
    busy: "O comando para {name} precisa esperar por outros. O hub continua tentando."
  held: "Um comando para {name} aguarda aprovação."
  admitted: "Um comando para {name} aguarda a vez."
  started: "Um comando para {name} está sendo enviado."
  completed: "Um comando para {name} foi repassado e ainda não está confirmado."
  verified:
    other: "{name}: {shown}."
    already: "{name} já estava assim: {shown}."
    late: "{name} acabou cumprindo o comando: {shown}."
    put_right: "{name} não atendeu à chamada, e o hub corrigiu isso. Estado: {shown}."
    list: "{name} mostra a mudança."
    settled: "{detail} diz que {name} cumpriu o comando."
  failed:
    other: "{name} não cumpriu o comando. Estado: {shown}. {detail}"
    unknown_device: "{detail} deu um comando para {name}, uma entidade que não existe ou está desativada."
    run_stopped: "{name} não recebeu o comando: {detail} parou antes dessa etapa."
    offline: "{name} não recebeu o comando: está offline."
    rejected: "O comando para {name} foi rejeitado: {detail}"
    fault: "{name} informa um defeito. Estado: {shown}."
    stalled: "{name} começou, mas não chegou ao fim. Estado: {shown}."
    witness: "{name} não cumpriu o comando. Estado segundo {detail}: {shown}."
    reverted: "{name} não ficou assim. Estado: {shown}."
    tug_of_war: "O hub desistiu de manter o estado de {name}, porque {detail} sempre o revertia."
    not_undone: "{detail} alterou {name}, e o hub deixou de manter o estado, porque desfazer isso não seria seguro."
    settled: "{detail} diz que {name} não cumpriu o comando."
    list: "{name} não mostra a mudança. {detail}"
  uncertain:
    other: "{name} não respondeu, então o hub não sabe dizer se funcionou. {detail}"
    echo: "{name} só repete o que recebe, então o hub não sabe dizer se funcionou."
    no_job: "{name} não lista o trabalho, então o hub não sabe dizer se ele foi feito. Ele não será reenviado. {detail}"
    unobservable: "O comando foi enviado para {name}. Não é possível ver o efeito."
    already: "{name} parece que já estava assim, mas não confirmou."
    reverted: "{name} não ficou assim. Estado: {shown}. Pode ter voltado por conta própria, ou alguém pode ter alterado."
    not_pressed: "{name} parece já estar nessa posição, então nada foi enviado. Não houve confirmação."
    paused: "O hub foi pausado antes de ver o que {name} fez."
    not_moving: "O hub não viu {name} em movimento, então nada foi enviado: um comando de parada poderia iniciar o movimento."
    offline: "{name} ficou offline depois do envio do comando."
    away: "O comando foi enviado para {name}, e depois {detail} ficou indisponível."
    restart: "O hub reiniciou e não sabe dizer se o comando para {name} funcionou. Por favor, confira."
    storage: "O comando foi enviado para {name}, mas não é possível gravar no livro de registro, então ele não tem resultado."
  superseded:
    other: "Um comando mais recente para {name} substituiu este."
    changed_elsewhere: "{name} mudou de um jeito que o hub não pediu. Estado: {shown}."
    called_elsewhere: "Alguém mais deu um comando para {name}, então o hub não interferiu."
    taken_over: "Alguém mais alterou {name}, então o hub não interfere."
  refused:
    other: "Nada foi enviado: {detail}."
    denied: "Nada foi enviado: o comando para {name} foi negado."
    forbidden: "Nada foi enviado: falta permissão para {name}."
    unconfirmed: "Nada foi enviado: o hub está ignorando {name}."
  expired:
    other: "O comando para {name} expirou antes de chegar a vez dele. Nada foi enviado."
    away: "O comando para {name} expirou enquanto {detail} estava indisponível. Nada foi enviado."
    not_decided: "Ninguém decidiu a tempo sobre o comando para {name}. Nada foi enviado."
    too_late: "O comando para {name} não pôde ser enviado no horário e foi descartado. Nada foi enviado."
    code_lost: "O comando para {name} precisa de um código ou texto que o hub não guarda e que se perdeu ao reiniciar."
    restart: "O hub reiniciou antes de enviar o comando para {name}. Nada foi enviado."
  cancelled:
    other: "{detail} retirou o comando para {name}. Nada foi enviado."
    not_permitted: "O comando para {name} não era mais permitido quando chegou a vez dele. Nada foi enviado."
    goal_cancelled: "{detail} cancelou o objetivo para {name}."
    restored: "O objetivo para {name} veio de um backup restaurado, por isso foi descartado."
  job:
    completed: "{name} concluiu a impressão."
    pending: "O trabalho ainda aguarda em {name}. Ainda pode ser impresso. {reasons}"
    held: "{name} está retendo o trabalho. Ainda pode ser impresso. {reasons}"
    processing: "{name} não terminou o trabalho. {reasons}"
    stopped: "{name} parou e não fez o trabalho. {reasons}"
    canceled: "O trabalho em {name} foi cancelado."
    aborted: "{name} abandonou o trabalho. {reasons}"
    playing: "{name} está reproduzindo."
    buffering: "{name} aceitou a URL, mas a reprodução não avança. Confira se o dispositivo consegue acessá-la e reproduzi-la."
    replaced: "{name} passou para outra coisa antes de reproduzir."
  withheld:
    done: "O comando para {name} foi cumprido."
    other: "Não há confirmação de que o comando para {name} foi cumprido."
    witness: o sensor
  members:
    name: vários dispositivos
    count: "{done} de {total} {done, plural, =0 {concluídos} one {concluído} other {concluídos}}."
    more: "E mais {more}."
  run:
    count:
      done: "{done} de {total} {done, plural, =0 {concluídos} one {concluído} other {concluídos}}"
      none: nenhum comando para dispositivos
      put_right: "{count, plural, one {# corrigido} other {# corrigidos}}"
      sent: "{count, plural, one {# enviado} other {# enviados}} sem confirmação"
      superseded: "{count, plural, one {# substituído} other {# substituídos}}"
      waiting: "{count} aguardando"
    failure:
      other: "{name} não cumpriu o comando"
      offline: "{name} está offline"
      unknown_device: "{name} não existe"
      uncertain: "{name} não respondeu"
      refused: "o comando para {name} foi recusado"
      expired: "o comando para {name} expirou"
    more: "e mais {more}"
    ending:
      running: Ainda está em execução.
      stopped: Uma condição ou um tempo limite parou a execução.
      cancelled: A execução foi parada ou reiniciada antes do fim.
      unknown: O Home Assistant não tem rastreamento de como terminou.
    died:
      error: "{name} parou com um erro{where}."
      interrupted: "O Home Assistant reiniciou e interrompeu {name}{where}."
    at_step: "na etapa {step} ({label})"
    in_script: "em {name}"
    error:
      unknown_action: A ação não existe.
      template: Não foi possível calcular um template ou um valor.
      invalid_data: A ação recebeu dados incorretos.
      timeout: A etapa demorou demais.
      stop: A própria etapa informa um erro.
    never: "Não chegou a fazer isto: {what}."
    perhaps: "{what} (se a condição fosse atendida)"
    before: "Antes disso: {counts}."
    partial: O hub viu só uma parte.
approval:
  asked: "{name} pediu."
  asked_shared:
    broker: "Veio de {name}, que qualquer um com acesso ao broker pode usar."
    others: "Veio de {name}. O hub não tem como saber quem está por trás."
  guarded: É um comando protegido.
  unknown: Não se sabe o que este dispositivo faz, por isso ele é protegido.
  external: Envia ou exclui algo, o que sempre requer aprovação.
  unconfirmed: O dispositivo apenas se anunciou. Aprovar também confirma que ele é da casa.
  another_host: Outra máquina agora diz ser este dispositivo. Confirme só se você o trocou ou redefiniu.
  untrusted: "Baseia-se em texto de fora da casa: {sources}."
  confirmation:
    what: "Confirmar {device}"
    why: Um dispositivo que se anuncia é apenas listado. Ele recebe comandos quando alguém confirma que é da casa.
  satellite:
    what: "Permitir comandos de rotina de {name}"
    why: "Qualquer pessoa por perto poderá dá-los e perguntar o mesmo que um adulto: sobre o que está exposto ao Assist, seu histórico e o que os moradores pediram para lembrar. A função pode ser alterada em Configurações > Pessoas. Os comandos protegidos continuarão exigindo aprovação."
  conflict:
    what: "{device}?"
    why: As fontes divergem, e lê-las de novo não resolveu. Sua resposta diz ao hub em qual confiar.
  memory:
    what: "Deixar {name} lembrar: “{device}”"
    why: "Baseia-se em texto de fora da casa: {sources}. Se for guardado, continua como não confiável."
  test:
    what: Aprovação de teste
    why: "{name} está conferindo se as aprovações chegam. Nada será acionado."
script:
  lost: O Attest Hub não respondeu. Ele pode ou não ter aceitado o comando.
  sent: O Attest Hub está fora do ar. O comando foi enviado diretamente e não foi verificado.
  not_routine: O Attest Hub está fora do ar, e sem ele só são enviados comandos de rotina.
  goal: O Attest Hub está fora do ar, e só ele pode iniciar ou encerrar um comando mais tarde. Nada foi enviado.
  changed: O Attest Hub está fora do ar, e alguém alterou o dispositivo depois que o comando foi dado. Nada foi enviado.
  title: O Attest Hub estava indisponível quando uma automação precisou dele
command:
  other: "{name}: {command}"
  turn_on: "Ligar {name}"
  turn_off: "Desligar {name}"
  toggle: "Alternar {name}"
  lock: "Trancar {name}"
  unlock: "Destrancar {name}"
  open: "Abrir {name}"
  open_cover: "Abrir {name}"
  close_cover: "Fechar {name}"
  stop_cover: "Parar {name}"
  set_cover_position: "Mover {name}"
  open_valve: "Abrir {name}"
  close_valve: "Fechar {name}"
  alarm_disarm: "Desarmar {name}"
  alarm_arm_away: "Armar {name}"
  press: "Pressionar {name}"
  set_temperature: "Ajustar {name}"
  set_value: "Ajustar {name}"
  select_option: "Ajustar {name}"
  media_play: "Reproduzir em {name}"
  media_pause: "Pausar {name}"
  media_play_pause: "Reproduzir ou pausar {name}"
  media_stop: "Parar {name}"
  play_media: "Reproduzir em {name}"
  print: "Imprimir em {name}"
  cancel_job: "Cancelar a impressão em {name}"
  start: "Iniciar {name}"
  return_to_base: "Mandar {name} para a base"
state:
  heat: no modo aquecer
  cool: no modo resfriar
  heat_cool: no modo aquecer e resfriar
  auto: no automático
  dry: no modo secar
  fan_only: no modo ventilar
  error: com erro
  done: concluído
  "on": ligado
  "off": desligado
  locked: trancado
  unlocked: destrancado
  locking: trancando
  unlocking: destrancando
  jammed: emperrado
  open: aberto
  closed: fechado
  opening: abrindo
  closing: fechando
  stopped: parado
  unavailable: indisponível
  unknown: desconhecido
  playing: reproduzindo
  paused: em pausa
  idle: ocioso
  standby: em espera
  cleaning: limpando
  returning: voltando
  docked: na base
  disarmed: desarmado
  arming: armando
  armed_away: armado (ausente)
  armed_home: armado (em casa)
  armed_night: armado (noite)
  armed_vacation: armado (férias)
  triggered: disparado
  home: em casa
  not_home: ausente
  printing: imprimindo
  buffering: carregando
  pending: pendente
  held: retido
  processing: em andamento
  completed: concluído
attribute:
  current_position: posição
  current_tilt_position: inclinação
  color_temp_kelvin: temperatura de cor
  hs_color: cor
  is_volume_muted: mudo
  sensor: leitura do sensor
  volume_level: volume
  media_content_id: URL
  media_content_type: tipo
  own_jobs: trabalhos não concluídos
  brightness: brilho
  position: posição
  humidity: umidade
  percentage: velocidade
  temperature: temperatura
  transition: transição
  value: valor
  pages: páginas
  copies: cópias
  format: formato
  text: texto
connection:
  the MQTT broker: o broker MQTT
  the network: a rede
