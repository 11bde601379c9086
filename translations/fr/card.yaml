# Translated from the English by a model. No native speaker has checked it.
ui:
  just_now: à l’instant
  loading: Chargement
  close: Fermer
  cancel: Annuler
  more: "Afficher plus ({more})"
  code: Code
  sends: "{attempts, plural, one {# essai} other {# essais}}"
  no_reading: Pas encore de relevé
  believed: non confirmé
  unconfirmed: Nouveau, et non confirmé
  no_driver: Pas de pilote
  low: "{supply} : niveau bas"
  no_commands: Pas encore de commande. Chacune apparaîtra ici, avec son résultat réel.
  no_own_commands: Vous n’avez encore donné aucune commande.
  mended: répétée par le hub
  put_right: Rattrapé
  paused: Attest Hub est en pause. Il ne surveille ni ne relance rien, et n’avertit que pour les appareils importants.
  no_approvals: Rien n’attend de décision.
  away: Attest Hub ne répond pas. Ce que vous voyez n’est peut-être plus à jour. Nouvel essai…
  never_reached: Attest Hub est injoignable depuis ce navigateur. Est-il démarré ? Nouvel essai…
  connection_away: "Pas de connexion avec {name}. Les commandes l’attendent jusqu’à leur expiration."
  storage: Impossible d’écrire dans le registre, donc aucune commande n’est acceptée. Le disque est-il plein ?
  owner: Propriétaire
  error:
    other: "Cela n’a pas fonctionné : {detail}."
    unreachable: Attest Hub n’a pas répondu.
    unauthorized: Attest Hub n’accepte pas cette connexion.
    forbidden: Votre rôle ne le permet pas.
    not_found: Cela n’existe plus. Quelqu’un a peut-être été plus rapide.
    too_many_guesses: Trop d’essais incorrects. Patientez un instant.
    invalid: Une des saisies ne convient pas. Vérifiez-la et réessayez.
    too_big: Une des saisies est trop longue ou trop grande.
    too_small: Une des saisies est vide ou trop petite.
    unknown_device: Le hub ne connaît pas cet appareil.
    too_large: C’est trop volumineux.
    internal: Une erreur s’est produite dans le hub. Son journal en dit plus.
  outcome:
    requested: Reçu
    held: À approuver
    waiting: En attente
    admitted: En file
    started: Envoi
    completed: Vérification
    verified: Vérifié
    failed: Échec
    uncertain: Incertain
    sent: Envoyé
    already: Inchangé
    superseded: Remplacé
    refused: Refusé
    expired: Expiré
    cancelled: Retiré
  grade:
    controller: Selon Home Assistant
    z2m: Selon Zigbee2MQTT
    tool: Selon son pilote
    device: Selon l’appareil
    witness: Un capteur l’a vu
    person: Une personne l’a vu
  tap:
    sure: "{what} ?"
    guarded: Cela peut ouvrir la maison, ou est marqué comme risqué. Personne d’autre ne sera consulté.
    unknown: Le hub ne sait pas ce que cela déclenche. Personne d’autre ne sera consulté.
    external: Cela agit hors de la maison, et ne peut pas être annulé.
    asks: Un adulte doit d’abord donner son accord.
    ask: Demander
    waiting:
      offline: Attend l’appareil
    failed:
      offline: "Échec : hors ligne"
      fault: "Échec : en panne"
      stalled: "Échec : bloqué"
    uncertain:
      echo: Envoyé, non confirmé
      unobservable: Envoyé, non confirmé
    refused:
      denied: Refusé par un adulte
    expired:
      not_decided: Pas approuvé à temps
      away: "Expiré : pas de connexion"
  risk:
    routine: Courant
    guarded: Protégé
    external: Externe
    exposed: Exposé à Assist
    unknown: Effet inconnu
  control:
    lock: Verrouiller
    unlock: Déverrouiller
    open_valve: Ouvrir
    close_valve: Fermer
    alarm_arm_away: Armer
    alarm_disarm: Désarmer
    start: Démarrer
    return_to_base: À la base
    press: Appuyer
    print: Imprimer…
    cancel_job: Annuler
    turn_on: Exécuter
  approval:
    approve: Approuver
    deny: Refuser
    confirm: Confirmer
    ignore: Ignorer
    "yes": Oui
    "no": Non
    left: "Encore {left}"
    waiting: En attente de la décision d’un adulte.
    over: Ceci n’est plus en attente.
    always: "Toujours autoriser {name} à le faire"
    always_shared:
      broker: Quiconque peut publier sur le broker peut utiliser cette autorisation.
      others: D’autres agissent aussi sous ce nom, et peuvent utiliser cette autorisation.
    news: "Approbation requise : {what}"
  goal:
    scheduled: "Dans {left}"
    trying: "Essai, encore {left}"
    running: "Se termine dans {left}"
    held: "Maintenu, encore {left}"
    due: "Prévu dans {left}"
    ending: Échu, et pas encore fait
    on_time: Durée maximale de marche
    then: "Ensuite : {what}"
    cancel: Annuler
    leaves: "Annuler laisse l’appareil tel quel : ce qui est allumé le reste."
  why:
    title: Pourquoi ?
    none: Le hub ne connaît aucune commande pour cet appareil.
    by_others: La dernière commande venait de quelqu’un d’autre. Seul un adulte peut la voir.
    truncated: Les causes plus anciennes sont omises.
    withdraw: Retirer
    settle: Le hub n’a pas pu voir ce qui s’est passé. Et vous ?
    did: Cela a marché
    did_not: Cela n’a pas marché
card:
  name:
    card: Attest Hub
    tile: Tuile Attest Hub
    badge: Attest Hub
  description:
    card: Les approbations, et le résultat réel de chaque commande.
    tile: Un appareil, et le résultat réel d’un appui.
    badge: Indique si tout va bien, ou si quelque chose vous attend.
  badge:
    loading: Attest Hub
    away: Le hub ne répond pas
    approvals: "{count} à approuver"
    troubles: "{count} à vérifier"
    stopped: Le hub refuse les commandes
    disconnected: Connexion perdue
    paused: Hub en pause
    well: Tout va bien
    running: Hub en marche
    nothing: Rien ne vous attend.
  approvals: Approbations
  devices: Appareils
  goals: Programmé
  troubles: Encore à vérifier
  recent: Commandes récentes
  no_device: "Le hub ne connaît pas {name}. Modifiez la carte et choisissez un autre appareil."
  hidden_device: "Vous n’avez pas le droit de voir {name}. Demandez-le à un propriétaire d’Attest Hub."
  guest: "En tant qu’invité, vous pouvez seulement regarder, et pas tout. Pour en faire plus, demandez à un propriétaire de changer le rôle de {name} dans Attest Hub, sous Paramètres puis Personnes."
  choose_device: Modifiez la carte et choisissez un appareil.
  label:
    title: Titre
    name: Nom
    entity: Entité
    device: Ou un des appareils propres au hub
    entities: Entités
    devices: Appareils propres au hub
    recent: Commandes récentes
    goals: Afficher ce qui est programmé
    approvals: Afficher les approbations
  invalid:
    title: title doit être un texte.
    name: name doit être un texte.
    entity: entity doit être un seul identifiant d’entité.
    device: device doit être un seul identifiant d’appareil.
    entities: "entities doit être une liste d’au plus {devices} identifiants d’entité."
    devices: "devices doit être une liste d’au plus {devices} identifiants d’appareil."
    approvals: approvals doit valoir true ou false.
    goals: goals doit valoir true ou false.
    recent: "recent doit être un entier de 0 à {recent}."
