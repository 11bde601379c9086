# Translated from the English by a model. No native speaker has checked it.
panel:
  settings:
    advanced: Avancé
    details: Détails
    find_device: Trouver un appareil
    owners_only: Seul un propriétaire peut modifier les autres paramètres.
    about:
      alerts: Les appareils importants, et les téléphones avertis
      approval: Ce qui attend un adulte, et ce qui est toujours autorisé
      watching: Mettre le hub en pause, et voir les réglages par appareil
      people: Qui peut faire quoi
      tokens: L’accès des programmes
      connections: Ce à quoi le hub est connecté
      data: Exporter, importer ou effacer l’historique
      setup: Refaire les premières étapes
      removal: Retirer le hub de Home Assistant, avant de le désinstaller
      agents: Ce à quoi chaque agent d’IA peut toucher
      tasks: Du travail pour les agents, que le hub vérifie
      drivers: Pour les appareils sans intégration
      ledger: Vérifier que le registre est intact
      changes: Qui a modifié quel paramètre
    amiss:
      paused: Le hub est en pause
      away: Une connexion est coupée
      driver: Un pilote attend un propriétaire
      damaged: Il est endommagé
      restored: Une sauvegarde a été restaurée
  auto_retry:
    title: Relance automatique
    all: Renvoyer une commande ratée, dans toute la maison
    help: Le hub ne répète que ce qui peut être envoyé deux fois sans danger. Il s’arrête dès que quelqu’un utilise l’appareil.
    only: Seulement à certains endroits
    only_help: Ceux-ci sont relancés même si l’option est désactivée.
    only_device: Ajouter un appareil
    except: Exceptions
    except_help: Ceux-ci ne sont jamais relancés.
    except_device: Exclure un appareil
    by: Par appareil, pièce ou étiquette
    chosen: "{count, plural, one {# choisi} other {# choisis}}"
    areas: Pièces
    labels: Étiquettes
  important:
    title: Alertes
    help: Quand un appareil important rate une commande, les téléphones des adultes sont aussitôt avertis. Les autres ratés sont regroupés dans une seule notification.
    devices: Appareils importants
    devices_help: Les serrures, portes, vannes et alarmes sont importantes d’office.
    add_device: Ajouter un appareil
    suggestions: Suggestions
    accept: Important
    decline: Pas important
    drop_sure: "L’appareil {name} n’est pas important ?"
    drop_means: Aucun téléphone ne sera averti quand il ratera une commande.
    reason:
      water: Il semble commander de l’eau.
      freezer: Ce semble être un congélateur ou un réfrigérateur.
      pump: Ce semble être une pompe.
      heater: Il semble chauffer.
      siren: Ce semble être une sirène.
  policy:
    title: Ce qu’il faut approuver
    help: Tout ce qui peut ouvrir la maison attend un adulte. Les lumières, les volets et le verrouillage s’exécutent directement.
    review: Merci d’examiner ceux-ci
    review_help: Choisissez Protégé pour tout ce qui peut ouvrir la maison.
    unknown: Protégés, car le hub ne sait pas ce qu’ils font
    suspects: Courants, mais ils actionnent peut-être une porte
    beside: "Fait partie du même appareil que {name}"
    named: Son nom évoque une porte
    rest_routine: Les autres sont courants
    risks: Vos règles
    risks_help: Indiquez ce qu’est vraiment un appareil, comme l’interrupteur qui ouvre un portail.
    classify: Ajouter une règle
    command: Commande
    every_command: Toutes les commandes
    lower:
      title: "{what} : réduire la protection ?"
      routine: Les enfants, les automatisations, les agents et une voix dans la pièce pourraient alors l’utiliser sans approbation.
      guarded: Un propriétaire pourrait alors l’autoriser pour toujours.
      usual: Cela pourrait alors s’exécuter sans approbation.
      action: Réduire
    grants: Toujours autorisé
    grants_help: Choisissez « Toujours autoriser » sur une demande, et elle apparaît ici.
    waiting: En attente de confirmation
    around: Moyens de contourner le hub
    around_help: Le hub ne protège que ce qui passe par lui.
    no_ways: Il ne voit aucun autre accès à un appareil protégé.
    way:
      home_assistant: Home Assistant
      assist: Assist
      broker: MQTT
    remedy:
      home_assistant: Tous ses utilisateurs et toutes ses automatisations peuvent les commander.
      assist: Une voix peut les commander. Cessez de les exposer à Assist dans Home Assistant.
      broker: Quiconque peut publier sur leurs sujets peut les commander. Restreignez cela dans le broker.
  watching:
    title: Surveillance
    help: Le hub vérifie chaque commande dans Home Assistant, peu importe qui l’a donnée.
    pause: Mettre le hub en pause
    pause_help: Il cesse de surveiller et de relancer
    pause_sure: Mettre le hub en pause ?
    pause_means: Jusqu’à la fin de la pause, le hub n’avertit que pour les appareils importants. Les commandes qui lui sont envoyées fonctionnent toujours, et restent protégées.
    by_device: Pour un appareil
    by_device_help: Ouvrez un appareil pour le faire vérifier par un capteur, limiter sa durée de marche ou le mettre en sourdine.
    open: Ouvrir
    list:
      witness: Témoins
      longest-on: Durées maximales de marche
      hush: Appareils en sourdine
    confirmed_by: "Confirmé par {sensor}"
    suggested: Témoins possibles
    together: "{sensor} a changé avec lui {together} fois sur {of}"
  people:
    title: Personnes
    help: Toute personne ayant un compte Home Assistant figure ici. Au départ, les administrateurs sont propriétaires, et les autres invités.
    none: Il n’y a encore personne.
    name: Nom
    role: Rôle
    add: Ajouter une personne
    add_there: Ajouter une personne dans Home Assistant
    add_help: Pour une personne sans compte Home Assistant. Elle reçoit un lien pour se connecter.
    add_action: Ajouter
    name_taken: "Le nom « {name} » est déjà pris."
    new_link: Nouveau lien de connexion
    link_for: "Lien de connexion pour {name}"
    link_help: Quiconque a ce lien peut se connecter à la place de cette personne.
    make_owner:
      title: "Donner à {name} le rôle de propriétaire ?"
      text: Un propriétaire peut ouvrir toutes les portes et modifier tous les paramètres, y compris votre rôle.
      action: Rendre propriétaire
    make_adult:
      title: "Donner à {name} le rôle d’adulte ?"
      text: Un adulte peut ouvrir toutes les portes, approuver les demandes et lire tout l’historique.
      action: Donner le rôle d’adulte
    demote_sure: "Retirer à {name} le rôle de propriétaire ?"
    demote_me: Vous perdez aussitôt l’accès à ces paramètres. Seul un autre propriétaire peut vous le rendre.
    demote_only: Aucune autre personne n’est propriétaire. Seul le premier jeton du hub pourrait alors modifier les paramètres.
    demote_other: Cette personne ne pourra plus modifier les paramètres.
    demote: Changer le rôle
    last_owner: Il faut un propriétaire à la maison. Donnez d’abord ce rôle à quelqu’un d’autre.
    remove_sure: "Retirer {name} ?"
    remove_means: Cette personne est déconnectée, et ses demandes sont retirées.
    phones: Téléphones
    phones_help: Ils reçoivent les alertes et les demandes dans l’application Home Assistant.
    no_phone: Aucun téléphone connecté à l’application
    no_phones: Il n’y en a pas encore. Un propriétaire ou un adulte doit se connecter à l’application Home Assistant.
  role_help:
    automation: Donne les commandes courantes, et peut demander les autres
    agent: Comme une automatisation, avec un budget plus petit, et se charge de tâches
  limit:
    title: Seulement certains appareils
    "off": Sinon, tout ce que le rôle permet
    "on": Aucun autre appareil que ceux ci-dessous
    add: Ajouter un appareil
    none: Aucun appareil
    only: "Seulement {names}"
    count: "{count} {count, plural, one {appareil} other {appareils}}"
  tokens:
    title: Jetons
    help: Un jeton permet à un programme, comme Node-RED, d’utiliser le hub sous son propre nom.
    none: Il n’y a aucun jeton.
    add: Nouveau jeton
    make: Créer le jeton
    made: "Jeton pour {name}"
    for_program: Donnez-le au programme comme jeton Bearer.
    for_agent: L’agent s’en sert pour se connecter à /mcp.
    once: Il n’est affiché que cette fois-ci.
    copy: Copier
    copied: Copié
    copy_by_hand: Il est sélectionné. Copiez-le vous-même.
    since: "Créé : {time}"
    revoke: Révoquer
    revoke_sure: "Révoquer le jeton de {name} ?"
    revoke_means: Tout ce qui l’utilise cesse de fonctionner.
    last_owner: Sans ce jeton, aucun propriétaire ne pourrait se connecter. Créez-en d’abord un autre.
  connections:
    title: Connexions
    help: Les connexions se règlent dans les options du hub. Une connexion coupée est retentée automatiquement.
    help_add_on: Les connexions se règlent dans l’onglet Configuration du module. Une connexion coupée est retentée automatiquement.
    connected: Connecté
    away: Non connecté
  connection:
    the sandbox: Pilotes
  removal:
    title: Tout retirer
    help: Faites-le avant de désinstaller le hub, pour qu’il n’en reste rien.
    installed:
      done: Ce que le hub ajoute à Home Assistant
      detail: La carte, le script, les blueprints, et les entités et notifications du hub
      not_yet: Tout n’est pas encore installé
    removed:
      done: Retiré
      detail: Rien ne revient avant que vous le réinstalliez.
      not_yet: Tout n’est pas encore retiré
    trying: Le hub continue d’essayer.
    remove: Tout retirer
    sure: Tout retirer ?
    means: Les tableaux de bord qui affichent la carte, et les automatisations qui utilisent le script, cesseront de fonctionner.
    install: Réinstaller
  agents:
    title: Agents
    help: Un agent d’IA utilise le hub avec son propre jeton. Il peut demander des approbations, mais jamais en donner.
    none: Il n’y a aucun agent.
    add: Ajouter un agent
    budget: "{count} {count, plural, one {commande} other {commandes}} par minute"
    rate: Commandes par minute
    held: "Les commandes de {name} attendent une approbation"
    tainted: "Un modèle utilisant ce jeton a lu un texte extérieur provenant de {sources}."
    clear: Refaire confiance
    clear_sure: "L’agent {name} est-il reparti de zéro ?"
    clear_means: Ce texte ne doit plus être ni dans sa conversation ni dans sa mémoire.
  tasks:
    title: Tâches
    help: Un agent se charge d’une tâche. Quand il rend compte, le hub regarde lui-même les appareils.
    none: Il n’y a aucune tâche.
    add: Nouvelle tâche
    what: Ce qu’il faut faire
    wanted: C’est fait quand l’appareil est
    never: "{name} ne peut jamais être à l’état « {state} »."
    set: Confier la tâche
    cancel: Annuler
    over: Cette tâche est déjà terminée.
    allowed: "Elle peut commander {names}"
    cost: "Commandes utilisées : {spent} sur {budget}, échecs : {failures}"
    untrusted: Elle repose sur un texte extérieur provenant de
    says_done: L’exécutant dit que c’est fait
    gave_up: L’exécutant a abandonné
    set_by: "confiée par {name}"
    due: "échéance : {time}"
    when:
      is: "{name} doit indiquer {value}"
      above: "{name} doit dépasser {value}"
      below: "{name} doit être en dessous de {value}"
    found:
      "true": Le hub a vu que c’est le cas
      "false": Le hub a vu que ce n’est pas le cas
      unseen: Le hub n’a pas pu le voir
      pending: Non vérifié
    state:
      open: En attente d’un agent
      accepted: "{worker} y travaille"
      verified: Vérifiée
      failed: Échec
      uncertain: Incertaine
      expired: Expirée
      cancelled: "Annulée par {name}"
      overridden: "Supplantée par {name}"
  ledger:
    title: Registre
    help: Le registre consigne chaque commande et chaque décision, de sorte que toute modification ultérieure se voie.
    check: Vérifier maintenant
    checking: Vérification…
    checking_help: Des années d’historique peuvent prendre quelques minutes. La maison fonctionne pendant ce temps.
    sound: Le registre est intact
    sound_help: "Aucun signe de modification. Vérifié : {time}"
    damaged: Le registre est endommagé ou a été modifié
    damaged_help: Gardez une copie des données du hub, et restaurez-les depuis une sauvegarde.
    unchecked: La vérification n’a pas abouti
    unchecked_help: Cela ne dit rien du registre. Réessayez.
    head: Dernière entrée
    head_help: Conservez ceci ailleurs. Avec cette valeur, ledger verify détecte aussi un fichier tronqué ou remplacé.
    epoch: "Époque {epoch}"
    restored: Une sauvegarde a été restaurée
    restored_help: Elle a pu rétablir des autorisations et des jetons que vous aviez révoqués. Cochez les autorisations encore valables, et vérifiez les personnes et leurs jetons.
    acknowledge: Prendre acte
  changes:
    title: Modifications
    none: Rien n’a encore été modifié.
  change:
    other: Un paramètre a été modifié
    hushes:
      put: "{about} est en sourdine"
      drop: "{about} n’est plus en sourdine"
    settings:
      mending: La relance automatique a été modifiée
      important: Les appareils importants ont été modifiés
      longest_on: Une durée maximale de marche a été modifiée
      paused: La pause a été activée ou levée
      installed: Les éléments dans Home Assistant ont été retirés ou installés
      setup: La première configuration a été terminée
      epoch: Une sauvegarde a été restaurée, ou il en a été pris acte
      test: Une approbation de test a reçu une réponse
      questions: Une question a été définie ou retirée
      framework: Le cadre de l’arbitre a été choisi
      voice_opened: Ce qui est accessible à la voix a été modifié
      voice_names: Des noms ont été confirmés
      voice_intents: Les intentions traitées par Home Assistant ont été modifiées
      trust: La fiabilité de l’état d’un appareil a été déclarée ou retirée
      voice_quiet_hours: Les heures calmes ont été modifiées
    requesters:
      put: "{about} a le rôle : {role}"
      drop: "{about} ne fait plus partie de la liste"
    tokens:
      put: "{about} a reçu un jeton"
      drop: "Un jeton de {about} a été révoqué"
    grants:
      put: "{requester} peut toujours : {about}"
      drop: "{requester} doit de nouveau demander : {about}"
    risks:
      put: "{about} a le risque : {risk}"
      drop: "{about} a de nouveau le risque de son type"
    confirmations:
      put: "L’appareil {about} a été confirmé ou ignoré"
      drop: "L’appareil {about} est redevenu nouveau"
    merges:
      put: "L’appareil {about} a été fusionné avec un autre"
      drop: "{about} est de nouveau un appareil distinct"
    witnesses:
      put: "{about} a reçu un témoin"
      drop: "{about} a perdu son témoin"
    taints:
      put: "{about} a lu un texte extérieur"
      drop: "{about} a retrouvé la confiance"
    tools:
      put: "Le pilote {about} a été autorisé, ou sa période d’essai a évolué"
      drop: "{about} a perdu son autorisation"
  drivers:
    title: Pilotes
    help: Le modèle local ou un agent peut écrire un petit pilote pour un appareil qui n’en a pas. Rien ne s’exécute sans l’autorisation d’un propriétaire.
    none: Il n’y a aucun pilote.
    by: "Écrit par {name} · {time}"
    claims: "Il se présente comme {kind}"
    kind:
      light: une lumière
      switch: un interrupteur
      lock: une serrure
      cover: un volet, une porte ou un portail
      button: un bouton
      binary_sensor: un capteur binaire
      sensor: un capteur
    reaches: Ce à quoi il peut accéder
    nothing_else: "Rien d’autre, et au plus {calls} {calls, plural, one {appel} other {appels}} par minute."
    external: Il communique hors de la maison, donc chaque commande demande une approbation.
    source: Code source
    last_error: Sa dernière erreur
    shows: "Il indique : {state}"
    no_reading: Il n’a aucun relevé
    read_first: Relisez d’abord l’appareil.
    grant: Autoriser
    grant_help: Lisez d’abord le code. Une fois autorisé, il peut faire ces appels à chaque exécution, même quand on lui demande seulement de lire.
    changed: Le pilote ou ses adresses ont changé. Examinez-le de nouveau.
    bad_credential: Un identifiant compte au moins 4 caractères, sans accents.
    revoke: Révoquer
    revoke_sure: "Révoquer {name} ?"
    revoke_means: Son appareil cesse de fonctionner ici, ses identifiants sont supprimés, et il doit regagner la confiance.
    remove: Supprimer
    remove_sure: "Supprimer {name} ?"
    remove_means: Son code et ses identifiants sont supprimés définitivement.
    describe: Faire écrire un pilote
    description: Décrivez l’appareil
    description_help: Son adresse, comment le lire, ce qu’il répond et comment le commander. N’indiquez aucun mot de passe.
    no_model: Il faut un modèle local qui ne soit pas occupé. Renseignez ollama.url dans les options du hub.
    name_taken: Il existe déjà un pilote de ce nom.
    authoring:
      writing: Le modèle écrit. Cela peut prendre plusieurs minutes.
      proposed: Le pilote est prêt, ci-dessus.
      failed: Aucun pilote n’en est sorti.
    status:
      faulty: Il n’a pas passé sa vérification
      proposed: Il ne s’exécute pas sans l’autorisation d’un propriétaire
      probation: "À l’essai. Exécutions confirmées : {done} sur {total}"
      confirmed: Confirmé, donc ses relevés comptent
    shows_help: Regardez l’appareil lui-même avant de répondre.
    read: Relire
    right: C’est exact
    wrong: C’est faux
    credential: "{header} pour {url}"
    allow_repairs: Autoriser d’autres réparations
    write: Écrire un pilote
    need:
      http: "Envoyer {methods} à {url} et aux chemins en dessous"
      fixed: "Lire exactement {url}"
      socket: "Envoyer n’importe quoi en {type} à {host}, port {port}"
      inside: Dans la maison.
      outside: Hors de la maison.
      credential: "Le hub ajoute votre identifiant dans {header}."
    stopped:
      time: Il a été arrêté, car il s’exécutait depuis trop longtemps.
      memory: Il a été arrêté, car il utilisait trop de mémoire.
      budget: Il a été arrêté, car il faisait trop d’appels.
      not_granted: Il a été empêché d’accéder à quelque chose de non autorisé.
      redirect: Il a été empêché de suivre une redirection.
      credential: Il a été empêché de renvoyer un identifiant.
      too_large: Il a été arrêté, car il envoyait ou recevait trop de données.
      busy: Il ne s’est pas exécuté, car trop d’exécutions étaient en cours.
