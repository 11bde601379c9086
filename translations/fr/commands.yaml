# Translated from the English by a model. No native speaker has checked it.
receipt:
  redacted: Le texte a été effacé.
  requested: "Une commande pour {name} a été reçue."
  waiting:
    other: "Le hub va réessayer pour {name}."
    not_due: "Une commande pour {name} attend son heure."
    offline: "{name} est hors ligne. Le hub enverra la commande à son retour."
    away: "{name} est injoignable pour le moment. Le hub enverra la commande dès que possible."
    missed: "{name} ne l’a pas encore fait. Le hub continue d’essayer."
    busy: "La commande pour {name} doit en attendre d’autres. Le hub continue d’essayer."
  held: "Une commande pour {name} attend une approbation."
  admitted: "Une commande pour {name} attend son tour."
  started: "Une commande pour {name} est en cours d’envoi."
  completed: "Une commande pour {name} a été transmise, et n’est pas encore confirmée."
  verified:
    other: "{name} : {shown}."
    already: "{name} : déjà {shown}."
    late: "{name} : finalement {shown}."
    put_right: "{name} a raté l’appel, et le hub l’a rattrapé. État : {shown}."
    list: "{name} affiche la modification."
    settled: "{detail} dit que {name} l’a fait."
  failed:
    other: "{name} ne l’a pas fait. État : {shown}. {detail}"
    unknown_device: "{detail} a donné une commande à {name}, un appareil inexistant ou désactivé."
    run_stopped: "{name} n’a pas reçu la commande : {detail} a pris fin avant cette étape."
    offline: "{name} n’a pas reçu la commande : l’appareil est hors ligne."
    rejected: "La commande pour {name} a été rejetée : {detail}"
    fault: "{name} signale une panne. État : {shown}."
    stalled: "{name} a démarré sans aller au bout. État : {shown}."
    witness: "{name} ne l’a pas fait. État selon {detail} : {shown}."
    reverted: "{name} n’a pas gardé cet état. État actuel : {shown}."
    tug_of_war: "Le hub a renoncé à maintenir {name}, car {detail} rétablissait sans cesse l’état précédent."
    not_undone: "{detail} a modifié {name}, et le hub a laissé faire, car revenir en arrière serait risqué."
    settled: "{detail} dit que {name} ne l’a pas fait."
    list: "{name} n’affiche pas la modification. {detail}"
  uncertain:
    other: "{name} n’a pas répondu, donc le hub ne peut pas dire si cela a marché. {detail}"
    echo: "{name} ne fait que répéter ce qu’on lui dit, donc le hub ne peut pas dire si cela a marché."
    no_job: "{name} n’affiche pas l’impression, donc le hub ne peut pas dire si elle a été faite. Elle n’est pas renvoyée. {detail}"
    unobservable: "La commande a été envoyée à {name}. Son effet n’est pas observable."
    already: "{name} semblait déjà dans cet état, mais ne l’a pas confirmé."
    reverted: "{name} n’a pas gardé cet état. État actuel : {shown}. L’appareil est peut-être revenu en arrière, ou quelqu’un l’a modifié."
    not_pressed: "{name} semble déjà en position, donc rien n’a été envoyé. L’appareil ne l’a pas confirmé."
    paused: "Le hub a été mis en pause avant de voir ce qu’a fait {name}."
    not_moving: "Aucun mouvement n’a été vu pour {name}, donc rien n’a été envoyé : un arrêt aurait pu faire démarrer l’appareil."
    offline: "{name} a perdu la connexion après l’envoi de la commande."
    away: "La commande a été envoyée à {name}, puis {detail} a cessé de répondre."
    restart: "Le hub a redémarré, et ne peut pas dire si la commande pour {name} a marché. Merci de vérifier."
    storage: "La commande a été envoyée à {name}, mais il est impossible d’écrire dans le registre, donc elle n’a pas de résultat."
  superseded:
    other: "Une commande plus récente pour {name} a remplacé celle-ci."
    changed_elsewhere: "{name} a changé sans que le hub le demande. État : {shown}."
    called_elsewhere: "Quelqu’un d’autre a donné une commande à {name}, donc le hub n’y a pas touché."
    taken_over: "Quelqu’un d’autre a modifié {name}, donc le hub n’y touche plus."
  refused:
    other: "Rien n’a été envoyé : {detail}."
    denied: "Rien n’a été envoyé : la commande pour {name} a été refusée."
    forbidden: "Rien n’a été envoyé : l’autorisation manque pour {name}."
    unconfirmed: "Rien n’a été envoyé : l’appareil {name} est ignoré."
  expired:
    other: "La commande pour {name} a expiré avant son tour. Rien n’a été envoyé."
    away: "La commande pour {name} a expiré pendant que {detail} était injoignable. Rien n’a été envoyé."
    not_decided: "Personne n’a décidé à temps de la commande pour {name}. Rien n’a été envoyé."
    too_late: "La commande pour {name} n’a pas pu partir à temps, et a été abandonnée. Rien n’a été envoyé."
    code_lost: "La commande pour {name} demande un code ou un texte que le hub n’enregistre pas, et un redémarrage l’a fait perdre."
    restart: "Le hub a redémarré avant l’envoi de la commande pour {name}. Rien n’a été envoyé."
  cancelled:
    other: "{detail} a retiré la commande pour {name}. Rien n’a été envoyé."
    not_permitted: "La commande pour {name} n’était plus permise quand son tour est venu. Rien n’a été envoyé."
    goal_cancelled: "L’objectif pour {name} a été annulé par {detail}."
    restored: "L’objectif pour {name} venait d’une sauvegarde restaurée, et a donc été abandonné."
  job:
    completed: "{name} l’a imprimé."
    pending: "L’impression attend toujours sur {name}. Elle peut encore se faire. {reasons}"
    held: "{name} retient l’impression. Elle peut encore se faire. {reasons}"
    processing: "{name} n’a pas terminé l’impression. {reasons}"
    stopped: "{name} est à l’arrêt, et ne l’a pas fait. {reasons}"
    canceled: "L’impression sur {name} a été annulée."
    aborted: "{name} a abandonné l’impression. {reasons}"
    playing: "La lecture est en cours sur {name}."
    buffering: "{name} a accepté l’URL, mais la lecture n’avance pas. Vérifiez que l’appareil peut y accéder et la lire."
    replaced: "{name} a lancé autre chose avant de le lire."
  withheld:
    done: "La commande pour {name} est exécutée."
    other: "L’exécution de la commande pour {name} n’est pas confirmée."
    witness: son capteur
  members:
    name: plusieurs appareils
    count: "C’est fait pour {done} sur {total}."
    more: "Et {more} de plus."
  run:
    count:
      done: "{done, plural, one {# exécutée} other {# exécutées}} sur {total}"
      none: aucune commande à un appareil
      put_right: "{count, plural, one {# rattrapée} other {# rattrapées}}"
      sent: "{count, plural, one {# envoyée} other {# envoyées}} sans confirmation"
      superseded: "{count, plural, one {# remplacée} other {# remplacées}}"
      waiting: "{count} en attente"
    failure:
      other: "{name} ne l’a pas fait"
      offline: "{name} est hors ligne"
      unknown_device: "{name} n’existe pas"
      uncertain: "{name} n’a pas répondu"
      refused: "la commande pour {name} a été refusée"
      expired: "la commande pour {name} a expiré"
    more: "et {more} de plus"
    ending:
      running: L’exécution est toujours en cours.
      stopped: Une condition ou un délai dépassé l’a arrêtée.
      cancelled: L’exécution a été arrêtée ou relancée avant sa fin.
      unknown: Home Assistant n’a aucune trace de sa fin.
    died:
      error: "{name} a pris fin sur une erreur{where}."
      interrupted: "Home Assistant a redémarré et a interrompu {name}{where}."
    at_step: "à l’étape {step} ({label})"
    in_script: "dans {name}"
    error:
      unknown_action: L’action n’existe pas.
      template: Un modèle ou une valeur n’a pas pu être calculé.
      invalid_data: L’action a reçu des données incorrectes.
      timeout: L’étape a pris trop de temps.
      stop: L’étape signale elle-même une erreur.
    never: "Ceci n’a jamais été fait : {what}."
    perhaps: "{what} (si sa condition était remplie)"
    before: "Avant cela : {counts}."
    partial: Le hub n’en a vu qu’une partie.
