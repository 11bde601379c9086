# Translated from the English by a model. No native speaker has checked it.
trace:
  boot: Le hub a démarré.
  policy: "{who} a défini la règle qui l’autorise."
  renamed: Cette règle a suivi une entité vers son nouvel identifiant.
  heard: "Le hub a entendu {who} dire : « {text} »"
  usage: "{purpose} ({model}) a pris {seconds} s et {tokens} {tokens, plural, one {token} other {tokens}}."
  usage_unknown: "{purpose} ({model}) a pris {seconds} s ; le nombre de tokens est inconnu."
  purpose:
    planner: Le planificateur
    reader: Le lecteur
    embedding: La recherche
  request: "{who} a demandé : {what}."
  sent_once:
    door: Elle n’est envoyée qu’une fois, car l’appareil actionne peut-être une porte. Un propriétaire peut revoir cela.
    pulse: Elle n’est envoyée qu’une fois, car on a vu l’appareil revenir de lui-même à son état précédent.
    toggle: Elle n’est envoyée qu’une fois, car un second envoi pourrait défaire le premier.
  watched: "{who} a appelé : {what}. Le hub n’a fait qu’observer."
  watched_through: "{who} a appelé, via {through} : {what}. Le hub n’a fait qu’observer."
  mends: "Le hub a répété l’appel de {who} : {what}."
  step: "Le hub a essayé pour {who} : {what}."
  owed:
    ending: "L’objectif fixé par {who} devait se terminer ainsi : {what}."
    undo: "{against} l’a modifié alors que {who} le faisait maintenir, donc le hub a entrepris de le rétablir : {what}."
    on_time: "Il avait atteint sa durée maximale de marche : {what}."
  timing:
    after: "Cela devait commencer après {time}."
    at: "Cela devait commencer à {time}."
    within: "Cela devait être tenté pendant {time}."
    for: "Cela devait durer {time}."
    until: "Cela devait durer jusqu’à {time}."
    hold: Les automatisations ne devaient pas y toucher entre-temps.
  duration:
    seconds: "{count, plural, one {# seconde} other {# secondes}}"
    minutes: "{count, plural, one {# minute} other {# minutes}}"
    hours: "{count, plural, one {# heure} other {# heures}}"
  held: "Elle a été retenue pour approbation. {why}"
  approve: "{who} l’a approuvée."
  deny: "{who} l’a refusée."
  approve_by_phone: "{who} l’a approuvée sur son téléphone."
  deny_by_phone: "{who} l’a refusée sur son téléphone."
  testimony: "{who} a dit ce qu’il en est advenu."
  own_request: "{who} avait ouvert une session, donc la demande valait approbation."
  confirmed: L’appareil a été confirmé, donc la demande a suivi son cours.
  shared: Une commande identique était en cours, donc cette demande en partage le résultat.
  attempt: "L’essai {attempt} a commencé."
  after_miss: "L’appareil était toujours {shown}, donc l’essai {attempt} a commencé."
  after_silence: "Aucune réponse n’est venue, donc l’essai {attempt} a commencé."
  more_attempts: "Cela a continué ainsi jusqu’à l’essai {attempt}."
  checkpoint: L’envoi a atteint un point de contrôle.
  handover: "L’envoi n’a pas abouti : {detail}"
  reading: "L’appareil a signalé : {shown}."
  resumed: Après le redémarrage, l’appareil a été relu.
  task:
    open: "{who} a confié une tâche."
    accepted: "{who} a accepté la tâche, et en a réservé les appareils."
    reported: "{who} a rendu compte de la tâche."
  import: Ce qui suit a été importé. Cela vient d’un autre registre, et ce hub n’en a rien vu.
  restored: Une sauvegarde a été restaurée.
  hidden: "(Effacé, ou non visible pour vous.)"
