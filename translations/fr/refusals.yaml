# Translated from the English by a model. No native speaker has checked it.
# The hub words its refusals in English, so English has no such file.
receipt:
  # By reason. Each is a clause.
  refusal:
    other: le hub l’a refusé
    bad_request: la demande n’est pas valide
    too_large: la demande est trop volumineuse
    retained: la commande a été publiée avec « retain »
    unknown_device: le hub ne connaît pas cet appareil
    unknown_command: l’appareil n’a pas cette commande
    bad_params: une valeur manque ou ne convient pas à cet appareil
    state_unknown: la commande dépend de l’état de l’appareil, qui est inconnu
    no_targets: aucun appareil n’y accepte cette commande
    id_in_use: cet identifiant est déjà utilisé
    over_budget: il y a eu trop de commandes en peu de temps
    queue_full: il n’y a plus de place pour cela en ce moment
    too_many_pending: trop de demandes sont encore en attente
    too_many_goals: trop de choses sont déjà programmées
    away: une connexion dont le hub a besoin est coupée
    stale_fence: la tâche ne dispose plus de l’appareil
    leased: une tâche utilise l’appareil
    storage: impossible d’écrire dans le registre
    conflict: ce n’est pas possible ainsi, ou quelque chose a changé entre-temps
    no_device: aucune enceinte ni imprimante ne répond à cette adresse du réseau domestique
    bad_file: le fichier est vide, tronqué ou modifié
  # By the hub's very words.
  detail:
    the hub does not keep codes: le hub ne retient pas les codes
    another import is under way: un autre import est en cours
    the device is gone: l’appareil n’existe plus
    it does not answer: l’appareil ne répond pas
    the send was not acknowledged in time: l’envoi n’a pas été acquitté à temps
    the broker did not answer in time: le broker n’a pas répondu à temps
    Home Assistant did not get it in time: Home Assistant ne l’a pas reçu à temps
    Home Assistant went away: la connexion à Home Assistant a été perdue
    Zigbee2MQTT went away: la connexion à Zigbee2MQTT a été perdue
