# Translated from the English by a model. No native speaker has checked it.
panel:
  picker:
    matches: Résultats
    none: Aucun appareil ne correspond.
    more: "{more} de plus. Tapez pour affiner."
    gone: "{id} (introuvable)"
    remove: "Retirer {name}"
  devices:
    yours: Dans la maison
    search: Rechercher par nom, pièce ou étiquette
    show: Afficher
    filter:
      commanded: Pilotables
      troubled: À vérifier
      offline: Hors ligne
      guarded: Soumis à approbation
      blind: Sans confirmation possible
      all: Tous, avec les capteurs
    area: Pièce
    any_area: Toutes les pièces
    count: "{count, plural, one {# appareil} other {# appareils}}"
    show_all: Afficher tous les appareils
    confirms: Confirmation
    success: Réussite
    blind: Sans confirmation possible
    success_of: "{total, plural, one {Sa dernière commande {done, plural, =0 {n’a pas été vérifiée} other {a été vérifiée}}} other {{done} de ses # dernières commandes {done, plural, one {a été vérifiée} other {ont été vérifiées}}}}"
    answers_in: "Il répond en général en {time}"
    none: Il n’y a aucun appareil que vous ayez le droit de voir. Un propriétaire peut connecter Home Assistant, ou vous donner un autre rôle.
  one:
    missing: "Il n’y a pas d’appareil {id} que vous ayez le droit de voir."
    all_devices: Tous les appareils
    no_area: Sans pièce
    why: Pourquoi cet état ?
    findings: À vérifier
    goals: Programmé
    commands: Commandes
    all_commands: Toutes ses commandes
    settings: Paramètres
    evidence: Comment une commande est confirmée
    grade:
      none: Le hub envoie la commande, mais ne peut pas voir si elle a marché.
      controller: C’est en général exact, mais cela ne vient pas de l’appareil lui-même.
      device: Le hub a un retour de l’appareil après chaque commande.
      witness: Un capteur distinct le vérifie. Il n’y a pas mieux.
    better:
      witness: Un capteur pourrait le vérifier
      witness_help: La puissance d’une prise ou le contact d’une porte montre ce qui s’est vraiment passé.
      choose: Choisir un capteur
      suggested: Ce capteur pourrait peut-être le vérifier
      together: "Ils ont changé ensemble {together} fois sur {of}."
      tie: L’utiliser
      echo: Il pourrait signaler lui-même son état
      echo_help: Zigbee2MQTT affiche une commande comme faite avant que l’appareil ait répondu.
    last:
      again: Réessayer
      dismiss: C’est réglé
      settle: Cela a-t-il marché ?
      details: Détails
    finding:
      new: Personne ne l’a confirmé
      new_help: Il reçoit des commandes dès qu’un adulte dit qu’il a sa place ici.
      offline: Il est hors ligne
      offline_help: Vérifiez son alimentation et sa connexion.
      important: Il est peut-être important
      unknown: Le hub ne sait pas ce qu’il fait
      unknown_help: Chaque commande demande donc une approbation. Peut-il ouvrir la maison, ou causer des dégâts ?
      do:
        review: Examiner
        unpowered: Souvent coupé à l’interrupteur
        muted: Mettre en sourdine
        sensor: Voir le capteur
        auto_retry: Activer la relance automatique
        important: Marquer comme important
        unimportant: Pas important
        routine: Il est sans danger
        guarded: Continuer à demander
    important:
      title: Important
      help: Un échec est aussitôt signalé sur les téléphones des adultes.
    auto_retry:
      title: Relance automatique
      help: S’il rate un appel de Home Assistant, le hub le renvoie quand c’est sans danger.
      always: Toutes ses commandes passent par le hub, qui les répète quand c’est sans danger.
      excepted: Désactivée, car sa pièce ou son étiquette est exclue.
    on_time:
      title: Durée maximale de marche
      help: Le hub l’éteint, ou le ferme, au bout de cette durée, peu importe qui l’a allumé.
      minutes: Minutes
      at_most: "Au plus {time}"
      none: Sans limite
    witness:
      title: Témoin
      none: Aucun capteur ne le vérifie
      help: Un témoin est un capteur distinct, comme la puissance d’une prise ou le contact d’une porte. Ce qu’il indique prime sur ce que dit l’appareil.
      sensor: Capteur
      now: "Le capteur indique actuellement {value}."
      state: L’appareil est
      test: quand le capteur est
      above: au-dessus de
      below: en dessous de
      value: Valeur
      lag: Secondes laissées au capteur pour suivre
      unfit: Ce capteur ne peut pas vérifier cet appareil. Choisissez-en un qui mesure par lui-même, et n’est pas calculé à partir d’autres.
      rule:
        is: "Il est {state} quand {sensor} indique {value}."
        above: "Il est {state} quand {sensor} dépasse {value}."
        below: "Il est {state} quand {sensor} est en dessous de {value}."
    risk:
      title: Risque
      some: "Approbation requise : {some}"
      custom:
        name: Défini pour chaque commande
        help: Un propriétaire a classé certaines de ses commandes.
      usual:
        name: Comme d’habitude pour son type
        help: Un déverrouillage demande une approbation, une lampe non.
      routine:
        name: Courant
        help: Ses commandes ne demandent pas d’approbation.
      guarded:
        name: Protégé
        help: Ses commandes demandent l’approbation d’un adulte.
      external:
        name: Externe
        help: Ses commandes demandent une approbation à chaque fois, sans « toujours autoriser ».
    mute:
      title: Sourdine
      until: "En sourdine jusqu’à {time}"
      none:
        name: Pas en sourdine
        help: Ses échecs vous sont signalés.
      snoozed:
        name: Pour un jour
        help: Les alertes reprennent demain.
      unpowered:
        name: Souvent coupé à l’interrupteur
        help: On ne vous signale pas qu’il est hors ligne.
      muted:
        name: Toujours
        help: Ses commandes restent listées.
    trust:
      title: D’où vient son état
      none:
        name: Laisser le hub le déterminer
        help: Cela convient à presque tous les appareils.
      reported:
        name: L’appareil le signale
        help: Ce qu’il affiche vaut preuve.
      acknowledged:
        name: L’appareil accuse seulement réception des commandes
        help: Le hub l’interroge ensuite s’il le peut.
      assumed:
        name: Il est seulement supposé
        help: Ce qu’il affiche après une commande ne prouve rien.
  network:
    title: Appareils trouvés
    tab: "{count, plural, =0 {Trouvés} one {Trouvés (# nouveau)} other {Trouvés (# nouveaux)}}"
    confirm_all: "Confirmer les {count}"
    forget_sure: "Oublier {name} ?"
    forget_help: Il ne reçoit plus de commandes avant d’être de nouveau trouvé et confirmé.
    add_title: Ajouter par adresse
    add_help: "Pour une enceinte ou une imprimante qui n’est pas trouvée, par exemple 192.168.1.20 ou ipp://192.168.1.20/ipp/print."
    not_one: Ils ne peuvent pas être fusionnés ainsi. Chacun doit être un appareil unique et confirmé, et celui de Home Assistant est celui à garder.
    found_help: Les noms et les modèles sont ceux que déclarent les appareils. Un appareil reçoit des commandes une fois que vous l’avez confirmé, ou s’il est dans Home Assistant.
    none: Aucune enceinte ni imprimante n’a été trouvée. Le hub les cherche tant que la découverte est activée dans ses options.
    address: Adresse
    add: Ajouter
    forget: Oublier
    undo: Annuler
    url: Une URL à lire
    play: Lire
    standing:
      new: Nouveau
      confirmed: Confirmé
      ignored: Ignoré
    offline: hors ligne
    capability:
      plays_audio: lit l’audio
      plays_video: lit la vidéo
      shows_images: affiche des images
      prints: imprime
    services: "Services sans pilote : {count}"
    merges_title: Fusionner un appareil listé deux fois
    merges_help: Un appareil peut être joignable de deux façons, par exemple via Home Assistant et directement. Une fois fusionné, il n’est listé qu’une fois et garde le risque le plus élevé.
    by_registry: "Déjà fusionnés : {count}"
    same_as: "Identique à {name}"
    route: L’entrée en double
    into: L’entrée à garder
    merge: Fusionner
    echoes_title: L’écho de Zigbee2MQTT
    echoes_help: Zigbee2MQTT affiche une commande comme faite avant que l’appareil le signale. Sans cet écho, le hub tient l’état de l’appareil lui-même, mais celui qui ne signale jamais rien paraîtra figé dans Home Assistant.
    echoes: Fait écho, donc le hub l’interroge après chaque commande
    only_echoes: Fait écho, et ne peut pas être interrogé
    reports: Signale lui-même son état
    echo_off: Désactiver l’écho
    echo_on: Activer l’écho