approval:
  asked: "{name} l’a demandé."
  asked_shared:
    broker: "Cela vient de {name}, que peut utiliser quiconque a accès au broker."
    others: "Cela vient de {name}. Le hub ne peut pas savoir qui est derrière."
  guarded: C’est une commande protégée.
  unknown: On ne sait pas ce que fait cet appareil, donc il est protégé.
  external: Cela envoie ou supprime quelque chose, ce qui demande une approbation à chaque fois.
  unconfirmed: L’appareil s’est seulement annoncé. Approuver confirme aussi qu’il a sa place ici.
  another_host: Un autre hôte prétend maintenant être cet appareil. Ne le confirmez que si vous l’avez remplacé ou réinitialisé.
  untrusted: "Cela repose sur un texte extérieur au foyer : {sources}."
  confirmation:
    what: "Confirmer {device}"
    why: Un appareil qui s’annonce est seulement listé. Il reçoit des commandes dès que quelqu’un confirme qu’il a sa place ici.
  satellite:
    what: "Autoriser les commandes courantes depuis {name}"
    why: "Toute personne à portée de voix pourra alors en donner, et poser les mêmes questions qu’un adulte : sur ce qui est exposé à Assist, son historique, et ce que le foyer a fait mémoriser. Son rôle se modifie sous Paramètres > Personnes. Les commandes protégées demanderont toujours une approbation."
  conflict:
    what: "{device} ?"
    why: Ses sources se contredisent, et les relire n’a pas tranché. Votre réponse indique au hub à laquelle se fier.
  memory:
    what: "Laisser {name} mémoriser : « {device} »"
    why: "Cela repose sur un texte extérieur au foyer : {sources}. Même conservé, cela reste non fiable."
  test:
    what: Approbation de test
    why: "{name} vérifie que les approbations arrivent. Rien ne bougera."