cause:
  asked: "{who} l’a demandé {ago}"
  through: "{who} l’a fait via {through}, {ago}"
  goal: "un objectif fixé par {who} l’a fait {ago}"
  goal_ended: "la durée fixée par {who} a pris fin {ago}"
  fault: "cela vient d’une commande donnée par {who} {ago}"
  unsure: "il a changé {ago}, quelque temps après une commande de {who}, donc c’était elle ou un interrupteur"
  thermostat: "{who} l’a commuté {ago}"
  device: "il a changé {ago} sans aucune commande, donc c’était un interrupteur, une télécommande ou l’appareil lui-même"
  returned: "il est revenu dans cet état {ago}, après avoir été hors ligne"
  unwatched: il a changé pendant que le hub ne surveillait pas
  unknown: le hub ne l’a pas vu changer
  withheld: la dernière commande venait de quelqu’un d’autre
  trigger:
    entity: "le déclencheur était {entity}"
    time: le déclencheur était l’heure
    sun: le déclencheur était le soleil
    start: le déclencheur était le démarrage de Home Assistant
    mqtt: le déclencheur était un message MQTT
    event: le déclencheur était un événement
    webhook: le déclencheur était un webhook
    tag: le déclencheur était un tag
  not:
    lost: "{who} a envoyé la commande {ago}, mais {outcome}"
    error: "{who} a pris fin {ago} sur {error}"
    condition: "{who} a eu un déclenchement {ago}, mais {condition} y a mis fin"
    other_branch: "{who} a tourné {ago}, mais n’a pas atteint cette étape"
    step_disabled: "{who} a tourné {ago}, mais son étape {step} est désactivée"
    busy: "{who} a eu un déclenchement {ago}, mais était encore en cours"
    running: "{who} a démarré {ago}, et n’a pas encore atteint cette étape"
    stopped: "{who} a démarré {ago}, mais son exécution a été arrêtée avant cette étape"
    switched_off: "l’automatisation {who} est désactivée"
    broken: "Home Assistant n’a pas pu charger {who}"
    sent: "{who} a envoyé la commande {ago}, et le hub n’a aucune preuve du résultat"
    done: "{who} l’a fait pour la dernière fois {ago}, et cela a marché"
    not_triggered: "{who} a tourné pour la dernière fois {ago}, et Home Assistant n’a aucune trace d’une exécution qui ferait cela"
    never_triggered: "{who} n’a jamais eu de déclenchement"
    no_trace: "{who} n’a pas d’identifiant, donc Home Assistant n’en garde aucune trace"
    unread: "les traces de {who} n’ont pas pu être lues"
    in_script: "{told}, dans {script}"
    none: le hub ne trouve aucune automatisation qui ferait cela
  condition:
    entities: "sa condition sur {entities}"
    time: sa condition sur l’heure
    sun: sa condition sur le soleil
    template: une condition de modèle
    other: une condition
  error:
    unknown_action: une action qui n’existe pas
    template: une erreur dans un modèle
    invalid_data: une action aux données invalides
    timeout: un délai dépassé
    other: une erreur
  lost:
    offline: l’appareil était hors ligne
    failed: l’appareil ne l’a pas fait
    uncertain: l’appareil n’a pas répondu
    superseded: autre chose l’a emporté
    refused: le hub l’a refusée
    expired: elle a expiré
    cancelled: elle a été annulée
  ask:
    "on": Pourquoi ne s’est-il pas allumé ?
    "off": Pourquoi ne s’est-il pas éteint ?
    open: Pourquoi ne s’est-il pas ouvert ?
    closed: Pourquoi ne s’est-il pas fermé ?
    locked: Pourquoi ne s’est-il pas verrouillé ?
    unlocked: Pourquoi ne s’est-il pas déverrouillé ?
    any: Qu’ont fait ses automatisations ?
  incomplete:
    withheld: seul un adulte peut demander ce qu’ont fait les automatisations
    away: les automatisations ne peuvent pas être lues, car Home Assistant n’est pas connecté
    busy: les automatisations ne peuvent pas être lues pour le moment, redemandez dans un instant
    unread: certaines automatisations n’ont pas pu être lues
    more: d’autres automatisations peuvent faire cela