script:
  lost: Attest Hub n’a pas répondu. On ne sait pas s’il a accepté la commande.
  sent: Attest Hub est arrêté. La commande a été envoyée directement, sans vérification.
  not_routine: Attest Hub est arrêté, et seules les commandes courantes sont envoyées sans lui.
  goal: Attest Hub est arrêté, et lui seul peut lancer ou terminer une commande plus tard. Rien n’a été envoyé.
  changed: Attest Hub est arrêté, et quelqu’un a modifié l’appareil depuis que la commande a été donnée. Rien n’a été envoyé.
  title: Attest Hub était injoignable quand une automatisation en a eu besoin
command:
  other: "{name} : {command}"
  turn_on: "Allumer {name}"
  turn_off: "Éteindre {name}"
  toggle: "Basculer {name}"
  lock: "Verrouiller {name}"
  unlock: "Déverrouiller {name}"
  open: "Ouvrir {name}"
  open_cover: "Ouvrir {name}"
  close_cover: "Fermer {name}"
  stop_cover: "Arrêter {name}"
  set_cover_position: "Positionner {name}"
  open_valve: "Ouvrir {name}"
  close_valve: "Fermer {name}"
  alarm_disarm: "Désarmer {name}"
  alarm_arm_away: "Armer {name}"
  press: "Appuyer sur {name}"
  set_temperature: "Régler {name}"
  set_value: "Régler {name}"
  select_option: "Régler {name}"
  media_play: "Lancer la lecture sur {name}"
  media_pause: "Mettre {name} en pause"
  media_play_pause: "Lancer ou suspendre la lecture sur {name}"
  media_stop: "Arrêter {name}"
  play_media: "Lancer la lecture sur {name}"
  print: "Imprimer sur {name}"
  cancel_job: "Annuler l’impression sur {name}"
  start: "Démarrer {name}"
  return_to_base: "Renvoyer {name} à sa base"
state:
  done: fait
  "on": allumé
  "off": éteint
  locked: verrouillé
  unlocked: déverrouillé
  locking: en cours de verrouillage
  unlocking: en cours de déverrouillage
  jammed: bloqué
  open: ouvert
  closed: fermé
  opening: en cours d’ouverture
  closing: en cours de fermeture
  stopped: arrêté
  unavailable: indisponible
  unknown: inconnu
  playing: en lecture
  paused: en pause
  idle: inactif
  standby: en veille
  cleaning: en cours de nettoyage
  returning: en route vers la base
  docked: sur la base
  disarmed: désarmé
  arming: en cours d’armement
  armed_away: armé (absence)
  armed_home: armé (présence)
  armed_night: armé (nuit)
  armed_vacation: armé (vacances)
  triggered: déclenché
  home: à la maison
  not_home: absent
  heat: en mode chauffage
  cool: en mode climatisation
  heat_cool: en mode chauffage et climatisation
  auto: en mode automatique
  dry: en mode déshumidification
  fan_only: en mode ventilation
  error: en erreur
  printing: en cours d’impression
  buffering: en cours de chargement
  pending: en attente
  held: retenu
  processing: en cours de traitement
  completed: terminé
attribute:
  brightness: luminosité
  current_position: position
  position: position
  current_tilt_position: inclinaison
  color_temp_kelvin: température de couleur
  hs_color: couleur
  humidity: humidité
  is_volume_muted: sourdine
  percentage: vitesse
  sensor: relevé du capteur
  temperature: température
  transition: transition
  value: valeur
  volume_level: volume
  media_content_id: URL
  media_content_type: type
  own_jobs: impressions en cours
  pages: pages
  copies: copies
  format: format
  text: texte
connection:
  the MQTT broker: le broker MQTT
  the network: le réseau
